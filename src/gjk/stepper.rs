//! The GJK loop: the one that the app shows, the tests check and the commands run.

use std::hint::select_unpredictable;

use glam::DVec3;

use super::{Nearest, Pair, Settings, Simplex, Solver, Vertex};
use crate::geometry::Convex;

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// v is the origin, so the cores meet.
    OriginReached,
    /// g_K(v) = 0 within tolerance: the two bounds have met.
    Converged,
    /// The new support point is in the simplex already, though rounding kept the bounds apart.
    RepeatedVertex,
    /// Rounding kept v from getting any shorter. The bounds say how good it is.
    NoProgress,
    /// The safety limit on iterations was reached.
    IterationLimit,
    /// Yes/no mode only: a plane was found that separates the shapes.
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
    /// V̂_k, which carries v_k.
    pub(crate) simplex: Simplex,
    /// V_{k+1} with v_{k+1}, before it is reduced; `None` if the test stopped the run.
    pub(crate) next: Option<Simplex>,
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

/// A run of GJK on the cores of two shapes, one iteration at a time.
#[derive(Clone, Debug)]
pub struct Gjk<'a> {
    pair: Pair<'a>,
    settings: Settings,
    simplex: Simplex,
    k: usize,
    /// The best lower bound so far, and the η that proved it.
    lower: (f64, DVec3),
    /// The least |v|² so far, and for how many iterations it has stood.
    record: (f64, usize),
    stop: Option<Stop>,
}

impl<'a> Gjk<'a> {
    /// Starts from w₀ = s_K(B's centre − A's centre).
    pub fn new(a: &'a Convex, b: &'a Convex, solver: Solver) -> Self {
        Self::cold(Pair::new(a, b), Settings { solver, ..Settings::default() })
    }

    /// Does the next iteration.
    ///
    /// # Errors
    /// Once the run is over, every call gives the reason why.
    #[inline(always)]
    pub fn step(&mut self) -> Result<Iteration, Stop> {
        if let Some(stop) = self.stop {
            return Err(stop);
        }
        let (k, simplex, v) = (self.k, self.simplex, self.simplex.v());
        self.k += 1;

        // direction
        let eta = -v;
        // support, subtract
        let vertex = self.pair.support(eta, k + 1);
        let w = vertex.w;
        // test
        let g = v.dot(v) + w.dot(eta);
        let (lower, upper) = (v.dot(w) / v.length(), v.length());
        self.keep_best(lower, eta);
        self.stop = self.test(w, lower, upper);

        let mut next = None;
        if self.stop.is_none() {
            // extend
            self.simplex.extend(vertex);
            // nearest
            let nearest = self.simplex.solve(self.settings.solver);
            next = Some(self.simplex.with(nearest));
            // reduce
            self.stop = self.advance(nearest);
        }
        Ok(Iteration { k, v, w, g, vertex, lower, best_lower: self.lower.0, simplex, next })
    }

    /// The lower bound need not rise, and a branch on whether it did is often guessed wrong.
    #[inline]
    fn keep_best(&mut self, lower: f64, eta: DVec3) {
        self.lower = select_unpredictable(lower > self.lower.0, (lower, eta), self.lower);
    }

    /// Whether the support point `w` ends the run. Note that g = upper·(upper − lower).
    fn test(&self, w: DVec3, lower: f64, upper: f64) -> Option<Stop> {
        let Settings { tolerances, yes_no, .. } = self.settings;
        if yes_no && lower > self.pair.radii() + tolerances.touching * self.pair.size {
            Some(Stop::SeparatingPlane)
        } else if upper - lower <= tolerances.gap * self.pair.size && lower > 0.0 {
            // However loose the tolerance, "apart" needs a lower bound above 0.
            Some(Stop::Converged)
        } else if self.simplex.holds(w) {
            Some(Stop::RepeatedVertex)
        } else {
            None
        }
    }

    /// Moves v on unless rounding made it worse, reduces, and says whether that ends the run.
    #[inline(always)]
    fn advance(&mut self, nearest: Nearest) -> Option<Stop> {
        let tolerances = self.settings.tolerances;
        let (squared, zero) = (nearest.v.length_squared(), tolerances.origin * self.pair.size);
        let (least, stalls) = self.record;
        self.record = if squared < least { (squared, 0) } else { (least, stalls + 1) };
        let worse = squared >= least && squared.sqrt() > least.sqrt() + zero;
        if !worse {
            self.simplex.nearest = nearest;
        }
        self.simplex.reduce();
        if worse {
            Some(Stop::NoProgress)
        } else if squared <= zero * zero {
            Some(Stop::OriginReached)
        } else if self.record.1 > tolerances.stalls || self.simplex.is_full() {
            // Four points can only carry the origin, so there too the solver has lost its way.
            Some(Stop::NoProgress)
        } else {
            (self.k >= tolerances.iterations).then_some(Stop::IterationLimit)
        }
    }

    /// Starts from the single point w₀ = s_K(start direction).
    #[inline(always)]
    pub(crate) fn cold(pair: Pair<'a>, settings: Settings) -> Self {
        let eta = settings.start_direction.unwrap_or_else(|| pair.default_direction());
        Self::warm(pair, settings, Simplex::point(pair.support(eta, 0)))
    }

    /// Starts from any solved and reduced simplex of points of K, such as the last run's.
    #[inline(always)]
    pub(crate) fn warm(pair: Pair<'a>, settings: Settings, simplex: Simplex) -> Self {
        let (lower, record) = ((0.0, DVec3::ZERO), (f64::INFINITY, 0));
        let mut gjk = Self { pair, settings, simplex, k: 0, lower, record, stop: None };
        gjk.stop = gjk.advance(simplex.nearest);
        gjk
    }

    pub(crate) fn simplex(&self) -> &Simplex {
        &self.simplex
    }

    /// Steps to the end, without allocating.
    #[inline]
    pub(crate) fn finish(mut self) -> Outcome {
        let stop = loop {
            if let Err(stop) = self.step() {
                break stop;
            }
        };
        let mut simplex = self.simplex;
        if self.settings.solver == Solver::Regions && !simplex.weights_fit() {
            simplex = simplex.polished();
        }
        if stop == Stop::OriginReached {
            simplex.nearest.v = DVec3::ZERO;
        }
        let lower = self.lower.0.min(simplex.v().length());
        let normal = self.lower.1.try_normalize().filter(|_| lower > 0.0);
        Outcome { stop, iterations: self.k, simplex, lower, normal }
    }
}
