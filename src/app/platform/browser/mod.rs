//! A browser: uploads, downloads, local storage and the page round the canvas.

mod files;
mod host;
mod page;
pub(crate) mod storage;
mod task;

pub(crate) use files::*;
pub(crate) use page::*;
pub(crate) use task::Task;

pub(crate) const HAS_FILES: bool = false;

/// Runs the viewer, on the link in the page's address if there is one.
pub fn main() -> std::process::ExitCode {
    let source = host::text("link", "").map(super::Source::Link);
    super::window::open(crate::app::Launch::default(), source, || ());
    std::process::ExitCode::SUCCESS
}
