//! The marks that methods share. Draw only what a step is about, and fade what is finished.

mod backdrop;
mod bodies;
mod close_up;
mod gizmo;
mod hover;
pub(crate) mod marks;
mod notation;
mod number_line;
pub(crate) mod regions;
mod scale;
mod simplex;
mod sketch;
mod world;

pub(super) use close_up::draw as close_up;
pub(crate) use number_line::NumberLine;
pub(super) use sketch::draw as sketch;

use super::{AnswerMark, Background, Canvas, Drawing, FrameContext, Interaction, Pane};
use crate::scene::{Frame, Layer};

pub(super) fn everything(
    canvas: &mut Canvas,
    drawing: &dyn Drawing,
    cx: &FrameContext<'_>,
    interaction: &Interaction<'_>,
) {
    let background = &drawing.background(cx);
    if background.is_blank {
        return drawing.draw(canvas, cx, interaction);
    }
    backdrop::draw(canvas, cx, background);
    drawing.draw(canvas, cx, interaction);
    if let Some(replacement) = background.replacement {
        return marks::origin(canvas, replacement.beside_origin);
    }
    if background.own_k.is_some() {
        world::draw(canvas, cx, background, interaction, &crate::scene::Side::BOTH);
        return gizmo::draw(canvas, cx, background, interaction);
    }
    marks::origin(canvas, -cx.analysis.k().core.centre());
    let focus = drawing.focus(cx);
    if let Some(focus) = focus.as_ref().filter(|_| !canvas.is_flat() && cx.shows(Layer::Grid)) {
        simplex::on_the_floor(canvas, Pane::K, focus, backdrop::height_of_k_floor(canvas, cx));
    }
    bodies::draw(canvas, cx, background, interaction);
    let is_stepping = cx.frame != Frame::START && focus.is_some();
    notation::vertex_names(canvas, cx, is_stepping && !cx.analysis.has_union());
    gizmo::draw(canvas, cx, background, interaction);
    hover::draw(canvas, cx, background, interaction);
}

/// The K pane of a frame of `drawing`, in either pane and under this title.
pub(crate) fn k_alone(
    canvas: &mut Canvas,
    pane: Pane,
    title: &str,
    drawing: &dyn Drawing,
    cx: &FrameContext<'_>,
) {
    let (background, interaction) = (&drawing.background(cx), &Interaction::default());
    canvas.with_k_in(pane, |canvas| {
        backdrop::titled(canvas, cx, background, ["", title]);
        drawing.draw(canvas, cx, interaction);
        marks::origin(canvas, -cx.analysis.k().core.centre());
        bodies::draw(canvas, cx, background, interaction);
    });
}

/// A, B, K and the origin, with nothing of any step.
pub(super) fn shapes(canvas: &mut Canvas, cx: &FrameContext<'_>) {
    let background = &Background { answer: AnswerMark::Prominent, ..Background::whole_bodies() };
    backdrop::draw(canvas, cx, background);
    marks::origin(canvas, -cx.analysis.k().core.centre());
    bodies::draw(canvas, cx, background, &Interaction::default());
    notation::vertex_names(canvas, cx, true);
    gizmo::draw(canvas, cx, background, &Interaction::default());
}
