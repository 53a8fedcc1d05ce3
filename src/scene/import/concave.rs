//! Whether a model differs from its hull.
//!
//! A convex model is the surface of its hull: its faces cover the hull, and none lies inside.
//! Neither test asks which way a face is turned or how faces join, which real files get wrong.

use glam::DVec3;

use super::mesh::Mesh;
use super::progress::Meter;
use super::{Progress, Watcher};
use crate::geometry::Hull;
use crate::scene::reader::Read;

/// A dent or a gap below this share of the model is taken for rounding in the file
/// (test `rounding_is_no_dent`).
const SLACK: f64 = 2e-3;
/// A hull this thin beside its width is a flat model whose coordinates were rounded.
const THIN: f64 = 1e-4;

pub(super) fn is_concave(mesh: &Mesh, hull: &Hull, watcher: Watcher<'_>) -> Read<bool> {
    if mesh.face_count() == 0 || hull.rank < 2 {
        return Ok(false);
    }
    let polygon = |face: usize| mesh.face(face).map(|i| mesh.points()[i]);
    let covered: f64 = (0..mesh.face_count()).map(|face| area(polygon(face))).sum();
    let (surface, centre) = surface(hull);
    let height = |face: usize| {
        let face = &hull.faces[face];
        face.normal.dot(hull.corners[face.corners[0]] - centre)
    };
    if (0..hull.faces.len()).any(|face| height(face) <= THIN * surface.sqrt()) {
        let one_side = if hull.rank == 2 { surface } else { surface / 2.0 };
        return Ok(covered < (1.0 - SLACK) * one_side);
    }
    if covered < (1.0 - SLACK) * surface {
        return Ok(true);
    }
    let poles = (0..hull.faces.len()).map(|face| hull.faces[face].normal / height(face)).collect();
    let planes = Planes::new(hull, poles);
    let beside = faces_beside(hull, mesh.points().len());
    let mut meter = Meter::new(watcher, Progress::Checking, mesh.face_count());
    let mut last = 0;
    for face in 0..mesh.face_count() {
        meter.reach(face)?;
        let starts = mesh.face(face).filter_map(|i| beside[i]).chain([last]);
        match planes.touching(middle(polygon(face)) - centre, starts) {
            Some(plane) => last = plane,
            None => return Ok(true),
        }
    }
    Ok(false)
}

fn area(mut polygon: impl Iterator<Item = DVec3>) -> f64 {
    let first = polygon.next().unwrap_or_default();
    let (mut twice, mut last) = (DVec3::ZERO, DVec3::ZERO);
    for spoke in polygon.map(|p| p - first) {
        (twice, last) = (twice + last.cross(spoke), spoke);
    }
    twice.length() / 2.0
}

fn middle(polygon: impl ExactSizeIterator<Item = DVec3>) -> DVec3 {
    let count = polygon.len() as f64;
    polygon.sum::<DVec3>() / count
}

/// The hull's area, and a centre weighted by it. The mean of the corners would not do: a finely
/// divided cone has it almost in its base.
fn surface(hull: &Hull) -> (f64, DVec3) {
    let (mut total, mut moment) = (0.0, DVec3::ZERO);
    for face in &hull.faces {
        let polygon = face.corners.iter().map(|&i| hull.corners[i] - hull.corners[0]);
        let weight = area(polygon.clone());
        (total, moment) = (total + weight, moment + weight * middle(polygon));
    }
    (total, hull.corners[0] + moment / total.max(f64::MIN_POSITIVE))
}

/// For each point that is a corner of the hull, the face there with the fewest sides: that one
/// is the cheapest to walk on from.
fn faces_beside(hull: &Hull, points: usize) -> Vec<Option<usize>> {
    let mut beside: Vec<Option<usize>> = vec![None; points];
    for (f, face) in hull.faces.iter().enumerate() {
        for &corner in &face.corners {
            let best = &mut beside[hull.sources[corner]];
            if best.is_none_or(|best| face.corners.len() < hull.faces[best].corners.len()) {
                *best = Some(f);
            }
        }
    }
    beside
}

/// The planes of the hull's faces, each as its pole q: the plane is q·x = 1, with x measured
/// from the centre.
///
/// So x is on the surface if the largest q·x is 1. The poles are the corners of another convex
/// polytope, which makes that a support query: walking uphill from face to face finds it.
struct Planes {
    poles: Vec<DVec3>,
    /// Sorted pairs of faces that share an edge, in both orders.
    neighbours: Vec<[u32; 2]>,
}

impl Planes {
    fn new(hull: &Hull, poles: Vec<DVec3>) -> Self {
        let pairs = hull.edges.iter().map(|edge| edge.faces.map(|face| face as u32));
        let mut neighbours: Vec<_> = pairs.flat_map(|[f, g]| [[f, g], [g, f]]).collect();
        neighbours.sort_unstable();
        Self { poles, neighbours }
    }

    /// A plane that `x` lies on, looked for from the best of `starts`; `None` if `x` is inside.
    fn touching(&self, x: DVec3, starts: impl Iterator<Item = usize>) -> Option<usize> {
        let level = |plane: usize| self.poles[plane].dot(x);
        let by_level = |&p: &usize, &q: &usize| level(p).total_cmp(&level(q));
        let mut plane = starts.max_by(by_level)?;
        while level(plane) < 1.0 - SLACK {
            match self.around(plane).max_by(by_level).filter(|&next| level(next) > level(plane)) {
                Some(next) => plane = next,
                // Rounding can make a false summit, so every plane is asked before saying no.
                None => return (0..self.poles.len()).find(|&plane| level(plane) >= 1.0 - SLACK),
            }
        }
        Some(plane)
    }

    fn around(&self, plane: usize) -> impl Iterator<Item = usize> {
        let start = self.neighbours.partition_point(|pair| (pair[0] as usize) < plane);
        let pairs = self.neighbours[start..].iter().take_while(move |p| p[0] as usize == plane);
        pairs.map(|pair| pair[1] as usize)
    }
}
