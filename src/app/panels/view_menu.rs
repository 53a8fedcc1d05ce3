//! The View menu, with presenting, the layers and the settings.

use egui::{Button, Ui};

use super::menu::item;
use crate::app::model::{Command, Commands, Model};
use crate::app::{style, widgets};
use crate::platform;
use crate::scene::Layer;
use crate::text::{Language, tr};

const TEXT_SIZES: [(&str, f32); 3] =
    [("settings.normal", 1.0), ("settings.large", 1.15), ("settings.larger", 1.3)];

pub(super) fn show(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    ui.set_width(230.0);
    // It takes a key to come back from presenting.
    if !platform::is_touch_screen() {
        let present = Button::new(tr!("menu.present")).shortcut_text("P");
        item(ui, commands, present, true, Command::TogglePresenting)
            .on_hover_text(tr!("menu.present_hint"));
    }
    widgets::submenu(ui, tr!("menu.layers"), |ui| layers(ui, model, commands));
    ui.separator();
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

fn layers(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    let unions = !model.scene().is_convex();
    for (name, layer) in Layer::NAMES {
        let mut on = model.view().layers.has(layer);
        let switch = egui::Checkbox::new(&mut on, tr!(&format!("layer.{name}")));
        let response = match layer {
            Layer::SingleHull => ui.add_enabled(unions, switch),
            Layer::Fractions => (ui.add_enabled(model.shown(&model.run()).is_whole(), switch))
                .on_disabled_hover_text(tr!("layer.fractions_hint")),
            _ => ui.add(switch),
        };
        if response.clicked() {
            commands.push(Command::ToggleLayer(layer));
        }
    }
}
