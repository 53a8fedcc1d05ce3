//! One shape of a body, as the scene lists it.

use std::sync::Arc;

use glam::DVec3;

use super::{MAX_BYTES, Placement};
use crate::geometry::{Boundary, Concave, Dimension, Faces, PolygonFault, Shape};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Part {
    /// For a polygon or a surface, this is its convex hull.
    pub(crate) shape: Shape,
    /// The polygon or the surface, if it was given as one, even if it happens to be convex.
    pub(crate) concave: Option<Arc<Concave>>,
    /// Its hull is to be used in its place.
    pub(crate) as_hull: bool,
    /// The path of the mesh file that the shape came from, as the scene file wrote it. Whatever
    /// changes the shape must clear this.
    pub(crate) mesh: Option<String>,
    pub(crate) radius: f64,
    pub(crate) placement: Placement,
}

impl From<Concave> for Part {
    fn from(concave: Concave) -> Self {
        let hull = Self::new(concave.hull.clone(), 0.0);
        Self { concave: Some(Arc::new(concave)), ..hull }
    }
}

impl Part {
    pub(crate) fn new(shape: Shape, radius: f64) -> Self {
        Self {
            shape,
            concave: None,
            as_hull: false,
            mesh: None,
            radius,
            placement: Placement::default(),
        }
    }

    /// The polygon or the surface, if it differs from its hull.
    pub(crate) fn truly_concave(&self) -> Option<&Arc<Concave>> {
        self.concave.as_ref().filter(|concave| concave.part_count() > 1)
    }

    /// The same, unless its hull is used.
    pub(crate) fn concave_in_use(&self) -> Option<&Arc<Concave>> {
        self.truly_concave().filter(|_| !self.as_hull)
    }

    pub(crate) fn is_polygon(&self) -> bool {
        self.concave.as_ref().is_some_and(|concave| concave.faces().is_none())
    }

    /// A concave surface has no vertices to edit: `shape` has only those of its hull.
    pub(crate) fn is_concave_surface(&self) -> bool {
        self.truly_concave().is_some() && !self.is_polygon()
    }

    /// How many points and faces it takes to write the shape out.
    pub(crate) fn list_count(&self) -> usize {
        match (&self.concave, &self.shape) {
            (Some(concave), _) => concave.points.len() + concave.faces().map_or(0, Faces::len),
            (None, Shape::Points(polytope)) => polytope.points.len(),
            _ => 0,
        }
    }

    pub(crate) fn has_shape_of(&self, other: &Self) -> bool {
        self.shape == other.shape && self.concave == other.concave
    }

    /// Takes the shape of `other`, and so is no longer the one in its mesh file.
    fn reshape(&mut self, other: Self) {
        self.as_hull &= other.concave.is_some();
        (self.shape, self.concave, self.mesh) = (other.shape, other.concave, None);
    }

    /// A polygon gets these vertices. Any other shape becomes their hull.
    pub(crate) fn set_points(&mut self, points: Vec<DVec3>) -> Result<(), PolygonFault> {
        let shape = match self.is_polygon() {
            true => Concave::polygon(&points)?.into(),
            false => Self::new(Shape::points(points), 0.0),
        };
        self.reshape(shape);
        Ok(())
    }

    /// Adds a point, which in a polygon follows vertex `after`.
    pub(crate) fn add_point(&mut self, after: usize, point: DVec3) -> Result<(), PolygonFault> {
        let mut points = self.shape.given_points();
        points.insert(if self.is_polygon() { after + 1 } else { points.len() }, point);
        self.set_points(points)
    }

    pub(crate) fn move_point(&mut self, index: usize, point: DVec3) -> Result<(), PolygonFault> {
        let mut points = self.shape.given_points();
        points.get_mut(index).into_iter().for_each(|old| *old = point);
        self.set_points(points)
    }

    /// The last point stays.
    pub(crate) fn remove_point(&mut self, index: usize) -> Result<(), PolygonFault> {
        let mut points = self.shape.given_points();
        if points.len() == 1 || index >= points.len() {
            return Ok(());
        }
        points.remove(index);
        self.set_points(points)
    }

    /// The same part with its points, in their order, as the vertices of a polygon.
    pub(crate) fn as_outline(&self) -> Result<Self, PolygonFault> {
        let mut outline = self.clone();
        outline.reshape(Concave::polygon(&self.shape.given_points())?.into());
        Ok(outline)
    }

    pub(crate) fn remark(&self, dimension: Dimension) -> Option<Remark> {
        match (&self.shape, &self.concave) {
            (Shape::Points(polytope), None) if self.shape.is_solid(dimension) && !self.as_hull => {
                let places = polytope.inner_points(Remark::MAX_LISTED + 1);
                (!places.is_empty()).then_some(Remark::InnerPoints(places))
            }
            _ => matches!(
                self.concave_in_use()?.boundary,
                Boundary::Surface { is_closed: false, .. }
            )
            .then_some(Remark::Open),
        }
    }

    /// Whether its points and faces could fill most of a scene file.
    pub(crate) fn is_too_large_to_write(&self) -> bool {
        const BYTES_A_LIST: usize = 50;
        self.list_count() * BYTES_A_LIST > MAX_BYTES
    }
}

/// A way in which a shape may not be what its author meant.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Remark {
    /// The first of the `points` that are inside their hull, by their places from 0.
    InnerPoints(Vec<usize>),
    /// A surface has an opening, and so no inside.
    Open,
}

impl Remark {
    pub(crate) const MAX_LISTED: usize = 4;
}
