//! Small texts that outlive a run, such as the settings. Tests get a store of their own.

#[cfg(test)]
pub(crate) use in_memory::{load, store};
#[cfg(not(test))]
pub(crate) use on_disk::{load, store};

#[cfg(not(test))]
mod on_disk {
    use std::path::PathBuf;
    use std::{env, fs, io};

    /// `GJK_LAB_HOME` if it is set, or else `gjk-lab` in the user's configuration folder.
    fn folder() -> Option<PathBuf> {
        env::var_os("GJK_LAB_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(dirs::config_dir()?.join("gjk-lab")))
    }

    pub(crate) fn load(name: &str) -> Option<String> {
        fs::read_to_string(folder()?.join(name)).ok()
    }

    /// The error is the system's own reason.
    pub(crate) fn store(name: &str, text: &str) -> Result<(), String> {
        let write = || {
            let folder = folder().ok_or(io::ErrorKind::NotFound)?;
            fs::create_dir_all(&folder)?;
            let draft = folder.join(format!("{name}.{}.tmp", std::process::id()));
            fs::write(&draft, text)?;
            fs::rename(draft, folder.join(name))
        };
        write().map_err(|error: io::Error| error.to_string())
    }
}

#[cfg(test)]
mod in_memory {
    use std::cell::RefCell;
    use std::collections::HashMap;

    thread_local! {
        static STORE: RefCell<HashMap<String, String>> = RefCell::default();
    }

    pub(crate) fn load(name: &str) -> Option<String> {
        STORE.with_borrow(|store| store.get(name).cloned())
    }

    pub(crate) fn store(name: &str, text: &str) -> Result<(), String> {
        STORE.with_borrow_mut(|store| store.insert(name.to_owned(), text.to_owned()));
        Ok(())
    }
}
