//! The path, and both runs of GJK at each moment of it.

use std::collections::HashMap;

use glam::DVec3;

use super::MOMENTS;
use crate::analysis::displaced;
use crate::geometry::{Convex, Dimension, Pose, Union, unit};
use crate::gjk::{Bodies, Distance, Gjk, Pair, Simplex, Tracker, nearest};
use crate::scene::{Motion, Placement, Scene, Side};

pub(super) struct Path {
    pub(super) motion: Motion,
    /// The moving body's centre at time 0.
    pub(super) centre: DVec3,
}

pub(super) struct Trajectory {
    pub(super) path: Path,
    /// One more than `MOMENTS`.
    pub(super) moments: Vec<Moment>,
    at_rest: [Union; 2],
}

#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub(super) distance: f64,
    /// Iterations, summed over all pairs of parts. A concave shape counts only its nearest pair.
    pub(super) cold: usize,
    pub(super) warm: usize,
    /// Where the nearest pair's warm start began; `None` at time 0.
    pub(super) inherited: Option<Simplex>,
}

impl Path {
    pub(super) fn of(scene: &Scene) -> Self {
        let motion = scene.motion.clone().unwrap_or_else(|| fly_past(scene));
        Self { centre: scene.body(motion.side).centre(), motion }
    }

    /// The moving body, and what takes it from its place at time 0 to its place at `moment`.
    pub(super) fn displacement(&self, moment: usize) -> (Side, Pose) {
        (self.motion.side, self.motion.at(moment as f64 / MOMENTS as f64, self.centre))
    }

    /// The moving body's centre at the start and at each waypoint.
    pub(super) fn route(&self) -> Vec<DVec3> {
        let later = self.motion.path.iter().map(|waypoint| self.centre + waypoint.position);
        std::iter::once(self.centre).chain(later).collect()
    }
}

impl Trajectory {
    pub(super) fn of(scene: &Scene) -> Self {
        let mut run = Self { path: Path::of(scene), moments: Vec::new(), at_rest: scene.unions() };
        let (settings, mut trackers) =
            (scene.view_settings(), HashMap::<[usize; 2], Tracker>::new());
        for time in 0..=MOMENTS {
            let now = displaced(run.at_rest.clone(), Some(run.path.displacement(time)));
            let bodies = Bodies::new(&now, scene.dimension);
            let pairs: Vec<[usize; 2]> = match now.iter().any(Union::has_concave) {
                true => vec![nearest(bodies, |_, _, _| ()).parts],
                false => (0..now[0].part_count())
                    .flat_map(|i| (0..now[1].part_count()).map(move |j| [i, j]))
                    .collect(),
            };
            let mut moment = Moment { distance: f64::MAX, cold: 0, warm: 0, inherited: None };
            for parts in pairs {
                let ([a, b], tracker) = (bodies.pair(parts), trackers.entry(parts).or_default());
                let pair = Pair::new(&a, &b);
                let cold = Gjk::cold(pair, settings).finish();
                let (inherited, warm) = tracker.run(pair, settings);
                moment.cold += cold.iterations;
                moment.warm += warm.iterations;
                let distance = Distance::of(&pair, &warm).distance;
                if distance < moment.distance {
                    (moment.distance, moment.inherited) = (distance, inherited);
                }
            }
            if bodies.buried_point().is_some() {
                moment.distance = 0.0;
            }
            run.moments.push(moment);
        }
        run
    }

    pub(super) fn parts_at(&self, moment: usize) -> [Vec<Convex>; 2] {
        displaced(self.at_rest.clone(), Some(self.path.displacement(moment)))
            .each_ref()
            .map(Union::hulls)
    }

    /// A count of iterations, summed over all moments.
    pub(super) fn total(&self, count: fn(&Moment) -> usize) -> usize {
        self.moments.iter().map(count).sum()
    }
}

/// For a scene with no path of its own: B goes half way round A, turning as it goes.
fn fly_past(scene: &Scene) -> Motion {
    let out = scene.body(Side::B).centre() - scene.body(Side::A).centre();
    let along = unit(out).unwrap_or(DVec3::X);
    let reach = out.length().max(0.4 * scene.size());
    let over = unit(DVec3::Y.reject_from(along)).unwrap_or(DVec3::X);
    let spin = match scene.dimension {
        Dimension::Two => DVec3::Z,
        Dimension::Three => DVec3::new(0.5, 0.0, 1.0),
    };
    let grain = 10f64.powf((reach.max(1e-30) / 20.0).log10().floor());
    let waypoint = |degrees: f64| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let position = (along * cos + over * sin) * reach - out;
        Placement { position: (position / grain).round() * grain, degrees: spin * degrees }
    };
    Motion { side: Side::B, path: [60.0, 120.0, 180.0].map(waypoint).to_vec() }
}
