//! The dialogs. `model::dialogs` says which one is open.

mod checking;
mod course;
mod dialog;
mod files;
mod gallery;
mod homework;
mod progress;
mod slides;
mod thumbnail;

use egui::Context;

pub(super) use files::take_input;

use super::model::files::file_name;
use super::model::{Commands, Dialog, DialogCommand, Model};
use dialog::{Form, Next};
use files::{conflict, export, picker, points, recover, share};

/// What is being typed or chosen in the open dialog, and that dialog's number.
#[derive(Default)]
pub(super) struct Dialogs(Option<(u64, Box<dyn Form>)>);

impl Dialogs {
    pub(super) fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) {
        if self.is_behind(model) {
            self.0 =
                model.dialogs.shown().map(|(number, dialog)| (number, form(ctx, model, dialog)));
        }
        if let Some((number, form)) = &mut self.0
            && form.show(ctx, model, commands) == Next::Close
        {
            commands.push(DialogCommand::Close(*number));
        }
    }

    /// Whether a dialog has been opened or closed since the last `show`.
    pub(super) fn is_behind(&self, model: &Model) -> bool {
        self.0.as_ref().map(|shown| shown.0) != model.dialogs.shown().map(|open| open.0)
    }
}

fn form(ctx: &Context, model: &Model, dialog: &Dialog) -> Box<dyn Form> {
    match dialog {
        Dialog::Job(_) => Box::new(progress::Progress::default()),
        Dialog::ChooseFile(ask, _) => Box::new(picker::Picker::new(ask.clone())),
        Dialog::Conflict(conflict) => Box::new(conflict::Conflict(file_name(&conflict.path))),
        Dialog::Import(import) => Box::new(import.clone()),
        Dialog::Paste(text) => Box::new(points::Paste::new(model, text.clone())),
        Dialog::Problem => Box::new(points::Problem::new(ctx, model.scene())),
        Dialog::Export => Box::new(export::Export),
        Dialog::Share { what, address, ask } => {
            Box::new(share::Share { what: *what, address: address.clone(), ask: *ask })
        }
        Dialog::Examples => Box::new(gallery::Gallery::new()),
        Dialog::Contents => Box::new(course::Contents),
        Dialog::Glossary(sought) => Box::new(course::Glossary(sought.clone())),
        Dialog::Slides => Box::new(slides::Slides),
        Dialog::TestProgram => Box::new(checking::TestProgram::new(model)),
        Dialog::Homework(order) => Box::new(homework::HomeworkForm::new(order.clone())),
        Dialog::Marking(marking) => Box::new(homework::MarkingForm::new(marking.clone())),
        Dialog::Report(title, lines) => Box::new(homework::Report(title, lines.clone())),
        Dialog::OpenLink => Box::new(share::OpenLink::default()),
        Dialog::Drafts(drafts) => Box::new(recover::Recover::new(drafts)),
    }
}
