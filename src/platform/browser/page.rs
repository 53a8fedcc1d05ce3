//! The page round the canvas: its address, language, clipboard, keyboard and live regions.

use super::host;
use crate::platform::{FontSearch, HistoryEntry};
use crate::text::{Language, chinese_font, install_chinese_font};

pub(crate) fn system_language() -> Language {
    let chinese = host::text("language", "").is_some_and(|tag| tag.starts_with("zh"));
    if chinese { Language::Chinese } else { Language::English }
}

/// The first call starts the download, and the page wakes the app when it has ended.
pub(crate) fn find_chinese_font() -> FontSearch {
    if chinese_font().is_some() {
        return FontSearch::Found;
    }
    match host::bytes("font", "", usize::MAX).map(install_chinese_font) {
        Some(true) => FontSearch::Found,
        Some(false) => FontSearch::Missing,
        None => FontSearch::Pending,
    }
}

/// A page cannot read the fonts of the system.
pub(crate) fn find_other_fonts(_: &str) {}

/// The link that the page was opened with, if its address has one.
pub(crate) fn opening_link() -> Option<String> {
    host::text("link", "")
}

pub(crate) fn page_address() -> Option<String> {
    host::text("address", "")
}

pub(crate) fn history_entry() -> Option<HistoryEntry> {
    let id = host::text("entry", "")?.parse().ok()?;
    Some(HistoryEntry { id, fragment: opening_link().unwrap_or_default() })
}

pub(crate) fn push_address(fragment: &str) {
    host::tell("push", fragment);
}

pub(crate) fn replace_address(fragment: &str) {
    host::tell("replace", fragment);
}

/// The theme, and what an iframe may leave to its page: a swipe that holds nothing, and Tab and
/// Shift+Tab once they have reached an end.
pub(crate) fn describe_page(is_dark: bool, holds: bool, tab_wraps: impl FnOnce() -> [bool; 2]) {
    let [forwards, backwards] = tab_wraps();
    host::tell("describe", &format!("[{is_dark}, {holds}, {forwards}, {backwards}]"));
}

pub(crate) fn is_mac() -> bool {
    host::text("mac", "").is_some()
}

/// It changes with the browser's zoom, and from one screen to another.
pub(crate) fn pixel_ratio() -> f32 {
    host::text("ratio", "").and_then(|ratio| ratio.parse().ok()).unwrap_or(1.0)
}

/// A page may not read the clipboard. What is pasted comes as `pasted_text`.
pub(crate) fn clipboard_text() -> Option<String> {
    None
}

pub(crate) fn copy_link(_: &egui::Context, link: String) {
    host::tell("copy", &link);
}

pub(crate) fn pasted_text() -> Option<String> {
    host::text("pasted", "")
}

/// Whether the screen is being used with fingers.
pub(crate) fn is_touch_screen() -> bool {
    host::text("touch", "").is_some()
}

/// Gives a screen reader the lesson's page and the caption.
pub(crate) fn announce(words: impl FnOnce() -> [String; 2]) {
    host::tell("speak", Language::NAMES[Language::current() as usize].0);
    for (region, words) in ["page", "caption"].into_iter().zip(words()) {
        // Reading out cannot fail.
        let _ = host::send("announce", region, words.as_bytes());
    }
}

pub(crate) struct SystemWindow;

impl SystemWindow {
    /// The canvas fills the page, whatever its size.
    pub(crate) fn adopt(_: egui::Vec2) -> Self {
        Self
    }

    pub(crate) fn set_full_screen(&mut self, on: bool) {
        macroquad::miniquad::window::set_fullscreen(on);
    }

    /// Asks for the input method or the on-screen keyboard while a field has the focus, and says where it is.
    pub(crate) fn follow_text_cursor(&mut self, ctx: &egui::Context) {
        let cursor = ctx.output(|output| output.ime).map(|field| field.cursor_rect.center());
        let shares = cursor.map(|cursor| cursor.to_vec2() / ctx.screen_rect().size());
        host::tell("keyboard", &shares.map(|it| format!("{} {}", it.x, it.y)).unwrap_or_default());
    }

    pub(crate) fn end_frame(&mut self) {}
}

/// For a page that shows figures and no window: replies to what it has asked.
pub(crate) fn answer_request(answer: impl FnOnce(&str) -> String) {
    host::tell("reply", &answer(&host::text("request", "").unwrap_or_default()));
}

/// Gives the web build a file of the book.
pub(crate) fn hand_over(path: &str, bytes: &[u8]) {
    // It would end the build itself if it could not write the file.
    let _ = host::send("download", path, bytes);
}
