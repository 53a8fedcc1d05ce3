//! A convex set placed in the world.

use glam::DVec3;

use super::fast_support::planar_support;
use super::{Aabb, Pose, Shape};

/// A convex core with a pose, and every point within a radius of it (eq. 5).
///
/// For a 2D shape, keep z = 0 and rotate about z only.
#[derive(Clone, Debug, PartialEq)]
pub struct Convex {
    pub(crate) shape: Shape,
    /// Where it is. Change this to move it.
    pub pose: Pose,
    pub(crate) radius: f64,
}

impl Convex {
    /// The convex hull of `points`; `None` if there are none, or one is not finite.
    pub fn hull(points: impl IntoIterator<Item = DVec3>) -> Option<Self> {
        let points: Vec<DVec3> = points.into_iter().collect();
        let valid = !points.is_empty() && points.iter().all(|p| p.is_finite());
        valid.then(|| Self::of(Shape::points(points)))
    }

    /// A ball, or in 2D a disc, centred on the origin. Its core is that one point.
    pub fn ball(radius: f64) -> Self {
        Self::of(Shape::points(vec![DVec3::ZERO])).with_radius(radius.abs())
    }

    /// A capsule, whose core is a segment of this length along y, centred on the origin.
    pub fn capsule(radius: f64, length: f64) -> Self {
        let end = DVec3::Y * length / 2.0;
        Self::of(Shape::points(vec![-end, end])).with_radius(radius.abs())
    }

    /// A box with these full side lengths, centred on the origin.
    pub fn cuboid(sides: DVec3) -> Self {
        Self::of(Shape::Box(sides.abs()))
    }

    /// An ellipsoid with these semi-axes, centred on the origin.
    pub fn ellipsoid(semi_axes: DVec3) -> Self {
        Self::of(Shape::Ellipsoid(semi_axes.abs()))
    }

    /// A cylinder along y, centred on the origin.
    pub fn cylinder(radius: f64, height: f64) -> Self {
        Self::of(Shape::Cylinder { radius: radius.abs(), height: height.abs() })
    }

    /// A cone with its base at y = −height/2 and its tip at y = height/2.
    pub fn cone(radius: f64, height: f64) -> Self {
        Self::of(Shape::Cone { radius: radius.abs(), height: height.abs() })
    }

    /// The same core with this pose in place of its present one.
    #[must_use]
    pub fn with_pose(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    /// The same core with this radius in place of its present one.
    #[must_use]
    pub fn with_radius(self, radius: f64) -> Self {
        Self { radius: radius.max(0.0), ..self }
    }

    /// s(η): a point of the core that lies farthest along `eta`. The radius is not included, so a
    /// ball gives its centre. Among the vertices of a hull or a box, ties go to the lowest index.
    pub fn support(&self, eta: DVec3) -> DVec3 {
        self.rotated_support(eta) + self.pose.position
    }

    pub(crate) fn of(shape: Shape) -> Self {
        Self { shape, pose: Pose::IDENTITY, radius: 0.0 }
    }

    /// R·s(Rᵀη): the support point before the translation.
    #[inline(always)]
    pub(crate) fn rotated_support(&self, eta: DVec3) -> DVec3 {
        if let Some(point) = planar_support(self, eta) {
            return point; // The same point, found sooner.
        }
        self.pose.rotation * self.shape.support(self.pose.inverse_rotate(eta))
    }

    #[inline]
    pub(crate) fn centre(&self) -> DVec3 {
        self.pose.apply(self.shape.centre())
    }

    /// The same shape, translated by `offset`.
    pub(crate) fn translated(&self, offset: DVec3) -> Self {
        self.clone().with_pose(self.pose.then(&Pose::at(offset)))
    }

    /// Opposite vertices of the core's axis-aligned bounding box.
    pub(crate) fn bounds(&self) -> [DVec3; 2] {
        [-1.0, 1.0].map(|sign| {
            DVec3::from_array([0, 1, 2].map(|i| self.support(sign * DVec3::AXES[i])[i]))
        })
    }

    pub(crate) fn aabb(&self) -> Aabb {
        Aabb::of(self.bounds())
    }
}
