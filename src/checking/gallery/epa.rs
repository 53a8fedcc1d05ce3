//! The EPA that follows the gallery's GJK. It is right, unless a bug is switched on.

use glam::DVec3;

use super::program::{MAX_STEPS, Program};
use crate::checking::Bug;
use crate::geometry::{AffineHull, Dimension};

/// EPA stops when its two bounds are this close.
const TOLERANCE: f64 = 1e-4;

impl Program<'_> {
    /// From a `simplex` that contains the origin.
    pub(super) fn depth(mut self, mut simplex: Vec<DVec3>) -> String {
        let dimension = self.shapes.dimension;
        let (mut span, others) = (AffineHull::at(simplex[0]), simplex.split_off(1));
        simplex.extend(others.into_iter().filter(|&point| span.grow(point, 1e-9)));
        while simplex.len() <= dimension.m() {
            let d = AffineHull::of(&simplex, 0.0).normal(dimension);
            let w = self.support(d);
            if w.dot(d) < TOLERANCE {
                return self.answer(0.0, d);
            }
            simplex.push(w);
        }
        match dimension {
            Dimension::Two => self.expand_polygon(simplex),
            Dimension::Three => self.expand_polyhedron(&simplex),
        }
    }

    fn expand_polygon(mut self, mut polygon: Vec<DVec3>) -> String {
        let is_clockwise = (polygon[1] - polygon[0]).cross(polygon[2] - polygon[0]).z < 0.0;
        if is_clockwise && !self.has(Bug::AssumedWinding) {
            polygon.swap(1, 2);
        }
        for _ in 0..MAX_STEPS {
            let edge = |i: usize| {
                let (a, ab) = (polygon[i], polygon[(i + 1) % polygon.len()] - polygon[i]);
                let n = if self.has(Bug::OriginOnEdge) {
                    ab.cross(a).cross(ab)
                } else {
                    ab.cross(DVec3::Z)
                };
                let n = if self.has(Bug::NormalNotUnit) { n } else { n.normalize_or_zero() };
                (n.dot(a), n, i)
            };
            let edges = (0..polygon.len()).map(edge);
            let Some((distance, n, i)) = edges.min_by(|p, q| p.0.total_cmp(&q.0)) else { break };
            let w = self.support(n);
            if w.dot(n) - distance < TOLERANCE
                || polygon.contains(&w) && self.has(Bug::AssumedWinding)
            {
                return self.answer(w.dot(n), n);
            }
            polygon.insert(if self.has(Bug::PointAppended) { polygon.len() } else { i + 1 }, w);
        }
        self.log
    }

    fn expand_polyhedron(mut self, simplex: &[DVec3]) -> String {
        let [a, mut b, mut c, e] = [0, 1, 2, 3].map(|i| simplex[i]);
        if (b - a).cross(c - a).dot(e - a) > 0.0 && !self.has(Bug::AssumedWinding) {
            (b, c) = (c, b);
        }
        let is_unit = !self.has(Bug::NormalNotUnit);
        let normal = |&[a, b, c]: &[DVec3; 3]| {
            let n = (b - a).cross(c - a);
            if is_unit { n.normalize_or_zero() } else { n }
        };
        let distance = |face: &[DVec3; 3]| normal(face).dot(face[0]);
        let mut faces = vec![[a, b, c], [a, c, e], [a, e, b], [b, e, c]];
        for _ in 0..MAX_STEPS {
            let Some(&nearest) = faces.iter().min_by(|p, q| distance(p).total_cmp(&distance(q)))
            else {
                break;
            };
            let (n, w) = (normal(&nearest), self.support(normal(&nearest)));
            if w.dot(n) - distance(&nearest) < TOLERANCE {
                return self.answer(w.dot(n), n);
            }
            let is_removed = |face: &[DVec3; 3]| match self.has(Bug::OneFaceRemoved) {
                true => *face == nearest,
                false => normal(face).dot(w - face[0]) > 1e-9,
            };
            let removed = faces.extract_if(.., |face| is_removed(face));
            let edges: Vec<[DVec3; 2]> =
                removed.flat_map(|[a, b, c]| [[a, b], [b, c], [c, a]]).collect();
            // An edge between two removed faces is there in both directions. The rest are the horizon.
            faces.extend(
                edges.iter().filter(|&&[p, q]| !edges.contains(&[q, p])).map(|&[p, q]| [p, q, w]),
            );
            // A polytope that has lost its shape can double at every step.
            faces.truncate(4 * MAX_STEPS);
        }
        self.log
    }

    fn answer(mut self, depth: f64, normal: DVec3) -> String {
        // An axis has no direction of its own, so it points whichever way it was built.
        let is_reversed = self.has(Bug::NormalReversed) && normal.x < 0.0;
        self.log.insert_str(0, "gjk note normal a_to_b\n");
        self.print(
            &format!("depth {}", depth + 0.0),
            &[if is_reversed { -normal } else { normal }],
        );
        self.log
    }
}
