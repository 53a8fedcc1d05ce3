//! Warm starts. Carry the last simplex's points of A and of B along with their shapes: their
//! differences are still in K, and usually close to the new answer.

use super::{Distance, Gjk, Outcome, Pair, Settings, Simplex, Solver, Vertex};
use crate::geometry::{Convex, Pose};

/// Follows one moving pair, and starts each run from the simplex that the last one ended with.
#[derive(Clone, Debug, Default)]
pub struct Tracker {
    last: Option<(Simplex, [Pose; 2])>,
}

impl Tracker {
    /// The distance between the same two shapes as last time, in their new poses. Other shapes need
    /// a new tracker, since the old simplex would not be in their K.
    pub fn distance(&mut self, a: &Convex, b: &Convex) -> Distance {
        let pair = Pair::new(a, b);
        Distance::of(&pair, &self.run(pair, Settings::default()).1)
    }

    /// The simplex that the run inherited, unless it is the first, and where it ended.
    #[inline]
    pub(crate) fn run(&mut self, pair: Pair<'_>, settings: Settings) -> (Option<Simplex>, Outcome) {
        let inherited = self.inherited(pair, settings.solver);
        let gjk = match inherited {
            Some(simplex) => Gjk::warm(pair, settings, simplex),
            None => Gjk::cold(pair, settings),
        };
        let outcome = gjk.finish();
        self.last = Some((outcome.simplex, [pair.a.pose, pair.b.pose]));
        (inherited, outcome)
    }

    fn inherited(&self, Pair { a, b, .. }: Pair<'_>, solver: Solver) -> Option<Simplex> {
        let (simplex, [a_was, b_was]) = self.last.as_ref()?;
        let mut carried = simplex.vertices().iter().map(|vertex| {
            let (a, b) = (
                a.pose.apply(a_was.apply_inverse(vertex.a)),
                b.pose.apply(b_was.apply_inverse(vertex.b)),
            );
            Vertex { a, b, w: a - b, ..*vertex }
        });
        let first = Simplex::point(carried.next()?);
        Some(carried.fold(first, Simplex::extended).solved(solver).reduced())
    }
}
