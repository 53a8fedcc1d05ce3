//! The convex hull of a list of points, as a shape.

use glam::DVec3;

use super::fast_support::{FEW_POINTS, SupportSearch};
use super::{Hull, TIE, mean};

/// A point, a segment or a triangle gains nothing from a quicker search.
const PLAIN_POINTS: usize = 3;

#[derive(Debug)]
pub(crate) struct Polytope {
    /// As given, interior and repeated points included.
    pub(crate) points: Vec<DVec3>,
    pub(crate) hull: Hull,
    /// The mean of the hull's vertices.
    pub(super) centre: DVec3,
    /// No point is farther than this from the centre.
    pub(super) bounding_radius: f64,
    pub(super) search: SupportSearch,
}

impl Polytope {
    pub(super) fn new(points: Vec<DVec3>) -> Self {
        let climbs = points.len() > FEW_POINTS;
        Self::prepared(points, climbs)
    }

    /// `climbs` chooses between hill climbing and a look at every point.
    pub(super) fn prepared(points: Vec<DVec3>, climbs: bool) -> Self {
        let (hull, solid) = Hull::with_triangulation(&points);
        let centre = mean(&hull.vertices);
        let bounding_radius =
            points.iter().map(|p| p.distance_squared(centre)).fold(0.0, f64::max).sqrt();
        let search = SupportSearch::new(&points, centre, bounding_radius, solid, climbs);
        Self { points, hull, centre, bounding_radius, search }
    }

    /// The places of the first `most` points that are strictly inside the hull. A point is tested
    /// against every side, so a very large list is not looked at to its end.
    pub(crate) fn inner_points(&self, most: usize) -> Vec<usize> {
        const MAX_TESTS: usize = 1_000_000;
        let Hull { rank, vertices, sources, faces, .. } = &self.hull;
        if sources.len() == self.points.len() {
            return Vec::new();
        }
        let sides: Vec<(DVec3, DVec3)> = if *rank == 3 {
            faces.iter().map(|face| (vertices[face.vertices[0]], face.normal)).collect()
        } else {
            let edges = vertices.iter().zip(vertices.iter().cycle().skip(1));
            edges.map(|(&p, &q)| (p, (q - p).cross(DVec3::Z).normalize_or_zero())).collect()
        };
        let is_inside = |&i: &usize| {
            sides.iter().all(|&(on, normal)| {
                (on - self.points[i]).dot(normal) > 1e-9 * self.bounding_radius
            })
        };
        let mut is_vertex = vec![false; self.points.len()];
        sources.iter().for_each(|&i| is_vertex[i] = true);
        let others = (0..self.points.len()).filter(|&i| !is_vertex[i]);
        others.take(MAX_TESTS / sides.len() + 1).filter(is_inside).take(most).collect()
    }

    /// s_X(η) of eq. 15–17. Since h_X = h_coX, looking at the given points is enough.
    #[inline(always)]
    pub(super) fn support(&self, eta: DVec3) -> DVec3 {
        if self.points.len() <= PLAIN_POINTS {
            self.plain_support(eta)
        } else {
            self.points[self.search.farthest(eta)] // The same point, found sooner.
        }
    }

    /// The first of the points with the largest x·η.
    pub(super) fn plain_support(&self, eta: DVec3) -> DVec3 {
        // Heights are measured from the centre, so that a far-away shape keeps its digits.
        let height = |x: DVec3| (x - self.centre).dot(eta);
        let mut highest = f64::MIN;
        for &x in &self.points {
            highest = highest.max(height(x));
        }
        let tie = TIE * self.bounding_radius * eta.abs().max_element();
        self.points.iter().copied().find(|&x| height(x) >= highest - tie).unwrap_or(self.points[0])
    }
}

impl PartialEq for Polytope {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.points == other.points
    }
}
