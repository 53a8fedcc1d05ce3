//! Polygons and surfaces in a form that can be drawn, kept from one analysis to the next.

use std::rc::Rc;
use std::sync::Arc;

use glam::DVec3;

use super::{Facets, Region};
use crate::geometry::{Boundary, Concave, Convex, Shape};
use crate::scene::{Part, Scene};

/// In the part's local frame.
#[derive(Debug)]
pub(crate) struct Model {
    pub(crate) concave: Arc<Concave>,
    radius: f64,
    pub(crate) look: Look,
}

#[derive(Debug)]
pub(crate) enum Look {
    Polygon {
        /// The vertices of each convex part.
        parts: Vec<Vec<DVec3>>,
        cuts: Vec<[DVec3; 2]>,
        /// With its radius, if it has one.
        rounded: Option<Region>,
    },
    Surface(Facets),
}

impl Model {
    fn of(concave: &Arc<Concave>, radius: f64) -> Self {
        let parts = (0..concave.part_count()).map(|index| concave.part(index));
        let look = match &concave.boundary {
            Boundary::Surface { triangles, .. } => {
                Look::Surface(Facets::of(&concave.points, triangles))
            }
            Boundary::Polygon { cuts } => {
                let with_disc = |part: Shape| {
                    [Convex::of(part), Convex::cuboid(DVec3::ZERO).with_radius(radius)]
                };
                Look::Polygon {
                    parts: parts.clone().map(|part| part.given_points()).collect(),
                    cuts: cuts.clone(),
                    rounded: (radius > 0.0).then(|| Region::of_differences(parts.map(with_disc))),
                }
            }
        };
        Self { concave: concave.clone(), radius, look }
    }

    pub(crate) fn facets(&self) -> Option<&Facets> {
        match &self.look {
            Look::Surface(facets) => Some(facets),
            Look::Polygon { .. } => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Models(Vec<Rc<Model>>);

impl Models {
    /// For each part of A and of B that is a polygon or a concave surface.
    pub(super) fn of(&mut self, scene: &Scene) -> [Vec<Option<Rc<Model>>>; 2] {
        let old = std::mem::take(&mut self.0);
        let mut model = |part: &Part| {
            let concave =
                part.concave.as_ref().filter(|_| part.is_polygon() || part.is_concave_surface())?;
            let radius = if part.is_polygon() { part.radius } else { 0.0 };
            let serves = |it: &&Rc<Model>| Arc::ptr_eq(&it.concave, concave) && it.radius == radius;
            let kept = old.iter().chain(&self.0).find(serves).cloned();
            let model = kept.unwrap_or_else(|| Rc::new(Model::of(concave, radius)));
            self.0.push(model.clone());
            Some(model)
        };
        scene.bodies.each_ref().map(|body| body.parts.iter().map(&mut model).collect())
    }
}
