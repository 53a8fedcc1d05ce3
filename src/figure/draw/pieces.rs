//! Marks that several kinds of frame share.

use glam::DVec3;

use crate::analysis::Solid;
use crate::figure::canvas::{Canvas, Mark};
use crate::figure::labels::Rank;
use crate::figure::picture::{Entrance, Level};
use crate::figure::silhouette::silhouette;
use crate::figure::{Dot, Handle, Lens, Pane, Shot, Touch, ink_of, symbol};
use crate::geometry::{Pose, unit};
use crate::gjk::{Simplex, Vertex};
use crate::scene::{Frame, Side};
use crate::text::Ink;

pub(super) const O: DVec3 = DVec3::ZERO;
pub(super) const POINT: f32 = 6.5;
/// How long a direction is drawn; its true length does not matter.
pub(super) const DIRECTION: f32 = 56.0;

pub(super) fn k_name(shot: &Shot<'_>, pair: [usize; 2]) -> String {
    if shot.analysis.has_union() { format!("K{}", symbol::pair(pair)) } else { "K".into() }
}

pub(super) fn v_of_k(shot: &Shot<'_>) -> String {
    format!("v({})", k_name(shot, shot.analysis.pair))
}

/// v(K) and its name or, `with_radii`, the same of the rounded K.
pub(super) fn answer_in_k(shot: &Shot<'_>, with_radii: bool) -> (DVec3, String) {
    let (analysis, contact) = (shot.analysis, &shot.analysis.contact);
    if with_radii && analysis.k().rounded.is_some() {
        let v = contact.near.point_a - contact.near.point_b;
        (v, format!("v({}^r)", k_name(shot, analysis.pair)))
    } else {
        (contact.cores.simplex.v(), v_of_k(shot))
    }
}

pub(super) fn w_name(vertex: &Vertex) -> String {
    format!("w_{{{}}}", vertex.name)
}

/// The one of `points` that lies farthest along `direction`.
pub(super) fn farthest(points: &[DVec3], direction: DVec3) -> DVec3 {
    let height = |point: &DVec3| point.dot(direction);
    points.iter().copied().max_by(|p, q| height(p).total_cmp(&height(q))).unwrap_or_default()
}

pub(super) fn origin(canvas: &mut Canvas, away: DVec3) {
    let mark = canvas.mark(Pane::K, "origin", Ink::Text).dot(O, 4.5, Dot::Solid);
    // Straight ahead is where η is drawn.
    let aside = away.cross(mark.lens.out);
    mark.label(O, aside, "O");
}

/// A dot that can be dragged, with a glow round it that says so.
pub(super) fn knob<'a>(mark: Mark<'a>, touch: &Touch<'_>, handle: Handle, at: DVec3) -> Mark<'a> {
    mark.dot(at, if touch.active == Some(handle) { 14.0 } else { 11.0 }, Dot::Glow).grip(handle, at)
}

/// A direction as a short arrow from `tail`, named at its tip.
pub(super) fn direction<'a>(mark: Mark<'a>, tail: DVec3, eta: DVec3, name: &str) -> Mark<'a> {
    let tip = tail + mark.lens.along(eta, DIRECTION * mark.lens.roominess());
    mark.width(2.4).entrance(Entrance::Grow).arrow(tail, tip, 0.0).label(tip, eta, name)
}

/// The piece of the line or plane across `normal` that is within `reach` of `centre`.
pub(super) fn plane_patch(
    lens: &Lens,
    flat: bool,
    centre: DVec3,
    normal: DVec3,
    reach: f64,
) -> Vec<DVec3> {
    let normal = unit(normal).unwrap_or(DVec3::X);
    if flat {
        return [-reach, reach].map(|end| centre + normal.cross(DVec3::Z) * end).to_vec();
    }
    // One pair of sides is level, so that the patch reads as a sheet standing in the room.
    let level = unit(normal.cross(DVec3::Y)).unwrap_or(lens.right);
    let (u, v) = (level * reach, normal.cross(level) * reach);
    vec![centre - u - v, centre + u - v, centre + u + v, centre - u + v]
}

/// A dashed line in 2D, a translucent sheet in 3D.
pub(super) fn plane<'a>(mark: Mark<'a>, centre: DVec3, normal: DVec3, reach: f64) -> Mark<'a> {
    let patch = plane_patch(&mark.lens, mark.is_flat(), centre, normal, reach);
    let width = if mark.is_flat() { 1.7 } else { 1.3 };
    mark.fill(&patch, 0.1).width(width).dashed(true).ring(&patch).dashed(false)
}

