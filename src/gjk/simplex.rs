//! The simplex V, with its nearest point v = Σλⁱwᵢ (eq. 13, 14).

use glam::DVec3;

use super::{Solver, Vertex};
use crate::geometry::{Pose, affine_weights};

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

/// One to four points of K, kept in place so that a run never allocates.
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
    pub(crate) fn extend(&mut self, vertex: Vertex) {
        self.vertices[self.len] = vertex;
        self.len += 1;
    }

    /// The point of the hull of V nearest the origin.
    #[inline(always)]
    pub(crate) fn solve(&self, solver: Solver) -> Nearest {
        let [p, q, r, s] = &self.vertices;
        solver.nearest(&[p.w, q.w, r.w, s.w][..self.len])
    }

    /// V̂: without the points whose λ is 0.
    #[inline]
    pub(crate) fn reduce(&mut self) {
        let lambda = std::mem::take(&mut self.nearest.lambda);
        let mut kept = 0;
        for i in (0..self.len).filter(|&i| lambda[i] > 0.0) {
            if kept < i {
                self.vertices[kept] = self.vertices[i];
            }
            self.nearest.lambda[kept] = lambda[i];
            kept += 1;
        }
        self.len = kept;
    }

    /// The same points, with this v and λ.
    #[inline]
    pub(crate) fn with(self, nearest: Nearest) -> Self {
        Self { nearest, ..self }
    }

    pub(crate) fn extended(mut self, vertex: Vertex) -> Self {
        self.extend(vertex);
        self
    }

    pub(crate) fn solved(self, solver: Solver) -> Self {
        self.with(self.solve(solver))
    }

    pub(crate) fn reduced(mut self) -> Self {
        self.reduce();
        self
    }

    /// Whether Σλⁱwᵢ gives v back to within a few roundings. On a sliver it may not: ratios of
    /// areas find v well but misplace the near points.
    #[inline]
    pub(crate) fn weights_fit(&self) -> bool {
        let terms = self.vertices().iter().zip(self.weights()).map(|(y, &lambda)| lambda * y.w);
        let (sum, bulk) = terms.fold((DVec3::ZERO, DVec3::ZERO), |(s, b), t| (s + t, b + t.abs()));
        (sum - self.v()).abs().element_sum() <= 8.0 * f64::EPSILON * bulk.element_sum()
    }

    /// Solves for λ once more, by a method that is stable on slivers.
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

    /// The same points of A and of B, moved with their shapes from the poses `was` to the poses
    /// `now`. Their differences are still in K, so a warm start can begin from them.
    pub(crate) fn carried(&self, was: [Pose; 2], now: [Pose; 2], solver: Solver) -> Self {
        let moved = |vertex: &Vertex| {
            let (a, b) = (now[0].apply(was[0].undo(vertex.a)), now[1].apply(was[1].undo(vertex.b)));
            Vertex { a, b, w: a - b, ..*vertex }
        };
        let (first, rest) = (Self::point(moved(&self.vertices[0])), &self.vertices()[1..]);
        rest.iter().map(moved).fold(first, Self::extended).solved(solver).reduced()
    }

    /// The same λ on the points of A and of B behind each w.
    #[inline]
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
