//! The marks of the start, and of the seven steps of an iteration.

use glam::DVec3;

use super::{Place, Recording, Step, draw_result, focus};
use crate::analysis::{Analysis, Solid};
use crate::figure::marks::{self, O};
use crate::figure::{AnswerMark, Background, Canvas, Controls, Dot, Drawing, FrameContext};
use crate::figure::{Focus, Interaction, Level, Pane, Rank, regions};
use crate::gjk::{Iteration, Simplex, Stop, Trace, Vertex};
use crate::methods::search::{Query, Stage};
use crate::methods::whole_depth;
use crate::methods::{depth, radii};
use crate::scene::{Frame, Layer};
use crate::text::Ink;

impl Drawing for Recording {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>) {
        match self.place(cx.frame) {
            Place::Start => {
                let first = self.trace.start.vertices()[0];
                marks::start(canvas, cx, interaction, &first, r"w_0 = \cV{v_0}");
                history(canvas, cx, &self.trace, 0, &[first]);
            }
            Place::Iteration(now, step) => iteration(canvas, cx, &self.trace, now, step),
            Place::Result => draw_result::draw(canvas, cx, self),
            Place::Depth(search) => search.draw(canvas, cx, interaction),
            Place::Radii => radii::draw(canvas, cx),
            Place::Bodies => whole_depth::draw(canvas, cx),
        }
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        let (place, all) = (self.place(cx.frame), self.trace.iterations.len());
        let (answer, done) = match place {
            Place::Start => (AnswerMark::Prominent, 0),
            // The answer's name would be lost in the tint of a region.
            Place::Iteration(now, Step::Nearest) => (AnswerMark::Unnamed, now.k + 1),
            Place::Iteration(now, _) => (AnswerMark::Faint, now.k + 1),
            Place::Bodies => return whole_depth::background(cx.analysis),
            _ => (AnswerMark::Hidden, all),
        };
        Background {
            answer,
            found: found(&self.trace, done),
            with_radii: matches!(place, Place::Radii),
            names_every_vertex: matches!(place, Place::Iteration(_, Step::Support)),
            about_a_plane: matches!(place, Place::Result)
                && self.trace.outcome.stop == Stop::SeparatingPlane,
            ..Background::default()
        }
    }

    fn extent(&self, analysis: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        depth::extent(analysis, axes)
    }

    fn focus(&self, cx: &FrameContext<'_>) -> Option<Focus> {
        focus::of(cx, self)
    }

    fn controls(&self, _: Frame) -> Controls {
        Controls { solver: true, ..Controls::default() }
    }
}

/// Every w and every v of the first `count` iterations.
fn found(trace: &Trace, count: usize) -> Vec<Vertex> {
    let simplices = trace.iterations.iter().map(|it| it.simplex).chain([trace.outcome.simplex]);
    let v_points = simplices.map(|simplex| {
        let (a, b) = simplex.closest_points();
        Vertex { name: 0, a, b, w: simplex.v() }
    });
    trace.found(count).chain(v_points.take(count + 1)).collect()
}

