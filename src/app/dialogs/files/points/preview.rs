//! A small picture of shapes that are not in the scene yet.

use std::f64::consts::TAU;

use egui::{
    Align2, FontId, Mesh, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, pos2,
    vec2,
};
use glam::{DVec2, DVec3};

use crate::app::paint::{colour, tint};
use crate::figure::{Pane, Projection};
use crate::geometry::{Convex, Dimension, Shape, convex_hull_2d};
use crate::scene::{Body, Camera, Part};
use crate::text::{Ink, Numbers};

/// With more points than these, the coordinates are left out, and then the points and the edges.
const MAX_LABELLED: usize = 8;
const MAX_DRAWN: usize = 500;
/// The outline of a rounded or a large shape is drawn from this many support points.
const DIRECTIONS: u8 = 120;

/// Polygons or hulls of points, each in its ink, and the segment between their closest points.
pub(super) fn show(
    ui: &mut Ui,
    height: f32,
    dimension: Dimension,
    shapes: &[(Part, Ink)],
    closest: Option<[DVec3; 2]>,
) {
    let (frame, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (painter, projection) =
        (ui.painter_at(frame), fitted(frame, vec2(96.0, 52.0), dimension, shapes));
    match dimension {
        Dimension::Two => grid(&painter, &projection),
        Dimension::Three => axes(&painter, &projection),
    }
    for (shape, ink) in shapes {
        draw(&painter, &projection, shape, *ink);
    }
    if let Some(ends) = closest {
        painter.line_segment(ends.map(|end| projection.project(end)), (2.0, colour(Ink::V)));
    }
    let mut taken = Vec::new();
    for (shape, ink) in shapes {
        label(&painter, &projection, dimension, &hull_of(shape), *ink, &mut taken);
    }
    painter.rect_stroke(frame, 6.0, (1.0, colour(Ink::Rule)), StrokeKind::Inside);
}

/// One shape in the plane, as something to choose.
pub(super) fn thumbnail(ui: &mut Ui, part: &Part, ink: Ink, is_chosen: bool) -> Response {
    let (frame, response) = ui.allocate_exact_size(vec2(ui.available_width(), 64.0), Sense::CLICK);
    let projection = fitted(frame, Vec2::splat(18.0), Dimension::Two, &[(part.clone(), ink)]);
    let painter = ui.painter_at(frame);
    draw(&painter, &projection, part, ink);
    let border =
        if is_chosen { Stroke::new(2.0, colour(ink)) } else { Stroke::new(1.0, colour(Ink::Rule)) };
    painter.rect_stroke(frame, 6.0, border, StrokeKind::Inside);
    response
}

fn hull_of(part: &Part) -> Convex {
    Convex::of(part.shape.clone()).with_radius(part.radius)
}

/// The usual view of this dimension, with all the shapes in `frame` and a `margin` to spare.
fn fitted(frame: Rect, margin: Vec2, dimension: Dimension, shapes: &[(Part, Ink)]) -> Projection {
    let mut projection = Projection::new(&Camera::new(dimension), [frame; 2], Pane::World);
    let support = |eta: DVec3| {
        let values =
            shapes.iter().map(|(shape, _)| shape.shape.support(eta).dot(eta) + shape.radius);
        values.reduce(f64::max).unwrap_or(0.0)
    };
    let high = DVec2::new(support(projection.right), support(projection.up));
    let low = -DVec2::new(support(-projection.right), support(-projection.up));
    let room = (frame.size() - margin).max(Vec2::splat(20.0));
    let scale = (DVec2::new(room.x.into(), room.y.into()) / (high - low).abs()).min_element();
    // A point has no size to fit.
    projection.scale = if scale < 1e40 { scale } else { 24.0 };
    projection.centre =
        (projection.right * (low.x + high.x) + projection.up * (low.y + high.y)) / 2.0;
    projection
}

fn grid(painter: &Painter, projection: &Projection) {
    let (step, frame) = (projection.grid_step(), projection.rect);
    let first = (projection.unproject(frame.left_bottom()) / step).ceil();
    let count = (f64::from(frame.size().max_elem()) / (step * projection.scale)) as u8;
    let stroke = |n: f64| Stroke::new(1.0, tint(Ink::K, if n == 0.0 { 0.6 } else { 0.12 }));
    for line in (0..=count).map(|n| first + f64::from(n)) {
        let at = projection.project(line * step);
        painter.vline(at.x, frame.y_range(), stroke(line.x));
        painter.hline(frame.x_range(), at.y, stroke(line.y));
    }
}

/// The directions of the axes, in a corner.
fn axes(painter: &Painter, projection: &Projection) {
    let corner = pos2(projection.rect.left() + 24.0, projection.rect.bottom() - 22.0);
    for (axis, name) in DVec3::AXES.into_iter().zip(["x", "y", "z"]) {
        let (along, font) = (projection.heading(axis), FontId::proportional(11.0));
        painter.line_segment([corner, corner + along * 18.0], (1.0, colour(Ink::Muted)));
        let at = corner + along * 18.0 + along.normalized() * 7.0;
        painter.text(at, Align2::CENTER_CENTER, name, font, colour(Ink::Muted));
    }
}

fn draw(painter: &Painter, projection: &Projection, part: &Part, ink: Ink) {
    let (Shape::Points(polytope), stroke) = (&part.shape, Stroke::new(1.6, colour(ink))) else {
        return;
    };
    let (hull, mut fill) = (&polytope.hull, Mesh::default());
    for convex in Body::single(part.clone()).union().parts() {
        let (first, ring) = (fill.vertices.len() as u32, outline(projection, &convex));
        ring.iter().for_each(|&vertex| fill.colored_vertex(vertex, tint(ink, 0.14)));
        (2..ring.len() as u32).for_each(|n| fill.add_triangle(first, first + n - 1, first + n));
    }
    painter.add(fill);
    let outline = match part.is_polygon() {
        true => polytope.points.iter().map(|&point| projection.project(point)).collect(),
        false => outline(projection, &hull_of(part)),
    };
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        painter.line_segment([from, to], stroke);
    }
    if !part.is_polygon() && hull.vertices.len() <= MAX_DRAWN {
        for edge in &hull.edges {
            let faces_viewer = |&face: &usize| hull.faces[face].normal.dot(projection.out) > 0.0;
            let is_seen = hull.rank < 3 || edge.faces.iter().any(faces_viewer);
            let ends = edge.ends.map(|end| projection.project(hull.vertices[end]));
            painter.line_segment(ends, (1.0, tint(ink, if is_seen { 1.0 } else { 0.3 })));
        }
    }
    if polytope.points.len() <= MAX_DRAWN {
        let radius = if polytope.points.len() <= 50 { 3.0 } else { 1.5 };
        for &point in &polytope.points {
            painter.circle_filled(projection.project(point), radius, colour(ink));
        }
    }
}

