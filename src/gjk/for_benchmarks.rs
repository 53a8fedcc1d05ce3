//! What `cargo bench --bench peers` needs from inside the crate. No part of the API.

use std::sync::Arc;

use glam::DVec3;

use super::{Answer, Bodies, Distance, Gjk, Pair, Settings, Tolerances, contact};
use crate::geometry::{self, Aabb, BoxTree, Concave, Convex, Detail, Dimension, Faces, Hull};
use crate::geometry::{Member, Pose, Shape, Union};

/// The hull of `points` twice: with a support function that scans, and with one that climbs.
pub fn scanned_and_climbed(points: &[DVec3]) -> (Convex, Convex) {
    [false, true].map(|climbs| Convex::of(Shape::points_searched(points.to_vec(), climbs))).into()
}

/// The vertices of the hull of `points`.
pub fn hull_vertices(points: &[DVec3]) -> Vec<DVec3> {
    Hull::of(points).vertices
}

/// The vertices of K in 3D, radii included and positions left out; at most `budget` of them.
pub fn difference_vertices(a: &Convex, b: &Convex, budget: usize) -> Vec<DVec3> {
    let detail = Detail { dimension: Dimension::Three, budget };
    geometry::difference(a, b, a.radius + b.radius, detail).hull.vertices
}

/// `distance`, stopping when its bounds are within `gap` times the size of the pair.
pub fn distance_within(a: &Convex, b: &Convex, gap: f64) -> Distance {
    let (pair, tolerances) = (Pair::new(a, b), Tolerances { gap, ..Tolerances::DEFAULT });
    Distance::of(&pair, &Gjk::cold(pair, Settings { tolerances, ..Settings::default() }).finish())
}

/// The distance in 3D, or minus the depth.
pub fn signed_distance(a: &Convex, b: &Convex) -> f64 {
    let pair = Pair::new(a, b);
    contact(pair, Settings::default(), Dimension::Three, pair.size).signed()
}

/// A mesh with its tree of boxes.
pub struct Surface(Arc<Concave>);

impl Surface {
    /// `None` if no triangle has an area.
    pub fn new(points: &[DVec3], triangles: &[[u32; 3]]) -> Option<Self> {
        let mut faces = Faces::default();
        triangles.iter().for_each(|triangle| faces.push(triangle));
        Concave::surface(points.to_vec(), faces).map(|it| Self(it.into()))
    }

    /// The distance between two copies of it, with the test for one being inside the other.
    pub fn distance(&self, poses: [Pose; 2]) -> f64 {
        let both = poses.map(|pose| {
            let hull = Convex::of(self.0.hull.clone()).with_pose(pose);
            Union::of(vec![Member { hull, concave: Some(self.0.clone()) }])
        });
        let bodies = Bodies::new(&both, Dimension::Three);
        Answer::of(bodies, Settings::default()).contact.closest.distance
    }
}

/// Builds the tree of boxes alone, and gives the lowest and highest corners of its root.
pub fn tree_bounds(points: &[DVec3], triangles: &[[u32; 3]]) -> [DVec3; 2] {
    let boxes: Vec<Aabb> =
        triangles.iter().map(|it| Aabb::of(it.map(|i| points[i as usize]))).collect();
    let Aabb { low, high } = *BoxTree::of(&boxes).bounds(BoxTree::ROOT);
    [low, high]
}