fn iteration(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    trace: &Trace,
    iteration: &Iteration,
    step: Step,
) {
    let Iteration { k, v, vertex, simplex, .. } = *iteration;
    let v_name = |k: usize| format!("v_{{{k}}}");
    let next = iteration.next.unwrap_or(simplex);
    let shown = match step {
        Step::Extend | Step::Nearest => next,
        Step::Reduce => next.reduced(),
        _ => simplex,
    };
    if step == Step::Nearest {
        marks::solved_simplex(canvas, cx, &shown);
    } else {
        marks::simplex(canvas, cx, shown.vertices(), marks::w_name);
    }
    if step < Step::Nearest {
        marks::nearest(canvas, v, &v_name(k));
    } else {
        marks::new_nearest(canvas, cx, &next, &v_name(k + 1));
        in_the_world(canvas, &next, &v_name(k + 1));
    }
    let query = Query::from(iteration);
    match step {
        Step::Direction => query.draw(canvas, cx, Stage::Direction, false),
        Step::Support => query.draw(canvas, cx, Stage::Support, false),
        Step::Subtract => query.draw(canvas, cx, Stage::Subtract, false),
        Step::Test => {
            query.draw(canvas, cx, Stage::Test, false);
            lower_bound(canvas, cx, iteration);
        }
        Step::Extend => {
            marks::support_points(canvas, &vertex, -v);
            marks::twin_arrows(canvas, &vertex, &marks::w_name(&vertex), 0.4);
        }
        Step::Nearest => {
            let mark = canvas.mark(Pane::K, "old v", Ink::V).opacity(0.45).level(Level::Vertices);
            // In 3D it would be taken for a vertex.
            if mark.is_flat() {
                mark.dot(v, 4.5, Dot::Hollow).rank(Rank::Aside).label(v, v, &v_name(k));
            }
            if cx.shows(Layer::Regions) {
                let (points, lit) = (next.points(), next.nearest.face());
                let names: Vec<String> = next.vertices().iter().map(marks::w_name).collect();
                regions::draw(canvas, Pane::K, &points, O, lit);
                regions::name(canvas, Pane::K, &points, &names, lit);
            }
            marks::right_angle(canvas, Pane::K, next.v(), &next.reduced().points());
        }
        Step::Reduce => {
            let mark = canvas.mark(Pane::K, "old simplex", Ink::Simplex).opacity(0.45);
            mark.width(1.3).dashed(true).silhouette(&Solid::hull_of(&next.points()));
        }
    }
    let mut present = shown.vertices().to_vec();
    present.extend((step >= Step::Subtract && step <= Step::Test).then_some(vertex));
    if step == Step::Reduce {
        for leaving in next.vertices().iter().filter(|vertex| !shown.contains(vertex.w)) {
            marks::dropped_point(canvas, cx, leaving, Some(Rank::Needed));
            present.push(*leaving);
        }
    }
    history(canvas, cx, trace, k, &present);
}

/// The part of v that lies before the supporting plane.
fn lower_bound(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    &Iteration { v, lower, .. }: &Iteration,
) {
    if lower > 0.0 && cx.shows(Layer::SupportLines) {
        let foot = v * (lower / v.length());
        let mark = canvas.mark(Pane::K, "lower bound", Ink::Eta).level(Level::Front).opacity(0.3);
        let mark = mark.width(9.0).line(&[O, foot]).opacity(1.0).rank(Rank::Aside);
        mark.label_along(O, foot, &cx.numbers().length(lower));
    }
}

/// v is a difference too: the same λ picks a point of A and a point of B.
fn in_the_world(canvas: &mut Canvas, simplex: &Simplex, name: &str) {
    let [a, b] = marks::behind(canvas, simplex);
    canvas.mark(Pane::World, "v", Ink::V).width(2.4).line(&[b, a]).label_along(b, a, name);
}

/// The points that the first `count` iterations found and that are not `present` any more, and
/// on request every iteration at once.
pub(super) fn history(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    trace: &Trace,
    count: usize,
    present: &[Vertex],
) {
    let everything = cx.shows(Layer::AllIterations);
    let count = if everything { trace.iterations.len() } else { count };
    let named = |vertex: &Vertex| everything || vertex.name + marks::NAMED_DROPS > count;
    marks::dropped_points(canvas, cx, trace.found(count), present, named);
    if !everything {
        return;
    }
    for Iteration { k, v, next, .. } in &trace.iterations {
        if let Some(next) = next {
            let mark = canvas.mark(Pane::K, "past simplex", Ink::Simplex).index(*k).opacity(0.5);
            mark.solid(&Solid::hull_of(&next.points()), 0.08, 1.4);
        }
        let mark =
            canvas.mark(Pane::K, "past v", Ink::V).index(*k).opacity(0.7).level(Level::Vertices);
        mark.dot(*v, 4.0, Dot::Solid).rank(Rank::Aside).label(*v, *v, &format!("v_{{{k}}}"));
    }
    let path =
        trace.iterations.iter().map(|iteration| iteration.v).chain([trace.outcome.simplex.v()]);
    canvas
        .mark(Pane::K, "path of v", Ink::V)
        .opacity(0.7)
        .width(1.4)
        .dashed(true)
        .lines([path.collect()]);
}
