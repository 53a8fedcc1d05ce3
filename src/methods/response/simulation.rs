//! B falls onto a fixed A. `Simulation::step` is the whole loop of a physics engine, for one body.

use glam::{DMat3, DQuat, DVec3};

use super::body::{Body, Flight};
use super::cast;
use super::detect::{Detector, Near};
use super::impulse::{self, Touch};
use super::mass::Mass;
use crate::geometry::{Aabb, Dimension, Union};
use crate::gjk::Status;

/// In seconds.
pub(super) const TIME_STEP: f64 = 1.0 / 60.0;
/// The push frees at most this many pairs of parts, one after another.
const MAX_PUSHES: usize = 6;
/// A step that goes wrong is tried again at most this often, each time half as long.
const RETRIES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Parameters {
    /// B's at the start. The spin is in radians a second.
    pub(super) velocity: DVec3,
    pub(super) spin: DVec3,
    /// g, along −y.
    pub(super) gravity: f64,
    /// e, the coefficient of restitution.
    pub(super) bounce: f64,
    /// μ.
    pub(super) friction: f64,
    /// How many time steps the run has.
    pub(super) moments: usize,
    /// The four switches. Each shows, when it is off, what goes wrong without it.
    pub(super) all_contacts: bool,
    pub(super) normal_towards_b: bool,
    pub(super) cast: bool,
    pub(super) warm_start: bool,
}

/// What one step did. A time step is one of these, or several if they are cut short.
#[derive(Clone, Debug)]
pub(super) struct Step {
    /// The flight that was planned, and the contact points that held B up during it.
    pub(super) flight: Flight,
    pub(super) supports: Vec<Touch>,
    /// How much of the flight was flown.
    pub(super) time: f64,
    /// B after the move, after the push and after the impulses.
    pub(super) moved: Body,
    pub(super) pushed: Body,
    pub(super) body: Body,
    /// After the move: how many pairs of boxes met, GJK's iterations on them, and the deepest pair.
    pub(super) pairs: usize,
    pub(super) iterations: usize,
    pub(super) deepest: Option<Near>,
    /// After the push: the least gap, and the contact points with their impulses.
    pub(super) gap: f64,
    pub(super) touches: Vec<Touch>,
}

pub(super) struct Simulation {
    pub(super) parameters: Parameters,
    pub(super) mass: Mass,
    pub(super) detector: Detector,
    /// The longest step near A. A small body tips over sooner, and needs shorter steps.
    pub(super) longest: f64,
    pub(super) last: Step,
    /// The pairs of parts that were near at the end of the last step.
    near: Vec<Near>,
    /// No push need reach a larger gap. It is less than 0 if B starts in a slot that it fills.
    tightest: f64,
}

impl Simulation {
    /// Its `last` step takes no time, and deals with any contact that the scene starts with.
    pub(super) fn new(bodies: [Union; 2], dimension: Dimension, parameters: Parameters) -> Self {
        let mass = Mass::of(&bodies[1], dimension);
        let detector = Detector::new(bodies, dimension, &mass, parameters);
        let Parameters { velocity, spin, gravity, .. } = parameters;
        let body = Body { position: mass.centre, rotation: DQuat::IDENTITY, velocity, spin };
        let longest = TIME_STEP.min(0.06 * (detector.lengths.size / gravity).sqrt());
        let (last, near) = (Step::standing(body, 0.0), Vec::new());
        let mut simulation =
            Self { parameters, mass, detector, longest, last, near, tightest: 0.0 };
        (simulation.last, simulation.near) = simulation.step(0.0);
        simulation.tightest = simulation.last.gap.min(0.0) - 0.1 * simulation.detector.lengths.skin;
        simulation
    }

