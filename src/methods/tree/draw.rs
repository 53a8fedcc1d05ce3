//! The two boxes and the gap between them. In the K pane their difference is a box too, and that gap
//! is its distance from the origin.

use glam::DVec3;

use super::run::{Recording, Round};
use super::{BOUND, SPLIT};
use crate::analysis::{Analysis, Solid};
use crate::figure::marks::O;
use crate::figure::silhouette::convex_silhouette;
use crate::figure::{
    self, Background, Canvas, Dot, Drawing, FrameContext, Interaction, Level, Pane, Rank, ink_of,
};
use crate::geometry::{Aabb, Node, Union};
use crate::gjk::{Decision, distance};
use crate::methods::RESULT;
use crate::scene::{Frame, Side};
use crate::text::Ink;

/// The parts in a box are tinted if there are no more than this.
const MAX_TINTED: usize = 64;
/// The pairs of boxes that wait are drawn too, if there are no more than this.
const MAX_WAITING: usize = 2;

impl Drawing for Recording {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, _: &Interaction<'_>) {
        let (round, best) = (self.round(cx.frame), self.count_at(cx.frame).best);
        let waiting = round.map(|round| self.waiting(round)).filter(|it| it.len() <= MAX_WAITING);
        // The first two indices are those of the round's own boxes.
        for (index, nodes) in (2..).zip(waiting.into_iter().flatten()) {
            boxes(canvas, cx, nodes, index, 0.3);
            gap(canvas, cx, nodes, index, 0.55);
        }
        match round.map(|round| (round, round.decision)) {
            None if cx.frame == Frame::START => boxes(canvas, cx, [Union::ROOT; 2], 0, 1.0),
            None => {}
            Some((round, Decision::Split(halves))) if cx.frame.step == SPLIT => {
                for (index, half) in halves.iter().enumerate() {
                    let opacity = if half.bound < best.distance { 1.0 } else { 0.35 };
                    boxes(canvas, cx, half.nodes, index, opacity);
                    gap(canvas, cx, half.nodes, index, opacity);
                }
                tint_parts(canvas, cx, round);
            }
            Some((round, Decision::Gjk(parts))) if cx.frame.step != BOUND => {
                boxes(canvas, cx, round.nodes, 0, 0.35);
                tint_parts(canvas, cx, round);
                closest_points(canvas, cx, parts, "tried", true);
                if parts == best.parts {
                    return;
                }
            }
            Some((round, _)) => {
                boxes(canvas, cx, round.nodes, 0, if cx.frame.step == BOUND { 1.0 } else { 0.35 });
                gap(canvas, cx, round.nodes, 0, 1.0);
                tint_parts(canvas, cx, round);
            }
        }
        if best.distance.is_finite() {
            closest_points(canvas, cx, best.parts, "v", cx.frame.step == RESULT);
        }
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        let is_result = cx.frame.step == RESULT && cx.analysis.pair == self.best.parts;
        let shows_pair = is_result || self.pairs == 1;
        Background { shows_pair, all_parts: !is_result, ..Background::whole_bodies() }
    }

    fn extent(&self, analysis: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        let ([mut world, mut k], [a, b]) = (figure::extent(&analysis.parts, axes), roots(analysis));
        world.extend([a, b].iter().flat_map(|it| vertices(analysis, it)));
        k.extend(vertices(analysis, &a.minus(&b)));
        [world, k]
    }
}

fn roots(analysis: &Analysis) -> [Aabb; 2] {
    analysis.both().boxes([Union::ROOT; 2])
}

/// In 2D a radius makes a box thick along z too, which is not drawn.
fn vertices(analysis: &Analysis, bounds: &Aabb) -> [DVec3; 8] {
    bounds.vertices().map(|vertex| vertex * analysis.dimension.axes().iter().sum::<DVec3>())
}

fn boxes(canvas: &mut Canvas, cx: &FrameContext<'_>, nodes: [Node; 2], index: usize, opacity: f32) {
    let [a, b] = cx.analysis.both().boxes(nodes);
    for (pane, role, ink, bounds) in [
        (Pane::World, "box of A", Ink::A, a),
        (Pane::World, "box of B", Ink::B, b),
        (Pane::K, "box of K", Ink::Simplex, a.minus(&b)),
    ] {
        let solid = Solid::hull_of(&vertices(cx.analysis, &bounds));
        canvas.mark(pane, role, ink).index(index).opacity(opacity).solid(&solid, 0.04, 1.8);
    }
}

/// The shortest segment between two boxes, in both panes.
fn gap(canvas: &mut Canvas, cx: &FrameContext<'_>, nodes: [Node; 2], index: usize, opacity: f32) {
    let [a, b] = cx.analysis.both().boxes(nodes);
    // On an axis where the intervals overlap, the segment runs through the middle of the overlap.
    let middle = (a.low.max(b.low) + a.high.min(b.high)) / 2.0;
    let [x, y] = [a, b].map(|it| middle.max(it.low).min(it.high));
    for (pane, ends) in
        [(Pane::World, [x, y]), (Pane::K, [x - y, O])].into_iter().filter(|_| x != y)
    {
        let mark = canvas
            .mark(pane, "bound", Ink::Eta)
            .index(index)
            .opacity(opacity)
            .width(2.8)
            .line(&ends);
        mark.dot(ends[0], 3.5, Dot::Solid).label_along(
            ends[0],
            ends[1],
            &cx.numbers().length(a.distance(&b)),
        );
    }
}

fn tint_parts(canvas: &mut Canvas, cx: &FrameContext<'_>, round: &Round) {
    for (side, node) in Side::BOTH.into_iter().zip(round.nodes) {
        let body = &cx.analysis.bodies[side as usize];
        if body.part_count() > 1 && body.count_under(node) <= MAX_TINTED {
            let mut mark = canvas
                .mark(Pane::World, "parts in box", ink_of(side))
                .index(side as usize)
                .level(Level::Lines);
            for part in body.parts_under(node) {
                let ring = convex_silhouette(&body.part(part), &mark.projection);
                mark = mark.fill(&ring, 0.22);
            }
        }
    }
}

/// What GJK finds for one pair of parts. The best so far is faint, unless the frame is about it.
fn closest_points(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    parts: [usize; 2],
    role: &'static str,
    is_strong: bool,
) {
    let [a, b] = cx.analysis.both().pair(parts);
    let near = distance(&a, &b);
    for (pane, ends) in
        [(Pane::World, [near.point_a, near.point_b]), (Pane::K, [near.point_a - near.point_b, O])]
    {
        let mark = canvas
            .mark(pane, role, Ink::V)
            .width(if is_strong { 2.8 } else { 1.6 })
            .dashed(!is_strong);
        let mark = mark.line(&ends).dot(ends[0], 4.5, Dot::Solid).rank(if is_strong {
            Rank::Needed
        } else {
            Rank::Aside
        });
        mark.label_along(ends[0], ends[1], &cx.numbers().length(near.distance));
    }
}
