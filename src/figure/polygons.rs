//! Convex polygons, each with its own opacity. A curved solid has thousands, so all their vertices
//! share one list.

use emath::{Pos2, lerp};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Polygons {
    vertices: Vec<Pos2>,
    /// Where each polygon's vertices end, and its opacity.
    ends: Vec<(usize, f32)>,
}

impl Polygons {
    /// The front of a solid has about one triangle for each of the solid's vertices.
    pub(super) fn with_room_for(triangles: usize) -> Self {
        Self { vertices: Vec::with_capacity(3 * triangles), ends: Vec::with_capacity(triangles) }
    }

    /// Fewer than three vertices cover nothing, and are left out.
    pub(super) fn push(&mut self, ring: impl IntoIterator<Item = Pos2>, opacity: f32) {
        let start = self.vertices.len();
        self.vertices.extend(ring);
        if self.vertices.len() < start + 3 {
            self.vertices.truncate(start);
        } else {
            self.ends.push((self.vertices.len(), opacity));
        }
    }

    pub(crate) fn vertices(&self) -> &[Pos2] {
        &self.vertices
    }

    pub(super) fn vertices_mut(&mut self) -> &mut [Pos2] {
        &mut self.vertices
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&[Pos2], f32)> {
        let starts = [0].into_iter().chain(self.ends.iter().map(|end| end.0));
        starts.zip(&self.ends).map(|(start, &(end, opacity))| (&self.vertices[start..end], opacity))
    }

    /// The share `t` of the way to `other`; `None` unless their vertices match one for one.
    pub(super) fn towards(&self, other: &Self, t: f32) -> Option<Self> {
        let ends = self.ends.iter().zip(&other.ends);
        let alike = self.ends.len() == other.ends.len() && ends.clone().all(|(p, q)| p.0 == q.0);
        alike.then(|| Self {
            vertices: self
                .vertices
                .iter()
                .zip(&other.vertices)
                .map(|(p, q)| p.lerp(*q, t))
                .collect(),
            ends: ends.map(|(p, q)| (q.0, lerp(p.1..=q.1, t))).collect(),
        })
    }
}
