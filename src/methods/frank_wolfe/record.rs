//! What Gilbert's algorithm and GJK with momentum record besides their support queries.

use glam::DVec3;

use crate::gjk::{Pair, Settings, Vertex};
use crate::methods::search::{Query, Search};

pub(super) struct Descent {
    /// v_k, with the points of A and of B behind it.
    pub(super) v: Vertex,
    /// v·(v − w).
    pub(super) g: f64,
    /// The best lower bound so far, this iteration's included.
    pub(super) lower: f64,
    /// Whether η has momentum in it, and so need not be −v.
    pub(super) has_momentum: bool,
    /// v_{k+1}, unless the test ended the iteration.
    pub(super) next: Option<Vertex>,
}

impl Search<Descent> {
    pub(super) fn starting(pair: Pair<'_>, settings: Settings) -> Self {
        let eta = pair.start_direction(settings.start_direction);
        Self { first: pair.support(eta, 0), iterations: Vec::new() }
    }

    /// The present estimate of v(K).
    pub(super) fn v(&self) -> Vertex {
        self.iterations.last().map_or(self.first, |last| last.own.next.unwrap_or(last.own.v))
    }

    pub(super) fn lower(&self) -> f64 {
        self.iterations.last().map_or(0.0, |last| last.own.lower)
    }

    /// Records an iteration as far as its test. K has no point beyond the plane through w, whatever
    /// η is, so that plane's distance from the origin is a lower bound.
    pub(super) fn begin(&mut self, eta: DVec3, found: Vertex) -> &mut Query<Descent> {
        let (v, lower) = (self.v(), self.lower().max(-found.w.dot(eta) / eta.length()));
        let own = Descent { v, g: v.w.dot(v.w - found.w), lower, has_momentum: false, next: None };
        self.iterations.push_mut(Query { eta, simplex: Vec::new(), found, own })
    }
}
