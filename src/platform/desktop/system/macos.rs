//! macOS.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use copypasta::{ClipboardContext, ClipboardProvider};
use egui::{Context, Vec2};
use macroquad::miniquad::window;

/// A loop that can sleep is not held to the screen's rate here, so we hold it to 120 frames a second.
const SHORTEST_FRAME: Duration = Duration::from_micros(8333);

pub(crate) struct SystemWindow {
    last_frame: Instant,
}

impl SystemWindow {
    /// The window was opened in points already.
    pub(crate) fn adopt(_: Vec2) -> Self {
        Self { last_frame: Instant::now() }
    }

    pub(crate) fn set_full_screen(&mut self, on: bool) {
        window::set_fullscreen(on);
    }

    /// miniquad has no input method here.
    pub(crate) fn follow_text_cursor(&mut self, _: &Context) {}

    pub(crate) fn end_frame(&mut self) {
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        self.last_frame = Instant::now();
    }
}

/// miniquad's clipboard is always empty here.
pub(crate) fn clipboard_text() -> Option<String> {
    ClipboardContext::new().ok()?.get_contents().ok()
}

pub(crate) fn dropped_files() -> Vec<PathBuf> {
    macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect()
}

/// The system's dialog runs only on the main thread, where it would start a frame within a frame.
/// So the app's own is used.
pub(in crate::platform::desktop) fn file_dialog() -> Option<rfd::FileDialog> {
    None
}
