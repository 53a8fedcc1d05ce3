//! The convex hull of a list of points, as a shape.

use glam::DVec3;

use super::climb::Climb;
use super::scan::{Scan, larger};
use super::sieve::Sieve;
use super::skeleton::Skeleton;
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
    search: Search,
}

/// Each way gives the same support points (test `climbing_agrees_with_the_scan`).
#[derive(Debug)]
enum Search {
    Few(Sieve),
    /// The scan serves where there is no climb, or where it gives up.
    Many(Option<Climb>, Scan),
}

impl Polytope {
    pub(super) fn new(points: Vec<DVec3>) -> Self {
        // Up to there, a look at every point is quicker (the benchmark's `growth` rows).
        let climbs = points.len() > Sieve::MOST;
        Self::prepared(points, climbs)
    }

    pub(super) fn prepared(points: Vec<DVec3>, climbs: bool) -> Self {
        let (hull, solid) = Hull::with_triangulation(&points);
        let centre = mean(&hull.corners);
        // Heights are measured from the centre, so that a far-away shape keeps its digits.
        let offsets: Vec<DVec3> = points.iter().map(|&p| p - centre).collect();
        let reach = offsets.iter().map(|p| p.length_squared()).fold(0.0, f64::max).sqrt();
        let skeleton = match solid {
            _ if !climbs => None,
            Some(solid) => Some(Skeleton::of_polyhedron(&points, &solid, 2.0 * reach)),
            None => Skeleton::of_polygon(&points),
        };
        let search = match skeleton {
            None if points.len() <= Sieve::MOST => Search::Few(Sieve::of(offsets, reach)),
            None => Search::Many(None, Scan::of(&offsets, &Vec::from_iter(0..points.len()))),
            Some(skeleton) => {
                let grazing = skeleton.grazing.clone();
                let climb = Climb::new(&offsets, skeleton);
                let scan = Scan::of(&offsets, &[climb.vertices(), &grazing].concat());
                Search::Many(Some(climb), scan)
            }
        };
        Self { search, points, hull, centre, reach }
    }

    /// s_X(η) of eq. 15–17: since h_X = h_coX, looking at the given points is enough.
    #[inline(always)]
    pub(super) fn support(&self, eta: DVec3) -> DVec3 {
        let index = match &self.search {
            Search::Few(sieve) => sieve.support(eta, || self.tie(eta)),
            Search::Many(climb, scan) => self.among_many(climb.as_ref(), scan, eta),
        };
        self.points[index]
    }

    fn among_many(&self, climb: Option<&Climb>, scan: &Scan, eta: DVec3) -> usize {
        if eta == DVec3::ZERO {
            // Everything ties, even the interior points that neither search looks at.
            return 0;
        }
        let tie = self.tie(eta);
        let climbed = climb.and_then(|climb| climb.support(eta, tie));
        climbed.unwrap_or_else(|| scan.first_above(eta, scan.highest(eta) - tie))
    }

    /// Heights along `eta` that are this close count as equal.
    #[inline]
    fn tie(&self, eta: DVec3) -> f64 {
        TIE * self.reach * larger(larger(eta.x.abs(), eta.y.abs()), eta.z.abs())
    }
}

impl PartialEq for Polytope {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.points == other.points
    }
}
