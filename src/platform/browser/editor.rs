//! The code editor, which is an element of the page over the canvas. `assets/web/live.js` is the other side.

use serde_json::{Value, json};

use super::host;
use crate::checking::starter::Language;

/// How far the editor and a language are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Loading {
    Share(f32),
    Failed,
    Ready,
}

/// The first call for a language starts its download.
pub(crate) fn prepare(language: &Language) -> Loading {
    match host::text("prepare", language.name).unwrap_or_default().as_str() {
        "ready" => Loading::Ready,
        share => share.parse().map_or(Loading::Failed, Loading::Share),
    }
}

pub(crate) fn retry(language: &Language) {
    host::tell("retry", language.name);
}

/// It arrives before the language does.
pub(crate) fn has_arrived() -> bool {
    host::text("hasEditor", "").is_some()
}

/// `look` is a `Look` of `assets/web/live/messages.d.ts`, or null to hide the editor.
pub(crate) fn place(look: &Value) {
    host::tell("placeEditor", &look.to_string());
}

pub(crate) fn show(name: &str, language: &Language, text: &str) {
    host::tell(
        "showText",
        &json!({ "name": name, "language": language.name, "text": text }).to_string(),
    );
}

pub(crate) fn show_line(line: usize) {
    host::tell("showLine", &line.to_string());
}

/// The whole text, if the user has changed it since the last call.
pub(crate) fn typed() -> Option<String> {
    host::text("typed", "")
}

/// The name of a shortcut that was pressed in the editor.
pub(crate) fn shortcut() -> Option<String> {
    host::text("shortcut", "")
}

/// Whether the editor was open in this tab before it was reloaded.
pub(crate) fn was_open() -> bool {
    host::text("wasEditorOpen", "").is_some()
}

pub(crate) fn note_open(is_open: bool) {
    host::tell("noteEditorOpen", if is_open { "yes" } else { "" });
}

/// What the user picks arrives later, as if it had been dropped.
pub(crate) fn ask_for_file(extensions: &str) {
    host::tell("pick", extensions);
}

pub(crate) fn focus() {
    host::tell("focusEditor", "");
}
