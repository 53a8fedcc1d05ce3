//! The distance between two unions is the least over their pairs of parts (eq. 3, 4, 8).

use super::{Body, Scene};
use crate::geometry::{Convex, Dimension};
use crate::gjk::{Contact, Distance, Gjk, Iteration, Pair, Settings, Solver, contact};

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    /// The nearest pair of parts, or the deepest; the first of them if several tie.
    pub(crate) parts: [usize; 2],
    pub(crate) contact: Contact,
    /// For part i of A and part j of B, the distance with radii subtracted, or minus the depth.
    pub(crate) table: Vec<Vec<f64>>,
}

impl Answer {
    /// Both bodies must have a part.
    pub(crate) fn of(
        [of_a, of_b]: &[Vec<Convex>; 2],
        settings: Settings,
        dimension: Dimension,
        size: f64,
    ) -> Self {
        let solve =
            |i: usize, j: usize| contact(Pair::new(&of_a[i], &of_b[j]), settings, dimension, size);
        let (mut parts, mut best) = ([0, 0], solve(0, 0));
        let mut table = vec![vec![best.signed(); of_b.len()]; of_a.len()];
        for (i, j) in (1..of_a.len() * of_b.len()).map(|n| (n / of_b.len(), n % of_b.len())) {
            let contact = solve(i, j);
            table[i][j] = contact.signed();
            if contact.signed() < best.signed() {
                (parts, best) = ([i, j], contact);
            }
        }
        Self { parts, contact: best, table }
    }
}

impl Scene {
    /// d(A, B) and the near points, for the nearest pair of parts.
    pub fn distance(&self) -> Distance {
        self.solve(Solver::default()).contact.near
    }

    pub(crate) fn solve(&self, solver: Solver) -> Answer {
        Answer::of(&self.parts(), self.settings(solver), self.dimension, self.size())
    }

    /// The answer, and every iteration of the run on its pair of parts.
    pub(crate) fn trace(&self, solver: Solver) -> (Answer, Vec<Iteration>) {
        let answer = self.solve(solver);
        let [a, b] = [0, 1].map(|side| self.bodies[side].part(answer.parts[side]));
        let mut gjk = Gjk::cold(Pair::new(&a, &b), self.settings(solver));
        (answer, std::iter::from_fn(|| gjk.step().ok()).collect())
    }

    /// The parts of A and of B, where they are in the world.
    pub(crate) fn parts(&self) -> [Vec<Convex>; 2] {
        self.bodies.each_ref().map(Body::placed)
    }

    pub(crate) fn settings(&self, solver: Solver) -> Settings {
        // Only the direction matters, and a very short one would underflow.
        let start_direction = self.start_direction.map(|eta| eta / eta.abs().max_element());
        Settings { solver, start_direction, ..Settings::default() }
    }
}
