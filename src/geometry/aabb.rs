//! Axis-aligned bounding boxes.

use glam::{DMat3, DVec3};

use super::{Dimension, Pose};

/// The points between `low` and `high` in every coordinate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Aabb {
    pub(crate) low: DVec3,
    pub(crate) high: DVec3,
}

impl Aabb {
    /// It contains nothing, so its union with another box is that box.
    pub(crate) const EMPTY: Self = Self { low: DVec3::INFINITY, high: DVec3::NEG_INFINITY };

    pub(crate) fn at(point: DVec3) -> Self {
        Self { low: point, high: point }
    }

    pub(crate) fn of(points: impl IntoIterator<Item = DVec3>) -> Self {
        points.into_iter().map(Self::at).fold(Self::EMPTY, Self::union)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub(crate) fn centre(&self) -> DVec3 {
        (self.low + self.high) / 2.0
    }

    pub(crate) fn sides(&self) -> DVec3 {
        self.high - self.low
    }

    pub(crate) fn diagonal(&self) -> f64 {
        let sides = self.sides();
        libm::hypot(libm::hypot(sides.x, sides.y), sides.z)
    }

    pub(crate) fn grown(&self, by: f64) -> Self {
        Self { low: self.low - by, high: self.high + by }
    }

    pub(crate) fn translated(&self, by: DVec3) -> Self {
        Self { low: self.low + by, high: self.high + by }
    }

    /// The least axis-aligned box that contains this one after a rotation and a translation.
    #[inline]
    pub(crate) fn moved(&self, pose: &Pose) -> Self {
        let DMat3 { x_axis, y_axis, z_axis } = pose.rotation;
        let (centre, half) = (pose.apply(self.centre()), self.sides() / 2.0);
        let half = x_axis.abs() * half.x + y_axis.abs() * half.y + z_axis.abs() * half.z;
        Self { low: centre - half, high: centre + half }
    }

    /// The Minkowski difference, which is a box too.
    pub(crate) fn minus(&self, other: &Self) -> Self {
        Self { low: self.low - other.high, high: self.high - other.low }
    }

    /// On each axis, the gap between the two intervals. It is negative where they overlap.
    #[inline]
    pub(crate) fn gaps(&self, other: &Self) -> DVec3 {
        (other.low - self.high).max(self.low - other.high)
    }

    #[inline]
    pub(crate) fn distance(&self, other: &Self) -> f64 {
        self.gaps(other).max(DVec3::ZERO).length()
    }

    #[inline]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.gaps(other).max_element() <= 0.0
    }

    /// The distance, or minus the penetration depth.
    pub(crate) fn signed_distance(&self, other: &Self, dimension: Dimension) -> f64 {
        let gaps = self.gaps(other);
        let widest =
            if dimension == Dimension::Two { gaps.x.max(gaps.y) } else { gaps.max_element() };
        if widest > 0.0 { self.distance(other) } else { widest }
    }

    /// The least t from 0 to 1 at which `from` + t·`along` is in the box.
    #[inline]
    pub(crate) fn entry(&self, from: DVec3, along: DVec3) -> Option<f64> {
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for axis in 0..3 {
            let (low, high) = (self.low[axis] - from[axis], self.high[axis] - from[axis]);
            if along[axis] != 0.0 {
                let (s, t) = (low / along[axis], high / along[axis]);
                (enters, leaves) = (enters.max(s.min(t)), leaves.min(s.max(t)));
            } else if low > 0.0 || high < 0.0 {
                return None;
            }
        }
        (enters <= leaves).then_some(enters)
    }

    pub(crate) fn vertices(&self) -> [DVec3; 8] {
        std::array::from_fn(|n| {
            let is_high = glam::BVec3::new(n & 1 > 0, n & 2 > 0, n & 4 > 0);
            DVec3::select(is_high, self.high, self.low)
        })
    }
}
