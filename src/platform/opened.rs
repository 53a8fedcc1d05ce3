//! What a file opens as: a model, saved progress, or a scene with the meshes that it names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml_edit::DocumentMut;

use super::{canonical, find_mesh, read_model, read_start};
use crate::geometry::Dimension;
use crate::scene::decode::decode;
use crate::scene::import::{Model, Watcher};
use crate::scene::{Part, Scene, SceneError};

/// Opens a mesh file, or a table of points that leaves no doubt.
pub(crate) fn open_model(path: &Path, watcher: Watcher<'_>) -> Result<Model, SceneError> {
    Model::read(&path.to_string_lossy(), &read_model(path, watcher)?, watcher)
}

/// `None` unless it is a file of saved progress, which has a table of lessons.
pub(crate) fn open_progress(path: &Path) -> Option<DocumentMut> {
    let saved: DocumentMut = decode(&read_start(path, 1 << 20).ok()?).parse().ok()?;
    saved.get("lessons")?.is_table_like().then_some(saved)
}

pub(crate) struct Opened {
    pub(crate) scene: Scene,
    /// The built-in example that it is, if any.
    pub(crate) example: Option<&'static str>,
    /// What its file held, if it came from one.
    pub(crate) contents: Option<Arc<[u8]>>,
}

impl Opened {
    pub(crate) fn new(scene: Scene, example: Option<&'static str>) -> Self {
        Self { scene, example, contents: None }
    }

    /// The scene file `bytes` from `folder`. Each mesh is read once, however its path is spelt.
    pub(super) fn read(
        bytes: &[u8],
        folder: &Path,
        watcher: Watcher<'_>,
    ) -> Result<Self, SceneError> {
        let mut shapes = HashMap::<PathBuf, (Part, Dimension)>::new();
        let scene =
            Scene::with_meshes(bytes, Some(crate::methods::view_names()), &mut |written| {
                let path = find_mesh(folder, written);
                let key = canonical(&path);
                if let Some(shape) = shapes.get(&key) {
                    return Ok(shape.clone());
                }
                let model = open_model(&path, watcher)?;
                shapes.insert(key, (model.part.clone(), model.dimension));
                Ok((model.part, model.dimension))
            })?;
        Ok(Self { scene, example: None, contents: Some(bytes.into()) })
    }
}
