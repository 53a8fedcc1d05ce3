//! The scene and lesson files that were last opened or saved.

use std::path::{Path, PathBuf};

use crate::app::model::{Model, stored};
use crate::platform;

const FILE: &str = "recent.txt";
const MOST: usize = 8;

/// The latest first. It is read afresh, since another copy of the program may have added to it.
/// A file that is missing stays on the stored list, as its drive may only be unplugged.
pub(crate) fn list() -> Vec<PathBuf> {
    let text = stored::read_text(FILE).unwrap_or_default();
    text.lines().take(MOST).map(PathBuf::from).filter(|path| platform::exists(path)).collect()
}

pub(super) fn add(model: &mut Model, path: &Path) {
    let Some(new) = path.to_str().filter(|line| platform::HAS_FILES && !line.contains('\n')) else {
        return;
    };
    let updated = stored::update_text(FILE, |text| {
        let others = text.lines().filter(|&line| Path::new(line) != path);
        [new].into_iter().chain(others).take(MOST).collect::<Vec<_>>().join("\n")
    });
    // One entry that could not be added is not worth a message.
    if let Ok(Some(problem)) = updated {
        model.messages.notify(problem.to_string());
    }
}
