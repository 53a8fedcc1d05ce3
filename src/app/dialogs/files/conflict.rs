//! The question before saving over a file that has changed.

use egui::Context;

use super::dialog::{self, Form, Next};
use crate::app::model::{Commands, FileCommand, Model};
use crate::text::{Ink, tr};

/// With the file's name.
pub(in crate::app::dialogs) struct Conflict(pub(in crate::app::dialogs) String);

impl Form for Conflict {
    fn show(&mut self, ctx: &Context, _: &Model, commands: &mut Commands) -> Next {
        dialog::card(ctx, &tr!("files.conflict.title", file = self.0), 440.0, |ui| {
            dialog::remark(ui, tr!("files.conflict.intro"), Ink::Text);
            dialog::footer(ui, |ui| {
                // Enter takes the choice that loses nothing.
                let save_as = ui.add(dialog::main_button(tr!("files.menu.save_as")));
                if save_as.clicked() || dialog::entered(ui) {
                    commands.push(FileCommand::SaveAs);
                }
                if dialog::plain_button(ui, tr!("files.picker.replace")) {
                    commands.push(FileCommand::Overwrite);
                }
                if dialog::plain_button(ui, tr!("files.cancel")) { Next::Close } else { Next::Stay }
            })
        })
    }
}
