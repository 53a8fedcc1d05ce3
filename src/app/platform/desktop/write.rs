//! Writing a file all at once, or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The error is the system's own reason. After one, the old file is as it was.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), String> {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    // A symbolic link is to stay one.
    let path = super::canonical(path);
    let count = COUNT.fetch_add(1, Ordering::Relaxed);
    let draft = path.with_file_name(format!(".gjk-lab-{}-{count}.tmp", std::process::id()));
    replace(&path, &draft, bytes).map_err(|error| {
        let _ = fs::remove_file(&draft);
        let reason = error.to_string();
        reason.split(" (os error").next().unwrap_or_default().to_owned()
    })
}

fn replace(path: &Path, draft: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    // Renaming would replace even a device, or a file that is read-only.
    if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let mut file = File::create(draft)?;
    if let Some(old) = old {
        // Some file systems have no permissions to keep.
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    drop(file);
    fs::rename(draft, path)
}
