//! The start, and the seven steps of an iteration.

use glam::DVec3;

use super::pieces::{self, O};
use super::{dial, regions};
use crate::analysis::Solid;
use crate::figure::canvas::Canvas;
use crate::figure::labels::Rank;
use crate::figure::picture::Level;
use crate::figure::{Dot, Handle, Pane, Shot, Touch, ink_of};
use crate::gjk::{Iteration, Simplex, Vertex};
use crate::scene::{Layer, Side, Step};
use crate::text::Ink;

/// Only the latest dropped points keep their names.
const NAMED_DROPS: usize = 4;
/// Nor do those that are this near to another on the screen.
const HUDDLE: f32 = 26.0;

pub(super) fn start(canvas: &mut Canvas, shot: &Shot<'_>, touch: &Touch<'_>) {
    let run = &shot.analysis.run;
    let (first, eta) = (run.start.vertices()[0], run.start_direction);
    pieces::w_point(canvas, shot, &first, Dot::Solid, r"w_0 = \cV{v_0}");
    pieces::support_points(canvas, &first, eta);
    pieces::twin_arrows(canvas, &first, "w_0", 1.0);
    let mark = pieces::direction(canvas.mark(Pane::K, "eta", Ink::Eta), O, eta, r"\eta");
    let tip = mark.lens.along(eta, pieces::DIRECTION * mark.lens.roominess() - 5.0);
    pieces::knob(mark.index(1), touch, Handle::StartDirection, tip);
    history(canvas, shot, 0, &[first]);
}

pub(super) fn draw(canvas: &mut Canvas, shot: &Shot<'_>, k: usize, step: Step) {
    let iteration = &shot.analysis.run.iterations[k];
    let Iteration { v, vertex, simplex, .. } = *iteration;
    let v_name = |k: usize| format!("v_{{{k}}}");
    let next = iteration.next.unwrap_or(simplex);
    let shown = match step {
        Step::Extend | Step::Nearest => next,
        Step::Reduce => next.reduced(),
        _ => simplex,
    };
    if matches!(step, Step::Subtract | Step::Test) {
        pieces::w_point(canvas, shot, &vertex, Dot::Hollow, &pieces::w_name(&vertex));
    }
    pieces::simplex(canvas, shot, &shown);
    if step < Step::Nearest {
        pieces::nearest(canvas, v, &v_name(k));
    } else {
        pieces::nearest(canvas, next.v(), &v_name(k + 1));
        in_the_world(canvas, &next, &v_name(k + 1));
    }
    if step <= Step::Test {
        pieces::direction(canvas.mark(Pane::K, "eta", Ink::Eta), O, -v, r"\eta");
    }
    match step {
        Step::Direction => direction(canvas, shot, -v),
        Step::Support | Step::Subtract | Step::Test => support(canvas, shot, iteration, step),
        Step::Extend => {
            pieces::support_points(canvas, &vertex, -v);
            pieces::twin_arrows(canvas, &vertex, &pieces::w_name(&vertex), 0.4);
        }
        Step::Nearest => {
            let mark = canvas.mark(Pane::K, "old v", Ink::V).opacity(0.45).level(Level::Corners);
            mark.dot(v, 4.5, Dot::Hollow).rank(Rank::Aside).label(v, v, &v_name(k));
            if shot.shows(Layer::Regions) {
                regions::draw(canvas, Pane::K, &next.points(), O, next.nearest.carrier_mask());
            }
        }
        Step::Reduce => {
            let mark = canvas.mark(Pane::K, "old simplex", Ink::Simplex).opacity(0.45);
            mark.width(1.3).dashed(true).silhouette(&Solid::hull_of(&next.points()));
        }
    }
    let mut present = shown.vertices().to_vec();
    present.extend((step >= Step::Subtract && step <= Step::Test).then_some(vertex));
    if step == Step::Reduce {
        for leaving in next.vertices().iter().filter(|vertex| !shown.holds(vertex.w)) {
            pieces::dropped_point(canvas, shot, leaving, Some(Rank::Needed));
            present.push(*leaving);
        }
    }
    history(canvas, shot, k, &present);
}

