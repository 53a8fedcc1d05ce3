//! What `cargo bench --bench peers` needs from inside the crate. No part of the API.

use glam::DVec3;

use super::{Distance, Gjk, Pair, Settings, Simplex, contact};
use crate::geometry::{self, Convex, Detail, Dimension, Hull, Pose, Shape};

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

/// Follows one moving pair, and starts each run from the simplex that the last one ended with.
#[derive(Default)]
pub struct Tracker {
    last: Option<(Simplex, [Pose; 2])>,
}

impl Tracker {
    /// The distance between the same two shapes in their new poses.
    pub fn distance(&mut self, a: &Convex, b: &Convex) -> Distance {
        let (pair, settings) = (Pair::new(a, b), Settings::default());
        let gjk = match &self.last {
            None => Gjk::cold(pair, settings),
            Some((simplex, was)) => {
                Gjk::warm(pair, settings, simplex.carried(*was, [a.pose, b.pose], settings.solver))
            }
        };
        let cores = gjk.finish();
        self.last = Some((cores.simplex, [a.pose, b.pose]));
        Distance::of(&pair, &cores)
    }
}
