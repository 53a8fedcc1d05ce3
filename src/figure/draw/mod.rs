//! The marks that methods share. Draw only what a step is about, and fade what is finished.

mod backdrop;
mod bodies;
mod close_up;
mod floor;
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

use super::{
    AnswerMark, Background, Canvas, Drawing, Focus, FrameContext, Interaction, KLook, Pane, Subject,
};
use crate::scene::{Frame, Layer};

pub(super) fn everything(
    canvas: &mut Canvas,
    drawing: &dyn Drawing,
    cx: &FrameContext<'_>,
    interaction: &Interaction<'_>,
) {
    let background = &background_of(canvas, drawing, cx);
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
    let focus = drawing.focus(cx);
    if let Some(focus) = focus.as_ref().filter(|_| !canvas.is_flat() && cx.shows(Layer::Grid)) {
        simplex::depth_cues(canvas, Pane::K, focus, floor::height_under_k(canvas, cx));
    }
    marks::origin(canvas, -cx.analysis.k().core.centre());
    bodies::draw(canvas, cx, background, interaction);
    // The opening frame is kept plain. Where names would crowd, only the simplex's sources have them.
    let focus = focus.filter(|_| cx.frame != Frame::START && !cx.analysis.has_union());
    let is_flat = canvas.is_flat();
    let is_roomy = is_flat && canvas.projection(Pane::World).roominess() == 1.0;
    notation::vertex_names(canvas, cx, |side, vertex| {
        let is_source = |focus: &Focus| {
            let mut points = focus.points.iter().chain(&focus.candidate);
            points
                .any(|(w, _)| [w.a, w.b][side as usize].distance(vertex) <= 1e-9 * cx.analysis.size)
        };
        // In 3D the handles of a selected shape need the room.
        let has_handles =
            !is_flat && interaction.selected.and_then(Subject::part).is_some_and(|it| it.0 == side);
        !has_handles
            && focus
                .as_ref()
                .is_some_and(|it| is_roomy || background.names_every_vertex || is_source(it))
    });
    gizmo::draw(canvas, cx, background, interaction);
    hover::draw(canvas, cx, background, interaction);
}

/// In 3D, K and the answer recede on a frame that is about a simplex.
fn background_of(canvas: &Canvas, drawing: &dyn Drawing, cx: &FrameContext<'_>) -> Background {
    let background = drawing.background(cx);
    let is_about_k = canvas.is_flat() || cx.frame == Frame::START || background.with_radii;
    match is_about_k || drawing.focus(cx).is_none() {
        true => background,
        false => Background { k_look: KLook::Outline, answer: AnswerMark::Hidden, ..background },
    }
}

/// The K pane of a frame of `drawing`, in either pane and under this title.
pub(crate) fn k_alone(
    canvas: &mut Canvas,
    pane: Pane,
    title: &str,
    drawing: &dyn Drawing,
    cx: &FrameContext<'_>,
) {
    let (background, interaction) = (&background_of(canvas, drawing, cx), &Interaction::default());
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
    notation::vertex_names(canvas, cx, |_, _| true);
    gizmo::draw(canvas, cx, background, &Interaction::default());
}
