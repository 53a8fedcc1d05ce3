//! The simplex V, with its nearest point v = Σλⁱwᵢ (eq. 13, 14).

use glam::DVec3;

use super::{Solver, Vertex};
use crate::geometry::affine_weights;

/// v(co Y) for one to four points Y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Nearest {
    pub(crate) v: DVec3,
    /// Exactly 0 for the points that do not carry v.
    pub(crate) lambda: [f64; 4],
}

impl Nearest {
    /// The points that carry v, with bit i set for point i.
    pub(crate) fn carriers(&self) -> usize {
        (0..4).map(|i| usize::from(self.lambda[i] > 0.0) << i).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Simplex {
    vertices: [Vertex; 4],
    len: usize,
    pub(crate) nearest: Nearest,
}

impl Simplex {
    pub(crate) fn point(vertex: Vertex) -> Self {
        let nearest = Nearest { v: vertex.w, lambda: [1.0, 0.0, 0.0, 0.0] };
        Self { vertices: [vertex; 4], len: 1, nearest }
    }

    pub(crate) fn vertices(&self) -> &[Vertex] {
        &self.vertices[..self.len]
    }

    pub(crate) fn weights(&self) -> &[f64] {
        &self.nearest.lambda[..self.len]
    }

    pub(crate) fn v(&self) -> DVec3 {
        self.nearest.v
    }

    pub(crate) fn points(&self) -> Vec<DVec3> {
        self.vertices().iter().map(|vertex| vertex.w).collect()
    }

    pub(crate) fn holds(&self, w: DVec3) -> bool {
        self.vertices().iter().any(|vertex| vertex.w == w)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.len == self.vertices.len()
    }

    /// V ∪ {w}. Until it is solved, v stays where it was.
    #[inline]
    pub(crate) fn extended(mut self, vertex: Vertex) -> Self {
        self.vertices[self.len] = vertex;
        self.len += 1;
        self
    }

    /// The same points, with v moved to the nearest point of their hull.
    #[inline]
    pub(crate) fn solved(mut self, solver: Solver) -> Self {
        self.nearest = solver.nearest(&self.vertices.map(|vertex| vertex.w)[..self.len]);
        self
    }

    /// V̂: without the points whose λ is 0.
    #[inline]
    pub(crate) fn reduced(mut self) -> Self {
        let lambda = std::mem::take(&mut self.nearest.lambda);
        let before = std::mem::take(&mut self.len);
        for i in (0..before).filter(|&i| lambda[i] > 0.0) {
            self.vertices[self.len] = self.vertices[i];
            self.nearest.lambda[self.len] = lambda[i];
            self.len += 1;
        }
        self
    }

    /// Solves for λ once more by a stable method: on a sliver, ratios of areas find v well but
    /// misplace the near points.
    pub(crate) fn polished(mut self) -> Self {
        while self.len > 2 {
            let y = self.vertices.map(|vertex| vertex.w);
            let lambda = affine_weights(&y[..self.len], DVec3::ZERO, 0.0);
            if !lambda.iter().all(|weight| weight.is_finite()) {
                break;
            }
            let Some(least) = (0..self.len).min_by(|&i, &j| lambda[i].total_cmp(&lambda[j])) else {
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

    /// The same λ on the points of A and of B behind each w.
    pub(crate) fn near_points(&self) -> (DVec3, DVec3) {
        let first = self.vertices[0];
        let (mut a, mut b) = (DVec3::ZERO, DVec3::ZERO);
        for (vertex, &lambda) in self.vertices().iter().zip(self.weights()) {
            a += lambda * (vertex.a - first.a);
            b += lambda * (vertex.b - first.b);
        }
        (first.a + a, first.b + b)
    }
}
