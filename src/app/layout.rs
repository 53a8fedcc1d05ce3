//! Where things go on a screen that is smaller than the layout was made for.
//!
//! A tablet on its side keeps the usual layout. Anything smaller is compact: one dock, under the
//! panes or beside them, holds the timeline and either the caption or the details.

use egui::{Context, Frame, Margin, Rect, SidePanel, TopBottomPanel, Ui, Vec2, vec2};

use super::paint::colour;
use crate::platform;
use crate::text::Ink;

/// The least that the usual layout fits in, in points.
const USUAL: Vec2 = vec2(1000.0, 560.0);
/// The least height of something to tap.
const FINGER: f32 = 40.0;

pub(super) fn is_compact(ctx: &Context) -> bool {
    let size = ctx.screen_rect().size();
    size.x < USUAL.x || size.y < USUAL.y
}

/// Whether the dock is under the panes.
pub(super) fn is_upright(ctx: &Context) -> bool {
    ctx.screen_rect().aspect_ratio() < 1.2
}

/// The height of a control that is `usual` high for a mouse.
pub(super) fn target(usual: f32) -> f32 {
    if platform::is_touch_screen() { usual.max(FINGER) } else { usual }
}

/// The two panes: side by side, or stacked if that leaves them squarer.
pub(super) fn split(room: Rect) -> [Rect; 2] {
    if room.height() > 0.95 * room.width() {
        room.split_top_bottom_at_fraction(0.5).into()
    } else {
        room.split_left_right_at_fraction(0.5).into()
    }
}

pub(super) fn panel_frame(margin: impl Into<Margin>) -> Frame {
    Frame::new().fill(colour(Ink::Panel)).inner_margin(margin)
}

/// A panel under the panes that is `height` high or, on a screen on its side, one beside them.
pub(super) fn dock(ctx: &Context, name: &'static str, height: f32, add: impl FnOnce(&mut Ui)) {
    let margin = Margin { left: 14, right: 14, top: 10, bottom: 6 };
    let frame = panel_frame(margin);
    // In a child, so that nothing that is too wide can push the panes aside.
    let inside = |ui: &mut Ui| add(&mut ui.new_child(egui::UiBuilder::new()));
    if is_upright(ctx) {
        TopBottomPanel::bottom(name).exact_height(height.round()).frame(frame).show(ctx, inside);
    } else {
        let width = (0.42 * ctx.screen_rect().width()).clamp(330.0, 400.0).round();
        SidePanel::right(name).exact_width(width).resizable(false).frame(frame).show(ctx, inside);
    }
}
