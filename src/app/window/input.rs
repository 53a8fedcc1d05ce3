//! Hands each frame its input.

use egui::{Context, DroppedFile};
use macroquad::input::{simulate_mouse_with_touch, utils};

use super::events::{Events, paste};
use crate::platform;

/// Windows counts 120 to a notch of the wheel, and X11 one. macOS and browsers count points.
const POINTS_A_WHEEL_UNIT: f32 = if cfg!(windows) {
    40.0 / 120.0
} else if cfg!(any(target_os = "macos", target_arch = "wasm32")) {
    1.0
} else {
    40.0
};

pub(super) struct Input {
    subscriber: usize,
    events: Events,
}

impl Input {
    pub(super) fn subscribe() -> Self {
        // Or every finger would be a mouse of its own.
        simulate_mouse_with_touch(false);
        // Or egui would scroll as well, by egui-miniquad's account of the wheel.
        egui_macroquad::cfg(|ctx| ctx.options_mut(|options| options.line_scroll_speed = 0.0));
        let mut events = Events::default();
        events.keys_go_by_position = cfg!(any(windows, target_os = "macos"));
        Self { subscriber: utils::register_input_subscriber(), events }
    }

    /// Replaces egui-miniquad's events by ours.
    pub(super) fn hand_over(&mut self, ctx: &Context) {
        self.events.pixels_per_point = ctx.pixels_per_point();
        utils::repeat_all_miniquad_input(&mut self.events, self.subscriber);
        let mut events = self.events.take(platform::clipboard_text);
        events.extend(platform::pasted_text().map(paste));
        let scroll = POINTS_A_WHEEL_UNIT * std::mem::take(&mut self.events.wheel);
        let dropped = |path| DroppedFile { path: Some(path), ..DroppedFile::default() };
        let dropped = platform::dropped_files().into_iter().map(dropped);
        ctx.input_mut(|input| {
            (input.events, input.modifiers) = (events, self.events.modifiers);
            (input.raw_scroll_delta, input.smooth_scroll_delta) = (scroll, scroll);
            input.raw.dropped_files.extend(dropped);
        });
    }
}
