//! A browser: uploads, downloads, local storage and the page round the canvas.

pub(crate) mod editor;
mod files;
mod host;
mod page;
mod program;
pub(crate) mod storage;
mod task;

pub(crate) use files::*;
pub(crate) use page::*;
pub(crate) use program::{Launcher, Running};
pub(crate) use task::{Task, show_progress};

pub(crate) const HAS_FILES: bool = false;
