//! Under the figure of a page that has steps: what this step does.

use egui::{Context, Frame, Margin, Sense, TopBottomPanel, Ui, pos2, vec2};

use super::panel::pointable;
use crate::app::paint::{colour, tint};
use crate::app::state::State;
use crate::app::{layout, panels, widgets};
use crate::figure;
use crate::text::{Ink, Type};

pub(super) fn show(ctx: &Context, state: &mut State) {
    if layout::is_compact(ctx)
        || !state.course.open.as_ref().is_some_and(|open| open.page().caption)
    {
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

/// On a small screen the figure needs all its room, so the caption goes above the page's text.
pub(super) fn inline(ui: &mut Ui, state: &mut State) {
    let analysis = state.analysis();
    let prose = figure::caption(&state.shot(&analysis)).prose;
    let block = Type::new(14.0, Ink::Text).within(ui.available_width()).prose(&prose);
    let (place, _) = widgets::row(ui, block.size.y, Sense::hover());
    pointable(ui, state, place.min, &block);
    ui.separator();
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
