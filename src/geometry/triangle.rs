//! One triangle of a surface, as a convex shape.

use std::sync::Arc;

use glam::DVec3;

use super::{TIE, mean};

/// It points into its surface's list, so that making one allocates nothing.
#[derive(Clone)]
pub(crate) struct Triangle {
    pub(super) all: Arc<[[DVec3; 3]]>,
    pub(super) index: usize,
}

impl Triangle {
    pub(crate) fn vertices(&self) -> &[DVec3; 3] {
        &self.all[self.index]
    }

    /// The first of the vertices with the largest x·η.
    pub(super) fn support(&self, eta: DVec3) -> DVec3 {
        let [a, b, c] = *self.vertices();
        let (to_b, to_c) = ((b - a).dot(eta), (c - a).dot(eta));
        let tie = TIE * (b - a).abs().max_element() * eta.abs().max_element();
        if to_c > to_b.max(0.0) + tie {
            c
        } else if to_b > tie {
            b
        } else {
            a
        }
    }

    pub(super) fn centre(&self) -> DVec3 {
        mean(self.vertices())
    }

    pub(super) fn bounding_radius(&self) -> f64 {
        let centre = self.centre();
        self.vertices().iter().map(|it| it.distance_squared(centre)).fold(0.0, f64::max).sqrt()
    }
}

impl PartialEq for Triangle {
    fn eq(&self, other: &Self) -> bool {
        self.vertices() == other.vertices()
    }
}

impl std::fmt::Debug for Triangle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.vertices().fmt(f)
    }
}
