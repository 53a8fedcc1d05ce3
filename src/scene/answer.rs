//! A scene's answer, with the settings that it asks for.

use super::{Body, Scene};
use crate::geometry::{Convex, Union};
use crate::gjk::{Answer, Bodies, Distance, Iteration, Pair, Settings, Solver, Tolerances, Trace};

impl Scene {
    /// d(A, B) and the closest points, for the whole bodies.
    pub fn distance(&self) -> Distance {
        self.solve(Solver::default()).contact.closest
    }

    pub(crate) fn solve(&self, solver: Solver) -> Answer {
        Answer::of(Bodies::new(&self.unions(), self.dimension), self.settings(solver))
    }

    /// The answer, and every iteration of the run on its pair of parts.
    pub(crate) fn trace(&self, solver: Solver) -> (Answer, Vec<Iteration>) {
        let answer = self.solve(solver);
        let [a, b] = self.pair(answer.parts);
        (answer, Trace::of(Pair::new(&a, &b), self.settings(solver)).iterations)
    }

    /// The answer with the view's solver and tolerance, and the settings that gave it. A tolerance
    /// so loose that it would change the status is not used.
    pub(crate) fn solve_as_viewed(&self) -> (Answer, Settings) {
        let exact = (self.solve(self.view.solver), self.settings(self.view.solver));
        if self.view.tolerance.is_none() {
            return exact;
        }
        let settings = self.view_settings();
        let loose = Answer::of(Bodies::new(&self.unions(), self.dimension), settings);
        if loose.contact.status == exact.0.contact.status { (loose, settings) } else { exact }
    }

    /// One convex part of A and one of B, where they are in the world.
    pub(crate) fn pair(&self, parts: [usize; 2]) -> [Convex; 2] {
        [0, 1].map(|side| self.bodies[side].union().part(parts[side]))
    }

    /// With the solver and the tolerance that the view asks for.
    pub(crate) fn view_settings(&self) -> Settings {
        let gap = self.view.tolerance.unwrap_or(Tolerances::DEFAULT.gap);
        let tolerances = Tolerances { gap, ..Tolerances::DEFAULT };
        Settings { tolerances, ..self.settings(self.view.solver) }
    }

    /// The parts of A and of B as the scene lists them, in the world. A concave one is its hull.
    pub(crate) fn parts(&self) -> [Vec<Convex>; 2] {
        self.bodies.each_ref().map(Body::placed)
    }

    /// A and B as they really are.
    pub(crate) fn unions(&self) -> [Union; 2] {
        self.bodies.each_ref().map(Body::union)
    }

    /// Whether each body is one convex part.
    pub(crate) fn is_convex(&self) -> bool {
        self.bodies.iter().all(|body| !body.is_union() && body.parts[0].concave_in_use().is_none())
    }

    pub(crate) fn settings(&self, solver: Solver) -> Settings {
        // Only the direction matters, and a very short one would underflow.
        let start_direction = self.start_direction.map(|eta| eta / eta.abs().max_element());
        Settings { solver, start_direction, ..Settings::default() }
    }
}
