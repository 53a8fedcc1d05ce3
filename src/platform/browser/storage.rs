//! Small texts that outlive a visit, in local storage.

use super::host;

/// `None` if nothing has that name, or the browser allows no storage.
pub(crate) fn load(name: &str) -> Result<Option<Vec<u8>>, String> {
    Ok(host::text("load", name).map(String::into_bytes))
}

pub(crate) fn store(name: &str, bytes: &[u8]) -> Result<(), String> {
    host::send("store", name, bytes)
}

/// Where the user can find it, with the browser's developer tools.
pub(crate) fn location(name: &str) -> String {
    format!("localStorage[\"gjk-lab/{name}\"]")
}

/// A page cannot wait for a lock. It reads and writes within one frame, so tabs hardly overlap.
pub(crate) fn lock() -> Option<()> {
    None
}

pub(crate) fn remove(name: &str) {
    host::tell("remove", name);
}

pub(crate) fn names() -> Vec<String> {
    host::lines("names")
}

/// One open tab.
pub(crate) struct Session {
    pub(crate) name: String,
}

impl Session {
    pub(crate) fn begin() -> Self {
        Self { name: host::text("session", "").unwrap_or_default() }
    }

    pub(crate) fn is_running(name: &str) -> bool {
        host::lines("running").iter().any(|running| running == name)
    }
}
