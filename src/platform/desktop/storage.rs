//! Small texts that outlive a run, such as the settings.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

#[cfg(test)]
use crate::platform::testing::storage::folder;
use crate::platform::write_file;
use crate::scene::import::MAX_MESH_BYTES;
use crate::text::tr;

/// `GJK_LAB_HOME` if it is set, or else `gjk-lab` in the user's configuration folder.
#[cfg(not(test))]
fn folder() -> Option<PathBuf> {
    std::env::var_os("GJK_LAB_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(dirs::config_dir()?.join("gjk-lab")))
}

/// Where `name` is to be written.
fn place(name: &str) -> io::Result<PathBuf> {
    let folder = folder().ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(&folder)?;
    Ok(folder.join(name))
}

/// `None` if nothing has that name. An error means that something has, and cannot be read.
pub(crate) fn load(name: &str) -> Result<Option<Vec<u8>>, String> {
    let Some(folder) = folder() else { return Ok(None) };
    match super::read_file(&folder.join(name), MAX_MESH_BYTES)? {
        Some(bytes) if bytes.len() > MAX_MESH_BYTES => Err(tr!("files.stored.too_large").into()),
        bytes => Ok(bytes),
    }
}

/// The error is the system's own reason.
pub(crate) fn store(name: &str, bytes: &[u8]) -> Result<(), String> {
    write_file(&place(name).map_err(|error| super::write::reason(&error))?, bytes)
}

/// Where the user can find it.
pub(crate) fn location(name: &str) -> String {
    folder().unwrap_or_default().join(name).display().to_string()
}

/// Keeps other copies from changing the shared files until it is dropped. It waits only a moment,
/// so that a copy that hangs does not stop the others.
pub(crate) fn lock() -> Option<File> {
    let file = File::create(folder()?.join("shared.lock")).ok()?;
    for _ in 0..100 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            result => return result.ok().map(|()| file),
        }
    }
    None
}

pub(crate) fn remove(name: &str) {
    // What cannot be removed is merely offered again.
    let _ = folder().map(|folder| fs::remove_file(folder.join(name)));
}

pub(crate) fn names() -> Vec<String> {
    let entries = folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten();
    entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect()
}

/// One running copy of the program. It holds a lock, which the system frees even after a crash.
pub(crate) struct Session {
    /// Letters and digits. Later sessions sort after earlier ones.
    pub(crate) name: String,
    _lock: Option<File>,
}

impl Session {
    pub(crate) fn begin() -> Self {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let name = format!("{:x}p{}", now.as_nanos(), std::process::id());
        let lock = place(&lock_name(&name)).and_then(File::create).ok();
        Self { name, _lock: lock.filter(|file| file.try_lock().is_ok()) }
    }

    pub(crate) fn is_running(name: &str) -> bool {
        let lock = place(&lock_name(name)).and_then(File::open);
        let held = lock.is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        if !held {
            remove(&lock_name(name));
        }
        held
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        remove(&lock_name(&self.name));
    }
}

fn lock_name(session: &str) -> String {
    format!("running-{session}.lock")
}
