//! The GJK loop: the one that the app shows, the tests check and the benchmarks time.
//!
//! It looks for v(K), the point of K = A − B nearest the origin, since d(A, B) = |v(K)| (eq. 18).
//! It starts from v₀ = w₀ = s_K(any direction). Iteration k has seven steps:
//!
//! ```text
//! direction   η = −v_k
//! support     s_A(η) and s_B(−η)
//! subtract    w_{k+1} = s_A(η) − s_B(−η)
//! test        stop if g = |v_k|² + w_{k+1}·η is 0 within tolerance
//! extend      w_{k+1} joins the simplex
//! nearest     v_{k+1} is the simplex's point nearest the origin;  stop if it is the origin
//! reduce      the points with λ = 0 leave
//! ```
//!
//! **Why the test works.** v is a point of K, so `upper` = |v| is at least d. No point of K lies
//! farther along η than w does, so `lower` = v·w/|v| is at most d. The duality gap is
//! g = `upper`·(`upper` − `lower`). So g ≤ ε·`upper` says that |v| is within ε of d. We also ask
//! for `lower` > 0, so that however large ε is, shapes are called apart only with a proof.
//!
//! **Why the loop ends.** If g > 0, the segment from v to w contains a point nearer than v. So |v|
//! decreases, and no simplex occurs twice. Polytopes have only finitely many.
//!
//! With exact arithmetic, `Converged` and `OriginReached` would be the only exits that the distance
//! needs. The folder `rounding` explains the others.

use glam::DVec3;

use super::rounding::Progress;
use super::tuning::LowerBound;
use super::{Distance, Iteration, Outcome, Pair, Settings, Simplex, Solver, Stop, Vertex};
use crate::geometry::{Convex, Support};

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
pub struct Gjk<'a, A: ?Sized = Convex, B: ?Sized = Convex> {
    pair: Pair<'a, A, B>,
    settings: Settings,
    /// How many iterations have begun.
    k: usize,
    /// The simplex, with its nearest point v.
    simplex: Simplex,
    /// The lower bound need not rise from one iteration to the next, so the best is kept.
    best: LowerBound,
    progress: Progress,
    /// Why the run ended, once it has.
    stop: Option<Stop>,
}

impl<'a, A: Support + ?Sized, B: Support + ?Sized> Gjk<'a, A, B> {
    /// Starts from w₀ = s_K(B's centre − A's centre).
    pub fn new(a: &'a A, b: &'a B, solver: Solver) -> Self {
        Self::cold(Pair::new(a, b), Settings { solver, ..Settings::default() })
    }

    /// Does the next iteration.
    ///
    /// # Errors
    /// Once the run is over, every call gives the reason why.
    #[inline(always)] // A caller that ignores the record then does not pay for it.
    pub fn step(&mut self) -> Result<Iteration, Stop> {
        if let Some(stop) = self.stop {
            return Err(stop);
        }
        let Settings { solver, tolerances, intersection_test, .. } = self.settings;
        let (v, size) = (self.simplex.v(), self.pair.size);
        self.k += 1;

        // direction
        let eta = -v;
        // support, subtract
        let vertex = self.pair.support(eta, self.k);
        let w = vertex.w;
        // test
        let g = v.dot(v) + w.dot(eta);
        let (lower, upper) = (v.dot(w) / v.length(), v.length());
        self.best.raise_to(lower, eta);
        let mut record = self.record(vertex, g, lower);
        if intersection_test && lower > self.pair.radii() + tolerances.touching * size {
            return self.end(Stop::SeparatingPlane, record); // A yes or a no needs no more than this.
        }
        // test: the first exit, where the two bounds have met and v is v(K).
        if g <= tolerances.gap * size * upper && lower > 0.0 {
            return self.end(Stop::Converged, record);
        }
        if self.simplex.contains(w) {
            return self.end(Stop::RepeatedVertex, record); // Only rounding keeps g above 0.
        }
        // extend
        self.simplex.extend(vertex);
        // nearest
        let nearest = self.simplex.solve(solver);
        record.next = Some(self.simplex.with(nearest));
        if self.progress.accepts(nearest.v) {
            self.simplex.nearest = nearest;
        }
        // reduce
        self.simplex.reduce();
        // At the second exit v is the origin, so K contains it.
        if self.progress.is_origin(self.simplex.v()) {
            return self.end(Stop::OriginReached, record);
        }
        self.stop = self.safety_exit();
        Ok(record)
    }

    /// Steps to the end if need be, and gives the answer with the radii included.
    pub fn distance(self) -> Distance {
        let pair = self.pair;
        Distance::of(&pair, &self.finish())
    }

    /// Starts from the single point w₀ = s_K(start direction).
    #[inline(always)]
    pub(crate) fn cold(pair: Pair<'a, A, B>, settings: Settings) -> Self {
        let eta = pair.start_direction(settings.start_direction);
        Self::warm(pair, settings, Simplex::point(pair.support(eta, 0)))
    }

    /// Starts from any solved and reduced simplex of points of K, such as the last run's.
    #[inline(always)]
    pub(crate) fn warm(pair: Pair<'a, A, B>, settings: Settings, simplex: Simplex) -> Self {
        let progress = Progress::new(simplex.v(), settings.tolerances, pair.size);
        let stop = if progress.is_origin(simplex.v()) {
            Some(Stop::OriginReached)
        } else {
            simplex.is_full().then_some(Stop::NoProgress)
        };
        Self { pair, settings, k: 0, simplex, best: LowerBound::default(), progress, stop }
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
        if self.settings.solver == Solver::Regions {
            self.simplex.correct_weights();
        }
        if stop == Stop::OriginReached {
            self.simplex.nearest.v = DVec3::ZERO;
        }
        let lower = self.best.value.min(self.simplex.v().length());
        let normal = self.best.eta.try_normalize().filter(|_| lower > 0.0);
        Outcome { stop, iterations: self.k, simplex: self.simplex, lower, normal }
    }

    /// The record of the present iteration, as far as its test.
    fn record(&self, vertex: Vertex, g: f64, lower: f64) -> Iteration {
        let (k, simplex, best_lower) = (self.k - 1, self.simplex, self.best.value);
        let (v, w) = (simplex.v(), vertex.w);
        Iteration { k, v, w, g, vertex, lower, best_lower, simplex, next: None }
    }

    /// Ends the run with this iteration.
    #[inline(always)]
    fn end(&mut self, stop: Stop, record: Iteration) -> Result<Iteration, Stop> {
        self.stop = Some(stop);
        Ok(record)
    }

    /// Why the run must end although neither exit was reached. Only rounding can cause that.
    #[inline(always)]
    fn safety_exit(&self) -> Option<Stop> {
        if self.progress.has_stalled() || self.simplex.is_full() {
            Some(Stop::NoProgress)
        } else {
            (self.k >= self.settings.tolerances.iterations).then_some(Stop::IterationLimit)
        }
    }
}
