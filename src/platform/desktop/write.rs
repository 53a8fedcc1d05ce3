//! Reading a whole file, and writing files all at once or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::files::read_past;
use crate::text::tr;

/// Writes each file beside its place, and renames them once all are whole. The error is the path
/// that failed and the system's own reason. After one, the old files are as they were.
pub(crate) fn write_files<'a>(
    files: impl IntoIterator<Item = (&'a Path, &'a [u8])>,
) -> Result<(), (&'a Path, String)> {
    let mut written = Vec::new();
    for (path, bytes) in files {
        if let Some(lock) = spreadsheet_lock(path) {
            return Err((path, tr!("homework.locked", lock = lock.display())));
        }
        written
            .push((path, Temporary::write(path, bytes).map_err(|error| (path, reason(&error)))?));
    }
    replace(&written, |from, to| fs::rename(from, to))
}

/// Renames each file into its place. If one cannot be, as Windows has it for a file that is open,
/// those before it are put back.
fn replace<'a>(
    written: &[(&'a Path, Temporary)],
    rename: impl Fn(&Path, &Path) -> io::Result<()>,
) -> Result<(), (&'a Path, String)> {
    let mut replaced: Vec<(&Path, Option<Temporary>)> = Vec::new();
    for (n, (path, new)) in written.iter().enumerate() {
        let may_come_back = n + 1 < written.len() && new.target.exists();
        let old = may_come_back.then(|| Temporary::copy(&new.target)).transpose();
        match old.and_then(|old| rename(&new.path, &new.target).map(|()| old)) {
            Ok(old) => replaced.push((&new.target, old)),
            Err(error) => {
                for (target, old) in replaced.iter().rev() {
                    let _ = old
                        .as_ref()
                        .map_or_else(|| fs::remove_file(target), |old| rename(&old.path, target));
                }
                return Err((path, tr!("homework.in_use", reason = reason(&error))));
            }
        }
    }
    Ok(())
}

/// The file by which LibreOffice or Excel says that it has a table open. Saving from there would
/// bring the old table back.
fn spreadsheet_lock(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str().filter(|name| name.ends_with(".csv"))?;
    let locks = [format!(".~lock.{name}#"), format!("~${name}")];
    locks.into_iter().map(|lock| path.with_file_name(lock)).find(|lock| lock.exists())
}

/// Files at their paths in `folder`, all or none, with whatever folders they need. Gives `folder`.
pub(crate) fn write_folder(
    folder: &Path,
    files: &[(String, Vec<u8>)],
) -> Result<PathBuf, (PathBuf, String)> {
    let paths: Vec<PathBuf> = files.iter().map(|file| folder.join(&file.0)).collect();
    let parents = paths.iter().flat_map(|path| path.ancestors().skip(1));
    let missing: BTreeSet<&Path> =
        parents.filter(|it| !it.as_os_str().is_empty() && !it.exists()).collect();
    let made = missing
        .iter()
        .try_for_each(|&it| fs::create_dir_all(it).map_err(|error| (it, reason(&error))));
    let each = paths.iter().zip(files).map(|(path, file)| (path.as_path(), file.1.as_slice()));
    made.and_then(|()| write_files(each)).map(|()| folder.to_owned()).map_err(|(path, reason)| {
        missing.iter().rev().for_each(|folder| _ = fs::remove_dir(folder));
        (path.to_owned(), reason)
    })
}

/// What a file holds, up to just past `limit`, or `None` if there is no such file.
pub(crate) fn read_file(path: &Path, limit: usize) -> Result<Option<Vec<u8>>, String> {
    // Asked before opening, because opening a pipe waits for a writer.
    let bytes = fs::metadata(path).and_then(|metadata| match metadata {
        _ if metadata.is_file() => read_past(limit, File::open(path)),
        _ if metadata.is_dir() => Err(ErrorKind::IsADirectory.into()),
        _ => Err(ErrorKind::Unsupported.into()),
    });
    match bytes {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        bytes => bytes.map(Some).map_err(|error| reason(&error)),
    }
}

/// The system's own words, without the error's number.
pub(super) fn reason(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().to_owned()
}

/// A file that is removed again, unless it has been renamed to `target` by then.
struct Temporary {
    path: PathBuf,
    target: PathBuf,
}

impl Temporary {
    fn beside(target: PathBuf) -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        let path = target.with_file_name(format!(".gjk-lab-{}-{count}.tmp", std::process::id()));
        Self { path, target }
    }

    fn copy(target: &Path) -> io::Result<Self> {
        let temporary = Self::beside(target.to_owned());
        fs::copy(target, &temporary.path).map(|_| temporary)
    }

    fn write(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        // A symbolic link is to stay one.
        let target = super::canonical(target);
        let old = fs::metadata(&target).ok();
        if target.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        // Renaming would replace even a device, or a file that is read-only.
        if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let temporary = Self::beside(target);
        let mut file = File::create(&temporary.path)?;
        if let Some(old) = old {
            // Some file systems have no permissions to keep.
            let _ = file.set_permissions(old.permissions());
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        Ok(temporary)
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// The files of one export, all or none. Gives the paths of what was written.
pub(crate) fn write_export(
    _chosen: &Path,
    files: &[(PathBuf, Vec<u8>)],
) -> Result<Vec<PathBuf>, (PathBuf, String)> {
    let each = files.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice()));
    write_files(each).map_err(|(path, reason)| (path.to_owned(), reason))?;
    Ok(files.iter().map(|(path, _)| path.clone()).collect())
}

#[test]
fn files_are_put_back_when_a_later_one_is_open() {
    let folder = crate::platform::Folder::new("put-back");
    let paths = [folder.file("a", "old"), folder.0.join("b"), folder.file("open", "old")];
    let written = paths.each_ref().map(|it| (it.as_path(), Temporary::write(it, b"new").unwrap()));
    let as_windows = |from: &Path, to: &Path| match to.ends_with("open") {
        true => Err(ErrorKind::PermissionDenied.into()),
        false => fs::rename(from, to),
    };
    let (path, reason) = replace(&written, as_windows).unwrap_err();
    assert!(path.ends_with("open") && reason.contains("close it"), "{reason}");
    drop(written);
    let old = Some("old".to_owned());
    assert_eq!(paths.map(|path| fs::read_to_string(path).ok()), [old.clone(), None, old]);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}
