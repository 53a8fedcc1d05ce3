//! Convex polygons in the plane, as half-planes. Their union is K for concave bodies in 2D.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};

use super::{Aabb, Convex, Detail, Dimension, difference};

/// The most vertices that a curved core is followed with.
const CURVE_VERTICES: usize = 1 << 15;

#[derive(Clone, Debug)]
pub(crate) struct ConvexPolygon {
    /// Anticlockwise.
    pub(crate) edges: Vec<PolygonEdge>,
    pub(crate) bounds: Aabb,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PolygonEdge {
    pub(crate) ends: [DVec2; 2],
    /// Outwards, and of length 1.
    pub(crate) normal: DVec2,
}

impl ConvexPolygon {
    /// A − B with both radii; `None` if it has no area. If it is round, this is a polygon inside it,
    /// whose straight sides are exact and whose arcs have `sides_a_turn` sides to a full turn.
    pub(crate) fn difference(a: &Convex, b: &Convex, sides_a_turn: u32) -> Option<Self> {
        let core =
            difference(a, b, 0.0, Detail { dimension: Dimension::Two, budget: CURVE_VERTICES })
                .hull;
        let shift = a.pose.position - b.pose.position;
        let ring: Vec<DVec2> = core.vertices.iter().map(|&it| (it + shift).truncate()).collect();
        match a.radius + b.radius {
            0.0 => Self::of(&ring),
            radius => Self::of(&rounded(&ring, radius, sides_a_turn)),
        }
    }

    fn of(ring: &[DVec2]) -> Option<Self> {
        let edge = |(&from, &to): (&DVec2, &DVec2)| {
            Some(PolygonEdge { ends: [from, to], normal: (from - to).perp().try_normalize()? })
        };
        let edges: Vec<_> = ring.iter().zip(ring.iter().cycle().skip(1)).filter_map(edge).collect();
        let bounds = Aabb::of(ring.iter().map(|vertex| vertex.extend(0.0)));
        (edges.len() > 2).then_some(Self { edges, bounds })
    }

    /// Whether `point` is inside, once every edge has moved outwards by `margin`.
    pub(crate) fn contains(&self, point: DVec2, margin: f64) -> bool {
        self.edges.iter().all(|edge| edge.normal.dot(point - edge.ends[0]) < margin)
    }

    /// The shares of the way along a segment between which it is inside, with the same `margin`.
    pub(crate) fn covers(&self, ends: [DVec2; 2], margin: f64) -> Option<[f64; 2]> {
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for edge in &self.edges {
            let [from, to] = ends.map(|end| edge.normal.dot(end - edge.ends[0]) - margin);
            match (from < 0.0, to < 0.0) {
                (true, true) => {}
                (false, true) => enters = enters.max(from / (from - to)),
                (true, false) => leaves = leaves.min(from / (from - to)),
                (false, false) => return None,
            }
        }
        (enters <= leaves).then_some([enters, leaves])
    }

    /// The same, enlarged by `factor` about a point inside it.
    pub(crate) fn enlarged(mut self, factor: f64) -> Self {
        let centre =
            self.edges.iter().map(|edge| edge.ends[0]).sum::<DVec2>() / self.edges.len() as f64;
        for edge in &mut self.edges {
            edge.ends = edge.ends.map(|end| centre.lerp(end, factor));
        }
        Self {
            bounds: Aabb::of(self.edges.iter().map(|edge| DVec3::from((edge.ends[0], 0.0)))),
            ..self
        }
    }
}

/// An arc round each vertex, from the normal of the edge before it to that of the edge after it.
fn rounded(ring: &[DVec2], radius: f64, sides_a_turn: u32) -> Vec<DVec2> {
    let count = ring.len();
    let normal = |i: usize| {
        (ring[i % count] - ring[(i + 1) % count]).perp().try_normalize().unwrap_or(DVec2::X)
    };
    let mut points = Vec::new();
    for (i, &vertex) in ring.iter().enumerate() {
        let (from, to) = (normal(i + count - 1), normal(i));
        let angle =
            if count == 1 { TAU } else { libm::atan2(from.perp_dot(to).abs(), from.dot(to)) };
        let sides = (angle / TAU * f64::from(sides_a_turn)).ceil() as u32;
        let between = (0..sides)
            .map(|n| libm::sincos(angle * f64::from(n) / f64::from(sides)))
            .map(|(sin, cos)| DVec2::new(cos, sin).rotate(from));
        points.extend(between.chain([to]).map(|outward| vertex + radius * outward));
    }
    points
}
