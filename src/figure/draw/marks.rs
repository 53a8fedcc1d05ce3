//! Marks that several kinds of frame share.

use glam::DVec3;

use super::simplex::Tint;
use crate::analysis::Solid;
use crate::figure::canvas::{Canvas, Mark};
use crate::figure::handle::{gap_to, sides};
use crate::figure::labels::Rank;
use crate::figure::picture::{Entrance, Level};
use crate::figure::silhouette::silhouette;
use crate::figure::{Dot, FrameContext, Handle, Interaction, Pane, Projection, ink_of, symbol};
use crate::geometry::{Pose, unit};
use crate::gjk::{Simplex, Vertex};
use crate::scene::Side;
use crate::text::Ink;

pub(crate) const O: DVec3 = DVec3::ZERO;
pub(crate) const POINT: f32 = 6.5;
/// How long a direction is drawn; its true length does not matter.
pub(crate) const DIRECTION: f32 = 56.0;
/// Only the latest dropped points keep their names.
pub(crate) const NAMED_DROPS: usize = 4;
/// A dropped point has no name if it is this near to another on the screen.
const CROWDED: f32 = 26.0;

/// v(K) and its name or, `with_radii`, the same of the rounded K.
pub(crate) fn answer_in_k(cx: &FrameContext<'_>, with_radii: bool) -> (DVec3, String) {
    let (analysis, contact) = (cx.analysis, &cx.analysis.contact);
    if with_radii && analysis.k().rounded.is_some() {
        let v = contact.closest.point_a - contact.closest.point_b;
        (v, format!("v({}^r)", symbol::k(cx, analysis.pair)))
    } else {
        (contact.cores.simplex.v(), symbol::v_of_k(cx))
    }
}

pub(crate) fn w_name(vertex: &Vertex) -> String {
    format!("w_{{{}}}", vertex.name)
}

/// The one of `points` that lies farthest along `direction`.
pub(crate) fn farthest(points: &[DVec3], direction: DVec3) -> DVec3 {
    let height = |point: &DVec3| point.dot(direction);
    points.iter().copied().max_by(|p, q| height(p).total_cmp(&height(q))).unwrap_or_default()
}

pub(crate) fn origin(canvas: &mut Canvas, away: DVec3) {
    let radius = if canvas.is_flat() { 4.5 } else { 6.0 };
    let mut mark = canvas.mark(Pane::K, "origin", Ink::Text).dot_in_depth(O, radius, Dot::Solid);
    if mark.is_hidden(O) {
        mark = mark.explained("legend.veiled_origin");
    }
    // Straight ahead is where η is drawn.
    let aside = away.cross(mark.projection.out);
    mark.label(O, aside, "O");
}

/// A dot that can be dragged, with a glow round it that says so.
pub(crate) fn knob<'a>(
    mark: Mark<'a>,
    interaction: &Interaction<'_>,
    handle: Handle,
    at: DVec3,
) -> Mark<'a> {
    if !interaction.locks.allows_dragging(handle) {
        return mark;
    }
    mark.dot(at, if interaction.active == Some(handle) { 14.0 } else { 11.0 }, Dot::Glow)
        .grip(handle, at)
}

/// A direction as a short arrow from `tail`, named at its tip.
pub(crate) fn direction<'a>(mark: Mark<'a>, tail: DVec3, eta: DVec3, name: &str) -> Mark<'a> {
    let tip = tail + mark.projection.along(eta, DIRECTION * mark.projection.roominess());
    mark.width(2.4).entrance(Entrance::Grow).arrow(tail, tip, 0.0).label(tip, eta, name)
}

/// The same in the pane of K, where it is the step's own direction.
pub(crate) fn k_direction<'a>(
    canvas: &'a mut Canvas,
    tail: DVec3,
    eta: DVec3,
    name: &str,
) -> Mark<'a> {
    direction(canvas.mark(Pane::K, "eta", Ink::Eta), tail, eta, name)
}

/// The direction of a question, from the origin, under its coordinates.
pub(in crate::figure) fn asked_direction(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    pane: Pane,
    eta: DVec3,
) {
    let mark = canvas.mark(pane, "asked", Ink::Eta).width(2.8);
    let tip = mark.projection.along(eta, 1.5 * DIRECTION * mark.projection.roominess());
    mark.arrow(O, tip, 0.0).label(tip, eta, &cx.numbers().point(eta));
}

