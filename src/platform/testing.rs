//! What tests use in place of the user's own folders and screen.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;

thread_local! {
    pub(crate) static TOUCH_SCREEN: Cell<bool> = const { Cell::new(false) };
}

/// A folder that is removed at the end of its test.
pub(crate) struct Folder(pub(crate) PathBuf);

impl Folder {
    pub(crate) fn new(test: &str) -> Self {
        let path = std::env::temp_dir().join(format!("gjk-lab-{test}-{}", std::process::id()));
        fs::create_dir_all(&path).unwrap();
        Self(path.canonicalize().unwrap())
    }

    pub(crate) fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// The real storage, in a folder of this thread's own.
pub(crate) mod storage {
    use std::cell::Cell;
    use std::path::PathBuf;
    use std::sync::atomic::{AtomicUsize, Ordering};

    pub(crate) use crate::platform::desktop::storage::*;

    static COUNT: AtomicUsize = AtomicUsize::new(0);

    thread_local! {
        /// How many more writes succeed before the disk is full.
        pub(crate) static WRITES_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
        static HOME: super::Folder =
            super::Folder::new(&format!("home-{}", COUNT.fetch_add(1, Ordering::Relaxed)));
    }

    pub(crate) fn store(name: &str, bytes: &[u8]) -> Result<(), String> {
        WRITES_LEFT.set(WRITES_LEFT.get().checked_sub(1).ok_or("No space left on device")?);
        crate::platform::desktop::storage::store(name, bytes)
    }

    /// What is stored under `name`, which must be text.
    pub(crate) fn text(name: &str) -> String {
        String::from_utf8(load(name).unwrap().unwrap()).unwrap()
    }

    pub(in crate::platform) fn folder() -> Option<PathBuf> {
        Some(HOME.with(|home| home.0.clone()))
    }
}
