//! What every search shaped like GJK records, and how its support queries are drawn.
//!
//! Each iteration asks K for its support point along some η. How η was chosen, and what is then
//! made of the point, is the method's own.

use glam::DVec3;

use crate::figure::marks::{self, O};
use crate::figure::{Canvas, Dot, FrameContext, Pane, ink_of};
use crate::gjk::{Iteration, Vertex};
use crate::scene::{Layer, Side};

/// A whole run.
pub(super) struct Search<Own> {
    pub(super) first: Vertex,
    pub(super) iterations: Vec<Query<Own>>,
}

/// One iteration.
pub(super) struct Query<Own = ()> {
    pub(super) eta: DVec3,
    /// The points that were held before it, however many.
    pub(super) simplex: Vec<Vertex>,
    /// s_K(η).
    pub(super) found: Vertex,
    pub(super) own: Own,
}

/// How far a query has got.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stage {
    Direction,
    Support,
    Subtract,
    Test,
}

impl<Own> Search<Own> {
    /// w₀ and the support point of each iteration.
    pub(super) fn found(&self) -> impl Iterator<Item = Vertex> {
        [self.first].into_iter().chain(self.iterations.iter().map(|it| it.found))
    }
}

impl From<&Iteration> for Query {
    fn from(it: &Iteration) -> Self {
        Self { eta: -it.v, simplex: it.simplex.vertices().to_vec(), found: it.vertex, own: () }
    }
}

impl<Own> Query<Own> {
    /// η, the support points, their difference and the supporting planes, as far as `stage`.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        cx: &FrameContext<'_>,
        stage: Stage,
        with_radii: bool,
    ) {
        let (eta, w, name) = (self.eta, &self.found, marks::w_name(&self.found));
        marks::k_direction(canvas, O, eta, r"\eta");
        if stage == Stage::Direction {
            return marks::directions_in_the_world(canvas, cx, eta);
        }
        marks::support_points(canvas, w, eta);
        if stage == Stage::Support {
            for (side, eta) in [(Side::A, eta), (Side::B, -eta)] {
                let solid = cx.analysis.solid(side);
                marks::tie(
                    canvas,
                    Pane::World,
                    ink_of(side),
                    if with_radii { solid.outer() } else { &solid.core },
                    eta,
                );
            }
        } else {
            marks::w_point(canvas, cx, w, Dot::Hollow, &name);
            marks::twin_arrows(canvas, w, &name, 1.0);
        }
        planes(canvas, cx, w, eta, stage, if stage == Stage::Subtract { 0.5 } else { 1.0 });
    }
}

/// Those of A and of B and, at the test, that of K.
pub(super) fn planes(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    w: &Vertex,
    eta: DVec3,
    stage: Stage,
    opacity: f32,
) {
    if cx.shows(Layer::SupportLines) {
        marks::world_plane(canvas, cx, Side::A, w.a, eta, opacity);
        marks::world_plane(canvas, cx, Side::B, w.b, eta, opacity);
        if stage == Stage::Test {
            marks::k_plane(canvas, w.w, eta, opacity);
        }
    }
}
