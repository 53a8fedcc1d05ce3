//! Convex shapes, their poses and their support functions, and unions of such shapes.
//!
//! Everything is a [`DVec3`]. The plane is z = 0, where the same formulas hold exactly, so 2D
//! needs no code of its own until a boundary has to be built. Sines and the like come from `libm`,
//! since each system's own round differently, and a simulation would magnify that.

// Faces, edges and outlines are kept here for the app to draw.
#![cfg_attr(not(feature = "app"), expect(dead_code, unused_imports))]

mod aabb;
mod affine_hull;
mod box_tree;
mod concave;
mod convex;
mod convex_polygon;
mod facet_queue;
mod fast_support;
mod hull;
mod hull_2d;
mod incremental_hull;
mod outline;
mod polytope;
mod pose;
mod predicates;
mod quickhull;
mod shape;
mod subset;
mod support;
#[cfg(test)]
pub(crate) mod tests;
mod triangle;
mod union;
mod voronoi;

pub use convex::Convex;
pub use glam::{DMat3, DQuat, DVec3};
pub use pose::Pose;
pub use support::Support;
pub use union::Union;

pub(crate) use aabb::Aabb;
pub(crate) use affine_hull::{AffineHull, affine_weights};
pub(crate) use box_tree::BoxTree;
pub(crate) use concave::{Boundary, Concave, Faces, MAX_POLYGON_VERTICES, PolygonFault};
pub(crate) use convex_polygon::{ConvexPolygon, PolygonEdge};
pub(crate) use facet_queue::QueuedFacet;
pub(crate) use hull::{Edge, Hull};
pub(crate) use hull_2d::convex_hull_2d;
pub(crate) use incremental_hull::IncrementalHull;
pub(crate) use outline::{Detail, difference, outline};
pub(crate) use predicates::{plane_area, triangle_normal, volume};
pub(crate) use shape::Shape;
pub(crate) use subset::Subset;
pub(crate) use support::{Core, Projected};
pub(crate) use union::{Member, Node};
pub(crate) use voronoi::voronoi_region;

/// Dot products closer than this share of the largest possible one are tied. It lets a tie that is
/// exact on paper survive the rounding in η (test `ties_survive_rounding_in_eta`).
const TIE: f64 = 1e-14;

/// The plane or space: the paper's m.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dimension {
    /// The plane z = 0.
    Two,
    /// All of space.
    Three,
}

impl Dimension {
    pub(crate) fn m(self) -> usize {
        match self {
            Self::Two => 2,
            Self::Three => 3,
        }
    }

    /// The coordinates of `p` that this dimension has, with no negative zeros.
    pub(crate) fn coordinates(self, p: DVec3) -> Vec<f64> {
        p.to_array()[..self.m()].iter().map(|x| x + 0.0).collect()
    }

    /// The axes of this dimension.
    pub(crate) fn axes(self) -> &'static [DVec3] {
        &DVec3::AXES[..self.m()]
    }
}

/// The mean of `points`, summed relative to the first so that a far-away cloud keeps its digits.
pub(crate) fn mean(points: &[DVec3]) -> DVec3 {
    let Some(&first) = points.first() else { return DVec3::ZERO };
    first + points.iter().map(|&p| p - first).sum::<DVec3>() / points.len() as f64
}

/// `v` scaled to length 1, however short it is; `None` for the zero vector.
#[inline]
pub(crate) fn unit(v: DVec3) -> Option<DVec3> {
    let squared = v.length_squared();
    if (1e-200..1e200).contains(&squared) {
        return Some(v / squared.sqrt());
    }
    (v / v.abs().max_element()).try_normalize()
}
