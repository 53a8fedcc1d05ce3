//! Whether a piece of a surface is just the boundary of its own convex hull.

use glam::DVec3;

use crate::geometry::{Aabb, Shape, mean, triangle_normal, unit};

/// A dent below this share of the piece's size is taken for rounding in the file
/// (test `rounding_is_no_dent`).
const DENT: f64 = 1e-6;
/// This many looks at every face of the hull settle any ordinary model. One that needs more keeps
/// its triangles, which gives the same distances.
const MAX_SCANS: usize = 256;

pub(super) fn fills_its_hull(triangles: &[[DVec3; 3]], is_closed: bool, hull: &Shape) -> bool {
    let Shape::Points(polytope) = hull else { return false };
    let (boundary, area) =
        (&polytope.hull, |&[a, b, c]: &[DVec3; 3]| triangle_normal(a, b, c).length());
    if boundary.rank < 3 {
        let first = boundary.vertices[0];
        let whole: f64 = boundary.vertices.windows(2).map(|it| area(&[first, it[0], it[1]])).sum();
        return (triangles.iter().map(area).sum::<f64>() - whole).abs() <= 1e-9 * whole;
    }
    // A closed surface with every triangle on the hull's boundary is all of that boundary.
    let dent = DENT * Aabb::of(boundary.vertices.iter().copied()).diagonal();
    let (mut last_normal, mut scans) = (DVec3::X, 0);
    let is_on_hull = |&[a, b, c]: &[DVec3; 3]| {
        let (middle, own) = (mean(&[a, b, c]), unit(triangle_normal(a, b, c)).unwrap_or(DVec3::X));
        let supports = |normal: DVec3| (hull.support(normal) - middle).dot(normal) <= dent;
        if [own, -own, last_normal].into_iter().any(supports) {
            return true;
        }
        // A thin triangle's own normal is mostly rounding, so try those of the hull.
        scans += 1;
        let mut faces = boundary.faces.iter();
        let face =
            faces.find(|it| (boundary.vertices[it.vertices[0]] - middle).dot(it.normal) <= dent);
        face.inspect(|face| last_normal = face.normal).is_some() && scans <= MAX_SCANS
    };
    is_closed && triangles.iter().all(is_on_hull)
}
