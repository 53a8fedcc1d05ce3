//! A browser: uploads, downloads, local storage and the page round the canvas.

mod files;
mod host;
mod page;
pub(crate) mod storage;
mod task;

pub(crate) use files::*;
pub(crate) use page::*;
pub(crate) use task::{Task, show_progress};

pub(crate) const HAS_FILES: bool = false;
