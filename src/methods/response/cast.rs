//! How long B may fly before it has sunk into A. This is conservative advancement, as in the method
//! `cast`, for a path that curves.
//!
//! GJK gives a normal n, and along it a gap that is a lower bound on the distance. A point whose
//! acceleration is at most a stays within as²/8 of a straight line for the time s. So a step is safe
//! if the gap is wide enough by that much at both of its ends.

use glam::DVec3;

use super::body::Flight;
use super::detect::{Detector, Near};
use super::mass::{Mass, reach};
use crate::geometry::{Aabb, Convex};
use crate::gjk::{Pair, PairQueue, Settings, contact};

/// Wherever B has come to after this many advances is still safe.
const MAX_ADVANCES: usize = 64;

/// `near` are the pairs of parts that were measured where the flight starts.
pub(super) fn safe_time(
    detector: &mut Detector,
    mass: &Mass,
    flight: &Flight,
    near: &[Near],
) -> f64 {
    detector.place(&flight.from.pose(mass));
    let (h, (acceleration, _)) = (flight.duration, flight.accelerations());
    // Each box of B moves along the chord of the path, and is grown by as much as it can stray from it.
    let chord = flight.at(h).position - flight.from.position;
    let stray = (flight.spin() * h).min(2.0) * mass.reach + acceleration.length() * h * h / 8.0;
    let margin = stray + detector.lengths.skin;
    let meets = |a: &Aabb, b: &Aabb| {
        a.minus(b).grown(margin).entry(DVec3::ZERO, chord).unwrap_or(f64::INFINITY)
    };
    let mut queue = PairQueue::new(detector.both(), meets);
    let (mut time, mut work) = (h, 0);
    while let Some(parts) = queue.next_below(time / h) {
        let known = near.iter().find(|it| it.parts == parts).map(|it| it.contact.normal);
        time = advance(detector, mass, flight, parts, known, time, &mut work);
    }
    detector.work += work;
    time
}

/// The same for one pair of parts, looking no further than the time `end`.
fn advance(
    detector: &Detector,
    mass: &Mass,
    flight: &Flight,
    parts: [usize; 2],
    mut known: Option<DVec3>,
    end: f64,
    work: &mut usize,
) -> f64 {
    let (bodies, lengths) = (detector.both(), detector.lengths);
    let (a, b) = (bodies.a.part(parts[0]), detector.b_at_start.part(parts[1]));
    let b_at = |t: f64| Convex { pose: b.pose.then(&flight.at(t).pose(mass)), ..b.clone() };
    let gap = |n: DVec3, b: &Convex| {
        let pair = Pair::new(&a, b);
        -pair.h(n) - pair.radii() - lengths.skin
    };
    let (linear, angular) = flight.accelerations();
    let turning = angular * reach(&b, mass.centre);
    let (mut t, mut least) = (0.0, None);
    for _ in 0..MAX_ADVANCES {
        *work += 2;
        let b = b_at(t);
        let pair = Pair::new(&a, &b);
        let measured = || contact(pair, Settings::default(), bodies.dimension, pair.size).normal;
        let n = known.take().unwrap_or_else(measured);
        let now = gap(n, &b);
        let least = *least.get_or_insert(now.min(0.0) - lengths.sink);
        if now < least + lengths.sink / 2.0 {
            break;
        }
        let is_safe = |&s: &f64| {
            let sag = (linear.dot(n).max(0.0) + turning) * s * s / 8.0;
            now - sag >= least && gap(n, &b_at(t + s)) - sag >= least
        };
        let halves = std::iter::successors(Some(end - t), |s| Some(s / 2.0));
        match halves.take(100).find(is_safe) {
            Some(step) if step == end - t => return end,
            step => t += step.unwrap_or(0.0),
        }
    }
    t
}
