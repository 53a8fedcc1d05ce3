//! Reading scenes from the file system and from standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::Opened;
use crate::scene::{Cause, MAX_BYTES, Scene, SceneError, examples};
use crate::text::tr;

/// Opens a file, `-` for standard input, or the built-in example of that name. A file comes first.
pub(crate) fn open_scene(path: &Path) -> Result<Opened, SceneError> {
    let mut name = path.to_string_lossy();
    let example = examples::names().find(|&example| example == name).filter(|_| !path.is_file());
    let scene = if name == "-" {
        name = tr!("cli.standard_input").into();
        read(Ok(io::stdin()))
    } else if example.is_some() || path.try_exists().is_ok_and(|exists| !exists) {
        examples::load(&name)
    } else {
        read(File::open(path))
    };
    Ok(Opened { scene: scene.map_err(|error| error.in_file(&name))?, example })
}

/// Reads just past the limit, so that an endless input is refused too.
fn read(source: io::Result<impl Read>) -> Result<Scene, SceneError> {
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| SceneError::new(Cause::Unreadable { reason: error.to_string() }))?;
    Scene::from_bytes(&bytes)
}