    /// Takes one step of at most the time `left`.
    pub(super) fn advance(&mut self, left: f64) -> &Step {
        let mut h = left / (left / self.longest_now()).ceil().max(1.0);
        for _ in 0..RETRIES {
            let (step, near) = self.step(h);
            // Where a push cannot free B, or lifts it higher than it could get, B had sunk in too far.
            let is_sound = step.gap >= self.tightest && self.gain(&step.body) == 0.0;
            if is_sound || !self.parameters.is_sound() {
                (self.last, self.near) = (step, near);
                return &self.last;
            }
            h = step.time / 2.0;
        }
        // B is jammed.
        let body = Body { velocity: DVec3::ZERO, spin: DVec3::ZERO, ..self.last.body };
        let (touches, gap) = (self.last.touches.clone(), self.last.gap);
        self.last = Step { touches, gap, ..Step::standing(body, left.min(self.longest)) };
        &self.last
    }

    fn step(&mut self, h: f64) -> (Step, Vec<Near>) {
        // gravity: it speeds B up, except where the last step's contact points hold B.
        let (flight, supports) = self.fall(h);
        // move: the cast ends the flight before B can pass through anything.
        let time = match self.parameters.cast && h > 0.0 {
            true => cast::safe_time(&mut self.detector, &self.mass, &flight, &self.near),
            false => h,
        };
        let moved = flight.at(time);
        // boxes: most pairs of parts are ruled out without GJK.
        let pairs = self.detector.boxes(&moved.pose(&self.mass));
        // gjk, depth: the distance of each pair, or from EPA its depth and its normal.
        let near = self.detector.measure(&pairs);
        let deepest = near.first().copied();
        let iterations = near.iter().map(|it| it.contact.cores.iterations).sum();
        // push: B is moved out of A, and pays for any lift with its speed.
        let (mut pushed, near) = self.push(moved, near, h == 0.0);
        if h > 0.0 {
            pushed = self.without_gain(pushed, pushed.position - moved.position);
        }
        // contacts: clipping gives several points where two faces meet.
        let mut touches = self.detector.contacts(&near, &pushed);
        // impulse: each point that moves into A bounces off it.
        let body = self.bounce(pushed, &mut touches);

        let (pairs, gap) = (pairs.len(), near.first().map_or(f64::INFINITY, |it| it.gap));
        let step = Step {
            flight,
            supports,
            time,
            moved,
            pushed,
            body,
            pairs,
            iterations,
            deepest,
            gap,
            touches,
        };
        (step, near)
    }

    fn fall(&self, h: f64) -> (Flight, Vec<Touch>) {
        let (from, Parameters { gravity, friction, .. }) = (self.last.body, self.parameters);
        // A point may close its gap, and one that is leaving may come back as fast as it left.
        let support = |&Touch { arm, normal, gap, .. }: &Touch| {
            let target = -gap.max(0.0) / h - from.velocity_at(arm).dot(normal).max(0.0);
            Touch { arm, normal, gap, target, ..Touch::default() }
        };
        let mut supports: Vec<Touch> = self.last.touches.iter().map(support).collect();
        let free = Body { velocity: from.velocity - gravity * h * DVec3::Y, ..from };
        let to = impulse::apply(free, from.inverse_inertia(&self.mass), &mut supports, friction);
        (Flight { from, to, duration: h }, supports)
    }

    /// B moved out of A, and the pairs of parts that are near it then.
    fn push(&mut self, moved: Body, mut near: Vec<Near>, is_start: bool) -> (Body, Vec<Near>) {
        let (lengths, mut from) = (self.detector.lengths, moved);
        // A scene may start with B anywhere inside A, which takes the depth of the whole bodies.
        if is_start && self.parameters.normal_towards_b {
            let whole = self.detector.whole_bodies();
            if whole.status == Status::Overlapping {
                from.position += whole.depth() * whole.normal;
                near = self.near_at(&from);
            }
        }
        // Freeing one pair may press B into the next. Each gives a plane, and the shortest move that
        // satisfies them all is found like the impulses on a body that cannot rotate.
        let (mut pushed, mut planes) = (from, Vec::new());
        while let Some(&Near { normal, gap, .. }) = near.first()
            && gap < -self.rounding()
            && planes.len() < MAX_PUSHES
        {
            let target = normal.dot(pushed.position - from.position) - gap;
            planes.push(Touch { normal, target, ..Touch::default() });
            let still = Body { velocity: DVec3::ZERO, ..from };
            let shift = impulse::apply(still, DMat3::ZERO, &mut planes.clone(), 0.0).velocity;
            let most = if is_start { lengths.sink.max(2.0 * lengths.skin) } else { lengths.sink };
            pushed.position = from.position + shift.clamp_length_max(1.2 * most);
            near = self.near_at(&pushed);
        }
        (pushed, near)
    }

