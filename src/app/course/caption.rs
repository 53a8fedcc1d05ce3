//! Under the figure of a page that has steps: what this step does.

use egui::{Context, Margin, Rect, Sense, TopBottomPanel, Ui, pos2, vec2};

use super::page::hoverable_text;
use super::page_layout::{PADDING, SMALL_TEXT_SIZE};
use crate::app::model::{Commands, Model};
use crate::app::paint::{colour, tint};
use crate::app::{layout, panels, widgets};
use crate::text::{Ink, Type, breakable};

pub(in crate::app) fn show(ctx: &Context, model: &Model, commands: &mut Commands) {
    if layout::is_compact(ctx) || !model.mode.page().is_some_and(|open| open.page().caption) {
        return;
    }
    let frame = layout::panel_frame(Margin::symmetric(20, 0));
    let text_scale = model.text_scale();
    // A page's own sentences have no formula under them.
    let has_own = model.mode.page().is_some_and(|it| it.page().sentences().next().is_some());
    let height = (26.0 + if has_own { 62.0 } else { 116.0 } * text_scale).round();
    TopBottomPanel::bottom("step").exact_height(height).frame(frame).show(ctx, |ui| {
        let (area, caption) = (ui.max_rect(), model.caption());
        let [prose, formula, _] = panels::typeset_caption(&caption, area.width(), text_scale);
        hoverable_text(ui, model, commands, area.min + vec2(0.0, 18.0), &prose);
        let baseline = area.bottom() - 15.0 * text_scale;
        hoverable_text(
            ui,
            model,
            commands,
            pos2(area.left(), baseline - formula.baseline),
            &formula,
        );
        steps(ui, model, area);
        if formula.size.x > area.width()
            || prose.size.y > if has_own { 66.0 } else { 78.0 } * text_scale
        {
            super::note_overflow(ctx);
        }
    });
}

/// On a small screen the figure needs all its room, so the caption is a card among the text.
pub(super) fn inline(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    let (caption, width) = (model.caption(), ui.available_width() - 2.0 * PADDING);
    let style = Type::new((SMALL_TEXT_SIZE * model.text_scale()).round(), Ink::Text).within(width);
    let [prose, formula] = [caption.prose, breakable(&caption.formula)]
        .map(|markup| style.fitted(vec2(width, f32::MAX), |style| style.prose(&markup)));
    let formula_height = if formula.glyphs.is_empty() { -6.0 } else { formula.size.y };
    let (card, _) = widgets::row(ui, prose.size.y + formula_height + 32.0, Sense::hover());
    ui.painter().rect_filled(card, 8.0, colour(Ink::Paper));
    let area = card.shrink2(vec2(PADDING, 0.0));
    steps(ui, model, area);
    hoverable_text(ui, model, commands, area.min + vec2(0.0, 18.0), &prose);
    hoverable_text(ui, model, commands, area.min + vec2(0.0, 24.0 + prose.size.y), &formula);
}

/// A dash for each step of the page, filled as far as the present one.
pub(super) fn steps(ui: &Ui, model: &Model, area: Rect) {
    let Some((frames, now)) = model.page_frames() else { return };
    let each = area.width() / frames.len() as f32;
    let gap = if each > 24.0 { 4.0 } else { 0.0 };
    for i in 0..frames.len() {
        let corner = area.min + vec2(each * i as f32, 8.0);
        let shade = if i <= now { colour(Ink::Muted) } else { tint(Ink::K, 0.25) };
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(each - gap, 4.0)), gap, shade);
    }
}
