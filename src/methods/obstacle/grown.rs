//! The obstacle that one part of A is to one part of B: their difference K_ij, as a polygon.
//!
//! It is cut out by supporting lines, so it contains K_ij even where that is round. Each line is moved
//! out by a tiny clearance, so that a path along the polygon touches nothing.

use glam::{DVec2, DVec3};

use crate::geometry::{Aabb, Convex, ConvexPolygon, PolygonEdge};
use crate::gjk::Pair;

/// Two neighbouring normals of a round K_ij have at least this dot product, which is about 5°.
/// The polygon is then off by a thousandth of the radius.
const ROUND: f64 = 0.996;
/// The same at a sharp vertex, where two lines would otherwise meet far outside it.
const SHARP: f64 = -0.6;
/// Normals that are nearer than this count as one.
const PARALLEL: f64 = 1e-7;

/// The polygon round `a` − `b` + `shift`.
pub(super) fn polygon(a: &Convex, b: &Convex, shift: DVec2, clearance: f64) -> ConvexPolygon {
    let pair = Pair::new(a, b);
    // The edges of K are those of A and those of −B.
    let mut normals: Vec<DVec2> = edge_normals(a).chain(edge_normals(b).map(|n| -n)).collect();
    if normals.is_empty() {
        normals = vec![DVec2::X, DVec2::NEG_X];
    }
    normals.sort_by(|p, q| libm::atan2(p.y, p.x).total_cmp(&libm::atan2(q.y, q.x)));
    let (mut all, least) =
        (Vec::new(), if pair.is_curved() || pair.radii() > 0.0 { ROUND } else { SHARP });
    for (&from, &to) in around(&normals).filter(|(p, q)| p.distance(**q) > PARALLEL) {
        fill_in(&mut all, from, to, least);
    }

    let line = |&n: &DVec2| {
        let w = pair.support(n.extend(0.0), 0).w.truncate();
        (n, w + shift + (pair.radii() + clearance) * n)
    };
    let lines: Vec<(DVec2, DVec2)> = all.iter().map(line).collect();
    let meeting = |(&(n, p), &(m, q)): (&(DVec2, DVec2), &(DVec2, DVec2))| {
        p + n.perp() * (m.dot(q - p) / m.dot(n.perp()))
    };
    let vertices: Vec<DVec2> = around(&lines).map(meeting).collect();
    let edge = |((&from, &to), &normal): ((&DVec2, &DVec2), &DVec2)| PolygonEdge {
        ends: [from, to],
        normal,
    };
    let edges = around(&vertices).zip(all.iter().cycle().skip(1)).map(edge).collect();
    ConvexPolygon { edges, bounds: Aabb::of(vertices.iter().map(|vertex| vertex.extend(0.0))) }
}

/// Each item with the next, and the last with the first.
fn around<T>(items: &[T]) -> impl Iterator<Item = (&T, &T)> {
    items.iter().zip(items.iter().cycle().skip(1))
}

fn edge_normals(part: &Convex) -> impl Iterator<Item = DVec2> {
    let ring = part.shape.hull().map(|hull| hull.vertices).unwrap_or_default();
    let outward = |(&p, &q): (&DVec3, &DVec3)| {
        (part.pose.rotation * (p - q)).truncate().perp().try_normalize()
    };
    around(&ring).filter_map(outward).collect::<Vec<_>>().into_iter()
}

/// Adds `from`, and halves the angle from there anticlockwise to `to` until it is small enough.
fn fill_in(normals: &mut Vec<DVec2>, from: DVec2, to: DVec2, least: f64) {
    if from.dot(to) >= least {
        return normals.push(from);
    }
    let middle = (from - to).perp().normalize();
    fill_in(normals, from, middle, least);
    fill_in(normals, middle, to, least);
}
