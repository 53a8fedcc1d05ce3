//! A desktop: files, threads, the system's dialogs and its fonts.

mod argument;
mod chooser;
mod files;
mod fonts;
mod inputs;
mod lessons;
mod locale;
mod page;
mod paths;
mod process;
mod program;
pub(crate) mod storage;
mod system;
mod task;
mod workbook;
mod write;

pub(crate) use argument::open_for_window;
pub(crate) use chooser::{choose, list_folder, places};
pub(crate) use files::{open_scene, open_scene_watched, read_model, read_start};
pub(crate) use fonts::find_chinese_font;
pub(super) use fonts::find_other_fonts;
pub(crate) use inputs::{input_on_standard_output, is_input};
pub(crate) use lessons::{open_lesson, version_of};
pub(crate) use locale::system_language;
pub(crate) use page::*;
pub(crate) use paths::{
    absolute, canonical, exists, find_mesh, is_folder, is_same_file, mesh_path, neighbours,
};
pub(crate) use process::{stop_programs, stop_programs_on_interrupt};
pub(crate) use program::{Launcher, Running};
pub(crate) use system::{SystemWindow, clipboard_text, dropped_files, pixel_ratio};
pub(crate) use task::{Task, show_progress};
pub(super) use workbook::read_workbook;
pub(crate) use write::{read_file, write_export, write_files, write_folder};

/// Whether files have paths that can be come back to. In a browser they are uploads and downloads.
pub(crate) const HAS_FILES: bool = true;
