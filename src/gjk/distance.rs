//! From the cores' answer to the rounded shapes' (eq. 6).

use glam::DVec3;

use super::{Gjk, Outcome, Pair, Settings, Stop};
use crate::geometry::Convex;

/// How far apart two shapes are, radii included.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Distance {
    /// d(A, B); 0 when they touch or overlap.
    pub distance: f64,
    /// The best lower bound on it that was proved; never below 0.
    pub lower_bound: f64,
    /// A point of A nearest to B; a common point when the distance is 0.
    pub point_a: DVec3,
    /// A point of B nearest to A; the same common point when the distance is 0.
    pub point_b: DVec3,
    /// How many iterations it took.
    pub iterations: usize,
    /// Why GJK stopped.
    pub stop: Stop,
}

/// The distance between two shapes. It does not allocate.
pub fn distance(a: &Convex, b: &Convex) -> Distance {
    let pair = Pair::new(a, b);
    Distance::of(&pair, &Gjk::cold(pair, Settings::default()).finish())
}

impl Distance {
    /// d = (d(cores) − r_A − r_B)⁺.
    #[inline]
    pub(crate) fn of(pair: &Pair<'_>, cores: &Outcome) -> Self {
        let (a, b) = cores.simplex.near_points();
        let v = cores.simplex.v();
        let (length, radii) = (v.length(), pair.radii());
        let (point_a, point_b) = if length > radii {
            (a - v * (pair.a.radius / length), b + v * (pair.b.radius / length))
        } else {
            // Dividing the gap in the ratio of the radii gives a point within reach of both cores.
            let common = a.lerp(b, if radii > 0.0 { pair.a.radius / radii } else { 0.5 });
            (common, common)
        };
        Self {
            distance: (length - radii).max(0.0),
            lower_bound: (cores.lower - radii).max(0.0),
            point_a,
            point_b,
            iterations: cores.iterations,
            stop: cores.stop,
        }
    }
}
