//! Shapes from other programs: mesh files, and tables and lists of points.
//!
//! The parsers are our own because a fault must come with its line and a cause that can be
//! translated, and coordinates must keep all their digits. None of them reserves memory for a
//! count that a file merely announces.

mod fault;
mod format;
mod kind;
mod lines;
mod mesh;
mod obj;
mod off;
mod ply;
mod ply_header;
mod progress;
mod stl;
pub(crate) mod table;
#[cfg(test)]
mod tests;

pub(crate) use fault::{MeshFault, Wanted};
pub(crate) use kind::FileKind;
pub(crate) use progress::{Progress, Watcher};
pub(crate) use table::{TableFault, read_points};

use super::Part;
use super::reader::Read;
use crate::geometry::{Concave, Dimension, MAX_POLYGON_VERTICES, Shape};
use progress::report;

pub(crate) const MAX_MESH_BYTES: usize = 256 << 20;

/// What is kept of a mesh file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Model {
    /// Its surface or, if it has no faces, the hull of its points.
    pub(crate) part: Part,
    pub(crate) dimension: Dimension,
}

/// What a file holds, for the window, where the user can say how a list is to be read.
pub(crate) enum Contents {
    Model(Model),
    List(String),
}

impl Contents {
    pub(crate) fn read(name: &str, bytes: &[u8], watcher: Watcher<'_>) -> Read<Self> {
        let contents = format::parse(name, bytes, watcher).and_then(|parsed| match parsed {
            format::Parsed::Mesh(mesh) => Model::of(mesh, watcher).map(Self::Model),
            format::Parsed::Table { text, .. } => Ok(Self::List(text)),
        });
        contents.map_err(|error| error.in_file(name))
    }
}

impl Model {
    /// Reads OBJ, STL, OFF, PLY or a table of points. `name` appears in errors, and tells the
    /// format if the bytes do not.
    pub(crate) fn read(name: &str, bytes: &[u8], watcher: Watcher<'_>) -> Read<Self> {
        let mesh = format::read(name, bytes, watcher);
        mesh.and_then(|mesh| Self::of(mesh, watcher)).map_err(|error| error.in_file(name))
    }

    fn of(mesh: mesh::Mesh, watcher: Watcher<'_>) -> Read<Self> {
        let dimension = mesh.dimension();
        let (points, faces) = mesh.finish();
        if points.is_empty() {
            return Err(MeshFault::NoVertices.into());
        }
        report(watcher, Progress::Building(0.0))?;
        let watch = |share: f32| watcher(Progress::Building(share));
        let surface = match faces.is_empty() {
            true => None,
            false => {
                let (points, faces) = faces.with_own_points(&points);
                let surface = Concave::watched_surface(points, faces, &watch);
                surface.continue_value().ok_or(MeshFault::Cancelled)?
            }
        };
        // A short flat list keeps all its points, since they may be meant as an outline.
        let may_be_outline = dimension == Dimension::Two && points.len() <= MAX_POLYGON_VERTICES;
        let hull = || {
            Part::new(
                if may_be_outline { Shape::points(points) } else { Shape::hull_alone(points) },
                0.0,
            )
        };
        Ok(Self { part: surface.map_or_else(hull, Part::from), dimension })
    }
}
