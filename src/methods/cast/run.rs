//! A cast along a whole path: a ray cast on each leg that only translates, and conservative
//! advancement on each that rotates.

use glam::DVec3;

use super::advancement::{self, Ending, Rotation};
use super::first_pair::first_pair;
use crate::analysis::displaced;
use crate::geometry::{Convex, Pose, unit};
use crate::gjk::{Answer, Bodies, CastEvent, Pair, Settings, Status, ray_cast};
use crate::scene::{Motion, Placement, Scene, Side};

/// A normal that is measured across a smaller gap than this, as a share of the shapes' size, is mostly rounding.
const CLEAR_GAP: f64 = 1e-7;

#[derive(Clone)]
pub(super) struct Path {
    pub(super) motion: Motion,
    /// The moving body's centre at time 0.
    pub(super) centre: DVec3,
}

/// Times are shares of the iteration's own leg.
pub(super) struct Advance {
    pub(super) leg: usize,
    pub(super) t: f64,
    /// The normal of a plane between the shapes, from A towards B.
    pub(super) n: DVec3,
    /// How far the shapes are apart along n.
    pub(super) gap: f64,
    /// How fast that gap closes, at most.
    pub(super) closing: f64,
    /// The time that it advances to.
    pub(super) next: Option<f64>,
    /// `None` in conservative advancement.
    pub(super) ray: Option<RayStep>,
}

pub(super) struct RayStep {
    /// s_K(n).
    pub(super) p: DVec3,
    /// The simplex afterwards, and the vector from its nearest point to x; `None` after a miss.
    pub(super) nearest: Option<(Vec<DVec3>, DVec3)>,
}

/// Times are shares of the whole path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outcome {
    Contact { time: f64, normal: Option<DVec3> },
    Miss,
    Undecided { time: f64 },
}

pub(super) struct Recording {
    pub(super) path: Path,
    pub(super) parts: [usize; 2],
    pub(super) at_rest: [Convex; 2],
    pub(super) iterations: Vec<Advance>,
    pub(super) outcome: Outcome,
    /// Whether the whole bodies intersect at each frame of a simulation.
    pub(super) frames_hit: Vec<bool>,
    /// All the shapes of both bodies at rest, a concave one as its hull.
    pub(super) hulls: [Vec<Convex>; 2],
}

impl Path {
    /// The scene's own motion or, without one, B going straight at A.
    pub(super) fn of(scene: &Scene) -> Self {
        let towards_a = || {
            let between = scene.body(Side::A).centre() - scene.body(Side::B).centre();
            let length = between.length().max(0.3 * scene.size());
            let grain = 10f64.powf((length.max(1e-30) / 20.0).log10().floor());
            let position = (unit(between).unwrap_or(DVec3::X) * length / grain).round() * grain;
            Motion { side: Side::B, path: vec![Placement { position, ..Placement::default() }] }
        };
        let motion = scene.motion.clone().unwrap_or_else(towards_a);
        Self { centre: scene.body(motion.side).centre(), motion }
    }

    pub(super) fn legs(&self) -> usize {
        self.motion.path.len()
    }

    pub(super) fn time(&self, leg: usize, t: f64) -> f64 {
        (leg as f64 + t) / self.legs() as f64
    }

    pub(super) fn pose(&self, time: f64) -> Pose {
        self.motion.at(time, self.centre)
    }

    /// B's translation relative to A on one leg, and a bound on the angle that it rotates through.
    pub(super) fn change(&self, leg: usize) -> (DVec3, f64) {
        let from =
            leg.checked_sub(1).map_or_else(Placement::default, |last| self.motion.path[last]);
        let (to, sign) =
            (self.motion.path[leg], if self.motion.side == Side::B { 1.0 } else { -1.0 });
        (
            sign * (to.position - from.position),
            (to.degrees - from.degrees).abs().element_sum().to_radians(),
        )
    }

    /// The axis that the body rotates about on one leg, if only one of its three angles changes there.
    fn axis(&self, leg: usize) -> Option<DVec3> {
        let from = leg.checked_sub(1).map_or(DVec3::ZERO, |last| self.motion.path[last].degrees);
        let mut changing = (0..3).filter(|&axis| self.motion.path[leg].degrees[axis] != from[axis]);
        let axis = changing.next().filter(|_| changing.next().is_none())?;
        // The rotations that are made after this one carry its axis along.
        let later =
            DVec3::from_array(std::array::from_fn(|i| if i > axis { from[i] } else { 0.0 }));
        Some(Pose::new(DVec3::ZERO, later).rotation * DVec3::AXES[axis])
    }

    pub(super) fn shapes_at(&self, at_rest: &[Convex; 2], time: f64) -> [Convex; 2] {
        let mut shapes = at_rest.clone();
        let moving = &mut shapes[self.motion.side as usize];
        moving.pose = moving.pose.then(&self.pose(time));
        shapes
    }

    /// How far the moving part's core reaches from the centre of rotation. Its radius turns into itself.
    pub(super) fn reach(&self, at_rest: &[Convex; 2]) -> f64 {
        let part = &at_rest[self.motion.side as usize];
        match part.shape.vertices() {
            Some(all) => {
                all.iter().map(|&it| part.pose.apply(it).distance(self.centre)).fold(0.0, f64::max)
            }
            None => part.centre().distance(self.centre) + part.shape.bounding_radius(),
        }
    }
}

