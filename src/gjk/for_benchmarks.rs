//! What `cargo bench --bench peers` needs from inside the crate. No part of the API.

use glam::DVec3;

pub use super::warm::Tracker;
use super::{Pair, Settings, contact};
use crate::geometry::{self, Convex, Detail, Dimension, Hull, Shape};

/// The hull of `points` twice: with a support function that scans, and with one that climbs.
pub fn scanned_and_climbed(points: &[DVec3]) -> (Convex, Convex) {
    [false, true].map(|climbs| Convex::of(Shape::points_searched(points.to_vec(), climbs))).into()
}

/// The corners of the hull of `points`.
pub fn hull_corners(points: &[DVec3]) -> Vec<DVec3> {
    Hull::of(points).corners
}

/// The corners of K in 3D, radii included and positions left out; at most `budget` of them.
pub fn difference_corners(a: &Convex, b: &Convex, budget: usize) -> Vec<DVec3> {
    let detail = Detail { dimension: Dimension::Three, budget };
    geometry::difference(a, b, a.radius + b.radius, detail).hull.corners
}

/// The distance in 3D, or minus the depth.
pub fn signed_distance(a: &Convex, b: &Convex) -> f64 {
    let pair = Pair::new(a, b);
    contact(pair, Settings::default(), Dimension::Three, pair.size).signed()
}
