//! From the cores' answer to the rounded shapes' (eq. 6).

use glam::DVec3;

use super::{Gjk, Outcome, Pair, Settings, Stop};
use crate::geometry::{Core, Support};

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
    /// The unit vector from A's core towards B's; `None` if the cores intersect.
    pub normal: Option<DVec3>,
    /// How many iterations it took.
    pub iterations: usize,
    /// Why GJK stopped.
    pub stop: Stop,
}

/// The distance between two shapes, which need only have a support function. It does not allocate.
///
/// ```
/// use gjk_lab::geometry::{Convex, DVec3, Support};
/// use gjk_lab::gjk::distance;
///
/// /// The points with |x| + |y| + |z| ≤ 1.
/// struct Octahedron;
///
/// impl Support for Octahedron {
///     fn support(&self, eta: DVec3) -> DVec3 {
///         let vertices = DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
///         vertices.max_by(|p, q| p.dot(eta).total_cmp(&q.dot(eta))).unwrap()
///     }
/// }
///
/// let point = Convex::hull([DVec3::ONE]).unwrap();
/// let answer = distance(&Octahedron, &point);
/// assert!(answer.point_a.distance(DVec3::ONE / 3.0) < 1e-12);
/// ```
pub fn distance(a: &(impl Support + ?Sized), b: &(impl Support + ?Sized)) -> Distance {
    let pair = Pair::new(a, b);
    Distance::of(&pair, &Gjk::cold(pair, Settings::default()).finish())
}

impl Distance {
    /// d = (d(cores) − r_A − r_B)⁺.
    #[inline(always)]
    pub(crate) fn of(
        pair: &Pair<'_, impl Support + ?Sized, impl Support + ?Sized>,
        cores: &Outcome,
    ) -> Self {
        let (a, b) = cores.simplex.closest_points();
        let v = cores.simplex.v();
        let (length, radii) = (v.length(), pair.radii());
        let (point_a, point_b) = if length > radii {
            (a - v * (pair.a.margin() / length), b + v * (pair.b.margin() / length))
        } else {
            // Dividing the gap in the ratio of the radii gives a point that both shapes contain.
            let common = a.lerp(b, if radii > 0.0 { pair.a.margin() / radii } else { 0.5 });
            (common, common)
        };
        Self {
            distance: (length - radii).max(0.0),
            lower_bound: (cores.lower - radii).max(0.0),
            point_a,
            point_b,
            normal: (length > 0.0).then(|| -v / length),
            iterations: cores.iterations,
            stop: cores.stop,
        }
    }
}
