//! The contacts of two whole bodies: those of every pair of parts that touches.

use glam::DVec3;

use super::Manifold;
use super::clipping::Point;
use crate::geometry::{Convex, Dimension, Pose, Union};
use crate::gjk::{Answer, Bodies, Pair, Settings, Status, contact, contains, distance, nearest};

/// No more pairs of parts than this give contacts, the deepest first.
const MAX_PAIRS: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct Touch {
    pub(crate) point: Point,
    /// From A towards B.
    pub(crate) normal: DVec3,
    /// The way from the point to the other surface.
    pub(crate) outward: DVec3,
    pub(crate) parts: [usize; 2],
}

pub(crate) fn touches(bodies: Bodies<'_>, answer: &Answer) -> Vec<Touch> {
    if bodies.pair_count() == 1 {
        let (parts, [a, b]) = (answer.parts, bodies.pair(answer.parts));
        let manifold =
            Manifold::of(Pair::new(&a, &b), &answer.pair, bodies.dimension, bodies.size(parts));
        let (normal, outward) = (manifold.normal, manifold.outward());
        return manifold
            .points
            .iter()
            .map(|&point| Touch { point, normal, outward, parts })
            .collect();
    }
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
            let touch = Touch { point, normal: found.normal, outward, parts: *parts };
            if !is_on_a_seam && !is_known && !leads_inside(bodies, &touch) {
                touches.push(touch);
            }
        }
    }
    if touches.is_empty() && answer.contact.status != Status::Separated {
        touches.push(of_whole_bodies(bodies, answer));
    }
    touches
}

/// Whether a body goes on past the surface that the contact's depth leads to, as it does at a cut.
fn leads_inside(bodies: Bodies<'_>, touch: &Touch) -> bool {
    let (&Touch { point, normal, outward, parts }, is_flat) =
        (touch, bodies.dimension == Dimension::Two);
    let (step, across) = (1e-6 * bodies.size(parts), point.at + point.depth * outward);
    let [on_a, on_b] =
        if outward.dot(normal) > 0.0 { [across, point.at] } else { [point.at, across] };
    let (u, v) =
        if is_flat { (normal.cross(DVec3::Z), DVec3::ZERO) } else { normal.any_orthonormal_pair() };
    // A step along a wall is not inside it, so the places on all sides of the step are tried.
    let goes_on = |body: &Union, from: DVec3, along: DVec3| {
        body.part_count() > 1
            && [u, -u, v, -v].iter().all(|&side| contains(body, from + step * (along + 0.1 * side)))
    };
    goes_on(bodies.a, on_a, normal) || goes_on(bodies.b, on_b, -normal)
}

/// The point of B that is the last to leave A, when B is translated out by the depth.
fn of_whole_bodies(bodies: Bodies<'_>, answer: &Answer) -> Touch {
    let (normal, depth) = (answer.contact.normal, answer.contact.depth());
    let freed = bodies.shifted(normal * depth);
    let parts = nearest(freed, |_, _, _| ()).parts;
    let [a, b] = freed.pair(parts);
    let point = Point { at: distance(&a, &b).point_b - normal * depth, depth };
    Touch { point, normal, outward: normal, parts }
}

fn holds(part: &Convex, point: DVec3, size: f64) -> bool {
    distance(part, &Convex::cuboid(DVec3::ZERO).with_pose(Pose::at(point))).distance <= 1e-7 * size
}
