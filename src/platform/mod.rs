//! What differs between a desktop and a browser. Both offer the same names to the rest of the app.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub(crate) mod homework;
mod opened;
mod series;
#[cfg(test)]
mod testing;

use std::path::{Path, PathBuf};

use crate::checking::Log;
use crate::scene::decode;
#[cfg(target_arch = "wasm32")]
pub(crate) use browser::*;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::*;
pub(crate) use opened::{Opened, open_model, open_progress};
pub(crate) use series::older_frames;
#[cfg(test)]
pub(crate) use testing::{Folder, TOUCH_SCREEN, storage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FontSearch {
    Found,
    Missing,
    /// Still on its way from the web server.
    #[cfg(target_arch = "wasm32")]
    Pending,
}

/// Looks for the Chinese font if `text` needs it, as a user's own words may in any language.
/// Says whether the text can be drawn.
pub(crate) fn find_font_for(text: &str) -> bool {
    let needs_it = |c: char| {
        matches!(c, '\u{2E80}'..='\u{D7FF}' | '\u{F900}'..='\u{FAFF}' | '\u{FE10}'..='\u{FE6F}')
            || matches!(c, '\u{FF00}'..='\u{FFEF}' | '\u{20000}'..='\u{3FFFF}')
    };
    !text.contains(needs_it) || find_chinese_font() == FontSearch::Found
}

/// Looks for fonts for a name, in whatever script it is written. Says whether the search is over.
pub(crate) fn find_fonts_for_name(name: &str) -> bool {
    let is_pending = || !matches!(find_chinese_font(), FontSearch::Found | FontSearch::Missing);
    let is_over = find_font_for(name) || !is_pending();
    find_other_fonts(name);
    is_over
}

/// A worksheet's name, and the number and the cells of each of its rows.
type Worksheet = (String, Vec<(usize, Vec<String>)>);

/// The error is the system's own reason. After one, the old file is as it was.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), String> {
    write_files([(path, bytes)]).map_err(|(_, reason)| reason)
}

/// Seconds since 1970. A browser has no `SystemTime`.
pub(crate) fn now() -> u64 {
    macroquad::miniquad::date::now() as u64
}

/// Where the first scene comes from.
#[derive(Clone)]
pub(crate) enum Source {
    /// It has been read from this file already.
    Read(PathBuf),
    /// A model, a lesson or a scene that is slow to read, left for the window to open.
    Unread(PathBuf),
    Link(String),
}

/// What a Linux desktop knows the window by.
pub(crate) const WINDOW_CLASS: &str = "gjk-lab";

/// The place in a browser's history that the page is at.
#[derive(Clone)]
pub(crate) struct HistoryEntry {
    pub(crate) id: u32,
    /// With its `#`, or empty.
    pub(crate) fragment: String,
}

/// Why a `Task` has no result.
pub(crate) enum Unfinished {
    Failed,
    /// In the page's own dialog.
    #[cfg(target_arch = "wasm32")]
    Cancelled,
}

/// `text` with Ctrl called what it is called on this keyboard.
pub(crate) fn key_names(text: &str) -> String {
    text.replace("Ctrl+", if is_mac() { "Cmd+" } else { "Ctrl+" })
}

/// A question to the user: which file?
#[derive(Clone)]
pub(crate) struct Ask {
    pub(crate) title: String,
    pub(crate) extensions: &'static [&'static str],
    /// Where to start looking.
    pub(crate) folder: PathBuf,
    /// The name to suggest, if the file is to be written.
    pub(crate) save_as: Option<String>,
}

pub(crate) enum Choice {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no file dialog.
    Unavailable,
}

/// A file or a folder, as a file dialog lists it.
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    pub(crate) is_folder: bool,
}

/// The extensions of models and of tables of points. The last may be anything else as well.
pub(crate) const IMPORTED: &[&str] = &["obj", "stl", "off", "ply", "csv", "tsv", "xyz", "txt"];
const MODELS: &[&str] = IMPORTED.split_last().unwrap().1;

/// Whether a file is a program's log. A scene that carries one is not.
pub(crate) fn is_log(path: &Path) -> bool {
    let is =
        |extension: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
    let has_lines = |start: Vec<u8>| Log::is_meant(&decode::decode(&start));
    is("log") || !is("toml") && !is("json") && read_start(path, 1 << 18).is_ok_and(has_lines)
}

/// The last extension that says anything decides, as in `part.stl.txt`.
pub(crate) fn is_model(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let telling = |word: &&str| MODELS.contains(word) || ["toml", "json"].contains(word);
    name.split('.').skip(1).filter(telling).last().is_some_and(|word| MODELS.contains(&word))
}
