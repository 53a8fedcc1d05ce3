//! Pointing at a point of K lights the points of A and B behind it.

use emath::Pos2;
use glam::DVec3;

use super::pieces::O;
use crate::analysis::{Finish, Solid};
use crate::figure::canvas::Canvas;
use crate::figure::handle::encloses;
use crate::figure::labels::Rank;
use crate::figure::silhouette::hull_silhouette;
use crate::figure::{Dot, Lens, Pane, Shot, Touch};
use crate::gjk::Vertex;
use crate::scene::{Frame, Layer};
use crate::text::Ink;

/// The pointer snaps to a point within this distance.
const SNAP: f32 = 11.0;

pub(super) fn draw(canvas: &mut Canvas, shot: &Shot<'_>, touch: &Touch<'_>) {
    let lens = canvas.lens(Pane::K);
    let pointer = touch.pointer.filter(|&at| lens.rect.contains(at) && touch.active.is_none());
    let Some(Vertex { a, b, w, .. }) = touch.lit.or_else(|| pointed(shot, &lens, pointer?)) else {
        return;
    };
    let n = shot.numbers();
    let points = [
        (Pane::K, Ink::Text, w, w),
        (Pane::World, Ink::A, a, a - b),
        (Pane::World, Ink::B, b, b - a),
    ];
    for (i, (pane, ink, at, towards)) in points.into_iter().enumerate() {
        let mark = canvas.mark(pane, "hover", ink).index(i).dot(at, 13.0, Dot::Glow).dot(
            at,
            4.5,
            Dot::Solid,
        );
        mark.rank(Rank::Passing).label(at, towards, &n.point(at));
    }
    for (pane, tail, tip) in [(Pane::World, b, a), (Pane::K, O, w)] {
        canvas.mark(pane, "hover arrow", Ink::Text).opacity(0.75).width(1.6).arrow(tail, tip, 5.0);
    }
}

/// The point of K under the pointer: a point of the run or a corner if one is near, else any.
fn pointed(shot: &Shot<'_>, lens: &Lens, pointer: Pos2) -> Option<Vertex> {
    let (analysis, run) = (shot.analysis, &shot.analysis.run);
    let gap = |w: DVec3| lens.project(w).distance(pointer);
    let nearest = |points: &mut dyn Iterator<Item = Vertex>| {
        points.filter(|vertex| gap(vertex.w) < SNAP).min_by(|p, q| gap(p.w).total_cmp(&gap(q.w)))
    };
    let carried =
        run.iterations.iter().map(|iteration| iteration.simplex).chain([run.outcome.simplex]);
    let v_points = carried.map(|simplex| {
        let (a, b) = simplex.near_points();
        Vertex { name: 0, a, b, w: simplex.v() }
    });
    let so_far = match shot.frame {
        Frame::Start => 0,
        Frame::Gjk(k, _) => k + 1,
        _ => run.iterations.len(),
    };
    let of_run = nearest(&mut run.found(so_far).chain(v_points.take(so_far + 1)));
    let k = &analysis.k().core;
    of_run.or_else(|| {
        let corners =
            k.corners().into_iter().filter(|&w| k.finish == Finish::Faceted && gap(w) < SNAP);
        let corner = corners.min_by(|&p, &q| gap(p).total_cmp(&gap(q)));
        let w = corner
            .or_else(|| surface(k, lens, pointer))
            .filter(|_| shot.shows(Layer::Difference))?;
        let [a, b] = analysis.behind(w);
        Some(Vertex { name: 0, a, b, w })
    })
}

/// Where the line of sight through `pointer` first meets a solid.
fn surface(solid: &Solid, lens: &Lens, pointer: Pos2) -> Option<DVec3> {
    let ring: Vec<Pos2> =
        hull_silhouette(solid, lens).into_iter().map(|w| lens.project(w)).collect();
    if !encloses(&ring, pointer) {
        return None;
    }
    let (hull, start) = (&solid.hull, lens.unproject(pointer));
    let depths = hull.faces.iter().filter_map(|face| {
        let normal = solid.pose.rotation * face.normal;
        let (corner, facing) =
            (solid.pose.apply(hull.corners[face.corners[0]]), normal.dot(lens.out));
        (facing > 1e-9 || (hull.rank == 2 && facing < -1e-9))
            .then(|| (corner - start).dot(normal) / facing)
    });
    depths.min_by(f64::total_cmp).map(|depth| start + lens.out * depth)
}
