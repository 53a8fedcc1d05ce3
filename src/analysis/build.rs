//! Building K by hand (eq. 18), and the two trial points of eq. 1.

use glam::DVec3;

use super::{Finish, Solid};
use crate::geometry::Convex;
use crate::gjk::distance;
use crate::scene::{Scene, Side};

/// The frames that −B takes to slide once round A.
pub(crate) const SLIDES: usize = 24;
/// The most points of one shape that are subtracted one by one.
const MAX_SAMPLE: usize = 16;

pub(crate) struct Build {
    pub(crate) samples: [Sample; 2],
    /// x in A and y in B.
    pub(crate) trial: [DVec3; 2],
}

/// The corners of a shape, or some of its boundary points if it has too many.
pub(crate) struct Sample {
    pub(crate) points: Vec<DVec3>,
    pub(crate) complete: bool,
}

impl Build {
    pub(super) fn of(scene: &Scene, parts: &[Vec<Convex>; 2], cores: [&Solid; 2]) -> Self {
        let trial = Side::BOTH.map(|side| {
            let wanted = scene.view.trial[side as usize].unwrap_or(scene.body(side).centre());
            nearest_in(&parts[side as usize], wanted)
        });
        Self { samples: cores.map(Sample::of), trial }
    }
}

impl Sample {
    pub(crate) fn of(solid: &Solid) -> Self {
        Self::whole_or(MAX_SAMPLE, solid)
    }

    /// Every corner of a small polytope, or else `most` points.
    pub(crate) fn whole_or(most: usize, solid: &Solid) -> Self {
        let corners = solid.corners();
        let complete = solid.finish == Finish::Faceted && corners.len() <= MAX_SAMPLE;
        if complete || corners.len() <= most {
            // In the order that they were given in.
            let mut order: Vec<usize> = (0..corners.len()).collect();
            order.sort_by_key(|&i| solid.hull.sources[i]);
            let points = order.into_iter().map(|i| corners[i]).collect();
            return Self { points, complete };
        }
        // Each next point is the farthest from those already taken.
        let mut gaps = vec![f64::MAX; corners.len()];
        let mut taken = Vec::new();
        for _ in 0..most {
            let next = (0..gaps.len()).max_by(|&i, &j| gaps[i].total_cmp(&gaps[j])).unwrap_or(0);
            for (gap, corner) in gaps.iter_mut().zip(&corners) {
                *gap = gap.min(corner.distance_squared(corners[next]));
            }
            taken.push(next);
        }
        taken.sort_unstable();
        Self { points: taken.into_iter().map(|i| corners[i]).collect(), complete: false }
    }
}

/// The point of a body that is nearest to `wanted`.
fn nearest_in(parts: &[Convex], wanted: DVec3) -> DVec3 {
    let Some(point) = Convex::hull([wanted]) else { return wanted };
    let answers = parts.iter().map(|part| distance(part, &point));
    let nearest = answers.min_by(|p, q| p.distance.total_cmp(&q.distance));
    nearest.filter(|near| near.distance > 0.0).map_or(wanted, |near| near.point_a)
}
