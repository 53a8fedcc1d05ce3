//! The File menu.

use crate::app::model::HomeworkCommand;
use egui::{Button, Ui};

use crate::app::model::CheckCommand;
use crate::app::model::files::{Sharing, file_name, recent_files};
use crate::app::model::{Command, Commands, FileCommand, Model};
use crate::app::widgets;
use crate::platform::{self, HAS_FILES};
use crate::text::tr;

pub(super) fn show(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    ui.set_min_width(250.0);
    item(ui, commands, tr!("problem.menu"), "T", FileCommand::AskForProblem);
    item(ui, commands, tr!("files.menu.open"), "Ctrl+O", FileCommand::AskToOpen);
    item(ui, commands, tr!("replay.open"), "", CheckCommand::AskForLog);
    if HAS_FILES {
        recent(ui, commands);
    }
    if model.has_drafts() {
        item(ui, commands, tr!("files.menu.recover"), "", FileCommand::OfferDrafts);
    }
    ui.separator();
    item(ui, commands, tr!("files.menu.save"), "Ctrl+S", FileCommand::Save);
    if HAS_FILES {
        item(ui, commands, tr!("files.menu.save_as"), "Ctrl+Shift+S", FileCommand::SaveAs);
    }
    ui.separator();
    item(ui, commands, tr!("files.menu.import"), "Ctrl+I", FileCommand::AskToImport);
    item(ui, commands, tr!("files.menu.paste"), "Ctrl+V", FileCommand::Paste(String::new()));
    item(ui, commands, tr!("files.menu.export"), "Ctrl+E", FileCommand::AskToExport);
    let [whole, bare] = match model.in_lesson() {
        true => [tr!("practice.handout"), tr!("practice.bare_handout")],
        false => [tr!("practice.worksheet"), tr!("practice.bare_worksheet")],
    };
    item(ui, commands, whole, "", FileCommand::ExportDocument { with_answers: true });
    item(ui, commands, bare, "", FileCommand::ExportDocument { with_answers: false });
    item(ui, commands, tr!("homework.menu"), "", HomeworkCommand::AskToMake);
    item(ui, commands, tr!("homework.marking.menu"), "", HomeworkCommand::AskToMark);
    ui.separator();
    item(ui, commands, tr!("files.menu.copy_link"), "Ctrl+K", FileCommand::Share(Sharing::Link));
    item(ui, commands, tr!("book.copy_embed"), "", FileCommand::Share(Sharing::EmbedCode));
    if HAS_FILES {
        item(ui, commands, tr!("files.menu.open_link"), "", FileCommand::AskForLink);
        item(ui, commands, tr!("files.menu.address"), "", FileCommand::AskForAddress);
    }
}

fn item(ui: &mut Ui, commands: &mut Commands, name: &str, keys: &str, command: impl Into<Command>) {
    if ui.add(Button::new(name).shortcut_text(widgets::keys(keys))).clicked() {
        commands.push(command);
        ui.close_menu();
    }
}

fn recent(ui: &mut Ui, commands: &mut Commands) {
    let paths = recent_files();
    ui.add_enabled_ui(!paths.is_empty(), |ui| {
        widgets::submenu(ui, tr!("files.menu.recent"), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for path in paths {
                platform::find_font_for(&path.to_string_lossy());
                if ui.button(file_name(&path)).on_hover_text(path.to_string_lossy()).clicked() {
                    commands.push(FileCommand::Open(path));
                    ui.close_menu();
                }
            }
        });
    });
}