/// A ring round O, for when v has reached it.
pub(crate) fn v_at_origin(canvas: &mut Canvas) -> Mark<'_> {
    canvas.mark(Pane::K, "v", Ink::V).dot(O, 9.0, Dot::Ring)
}

/// The piece of the line or plane across `normal` that is within `reach` of `centre`.
pub(crate) fn plane_patch(
    projection: &Projection,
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
    let level = unit(normal.cross(DVec3::Y)).unwrap_or(projection.right);
    let (u, v) = (level * reach, normal.cross(level) * reach);
    vec![centre - u - v, centre + u - v, centre + u + v, centre - u + v]
}

/// A dashed line in 2D, a translucent sheet in 3D.
pub(crate) fn plane<'a>(mark: Mark<'a>, centre: DVec3, normal: DVec3, reach: f64) -> Mark<'a> {
    let patch = plane_patch(&mark.projection, mark.is_flat(), centre, normal, reach);
    let width = if mark.is_flat() { 1.7 } else { 1.3 };
    mark.fill(&patch, 0.1).width(width).dashed(true).ring(&patch).dashed(false)
}

/// K's support line or plane through `w`. In 2D the side that K does not reach is tinted.
pub(crate) fn k_plane(canvas: &mut Canvas, w: DVec3, eta: DVec3, opacity: f32) {
    let (projection, normal) = (canvas.projection(Pane::K), unit(eta).unwrap_or(DVec3::X));
    let mark = canvas.mark(Pane::K, "K plane", Ink::Eta).opacity(opacity);
    if mark.is_flat() {
        let centre = projection.centre + normal * (w - projection.centre).dot(normal);
        let reach = projection.length(projection.rect.size().length() / 2.0);
        let (along, beyond) = (normal.cross(DVec3::Z) * reach, 3.0 * reach * normal);
        let tint =
            [centre - along, centre + along, centre + along + beyond, centre - along + beyond];
        let mark = plane(mark, centre, normal, reach).explained("legend.supporting_line");
        mark.level(Level::Floor).fill(&tint, 0.06).explained("legend.beyond");
    } else {
        // Large enough to hold both w and the point nearest the origin.
        let foot = normal * w.dot(normal);
        let reach = foot.distance(w) / 2.0 + projection.length(40.0 * projection.roominess());
        plane(mark, foot.lerp(w, 0.5), normal, reach).explained("legend.supporting_plane");
    }
}

/// One shape's support line or plane through `through`, with its direction standing on it.
pub(crate) fn world_plane(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    side: Side,
    through: DVec3,
    eta: DVec3,
    opacity: f32,
) {
    let (projection, flat) = (canvas.projection(Pane::World), canvas.is_flat());
    let (eta, name) = if side == Side::A { (eta, r"\eta") } else { (-eta, r"-\eta") };
    let reach = projection.length(projection.roominess() * if flat { 135.0 } else { 66.0 });
    let mark = canvas.mark(Pane::World, "plane", ink_of(side)).index(side as usize);
    plane(mark.opacity(opacity), through, eta, reach);
    // The two arrows stand at opposite ends, each at the one away from the other shape, so that
    // they never cross. Where that is a close call A's is at the top. Neither leaves the pane.
    let apart = cx.analysis.part(Side::A).centre() - cx.analysis.part(Side::B).centre();
    let end_of_a = projection.heading(apart) + emath::vec2(0.05, -0.25);
    let room = projection.rect.shrink2(emath::vec2(22.0, 24.0 + 36.0 * projection.roominess()));
    let merit = |foot: &DVec3| {
        let ends = [*foot, *foot + projection.along(eta, DIRECTION * projection.roominess())]
            .map(|end| projection.project(end));
        let outside: f32 = ends.iter().map(|&end| room.distance_to_pos(end)).sum();
        let out = ends[0] - projection.project(through);
        [1.0, -1.0][side as usize] * out.dot(end_of_a) - 3.0 * outside
    };
    let feet =
        [0.78, 0.55, 0.35].map(|share| plane_patch(&projection, flat, through, eta, share * reach));
    let foot =
        feet.into_iter().flatten().max_by(|p, q| merit(p).total_cmp(&merit(q))).unwrap_or(through);
    direction(
        canvas.mark(Pane::World, "eta", Ink::Eta).index(side as usize).opacity(opacity),
        foot,
        eta,
        name,
    );
}

