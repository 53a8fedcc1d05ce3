//! The handles: vertices, and for what is selected, rings, arrows, plus signs and the radius.

use std::f64::consts::TAU;

use glam::DVec3;

use crate::analysis::Analysis;
use crate::figure::canvas::Canvas;
use crate::figure::labels::Rank;
use crate::figure::model::moved;
use crate::figure::picture::Level;
use crate::figure::{
    Background, Dot, FrameContext, Handle, Interaction, Pane, Property, Subject, ink_of,
};
use crate::geometry::{Convex, Shape, mean};
use crate::scene::Side;
use crate::text::Ink;

/// A shape with more points than this has no handles on them; they would cover it.
const MAX_VERTICES: usize = 64;
/// A concave outline with more vertices than this shows their handles only once it is selected.
const FEW_VERTICES: usize = 16;

pub(super) fn draw(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    background: &Background,
    interaction: &Interaction<'_>,
) {
    of_sides(canvas, cx, background, interaction, &Side::BOTH);
}

pub(super) fn of_sides(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    background: &Background,
    interaction: &Interaction<'_>,
    sides: &[Side],
) {
    let analysis = cx.analysis;
    let away = |side: Side| background.displaced == Some(side);
    let chosen = interaction.selected.and_then(Subject::part);
    for side in sides.iter().copied().filter(|&side| !away(side)) {
        let parts = &analysis.parts[side as usize];
        for (i, part) in parts.iter().enumerate() {
            let selected = chosen == Some((side, i));
            let is_surface = analysis.model(side, i).is_some_and(|model| model.facets().is_some());
            let reshapes = interaction.locks.allows(Property::Shape(side)) && !is_surface;
            let is_simple = parts.len() == 1
                && (analysis.model(side, i).is_none()
                    || part.shape.given_points().len() <= FEW_VERTICES);
            if reshapes && (selected || (canvas.is_flat() && is_simple)) {
                vertices(canvas, interaction, side, i, part);
            }
            if selected && reshapes {
                additions(canvas, analysis, interaction, side, i);
                sizes(canvas, interaction, side, i, part);
            }
            if selected && interaction.locks.allows(Property::Radius(side)) {
                radius(canvas, interaction, side, i, part);
            }
        }
    }
    if let Some(subject) =
        interaction.selected.filter(|_| chosen.is_none_or(|(side, _)| !away(side)))
    {
        pose(canvas, analysis, &background.route, interaction, subject);
    }
}

fn grown(interaction: &Interaction<'_>, handle: Handle, radius: f32) -> f32 {
    if interaction.active == Some(handle) { radius + 2.0 } else { radius }
}

fn vertices(
    canvas: &mut Canvas,
    interaction: &Interaction<'_>,
    side: Side,
    i: usize,
    part: &Convex,
) {
    let points = part.shape.given_points();
    for (n, point) in
        points.iter().enumerate().filter(|_| (2..=MAX_VERTICES).contains(&points.len()))
    {
        let (at, handle) = (part.pose.apply(*point), Handle::Vertex(side, i, n));
        let mark =
            canvas.mark(Pane::World, "vertex", ink_of(side)).index((side as usize) << 16 | n);
        mark.level(Level::Vertices)
            .dot(at, grown(interaction, handle, 4.0), Dot::Hollow)
            .grip(handle, at);
    }
}

/// A plus sign on each side of a polygon or each front face of a polyhedron, or beside a point.
fn additions(
    canvas: &mut Canvas,
    analysis: &Analysis,
    interaction: &Interaction<'_>,
    side: Side,
    i: usize,
) {
    let (part, solid) =
        (&analysis.parts[side as usize][i], &analysis.solids[side as usize][i].core);
    if interaction.dragging || !(1..MAX_VERTICES).contains(&part.shape.given_points().len()) {
        return;
    }
    let (projection, hull) = (canvas.projection(Pane::World), &solid.hull);
    let outline = analysis.model(side, i).map(|model| moved(&model.concave.points, &part.pose));
    let vertices = outline.clone().unwrap_or_else(|| solid.vertices());
    let groups: Vec<Vec<usize>> = if outline.is_some() {
        (0..vertices.len()).map(|n| vec![n, (n + 1) % vertices.len()]).collect()
    } else if hull.rank == 3 {
        let front = hull
            .faces
            .iter()
            .filter(|face| (solid.pose.rotation * face.normal).dot(projection.out) > 0.15);
        front.map(|face| face.vertices.clone()).collect()
    } else {
        hull.edges.iter().map(|edge| edge.ends.to_vec()).collect()
    };
    let middles = groups.iter().enumerate().filter_map(|(n, group)| {
        let points: Vec<DVec3> = group.iter().map(|&n| vertices[n]).collect();
        let middle = mean(&points);
        let roomy = points
            .iter()
            .all(|&point| projection.project(point).distance(projection.project(middle)) > 16.0);
        roomy.then_some((n, middle))
    });
    let beside = (hull.rank == 0)
        .then(|| (0, vertices[0] - projection.along(projection.right + projection.up, 24.0)));
    for (n, at) in middles.chain(beside) {
        let handle = Handle::NewVertex(side, i, n);
        let mark = canvas.mark(Pane::World, "plus", ink_of(side)).index(n).level(Level::Vertices);
        mark.dot(at, grown(interaction, handle, 6.0), Dot::Plus).grip(handle, at);
    }
}

