//! Making an export out of the window's way, and writing its files.

use std::path::{Path, PathBuf};

use crate::app::files::{file_name, job, picker, toast};
use crate::app::platform;
use crate::app::state::State;
use crate::export::{ExportError, Format, Progress, numbered};
use crate::text::tr;

/// As a list of one, which is how a file dialog takes it.
pub(super) fn extension(format: Format) -> &'static [&'static str] {
    let named = Format::NAMES.as_slice().iter().find(|named| named.1 == format);
    named.map_or(&[""], |named| std::slice::from_ref(&named.0))
}

/// Asks where, and writes the files that `make` gives.
pub(super) fn write(
    state: &mut State,
    stem: &str,
    format: Format,
    make: impl FnOnce(Progress<'_>) -> Result<Vec<Vec<u8>>, ExportError> + Send + 'static,
) {
    let name = format!("{stem}.{}", extension(format)[0]);
    picker::ask(state, tr!("files.export.title"), extension(format), Some(name), |state, path| {
        let title = tr!("files.job.exporting", file = file_name(&path));
        let work = move |reporter: &job::Reporter| {
            let files = make(&|share| reporter.report("files.stage.drawing", share));
            let files = files.map_err(|error| tr!("files.export.failed", reason = error))?;
            let paths = free_names(&path, files.len());
            for (path, bytes) in paths.iter().zip(&files) {
                if reporter.report("files.stage.writing", 1.0).is_continue() {
                    platform::write_file(path, bytes).map_err(|reason| {
                        tr!("files.not_written", file = path.display(), reason = reason)
                    })?;
                }
            }
            Ok(paths)
        };
        job::start(state, title, true, work, |state, paths| match paths.as_deref() {
            Ok([first, .., last]) => {
                let (first, last) = (file_name(first), file_name(last));
                toast::say(state, tr!("files.export.many", first = first, last = last));
            }
            Ok(paths) => paths
                .iter()
                .for_each(|path| toast::say(state, tr!("files.saved", file = file_name(path)))),
            Err(message) => state.notices.push(String::clone(message)),
        });
    });
}

/// Nobody has been asked about replacing numbered files, so a series that is in use is avoided.
fn free_names(path: &Path, count: usize) -> Vec<PathBuf> {
    if count < 2 {
        return vec![path.to_owned()];
    }
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|it| it.unwrap_or_default().display());
    let others = (2..).map(|n: usize| path.with_file_name(format!("{stem} ({n}).{extension}")));
    let mut series = [path.to_owned()].into_iter().chain(others).map(|path| numbered(&path, count));
    series.find(|paths| !paths.iter().any(|path| platform::exists(path))).unwrap_or_default()
}
