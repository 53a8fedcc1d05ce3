//! The affine and the convex hull of the points, as seen from the query point.

use super::{POINTS, QUERY};
use glam::DVec3;

use super::{AFFINE, CONVEX};
use crate::geometry::{AffineHull, Convex, Dimension, affine_weights};
use crate::gjk::{Gjk, Pair, Solver, Trace};
use crate::scene::{Scene, StepName};

pub(super) struct Hulls {
    pub(super) points: Vec<DVec3>,
    pub(super) query: DVec3,
    /// aff Y.
    pub(super) span: AffineHull,
    /// The point of aff Y nearest the query point.
    pub(super) foot: DVec3,
    /// Its λ; `None` if the points are affinely dependent, which leaves λ open.
    pub(super) affine: Option<Vec<f64>>,
    /// The point of co Y nearest the query point, and its λ, of which at most m + 1 are not 0.
    pub(super) nearest: DVec3,
    pub(super) convex: Vec<f64>,
    /// Lengths below this are rounding.
    zero: f64,
}

impl Hulls {
    pub(super) fn of(scene: &Scene, pair: Pair<'_>) -> Self {
        let query = scene.view.settings.point(QUERY).unwrap_or_default();
        let points = match scene.view.settings.points(POINTS) {
            [] => largest_simplex(&Trace::of(pair, scene.view_settings())),
            points => points.to_vec(),
        };
        let zero = 1e-9 * points.iter().map(|y| y.distance(query)).fold(0.0, f64::max);
        let span = AffineHull::of(&points, zero);
        let independent = span.rank() + 1 == points.len();
        let affine =
            independent.then(|| affine_weights(&points, query, 0.0)[..points.len()].to_vec());

        // v(co Y) is the very problem that GJK solves.
        let (mut nearest, mut convex) = (query, vec![0.0; points.len()]);
        if let (Some(hull), Some(at)) = (Convex::hull(points.clone()), Convex::hull([query])) {
            let simplex = Gjk::new(&hull, &at, Solver::Regions).finish().simplex;
            nearest += simplex.v();
            for (vertex, &lambda) in simplex.vertices().iter().zip(simplex.weights()) {
                convex[points.iter().position(|&y| y == vertex.a).unwrap_or(0)] += lambda;
            }
        }
        Self {
            foot: query - span.offset(query),
            points,
            query,
            span,
            affine,
            nearest,
            convex,
            zero,
        }
    }

    pub(super) fn query_in_span(&self) -> bool {
        self.foot.distance(self.query) <= self.zero
    }

    pub(super) fn query_in_hull(&self) -> bool {
        self.nearest.distance(self.query) <= self.zero
    }

    pub(super) fn foot_misses_hull(&self) -> bool {
        self.nearest.distance(self.foot) > self.zero
    }

    /// Whether there are more points than a simplex can have.
    pub(super) fn is_crowded(&self, dimension: Dimension) -> bool {
        self.points.len() > dimension.m() + 1
    }

    /// The λ that a step of the bench shows, if there are any to show.
    pub(super) fn weights(&self, step: StepName) -> Option<&[f64]> {
        match (step, &self.affine) {
            (AFFINE | CONVEX, Some(affine)) => Some(affine),
            (AFFINE, None) => None,
            (CONVEX, None) if !self.query_in_hull() => None,
            _ => Some(&self.convex),
        }
    }

    /// The points with λ > 0 in `convex`.
    pub(super) fn face_indices(&self) -> Vec<usize> {
        (0..self.points.len()).filter(|&i| self.convex[i] > 0.0).collect()
    }
}

/// The run's first simplex with the most points.
fn largest_simplex(run: &Trace) -> Vec<DVec3> {
    let simplices = run.iterations.iter().rev().filter_map(|iteration| iteration.next);
    simplices.max_by_key(|simplex| simplex.vertices().len()).unwrap_or(run.start).points()
}
