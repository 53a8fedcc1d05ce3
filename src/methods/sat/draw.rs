//! An axis with both intervals in the world, and the same axis as a normal of K.

use glam::DVec3;

use super::Recording;
use super::algorithm::Trial;
use super::axes::Source;
use crate::analysis::Analysis;
use crate::figure::marks::{self, O};
use crate::figure::{self, AnswerMark, Background, Canvas, Drawing, FrameContext};
use crate::figure::{Interaction, Level, Pane, Rank, ink_of, symbol};
use crate::geometry::unit;
use crate::gjk::Status;
use crate::methods::RESULT;
use crate::scene::Side;
use crate::text::Ink;

/// Between the shapes and the axis, and between the axis and each interval, in points.
const CLEAR: f32 = 24.0;
const BESIDE: f32 = 5.0;

impl Drawing for Recording {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, _: &Interaction<'_>) {
        let Some(trial) = self.trial(cx.frame) else { return };
        source(canvas, cx, trial);
        intervals(canvas, cx, trial);
        on_k(canvas, cx, trial);
        match (cx.frame.step, self.status) {
            (RESULT, Status::Separated) if canvas.is_flat() => {
                marks::separating_plane(canvas, [trial.near.a, trial.near.b], trial.n);
            }
            (RESULT, Status::Overlapping) => {
                marks::ghost(canvas, cx, false, trial.n * self.depth())
            }
            _ => {}
        }
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        let about_a_plane = self.trial(cx.frame).is_some();
        let answer = if about_a_plane { AnswerMark::Hidden } else { AnswerMark::Prominent };
        Background { answer, about_a_plane, ..Background::default() }
    }

    fn extent(&self, analysis: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        // The axis runs beside the shapes, so the world needs room all round.
        let [world, k] = figure::extent(&analysis.parts, axes);
        let middle = crate::geometry::mean(&world);
        [world.into_iter().map(|point| middle.lerp(point, 1.25)).collect(), k]
    }
}

/// The edge, the face or the two edges that give the axis.
fn source(canvas: &mut Canvas, cx: &FrameContext<'_>, trial: &Trial) {
    for side in Side::BOTH {
        let (solid, ink) = (&cx.analysis.solid(side).core, ink_of(side));
        let facing = if side == Side::A { trial.n } else { -trial.n };
        match trial.axis.source {
            Source::Normal(of) if of == side => {
                let is_side =
                    |it: &DVec3| solid.attaining(*it).hull.rank + 1 >= canvas.dimension.m();
                let outward = [facing, -facing].into_iter().find(is_side).unwrap_or(facing);
                marks::tie(canvas, Pane::World, ink, solid, outward);
            }
            Source::Edges(edges) => {
                let vertices = solid.vertices();
                let all = solid.hull.edges.iter().map(|edge| edge.ends.map(|end| vertices[end]));
                let is_parallel = |[p, q]: &[DVec3; 2]| {
                    (*q - *p).cross(edges[side as usize]).length() <= 1e-6 * p.distance(*q)
                };
                let nearest = all
                    .filter(is_parallel)
                    .max_by(|p, q| p[0].dot(facing).total_cmp(&q[0].dot(facing)));
                let mark = canvas.mark(Pane::World, "tie", ink).index(ink as usize);
                mark.width(6.0).lines(nearest.map(Vec::from));
            }
            _ => {}
        }
    }
}

fn intervals(canvas: &mut Canvas, cx: &FrameContext<'_>, trial: &Trial) {
    let (projection, n, pair) = (canvas.projection(Pane::World), trial.n, cx.analysis.stepped());
    // The axis passes the shapes on the side where it stays nearer to the middle of the pane.
    let across = unit(n.cross(projection.out)).unwrap_or(projection.right);
    let edge = |aside: DVec3| {
        let reach = |point: DVec3| (point - projection.centre).dot(aside);
        reach(pair.a.support(aside)).max(reach(pair.b.support(aside)))
    };
    let aside = if edge(across) <= edge(-across) { across } else { -across };
    let through = projection.centre + aside * (edge(aside) + projection.length(CLEAR));
    let foot = |point: DVec3| through + n * (point - through).dot(n);

    let reach = projection.along(n, projection.rect.size().length());
    let mark = canvas.mark(Pane::World, "axis", Ink::Eta).opacity(0.6).width(1.3);
    mark.line(&[through - reach, through + reach]);
    let ends = [[trial.far.a, trial.near.a], [trial.near.b, trial.far.b]];
    for (side, ends) in Side::BOTH.into_iter().zip(ends) {
        let offset = projection.along(aside, BESIDE) * [-1.0, 1.0][side as usize];
        let feet = ends.map(|end| foot(end) + offset);
        let mark = canvas.mark(Pane::World, "interval", ink_of(side)).index(side as usize);
        let mark =
            mark.opacity(0.5).width(1.1).dashed(true).lines([0, 1].map(|i| vec![ends[i], feet[i]]));
        let mark = mark.opacity(1.0).width(6.0).dashed(false).line(&feet);
        mark.rank(Rank::Aside).label(
            feet[0].lerp(feet[1], [0.25, 0.75][side as usize]),
            aside,
            &symbol::part(cx, side),
        );
    }
    let between = [foot(trial.near.a), foot(trial.near.b)];
    let mark =
        canvas.mark(Pane::World, "gap", Ink::V).width(3.6).level(Level::Arrows).line(&between);
    mark.label(between[0].lerp(between[1], 0.5), aside, &cx.numbers().length(trial.gap.abs()));
}

fn on_k(canvas: &mut Canvas, cx: &FrameContext<'_>, trial: &Trial) {
    let (k, foot) = (&cx.analysis.k().core, -trial.gap * trial.n);
    marks::k_plane(canvas, trial.near.w, trial.n, 1.0);
    // The face that has this normal may be on the far side of K.
    let is_face = |n: &DVec3| k.attaining(*n).hull.rank + 1 >= canvas.dimension.m();
    let outward = [trial.n, -trial.n].into_iter().find(is_face).unwrap_or(trial.n);
    marks::tie(canvas, Pane::K, Ink::Eta, k, outward);
    marks::k_direction(canvas, k.attaining(trial.n).centre(), trial.n, "n");
    let mark = canvas.mark(Pane::K, "gap", Ink::V).width(3.0).line(&[O, foot]);
    mark.label_along(O, foot, &cx.numbers().length(trial.gap.abs()));
}
