//! Two bodies that are unions of convex parts. GJK runs on pairs of parts (eq. 2–4), and the trees of
//! boxes rule out most pairs without it.
//!
//! 1. `queue.rs`: the pairs of boxes that are still to be looked at.
//! 2. `nearest.rs`: the distance.
//! 3. `overlap.rs`: whether the bodies overlap, which no pair of parts need show.
//! 4. `deepest.rs`, `way_out_2d.rs` and `way_out.rs`: the penetration depth.
//! 5. `answer.rs`: all of these together.

mod answer;
mod deepest;
mod nearest;
mod overlap;
mod queue;
#[cfg(test)]
mod tests;
mod way_out;
mod way_out_2d;

use glam::DVec3;

pub(crate) use answer::Answer;
pub(crate) use nearest::{Closest, Decision, nearest};
pub(crate) use overlap::contains;
pub(crate) use queue::{BoxPair, PairQueue};

use super::Tolerances;
use crate::geometry::{Aabb, Convex, Dimension, Node, Union};

#[derive(Clone, Copy)]
pub(crate) struct Bodies<'a> {
    pub(crate) a: &'a Union,
    pub(crate) b: &'a Union,
    pub(crate) dimension: Dimension,
    /// A further translation of B.
    shift: DVec3,
}

impl<'a> Bodies<'a> {
    pub(crate) fn new([a, b]: &'a [Union; 2], dimension: Dimension) -> Self {
        Self::of(a, b, dimension)
    }

    pub(crate) fn of(a: &'a Union, b: &'a Union, dimension: Dimension) -> Self {
        Self { a, b, dimension, shift: DVec3::ZERO }
    }

    pub(crate) fn pair_count(&self) -> u64 {
        self.a.part_count() as u64 * self.b.part_count() as u64
    }

    pub(crate) fn has_pair(&self, [i, j]: [usize; 2]) -> bool {
        i < self.a.part_count() && j < self.b.part_count()
    }

    /// One part of A and one of B.
    pub(crate) fn pair(&self, [i, j]: [usize; 2]) -> [Convex; 2] {
        let mut b = self.b.part(j);
        b.pose.position += self.shift;
        [self.a.part(i), b]
    }

    #[inline]
    pub(crate) fn boxes(&self, [p, q]: [Node; 2]) -> [Aabb; 2] {
        [self.a.bounds(p), self.b.bounds(q).translated(self.shift)]
    }

    /// The size of the two shapes that a pair of parts belongs to: the diagonal of the box round
    /// their cores, plus twice the larger radius. A shape that is far away plays no part in it.
    pub(crate) fn size(&self, [i, j]: [usize; 2]) -> f64 {
        let (m, n) = (self.a.member_of(i), self.b.member_of(j));
        let cores = self.a.core_bounds(m).union(self.b.core_bounds(n).translated(self.shift));
        cores.diagonal() + 2.0 * self.a.members[m].hull.radius.max(self.b.members[n].hull.radius)
    }

    /// The pairs of parts whose boxes meet or all but meet. Every pair that touches is among them.
    pub(crate) fn candidates(self) -> PairQueue<'a, impl Fn(&Aabb, &Aabb) -> f64> {
        let margin = self.margin();
        PairQueue::new(
            self,
            move |a, b| if a.gaps(b).max_element() <= margin { 0.0 } else { f64::INFINITY },
        )
    }

    pub(crate) fn shifted(self, shift: DVec3) -> Self {
        Self { shift, ..self }
    }

    /// These two parts touch if they are this near, or this little overlapped.
    fn touching(&self, parts: [usize; 2]) -> f64 {
        Tolerances::DEFAULT.touching * self.size(parts)
    }

    /// No pair of parts that touches is farther apart than this.
    fn margin(&self) -> f64 {
        let [a, b] = self.boxes([Union::ROOT; 2]);
        2.0 * Tolerances::DEFAULT.touching * a.union(b).diagonal()
    }
}

/// From the centre of a cube to its faces, edges and vertices. In 2D, the same for a square.
fn directions(dimension: Dimension) -> impl Iterator<Item = DVec3> {
    let step = |n: u8| f64::from(n % 3) - 1.0;
    let all = (0..27).map(move |n| DVec3::new(step(n), step(n / 3), step(n / 9)));
    all.filter(move |it| dimension == Dimension::Three || it.z == 0.0)
        .filter_map(DVec3::try_normalize)
}
