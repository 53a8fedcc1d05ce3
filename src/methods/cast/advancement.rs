//! Conservative advancement: the first contact of a shape that rotates as it moves.
//!
//! K now changes its shape, so there is no one ray to cast. But GJK gives a plane with the normal n
//! that leaves a gap D between the shapes. No point of the moving shape closes that gap faster than
//! μ = −r·n + ωR, where r is B's velocity relative to A, ω is the angular speed, and R is how far the
//! shape reaches from its centre of rotation. So it is safe to advance the time by D/μ.
//!
//! That is slow for a shape that stays close while it rotates, as on a turntable, since μ is then far
//! more than the true speed. So after the first iterations `longest_step` looks for a longer safe step.

use glam::DVec3;

use crate::geometry::Convex;
use crate::gjk::{Distance, Gjk, Pair, Settings};

/// Running out of iterations is no proof of contact, and none of a miss.
pub(super) const MAX_ITERATIONS: usize = 20_000;

/// This many iterations advance by D/μ alone.
const PLAIN_ITERATIONS: usize = super::SHOWN_ITERATIONS;

#[derive(Clone, Copy)]
pub(super) struct Rotation {
    /// ω.
    pub(super) angle: f64,
    /// If it stays the same.
    pub(super) axis: Option<DVec3>,
    /// R.
    pub(super) reach: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Measurement {
    pub(super) t: f64,
    pub(super) distance: f64,
    /// From A towards B.
    pub(super) n: DVec3,
    /// μ.
    pub(super) closing: f64,
}

pub(super) enum Ending {
    Contact(f64),
    Miss,
    /// The shapes are apart until this time.
    Undecided(f64),
}

/// `shapes_at` gives A and B at a time from 0 to 1.
pub(super) fn advance(
    shapes_at: impl Fn(f64) -> [Convex; 2],
    r: DVec3,
    rotation: Rotation,
    record: &mut Vec<Measurement>,
) -> Ending {
    let (settings, mut t) = (Settings::default(), 0.0);
    for k in 0..MAX_ITERATIONS {
        // measure: the lower bound is the gap that the plane proves.
        let [a, b] = shapes_at(t);
        let pair = Pair::new(&a, &b);
        let cores = Gjk::cold(pair, settings).finish();
        let distance = Distance::of(&pair, &cores).lower_bound;
        let touching = settings.tolerances.touching * pair.size;
        let Some(n) = cores.normal.filter(|_| distance > touching) else {
            let last = record.last().filter(|_| k > PLAIN_ITERATIONS);
            return Ending::Contact(
                last.map_or(t, |last| settled(&shapes_at, rotation, last.n, t)),
            );
        };

        // advance: by the least time in which that gap could close.
        let closing = -r.dot(n) + rotation.angle * rotation.reach;
        record.push(Measurement { t, distance, n, closing });
        if distance - (1.0 - t) * closing > touching {
            return Ending::Miss;
        }
        let longer = if k < PLAIN_ITERATIONS {
            0.0
        } else {
            longest_step(&shapes_at, rotation, n, t, touching / 2.0)
        };
        t = (t + longer.max(distance / closing)).min(1.0);
    }
    Ending::Undecided(t)
}

fn gap_along(shapes_at: impl Fn(f64) -> [Convex; 2], n: DVec3, t: f64) -> f64 {
    let [a, b] = shapes_at(t);
    let pair = Pair::new(&a, &b);
    -pair.h(n) - pair.radii()
}

/// A step from `t` during which the gap along `n` stays above `least`.
///
/// A point's height along n has an acceleration of at most a = ω²R, and less if n is near the axis.
/// So over a step s it is within as²/8 of the straight line between its heights at the two ends.
fn longest_step(
    shapes_at: &impl Fn(f64) -> [Convex; 2],
    rotation: Rotation,
    n: DVec3,
    t: f64,
    least: f64,
) -> f64 {
    let across = rotation.axis.map_or(1.0, |axis| axis.cross(n).length());
    let (acceleration, now) =
        (rotation.angle.powi(2) * rotation.reach * across, gap_along(shapes_at, n, t));
    let is_safe = |&s: &f64| {
        let sag = acceleration * s * s / 8.0;
        now - sag > least && gap_along(shapes_at, n, t + s) - sag > least
    };
    std::iter::successors(Some(1.0 - t), |s| Some(s / 2.0)).take(60).find(is_safe).unwrap_or(0.0)
}

/// Shapes that only graze come within the tolerance visibly before they touch. This goes on from `t`
/// for as long as the gap along `n` still closes.
fn settled(
    shapes_at: &impl Fn(f64) -> [Convex; 2],
    rotation: Rotation,
    n: DVec3,
    mut t: f64,
) -> f64 {
    for _ in 0..60 {
        let next = t + longest_step(shapes_at, rotation, n, t, 0.0);
        if gap_along(shapes_at, n, next) >= gap_along(shapes_at, n, t) {
            break;
        }
        t = next;
    }
    t
}
