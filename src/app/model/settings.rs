//! The user's preferences, and how they are stored.

use toml_edit::{Item, Table, Value};

use super::Model;
use super::stored::StoredTable;
use crate::figure::Theme;
use crate::platform::{self, FontSearch};
use crate::text::{Language, tr};

const FILE: &str = "settings.toml";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) theme: Theme,
    pub(crate) text_size: f32,
    pub(crate) reduced_motion: bool,
    /// The algorithm is shown in symbols, and not in words.
    pub(crate) symbols: bool,
}

impl Settings {
    /// Whatever is missing, or has a value that this release does not know, has its default.
    pub(super) fn of(table: &StoredTable) -> Self {
        let on = |key| table.get(&[key]).and_then(Item::as_bool).unwrap_or(false);
        let code = table.get(&["language"]).and_then(Item::as_str);
        let size = table.get(&["text_size"]).and_then(Item::as_float);
        Self {
            language: Language::NAMES.iter().find(|name| Some(name.0) == code).map(|name| name.1),
            theme: Theme { dark: on("dark"), colour_blind: on("colour_blind"), ..Theme::default() },
            text_size: size.filter(|size| (1.0..=1.31).contains(size)).unwrap_or(1.0) as f32,
            reduced_motion: on("reduced_motion"),
            symbols: on("symbols"),
        }
    }

    /// Each key with the value to store.
    fn entries(self) -> [(&'static str, Option<Value>); 6] {
        let language = self.language.map(|language| Language::NAMES[language as usize].0.into());
        let text_size = (f64::from(self.text_size) * 100.0).round() / 100.0;
        [
            ("language", language),
            ("dark", Some(self.theme.dark.into())),
            ("colour_blind", Some(self.theme.colour_blind.into())),
            ("text_size", Some(text_size.into())),
            ("reduced_motion", Some(self.reduced_motion.into())),
            ("symbols", Some(self.symbols.into())),
        ]
    }
}

pub(super) fn open_file() -> StoredTable {
    StoredTable::open(FILE, remove_invalid)
}

fn remove_invalid(table: &mut Table) {
    table.retain(|key, item| match key {
        "language" => item.is_str(),
        "dark" | "colour_blind" | "reduced_motion" | "symbols" => item.is_bool(),
        "text_size" => item.is_float() || item.is_integer(),
        _ => true,
    });
}

impl Model {
    /// How many times larger than usual the captions, labels and lines are.
    pub(crate) fn text_scale(&self) -> f32 {
        // A presented screen has larger points instead.
        if self.mode.is_presenting() { 1.0 } else { self.settings.text_size }
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    pub(super) fn set_language(&mut self, language: Language) {
        self.language = language;
        self.set_settings(Settings { language: Some(language), ..self.settings });
    }

    /// Stores only what has changed, since another copy may have changed the rest.
    pub(super) fn set_settings(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.settings, settings);
        for ((key, new), (_, old)) in settings.entries().into_iter().zip(before.entries()) {
            let old = old.as_ref().map(Value::to_string);
            if let Some(new) = new.filter(|new| Some(new.to_string()) != old) {
                self.settings_file.set(&[], key, new);
            }
        }
        if let Err(reason) = self.settings_file.save() {
            self.messages.notify(tr!("settings.unsaved", reason = reason));
        }
    }

    /// Falls back to English if there is no Chinese font. A browser finds that out only later.
    pub(super) fn check_font(&mut self) {
        if self.language == Language::Chinese
            && platform::find_chinese_font() == FontSearch::Missing
        {
            self.language = Language::English;
            self.messages.notify(tr!(if platform::HAS_FILES {
                "settings.no_font"
            } else {
                "web.no_font"
            }));
        }
    }
}
