//! The lessons' own pictures, which show one idea and none of GJK's marks.

mod combinations;
mod sets;
mod support;

use glam::DVec3;

use super::pieces::{self, O};
use super::{backdrop, bodies, gizmo, hover};
use crate::analysis::Instrument;
use crate::figure::canvas::Canvas;
use crate::figure::{Dot, Handle, Pane, Shot, Sketch, Touch};
use crate::scene::{Frame, Side};
use crate::text::{Ink, tr};

pub(in crate::figure) fn draw(
    canvas: &mut Canvas,
    shot: &Shot<'_>,
    touch: &Touch<'_>,
    sketch: Sketch,
) {
    // On the trial frame no part is singled out, and a rounded K is drawn whole.
    let whole = &Shot { frame: Frame::Trial, ..*shot };
    match sketch {
        Sketch::Chord | Sketch::Unbounded => {
            backdrop::titled(canvas, shot, [tr!("pane.world"), ""])
        }
        Sketch::OwnFrame => {
            backdrop::titled(canvas, shot, [tr!("pane.world"), tr!("course.own_frame")])
        }
        _ => backdrop::draw(canvas, shot),
    }
    match (sketch, &shot.analysis.instrument) {
        (Sketch::Open, _) => return sets::open(canvas, whole, touch),
        (Sketch::Unbounded, _) => return sets::unbounded(canvas, shot, touch),
        (Sketch::Combinations(conditions), Instrument::Bench(bench)) => {
            return combinations::reach(canvas, shot, touch, bench, conditions);
        }
        (Sketch::Span, Instrument::Bench(bench)) => {
            return combinations::span(canvas, touch, bench);
        }
        (Sketch::Chord, Instrument::Bench(bench)) => sets::chord(canvas, shot, touch, bench),
        (Sketch::Nearest, _) => sets::nearest(canvas, shot),
        (Sketch::Support, Instrument::Dial(dial)) => support::of_a(canvas, shot, touch, dial.eta),
        (Sketch::Opposite, Instrument::Dial(dial)) => {
            support::opposite(canvas, shot, touch, dial.eta)
        }
        (Sketch::OwnFrame, Instrument::Dial(dial)) => {
            support::own_frame(canvas, shot, touch, dial.eta)
        }
        _ => {
            if sketch == Sketch::Distance {
                sets::gap(canvas, shot);
            }
            pieces::origin(canvas, -shot.analysis.k().core.centre());
            bodies::draw(canvas, whole, touch);
            gizmo::draw(canvas, shot, touch);
            return hover::draw(canvas, shot, touch);
        }
    }
    // The rest are about A alone.
    bodies::body(canvas, whole, touch, Side::A);
    bodies::single_hulls(canvas, shot);
    gizmo::of_sides(canvas, shot, touch, &[Side::A]);
}

/// The origin of the world pane, for the pictures in which it matters.
fn origin(canvas: &mut Canvas, away: DVec3) {
    canvas.mark(Pane::World, "origin", Ink::Text).dot(O, 4.5, Dot::Solid).label(O, away, "O");
}

/// A named point in the world pane that can be dragged.
fn held(
    canvas: &mut Canvas,
    touch: &Touch<'_>,
    (handle, index): (Handle, usize),
    ink: Ink,
    [at, away]: [DVec3; 2],
    name: &str,
) {
    let mark = pieces::knob(canvas.mark(Pane::World, "held", ink).index(index), touch, handle, at);
    mark.dot(at, pieces::POINT, Dot::Solid).label(at, away, name);
}