/// The direction in which a shape was searched, standing on its support point `at`.
pub(crate) fn direction_at_support(canvas: &mut Canvas, side: Side, at: DVec3, eta: DVec3) {
    let (eta, name) = if side == Side::A { (eta, r"\eta") } else { (-eta, r"-\eta") };
    let mark = canvas.mark(Pane::World, "eta", Ink::Eta).index(side as usize).width(2.4);
    let tip = at + mark.projection.along(eta, 0.65 * DIRECTION * mark.projection.roominess());
    mark.arrow(at, tip, 0.0).label(tip, eta, name);
}

/// η and −η leave from the middle of their shapes; in the next step they push the planes out.
pub(crate) fn directions_in_the_world(canvas: &mut Canvas, cx: &FrameContext<'_>, eta: DVec3) {
    for (side, eta, name) in [(Side::A, eta, r"\eta"), (Side::B, -eta, r"-\eta")] {
        let (projection, centre) =
            (canvas.projection(Pane::World), cx.analysis.part(side).centre());
        let mark = canvas.mark(Pane::World, "eta", Ink::Eta).index(side as usize);
        direction(
            mark,
            centre + projection.along(eta, 18.0 * projection.roominess().powi(3)),
            eta,
            name,
        );
        let sign = if side == Side::A { 1.0 } else { -1.0 };
        world_plane(canvas, cx, side, centre, sign * eta, 0.0);
    }
}

/// The whole edge or face that attains h, if it is more than a vertex.
pub(crate) fn tie(canvas: &mut Canvas, pane: Pane, ink: Ink, solid: &Solid, eta: DVec3) {
    if let Some(tie) = solid.tie(eta) {
        let ring = tie.vertices();
        canvas.mark(pane, "tie", ink).index(ink as usize).fill(&ring, 0.3).width(6.0).ring(&ring);
    }
}

/// s_A(η) or s_B(−η).
pub(crate) fn support_point(canvas: &mut Canvas, side: Side, at: DVec3, eta: DVec3) {
    let (inward, name) = if side == Side::A { (-eta, r"s_A(\eta)") } else { (eta, r"s_B(-\eta)") };
    let mark = canvas.mark(Pane::World, "support", ink_of(side)).index(side as usize);
    let aside = inward.cross(mark.projection.out);
    mark.dot(at, POINT, Dot::Solid).label(at, aside, name);
}

pub(crate) fn support_points(canvas: &mut Canvas, vertex: &Vertex, eta: DVec3) {
    support_point(canvas, Side::A, vertex.a, eta);
    support_point(canvas, Side::B, vertex.b, eta);
}

/// The same arrow twice: from the point of B to the point of A, and from the origin to w.
pub(crate) fn twin_arrows(canvas: &mut Canvas, vertex: &Vertex, name: &str, opacity: f32) {
    let ends = [
        (Pane::World, vertex.b, vertex.a, Entrance::Grow),
        (Pane::K, O, vertex.w, Entrance::FlyOver),
    ];
    for (pane, tail, tip, entrance) in ends {
        let mark = canvas.mark(pane, "twin", Ink::Simplex).index(vertex.name).opacity(opacity);
        let mark = mark.width(2.6).entrance(entrance).arrow(tail, tip, POINT);
        // The name of a short arrow would only crowd those of its ends.
        let length = mark.projection.project(tail).distance(mark.projection.project(tip));
        if pane == Pane::World && length > 1.2 * DIRECTION * mark.projection.roominess() {
            mark.label_along(tail, tip, name);
        }
    }
}

/// A point w with its lasting name. It is hollow until it joins the simplex.
pub(crate) fn w_point(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    vertex: &Vertex,
    style: Dot,
    name: &str,
) {
    let mark = named_point(canvas, cx, vertex, style, name);
    if style == Dot::Hollow {
        mark.explained("legend.candidate");
    }
}

fn named_point<'a>(
    canvas: &'a mut Canvas,
    cx: &FrameContext<'_>,
    vertex: &Vertex,
    style: Dot,
    name: &str,
) -> Mark<'a> {
    let outward = vertex.w - cx.analysis.k().core.centre();
    let mark = canvas.mark(Pane::K, "w", Ink::Simplex).index(vertex.name);
    mark.dot_in_depth(vertex.w, POINT, style).label(vertex.w, outward, name)
}

