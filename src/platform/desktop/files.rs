//! Reading scenes and meshes from the file system and from standard input.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::ops::ControlFlow;
use std::path::Path;

use super::inputs;
use crate::checking::Bug;
use crate::lesson::examples;
use crate::lesson::practice::exercise_named;
use crate::platform::Opened;
use crate::scene::import::{MAX_MESH_BYTES, MeshFault, Progress, Watcher};
use crate::scene::{Cause, MAX_BYTES, SceneError};
use crate::text::tr;

/// Opens a file, `-` for standard input, or the example or exercise of that name. A file comes first.
pub(crate) fn open_scene(path: &Path) -> Result<Opened, SceneError> {
    open_scene_watched(path, &|_| ControlFlow::Continue(()))
}

/// The same, with `watcher` told of the progress of each mesh in turn.
pub(crate) fn open_scene_watched(path: &Path, watcher: Watcher<'_>) -> Result<Opened, SceneError> {
    let mut name = path.to_string_lossy();
    let example = examples::names().find(|&example| example == name).filter(|_| !path.is_file());
    // Standard input and pipes are in no folder, so their meshes are in the current one.
    let folder = path.parent().filter(|_| path.is_file()).unwrap_or(Path::new(""));
    let read = |bytes: io::Result<Vec<u8>>| match bytes {
        Ok(bytes) => Opened::read(&bytes, folder, watcher),
        Err(error) => Err(SceneError::new(Cause::Unreadable { reason: error.to_string() })),
    };
    let opened = if name == "-" {
        name = tr!("cli.standard_input").into();
        read(read_past(MAX_BYTES, Ok(inputs::standard_input())))
    } else if example.is_some() || path.try_exists().is_ok_and(|exists| !exists) {
        let scene = exercise_named(&name).or_else(|| Bug::page_named(&name));
        let scene = scene.map_or_else(|| examples::load(&name), Ok);
        scene.map(|scene| Opened::new(scene, example))
    } else {
        read(read_past(MAX_BYTES, inputs::open(path)))
    };
    opened.map_err(|error| error.in_file(&name))
}

/// The bytes of a model or of a table of points.
pub(crate) fn read_model(path: &Path, watcher: Watcher<'_>) -> Result<Vec<u8>, SceneError> {
    read_mesh(path, watcher)
        .map_err(|fault| SceneError::from(fault).in_file(&path.to_string_lossy()))
}

/// A file or standard input, up to just past `limit`.
pub(crate) fn read_start(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    match path == Path::new("-") {
        true => read_past(limit, Ok(inputs::standard_input())),
        false => read_past(limit, inputs::open(path)),
    }
    .map_err(|error| error.to_string())
}

/// Reads just past `limit`, so that an endless input is refused too.
pub(super) fn read_past(limit: usize, source: io::Result<impl Read>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads no more than the length that the file has at the start, so it always ends.
fn read_mesh(path: &Path, watcher: Watcher<'_>) -> Result<Vec<u8>, MeshFault> {
    const CHUNK: u64 = 4 << 20;
    let fault = |error: io::Error| match error.kind() {
        ErrorKind::NotFound => MeshFault::NotFound,
        _ => MeshFault::Unreadable { reason: error.to_string() },
    };
    // Asked before opening, because opening a pipe waits for a writer.
    let length = match fs::metadata(path).map_err(fault)? {
        metadata if !metadata.is_file() => return Err(MeshFault::NotAFile),
        metadata if metadata.len() > MAX_MESH_BYTES as u64 => return Err(MeshFault::TooLarge),
        metadata => metadata.len(),
    };
    let mut file = inputs::open(path).map_err(fault)?.take(length);
    let mut bytes = Vec::with_capacity(length as usize);
    while file.by_ref().take(CHUNK).read_to_end(&mut bytes).map_err(fault)? > 0 {
        if watcher(Progress::Loading(bytes.len() as f32 / length as f32)).is_break() {
            return Err(MeshFault::Cancelled);
        }
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::path::PathBuf;

    use super::*;
    use crate::platform::Folder;

    /// A square with a notch.
    const NOTCHED: &str = "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 1 1 0\nv 0 2 0\nf 1 2 3 4 5\n";

    fn folder(test: &str) -> Folder {
        let folder = Folder::new(test);
        fs::create_dir(folder.0.join("我的 模型")).unwrap();
        folder
    }

    fn scene(folder: &Folder, meshes: &[&str]) -> PathBuf {
        let parts = meshes.iter().map(|mesh| format!("[[a.parts]]\nmesh = '{mesh}'\n"));
        folder.file("scene.toml", format!("b.points = [[1, 5, 0]]\n{}", parts.collect::<String>()))
    }

    #[test]
    fn a_mesh_is_found_beside_its_scene_and_read_once() {
        let folder = folder("once");
        fs::write(folder.0.join("我的 模型/u.OBJ"), NOTCHED).unwrap();
        let spellings = ["我的 模型/u.OBJ", "./我的 模型/../我的 模型/u.OBJ", r"我的 模型\u.OBJ"];
        let builds = Cell::new(0);
        let opened = open_scene_watched(&scene(&folder, &spellings), &|progress| {
            builds.set(builds.get() + usize::from(progress == Progress::Building(0.0)));
            ControlFlow::Continue(())
        });
        let scene = opened.unwrap().scene;
        assert_eq!(builds.get(), 1);
        assert!(scene.bodies[0].parts.iter().all(|part| part.concave_in_use().is_some()));
        let written = scene.bodies[0].parts.iter().map(|part| part.mesh.as_deref());
        assert!(written.eq(spellings.map(Some)));
    }

    #[test]
    fn what_is_no_mesh_file_is_refused() {
        let folder = folder("refused");
        let huge = fs::File::create(folder.0.join("huge.stl")).unwrap();
        huge.set_len(MAX_MESH_BYTES as u64 + 1).unwrap();
        fs::write(folder.0.join("bad.obj"), "v 0 0 0\nv 1 x 0\n").unwrap();
        fs::write(folder.0.join("empty.obj"), "").unwrap();
        for (mesh, cause) in [
            ("gone.obj", "gone.obj: there is no such file"),
            ("我的 模型", "folder, a device or a pipe"),
            ("huge.stl", "at most 256 MB"),
            ("bad.obj", "bad.obj:2:5: "),
            ("empty.obj", "no vertices"),
        ] {
            let message = open_scene(&scene(&folder, &[mesh])).err().unwrap().to_string();
            assert!(message.contains("scene.toml:3:8: ") && message.contains(cause), "{message}");
        }
    }

    #[test]
    fn opening_a_scene_can_be_cancelled() {
        let folder = folder("cancelled");
        fs::write(folder.0.join("u.obj"), NOTCHED).unwrap();
        let opened = open_scene_watched(&scene(&folder, &["u.obj"]), &|_| ControlFlow::Break(()));
        assert!(opened.is_err_and(|error| error.is_cancelled()));
    }
}
