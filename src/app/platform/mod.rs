//! Everything that only a desktop has: files, standard input and the window.

mod files;

pub(crate) use files::open_scene;

use crate::scene::Scene;

/// A scene, and the built-in example it is, if any.
pub(crate) struct Opened {
    pub(crate) scene: Scene,
    pub(crate) example: Option<&'static str>,
    /// What the user should be told about its meshes.
    pub(crate) notes: Vec<crate::scene::import::Note>,
}

pub(crate) fn run_window(_: Option<Opened>) -> Result<(), String> {
    Err(crate::text::tr!("cli.no_display").to_owned())
}