/// A point that has left the simplex. Its name stays while there is room.
pub(crate) fn dropped_point(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    vertex: &Vertex,
    rank: Option<Rank>,
) {
    let outward = vertex.w - cx.analysis.k().core.centre();
    let mark = canvas.mark(Pane::K, "w", Ink::Simplex).index(vertex.name).opacity(0.45);
    let mark =
        mark.level(Level::Vertices).dot(vertex.w, 4.5, Dot::Hollow).explained("legend.dropped");
    if let Some(rank) = rank {
        mark.rank(rank).label(vertex.w, outward, &w_name(vertex));
    }
}

/// The simplex with its points.
pub(crate) fn simplex(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    vertices: &[Vertex],
    name: impl Fn(&Vertex) -> String,
) {
    super::simplex::body(canvas, Pane::K, vertices, None, Tint::NearestFace);
    vertices.iter().for_each(|vertex| w_point(canvas, cx, vertex, Dot::Solid, &name(vertex)));
}

/// The simplex on the frame that finds its nearest point. The nearest feature is thick, and the
/// other points are hollow.
pub(crate) fn solved_simplex(canvas: &mut Canvas, cx: &FrameContext<'_>, simplex: &Simplex) {
    let feature: Vec<usize> = simplex.nearest.face().members().collect();
    let outside = feature.len() <= canvas.dimension.m();
    super::simplex::body(
        canvas,
        Pane::K,
        simplex.vertices(),
        outside.then_some(&feature),
        Tint::NearestFace,
    );
    for (i, vertex) in simplex.vertices().iter().enumerate() {
        match feature.contains(&i) {
            true => named_point(canvas, cx, vertex, Dot::Solid, &w_name(vertex)),
            false => named_point(canvas, cx, vertex, Dot::Hollow, &w_name(vertex))
                .explained("legend.not_needed"),
        };
    }
}

/// The square that says that the line from the origin meets the `feature` at a right angle.
pub(crate) fn right_angle(canvas: &mut Canvas, pane: Pane, foot: DVec3, feature: &[DVec3]) {
    let projection = canvas.projection(pane);
    let seen = |point: &DVec3| projection.project(*point).distance(projection.project(foot));
    let Some(end) = feature.iter().max_by(|p, q| seen(p).total_cmp(&seen(q))) else { return };
    if seen(end) > 24.0 && seen(&O) > 24.0 {
        let (along, up) = (projection.along(*end - foot, 13.0), projection.along(-foot, 13.0));
        let corner = [foot + along, foot + along + up, foot + up];
        canvas.mark(pane, "right angle", Ink::V).width(1.4).line(&corner);
    }
}

/// v with its line to the origin.
pub(crate) fn nearest(canvas: &mut Canvas, v: DVec3, name: &str) {
    let mark = canvas.mark(Pane::K, "v", Ink::V).width(2.4).line_in_depth(O, v);
    // Where v is too near to O to be told from it, it must at least not cover it.
    let is_on_o = mark.projection.project(v).distance(mark.projection.project(O)) < POINT;
    let (radius, style) = if is_on_o { (9.0, Dot::Ring) } else { (POINT - 0.5, Dot::Solid) };
    mark.dot_in_depth(v, radius, style).label(v, v, name);
}

/// The same for the v that has just been found on `simplex`. Where the eye cannot tell whether it is O,
/// or which feature it lies in, a label does.
pub(crate) fn new_nearest(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    simplex: &Simplex,
    name: &str,
) {
    let (v, projection) = (simplex.v(), canvas.projection(Pane::K));
    let (length, at) = (cx.numbers().length(v.length()), projection.project(v));
    if length == "0" {
        return nearest(canvas, v, &format!("{name} = O"));
    }
    let feature = simplex.reduced();
    let ring: Vec<_> = feature.vertices().iter().map(|it| projection.project(it.w)).collect();
    let to_its_border = match ring[..] {
        [p, q] => at.distance(p).min(at.distance(q)),
        [_, _, _] => gap_to(sides(&ring), at),
        _ => f32::MAX,
    };
    let names: String = feature.vertices().iter().map(|it| format!("{{{}}}", w_name(it))).collect();
    let is_in_doubt = to_its_border < 1.5 * POINT && !canvas.is_flat();
    nearest(
        canvas,
        v,
        &if is_in_doubt { format!(r"{name} \in \cW{{{names}}}") } else { name.to_owned() },
    );
    if at.distance(projection.project(O)) < 3.0 * POINT {
        canvas.mark(Pane::K, "gap", Ink::V).label(O, -v, &format!("|{name}| = {length}"));
    }
}