/// It stands a little off the surface, so that it clears the vertex even at radius 0.
fn radius(canvas: &mut Canvas, interaction: &Interaction<'_>, side: Side, i: usize, part: &Convex) {
    let projection = canvas.projection(Pane::World);
    let (outward, handle) = (projection.radius_direction(side), Handle::Radius(side, i));
    let foot = part.support(outward);
    let at = foot + outward * (part.radius + projection.length(20.0));
    let mark = canvas.mark(Pane::World, "radius handle", ink_of(side)).width(1.2).line(&[foot, at]);
    let mark = mark.dot(at, grown(interaction, handle, 5.0), Dot::Square).grip(handle, at);
    mark.rank(Rank::Passing).label(at, outward, "r");
}

fn sizes(canvas: &mut Canvas, interaction: &Interaction<'_>, side: Side, i: usize, part: &Convex) {
    let ends = match part.shape {
        Shape::Ellipsoid(axes) => canvas.dimension.axes().iter().map(|&axis| axis * axes).collect(),
        Shape::Cylinder { radius, height } | Shape::Cone { radius, height } => {
            vec![DVec3::new(radius, -height / 2.0, 0.0), DVec3::Y * height / 2.0]
        }
        _ => Vec::new(),
    };
    for (axis, end) in ends.into_iter().enumerate() {
        let (at, handle) = (part.pose.apply(end), Handle::Size(side, i, axis));
        let mark =
            canvas.mark(Pane::World, "size", ink_of(side)).index(axis).level(Level::Vertices);
        mark.dot(at, grown(interaction, handle, 4.0), Dot::Hollow).grip(handle, at);
    }
}

/// A ring to turn by in 2D; three rings and three arrows in 3D.
fn pose(
    canvas: &mut Canvas,
    analysis: &Analysis,
    route: &[DVec3],
    interaction: &Interaction<'_>,
    subject: Subject,
) {
    let (projection, flat) = (canvas.projection(Pane::World), canvas.is_flat());
    let Some((pivot, reach)) = extent(analysis, route, subject) else { return };
    let (gap, usual) = if flat { (34.0, 175.0) } else { (6.0, 120.0) };
    let most = (0.38 * projection.rect.size().min_elem()).clamp(52.0, usual);
    let size =
        (reach + projection.length(gap)).clamp(projection.length(52.0), projection.length(most));
    let ink = subject.part().map_or(Ink::Muted, |(side, _)| ink_of(side));
    let style = |handle: Handle| match interaction.active {
        Some(active) if active == handle => (1.0, 3.0),
        Some(_) if interaction.dragging => (0.15, 1.6),
        _ => (0.5, 1.6),
    };
    for axis in if flat { 2..3 } else { 0..3 } {
        let (u, v) = (DVec3::AXES[(axis + 1) % 3] * size, DVec3::AXES[(axis + 2) % 3] * size);
        // In 3D only the half that faces the viewer, or three rings would be a tangle.
        let nearest = v.dot(projection.out).atan2(u.dot(projection.out));
        let sweep =
            if DVec3::AXES[axis].dot(projection.out).abs() > 0.95 { TAU } else { TAU / 2.0 };
        let at = |i: u8| nearest + sweep * (f64::from(i) / 64.0 - 0.5);
        let arc: Vec<DVec3> = (0..=64).map(|i| pivot + u * at(i).cos() + v * at(i).sin()).collect();
        let handle = Handle::Turn(subject, axis);
        let (opacity, width) = style(handle);
        let mark =
            canvas.mark(Pane::World, "hover ring", ink).index(axis).opacity(opacity).width(width);
        let rotates = interaction.locks.allows_dragging(handle);
        let slides = !flat && interaction.locks.allows_dragging(Handle::Slide(subject, axis));
        let mark = if rotates { mark.line(&arc).grip_path(handle, pivot, &arc) } else { mark };
        if flat && rotates {
            mark.opacity(opacity.sqrt()).arrow(arc[45], arc[47], 0.0).arrow(arc[43], arc[41], 0.0);
        } else if slides && projection.heading(DVec3::AXES[axis]).length() > 0.2 {
            let ends = [10.0, 48.0].map(|past| {
                pivot + DVec3::AXES[axis] * size + projection.along(DVec3::AXES[axis], past)
            });
            let handle = Handle::Slide(subject, axis);
            let (opacity, width) = style(handle);
            let mark = mark.opacity(opacity.sqrt()).width(width + 1.0).arrow(ends[0], ends[1], 0.0);
            let mark = mark.grip_path(handle, pivot, &ends).rank(Rank::Passing);
            mark.label(ends[1], DVec3::AXES[axis], ["x", "y", "z"][axis]);
        }
    }
}

/// The point that `subject` turns about, and how far it reaches from there.
fn extent(analysis: &Analysis, route: &[DVec3], subject: Subject) -> Option<(DVec3, f64)> {
    let parts = match subject {
        Subject::Body(side, _) => &analysis.parts[side as usize][..],
        Subject::Part(side, i) => analysis.parts[side as usize].get(i..=i)?,
        Subject::Waypoint(i) => return Some((*route.get(i + 1)?, 0.0)),
    };
    let pivot = mean(&parts.iter().map(Convex::centre).collect::<Vec<_>>());
    let reach =
        |part: &Convex| part.centre().distance(pivot) + part.shape.bounding_radius() + part.radius;
    Some((pivot, parts.iter().map(reach).fold(0.0, f64::max)))
}
