//! Questions about paths.

use std::path::{Path, PathBuf};

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Whether two paths lead to one file, by any spelling or link.
pub(crate) fn is_same_file(p: &Path, q: &Path) -> bool {
    // Asked before opening, because opening a pipe waits for a writer.
    p.is_file() && q.is_file() && same_file::is_same_file(p, q).unwrap_or(false)
}

/// Everything in the folder that `path` is in, hidden or not.
pub(crate) fn neighbours(path: &Path) -> Vec<PathBuf> {
    let entries = absolute(path).parent().and_then(|folder| folder.read_dir().ok());
    entries.into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned())
}

/// Where a scene in `folder` has the mesh that it names as `written`.
pub(crate) fn find_mesh(folder: &Path, written: &str) -> PathBuf {
    // A scene from Windows may have backslashes between its folders.
    let path = Some(folder.join(written)).filter(|path| path.exists());
    path.unwrap_or_else(|| folder.join(written.replace('\\', "/")))
}

/// The one spelling of `path`, with links followed, if there is such a file.
pub(crate) fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// The mesh that is `written` in a scene in the folder `from`, as a scene in `to` must write it,
/// or in full if there is no `to`. `None` if the mesh is no longer there.
pub(crate) fn mesh_path(written: &str, from: &Path, to: Option<&Path>) -> Option<String> {
    let find = |folder: &Path| find_mesh(folder, written).canonicalize().ok();
    let mesh = find(from)?;
    let Some(to) = to else { return mesh.to_str().map(str::to_owned) };
    if find(to).as_ref() == Some(&mesh) {
        return Some(written.to_owned());
    }
    // Another drive can only be reached by a full path.
    let to = to.canonicalize().ok().filter(|to| to.components().next() == mesh.components().next());
    match to.and_then(|to| pathdiff::diff_paths(&mesh, to)) {
        Some(path) => Some(path.to_str()?.replace(std::path::MAIN_SEPARATOR, "/")),
        None => mesh.to_str().map(str::to_owned),
    }
}
