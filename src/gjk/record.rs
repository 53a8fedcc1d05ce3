//! What a run reports: each iteration, why it stopped, and where.

use glam::DVec3;

use super::{Simplex, Vertex};

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// v is the origin, so the cores intersect.
    OriginReached,
    /// g_K(v) = 0 within tolerance: the two bounds have met.
    Converged,
    /// The new support point is in the simplex already, though rounding kept the bounds apart.
    RepeatedVertex,
    /// Rounding kept v from getting any shorter. The bounds say how good it is.
    NoProgress,
    /// The safety limit on iterations was reached.
    IterationLimit,
    /// Only in an intersection test: a plane was found that separates the shapes.
    SeparatingPlane,
}

impl Stop {
    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::OriginReached => "origin_reached",
            Self::Converged => "converged",
            Self::RepeatedVertex => "repeated_vertex",
            Self::NoProgress => "no_progress",
            Self::IterationLimit => "iteration_limit",
            Self::SeparatingPlane => "separating_plane",
        }
    }
}

/// What happened in iteration k.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Iteration {
    /// Counted from 0.
    pub k: usize,
    /// v_k. The search direction η is its negative.
    pub v: DVec3,
    /// w_{k+1} = s_K(−v_k).
    pub w: DVec3,
    /// g_K(v_k) = |v_k|² + h_K(−v_k).
    pub g: f64,
    /// w_{k+1} with s_A(η) and s_B(−η).
    pub(crate) vertex: Vertex,
    /// v_k·w_{k+1}/|v_k|: this iteration's lower bound, which may be negative.
    pub(crate) lower: f64,
    /// The best lower bound so far, this one included; never below 0.
    pub(crate) best_lower: f64,
    /// V̂_k, whose nearest point is v_k.
    pub(crate) simplex: Simplex,
    /// V_{k+1} with v_{k+1}, before it is reduced; `None` if the test stopped the run.
    pub(crate) next: Option<Simplex>,
}

impl Iteration {
    /// The points of the simplex whose nearest point is v_k, each with its weight λ in v_k.
    pub fn simplex(&self) -> impl Iterator<Item = (DVec3, f64)> {
        let points = self.simplex.vertices().iter().map(|vertex| vertex.w);
        points.zip(self.simplex.weights().iter().copied())
    }
}

/// Where a run on the cores ended.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    pub(crate) stop: Stop,
    pub(crate) iterations: usize,
    /// Its v is the answer, v(K).
    pub(crate) simplex: Simplex,
    pub(crate) lower: f64,
    /// The η that proved `lower`, of length 1; `None` if nothing above 0 was proved.
    pub(crate) normal: Option<DVec3>,
}