    fn bounce(&self, body: Body, touches: &mut [Touch]) -> Body {
        let Parameters { bounce, friction, .. } = self.parameters;
        for touch in touches.iter_mut() {
            let speed = body.velocity_at(touch.arm).dot(touch.normal);
            let closing = touch.gap.max(0.0) / self.longest;
            let is_hit = -speed > closing.max(self.slowest_bounce());
            touch.target = if is_hit { -bounce * speed } else { -closing };
        }
        let after = impulse::apply(body, body.inverse_inertia(&self.mass), touches, friction);
        // With friction or several points, the law of the bounce can ask for more energy than there is.
        let gain = after.kinetic_energy(&self.mass) - body.kinetic_energy(&self.mass);
        if gain > 0.0 { after.slowed(&self.mass, gain, DVec3::ZERO) } else { after }
    }

    /// A point that is slower than this does not bounce, or B would never come to rest.
    pub(super) fn slowest_bounce(&self) -> f64 {
        3.0 * self.parameters.gravity * self.longest
    }

    fn near_at(&mut self, body: &Body) -> Vec<Near> {
        let pairs = self.detector.boxes(&body.pose(&self.mass));
        self.detector.measure(&pairs)
    }

    /// Far from A, the flight is exact however long it is.
    fn longest_now(&self) -> f64 {
        let (body, g) = (&self.last.body, self.parameters.gravity);
        let near_a = self.longest.min(0.3 / body.spin.length());
        let to_a = self.detector.both().a.bounds(Union::ROOT).distance(&Aabb::at(body.position));
        let (clear, v) = (to_a - self.detector.lengths.size, body.velocity.length());
        let until_near = || 2.0 * clear / (v + (v * v + 2.0 * g * clear).sqrt());
        if clear > 0.0 { near_a.max(until_near()) } else { near_a }
    }

    /// How much more energy `body` has than B had after the last step, if that is more than rounding.
    fn gain(&self, body: &Body) -> f64 {
        let (mass, g) = (&self.mass, self.parameters.gravity);
        let gain = body.energy(mass, g) - self.last.body.energy(mass, g);
        let rounding = 2.0 * g * self.rounding() + 1e-14 * body.kinetic_energy(mass);
        if gain > rounding { gain } else { 0.0 }
    }

    fn without_gain(&self, body: Body, lift: DVec3) -> Body {
        let gain = self.gain(&body);
        if gain > 0.0 { body.slowed(&self.mass, gain, lift) } else { body }
    }

    /// A length that is too small to matter.
    fn rounding(&self) -> f64 {
        1e-9 * self.detector.lengths.size + 1e-14 * self.last.body.position.length()
    }
}

impl Parameters {
    /// Whether no switch is off that changes the motion. A fault is shown as it is, and not patched up.
    pub(super) fn is_sound(&self) -> bool {
        self.all_contacts && self.normal_towards_b && self.cast
    }
}

impl Step {
    /// One in which nothing happens to `body`.
    fn standing(body: Body, time: f64) -> Self {
        Self {
            flight: Flight { from: body, to: body, duration: time },
            supports: Vec::new(),
            time,
            moved: body,
            pushed: body,
            body,
            pairs: 0,
            iterations: 0,
            deepest: None,
            gap: f64::INFINITY,
            touches: Vec::new(),
        }
    }

    /// The impulses of the bounce along their normals, added up.
    pub(super) fn impulse(&self) -> f64 {
        self.touches.iter().map(|touch| touch.impulse).sum()
    }
}
