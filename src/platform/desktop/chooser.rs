//! The system's file dialog, and what our own needs to know where there is none.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Task;
use crate::platform::{Ask, Choice, Entry};

/// rfd gives the same answer for "cancelled" and "no dialog to show". Nobody cancels this fast.
const REACTION: Duration = Duration::from_millis(500);

pub(crate) fn choose(ask: &Ask) -> Task<Choice> {
    let wants_own = cfg!(test) || std::env::var_os("GJK_LAB_OWN_DIALOGS").is_some();
    match (super::system::file_dialog().filter(|_| !wants_own), ask.clone()) {
        (Some(dialog), ask) => Task::spawn(move || system_dialog(dialog, &ask)),
        (None, _) => Task::done(Choice::Unavailable),
    }
}

fn system_dialog(dialog: rfd::FileDialog, ask: &Ask) -> Choice {
    let cases = ask.extensions.iter().flat_map(|&lower| [lower.to_owned(), lower.to_uppercase()]);
    let dialog = dialog
        .set_title(&ask.title)
        .set_directory(&ask.folder)
        .add_filter(ask.extensions.join(", ").to_uppercase(), &cases.collect::<Vec<_>>());
    let began = Instant::now();
    let path = match &ask.save_as {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    };
    match path {
        Some(path) => Choice::Chosen(path),
        None if began.elapsed() < REACTION => Choice::Unavailable,
        None => Choice::Cancelled,
    }
}

/// Folders first, then files, each by name. Hidden ones are left out.
pub(crate) fn list_folder(folder: &Path) -> Result<Vec<Entry>, String> {
    let entry = |entry: fs::DirEntry| {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        (!name.starts_with('.')).then(|| Entry { name, is_folder: path.is_dir(), path })
    };
    let found = fs::read_dir(folder).map_err(|error| error.kind().to_string())?;
    let mut entries: Vec<Entry> = found.flatten().filter_map(entry).collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}

/// The user's usual folders, each with its key in the catalogue.
pub(crate) fn places() -> Vec<(&'static str, PathBuf)> {
    let places = [
        ("files.picker.home", dirs::home_dir()),
        ("files.picker.documents", dirs::document_dir()),
        ("files.picker.downloads", dirs::download_dir()),
    ];
    places.into_iter().filter_map(|(key, path)| Some((key, path?))).collect()
}
