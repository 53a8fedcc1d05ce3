//! A body's motion along its path, with GJK started cold and from the previous simplex.

use glam::DVec3;

use super::Run;
use crate::geometry::{Convex, Dimension, Pose, unit};
use crate::gjk::{Distance, Gjk, Pair, Simplex, Tracker};
use crate::scene::{Motion, Placement, Scene, Side};

/// The path is cut into this many steps of time.
pub(crate) const MOMENTS: usize = 60;

pub(crate) struct Flight {
    pub(crate) motion: Motion,
    /// The moving body's centre at time 0.
    pub(crate) centre: DVec3,
    /// One more than `MOMENTS`.
    pub(crate) moments: Vec<Moment>,
    at_rest: [Vec<Convex>; 2],
}

#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub(crate) distance: f64,
    /// Iterations, summed over all pairs of parts.
    pub(crate) cold: usize,
    pub(crate) warm: usize,
    /// Where the nearest pair's warm start began; `None` at time 0.
    pub(crate) inherited: Option<Simplex>,
}

impl Flight {
    pub(super) fn of(scene: &Scene) -> Self {
        let motion = scene.motion.clone().unwrap_or_else(|| fly_past(scene));
        let centre = scene.body(motion.side).centre();
        let mut flight = Self { motion, centre, moments: Vec::new(), at_rest: scene.parts() };
        let settings = Run::settings(scene);
        let columns = flight.at_rest[1].len();
        let mut trackers = vec![Tracker::default(); flight.at_rest[0].len() * columns];
        for time in 0..=MOMENTS {
            let now = flight.parts_at(time);
            let mut moment = Moment { distance: f64::MAX, cold: 0, warm: 0, inherited: None };
            for (n, tracker) in trackers.iter_mut().enumerate() {
                let (i, j) = (n / columns, n % columns);
                let pair = Pair::new(&now[0][i], &now[1][j]);
                let cold = Gjk::cold(pair, settings).finish();
                let (inherited, warm) = tracker.run(pair, settings);
                moment.cold += cold.iterations;
                moment.warm += warm.iterations;
                let distance = Distance::of(&pair, &warm).distance;
                if distance < moment.distance {
                    (moment.distance, moment.inherited) = (distance, inherited);
                }
            }
            flight.moments.push(moment);
        }
        flight
    }

    /// What takes the moving body from its place at time 0 to its place at `moment`.
    pub(crate) fn pose_at(&self, moment: usize) -> Pose {
        self.motion.at(moment as f64 / MOMENTS as f64, self.centre)
    }

    pub(crate) fn parts_at(&self, moment: usize) -> [Vec<Convex>; 2] {
        let (mut parts, pose) = (self.at_rest.clone(), self.pose_at(moment));
        for part in &mut parts[self.motion.side as usize] {
            part.pose = part.pose.then(&pose);
        }
        parts
    }

    /// The moving body's centre at the start and at each waypoint.
    pub(crate) fn route(&self) -> Vec<DVec3> {
        let later = self.motion.path.iter().map(|waypoint| self.centre + waypoint.position);
        std::iter::once(self.centre).chain(later).collect()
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
