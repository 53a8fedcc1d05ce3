//! The kinds of convex core, each in its local frame, and their support functions (eq. 15–17).

use std::borrow::Cow;
use std::sync::Arc;

use glam::DVec3;

use super::polytope::Polytope;
use super::triangle::Triangle;
use super::{Dimension, Hull, TIE, unit};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Points(Arc<Polytope>),
    Triangle(Triangle),
    /// Full side lengths.
    Box(DVec3),
    /// Semi-axes.
    Ellipsoid(DVec3),
    /// Along y.
    Cylinder {
        radius: f64,
        height: f64,
    },
    /// Along y, tip up.
    Cone {
        radius: f64,
        height: f64,
    },
}

impl Shape {
    /// The hull of `points`, which must not be empty.
    pub(crate) fn points(points: Vec<DVec3>) -> Self {
        Self::Points(Arc::new(Polytope::new(points)))
    }

    /// The same with only the hull's vertices, since the support function may visit every point.
    pub(crate) fn hull_alone(points: Vec<DVec3>) -> Self {
        let whole = Polytope::new(points);
        if whole.hull.sources.len() == whole.points.len() {
            return Self::Points(Arc::new(whole));
        }
        let mut sources = whole.hull.sources.clone();
        sources.sort_unstable();
        let vertices = sources.iter().map(|&i| whole.points[i]).collect();
        // Freed first, so that two large hulls are never in memory together.
        drop(whole);
        Self::points(vertices)
    }

    /// The same as `points`, hill climbing or not whatever the number of points, to compare the two.
    #[cfg(feature = "_benchmarks")]
    pub(crate) fn points_searched(points: Vec<DVec3>, climbs: bool) -> Self {
        Self::Points(Arc::new(Polytope::prepared(points, climbs)))
    }

    /// A point of the shape that lies farthest along `eta`.
    #[inline(always)]
    pub(crate) fn support(&self, eta: DVec3) -> DVec3 {
        // A tie goes to the negative side, where a box has its lowest index.
        let tie = || TIE * eta.abs().max_element();
        let half = |length: f64, along: f64| length * if along > tie() { 0.5 } else { -0.5 };
        let rim = |radius: f64| radius * unit(eta.with_y(0.0)).unwrap_or(DVec3::X);
        match *self {
            Self::Points(ref polytope) => polytope.support(eta),
            Self::Triangle(ref triangle) => triangle.support(eta),
            Self::Box(sides) => {
                DVec3::new(half(sides.x, eta.x), half(sides.y, eta.y), half(sides.z, eta.z))
            }
            // The unit ball stretched by D: s(η) = D·s_ball(Dη).
            Self::Ellipsoid(axes) => axes * unit(axes * eta).unwrap_or(DVec3::ZERO),
            Self::Cylinder { radius, height } => rim(radius).with_y(half(height, eta.y)),
            Self::Cone { radius, height } => {
                let (tip, base) = (DVec3::Y * height / 2.0, rim(radius).with_y(-height / 2.0));
                if tip.dot(eta) >= base.dot(eta) { tip } else { base }
            }
        }
    }

    pub(crate) fn centre(&self) -> DVec3 {
        match self {
            Self::Points(polytope) => polytope.centre,
            Self::Triangle(triangle) => triangle.centre(),
            _ => DVec3::ZERO,
        }
    }

    /// The radius of a ball round the centre that contains the shape.
    pub(crate) fn bounding_radius(&self) -> f64 {
        match *self {
            Self::Points(ref polytope) => polytope.bounding_radius,
            Self::Triangle(ref triangle) => triangle.bounding_radius(),
            Self::Box(sides) => sides.length() / 2.0,
            Self::Ellipsoid(axes) => axes.max_element(),
            Self::Cylinder { radius, height } | Self::Cone { radius, height } => {
                libm::hypot(radius, height / 2.0)
            }
        }
    }

    /// Whether it has an inside: an area in 2D, or a volume in 3D.
    pub(crate) fn is_solid(&self, dimension: Dimension) -> bool {
        match *self {
            Self::Points(ref polytope) => polytope.hull.rank >= dimension.m(),
            Self::Triangle(_) => dimension == Dimension::Two,
            Self::Box(sizes) | Self::Ellipsoid(sizes) => (0..dimension.m()).all(|i| sizes[i] > 0.0),
            Self::Cylinder { radius, height } | Self::Cone { radius, height } => {
                radius.min(height) > 0.0
            }
        }
    }

    pub(crate) fn is_curved(&self) -> bool {
        !matches!(self, Self::Points(_) | Self::Triangle(_) | Self::Box(_))
    }

    /// The points that define a polytope, in index order; none for a curved shape.
    pub(crate) fn given_points(&self) -> Vec<DVec3> {
        match self {
            Self::Points(polytope) => polytope.points.clone(),
            Self::Triangle(triangle) => triangle.vertices().to_vec(),
            Self::Box(sides) => {
                let sign = |bit: usize| if bit == 0 { -0.5 } else { 0.5 };
                let vertex = |i: usize| *sides * DVec3::new(sign(i & 4), sign(i & 2), sign(i & 1));
                (0..8).step_by(if sides.z == 0.0 { 2 } else { 1 }).map(vertex).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The vertices of a polytope, without the cost of copying its hull; `None` for a curved shape.
    pub(crate) fn vertices(&self) -> Option<Cow<'_, [DVec3]>> {
        match self {
            Self::Points(polytope) => Some(Cow::Borrowed(&polytope.hull.vertices)),
            Self::Triangle(triangle) => Some(Cow::Borrowed(triangle.vertices())),
            Self::Box(_) => Some(Cow::Owned(self.given_points())),
            _ => None,
        }
    }

    /// The boundary of a polytope; `None` for a curved shape.
    pub(crate) fn hull(&self) -> Option<Hull> {
        match self {
            Self::Points(polytope) => Some(polytope.hull.clone()),
            Self::Triangle(_) | Self::Box(_) => Some(Hull::of(&self.given_points())),
            _ => None,
        }
    }
}
