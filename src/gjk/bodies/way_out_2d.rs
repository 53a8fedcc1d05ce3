//! The penetration depth in the plane: the distance from the origin to the outside of K = ∪ K_ij.
//!
//! The nearest way out is on an edge of some K_ij. So keep the edges of the K_ij that are known, and
//! take the point on them that is nearest to the origin. If another K_ij contains it, cut off the
//! stretch of that edge which it covers, and add its edges too. If none does, that is the way out.

use std::collections::{BinaryHeap, HashMap, HashSet};
use std::rc::Rc;

use glam::{DVec2, DVec3};

use super::Bodies;
use crate::geometry::{ConvexPolygon, Dimension, PolygonEdge, QueuedFacet};

/// An arc is followed by a polygon inside it with this many sides to a full turn, which is off by
/// 1e-5 of its radius.
const ARC_SIDES: u32 = 720;
/// The search gives up after testing a point against this many edges in all, a second's worth.
const MAX_WORK: usize = 200_000_000;

/// The shortest translation of B that leaves all the polygons that stand for the K_ij.
pub(super) struct Exit {
    pub(super) depth: f64,
    pub(super) normal: DVec3,
    /// If not, a K_ij on the way was round or the search was given up, and the depth is a lower bound.
    pub(super) is_exact: bool,
}

struct Difference {
    polygon: ConvexPolygon,
    /// How far past its edges it reaches: 0, or the tolerance if one of its two parts is thin.
    ///
    /// Between two K_ij that abut, solid parts only touch, as a peg does in a hole that it fits. But a
    /// point or a segment there is on a cut inside the other body, so those K_ij must overlap.
    margin: f64,
}

struct Search<'a> {
    bodies: Bodies<'a>,
    tolerance: f64,
    /// `None` for one with no area, which leaves any way open.
    differences: HashMap<[usize; 2], Option<Rc<Difference>>>,
    /// The pairs whose edges have been added.
    entered: HashSet<[usize; 2]>,
    /// Each with its K_ij's margin.
    edges: Vec<(PolygonEdge, f64)>,
    nearest_first: BinaryHeap<QueuedFacet>,
    is_exact: bool,
    work: usize,
}

/// `None` if the origin is in none of the polygons.
pub(super) fn exit(bodies: Bodies<'_>, tolerance: f64) -> Option<Exit> {
    let (differences, entered, edges, nearest_first) = Default::default();
    let mut search = Search {
        bodies,
        tolerance,
        differences,
        entered,
        edges,
        nearest_first,
        is_exact: true,
        work: 0,
    };
    search.enter(DVec2::ZERO)?;
    loop {
        let (edge, margin) = search.edges[search.nearest_first.pop()?.facet];
        let (point, outwards) = (nearest_point(&edge), margin * edge.normal);
        let is_spent = search.work > MAX_WORK;
        let Some(cover) = search.enter(point + outwards).filter(|_| !is_spent) else {
            let is_foot = !edge.ends.contains(&point);
            let normal =
                point.try_normalize().filter(|_| !is_foot).unwrap_or(edge.normal).extend(0.0);
            return Some(Exit {
                depth: point.length(),
                normal,
                is_exact: search.is_exact && !is_spent,
            });
        };
        // A little more is cut off than `enter` tests for, so that rounding cannot bring it back.
        let covered = cover
            .polygon
            .covers(edge.ends.map(|end| end + outwards), cover.margin - tolerance / 4.0);
        let ([from, to], [enters, leaves]) = (edge.ends, covered.unwrap_or([0.0, 1.0]));
        if enters > 0.0 {
            search.add(PolygonEdge { ends: [from, from.lerp(to, enters)], ..edge }, margin);
        }
        if leaves < 1.0 {
            search.add(PolygonEdge { ends: [from.lerp(to, leaves), to], ..edge }, margin);
        }
    }
}

impl Search<'_> {
    /// A K_ij that contains `point`. If it is new, its edges are added.
    fn enter(&mut self, point: DVec2) -> Option<Rc<Difference>> {
        let (parts, found) =
            self.bodies.shifted(point.extend(0.0)).candidates().find_map(|parts| {
                let found = self.difference(parts)?;
                self.work += 100 + found.polygon.edges.len();
                found
                    .polygon
                    .contains(point, found.margin - self.tolerance / 2.0)
                    .then_some((parts, found))
            })?;
        if self.entered.insert(parts) {
            found.polygon.edges.iter().for_each(|&edge| self.add(edge, found.margin));
        }
        Some(found)
    }

    fn difference(&mut self, parts: [usize; 2]) -> Option<Rc<Difference>> {
        let build = || {
            let shapes = self.bodies.pair(parts);
            self.is_exact &= shapes.iter().all(|it| it.radius == 0.0 && !it.shape.is_curved());
            let is_thin =
                shapes.iter().any(|it| it.radius == 0.0 && !it.shape.is_solid(Dimension::Two));
            let polygon = ConvexPolygon::difference(&shapes[0], &shapes[1], ARC_SIDES)?;
            Some(Rc::new(Difference {
                polygon,
                margin: if is_thin { self.tolerance } else { 0.0 },
            }))
        };
        self.differences.entry(parts).or_insert_with(build).clone()
    }

    fn add(&mut self, edge: PolygonEdge, margin: f64) {
        let priority = -nearest_point(&edge).length();
        self.nearest_first.push(QueuedFacet { priority, facet: self.edges.len() });
        self.edges.push((edge, margin));
    }
}

/// The point of an edge that is nearest to the origin.
fn nearest_point(&PolygonEdge { ends: [from, to], normal }: &PolygonEdge) -> DVec2 {
    let along = normal.perp();
    if from.dot(along) >= 0.0 {
        from
    } else if to.dot(along) <= 0.0 {
        to
    } else {
        normal * normal.dot(from)
    }
}
