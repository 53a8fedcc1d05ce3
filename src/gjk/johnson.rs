//! Johnson's distance subalgorithm, as published.
//!
//! For every subset S of the points it works out determinants Δᵢ(S), from dot products alone:
//!
//! ```text
//! Δᵢ({yᵢ}) = 1        Δⱼ(S ∪ {yⱼ}) = Σ over i in S of Δᵢ(S)·(yᵢ·y_k − yᵢ·yⱼ), for a fixed k in S
//! ```
//!
//! S carries the nearest point when every Δᵢ(S) > 0 and no Δⱼ(S ∪ {yⱼ}) is. Then λⁱ = Δᵢ/ΣΔᵢ.
//! Each Δᵢ is a product of two signed areas or volumes, so a sliver costs it twice as many digits
//! as it costs the `regions` solver.

use glam::DVec3;

use super::Nearest;
use crate::geometry::members;

/// Every subset, smallest first. Bit i stands for yᵢ.
const SUBSETS: [usize; 15] = [1, 2, 4, 8, 3, 5, 6, 9, 10, 12, 7, 11, 13, 14, 15];

pub(crate) struct Table<'a> {
    y: &'a [DVec3],
    /// `delta[S][i]` is Δᵢ(S).
    delta: [[f64; 4]; 16],
}

impl<'a> Table<'a> {
    pub(crate) fn of(y: &'a [DVec3]) -> Self {
        let mut table = Self { y, delta: [[0.0; 4]; 16] };
        for subset in table.subsets() {
            for j in members(subset) {
                let rest = subset & !(1 << j);
                table.delta[subset][j] = members(rest).next().map_or(1.0, |k| {
                    let term = |i: usize| table.delta[rest][i] * (y[i].dot(y[k]) - y[i].dot(y[j]));
                    members(rest).map(term).sum()
                });
            }
        }
        table
    }

    pub(crate) fn subsets(&self) -> impl Iterator<Item = usize> + use<> {
        let count = 1 << self.y.len();
        SUBSETS.into_iter().filter(move |&subset| subset < count)
    }

    /// Δᵢ(S ∪ {yᵢ}): the number whose sign point i contributes to the test of S.
    pub(crate) fn delta(&self, subset: usize, i: usize) -> f64 {
        self.delta[subset | 1 << i][i]
    }

    /// Whether that sign is the wanted one: positive for a point of S, and not for the others.
    pub(crate) fn agrees(&self, subset: usize, i: usize) -> bool {
        (self.delta(subset, i) > 0.0) == (subset >> i & 1 == 1)
    }

    /// The first subset that passes. Only rounding can leave none.
    pub(crate) fn passing(&self) -> Option<usize> {
        self.subsets().find(|&subset| (0..self.y.len()).all(|i| self.agrees(subset, i)))
    }

    /// The backup procedure: the nearest among the subsets whose own Δᵢ are all positive.
    pub(crate) fn backup(&self) -> usize {
        let length = |&subset: &usize| self.foot(subset).v.length_squared();
        let positive = self.subsets().filter(|&s| members(s).all(|i| self.agrees(s, i)));
        positive.min_by(|s, t| length(s).total_cmp(&length(t))).unwrap_or(SUBSETS[0])
    }

    pub(crate) fn nearest(&self) -> Nearest {
        self.foot(self.passing().unwrap_or_else(|| self.backup()))
    }

    /// The point of aff S nearest the origin.
    fn foot(&self, subset: usize) -> Nearest {
        let whole: f64 = self.delta[subset].iter().sum();
        let lambda = self.delta[subset].map(|delta| delta / whole);
        Nearest { v: members(subset).map(|i| lambda[i] * self.y[i]).sum(), lambda }
    }
}