/// K's support line or plane through `w`. In 2D the side that K does not reach is tinted.
pub(super) fn k_plane(canvas: &mut Canvas, w: DVec3, eta: DVec3, opacity: f32) {
    let (lens, normal) = (canvas.lens(Pane::K), unit(eta).unwrap_or(DVec3::X));
    let mark = canvas.mark(Pane::K, "K plane", Ink::Eta).opacity(opacity);
    if mark.is_flat() {
        let centre = lens.centre + normal * (w - lens.centre).dot(normal);
        let reach = lens.length(lens.rect.size().length() / 2.0);
        let (along, beyond) = (normal.cross(DVec3::Z) * reach, 3.0 * reach * normal);
        let tint =
            [centre - along, centre + along, centre + along + beyond, centre - along + beyond];
        plane(mark, centre, normal, reach).level(Level::Floor).fill(&tint, 0.06);
    } else {
        // Large enough to hold both w and the point nearest the origin.
        let foot = normal * w.dot(normal);
        plane(mark, foot.lerp(w, 0.5), normal, foot.distance(w) / 2.0 + lens.length(60.0));
    }
}

/// One shape's support line or plane through `through`, with its direction standing on it.
pub(super) fn world_plane(
    canvas: &mut Canvas,
    shot: &Shot<'_>,
    side: Side,
    through: DVec3,
    eta: DVec3,
    opacity: f32,
) {
    let (lens, flat) = (canvas.lens(Pane::World), canvas.is_flat());
    let (eta, name) = if side == Side::A { (eta, r"\eta") } else { (-eta, r"-\eta") };
    let reach = lens.length(lens.roominess() * if flat { 135.0 } else { 66.0 });
    let mark = canvas.mark(Pane::World, "plane", ink_of(side)).index(side as usize);
    plane(mark.opacity(opacity), through, eta, reach);
    // The two arrows stand at opposite ends, each at the one away from the other shape, so that
    // they never cross. Where that is a close call A's is at the top. Neither leaves the pane.
    let apart = shot.analysis.part(Side::A).centre() - shot.analysis.part(Side::B).centre();
    let end_of_a = lens.heading(apart) + emath::vec2(0.05, -0.25);
    let room = lens.rect.shrink2(emath::vec2(22.0, 44.0));
    let merit = |foot: &DVec3| {
        let ends = [*foot, *foot + lens.along(eta, DIRECTION * lens.roominess())]
            .map(|end| lens.project(end));
        let outside: f32 = ends.iter().map(|&end| room.distance_to_pos(end)).sum();
        let out = ends[0] - lens.project(through);
        [1.0, -1.0][side as usize] * out.dot(end_of_a) - 3.0 * outside
    };
    let feet =
        [0.78, 0.55, 0.35].map(|share| plane_patch(&lens, flat, through, eta, share * reach));
    let foot =
        feet.into_iter().flatten().max_by(|p, q| merit(p).total_cmp(&merit(q))).unwrap_or(through);
    direction(
        canvas.mark(Pane::World, "eta", Ink::Eta).index(side as usize).opacity(opacity),
        foot,
        eta,
        name,
    );
}

/// s_A(η) or s_B(−η).
pub(super) fn support_point(canvas: &mut Canvas, side: Side, at: DVec3, eta: DVec3) {
    let (inward, name) = if side == Side::A { (-eta, r"s_A(\eta)") } else { (eta, r"s_B(-\eta)") };
    let mark = canvas.mark(Pane::World, "support", ink_of(side)).index(side as usize);
    let aside = inward.cross(mark.lens.out);
    mark.dot(at, POINT, Dot::Solid).label(at, aside, name);
}

pub(super) fn support_points(canvas: &mut Canvas, vertex: &Vertex, eta: DVec3) {
    support_point(canvas, Side::A, vertex.a, eta);
    support_point(canvas, Side::B, vertex.b, eta);
}

/// The same arrow twice: from the point of B to the point of A, and from the origin to w.
pub(super) fn twin_arrows(canvas: &mut Canvas, vertex: &Vertex, name: &str, opacity: f32) {
    let ends = [
        (Pane::World, vertex.b, vertex.a, Entrance::Grow),
        (Pane::K, O, vertex.w, Entrance::FlyOver),
    ];
    for (pane, tail, tip, entrance) in ends {
        let mark = canvas.mark(pane, "twin", Ink::Simplex).index(vertex.name).opacity(opacity);
        let mark = mark.width(2.6).entrance(entrance).arrow(tail, tip, POINT);
        if pane == Pane::World {
            mark.label_along(tail, tip, name);
        }
    }
}

/// A point w with its lasting name.
pub(super) fn w_point(
    canvas: &mut Canvas,
    shot: &Shot<'_>,
    vertex: &Vertex,
    style: Dot,
    name: &str,
) {
    let outward = vertex.w - shot.analysis.k().core.centre();
    let mark = canvas.mark(Pane::K, "w", Ink::Simplex).index(vertex.name);
    mark.dot(vertex.w, POINT, style).label(vertex.w, outward, name);
}

