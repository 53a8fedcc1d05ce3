//! Opening scene files, lesson files and models.

use std::path::{Path, PathBuf};

use super::{Dialog, add, ask_for_file, file_name, job, open_dialog, recent};
use crate::app::model::{Model, checking};
use crate::platform::{self, IMPORTED, Opened, is_model};
use crate::scene::import::Contents;
use crate::text::tr;

pub(super) fn ask_for_scene(model: &mut Model) {
    ask_for_file(model, tr!("files.title.open").into(), &["toml", "json"], None, file);
}

pub(in crate::app::model) fn ask_for_progress(model: &mut Model) {
    ask_for_file(
        model,
        tr!("course.progress.open_title").into(),
        &["toml"],
        None,
        |model, path| {
            if !add_progress(model, &path) {
                model.messages.notify(tr!("course.progress.unread", file = file_name(&path)));
            }
        },
    );
}

pub(super) fn ask_for_mesh(model: &mut Model) {
    ask_for_file(model, tr!("files.title.import").into(), IMPORTED, None, mesh);
}

pub(in crate::app::model) fn file(model: &mut Model, path: PathBuf) {
    if crate::app::model::live::source::open_file(model, &path) {
        return;
    }
    if platform::is_log(&path) {
        return checking::open(model, path);
    }
    if is_model(&path) {
        return mesh(model, path);
    }
    let (title, path) =
        (tr!("files.job.opening", file = file_name(&path)), platform::absolute(&path));
    let source = path.clone();
    job::start(
        model,
        title,
        true,
        move |reporter| {
            platform::open_scene_watched(&source, &|progress| reporter.import(progress))
        },
        move |model, opened| match opened {
            Ok(Opened { scene, contents, .. }) => {
                model.open_scene(scene, None);
                model.workspace.documents.current_mut().file_info_mut().contents = contents;
                came_from(model, &path);
            }
            Err(_) if add_progress(model, &path) => {}
            Err(error) if error.is_lesson() => lesson(model, &path),
            Err(error) if error.is_for_import() => mesh(model, path),
            Err(error) => model.messages.notify(tr!("files.not_opened", error = error)),
        },
    );
}

/// Notes that the sandbox's scene was read from `path`.
pub(super) fn came_from(model: &mut Model, path: &Path) {
    model.workspace.documents.sandbox_mut().file_info_mut().opened_from(path);
    recent::add(model, path);
}

/// Says whether the file is one of saved progress.
fn add_progress(model: &mut Model, path: &Path) -> bool {
    let Some(saved) = platform::open_progress(path) else { return false };
    model.add_saved_progress(&saved);
    model.messages.show_toast(tr!("course.progress.added").into());
    true
}

/// A lesson is small, so it is read with no dialog.
fn lesson(model: &mut Model, path: &Path) {
    match platform::open_lesson(path) {
        Ok(lesson) => {
            model.open_lesson_at(lesson, 0);
            recent::add(model, path);
        }
        Err(error) => model.messages.notify(tr!("files.not_opened", error = error)),
    }
}

fn mesh(model: &mut Model, path: PathBuf) {
    let source = platform::absolute(&path);
    job::start(
        model,
        tr!("files.job.opening", file = file_name(&path)),
        true,
        move |reporter| {
            let (name, watcher) = (path.to_string_lossy(), |progress| reporter.import(progress));
            Contents::read(&name, &platform::read_model(&path, &watcher)?, &watcher)
        },
        move |model, contents| match contents {
            Ok(Contents::Model(mesh)) => add::offer(model, &source, mesh),
            Ok(Contents::List(text)) => open_dialog(model, Dialog::Paste(text)),
            Err(error) => model.messages.notify(tr!("files.not_opened", error = error)),
        },
    );
}
