//! Why a program that searches along −v, as the starter does, took a wrong point of its simplex for v.
//!
//! Such a program has one test each for a segment, a triangle and a tetrahedron, which says whether the
//! origin's projection is inside. A test can say yes when it should not, or no when it should say yes.

use glam::DVec3;

use super::{Finding, PARALLEL, nearest};
use crate::checking::Bug;
use crate::geometry::Dimension;

/// The point that the program took for v, or only its length.
#[derive(Clone, Copy)]
pub(super) enum Taken {
    Point(DVec3),
    Distance(f64),
}

pub(super) struct Choice<'a> {
    /// With the newest last.
    pub(super) held: &'a [DVec3],
    pub(super) taken: Taken,
    pub(super) dimension: Dimension,
    pub(super) round: f64,
    /// For each number of points, whether their test has rightly said yes earlier in the run.
    pub(super) has_passed: [bool; 5],
}

impl Choice<'_> {
    fn is(&self, point: DVec3) -> bool {
        let off = match self.taken {
            Taken::Point(taken) => taken.distance(point),
            Taken::Distance(taken) => (taken - point.length()).abs(),
        };
        off <= 2.0 * self.round + 0.1 * PARALLEL * point.length()
    }

    /// The cause, with a finding in the program's own terms if there is one.
    pub(super) fn diagnosis(&self) -> Option<(Option<Finding>, Bug)> {
        let (v, needed) = nearest::of(self.held);
        if self.is(v) || self.held.len() > 4 {
            return None;
        }
        let test = |points: &[DVec3], bug| Some((Some(Finding::Test(points.to_vec())), bug));
        let of_size = |size: usize| {
            [Bug::SegmentTest, Bug::TriangleTest, Bug::VolumeTest]
                .get(size.wrapping_sub(2))
                .copied()
        };
        let (inside, outside): (Vec<_>, Vec<_>) =
            nearest::subsets(self.held, self.dimension.m() + 1)
                .into_iter()
                .partition(|points| nearest::of(points).1.len() == points.len());

        // A test has said no, so the program took the best that the other tests gave.
        let others = inside.iter().filter(|points| points.len() != needed.len());
        let best =
            others.map(|it| nearest::of(it).0).min_by(|p, q| p.length().total_cmp(&q.length()));
        if best.is_some_and(|best| self.is(best)) && !self.has_passed[needed.len()] {
            return test(&needed, of_size(needed.len())?);
        }
        // One has said yes. A side of a simplex that is rightly taken proves nothing against another.
        if !inside.iter().any(|points| self.is(nearest::of(points).0)) {
            if let Some(points) =
                outside.iter().rev().find(|points| self.is(nearest::projection(points)))
            {
                let bug = if points.len() == 2 { Bug::NotClamped } else { of_size(points.len())? };
                return test(points, bug);
            }
            if let (&[_, _], Taken::Point(taken)) = (self.held, self.taken)
                && nearest::offset(self.held, taken).length() <= 2.0 * self.round
            {
                return test(self.held, Bug::SegmentTest);
            }
        }
        let mut nearer = self.held.to_vec();
        nearer.sort_by(|p, q| p.length().total_cmp(&q.length()));
        nearer.pop();
        (nearer.len() > 1 && self.is(nearest::of(&nearer).0))
            .then_some((None, Bug::FarthestDropped))
    }
}