/// A point that has left the simplex. Its name stays while there is room.
pub(super) fn dropped_point(
    canvas: &mut Canvas,
    shot: &Shot<'_>,
    vertex: &Vertex,
    rank: Option<Rank>,
) {
    let outward = vertex.w - shot.analysis.k().core.centre();
    let mark = canvas.mark(Pane::K, "w", Ink::Simplex).index(vertex.name).opacity(0.45);
    let mark = mark.level(Level::Corners).dot(vertex.w, 4.5, Dot::Hollow);
    if let Some(rank) = rank {
        mark.rank(rank).label(vertex.w, outward, &w_name(vertex));
    }
}

/// The simplex with its points. Each edge is a mark of its own, so that new ones grow and old
/// ones fade.
pub(super) fn simplex(canvas: &mut Canvas, shot: &Shot<'_>, simplex: &Simplex) {
    let (vertices, points) = (simplex.vertices(), simplex.points());
    let solid = Solid::hull_of(&points);
    let out = canvas.lens(Pane::K).out;
    let facing = |normal: DVec3| solid.hull.rank < 3 || normal.dot(out) > 0.0;
    for face in &solid.hull.faces {
        let name =
            face.corners.iter().map(|&i| 1 << (vertices[solid.hull.sources[i]].name % 28)).sum();
        let shade =
            if facing(face.normal) { 0.26 - 0.08 * face.normal.dot(out).abs() as f32 } else { 0.1 };
        canvas
            .mark(Pane::K, "face", Ink::Simplex)
            .index(name)
            .fill(&solid.hull.face_points(face), shade);
    }
    for (j, newer) in vertices.iter().enumerate() {
        for older in &vertices[..j] {
            let in_view = solid.hull.faces.iter().filter(|face| facing(face.normal)).any(|face| {
                let corners = solid.hull.face_points(face);
                corners.contains(&older.w) && corners.contains(&newer.w)
            });
            let hidden = solid.hull.rank == 3 && !in_view;
            let mark =
                canvas.mark(Pane::K, "edge", Ink::Simplex).index(older.name << 16 | newer.name);
            let mark = mark.width(if hidden { 1.6 } else { 3.2 }).dashed(hidden);
            mark.entrance(Entrance::Grow).line(&[older.w, newer.w]);
        }
        w_point(canvas, shot, newer, Dot::Solid, &w_name(newer));
    }
}

/// v with its line to the origin.
pub(super) fn nearest(canvas: &mut Canvas, v: DVec3, name: &str) {
    let mark = canvas.mark(Pane::K, "v", Ink::V).width(2.4).line(&[O, v]);
    mark.dot(v, POINT - 0.5, Dot::Solid).label(v, v, name);
}

/// The corners of A and of B behind a simplex, and the two points that its λ picks among them.
pub(super) fn behind(canvas: &mut Canvas, simplex: &Simplex) -> [DVec3; 2] {
    let (a, b) = simplex.near_points();
    for (side, at) in [(Side::A, a), (Side::B, b)] {
        let source = |vertex: &Vertex| if side == Side::A { vertex.a } else { vertex.b };
        let sources: Vec<DVec3> = simplex.reduced().vertices().iter().map(source).collect();
        let solid = Solid::hull_of(&sources);
        let mark = canvas.mark(Pane::World, "behind", ink_of(side)).index(side as usize);
        mark.width(4.0).opacity(0.85).silhouette(&solid);
        canvas.mark(Pane::World, "near", Ink::V).index(side as usize).dot(at, 5.0, Dot::Solid);
    }
    [a, b]
}

/// B as it would be after a move by `shift`, with the arrow of that move.
pub(super) fn ghost(canvas: &mut Canvas, shot: &Shot<'_>, solid: &Solid, shift: DVec3) {
    let moved = solid.then(&Pose::at(shift));
    let ring = silhouette(&moved, &canvas.lens(Pane::World));
    canvas.mark(Pane::World, "ghost", Ink::B).fill(&ring, 0.07).dashed(true).ring(&ring);
    // From B's deepest point, so that the arrow spans the overlap itself.
    let b = shot.analysis.part(Side::B);
    let rounded = shot.frame == Frame::Radii;
    let normal = unit(shift).unwrap_or_default();
    let core_shift = shift - if rounded { normal * shot.analysis.stepped().radii() } else { O };
    let [_, deepest] = shot.analysis.behind(core_shift);
    let tail = deepest - if rounded { normal * b.radius } else { O };
    let mark = canvas.mark(Pane::World, "push", Ink::V).width(2.6).entrance(Entrance::Grow);
    mark.arrow(tail, tail + shift, 0.0).label_along(
        tail,
        tail + shift,
        &shot.numbers().length(shift.length()),
    );
}
