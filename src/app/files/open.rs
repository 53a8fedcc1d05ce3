//! Opening scene files, lesson files and models.

use std::path::{Path, PathBuf};

use super::{add, file_name, job, picker, recent};
use crate::app::Command;
use crate::app::platform::{self, MODELS, Opened, is_model};
use crate::app::state::State;
use crate::scene::Scene;
use crate::text::tr;

pub(super) fn ask_scene(state: &mut State) {
    picker::ask(state, tr!("files.title.open"), &["toml", "json"], None, file);
}

pub(super) fn ask_model(state: &mut State) {
    picker::ask(state, tr!("files.title.import"), MODELS, None, model);
}

/// A scene comes first, since any models that are dropped with it are likely to be its own.
pub(super) fn dropped(state: &mut State, paths: Vec<PathBuf>) {
    if let Some(path) = paths.into_iter().min_by_key(|path| is_model(path)) {
        file(state, path);
    }
}

pub(super) fn file(state: &mut State, path: PathBuf) {
    if is_model(&path) {
        return model(state, path);
    }
    let (title, path) =
        (tr!("files.job.opening", file = file_name(&path)), platform::absolute(&path));
    let source = path.clone();
    job::start(
        state,
        title,
        true,
        move |reporter| {
            platform::open_scene_watched(&source, &|progress| reporter.import(progress))
        },
        move |state, opened| match opened {
            Ok(Opened { scene, notes, .. }) => {
                replace(state, scene);
                came_from(state, &path);
                state.notices.extend(notes.iter().map(ToString::to_string));
            }
            Err(error) if error.is_lesson() => lesson(state, &path),
            Err(error) => state.notices.push(tr!("files.not_opened", error = error)),
        },
    );
}

/// Notes that the present scene was read from `path`.
pub(super) fn came_from(state: &mut State, path: &Path) {
    state.document().home().opened_from(path);
    recent::add(path);
}

/// Shows `scene` in place of the one of its dimension.
pub(super) fn replace(state: &mut State, scene: Scene) {
    state.run(Command::Dimension(scene.dimension));
    state.document().open(scene, None);
}

/// A lesson is small, so it is read with no dialog.
fn lesson(state: &mut State, path: &Path) {
    match platform::open_lesson(path) {
        Ok(lesson) => {
            state.notices.extend(lesson.doubts());
            state.open_page(lesson, 0);
            recent::add(path);
        }
        Err(error) => state.notices.push(tr!("files.not_opened", error = error)),
    }
}

fn model(state: &mut State, path: PathBuf) {
    let name = file_name(&path);
    job::start(
        state,
        tr!("files.job.opening", file = name),
        true,
        move |reporter| platform::open_model(&path, &|progress| reporter.import(progress)),
        move |state, model| match model {
            Ok(model) => add::offer(state, name, model),
            Err(error) => state.notices.push(tr!("files.not_opened", error = error)),
        },
    );
}
