//! Small texts that outlive a visit, in local storage.

use super::host;

pub(crate) fn load(name: &str) -> Option<String> {
    host::text("load", name)
}

pub(crate) fn store(name: &str, text: &str) -> Result<(), String> {
    host::send("store", name, text.as_bytes())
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
