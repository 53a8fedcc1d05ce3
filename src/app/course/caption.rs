//! Under the figure of a page that has steps: what this step does.

use egui::{Context, Frame, Margin, Rect, Sense, TopBottomPanel, Ui, pos2, vec2};

use super::page::pointable;
use super::sheet::{PADDING, SMALL_TEXT_SIZE};
use crate::app::paint::{colour, tint};
use crate::app::state::State;
use crate::app::{layout, panels, widgets};
use crate::figure;
use crate::text::{Ink, Type, breakable};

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
        steps(ui, state, area);
        if let Some(open) = &mut state.course.open {
            open.overflows |= formula.size.x > area.width() || prose.size.y > 78.0 * emphasis;
        }
    });
}

/// On a small screen the figure needs all its room, so the caption is a card among the text.
pub(super) fn inline(ui: &mut Ui, state: &mut State) {
    let (analysis, width) = (state.analysis(), ui.available_width() - 2.0 * PADDING);
    let caption = figure::caption(&state.shot(&analysis));
    let style = Type::new((SMALL_TEXT_SIZE * state.emphasis()).round(), Ink::Text).within(width);
    let [prose, formula] = [caption.prose, breakable(&caption.formula)]
        .map(|markup| style.fitted(vec2(width, f32::MAX), |style| style.prose(&markup)));
    let (card, _) = widgets::row(ui, prose.size.y + formula.size.y + 32.0, Sense::hover());
    ui.painter().rect_filled(card, 8.0, colour(Ink::Paper));
    let area = card.shrink2(vec2(PADDING, 0.0));
    steps(ui, state, area);
    pointable(ui, state, area.min + vec2(0.0, 18.0), &prose);
    pointable(ui, state, area.min + vec2(0.0, 24.0 + prose.size.y), &formula);
}

/// A dash for each step of the page, filled as far as the present one.
fn steps(ui: &Ui, state: &mut State, area: Rect) {
    let Some((frames, now)) = state.page_frames() else { return };
    let each = area.width() / frames.len() as f32;
    let gap = if each > 24.0 { 4.0 } else { 0.0 };
    for i in 0..frames.len() {
        let corner = area.min + vec2(each * i as f32, 8.0);
        let shade = if i <= now { colour(Ink::Muted) } else { tint(Ink::K, 0.25) };
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(each - gap, 4.0)), gap, shade);
    }
}
