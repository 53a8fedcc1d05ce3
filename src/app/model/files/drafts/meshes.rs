//! The large meshes of a draft.
//!
//! Their points would make every edit slow to store, so a draft names their files. Their points and faces are
//! stored once, beside the draft, in case a file is later moved or changed.

use std::collections::HashMap;

use glam::DVec3;

use crate::app::model::stored;
use crate::app::model::workspace::document::Unsaved;
use crate::geometry::{Concave, Dimension, Faces, Shape};
use crate::platform::{self, storage};
use crate::scene::{MAX_NUMBER, Part, Scene};

/// More vertices than this are slow to write and to read.
pub(super) const MAX_VERTICES: usize = 5000;
/// What starts the line of a face.
const FACE: &str = "\nf";

/// The path in the draft of each mesh whose points are stored, by its path in the scene.
#[derive(Default)]
pub(super) struct StoredMeshes(HashMap<String, String>);

impl StoredMeshes {
    /// Stores the large meshes that are not yet beside `draft`, and gives the scene to write in it.
    pub(super) fn store(&mut self, draft: &str, work: &Unsaved<'_>) -> Result<Scene, String> {
        for part in parts(work.scene) {
            let Some(mesh) = &part.mesh else { continue };
            let uses = parts(work.scene).filter(|other| other.mesh == part.mesh).count();
            if uses * part.list_count() > MAX_VERTICES && !self.0.contains_key(mesh) {
                let path = platform::mesh_path(mesh, &work.info.meshes, None);
                let path = path.unwrap_or_else(|| mesh.clone());
                let file = format!("{}{}.txt", prefix(draft), self.0.len());
                let text = mesh_text(&path, part, work.scene.dimension);
                storage::store(&file, text.as_bytes())?;
                self.0.insert(mesh.clone(), path);
            }
        }
        Ok(work.scene.with_mesh_paths(|mesh, _| self.0.get(mesh).cloned()))
    }
}

pub(super) fn parts(scene: &Scene) -> impl Iterator<Item = &Part> {
    scene.bodies.iter().flat_map(|body| &body.parts)
}

/// The texts that are stored beside a draft.
pub(super) fn load(draft: &str) -> Vec<String> {
    files(draft).filter_map(|file| stored::read_text(&file)).collect()
}

pub(super) fn remove(draft: &str) {
    files(draft).for_each(|file| storage::remove(&file));
}

fn prefix(draft: &str) -> String {
    format!("mesh-of-{}-", draft.trim_end_matches(".toml"))
}

fn files(draft: &str) -> impl Iterator<Item = String> {
    let prefix = prefix(draft);
    storage::names().into_iter().filter(move |file| file.starts_with(&prefix))
}

/// The mesh's path, a point a line, and then a face a line if it has any.
fn mesh_text(path: &str, part: &Part, dimension: Dimension) -> String {
    let points =
        part.concave.as_ref().map_or_else(|| part.shape.given_points(), |it| it.points.clone());
    let faces = part.concave.iter().filter_map(|it| it.faces()).flat_map(Faces::iter);
    let faces =
        faces.map(|face| face.iter().fold(FACE.to_owned(), |line, i| format!("{line} {i}")));
    let lines = points.iter().map(|DVec3 { x, y, z }| match dimension {
        Dimension::Two => format!("\n{x:?} {y:?}"),
        Dimension::Three => format!("\n{x:?} {y:?} {z:?}"),
    });
    std::iter::once(path.to_owned()).chain(lines).chain(faces).collect()
}

/// The mesh's path in the draft, with its shape and dimension.
pub(super) fn parse(text: &str) -> Option<(String, (Part, Dimension))> {
    let mut sections = text.split(FACE);
    let (path, lines) = sections.next()?.split_once('\n')?;
    let is_flat = lines.lines().next()?.split(' ').count() == 2;
    let dimension = if is_flat { Dimension::Two } else { Dimension::Three };
    let point = |line: &str| {
        let numbers = line.split(' ').map(|number| number.parse().ok());
        let point = match (&numbers.collect::<Option<Vec<f64>>>()?[..], dimension) {
            (&[x, y], Dimension::Two) => DVec3::new(x, y, 0.0),
            (&[x, y, z], Dimension::Three) => DVec3::new(x, y, z),
            _ => return None,
        };
        Some(point).filter(|point| point.abs().cmple(DVec3::splat(MAX_NUMBER)).all())
    };
    let points: Vec<DVec3> = lines.lines().map(point).collect::<Option<_>>()?;
    let vertex = |word: &str| word.parse().ok().filter(|&i: &u32| (i as usize) < points.len());
    let face = |line: &str| line.split_whitespace().map(vertex).collect::<Option<Vec<u32>>>();
    let part = match sections.map(face).collect::<Option<Faces>>()? {
        faces if faces.is_empty() => Part::new(Shape::points(points), 0.0),
        faces => Concave::surface(points, faces)?.into(),
    };
    Some((path.to_owned(), (part, dimension)))
}
