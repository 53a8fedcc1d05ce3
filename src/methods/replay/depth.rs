//! A program's EPA: its polytope on K, the facet that it took beside the nearest, and its push beside
//! one that works.

use glam::DVec3;

use super::{Judged, Origin};
use crate::analysis::{Analysis, Solid};
use crate::checking::Finding;
use crate::figure::marks::{self, O};
use crate::figure::silhouette::silhouette;
use crate::figure::{Canvas, Dot, FrameContext, Pane};
use crate::geometry::{Pose, mean};
use crate::gjk::Vertex;
use crate::scene::Side;
use crate::text::{Ink, tr};

/// Only the latest vertices of a large polytope are marked.
const MARKED: usize = 8;

impl Judged {
    /// The move of the figure's B that the program gave, and one that works if that does not.
    pub(super) fn pushes(&self, analysis: &Analysis) -> [Option<DVec3>; 2] {
        let Some(push) = self.judgement.push.filter(|_| analysis.contact.depth() > 0.0) else {
            return [None; 2];
        };
        let is_swapped = self.judgement.is_flipped && !matches!(self.origin, Origin::Gallery(_));
        // Beyond this it is out of the figure anyway.
        let given = (if is_swapped { -push } else { push }).clamp_length_max(20.0 * analysis.size);
        let is_wrong = |it: &Finding| {
            matches!(
                it,
                Finding::WrongDepth { .. } | Finding::WrongNormal { .. } | Finding::NoNormal
            )
        };
        let fault = self.judgement.fault.as_ref();
        let is_wrong = fault.is_some_and(|it| is_wrong(it.outcome.as_ref().unwrap_or(&it.finding)));
        [Some(given), is_wrong.then(|| analysis.contact.normal * analysis.contact.depth())]
    }
}

fn hull(vertices: &[Vertex]) -> Solid {
    Solid::hull_of(&vertices.iter().map(|vertex| vertex.w).collect::<Vec<_>>())
}

pub(super) fn polytope(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    vertices: &[Vertex],
    is_faded: bool,
) {
    let mark = canvas.mark(Pane::K, "P", Ink::Simplex).index(vertices.len());
    mark.opacity(if is_faded { 0.4 } else { 1.0 }).solid(&hull(vertices), 0.18, 2.4);
    for vertex in vertices.iter().rev().take(MARKED) {
        match is_faded {
            true => marks::dropped_point(canvas, cx, vertex, None),
            false => marks::w_point(canvas, cx, vertex, Dot::Solid, &marks::w_name(vertex)),
        }
    }
}

/// The facet that the direction `d` comes from, and the nearest if that is another. Gives the place
/// where the direction stands.
pub(super) fn facets(
    canvas: &mut Canvas,
    judged: &Judged,
    vertices: &[Vertex],
    d: DVec3,
    finding: Option<&Finding>,
) -> DVec3 {
    let seen = |points: &[DVec3]| points.iter().map(|&it| judged.seen(it)).collect::<Vec<_>>();
    let Some(Finding::Facet { facet, nearest, right, .. }) = finding else {
        return if d == O { O } else { hull(vertices).attaining(d).centre() };
    };
    let (taken, nearest, right) = (seen(facet), seen(nearest), judged.seen(*right));
    let (mark, tail) = (canvas.mark(Pane::K, "valid", Ink::Eta), mean(&nearest));
    let tip = tail + mark.projection.along(right, marks::DIRECTION);
    let mark = mark.fill(&nearest, 0.25).width(4.5).ring(&nearest).width(2.8).arrow(tail, tip, 0.0);
    let name =
        if nearest.len() == 2 { tr!("replay.nearest_edge") } else { tr!("replay.nearest_face") };
    mark.label_size(16.0).words(tip, right, name);
    canvas
        .mark(Pane::K, "taken facet", Ink::V)
        .fill(&taken, 0.25)
        .width(3.5)
        .dashed(true)
        .ring(&taken);
    mean(&taken)
}

/// B after each push, and the push in both panes.
pub(super) fn pushes(canvas: &mut Canvas, cx: &FrameContext<'_>, judged: &Judged) {
    let [given, right] = judged.pushes(cx.analysis);
    let given = given.map(|push| match right {
        Some(_) => (push, Ink::V, tr!("replay.wrong_push")),
        None => (push, Ink::Eta, tr!("replay.your_push")),
    });
    let right = right.map(|push| (push, Ink::Eta, tr!("replay.right_push")));
    let (b, centre) = (cx.analysis.solid(Side::B).outer(), cx.analysis.part(Side::B).centre());
    for (index, (push, ink, name)) in [given, right].into_iter().flatten().enumerate() {
        let ring = silhouette(&b.then(&Pose::at(push)), &canvas.projection(Pane::World));
        canvas
            .mark(Pane::World, "ghost", ink)
            .index(index)
            .fill(&ring, 0.06)
            .dashed(true)
            .ring(&ring);
        for (pane, tail) in [(Pane::World, centre), (Pane::K, O)] {
            let mark = canvas.mark(pane, "push", ink).index(index).width(2.8).arrow(
                tail,
                tail + push,
                0.0,
            );
            mark.label_size(16.0).words(tail + push, push, name);
        }
    }
}
