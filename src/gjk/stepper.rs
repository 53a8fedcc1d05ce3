//! The GJK loop: the one that the app shows, the tests check and the commands run.
//!
//! It starts from v₀ = w₀ = s_K(any direction). Iteration k has seven steps:
//!
//! ```text
//! direction   η = −v_k
//! support     s_A(η) and s_B(−η)
//! subtract    w_{k+1} = s_A(η) − s_B(−η)
//! test        stop if g_K(v_k) = |v_k|² + h_K(η) is 0;  v_k·w_{k+1}/|v_k| ≤ d ≤ |v_k|
//! extend      w_{k+1} joins the simplex
//! nearest     v_{k+1} is the simplex's point nearest the origin;  stop if it is the origin
//! reduce      the points with λ = 0 leave
//! ```
//!
//! On polytopes, with exact arithmetic, that is all. On a curve g_K only tends to 0, so the test
//! has a tolerance. Yes/no mode stops sooner, and the other stops are there because of rounding.

use std::hint::select_unpredictable;

use glam::DVec3;

use super::{Distance, Iteration, Nearest, Outcome, Pair, Settings, Simplex, Solver, Stop};
use crate::geometry::Convex;

/// A run of GJK on the cores of two shapes, one iteration at a time.
///
/// ```
/// use gjk_lab::geometry::{Convex, DVec3, Pose};
/// use gjk_lab::gjk::{Gjk, Solver};
///
/// let a = Convex::cuboid(DVec3::splat(2.0));
/// let b = a.clone().with_pose(Pose::at(DVec3::new(5.0, 1.0, 0.5)));
/// let mut gjk = Gjk::new(&a, &b, Solver::Johnson);
/// while let Ok(iteration) = gjk.step() {
///     println!("k = {}: v = {}, g = {}", iteration.k, iteration.v, iteration.g);
/// }
/// assert!((gjk.distance().distance - 3.0).abs() < 1e-12);
/// ```
#[derive(Clone, Debug)]
pub struct Gjk<'a> {
    pair: Pair<'a>,
    settings: Settings,
    simplex: Simplex,
    k: usize,
    best: Proof,
    /// The least |v|² so far, and for how many iterations it has stood.
    least: f64,
    stalls: usize,
    stop: Option<Stop>,
}

/// A lower bound on the distance, and the η whose support plane proves it.
#[derive(Clone, Copy, Debug, Default)]
struct Proof {
    lower: f64,
    eta: DVec3,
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
        // test; g = upper·(upper − lower), so it is 0 when they meet
        let g = v.dot(v) + w.dot(eta);
        let (lower, upper) = (v.dot(w) / v.length(), v.length());
        self.keep_best(Proof { lower, eta });
        self.stop = self.test(w, lower, upper);

        let mut next = None;
        if self.stop.is_none() {
            // extend
            self.simplex.extend(vertex);
            // nearest
            let nearest = self.simplex.solve(self.settings.solver);
            next = Some(self.simplex.with(nearest));
            self.stop = self.accept(nearest);
            // reduce
            self.simplex.reduce();
        }
        Ok(Iteration { k, v, w, g, vertex, lower, best_lower: self.best.lower, simplex, next })
    }

    /// Steps to the end if need be, and gives the answer with the radii included.
    pub fn distance(self) -> Distance {
        let pair = self.pair;
        Distance::of(&pair, &self.finish())
    }

    /// The lower bound need not rise, and a branch on whether it did is often guessed wrong.
    #[inline]
    fn keep_best(&mut self, new: Proof) {
        self.best = select_unpredictable(new.lower > self.best.lower, new, self.best);
    }

    /// Whether the support point `w` ends the run.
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

    /// Moves v on unless rounding made it worse, and says whether that ends the run.
    #[inline(always)]
    fn accept(&mut self, nearest: Nearest) -> Option<Stop> {
        let tolerances = self.settings.tolerances;
        let (squared, zero) = (nearest.v.length_squared(), tolerances.origin * self.pair.size);
        let least = self.least;
        (self.least, self.stalls) =
            if squared < least { (squared, 0) } else { (least, self.stalls + 1) };
        let worse = squared >= least && squared.sqrt() > least.sqrt() + zero;
        if !worse {
            self.simplex.nearest = nearest;
        }
        if worse {
            Some(Stop::NoProgress)
        } else if squared <= zero * zero {
            Some(Stop::OriginReached)
        } else if self.stalls > tolerances.stalls
            || nearest.lambda.iter().all(|&lambda| lambda > 0.0)
        {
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
        let (best, least) = (Proof::default(), f64::INFINITY);
        let mut gjk = Self { pair, settings, simplex, k: 0, best, least, stalls: 0, stop: None };
        gjk.stop = gjk.accept(simplex.nearest);
        gjk
    }

    pub(crate) fn simplex(&self) -> &Simplex {
        &self.simplex
    }

    /// Steps to the end, without allocating.
    #[inline(always)]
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
        let lower = self.best.lower.min(simplex.v().length());
        let normal = self.best.eta.try_normalize().filter(|_| lower > 0.0);
        Outcome { stop, iterations: self.k, simplex, lower, normal }
    }
}
