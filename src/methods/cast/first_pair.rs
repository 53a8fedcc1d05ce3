//! The pair of parts that meets first. The trees of boxes rule out the pairs that would meet later.

use glam::DVec3;

use super::run::{Path, Recording};
use crate::geometry::Aabb;
use crate::gjk::{Bodies, PairQueue, Tolerances, nearest};

/// A rotating box advances at most this many times. Wherever it has come to is still a lower bound.
const MAX_ADVANCES: usize = 256;

/// If no pair ever meets, the nearest at the start.
pub(super) fn first_pair(path: &Path, bodies: Bodies<'_>) -> [usize; 2] {
    let mut queue = PairQueue::new(bodies, |a: &Aabb, b: &Aabb| earliest_meeting(path, [*a, *b]));
    let (mut first, mut time) = (None, f64::INFINITY);
    while let Some(parts) = queue.next_below(time) {
        let meets = Recording::of_pair(path, bodies.pair(parts), time).outcome.time();
        if meets < time {
            (first, time) = (Some(parts), meets);
        }
    }
    first.unwrap_or_else(|| nearest(bodies, |_, _, _| ()).parts)
}

/// A time before which two boxes are apart. It is infinite if they always are.
fn earliest_meeting(path: &Path, at_rest: [Aabb; 2]) -> f64 {
    let moving = path.motion.side as usize;
    let boxes_at = |time: f64| {
        let mut boxes = at_rest;
        boxes[moving] = boxes[moving].moved(&path.pose(time));
        boxes
    };
    let on_leg = |leg: usize| {
        let ((r, angle), [a, b]) = (path.change(leg), boxes_at(path.time(leg, 0.0)));
        let touching = 2.0 * Tolerances::DEFAULT.touching * a.union(b).diagonal();
        if angle == 0.0 {
            return Some(path.time(leg, a.minus(&b).grown(touching).entry(DVec3::ZERO, r)?));
        }
        // Conservative advancement, until the boxes are so near that splitting them will tell more.
        let reach = at_rest[moving]
            .vertices()
            .iter()
            .map(|it| it.distance(path.centre))
            .fold(0.0, f64::max);
        let (near, mut t) = (touching + 0.1 * a.diagonal().min(b.diagonal()), 0.0);
        for _ in 0..MAX_ADVANCES {
            let [a, b] = boxes_at(path.time(leg, t));
            let gap = a.distance(&b);
            if gap <= near {
                break;
            }
            t += (gap - touching) / (r.length() + angle * reach);
            if t > 1.0 {
                return None;
            }
        }
        Some(path.time(leg, t))
    };
    (0..path.legs()).find_map(on_leg).unwrap_or(f64::INFINITY)
}
