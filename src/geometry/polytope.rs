//! The convex hull of a list of points, as a shape.

use glam::DVec3;

use super::{Hull, mean};

/// Projections closer than this share of the largest possible one are tied. It lets a tie that is
/// exact on paper survive the rounding in η (test `ties_survive_rounding_in_eta`).
pub(super) const TIE: f64 = 1e-14;

#[derive(Debug)]
pub(crate) struct Polytope {
    /// As given, interior and repeated points included.
    pub(crate) points: Vec<DVec3>,
    pub(crate) hull: Hull,
    /// The mean of the hull's corners.
    pub(super) centre: DVec3,
    /// No point is farther than this from the centre.
    pub(super) reach: f64,
}

impl Polytope {
    pub(super) fn new(points: Vec<DVec3>) -> Self {
        let hull = Hull::of(&points);
        let centre = mean(&hull.corners);
        let reach = points.iter().map(|p| p.distance(centre)).fold(0.0, f64::max);
        Self { points, hull, centre, reach }
    }

    /// s_X(η) of eq. 15–17: since h_X = h_coX, looking at the given points is enough.
    pub(super) fn support(&self, eta: DVec3) -> DVec3 {
        let tie = TIE * self.reach * eta.abs().max_element();
        let (mut best, mut to_beat) = (self.centre, f64::NEG_INFINITY);
        for &point in &self.points {
            // Measured from the centre, so that a far-away shape keeps its digits.
            let height = (point - self.centre).dot(eta);
            if height > to_beat {
                (best, to_beat) = (point, height + tie);
            }
        }
        best
    }
}

impl PartialEq for Polytope {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.points == other.points
    }
}
