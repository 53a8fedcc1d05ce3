//! Quick ways to find the support point of a list of points. They change no answer.
//!
//! The definition is the loop in `Polytope::plain_support`. Everything here gives exactly its point, only
//! sooner (test `climbing_agrees_with_the_scan`), so GJK can be understood without reading this folder.

mod direction_table;
mod edge_graph;
mod hill_climb;
mod linear_scan;
mod simd_scan;
mod small_polygon;
#[cfg(test)]
mod tests;

use glam::DVec3;

use super::quickhull::Triangulation;
use super::{Convex, Shape, TIE};
use edge_graph::EdgeGraph;
use hill_climb::HillClimb;
use linear_scan::{LinearScan, larger};
use simd_scan::SimdScan;
use small_polygon::SmallPolygon;

/// Up to this many points, a look at every one is quicker than hill climbing (the benchmark's
/// `growth` rows).
pub(super) const FEW_POINTS: usize = SimdScan::MOST;

/// `Convex::rotated_support` without z, for a small polygon while it and η stay in the plane.
#[inline(always)]
pub(super) fn planar_support(convex: &Convex, eta: DVec3) -> Option<DVec3> {
    let Shape::Points(polytope) = &convex.shape else { return None };
    polytope.search.small_polygon.as_ref()?.rotated_support(&convex.pose.rotation, eta)
}

/// A list of points, prepared for support queries.
#[derive(Debug)]
pub(super) struct SupportSearch {
    method: Method,
    bounding_radius: f64,
    /// Quicker still, while the shape and η stay in the plane.
    small_polygon: Option<SmallPolygon>,
}

#[derive(Debug)]
enum Method {
    Few(SimdScan),
    /// The scan serves where there is no climb, or where it gives up.
    Many(Option<HillClimb>, LinearScan),
}

impl SupportSearch {
    /// No point may be farther than `bounding_radius` from `centre`. `solid` is their exact hull,
    /// unless they are flat.
    pub(super) fn new(
        points: &[DVec3],
        centre: DVec3,
        bounding_radius: f64,
        solid: Option<Triangulation>,
        climbs: bool,
    ) -> Self {
        // Heights are measured from the centre, so that a far-away shape keeps its digits.
        let offsets: Vec<DVec3> = points.iter().map(|&p| p - centre).collect();
        let edge_graph = match solid {
            _ if !climbs => None,
            Some(solid) => Some(EdgeGraph::of_polyhedron(points, &solid, 2.0 * bounding_radius)),
            None => EdgeGraph::of_polygon(points),
        };
        let method = match edge_graph {
            None if points.len() <= FEW_POINTS => {
                Method::Few(SimdScan::of(offsets, bounding_radius))
            }
            None => Method::Many(None, LinearScan::of(&offsets, &Vec::from_iter(0..points.len()))),
            Some(edge_graph) => {
                let on_boundary = edge_graph.on_boundary.clone();
                let climb = HillClimb::new(&offsets, edge_graph);
                let scan = LinearScan::of(&offsets, &[climb.vertices(), &on_boundary].concat());
                Method::Many(Some(climb), scan)
            }
        };
        let small_polygon = SmallPolygon::of(points, centre, bounding_radius);
        Self { method, bounding_radius, small_polygon }
    }

    /// The lowest index of a point that lies farthest along `eta`, ties included.
    #[inline(always)]
    pub(super) fn farthest(&self, eta: DVec3) -> usize {
        match &self.method {
            Method::Few(scan) => scan.support(eta, || self.tie(eta)),
            Method::Many(climb, scan) => self.among_many(climb.as_ref(), scan, eta),
        }
    }

    fn among_many(&self, climb: Option<&HillClimb>, scan: &LinearScan, eta: DVec3) -> usize {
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
        TIE * self.bounding_radius * larger(larger(eta.x.abs(), eta.y.abs()), eta.z.abs())
    }
}
