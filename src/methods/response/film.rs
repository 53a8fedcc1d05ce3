//! The run, one moment for each time step. A moment is computed when it is first asked for, so a
//! drag of the start costs only the moments that are in sight.

use std::cell::RefCell;
use std::rc::Rc;

use super::body::Body;
use super::detect::Lengths;
use super::mass::Mass;
use super::simulation::{Parameters, Simulation, Step, TIME_STEP};
use crate::geometry::{Dimension, Union};

/// A run ends once it has done more work, counted in runs of GJK, than the first number and the second
/// for each time step. That is about a fifth of a second, and five seconds for a whole run.
const MAX_WORK: [usize; 2] = [200_000, 8_000];
/// B is at rest once it has barely moved for this many steps.
const STILL_STEPS: f64 = 12.0;

pub(super) struct Moment {
    /// B at the end of the time step.
    pub(super) body: Body,
    /// If the time step took several steps, the one with the hardest impulse.
    pub(super) step: Step,
    pub(super) steps: usize,
    /// The least gap that is left at the end.
    pub(super) gap: f64,
    /// The runs of GJK after the moves of this time step, and their iterations.
    pub(super) runs: usize,
    pub(super) iterations: usize,
}

/// Why there are no more moments to compute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    AtRest,
    TooMuchWork,
}

pub(super) struct Film {
    pub(super) parameters: Parameters,
    pub(super) mass: Mass,
    pub(super) lengths: Lengths,
    pub(super) slowest_bounce: f64,
    /// How many times `MAX_WORK` it may do.
    patience: usize,
    so_far: RefCell<SoFar>,
}

struct SoFar {
    simulation: Simulation,
    moments: Vec<Rc<Moment>>,
    /// For how long B has barely moved.
    still: f64,
    ending: Option<Ending>,
}

impl Film {
    pub(super) fn new(
        bodies: [Union; 2],
        dimension: Dimension,
        parameters: Parameters,
        patience: usize,
    ) -> Self {
        let simulation = Simulation::new(bodies, dimension, parameters);
        let (mass, lengths) = (simulation.mass, simulation.detector.lengths);
        let slowest_bounce = simulation.slowest_bounce();
        let moments = vec![Rc::new(Moment::of(&simulation.last))];
        let so_far = RefCell::new(SoFar { simulation, moments, still: 0.0, ending: None });
        Self { parameters, mass, lengths, slowest_bounce, patience, so_far }
    }

    /// The moment after `n` time steps, or the last if the run has ended by then.
    pub(super) fn moment(&self, n: usize) -> Rc<Moment> {
        let so_far = &mut *self.so_far.borrow_mut();
        while so_far.moments.len() <= n.min(self.parameters.moments) && so_far.ending.is_none() {
            so_far.add_moment(self.patience * (MAX_WORK[0] + MAX_WORK[1] * so_far.moments.len()));
        }
        so_far.moments[n.min(so_far.moments.len() - 1)].clone()
    }

    /// Those from the start to moment `n`, as far as the run goes.
    pub(super) fn moments(&self, n: usize) -> Vec<Rc<Moment>> {
        self.moment(n);
        self.so_far.borrow().moments.iter().take(n + 1).cloned().collect()
    }

    /// How and at which moment the run ended, if it has by moment `n`.
    pub(super) fn ending(&self, n: usize) -> Option<(Ending, usize)> {
        self.moment(n);
        let so_far = self.so_far.borrow();
        Some((so_far.ending?, so_far.moments.len() - 1)).filter(|&(_, last)| last <= n)
    }

    /// Whether a point of B hits A fast enough to bounce in this moment.
    pub(super) fn is_collision(&self, moment: &Moment) -> bool {
        let Step { pushed, touches, .. } = &moment.step;
        let least = self.slowest_bounce.max(1e-6 * pushed.velocity.length());
        touches
            .iter()
            .any(|it| it.impulse > 0.0 && -pushed.velocity_at(it.arm).dot(it.normal) > least)
    }
}

impl SoFar {
    fn add_moment(&mut self, max_work: usize) {
        let (simulation, mut left, mut moment) = (&mut self.simulation, TIME_STEP, None::<Moment>);
        let (longest, mass) = (simulation.longest, simulation.mass);
        let barely = 0.01 * simulation.parameters.gravity * longest;
        while left > 1e-9 * TIME_STEP && self.ending.is_none() {
            if simulation.detector.work > max_work {
                self.ending = Some(Ending::TooMuchWork);
                return;
            }
            let step = simulation.advance(left);
            left -= step.time;
            let moment = match &mut moment {
                Some(moment) => moment.followed_by(step),
                none => none.insert(Moment::of(step)),
            };
            let speed = (2.0 * step.body.kinetic_energy(&mass)).sqrt();
            let is_pushed = step.pushed.position.distance(step.moved.position) > barely * longest;
            let is_still = speed < barely && !is_pushed && !step.touches.is_empty();
            self.still = if is_still { self.still + step.time } else { 0.0 };
            if self.still > STILL_STEPS * longest {
                (moment.body.velocity, moment.body.spin) = Default::default();
                self.ending = Some(Ending::AtRest);
            }
        }
        self.moments.extend(moment.map(Rc::new));
    }
}

impl Moment {
    fn of(step: &Step) -> Self {
        let Step { body, gap, pairs, iterations, .. } = *step;
        Self { body, step: step.clone(), steps: 1, gap, runs: pairs, iterations }
    }

    fn followed_by(&mut self, step: &Step) -> &mut Self {
        if step.impulse() >= self.step.impulse() {
            self.step = step.clone();
        }
        (self.body, self.gap) = (step.body, step.gap);
        self.steps += 1;
        self.runs += step.pairs;
        self.iterations += step.iterations;
        self
    }
}
