//! The files that this run has read. No output may replace one of them.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Stdin};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;

use super::{absolute, is_same_file};

static PATHS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
static STANDARD_INPUT_READ: AtomicBool = AtomicBool::new(false);

fn paths() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    PATHS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Every scene, mesh and lesson is opened through this.
pub(super) fn open(path: &Path) -> io::Result<File> {
    // Windows would say that access is denied.
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    File::open(path).inspect(|_| _ = paths().insert(absolute(path)))
}

pub(super) fn standard_input() -> Stdin {
    STANDARD_INPUT_READ.store(true, Ordering::Relaxed);
    io::stdin()
}

/// Whether `path` leads to one of them, by any spelling or link.
pub(crate) fn is_input(path: &Path) -> bool {
    // The shell may have opened the file for us, as in `gjk-lab render - < scene.toml`.
    let redirected =
        STANDARD_INPUT_READ.load(Ordering::Relaxed) && is_file_of(Handle::stdin(), path);
    redirected || paths().iter().any(|input| is_same_file(input, path))
}

/// The input that the shell has also made the standard output, if there is one.
pub(crate) fn input_on_standard_output() -> Option<PathBuf> {
    paths().iter().find(|input| is_file_of(Handle::stdout(), input)).cloned()
}

fn is_file_of(stream: io::Result<Handle>, path: &Path) -> bool {
    path.is_file()
        && stream.is_ok_and(|stream| Handle::from_path(path).is_ok_and(|it| it == stream))
}
