//! Shapes that need not be convex, as unions of convex parts (eq. 2).
//!
//! A polygon is cut into a few convex polygons (`polygon.rs`). A surface is its own triangles, which
//! is exact, except that a convex piece of it stays one part (`surface.rs`).

mod convexity;
mod faces;
mod interior;
mod pieces;
mod polygon;
mod surface;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::Arc;

use glam::DVec3;

pub(crate) use faces::Faces;
pub(crate) use polygon::{MAX_POLYGON_VERTICES, PolygonFault};

use super::triangle::Triangle;
use super::{Aabb, BoxTree, Convex, Shape};
use interior::Interior;

/// A polygon or a surface in its local frame, with its convex parts in a tree of boxes.
pub(crate) struct Concave {
    /// A polygon's vertices in order, or the points that a surface's faces name.
    pub(crate) points: Vec<DVec3>,
    pub(crate) boundary: Boundary,
    pub(crate) hull: Shape,
    /// The parts are these triangles, and then the `convex` shapes.
    triangles: Arc<[[DVec3; 3]]>,
    convex: Vec<Shape>,
    pub(crate) tree: BoxTree,
    interior: Interior,
    /// One point of each connected piece.
    pub(crate) piece_points: Vec<DVec3>,
}

pub(crate) enum Boundary {
    Polygon {
        /// The diagonals between its parts.
        cuts: Vec<[DVec3; 2]>,
    },
    Surface {
        /// As they were given.
        faces: Faces,
        /// All of it in triangles. Points that are at one place have one number here.
        triangles: Vec<[u32; 3]>,
        /// Whether every piece is closed, and so a solid.
        is_closed: bool,
    },
}

impl Concave {
    pub(crate) fn part_count(&self) -> usize {
        self.triangles.len() + self.convex.len()
    }

    pub(crate) fn part(&self, index: usize) -> Shape {
        match index.checked_sub(self.triangles.len()) {
            None => Shape::Triangle(Triangle { all: self.triangles.clone(), index }),
            Some(index) => self.convex[index].clone(),
        }
    }

    /// The vertices of a part, if it is a triangle of the surface.
    #[inline]
    pub(crate) fn triangle(&self, index: usize) -> Option<&[DVec3; 3]> {
        self.triangles.get(index)
    }

    pub(crate) fn faces(&self) -> Option<&Faces> {
        match &self.boundary {
            Boundary::Surface { faces, .. } => Some(faces),
            Boundary::Polygon { .. } => None,
        }
    }

    /// Whether `point` is in a solid that the triangles only enclose, and so is in no part.
    pub(crate) fn encloses(&self, point: DVec3) -> bool {
        self.interior.contains(&self.triangles, &self.tree, point)
    }
}

fn tree_of(triangles: &[[DVec3; 3]], convex: &[Shape]) -> BoxTree {
    let of_triangles = triangles.iter().map(|&vertices| Aabb::of(vertices));
    let of_convex = convex.iter().map(|shape| Convex::of(shape.clone()).aabb());
    BoxTree::of(&of_triangles.chain(of_convex).collect::<Vec<_>>())
}

impl PartialEq for Concave {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.points == other.points && self.faces() == other.faces())
    }
}

impl std::fmt::Debug for Concave {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Concave")
            .field("points", &self.points)
            .field("faces", &self.faces())
            .finish()
    }
}
