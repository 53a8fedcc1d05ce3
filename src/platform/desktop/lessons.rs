//! Reading a lesson from the file system.

use std::path::Path;
use std::rc::Rc;

use super::files::read_past;
use crate::lesson::{Lesson, LessonError, MAX_BYTES, built_in};
use crate::text::tr;

/// A number that changes whenever the file is saved.
pub(crate) fn version_of(path: &Path) -> Option<u128> {
    let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
    let saved = metadata.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?;
    Some(saved.as_nanos() + u128::from(metadata.len()))
}

/// Opens a file, or the built-in lesson of that name. A file comes first.
pub(crate) fn open_lesson(path: &Path) -> Result<Rc<Lesson>, LessonError> {
    let name = path.to_string_lossy();
    let is_built_in = built_in::position(&name).is_some() && !path.is_file();
    let lesson = if is_built_in || path.try_exists().is_ok_and(|exists| !exists) {
        built_in::load(&name)
    } else {
        // Before reading, so that a save in between is not missed.
        let file = version_of(path).map(|version| (super::absolute(path), version));
        read_past(MAX_BYTES, super::inputs::open(path))
            .map_err(|reason| LessonError::new(tr!("course.error.unreadable", reason = reason)))
            .and_then(|bytes| Lesson::from_bytes(&bytes))
            .map(|lesson| Rc::new(Lesson { file, ..lesson }))
    };
    lesson.map_err(|error| error.in_file(&name))
}
