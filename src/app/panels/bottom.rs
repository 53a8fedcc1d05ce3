//! The caption, its formula, and the timeline under them.

use std::rc::Rc;

use egui::{Align2, Context, Frame, Margin, Rect, TopBottomPanel, pos2, vec2};

use super::timeline;
use crate::app::paint::{self, colour};
use crate::app::state::State;
use crate::app::widgets;
use crate::figure::{self, Shot};
use crate::text::{Block, Ink, Type, tr};

const HEIGHT: f32 = 174.0;
/// Two lines at full size, or three small ones.
const PROSE_HEIGHT: f32 = 62.0;
/// Kept clear for the equation's number.
const NUMBER_WIDTH: f32 = 76.0;

/// The prose, the formula and the equation's number, each set to fit in `width`.
pub(in crate::app) fn typeset(shot: &Shot<'_>, width: f32) -> [Rc<Block>; 3] {
    let caption = figure::caption(shot);
    let number = caption.equation.map(|number| tr!("caption.equation", number = number));
    let prose = Type::new(18.0, Ink::Text).within(width);
    let room = vec2(width - if number.is_some() { NUMBER_WIDTH } else { 0.0 }, 40.0);
    [
        prose.fitted(vec2(width, PROSE_HEIGHT), |style| style.prose(&caption.prose)),
        Type::new(21.0, Ink::Text).fitted(room, |style| style.formula(&caption.formula)),
        Type::new(13.0, Ink::Muted).prose(&number.unwrap_or_default()),
    ]
}

pub(in crate::app) fn show(ctx: &Context, state: &mut State) {
    let frame = Frame::new().fill(colour(Ink::Panel)).inner_margin(Margin::symmetric(20, 0));
    TopBottomPanel::bottom("caption").exact_height(HEIGHT).frame(frame).show(ctx, |ui| {
        let area = ui.max_rect();
        timeline::show(
            ui,
            state,
            Rect::from_min_max(pos2(area.left(), area.bottom() - 48.0), area.max),
        );
        let analysis = state.analysis();
        let [prose, formula, number] = typeset(&state.shot(&analysis), area.width());
        paint::text(ui.painter(), area.min + vec2(0.0, 12.0), &prose);
        let baseline = area.top() + 98.0;
        paint::text(ui.painter(), pos2(area.left(), baseline - formula.baseline), &formula);
        widgets::aligned(ui, pos2(area.right(), baseline + 4.0), Align2::RIGHT_BOTTOM, &number);
    });
}