impl Recording {
    /// On the pair of parts that the view names, or else the one that meets first.
    pub(super) fn of(scene: &Scene) -> Self {
        let (path, unions, m) = (Path::of(scene), scene.unions(), scene.dimension);
        let bodies = Bodies::new(&unions, m);
        let chosen = scene
            .view
            .pair
            .filter(|&pair| bodies.has_pair(pair))
            .or(scene.is_convex().then_some([0, 0]));
        let parts = chosen.unwrap_or_else(|| first_pair(&path, bodies));
        let meet_at = |time: f64| {
            Bodies::new(&displaced(unions.clone(), Some((path.motion.side, path.pose(time)))), m)
                .meet()
        };
        let frames_hit = super::sample_times().map(meet_at).collect();
        let mut sweep = Self {
            parts,
            frames_hit,
            hulls: scene.parts(),
            ..Self::of_pair(&path, bodies.pair(parts), 1.0)
        };
        let is_inside = bodies.buried_point().is_some();
        if is_inside {
            sweep.iterations.clear();
        }
        // Bodies that only touch at the start have a normal there, though no plane has made the time advance.
        if is_inside || sweep.outcome == (Outcome::Contact { time: 0.0, normal: None }) {
            let start = Answer::of(bodies, Settings::default()).contact;
            sweep.outcome = Outcome::Contact {
                time: 0.0,
                normal: (start.status == Status::Touching).then_some(start.normal),
            };
        }
        sweep
    }

    /// Whether the bodies touch at the start, and the translation takes them apart.
    pub(super) fn is_leaving(&self) -> bool {
        let (r, angle) = self.path.change(0);
        let spin = angle * self.path.reach(&self.at_rest);
        matches!(self.outcome, Outcome::Contact { time: 0.0, normal: Some(n) } if r.dot(n) > spin + 1e-12 * r.length())
    }

    /// Legs that begin after the time `until` are left out.
    pub(super) fn of_pair(path: &Path, at_rest: [Convex; 2], until: f64) -> Self {
        let (iterations, outcome) = (Vec::new(), Outcome::Miss);
        let mut sweep = Self {
            path: path.clone(),
            parts: [0, 0],
            at_rest,
            iterations,
            outcome,
            frames_hit: Vec::new(),
            hulls: Default::default(),
        };
        for leg in (0..path.legs()).take_while(|&leg| path.time(leg, 0.0) <= until) {
            sweep.outcome = match path.change(leg) {
                (r, 0.0) => sweep.translate(leg, r),
                (r, angle) => sweep.rotate(leg, r, angle),
            };
            if sweep.outcome != Outcome::Miss {
                break;
            }
        }
        sweep
    }

    fn translate(&mut self, leg: usize, r: DVec3) -> Outcome {
        let [a, b] = self.path.shapes_at(&self.at_rest, self.path.time(leg, 0.0));
        let (record, mut now) = (&mut self.iterations, 0.0);
        let impact = ray_cast(Pair::new(&a, &b), r, |event| match (event, record.last_mut()) {
            (CastEvent::Support { n, p, gap }, _) => {
                let ray = Some(RayStep { p, nearest: None });
                record.push(Advance { leg, t: now, n, gap, closing: -n.dot(r), next: None, ray });
            }
            (CastEvent::Advance { t }, Some(last)) => (now, last.next) = (t, Some(t)),
            (CastEvent::Nearest { points, v }, Some(Advance { ray: Some(ray), .. })) => {
                ray.nearest = Some((points.to_vec(), v));
            }
            _ => {}
        });
        impact.map_or(Outcome::Miss, |it| Outcome::Contact {
            time: self.path.time(leg, it.time),
            normal: it.normal,
        })
    }

    fn rotate(&mut self, leg: usize, r: DVec3, angle: f64) -> Outcome {
        let (path, mut record) = (&self.path, Vec::new());
        let shapes_at = |t: f64| path.shapes_at(&self.at_rest, path.time(leg, t));
        let rotation = Rotation { angle, axis: path.axis(leg), reach: path.reach(&self.at_rest) };
        let ending = advancement::advance(shapes_at, r, rotation, &mut record);
        let clear = CLEAR_GAP * Pair::new(&self.at_rest[0], &self.at_rest[1]).size;
        let normal = record.iter().rfind(|it| it.distance > clear).or(record.last()).map(|it| it.n);
        let (outcome, end) = match ending {
            Ending::Contact(t) => (Outcome::Contact { time: path.time(leg, t), normal }, Some(t)),
            Ending::Undecided(t) => (Outcome::Undecided { time: path.time(leg, t) }, Some(t)),
            Ending::Miss => (Outcome::Miss, None),
        };
        let later = record.iter().skip(1).map(|it| Some(it.t)).chain([end]);
        self.iterations.extend(record.iter().zip(later).map(|(it, next)| Advance {
            leg,
            t: it.t,
            n: it.n,
            gap: it.distance,
            closing: it.closing,
            next,
            ray: None,
        }));
        outcome
    }
}

impl Outcome {
    /// The time until which the shapes are proved to be apart.
    pub(super) fn time(self) -> f64 {
        match self {
            Self::Contact { time, .. } | Self::Undecided { time } => time,
            Self::Miss => f64::INFINITY,
        }
    }
}