/// The vertices of A and of B behind a simplex, and the two points that its λ picks among them.
pub(crate) fn behind(canvas: &mut Canvas, simplex: &Simplex) -> [DVec3; 2] {
    let (a, b) = simplex.closest_points();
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

/// B as it would be after a move by `shift`, with the arrow of that move. It is only B's core
/// unless `rounded`.
pub(crate) fn ghost(canvas: &mut Canvas, cx: &FrameContext<'_>, rounded: bool, shift: DVec3) {
    let solids = cx.analysis.solid(Side::B);
    let moved = if rounded { solids.outer() } else { &solids.core }.then(&Pose::at(shift));
    let ring = silhouette(&moved, &canvas.projection(Pane::World));
    canvas
        .mark(Pane::World, "ghost", Ink::B)
        .fill(&ring, 0.07)
        .dashed(true)
        .ring(&ring)
        .explained("legend.ghost");
    // From B's deepest point, so that the arrow spans the overlap itself.
    let b = cx.analysis.part(Side::B);
    let normal = unit(shift).unwrap_or_default();
    let core_shift = shift - if rounded { normal * cx.analysis.stepped().radii() } else { O };
    let [_, deepest] = cx.analysis.behind(core_shift);
    let tail = deepest - if rounded { normal * b.radius } else { O };
    let mark = canvas.mark(Pane::World, "push", Ink::V).width(2.6).entrance(Entrance::Grow);
    mark.arrow(tail, tail + shift, 0.0).label_along(
        tail,
        tail + shift,
        &cx.numbers().length(shift.length()),
    );
}

/// Names those of `found` that have left the simplex, where `named` allows and there is room.
pub(crate) fn dropped_points(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    found: impl Iterator<Item = Vertex>,
    present: &[Vertex],
    named: impl Fn(&Vertex) -> bool,
) {
    let projection = canvas.projection(Pane::K);
    let mut seen: Vec<DVec3> = present.iter().map(|vertex| vertex.w).collect();
    for vertex in found {
        if !seen.contains(&vertex.w) {
            // On a curve the last points crowd together, and a name among them could be any one's.
            let alone = seen
                .iter()
                .all(|&w| projection.project(w).distance(projection.project(vertex.w)) > CROWDED);
            dropped_point(canvas, cx, &vertex, (alone && named(&vertex)).then_some(Rank::Aside));
            seen.push(vertex.w);
        }
    }
}

/// A solid line or plane across `normal`, half way between the points `a` of A and `b` of B. In the
/// K pane it is half way between the origin and K.
pub(crate) fn separating_plane(canvas: &mut Canvas, [a, b]: [DVec3; 2], normal: DVec3) {
    let half_gap = normal * (b - a).dot(normal) / 2.0;
    for (pane, through) in [(Pane::World, a.lerp(b, 0.5)), (Pane::K, -half_gap)] {
        let mark = canvas.mark(pane, "separator", Ink::Eta);
        let reach = mark.projection.length(if mark.is_flat() { 900.0 } else { 130.0 });
        let patch = plane_patch(&mark.projection, mark.is_flat(), through, normal, reach);
        mark.fill(&patch, 0.16).width(3.0).ring(&patch);
    }
}

/// The first frame of a run: w₀, found along a start direction that can be dragged.
pub(crate) fn start(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    interaction: &Interaction<'_>,
    first: &Vertex,
    name: &str,
) {
    let eta = cx.analysis.start_direction;
    w_point(canvas, cx, first, Dot::Solid, name);
    support_points(canvas, first, eta);
    twin_arrows(canvas, first, "w_0", 1.0);
    let mark = k_direction(canvas, O, eta, r"\eta");
    let tip = mark.projection.along(eta, DIRECTION * mark.projection.roominess() - 5.0);
    knob(mark.index(1), interaction, Handle::StartDirection, tip);
}
