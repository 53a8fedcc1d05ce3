//! Under the figure of a page that has steps: what this step does.

use egui::{Context, Frame, Margin, TopBottomPanel, Ui, pos2, vec2};

use super::panel::pointable;
use crate::app::paint::{colour, tint};
use crate::app::panels;
use crate::app::state::State;
use crate::figure;
use crate::text::Ink;

pub(super) fn show(ctx: &Context, state: &mut State) {
    if !state.course.open.as_ref().is_some_and(|open| open.page().caption) {
        return;
    }
    let frame = Frame::new().fill(colour(Ink::Panel)).inner_margin(Margin::symmetric(20, 0));
    let emphasis = state.emphasis();
    let height = (26.0 + 116.0 * emphasis).round();
    TopBottomPanel::bottom("step").exact_height(height).frame(frame).show(ctx, |ui| {
        let (area, analysis) = (ui.max_rect(), state.analysis());
        let caption = figure::caption(&state.shot(&analysis));
        let [prose, formula, _] = panels::typeset_caption(&caption, area.width(), emphasis);
        pointable(ui, state, area.min + vec2(0.0, 18.0), &prose);
        let baseline = area.bottom() - 15.0 * emphasis;
        pointable(ui, state, pos2(area.left(), baseline - formula.baseline), &formula);
        steps(ui, state);
        if let Some(open) = &mut state.course.open {
            open.overflows |= formula.size.x > area.width() || prose.size.y > 78.0 * emphasis;
        }
    });
}

/// A dash for each step of the page, filled as far as the present one.
fn steps(ui: &Ui, state: &mut State) {
    let Some((frames, now)) = state.page_frames() else { return };
    let area = ui.max_rect();
    let each = area.width() / frames.len() as f32;
    let gap = if each > 24.0 { 4.0 } else { 0.0 };
    for i in 0..frames.len() {
        let corner = area.min + vec2(each * i as f32, 8.0);
        let shade = if i <= now { colour(Ink::Muted) } else { tint(Ink::K, 0.25) };
        ui.painter().rect_filled(
            egui::Rect::from_min_size(corner, vec2(each - gap, 4.0)),
            gap,
            shade,
        );
    }
}
