//! What `cargo bench --bench peers` needs from inside the crate. No part of the API.

use glam::DVec3;

use super::{Distance, Gjk, Pair, Settings, Tolerances, contact};
use crate::geometry::{self, Aabb, BoxTree, Convex, Detail, Dimension, Hull, Shape};

/// The hull of `points` twice: with a support function that scans, and with one that climbs.
pub fn scanned_and_climbed(points: &[DVec3]) -> (Convex, Convex) {
    [false, true].map(|climbs| Convex::of(Shape::points_searched(points.to_vec(), climbs))).into()
}

/// The vertices of the hull of `points`.
pub fn hull_vertices(points: &[DVec3]) -> Vec<DVec3> {
    Hull::of(points).vertices
}

/// The vertices of K in 3D, radii included and positions left out; at most `budget` of them.
pub fn difference_vertices(a: &Convex, b: &Convex, budget: usize) -> Vec<DVec3> {
    let detail = Detail { dimension: Dimension::Three, budget };
    geometry::difference(a, b, a.radius + b.radius, detail).hull.vertices
}

/// `distance`, stopping when its bounds are within `gap` times the size of the pair.
pub fn distance_within(a: &Convex, b: &Convex, gap: f64) -> Distance {
    let (pair, tolerances) = (Pair::new(a, b), Tolerances { gap, ..Tolerances::DEFAULT });
    Distance::of(&pair, &Gjk::cold(pair, Settings { tolerances, ..Settings::default() }).finish())
}

/// The distance in 3D, or minus the depth.
pub fn signed_distance(a: &Convex, b: &Convex) -> f64 {
    let pair = Pair::new(a, b);
    contact(pair, Settings::default(), Dimension::Three, pair.size).signed()
}

/// Builds the tree of boxes alone, and gives the lowest and highest corners of its root.
pub fn tree_bounds(points: &[DVec3], triangles: &[[u32; 3]]) -> [DVec3; 2] {
    let boxes: Vec<Aabb> =
        triangles.iter().map(|it| Aabb::of(it.map(|i| points[i as usize]))).collect();
    let Aabb { low, high } = *BoxTree::of(&boxes).bounds(BoxTree::ROOT);
    [low, high]
}
