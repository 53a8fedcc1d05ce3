//! Vertices and faces, as every parser delivers them.

use std::collections::HashMap;

use glam::DVec3;

use super::MeshFault;
use crate::geometry::{Dimension, Faces};
use crate::scene::MAX_NUMBER;

/// Indices are `u32` to save memory: a file within the limit cannot hold more of anything.
#[derive(Default)]
pub(super) struct Mesh {
    points: Vec<DVec3>,
    /// The vertices that were added as shared ones.
    known: HashMap<[u64; 3], usize>,
    faces: Faces,
    /// The vertices of the face that is being read.
    face: Vec<u32>,
    /// Only a table of points can be 2D.
    is_2d: bool,
}

impl Mesh {
    /// Vertices with no faces.
    pub(super) fn of_points(points: Vec<DVec3>, dimension: Dimension) -> Self {
        Self { points, is_2d: dimension == Dimension::Two, ..Self::default() }
    }

    pub(super) fn dimension(&self) -> Dimension {
        if self.is_2d { Dimension::Two } else { Dimension::Three }
    }

    /// Adds a vertex and returns its number, from 0.
    pub(super) fn add_vertex(&mut self, point: DVec3) -> usize {
        // Adding 0 turns −0 into 0, which has other bits.
        self.points.push(point + 0.0);
        self.points.len() - 1
    }

    /// The same, unless it is there already. STL repeats a vertex for every triangle that has it.
    pub(super) fn add_shared_vertex(&mut self, point: DVec3) -> usize {
        let number = *self
            .known
            .entry((point + 0.0).to_array().map(f64::to_bits))
            .or_insert(self.points.len());
        if number == self.points.len() { self.add_vertex(point) } else { number }
    }

    /// Adds a corner to the current face. The vertex may come later, but it must come.
    pub(super) fn add_corner(&mut self, vertex: usize) {
        self.face.push(vertex as u32);
    }

    /// Ends the current face. One with fewer than three corners is a point or an edge, and is dropped.
    pub(super) fn end_face(&mut self) {
        self.faces.push(&self.face);
        self.face.clear();
    }

    pub(super) fn vertex_count(&self) -> usize {
        self.points.len()
    }

    pub(super) fn finish(self) -> (Vec<DVec3>, Faces) {
        (self.points, self.faces)
    }
}

/// `index`, counted from 0, if it names one of `count` vertices.
pub(super) fn vertex_index(index: i64, count: usize) -> Result<usize, MeshFault> {
    let vertex = usize::try_from(index).ok().filter(|&vertex| vertex < count);
    vertex.ok_or(MeshFault::NoSuchVertex { index, count })
}

/// A coordinate from a binary file, if it is within the limit. NaN is not.
pub(super) fn in_range(x: f64) -> Result<f64, MeshFault> {
    if x.abs() <= MAX_NUMBER {
        Ok(x)
    } else {
        Err(MeshFault::OutOfRange { word: format!("{x:e}") })
    }
}
