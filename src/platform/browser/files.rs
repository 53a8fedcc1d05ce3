//! The only files are those that were last picked or dropped, and a path is just a name.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::{Task, host};
use crate::lesson::{Lesson, LessonError};
use crate::platform::{Ask, Choice, Entry, Opened, Worksheet};
use crate::scene::import::{MeshFault, Watcher};
use crate::scene::{Cause, SceneError};
use crate::text::tr;

/// What the user picks arrives later, as if it had been dropped.
pub(crate) fn choose(ask: &Ask) -> Task<Choice> {
    Task::done(match &ask.save_as {
        Some(name) => Choice::Chosen(name.into()),
        None => {
            host::tell("pick", &ask.extensions.join(","));
            Choice::Cancelled
        }
    })
}

pub(crate) fn dropped_files() -> Vec<PathBuf> {
    host::lines("arrivals").into_iter().map(PathBuf::from).collect()
}

pub(crate) fn open_scene_watched(path: &Path, watcher: Watcher<'_>) -> Result<Opened, SceneError> {
    let name = path.to_string_lossy();
    read(&name, usize::MAX, SceneError::new(Cause::TooLarge))
        .and_then(|bytes| Opened::read(&bytes, Path::new(""), watcher))
        .map_err(|error| error.in_file(&name))
}

pub(crate) fn open_lesson(path: &Path) -> Result<Rc<Lesson>, LessonError> {
    let name = path.to_string_lossy();
    let bytes =
        read(&name, usize::MAX, SceneError::new(Cause::TooLarge)).map_err(LessonError::from);
    let lesson = bytes.and_then(|bytes| Lesson::from_bytes(&bytes));
    lesson.map(Rc::new).map_err(|error| error.in_file(&name))
}

/// A browser has only a copy of a file, which never changes.
pub(crate) fn version_of(_: &Path) -> Option<u128> {
    None
}

/// A scene finds its meshes, by name, among the files that came with it.
pub(crate) fn find_mesh(_: &Path, written: &str) -> PathBuf {
    written.rsplit(['/', '\\']).next().unwrap_or(written).into()
}

pub(crate) fn read_model(path: &Path, _: Watcher<'_>) -> Result<Vec<u8>, SceneError> {
    let name = path.to_string_lossy();
    read(&name, usize::MAX, MeshFault::TooLarge.into()).map_err(|error| error.in_file(&name))
}

/// A file, up to just past `limit`.
pub(crate) fn read_start(path: &Path, limit: usize) -> Result<Vec<u8>, String> {
    let too_large = MeshFault::TooLarge.into();
    read(&path.to_string_lossy(), limit + 1, too_large).map_err(|error| error.to_string())
}

fn read(name: &str, most: usize, too_large: SceneError) -> Result<Vec<u8>, SceneError> {
    let unreadable = |reason: String| SceneError::new(Cause::Unreadable { reason });
    host::bytes("file", name, most).ok_or_else(|| match host::text("fault", name) {
        Some(fault) if fault == "too large" => too_large,
        Some(fault) => unreadable(fault),
        None => unreadable(tr!("web.not_picked").into()),
    })
}

/// Asks for downloads. The page is never told whether they arrive.
pub(crate) fn write_files<'a>(
    files: impl IntoIterator<Item = (&'a Path, &'a [u8])>,
) -> Result<(), (&'a Path, String)> {
    files.into_iter().try_for_each(|(path, bytes)| {
        host::send("download", &path.to_string_lossy(), bytes).map_err(|reason| (path, reason))
    })
}

/// A browser asks about each of several downloads, so they go as one archive, named after `chosen`.
/// Gives the paths of what was written.
pub(crate) fn write_export(
    chosen: &Path,
    files: &[(PathBuf, Vec<u8>)],
) -> Result<Vec<PathBuf>, (PathBuf, String)> {
    let (path, bytes) = match files {
        [(path, bytes)] => (path.clone(), Ok(bytes.clone())),
        _ => (chosen.with_extension("zip"), archive(files).map_err(|error| error.to_string())),
    };
    match bytes.and_then(|bytes| host::send("download", &path.to_string_lossy(), &bytes)) {
        Ok(()) => Ok(vec![path]),
        Err(reason) => Err((path, reason)),
    }
}

/// A folder is downloaded as an archive. Gives its name.
pub(crate) fn write_folder(
    folder: &Path,
    files: &[(String, Vec<u8>)],
) -> Result<PathBuf, (PathBuf, String)> {
    let files: Vec<_> = files.iter().map(|(name, bytes)| (name.into(), bytes.clone())).collect();
    write_export(folder, &files).map(|_| folder.with_extension("zip"))
}

/// Reading a workbook takes more code than the page has room for.
pub(in crate::platform) fn read_workbook(_: &[u8]) -> Result<Vec<Worksheet>, String> {
    Err(tr!("homework.table.no_workbooks").into())
}

fn archive(files: &[(PathBuf, Vec<u8>)]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(path.to_string_lossy(), zip::write::SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// A download never replaces a file, so there is none to compare with.
pub(crate) fn read_file(_: &Path, _: usize) -> Result<Option<Vec<u8>>, String> {
    Ok(None)
}

pub(crate) fn is_input(_: &Path) -> bool {
    false
}

pub(crate) fn neighbours(_: &Path) -> Vec<PathBuf> {
    Vec::new()
}

pub(crate) fn is_same_file(_: &Path, _: &Path) -> bool {
    false
}

/// No path would lead anywhere, so a mesh is always written as its points.
pub(crate) fn mesh_path(_: &str, _: &Path, _: Option<&Path>) -> Option<String> {
    None
}

pub(crate) fn absolute(path: &Path) -> PathBuf {
    path.to_owned()
}

pub(crate) fn canonical(path: &Path) -> PathBuf {
    path.to_owned()
}

pub(crate) fn exists(_: &Path) -> bool {
    false
}

pub(crate) fn is_folder(_: &Path) -> bool {
    false
}

pub(crate) fn list_folder(_: &Path) -> Result<Vec<Entry>, String> {
    Ok(Vec::new())
}

pub(crate) fn places() -> Vec<(&'static str, PathBuf)> {
    Vec::new()
}
