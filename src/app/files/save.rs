//! Save and Save As.

use std::path::{Path, PathBuf};

use super::names::{file_name, stem, titled};
use super::{job, picker, recent, refused_in_lesson, toast};
use crate::app::platform;
use crate::app::state::State;
use crate::text::tr;

/// Scenes are written as TOML, so one that came from JSON is saved beside it and not over it.
pub(super) fn save(state: &mut State) {
    let is_toml =
        |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    match state.document().home().file.clone().filter(is_toml) {
        Some(path) => write(state, path),
        None => save_as(state),
    }
}

pub(super) fn save_as(state: &mut State) {
    if refused_in_lesson(state) {
        return;
    }
    let name = format!("{}.toml", stem(state));
    picker::ask(state, tr!("files.title.save"), &["toml"], Some(name), write);
}

fn write(state: &mut State, path: PathBuf) {
    let document = state.document();
    let (scene, from) = (document.scene.clone(), document.home().meshes.clone());
    let to = path.parent().unwrap_or(Path::new(""));
    let written = titled(&scene, document.example)
        .with_mesh_paths(|mesh, _| platform::mesh_path(mesh, &from, Some(to)));
    let (name, target) = (file_name(&path), path.clone());
    job::start(
        state,
        tr!("files.job.saving", file = name),
        false,
        move |_| {
            let text = written.to_checked_toml();
            let text = text.map_err(|mut error| {
                // It would be a place in a file that was never written.
                error.place = None;
                tr!("files.past_limits", error = error)
            })?;
            platform::write_file(&target, text.as_bytes()).map_err(|reason| {
                tr!("files.not_written", file = target.display(), reason = reason)
            })
        },
        move |state, result| match result {
            Ok(()) => {
                recent::add(&path);
                let home = state.document().home();
                (home.file, home.saved) = (Some(path), Some(scene));
                toast::say(state, tr!("files.saved", file = name));
            }
            Err(message) => state.notices.push(message),
        },
    );
}
