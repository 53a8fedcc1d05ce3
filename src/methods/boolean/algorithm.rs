//! Boolean GJK: does K = A − B contain the origin O?
//!
//! It tries to enclose O in a simplex of support points. Each iteration searches from the simplex
//! towards O. If even the farthest point of K in that direction falls short of O, then O is not in
//! K. It computes no closest point and no distance, only the signs of dot products.
//!
//! Tutorials write d for the search direction. Here it is η, since d is the distance.

use glam::DVec3;

use super::cases::{Case, Feature};
use crate::geometry::{Dimension, unit};
use crate::gjk::{Pair, Settings, Vertex};
use crate::methods::search::{Query, Search};

/// The sign tests on the simplex with its new point, and what they kept. `None` if that point fell short of O.
pub(super) type Tested = Option<(Case, Feature)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    SeparatingPlane,
    OriginEnclosed,
    OriginOnSimplex,
    IterationLimit,
}

pub(super) struct Recording {
    pub(super) search: Search<Tested>,
    pub(super) stop: Stop,
}

impl Recording {
    pub(super) fn of(pair: Pair<'_>, settings: Settings, dimension: Dimension) -> Self {
        let eta = pair.start_direction(settings.start_direction);
        let (first, mut iterations) = (support(pair, eta, 0), Vec::new());
        let stop = search(pair, first, settings, dimension, &mut iterations);
        Self { search: Search { first, iterations }, stop }
    }
}

fn search(
    pair: Pair<'_>,
    first: Vertex,
    Settings { tolerances, .. }: Settings,
    dimension: Dimension,
    record: &mut Vec<Query<Tested>>,
) -> Stop {
    // The newest point of the simplex always comes first.
    let (mut simplex, mut eta) = (vec![first], -first.w);
    for k in 0..tolerances.iterations {
        // direction: it leads from the simplex to O, unless O is on the simplex.
        let ao = -simplex[0].w;
        if ao.dot(eta) <= tolerances.origin * pair.size * eta.length() {
            return Stop::OriginOnSimplex;
        }

        // support, subtract
        let a = support(pair, eta, k + 1);

        // test: no point of K lies farther along η than a does.
        if a.w.dot(eta) < 0.0 {
            record.push(Query { eta, simplex, found: a, own: None });
            return Stop::SeparatingPlane;
        }

        // extend
        let mut case = Case::new(a, &simplex, dimension);

        // signs: which vertex, edge or face is nearest to O?
        let nearest = case.solve();
        let (kept, next) = (case.points_of(nearest), case.direction_from(nearest));
        record.push(Query { eta, simplex, found: a, own: Some((case, nearest)) });
        if nearest == Feature::Inside {
            return Stop::OriginEnclosed;
        }

        // reduce
        (simplex, eta) = (kept, next);
    }
    Stop::IterationLimit
}

/// s_K(η), radii included: a radius moves a support point outwards along the direction.
fn support(pair: Pair<'_>, eta: DVec3, name: usize) -> Vertex {
    let (core, out) = (pair.support(eta, name), unit(eta).unwrap_or_default());
    let (a, b) = (core.a + pair.a.radius * out, core.b - pair.b.radius * out);
    Vertex { name, a, b, w: core.w + pair.radii() * out }
}

impl Stop {
    /// Its name in JSON.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::SeparatingPlane => "separating_plane",
            Self::OriginEnclosed => "origin_enclosed",
            Self::OriginOnSimplex => "origin_on_simplex",
            Self::IterationLimit => "iteration_limit",
        }
    }
}
