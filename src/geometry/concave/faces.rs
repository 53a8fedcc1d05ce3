//! The faces of a surface, and their triangles.

use glam::{DVec2, DVec3};

use super::polygon::triangulate;
use crate::geometry::triangle_normal;

/// Polygons, each as the numbers of its points. There can be millions, so they share one list.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Faces {
    vertices: Vec<u32>,
    /// Where each face ends in `vertices`.
    ends: Vec<u32>,
}

impl Faces {
    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub(crate) fn get(&self, face: usize) -> &[u32] {
        let start = face.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.vertices[start as usize..self.ends[face] as usize]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.len()).map(|face| self.get(face))
    }

    /// Fewer than three vertices are a point or an edge, and are left out.
    pub(crate) fn push(&mut self, face: &[u32]) {
        if face.len() >= 3 {
            self.vertices.extend(face);
            self.ends.push(self.vertices.len() as u32);
        }
    }

    /// Only the points that the faces name, in their order, and the faces with their new numbers.
    pub(crate) fn with_own_points(&self, points: &[DVec3]) -> (Vec<DVec3>, Self) {
        let (mut is_named, mut own) = (vec![false; points.len()], Vec::new());
        self.vertices.iter().for_each(|&i| is_named[i as usize] = true);
        let number = |(&point, is_named): (&DVec3, bool)| {
            let number = own.len() as u32;
            own.extend(is_named.then_some(point));
            number
        };
        let numbers: Vec<u32> = points.iter().zip(is_named).map(number).collect();
        (own, self.renumbered(&numbers))
    }

    /// The same faces, with each number i replaced by `numbers[i]`.
    pub(super) fn renumbered(&self, numbers: &[u32]) -> Self {
        let vertices = self.vertices.iter().map(|&i| numbers[i as usize]).collect();
        Self { vertices, ends: self.ends.clone() }
    }
}

impl<F: AsRef<[u32]>> FromIterator<F> for Faces {
    fn from_iter<I: IntoIterator<Item = F>>(all: I) -> Self {
        let mut faces = Self::default();
        all.into_iter().for_each(|face| faces.push(face.as_ref()));
        faces
    }
}

/// The two ends of each side of a face.
pub(super) fn sides(face: &[u32]) -> impl Iterator<Item = [u32; 2]> {
    face.iter().zip(face.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// Adds the triangles of a face to `triangles`, but for those with no area. The face may be
/// concave, and need not be quite flat.
pub(super) fn add_triangles(points: &[DVec3], face: &[u32], triangles: &mut Vec<[u32; 3]>) {
    let normal = |[a, b, c]: [u32; 3]| {
        triangle_normal(points[a as usize], points[b as usize], points[c as usize])
    };
    let has_area = |&triangle: &[u32; 3]| normal(triangle) != DVec3::ZERO;
    let fan = || face[1..].windows(2).map(|side| [face[0], side[0], side[1]]);
    let whole: DVec3 = fan().map(normal).sum();
    // A fan from the first vertex will do, unless some of it folds over.
    if fan().all(|triangle| normal(triangle).dot(whole) >= 0.0) {
        return triangles.extend(fan().filter(has_area));
    }
    let across = (0..2).find(|&axis| whole[axis].abs() == whole.abs().max_element()).unwrap_or(2);
    let seen = |&i: &u32| {
        DVec2::new(points[i as usize][(across + 1) % 3], points[i as usize][(across + 2) % 3])
    };
    let ring: Vec<DVec2> = face.iter().map(seen).collect();
    triangles.extend(triangulate(&ring).into_iter().map(|it| it.map(|i| face[i])).filter(has_area));
}