fn outline(projection: &Projection, shape: &Convex) -> Vec<Pos2> {
    let vertices = shape.shape.vertices().unwrap_or_default();
    let support = |n: u8| {
        let (sin, cos) = (TAU * f64::from(n) / f64::from(DIRECTIONS)).sin_cos();
        let eta = projection.right * cos + projection.up * sin;
        shape.support(eta) + shape.radius * eta
    };
    let points: Vec<Pos2> = if shape.radius > 0.0 || vertices.len() > MAX_DRAWN {
        (0..DIRECTIONS).map(|n| projection.project(support(n))).collect()
    } else {
        vertices.iter().map(|&vertex| projection.project(vertex)).collect()
    };
    let flat: Vec<DVec2> = points.iter().map(|at| DVec2::new(at.x.into(), at.y.into())).collect();
    convex_hull_2d(&flat).into_iter().map(|index| points[index]).collect()
}

/// Writes each point's coordinates on its outer side, unless another label has `taken` that place.
fn label(
    painter: &Painter,
    projection: &Projection,
    dimension: Dimension,
    shape: &Convex,
    ink: Ink,
    taken: &mut Vec<Rect>,
) {
    let Shape::Points(polytope) = &shape.shape else { return };
    let (numbers, centre) = (Numbers::plain(dimension, 0.0).with_decimals(2), shape.centre());
    for &point in polytope.points.iter().take_while(|_| polytope.points.len() <= MAX_LABELLED) {
        let font = FontId::proportional(11.5);
        let text = painter.layout_no_wrap(numbers.point(point), font, colour(ink));
        let at = projection.project(point);
        let side = if at.y < projection.project(centre).y - 0.5 { -1.0 } else { 1.0 };
        let outwards = (at - projection.project(centre)).normalized();
        let middle = at + vec2(0.4 * outwards.x * text.size().x, 11.0 * side);
        let inside = projection.rect.shrink2(text.size() / 2.0 + Vec2::splat(3.0));
        let place = Rect::from_center_size(inside.clamp(middle), text.size());
        if taken.iter().all(|other| !other.intersects(place)) {
            taken.push(place);
            painter.galley(place.min, text, colour(ink));
        }
    }
}
