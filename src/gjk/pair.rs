//! K = A − B, known only through its support function (eq. 18, 21).

use glam::DVec3;

use crate::geometry::Convex;

/// A point w = a − b of K that remembers where it came from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Vertex {
    /// The i of wᵢ, which it keeps for the whole run.
    pub(crate) name: usize,
    pub(crate) a: DVec3,
    pub(crate) b: DVec3,
    pub(crate) w: DVec3,
}

/// The difference of two cores.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair<'a> {
    pub(crate) a: &'a Convex,
    pub(crate) b: &'a Convex,
    /// No point of K is farther than this from the origin. Tolerances are shares of it.
    pub(crate) size: f64,
    /// B's centre minus A's.
    between: DVec3,
}

impl<'a> Pair<'a> {
    #[inline(always)]
    pub(crate) fn new(a: &'a Convex, b: &'a Convex) -> Self {
        let between = b.centre() - a.centre();
        Self { a, b, size: between.length() + a.shape.reach() + b.shape.reach(), between }
    }

    /// s_K(η) = s_A(η) − s_B(−η), to be called w with the index `name`.
    #[inline(always)]
    pub(crate) fn support(&self, eta: DVec3, name: usize) -> Vertex {
        let (a, b) = (self.a.turned_support(eta), self.b.turned_support(-eta));
        let (to_a, to_b) = (self.a.pose.position, self.b.pose.position);
        // The positions cancel first, so that a far-away scene keeps its digits.
        Vertex { name, a: a + to_a, b: b + to_b, w: (a - b) + (to_a - to_b) }
    }

    /// From A's centre to B's, or +x where only rounding tells them apart.
    pub(crate) fn default_direction(&self) -> DVec3 {
        let apart = self.between.abs().max_element() > 16.0 * f64::EPSILON * self.size;
        if apart { self.between } else { DVec3::X }
    }

    /// r_A + r_B.
    pub(crate) fn radii(&self) -> f64 {
        self.a.radius + self.b.radius
    }
}
