//! The library's questions about two bodies that may be concave.

use glam::DVec3;

use super::contacts::{Touch, touches};
use super::{Answer, Bodies, Distance, Penetration, Settings, Status};
use crate::geometry::{Dimension, Union};

/// How two whole bodies lie to each other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Proximity {
    /// The distance and the closest points.
    pub closest: Distance,
    /// `None` if the bodies are apart. For polygons it is the shortest translation of B that ends
    /// the overlap. For other concave bodies it ends the overlap, and the shortest lies within its bounds.
    pub penetration: Option<Penetration>,
}

/// One of the points at which two bodies push on each other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ContactPoint {
    /// On the surface of one body, and inside or on the other.
    pub point: DVec3,
    /// From A towards B, of length 1.
    pub normal: DVec3,
    /// How far it is inside the other body.
    pub depth: f64,
}

/// The distance between two bodies or, if they intersect, the depth.
///
/// ```
/// use gjk_lab::geometry::{Convex, DVec3, Dimension, Pose, Union};
/// use gjk_lab::gjk::proximity;
///
/// let l = [[0, 0], [4, 0], [4, 1], [1, 1], [1, 4], [0, 4]];
/// let l = Union::polygon(&l.map(|[x, y]| DVec3::new(x.into(), y.into(), 0.0))).unwrap();
/// let disc = Union::from(Convex::ball(0.5)).moved(&Pose::at(DVec3::new(2.0, 2.0, 0.0)));
/// assert_eq!(proximity(&l, &disc, Dimension::Two).closest.distance, 0.5);
/// ```
pub fn proximity(a: &Union, b: &Union, dimension: Dimension) -> Proximity {
    let found = Answer::of(Bodies::of(a, b, dimension), Settings::default()).contact;
    let ([lower_bound, depth], normal) = (found.depth_bounds, found.normal);
    let penetration = Penetration { depth, lower_bound, normal };
    Proximity {
        closest: found.closest,
        penetration: (found.status != Status::Separated).then_some(penetration),
    }
}

/// The contact manifold of two bodies, which is empty if they are apart.
///
/// ```
/// use gjk_lab::geometry::{Convex, DVec3, Dimension, Pose};
/// use gjk_lab::gjk::contact_points;
///
/// let floor = Convex::cuboid(DVec3::new(10.0, 2.0, 10.0));
/// let cube = Convex::cuboid(DVec3::splat(2.0)).with_pose(Pose::at(DVec3::Y * 1.75));
/// let points = contact_points(&floor.into(), &cube.into(), Dimension::Three);
/// assert_eq!(points.len(), 4);
/// assert!(points.iter().all(|it| it.depth == 0.25 && it.normal == DVec3::Y));
/// ```
pub fn contact_points(a: &Union, b: &Union, dimension: Dimension) -> Vec<ContactPoint> {
    let bodies = Bodies::of(a, b, dimension);
    let public =
        |Touch { point, normal, .. }| ContactPoint { point: point.at, normal, depth: point.depth };
    touches(bodies, &Answer::of(bodies, Settings::default())).into_iter().map(public).collect()
}
