//! What a scene is called: on the screen, inside a file, and as a file.

use std::path::Path;

use crate::app::model::Model;
use crate::app::model::workspace::document::Unsaved;
use crate::platform::find_font_for;
use crate::scene::Scene;
use crate::text::{example_title, tr};

const LONGEST_LABEL: usize = 80;

pub(crate) fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    find_font_for(&name);
    name
}

/// `scene` with a title of its own.
pub(in crate::app::model) fn titled(scene: &Scene, example: Option<&str>) -> Scene {
    let title = match example {
        Some(name) if scene.title.is_empty() => example_title(name),
        _ => &scene.title,
    };
    Scene { title: title.to_owned(), ..scene.clone() }
}

/// What to call some work, in one short line.
pub(in crate::app::model) fn label(work: &Unsaved<'_>) -> String {
    let name = work.info.file.as_deref().map(file_name).or_else(|| work.info.label.clone());
    one_line(&name.unwrap_or_else(|| titled(work.scene, work.example).title))
}

/// A title or a file's name, made fit for a bar or a row.
pub(crate) fn one_line(name: &str) -> String {
    let name: String = name.chars().take(LONGEST_LABEL).collect();
    let name = name.replace(char::is_control, " ");
    if name.trim().is_empty() { tr!("files.untitled").to_owned() } else { name }
}

/// The name to suggest for a file made from the present scene, without an extension.
pub(super) fn stem(model: &Model) -> String {
    let document = model.document();
    let file = &document.file_info().file;
    let stem = file.as_deref().and_then(Path::file_stem).map(|stem| stem.to_string_lossy());
    stem.as_deref().or(document.example).unwrap_or("scene").to_owned()
}
