//! Mending the weights of the last simplex. On a sliver, ratios of areas find v well but λ badly,
//! and so misplace the near points.

use glam::DVec3;

use super::{Simplex, Solver};
use crate::geometry::affine_weights;

impl Simplex {
    /// Whether Σλⁱwᵢ gives v back to within a few roundings.
    #[inline]
    pub(super) fn weights_fit(&self) -> bool {
        let terms = self.vertices().iter().zip(self.weights()).map(|(y, &lambda)| lambda * y.w);
        let (sum, bulk) = terms.fold((DVec3::ZERO, DVec3::ZERO), |(s, b), t| (s + t, b + t.abs()));
        (sum - self.v()).abs().element_sum() <= 8.0 * f64::EPSILON * bulk.element_sum()
    }

    /// Solves for λ once more, by a method that is stable on slivers.
    pub(super) fn polished(mut self) -> Self {
        while let len @ 3.. = self.vertices().len() {
            let lambda = affine_weights(&self.padded()[..len], DVec3::ZERO, 0.0);
            if !lambda.iter().all(|weight| weight.is_finite()) {
                break;
            }
            let Some(least) = (0..len).min_by(|&i, &j| lambda[i].total_cmp(&lambda[j])) else {
                break;
            };
            if lambda[least] >= 0.0 {
                self.nearest.lambda = lambda;
                break;
            }
            // v is within rounding of the opposite side, so that side can carry it alone.
            self.nearest.lambda[least] = 0.0;
            let v = self.v();
            self = self.reduced().solved(Solver::Regions).reduced();
            self.nearest.v = v;
        }
        self
    }
}
