//! The contacts of two whole bodies: those of every pair of parts that touches.

use glam::DVec3;

use super::Manifold;
use super::clipping::Point;
use crate::geometry::{Convex, Pose};
use crate::gjk::{Answer, Bodies, Pair, Settings, Status, contact, distance};

/// No more pairs of parts than this give contacts, the deepest first.
const MAX_PAIRS: usize = 1000;

#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub(super) point: Point,
    /// From A towards B.
    pub(super) normal: DVec3,
    /// The way from the point to the other surface.
    pub(super) outward: DVec3,
    pub(super) parts: [usize; 2],
}

pub(super) fn touches(bodies: Bodies<'_>, answer: &Answer) -> Vec<Touch> {
    let solve = |parts: [usize; 2]| {
        let [a, b] = bodies.pair(parts);
        let pair = Pair::new(&a, &b);
        let mut found = contact(pair, Settings::default(), bodies.dimension, bodies.size(parts));
        // Flat parts in one plane can be left to either side, so the whole bodies choose.
        let is_flat = pair.h(-found.normal) + pair.radii() <= found.depth() + 1e-12 * pair.size;
        if is_flat && found.normal.dot(answer.contact.normal) < 0.0 {
            found.normal = -found.normal;
        }
        (found.status != Status::Separated).then_some((parts, found))
    };
    let mut pairs: Vec<_> = bodies.candidates().filter_map(solve).collect();
    pairs.sort_by(|p, q| q.1.depth().total_cmp(&p.1.depth()).then(p.0.cmp(&q.0)));
    pairs.truncate(MAX_PAIRS);

    let mut touches: Vec<Touch> = Vec::new();
    for (rank, (parts, found)) in pairs.iter().enumerate() {
        let ([a, b], size) = (bodies.pair(*parts), bodies.size(*parts));
        let manifold = Manifold::of(Pair::new(&a, &b), found, bodies.dimension, size);
        let outward = manifold.outward();
        for &point in &manifold.points {
            // A ball that sinks into a floor also meets the edge of the next part. That edge is inside
            // the floor, and belongs as much to a part that the ball is deeper in.
            let is_on_a_seam = manifold.clipping.is_none()
                && pairs[..rank].iter().any(|(deeper, _)| {
                    let ends = [point.at + point.depth * outward, point.at];
                    (0..2).any(|side| {
                        deeper[1 - side] == parts[1 - side]
                            && holds(&bodies.pair(*deeper)[side], ends[side], size)
                    })
                });
            let is_known = touches.iter().any(|it| {
                it.point.at.distance(point.at) <= 1e-7 * size && it.normal.dot(found.normal) > 0.999
            });
            if !is_on_a_seam && !is_known {
                touches.push(Touch { point, normal: found.normal, outward, parts: *parts });
            }
        }
    }
    touches
}

fn holds(part: &Convex, point: DVec3, size: f64) -> bool {
    distance(part, &Convex::cuboid(DVec3::ZERO).with_pose(Pose::at(point))).distance <= 1e-7 * size
}
