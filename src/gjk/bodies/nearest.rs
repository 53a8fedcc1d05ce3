//! The distance between two unions is the least d_ij over their pairs of parts (eq. 3, 4, 8).
//!
//! A box contains the parts under it, so the distance between two boxes is a lower bound on d_ij for
//! every pair of parts under them. Once that bound is no less than the best distance found so far,
//! none of those pairs needs GJK.

use super::{Bodies, BoxPair, PairQueue};
use crate::geometry::Aabb;
use crate::gjk::{Gjk, Pair, Settings};

/// Distances that differ by less than this share of the pair's size are equal but for rounding.
const TIE: f64 = 1e-14;

/// The best pair of parts so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Closest {
    pub(crate) parts: [usize; 2],
    /// Infinite until GJK has run.
    pub(crate) distance: f64,
    pub(crate) gjk_runs: u64,
}

/// What became of one pair of boxes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Decision {
    /// Its bound is too large, and so is that of every pair that still waits.
    Discard,
    Split([BoxPair; 2]),
    /// Each box holds one part, and GJK ran on the two.
    Gjk([usize; 2]),
}

/// The nearest pair of parts. `watch` is told of each pair of boxes, with the best pair after it.
pub(crate) fn nearest(
    bodies: Bodies<'_>,
    mut watch: impl FnMut(&BoxPair, Decision, &Closest),
) -> Closest {
    let mut queue = PairQueue::new(bodies, Aabb::distance);
    let mut best = Closest::NONE;
    // bound: take the pair of boxes that are nearest.
    while let Some(pair) = queue.pop() {
        // discard: no pair that waits has a lesser bound.
        if pair.bound >= best.distance {
            watch(&pair, Decision::Discard, &best);
            break;
        }
        // split: the larger box gives way to its two children.
        if let Some(halves) = queue.split(&pair, best.distance) {
            watch(&pair, Decision::Split(halves), &best);
            continue;
        }
        // leaves: two convex parts, for GJK.
        let parts = queue.parts(&pair);
        best.try_pair(bodies, parts);
        watch(&pair, Decision::Gjk(parts), &best);
    }
    best
}

impl Closest {
    pub(crate) const NONE: Self = Self { parts: [0, 0], distance: f64::INFINITY, gjk_runs: 0 };

    /// Runs GJK on a pair, but only until its lower bound shows that the pair cannot be the best.
    fn try_pair(&mut self, bodies: Bodies<'_>, parts: [usize; 2]) {
        self.gjk_runs += 1;
        let [a, b] = bodies.pair(parts);
        let pair = Pair::new(&a, &b);
        let (mut gjk, tie) = (Gjk::cold(pair, Settings::default()), TIE * pair.size);
        while let Ok(iteration) = gjk.step() {
            if iteration.lower - pair.radii() > self.distance + tie {
                return;
            }
        }
        // A tie goes to the first pair, so that the choice does not flicker during a drag.
        let distance = gjk.distance().distance;
        if distance < self.distance + if parts < self.parts { tie } else { -tie } {
            self.parts = parts;
        }
        self.distance = self.distance.min(distance);
    }
}
