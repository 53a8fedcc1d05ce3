//! What lets a figure be copied onto paper: the vertices' names, the numbers on the axes, and which
//! shape each edge of K comes from.

use emath::{Align2, pos2, vec2};
use glam::DVec3;

use super::backdrop::multiples;
use crate::figure::{Canvas, FrameContext, Level, Pane, Rank, ink_of};
use crate::scene::{Layer, Side};
use crate::text::{Ink, Type};

/// The least room for one number of an axis, in points.
const NUMBER_SPACING: f32 = 44.0;
/// A K with more edges than this is left in its own colour.
const MAX_EDGES: usize = 60;

/// Names the vertices that are `wanted` or, with their coordinates, all of them.
pub(super) fn vertex_names(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    wanted: impl Fn(Side, DVec3) -> bool,
) {
    let with_coordinates = cx.shows(Layer::Coordinates);
    for side in Side::BOTH {
        let centre = cx.analysis.part(side).centre();
        for (i, (at, name)) in cx.named_vertices(side).into_iter().enumerate() {
            let mark =
                canvas.mark(Pane::World, "vertex name", ink_of(side)).index(2 * i + side as usize);
            if with_coordinates {
                let name = format!(r"{name}\,{}", cx.numbers().point(at));
                mark.rank(Rank::Name).label_size(15.0).label(at, at - centre, &name);
            } else if cx.shows(Layer::VertexNames) && wanted(side, at) {
                mark.rank(Rank::Aside).label_size(16.0).label(at, at - centre, &name);
            }
        }
    }
}

/// Along the left and the lower edge of a pane of a 2D scene.
pub(super) fn axis_numbers(canvas: &mut Canvas, cx: &FrameContext<'_>, pane: Pane) {
    let projection = canvas.projection(pane);
    let (rect, style) =
        (projection.rect, Type::new(12.0, Ink::Muted).times(canvas.emphasis.max(1.0)));
    let least = projection.length(NUMBER_SPACING * canvas.emphasis.max(1.0));
    let steps = [1.0, 2.0, 2.5, 5.0, 10.0].map(|times| times * projection.grid_step());
    let is_round = |step: &f64| {
        let leading = step / 10f64.powf((1.01 * step).log10().floor());
        [1.0, 2.0, 5.0].iter().any(|digit| (leading - digit).abs() < 0.01)
    };
    let Some(step) = steps.into_iter().filter(is_round).find(|&step| step >= least) else { return };
    // Enough decimals to tell neighbours apart, however far the view has zoomed in.
    let n =
        cx.numbers().in_decimals().with_decimals((-step.log10().floor()).clamp(2.0, 12.0) as usize);
    let room = rect.shrink(3.0).with_min_y(rect.top() + 34.0);
    for axis in [0, 1] {
        let reach = projection.length(rect.size()[axis] / 2.0);
        for value in multiples(step, projection.centre[axis], reach) {
            let (on_axis, block) = (
                projection.project(DVec3::splat(value).with_z(0.0)),
                style.formula(&n.length(value)),
            );
            let place = match axis {
                0 => Align2::CENTER_BOTTOM.anchor_size(pos2(on_axis.x, room.bottom()), block.size),
                _ => {
                    Align2::LEFT_CENTER.anchor_size(pos2(room.left() + 2.0, on_axis.y), block.size)
                }
            };
            if room.contains_rect(place) && !canvas.is_covered(place.expand2(vec2(3.0, 1.0))) {
                let index = (2.0 * (value / step).round()).rem_euclid(1e6) as usize + axis;
                canvas
                    .mark(pane, "axes", Ink::Muted)
                    .index(index)
                    .opacity(0.8)
                    .text(place.min, block);
            }
        }
    }
}

/// Every edge of K is an edge of A or of −B, translated. Where both have one along it, it is both,
/// end to end.
pub(super) fn edges_of_k(canvas: &mut Canvas, cx: &FrameContext<'_>, opacity: f32) {
    let (k, out) = (&cx.analysis.k().core, canvas.projection(Pane::K).out);
    let named = Side::BOTH.map(|side| cx.named_vertices(side));
    if named.iter().any(Vec::is_empty)
        || k.hull.edges.len() > MAX_EDGES
        || k.hull.rank < canvas.dimension.m()
    {
        return;
    }
    let (vertices, mut pieces) = (k.vertices(), [Vec::new(), Vec::new()]);
    for edge in &k.hull.edges {
        let normal = |face: usize| k.pose.rotation * k.hull.faces[face].normal;
        let [p, q] = edge.ends.map(|end| vertices[end]);
        let outward = match canvas.is_flat() {
            true => (p - k.centre()).reject_from(q - p),
            false if edge.faces.iter().all(|&face| normal(face).dot(out) <= 0.0) => continue,
            false => normal(edge.faces[0]) + normal(edge.faces[1]),
        };
        // The length of A's own edge that faces this way, if it has one.
        let of_a = cx.analysis.solid(Side::A).core.tie(outward).map_or(0.0, |tie| {
            let ends = tie.vertices();
            ends[0].distance(ends[1])
        });
        let joint = p.lerp(q, (of_a / p.distance(q)).min(1.0));
        for (side, [from, to]) in pieces.iter_mut().zip([[p, joint], [joint, q]]) {
            side.extend((from.distance(to) > 1e-6 * p.distance(q)).then(|| vec![from, to]));
        }
    }
    for (side, pieces) in Side::BOTH.into_iter().zip(pieces) {
        let mark = canvas.mark(Pane::K, "edges of K", ink_of(side)).index(side as usize);
        let mark = mark.level(Level::Lines).opacity(opacity).width(2.6).lines(pieces);
        mark.explained(["legend.edge_of_a", "legend.edge_of_b"][side as usize]);
    }
}
