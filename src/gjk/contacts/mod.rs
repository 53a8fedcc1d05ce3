//! Contact points: where two bodies that touch or overlap push on each other.

mod bodies;
pub(crate) mod clipping;

use glam::DVec3;

pub(crate) use bodies::{Touch, touches};

use super::{Contact, Pair, Status, Tolerances};
use crate::geometry::Dimension;
use clipping::{Clipping, Point};

/// The contacts of one pair of convex parts.
pub(crate) struct Manifold {
    /// From A towards B.
    pub(crate) normal: DVec3,
    pub(crate) clipping: Option<Clipping>,
    /// None if the shapes are apart.
    pub(crate) points: Vec<Point>,
}

impl Manifold {
    pub(crate) fn of(pair: Pair<'_>, contact: &Contact, dimension: Dimension, size: f64) -> Self {
        let (normal, tolerance) = (contact.normal, 10.0 * Tolerances::DEFAULT.touching * size);
        if contact.status == Status::Separated {
            return Self { normal, clipping: None, points: Vec::new() };
        }
        let is_behind = |point: &Point| point.depth >= -tolerance;
        let clipping = clipping::clip(pair, normal, dimension, tolerance, clipping::ALIGNED);
        // A disc is clipped as a polygon inside it, which may miss the deepest point.
        let least = if pair.is_curved() { contact.depth() - 100.0 * tolerance } else { -tolerance };
        let clipping = clipping.filter(|it| {
            it.candidates.iter().any(|point| is_behind(point) && point.depth >= least)
        });
        let points = match &clipping {
            Some(clipping) => (clipping.candidates.iter().copied().filter(is_behind))
                .map(|point| Point { depth: point.depth.max(0.0), ..point })
                .collect(),
            None => vec![clipping::deepest_point(pair, contact)],
        };
        Self { normal, clipping, points }
    }

    /// The way from a point to the other shape's surface.
    pub(crate) fn outward(&self) -> DVec3 {
        self.clipping.as_ref().map_or(self.normal, |it| it.reference.normal)
    }
}
