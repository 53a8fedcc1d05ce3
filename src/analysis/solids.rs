//! The boundaries to draw, kept from one analysis to the next: moving a shape only shifts K.

use std::collections::HashMap;
use std::rc::Rc;

use glam::{DMat3, DVec3};

use crate::geometry::{Convex, Detail, Dimension, Hull, Pose, Shape, difference, mean, outline};
use crate::gjk::Pair;

/// Which edges of a solid's hull are real.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    /// All of them.
    Faceted,
    /// Only the sharp ones, such as a cylinder's rims.
    Curved,
    /// None.
    Smooth,
}

/// A hull with a pose.
#[derive(Clone, Debug)]
pub(crate) struct Solid {
    pub(crate) hull: Rc<Hull>,
    pub(crate) pose: Pose,
    pub(crate) finish: Finish,
    pub(crate) coarse: bool,
}

impl Solid {
    pub(crate) fn of(hull: Hull) -> Self {
        Self { hull: Rc::new(hull), pose: Pose::IDENTITY, finish: Finish::Faceted, coarse: false }
    }

    pub(crate) fn hull_of(points: &[DVec3]) -> Self {
        Self::of(Hull::of(points))
    }

    pub(crate) fn corners(&self) -> Vec<DVec3> {
        self.hull.corners.iter().map(|&corner| self.pose.apply(corner)).collect()
    }

    /// The corner, edge or face that attains h(η).
    pub(crate) fn attaining(&self, eta: DVec3) -> Self {
        let (mut corners, centre) = (self.corners(), self.centre());
        let height = |y: &DVec3| (*y - centre).dot(eta);
        let reach = corners.iter().map(|y| y.distance(centre)).fold(0.0, f64::max);
        let floor =
            corners.iter().map(height).fold(f64::MIN, f64::max) - 1e-9 * reach * eta.length();
        corners.retain(|y| height(y) >= floor);
        Self::hull_of(&corners)
    }

    /// The same, if it is a whole edge or face of a polytope.
    pub(crate) fn tie(&self, eta: DVec3) -> Option<Self> {
        (self.finish == Finish::Faceted)
            .then(|| self.attaining(eta))
            .filter(|side| side.hull.rank > 0)
    }

    pub(crate) fn centre(&self) -> DVec3 {
        self.pose.apply(mean(&self.hull.corners))
    }

    /// The same solid after a further motion.
    pub(crate) fn then(&self, outer: &Pose) -> Self {
        Self { pose: self.pose.then(outer), ..self.clone() }
    }

    /// x − X.
    pub(crate) fn subtracted_from(&self, x: DVec3) -> Self {
        self.then(&Pose { rotation: -DMat3::IDENTITY, position: x })
    }
}

/// A core, and its spherical extension if it has a radius.
#[derive(Clone, Debug)]
pub(crate) struct Solids {
    pub(crate) core: Solid,
    pub(crate) rounded: Option<Solid>,
}

impl Solids {
    pub(crate) fn outer(&self) -> &Solid {
        self.rounded.as_ref().unwrap_or(&self.core)
    }
}

/// Whose boundary it is, and whether it is the rounded one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot {
    Part([usize; 2], bool),
    Difference(bool),
}

/// All that a boundary depends on.
#[derive(PartialEq)]
struct Recipe {
    shapes: Vec<(Shape, DMat3)>,
    radius: f64,
    detail: Detail,
}

#[derive(Default)]
pub(super) struct Outlines {
    kept: HashMap<Slot, (Recipe, Solid)>,
}

impl Outlines {
    /// The solids of every part, and those of the difference of one pair.
    pub(super) fn of(
        &mut self,
        parts: &[Vec<Convex>; 2],
        Pair { a, b, .. }: Pair<'_>,
        dimension: Dimension,
    ) -> ([Vec<Solids>; 2], Solids) {
        let mut old = std::mem::take(&mut self.kept);
        let mut solid = |slot: Slot, of: &[&Convex], radius: f64, sharing: usize, pose: Pose| {
            let finish = finish(of, radius);
            let corners = match (finish, of) {
                (Finish::Faceted, _) => 3600,
                // It is built again on every turn, and is mostly flat faces.
                (_, [a, b]) if !a.shape.is_curved() && !b.shape.is_curved() => 1200,
                _ => 1800,
            };
            let budget = (corners / sharing.max(3)).max(64);
            // A part is built in its own frame, so only a difference depends on rotations.
            let turn = |part: &Convex| if of.len() == 1 { DMat3::ZERO } else { part.pose.rotation };
            let shapes = of.iter().map(|part| (part.shape.clone(), turn(part))).collect();
            let recipe = Recipe { shapes, radius, detail: Detail { dimension, budget } };
            let kept = old.remove(&slot).filter(|kept| kept.0 == recipe).map(|kept| kept.1);
            let solid = kept.unwrap_or_else(|| {
                let built = match *of {
                    [a, b] => difference(a, b, radius, recipe.detail),
                    _ => outline(of[0], radius, recipe.detail),
                };
                Solid { finish, coarse: built.coarse, ..Solid::of(built.hull) }
            });
            self.kept.insert(slot, (recipe, solid.clone()));
            Solid { pose, ..solid }
        };
        let mut both = |slot: &dyn Fn(bool) -> Slot, of: &[&Convex], sharing: usize, pose: Pose| {
            let radius: f64 = of.iter().map(|part| part.radius).sum();
            let rounded = (radius > 0.0).then(|| solid(slot(true), of, radius, sharing, pose));
            Solids { core: solid(slot(false), of, 0.0, sharing, pose), rounded }
        };
        let solids = [0, 1].map(|side| {
            let each = |(i, part): (usize, &Convex)| {
                both(&|round| Slot::Part([side, i], round), &[part], parts[side].len(), part.pose)
            };
            parts[side].iter().enumerate().map(each).collect()
        });
        let shift = Pose::at(a.pose.position - b.pose.position);
        (solids, both(&Slot::Difference, &[a, b], 1, shift))
    }
}

/// A sum is smooth as soon as one of its terms is.
fn finish(terms: &[&Convex], radius: f64) -> Finish {
    if radius > 0.0 || terms.iter().any(|term| matches!(term.shape, Shape::Ellipsoid(_))) {
        Finish::Smooth
    } else if terms.iter().any(|term| term.shape.is_curved()) {
        Finish::Curved
    } else {
        Finish::Faceted
    }
}
