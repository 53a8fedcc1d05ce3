//! Where a run ends: v(K) and the near points, a separating plane, or the radii.

use glam::DVec3;

use super::iteration::history;
use super::pieces::{self, O, POINT};
use crate::figure::canvas::Canvas;
use crate::figure::labels::Rank;
use crate::figure::picture::{Entrance, Level};
use crate::figure::{Dot, Pane, Shot, ink_of};
use crate::gjk::{Distance, Status, Stop};
use crate::scene::{Layer, Side};
use crate::text::Ink;

pub(super) fn cores(canvas: &mut Canvas, shot: &Shot<'_>) {
    let run = &shot.analysis.run;
    let (simplex, stop) = (run.outcome.simplex, run.outcome.stop);
    let v = simplex.v();
    let exact = shot.run_is_exact();
    let name = if exact { pieces::v_of_k(shot) } else { "v".to_owned() };
    if stop == Stop::OriginReached {
        canvas.mark(Pane::K, "v", Ink::V).dot(O, 9.0, Dot::Ring).label(O, DVec3::Y, &name);
    } else {
        pieces::nearest(canvas, v, &name);
    }
    pieces::simplex(canvas, shot, &simplex);
    history(canvas, shot, run.iterations.len(), simplex.vertices());
    if stop == Stop::SeparatingPlane {
        return separating_plane(canvas, shot);
    }
    let [x, y] = pieces::behind(canvas, &simplex);
    if stop == Stop::OriginReached {
        canvas.mark(Pane::World, "near", Ink::V).label(x, DVec3::Y, "x = y");
        return;
    }
    let length = shot.numbers().length(v.length());
    let plain = shot.analysis.stepped().radii() == 0.0 && exact && !shot.analysis.has_union();
    near_points(canvas, [x, y], &if plain { format!("d = {length}") } else { length });
    if shot.shows(Layer::SupportLines) && exact {
        pieces::k_plane(canvas, v, -v, 0.55);
    }
}

fn near_points(canvas: &mut Canvas, [x, y]: [DVec3; 2], length: &str) {
    canvas.mark(Pane::World, "v", Ink::V).width(2.8).line(&[y, x]).label_along(y, x, length);
    for (side, at, other, name) in [(Side::A, x, y, "x"), (Side::B, y, x, "y")] {
        canvas.mark(Pane::World, "near name", ink_of(side)).index(side as usize).label(
            at,
            at - other,
            name,
        );
    }
}

/// Half way across the gap that the last iteration proved, in both panes.
fn separating_plane(canvas: &mut Canvas, shot: &Shot<'_>) {
    let Some(last) = shot.analysis.run.iterations.last() else { return };
    let (pair, normal) = (shot.analysis.stepped(), -last.v.normalize_or_zero());
    let (a, b) = (last.vertex.a + normal * pair.a.radius, last.vertex.b - normal * pair.b.radius);
    let half_gap = normal * (b - a).dot(normal) / 2.0;
    for (pane, through) in [(Pane::World, a.lerp(b, 0.5)), (Pane::K, -half_gap)] {
        let mark = canvas.mark(pane, "separator", Ink::Eta);
        let reach = mark.lens.length(if mark.is_flat() { 900.0 } else { 130.0 });
        let patch = pieces::plane_patch(&mark.lens, mark.is_flat(), through, normal, reach);
        mark.fill(&patch, 0.16).width(3.0).ring(&patch);
    }
    if shot.shows(Layer::SupportLines) {
        pieces::k_plane(canvas, last.w, normal, 0.55);
    }
    pieces::support_points(canvas, &last.vertex, normal);
}

/// Eq. 6: the radii take a bite from each end of the cores' distance.
pub(super) fn radii(canvas: &mut Canvas, shot: &Shot<'_>) {
    let (analysis, n) = (shot.analysis, shot.numbers());
    let (pair, contact) = (analysis.stepped(), &analysis.contact);
    let (v, (x, y)) = (contact.cores.simplex.v(), contact.cores.simplex.near_points());
    let Distance { point_a, point_b, distance, .. } = contact.near;
    let normal = contact.normal;
    // Where the cores overlap, the radii start from the points that are deepest.
    let on_k = normal * (-contact.signed() - pair.radii());
    let [x, y] = if v == O { analysis.behind(on_k) } else { [x, y] };
    let bites = [
        (Pane::World, Ink::A, x, normal * pair.a.radius, "r_A"),
        (Pane::World, Ink::B, y, -normal * pair.b.radius, "r_B"),
        (Pane::K, Ink::K, on_k, normal * pair.radii(), r"\cA{r_A} + \cB{r_B}"),
    ];
    for (n, (pane, ink, from, bite, name)) in
        bites.into_iter().enumerate().filter(|(_, bite)| bite.3 != O)
    {
        let mark = canvas.mark(pane, "radius", ink).index(n).width(3.0).entrance(Entrance::Grow);
        let mark = mark.line(&[from, from + bite]).level(Level::Corners).dot(from, 4.0, Dot::Solid);
        mark.label_along(from, from + bite, name);
    }
    if v != O {
        let mark = canvas.mark(Pane::K, "core v", Ink::V).opacity(0.6).rank(Rank::Aside);
        mark.dot(v, 4.5, Dot::Hollow).label(v, v, &pieces::v_of_k(shot));
    }
    let on_rounded_k = -normal * contact.signed();
    if contact.status == Status::Overlapping {
        let mark = canvas.mark(Pane::K, "depth", Ink::V).width(2.6).entrance(Entrance::Grow);
        mark.arrow(O, on_rounded_k, 0.0).label(on_rounded_k, normal, &n.length(contact.depth()));
        return pieces::ghost(canvas, shot, analysis.solid(Side::B).outer(), on_rounded_k);
    }
    let mark = canvas.mark(Pane::K, "v", Ink::V).width(2.8).line(&[O, on_rounded_k]);
    mark.dot(on_rounded_k, POINT - 0.5, Dot::Solid).label_along(
        O,
        on_rounded_k,
        &n.length(distance),
    );
    for (n, at) in [point_a, point_b].into_iter().enumerate() {
        canvas.mark(Pane::World, "near", Ink::V).index(n).dot(at, 5.0, Dot::Solid);
    }
    let name = if analysis.has_union() {
        n.length(distance)
    } else {
        format!("d = {}", n.length(distance))
    };
    canvas
        .mark(Pane::World, "v", Ink::V)
        .width(2.8)
        .line(&[point_b, point_a])
        .label_along(point_b, point_a, &name);
}
