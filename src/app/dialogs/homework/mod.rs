//! The dialogs for making homework and for marking it, and what they share.

mod make;
mod mark;
mod table;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use egui::{Context, Ui};

pub(super) use make::HomeworkForm;
pub(super) use mark::MarkingForm;

use super::dialog::{self, Form, Next};
use super::picker::Picker;
use crate::app::model::homework::Tables;
use crate::app::model::{Command, Commands, FileCommand, Model};
use crate::app::number_field::NumberField;
use crate::app::widgets;
use crate::platform::{self, Ask, homework::TABLES};
use crate::text::{Ink, Type, missing_letters, tr};

const WIDTH: f32 = 660.0;

/// What was done, and what is left to look at.
pub(super) struct Report(pub(super) &'static str, pub(super) Vec<String>);

impl Form for Report {
    fn show(&mut self, ctx: &Context, _: &Model, _: &mut Commands) -> Next {
        dialog::card(ctx, self.0, WIDTH, |ui| {
            egui::ScrollArea::vertical().max_height(420.0).show(ui, |ui| {
                self.1.iter().for_each(|line| say(ui, line, Ink::Text));
            });
            dialog::footer(ui, |ui| {
                let is_closed = dialog::plain_button(ui, tr!("help.close")) || dialog::entered(ui);
                if is_closed { Next::Close } else { Next::Stay }
            })
        })
    }
}

/// Asks for files while a dialog keeps what has been chosen in it.
#[derive(Default)]
struct Opener {
    picker: Option<Picker>,
    /// The file that was opened last.
    near: Option<PathBuf>,
    /// The next file is to be a key, whatever it looks like.
    wants_key: bool,
}

impl Opener {
    fn ask(&mut self, title: &str, save_as: Option<&str>) {
        let folder = platform::absolute(
            self.near.as_deref().and_then(Path::parent).unwrap_or(Path::new("")),
        );
        let extensions: &[&str] = match save_as {
            Some(_) => &["pdf"],
            // The PDF of a key from the first release has the number of its set.
            None if !platform::HAS_FILES => &["csv", "pdf", "xlsx"],
            None => TABLES,
        };
        let save_as = save_as.map(str::to_owned);
        self.picker = Some(Picker::new(Ask { title: title.into(), extensions, folder, save_as }));
    }

    /// The files that have been picked or dropped, or `None` while the user is picking one.
    fn files(&mut self, ctx: &Context, model: &Model) -> Option<Vec<PathBuf>> {
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        let mut paths: Vec<PathBuf> = dropped.into_iter().filter_map(|file| file.path).collect();
        if let Some(picker) = &mut self.picker {
            let mut answers = Commands::default();
            if picker.show(ctx, model, &mut answers) == Next::Stay {
                return None;
            }
            self.picker = None;
            // The key that closed the picker must not act on the dialog too.
            ctx.input_mut(|input| input.events.clear());
            ctx.request_repaint();
            paths.extend(answers.into_iter().filter_map(|command| match command {
                Command::File(FileCommand::FileChosen(path)) => Some(path),
                _ => None,
            }));
        }
        self.near = paths.last().cloned().or(self.near.take());
        Some(paths)
    }
}

fn is_pdf(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"))
}

/// `text` with a question mark for each letter that no font has.
fn legible(text: &str) -> String {
    platform::find_fonts_for_name(text);
    text.replace(&missing_letters(text)[..], "?")
}

/// Small print that may have names in any script.
fn say(ui: &mut Ui, text: &str, ink: Ink) {
    for line in text.lines() {
        widgets::block(
            ui,
            &Type::new(13.0, ink).within(ui.available_width()).plain(&legible(line)),
        );
    }
}

/// The worksheets of a workbook, if it has several. Says whether another was chosen.
fn choose_tab(ui: &mut Ui, tables: &mut Tables) -> bool {
    let before = tables.shown;
    if tables.all.len() > 1 {
        let names: Vec<_> = tables.all.iter().map(|it| it.0.as_str()).enumerate().collect();
        dialog::choice(ui, tr!("homework.dialog.tab"), &mut tables.shown, &names);
    }
    tables.shown != before
}

fn choose_seed(ui: &mut Ui, seed: &mut u32) {
    ui.label(tr!("homework.dialog.seed"));
    NumberField::whole(ui, "seed", seed, [0, 999_999_999]);
}
