//! The lessons' own pictures, which show one idea and none of GJK's marks.

mod combinations;
mod sets;
mod support;

use glam::DVec3;

use super::marks::{self, O};
use super::{backdrop, bodies, gizmo, hover};
use crate::figure::{AnswerMark, Background, Canvas, Dot, Drawing, FrameContext, Handle};
use crate::figure::{Interaction, Pane, Sketch};
use crate::scene::Side;
use crate::text::{Ink, tr};

pub(in crate::figure) fn draw(
    canvas: &mut Canvas,
    drawing: &dyn Drawing,
    cx: &FrameContext<'_>,
    interaction: &Interaction<'_>,
    sketch: Sketch,
) {
    let (background, controls) = (&drawing.background(cx), &drawing.controls(cx.frame));
    let titles = match sketch {
        Sketch::Chord | Sketch::Unbounded => Some([tr!("pane.world"), ""]),
        Sketch::OwnFrame => Some([tr!("pane.world"), tr!("course.own_frame")]),
        _ => None,
    };
    match titles {
        Some(titles) => backdrop::titled(canvas, cx, background, titles),
        None => backdrop::draw(canvas, cx, background),
    }
    let whole = &Background { answer: AnswerMark::Prominent, ..Background::whole_bodies() };
    let y = &controls.listed_points()[..];
    match (sketch, controls.single_points().first(), controls.direction()) {
        (Sketch::Open, ..) => return sets::open(canvas, cx, controls, interaction),
        (Sketch::Unbounded, ..) => return sets::unbounded(canvas, cx, controls, interaction),
        (Sketch::Combinations(conditions), Some(&p), _) => {
            return combinations::reach(canvas, cx, interaction, y, p, conditions);
        }
        (Sketch::Span, ..) => return combinations::span(canvas, interaction, y),
        (Sketch::Chord, ..) => sets::chord(canvas, cx, interaction, y),
        (Sketch::Nearest, ..) => sets::nearest(canvas, cx, "v(A)"),
        (Sketch::Simplex { with_nearest, numbered }, ..) => {
            sets::simplex(canvas, cx, with_nearest, numbered)
        }
        (Sketch::Support, _, Some(eta)) => support::of_a(canvas, cx, interaction, eta),
        (Sketch::Opposite, _, Some(eta)) => support::opposite(canvas, cx, interaction, eta),
        (Sketch::OwnFrame, _, Some(eta)) => support::own_frame(canvas, cx, interaction, eta),
        _ => {
            if let Sketch::Distance { detailed } = sketch {
                sets::gap(canvas, cx, detailed);
            }
            marks::origin(canvas, -cx.analysis.k().core.centre());
            bodies::draw(canvas, cx, whole, interaction);
            gizmo::draw(canvas, cx, whole, interaction);
            return hover::draw(canvas, cx, whole, interaction);
        }
    }
    // The rest are about A alone.
    super::world::draw(canvas, cx, whole, interaction, &[Side::A]);
    bodies::single_hulls(canvas, cx);
    gizmo::of_sides(canvas, cx, whole, interaction, &[Side::A]);
}

/// The origin of the world pane, for the pictures in which it matters.
fn origin(canvas: &mut Canvas, away: DVec3) {
    canvas.mark(Pane::World, "origin", Ink::Text).dot(O, 4.5, Dot::Solid).label(O, away, "O");
}

/// A named point in the world pane that can be dragged.
fn held(
    canvas: &mut Canvas,
    interaction: &Interaction<'_>,
    (handle, index): (Handle, usize),
    ink: Ink,
    [at, away]: [DVec3; 2],
    name: &str,
) {
    let mark =
        marks::knob(canvas.mark(Pane::World, "held", ink).index(index), interaction, handle, at);
    mark.dot(at, marks::POINT, Dot::Solid).label(at, away, name);
}
