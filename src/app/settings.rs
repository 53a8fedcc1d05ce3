//! The viewer's own preferences: how they are kept, applied and chosen.

use egui::{Context, Ui};

use super::platform::{self, FontSearch, storage};
use super::state::State;
use super::{style, widgets};
use crate::figure::Theme;
use crate::text::{Language, tr};

const FILE: &str = "settings.toml";
const FORMAT: i64 = 1;
const TEXT_SIZES: [(&str, f32); 3] =
    [("settings.normal", 1.0), ("settings.large", 1.15), ("settings.larger", 1.3)];
const PRESENTING_SIZE: f32 = 1.33;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Settings {
    /// `None` follows the system.
    pub(super) language: Option<Language>,
    pub(super) theme: Theme,
    pub(super) text_size: f32,
    pub(super) reduced_motion: bool,
}

impl Settings {
    /// Whatever is missing or unreadable has its default.
    pub(super) fn load() -> Self {
        let table = saved();
        let on = |key: &str| table.get(key).and_then(toml::Value::as_bool).unwrap_or(false);
        let code = table.get("language").and_then(toml::Value::as_str);
        let size = table
            .get("text_size")
            .and_then(toml::Value::as_float)
            .filter(|size| (1.0..=1.31).contains(size));
        Self {
            language: Language::NAMES.iter().find(|name| Some(name.0) == code).map(|name| name.1),
            theme: Theme { dark: on("dark"), colour_blind: on("colour_blind") },
            text_size: size.unwrap_or(1.0) as f32,
            reduced_motion: on("reduced_motion"),
        }
    }

    /// Keys that a newer release has saved are kept.
    fn store(self) -> Result<(), String> {
        let mut table = saved();
        table.entry("format").or_insert(FORMAT.into());
        if let Some(language) = self.language {
            table.insert("language".into(), Language::NAMES[language as usize].0.into());
        }
        table.insert("dark".into(), self.theme.dark.into());
        table.insert("colour_blind".into(), self.theme.colour_blind.into());
        table.insert(
            "text_size".into(),
            ((f64::from(self.text_size) * 100.0).round() / 100.0).into(),
        );
        table.insert("reduced_motion".into(), self.reduced_motion.into());
        storage::store(FILE, &table.to_string())
    }
}

fn saved() -> toml::Table {
    storage::load(FILE).and_then(|text| text.parse().ok()).unwrap_or_default()
}

impl State {
    /// How many times larger than usual the captions, labels and lines are.
    pub(super) fn emphasis(&self) -> f32 {
        if self.presenting { PRESENTING_SIZE } else { self.settings.text_size }
    }

    pub(super) fn apply_settings(&mut self, ctx: &Context) {
        let wanted = *self.language.get_or_insert_with(|| {
            self.settings.language.unwrap_or_else(platform::system_language)
        });
        platform::find_font_for(&self.scene().title);
        if wanted == Language::Chinese && platform::find_chinese_font() == FontSearch::Missing {
            self.language = Some(Language::English);
            let notice =
                if platform::HAS_FILES { tr!("settings.no_font") } else { tr!("web.no_font") };
            self.notices.push(notice.into());
        }
        // egui takes a new font only on the next frame, so the language waits for that too.
        let ready = style::has_chinese(ctx);
        // Menus and buttons grow half as much as captions, or they would leave no room for them.
        style::apply(ctx, self.settings.theme, self.emphasis().sqrt());
        if ready { wanted } else { Language::English }.make_current();
    }
}

/// The View menu.
pub(super) fn menu(ui: &mut Ui, state: &mut State) {
    ui.set_width(230.0);
    let mut settings = state.settings;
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
            (settings.language, state.language) = (Some(language), Some(language));
            ui.close_menu();
        }
    }
    widgets::menu_heading(ui, tr!("settings.colours"));
    ui.checkbox(&mut settings.theme.dark, tr!("settings.dark"));
    ui.checkbox(&mut settings.theme.colour_blind, tr!("settings.colour_blind"));
    widgets::menu_heading(ui, tr!("settings.text_size"));
    for (key, size) in TEXT_SIZES {
        ui.radio_value(&mut settings.text_size, size, tr!(key));
    }
    ui.separator();
    ui.checkbox(&mut settings.reduced_motion, tr!("settings.reduced_motion"));
    if std::mem::replace(&mut state.settings, settings) != settings
        && let Err(reason) = settings.store()
    {
        state.notices.push(tr!("settings.unsaved", reason = reason));
    }
}