/// η and −η leave from the middle of their shapes; in the next step they push the planes out.
fn direction(canvas: &mut Canvas, shot: &Shot<'_>, eta: DVec3) {
    for (side, eta, name) in [(Side::A, eta, r"\eta"), (Side::B, -eta, r"-\eta")] {
        let (lens, centre) = (canvas.lens(Pane::World), shot.analysis.part(side).centre());
        let mark = canvas.mark(Pane::World, "eta", Ink::Eta).index(side as usize);
        pieces::direction(
            mark,
            centre + lens.along(eta, 18.0 * lens.roominess().powi(3)),
            eta,
            name,
        );
        let sign = if side == Side::A { 1.0 } else { -1.0 };
        pieces::world_plane(canvas, shot, side, centre, sign * eta, 0.0);
    }
}

fn support(canvas: &mut Canvas, shot: &Shot<'_>, iteration: &Iteration, step: Step) {
    let Iteration { v, vertex, lower, .. } = *iteration;
    pieces::support_points(canvas, &vertex, -v);
    if step == Step::Support {
        for (side, eta) in [(Side::A, -v), (Side::B, v)] {
            dial::tie(canvas, Pane::World, ink_of(side), &shot.analysis.solid(side).core, eta);
        }
    } else {
        pieces::twin_arrows(canvas, &vertex, &pieces::w_name(&vertex), 1.0);
    }
    if !shot.shows(Layer::SupportLines) {
        return;
    }
    let opacity = if step == Step::Subtract { 0.5 } else { 1.0 };
    pieces::world_plane(canvas, shot, Side::A, vertex.a, -v, opacity);
    pieces::world_plane(canvas, shot, Side::B, vertex.b, -v, opacity);
    if step == Step::Test {
        pieces::k_plane(canvas, vertex.w, -v, 1.0);
        if lower > 0.0 {
            // The lower bound is the part of v that lies before the plane.
            let foot = v * (lower / v.length());
            let mark =
                canvas.mark(Pane::K, "lower bound", Ink::Eta).level(Level::Front).opacity(0.3);
            let mark = mark.width(9.0).line(&[O, foot]).opacity(1.0).rank(Rank::Aside);
            mark.label_along(O, foot, &shot.numbers().length(lower));
        }
    }
}

/// v is a difference too: the same λ picks a point of A and a point of B.
fn in_the_world(canvas: &mut Canvas, simplex: &Simplex, name: &str) {
    let [a, b] = pieces::behind(canvas, simplex);
    canvas.mark(Pane::World, "v", Ink::V).width(2.4).line(&[b, a]).label_along(b, a, name);
}

/// The points that the first `count` iterations found and that are not `present` any more, and
/// on request every iteration at once.
pub(super) fn history(canvas: &mut Canvas, shot: &Shot<'_>, count: usize, present: &[Vertex]) {
    let run = &shot.analysis.run;
    let everything = shot.shows(Layer::AllIterations);
    let count = if everything { run.iterations.len() } else { count };
    let lens = canvas.lens(Pane::K);
    let mut seen: Vec<DVec3> = present.iter().map(|vertex| vertex.w).collect();
    for vertex in run.found(count) {
        if !seen.contains(&vertex.w) {
            // On a curve the last points huddle, and a name among them could be any one's.
            let alone =
                seen.iter().all(|&w| lens.project(w).distance(lens.project(vertex.w)) > HUDDLE);
            let named = alone && (everything || vertex.name + NAMED_DROPS > count);
            pieces::dropped_point(canvas, shot, &vertex, named.then_some(Rank::Aside));
            seen.push(vertex.w);
        }
    }
    if !everything {
        return;
    }
    for Iteration { k, v, next, .. } in &run.iterations {
        if let Some(next) = next {
            let mark = canvas.mark(Pane::K, "past simplex", Ink::Simplex).index(*k).opacity(0.5);
            mark.solid(&Solid::hull_of(&next.points()), 0.08, 1.4);
        }
        let mark =
            canvas.mark(Pane::K, "past v", Ink::V).index(*k).opacity(0.7).level(Level::Corners);
        mark.dot(*v, 4.0, Dot::Solid).rank(Rank::Aside).label(*v, *v, &format!("v_{{{k}}}"));
    }
    let path = run.iterations.iter().map(|iteration| iteration.v).chain([run.outcome.simplex.v()]);
    canvas
        .mark(Pane::K, "path of v", Ink::V)
        .opacity(0.7)
        .width(1.4)
        .dashed(true)
        .lines([path.collect()]);
}
