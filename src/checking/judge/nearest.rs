//! The origin's nearest point and its projections, for the few points that a program holds.

use glam::DVec3;

use crate::geometry::AffineHull;
use crate::gjk::regions;

/// Every choice of one to `most` of `points`, the smallest first.
pub(super) fn subsets(points: &[DVec3], most: usize) -> Vec<Vec<DVec3>> {
    let chosen = |bits: usize| -> Vec<DVec3> {
        (0..points.len()).filter(|i| bits >> i & 1 == 1).map(|i| points[i]).collect()
    };
    let mut all: Vec<_> = (1..1_usize << points.len())
        .filter(|bits| bits.count_ones() as usize <= most)
        .map(chosen)
        .collect();
    all.sort_by_key(Vec::len);
    all
}

/// The point of their convex hull nearest the origin, and those of `points` that make it.
pub(super) fn of(points: &[DVec3]) -> (DVec3, Vec<DVec3>) {
    let solved = |points: &[DVec3]| {
        let nearest = regions::nearest(points);
        (nearest.v, nearest.face().members().map(|i| points[i]).collect())
    };
    if points.len() <= 4 {
        return solved(points);
    }
    let each = subsets(points, 4).into_iter().map(|subset| solved(&subset));
    each.min_by(|p: &(DVec3, _), q| p.0.length().total_cmp(&q.0.length())).unwrap_or_default()
}

/// The origin's projection onto their line or plane, which need not be inside them.
pub(super) fn projection(points: &[DVec3]) -> DVec3 {
    -offset(points, DVec3::ZERO)
}

/// From their line or plane to `x`.
pub(super) fn offset(points: &[DVec3], x: DVec3) -> DVec3 {
    AffineHull::of(points, 0.0).offset(x)
}

/// Whether the origin and `behind` are on opposite sides of a triangle's plane.
pub(super) fn faces_the_origin([a, b, c]: [DVec3; 3], behind: DVec3) -> bool {
    let normal = (b - a).cross(c - a);
    normal.dot(-a) * normal.dot(behind - a) < 0.0
}
