//! A scene small enough for a row of a list, seen from its own camera.

use std::f64::consts::TAU;

use egui::{Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use glam::{DVec2, DVec3};

use crate::app::paint::{colour, tint};
use crate::figure::{Pane, Projection, ink_of};
use crate::geometry::{Convex, Dimension, convex_hull_2d};
use crate::scene::{Scene, Side};
use crate::text::Ink;

const MARGIN: f32 = 6.0;
const DIRECTIONS: u8 = 32;
/// A body with more parts is shown as its hull.
const MAX_PARTS: usize = 3000;
/// A polytope with more faces is shown as its silhouette.
const MAX_FACES: usize = 60;

/// From back to front.
#[derive(Default)]
pub(super) struct Thumbnail(Vec<Patch>);

/// A face, or the silhouette of a part.
struct Patch {
    ink: Ink,
    /// To the right, up, and towards the eye.
    ring: Vec<DVec3>,
    /// How much of the ink is mixed into the paper.
    shade: f32,
    has_edges: bool,
}

impl Thumbnail {
    pub(super) fn of(scene: &Scene, size: Vec2) -> Self {
        let Projection { right, up, out, .. } =
            Projection::new(&scene.view.camera, [Rect::ZERO; 2], Pane::World);
        let mut all = Vec::new();
        for (side, body) in Side::BOTH.into_iter().zip(scene.unions()) {
            let parts =
                if body.part_count() <= MAX_PARTS { body.parts().collect() } else { body.hulls() };
            // The cuts of a concave shape would only blur it.
            let has_edges = parts.len() <= body.members.len().max(4);
            for part in &parts {
                let seen = rings(part, scene.dimension, [right, up, out]).into_iter();
                all.extend(seen.map(|(ring, shade)| Patch {
                    ink: ink_of(side),
                    ring,
                    shade: if has_edges { shade } else { shade + 0.2 },
                    has_edges,
                }));
            }
        }
        let depth = |patch: &Patch| crate::geometry::mean(&patch.ring).z;
        all.sort_by(|p, q| depth(p).total_cmp(&depth(q)));

        let points = || all.iter().flat_map(|patch| &patch.ring).copied();
        let (low, high) =
            (points().fold(DVec3::MAX, DVec3::min), points().fold(DVec3::MIN, DVec3::max));
        let room = DVec2::new((size.x - 2.0 * MARGIN).into(), (size.y - 2.0 * MARGIN).into());
        let scale = (room / (high - low).truncate().max(DVec2::splat(1e-100))).min_element();
        for point in all.iter_mut().flat_map(|patch| &mut patch.ring) {
            *point = scale * (*point - (low + high) / 2.0);
        }
        Self(all)
    }

    pub(super) fn paint(&self, painter: &Painter, frame: Rect) {
        painter.rect_filled(frame, 6.0, tint(Ink::K, 0.08));
        for Patch { ink, ring, shade, has_edges } in &self.0 {
            // Reversed, since egui wants them clockwise on the screen.
            let place = |point: &DVec3| frame.center() + vec2(point.x as f32, -point.y as f32);
            let ring: Vec<Pos2> = ring.iter().rev().map(place).collect();
            let (bounds, edge) = (Rect::from_points(&ring), Stroke::new(1.1, colour(*ink)));
            let fill = colour(Ink::Paper).lerp_to_gamma(colour(*ink), *shade);
            if !has_edges {
                // A mesh has no soft border, which would show as a seam.
                let mut mesh = egui::Mesh::default();
                ring.iter().for_each(|&point| mesh.colored_vertex(point, fill));
                (2..ring.len() as u32).for_each(|i| mesh.add_triangle(0, i - 1, i));
                painter.add(mesh);
            } else if bounds.size().max_elem() < 3.0 {
                painter.circle_filled(bounds.center(), 2.5, edge.color);
            } else {
                painter.add(Shape::convex_polygon(ring.clone(), fill, Stroke::NONE));
                for (&p, &q) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                    painter.line_segment([p, q], edge);
                }
            }
        }
    }
}

/// The faces of a part that the eye sees, or else its silhouette, each with its shade.
fn rings(
    part: &Convex,
    dimension: Dimension,
    axes @ [right, up, out]: [DVec3; 3],
) -> Vec<(Vec<DVec3>, f32)> {
    let seen = |point: DVec3| DVec3::from(axes.map(|axis| point.dot(axis)));
    let anticlockwise = |points: Vec<DVec3>| -> Vec<DVec3> {
        let flat: Vec<DVec2> = points.iter().map(|point| point.truncate()).collect();
        convex_hull_2d(&flat).into_iter().map(|i| points[i]).collect()
    };
    let is_faceted = dimension == Dimension::Three
        && part.radius == 0.0
        && part.shape.vertices().is_some_and(|all| all.len() <= MAX_FACES);
    if let Some(hull) =
        is_faceted.then(|| part.shape.hull()).flatten().filter(|hull| hull.rank >= 2)
    {
        let faces = hull.faces.iter().map(|face| (face, seen(part.pose.rotation * face.normal)));
        let lit =
            |normal: DVec3| (normal * normal.z.signum()).dot(DVec3::new(-0.4, 0.7, 0.6)) as f32;
        let front = faces.filter(|it| hull.rank == 2 || it.1.z > 0.0).map(|(face, normal)| {
            let ring = face.vertices.iter().map(|&i| seen(part.pose.apply(hull.vertices[i])));
            (anticlockwise(ring.collect()), 0.35 - 0.25 * lit(normal))
        });
        return front.collect();
    }
    let rim = |i: u8| {
        let (sin, cos) = (TAU * f64::from(i) / f64::from(DIRECTIONS)).sin_cos();
        let eta = right * cos + up * sin;
        seen(part.support(eta) + part.radius * eta).with_z(part.centre().dot(out))
    };
    vec![(anticlockwise((0..DIRECTIONS).map(rim).collect()), 0.22)]
}
