//! The File menu, and every dialog: those for files, and the contents, the glossary and the slides.
//! What they ask for is done in `model::files`.

mod checking;
mod conflict;
mod course;
mod dialog;
mod export;
mod homework;
mod import;
mod menu;
mod picker;
mod points;
mod progress;
mod recover;
mod share;
mod slides;
#[cfg(test)]
mod tests;
mod thumbnail;
mod toast;

use egui::{Context, Event};

pub(super) use menu::show as menu;
pub(super) use toast::show as toast;

use super::model::files::{CheckCommand, Dialog, file_name};
use super::model::{Commands, FileCommand, Model};
use super::platform;
use crate::checking::Log;
use crate::scene::link::Link;
use dialog::{Form, Next};

/// What is being typed or chosen in the open dialog, and that dialog's number.
#[derive(Default)]
pub(super) struct Dialogs(Option<(u64, Box<dyn Form>)>);

impl Dialogs {
    pub(super) fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) {
        if self.is_behind(model) {
            self.0 =
                model.files.dialog().map(|(number, dialog)| (number, form(ctx, model, dialog)));
        }
        if let Some((number, form)) = &mut self.0
            && form.show(ctx, model, commands) == Next::Close
        {
            commands.push(FileCommand::CloseDialog(*number));
        }
    }

    /// Whether a dialog has been opened or closed since the last `show`.
    pub(super) fn is_behind(&self, model: &Model) -> bool {
        self.0.as_ref().map(|shown| shown.0) != model.files.dialog().map(|open| open.0)
    }
}

fn form(ctx: &Context, model: &Model, dialog: &Dialog) -> Box<dyn Form> {
    match dialog {
        Dialog::Job(_) => Box::new(progress::Progress::default()),
        Dialog::ChooseFile(ask, _) => Box::new(picker::Picker::new(ask.clone())),
        Dialog::Conflict(conflict) => Box::new(conflict::Conflict(file_name(&conflict.path))),
        Dialog::Import(import) => Box::new(import.clone()),
        Dialog::Paste(text) => Box::new(points::Paste::new(model, text.clone())),
        Dialog::Problem => Box::new(points::Problem::new(ctx)),
        Dialog::Export => Box::new(export::Export),
        Dialog::CopyLink { address, ask } => {
            Box::new(share::CopyLink { address: address.clone(), ask: *ask })
        }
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

/// Turns shortcuts, dropped files and pasted text into commands.
pub(super) fn take_input(ctx: &Context, model: &Model, commands: &mut Commands) {
    if ctx.input(|input| input.pointer.any_down()) || !model.files.accepts_input() {
        return;
    }
    let (events, dropped) =
        ctx.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
    // A scene comes first, since any models that are dropped with it are likely to be its own.
    let paths = dropped.into_iter().filter_map(|file| file.path);
    let open = paths.min_by_key(|path| platform::is_model(path)).map(FileCommand::Open);
    let command = |event: Event| match event {
        Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
            menu::shortcut(key, modifiers.shift)
        }
        // A key types one character, so a longer text has been pasted.
        Event::Text(text) | Event::Paste(text)
            if text.chars().nth(1).is_some() && !ctx.wants_keyboard_input() =>
        {
            Some(match Link::is_meant(&text) {
                true => FileCommand::FollowLink(text),
                false if Log::is_meant(&text) => FileCommand::Check(CheckCommand::PasteLog(text)),
                false => FileCommand::Paste(text),
            })
        }
        _ => None,
    };
    // Only the first, since a second would close the first one's dialog.
    if let Some(command) = open.or_else(|| events.into_iter().find_map(command)) {
        commands.push(command);
    }
}
