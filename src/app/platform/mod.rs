//! Everything that only a desktop has: files, standard input and the window.

mod files;
mod lessons;
mod locale;
pub(crate) mod storage;
mod window;

pub(crate) use files::open_scene;
pub(crate) use lessons::open_lesson;
pub(crate) use locale::{FontSearch, find_chinese_font, system_language};
pub(crate) use window::run_window;

use crate::scene::Scene;

/// A scene, and the built-in example it is, if any.
pub(crate) struct Opened {
    pub(crate) scene: Scene,
    pub(crate) example: Option<&'static str>,
    /// What the user should be told about its meshes.
    pub(crate) notes: Vec<crate::scene::import::Note>,
}

impl Opened {
    #[cfg(test)]
    pub(crate) fn new(scene: Scene, example: Option<&'static str>) -> Self {
        Self { scene, example, notes: Vec::new() }
    }
}
