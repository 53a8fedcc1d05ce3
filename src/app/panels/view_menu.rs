//! The View menu, which holds the settings.

use egui::Ui;

use crate::app::model::{Command, Commands, Model};
use crate::app::{style, widgets};
use crate::platform;
use crate::text::{Language, tr};

const TEXT_SIZES: [(&str, f32); 3] =
    [("settings.normal", 1.0), ("settings.large", 1.15), ("settings.larger", 1.3)];

pub(super) fn show(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    ui.set_width(230.0);
    widgets::menu_heading(ui, tr!("settings.language"));
    // Looking for the font takes a moment, so it waits until this menu is first opened. A browser
    // has to download it, and waits until it is chosen.
    if platform::HAS_FILES {
        platform::find_chinese_font();
    }
    let chinese = if style::has_chinese(ui.ctx()) {
        tr!("settings.zh")
    } else if platform::HAS_FILES {
        tr!("settings.zh_without_font")
    } else {
        tr!("web.chinese")
    };
    for (language, name) in [(Language::English, tr!("settings.en")), (Language::Chinese, chinese)]
    {
        if ui.radio(Language::current() == language, name).clicked() {
            commands.push(Command::Language(language));
            ui.close_menu();
        }
    }
    let mut settings = model.settings;
    widgets::menu_heading(ui, tr!("settings.colours"));
    ui.checkbox(&mut settings.theme.dark, tr!("settings.dark"));
    ui.checkbox(&mut settings.theme.colour_blind, tr!("settings.colour_blind"));
    widgets::menu_heading(ui, tr!("settings.text_size"));
    for (key, size) in TEXT_SIZES {
        ui.radio_value(&mut settings.text_size, size, tr!(key));
    }
    ui.separator();
    ui.checkbox(&mut settings.reduced_motion, tr!("settings.reduced_motion"));
    if settings != model.settings {
        commands.push(Command::Settings(settings));
    }
}
