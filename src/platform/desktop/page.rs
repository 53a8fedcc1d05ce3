//! What a web page gives the browser version, as far as a desktop has it.

use crate::platform::HistoryEntry;

/// Where the browser version is, if the environment says.
pub(crate) fn page_address() -> Option<String> {
    std::env::var("GJK_LAB_URL").ok().filter(|_| !cfg!(test))
}

/// A window has neither a history nor an address bar.
pub(crate) fn history_entry() -> Option<HistoryEntry> {
    None
}

pub(crate) fn push_address(_: &str) {}

pub(crate) fn replace_address(_: &str) {}

/// There is nothing round the window to match its colours, or for Tab to go on to.
pub(crate) fn describe_page(_: bool, _: bool, _: impl FnOnce() -> [bool; 2]) {}

pub(crate) fn is_mac() -> bool {
    cfg!(target_os = "macos") && !cfg!(test)
}

pub(crate) fn copy_link(ctx: &egui::Context, link: String) {
    ctx.copy_text(link);
}

/// Nothing is pasted but by the keys here.
pub(crate) fn pasted_text() -> Option<String> {
    None
}

/// A desktop turns touches into mouse movements before we see them.
pub(crate) fn is_touch_screen() -> bool {
    #[cfg(test)]
    return crate::platform::TOUCH_SCREEN.get();
    #[cfg(not(test))]
    false
}

/// miniquad's window has no link to a screen reader.
pub(crate) fn announce(_: impl FnOnce() -> [String; 2]) {}
