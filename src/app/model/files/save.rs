//! Save and Save As.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::names::{file_name, stem, titled};
use super::{Dialog, ask_for_file, comments, job, open_dialog, recent, refused_in_lesson};
use crate::app::model::messages::Offer;
use crate::app::model::workspace::document::SceneId;
use crate::app::model::{Model, stored};
use crate::platform::{self, HAS_FILES};
use crate::scene::{Cause, MAX_BYTES, Scene, SceneError};
use crate::text::tr;

/// A file that has changed since the scene was read from it or saved to it.
pub(crate) struct Conflict {
    pub(crate) path: PathBuf,
    /// What it held when the user was asked.
    contents: Arc<[u8]>,
}

/// What a file must hold for it to be replaced without another question.
enum Expected {
    /// The file dialog has asked already.
    Anything,
    Contents(Option<Arc<[u8]>>),
}

enum Outcome {
    /// With the file's new contents.
    Written(Arc<[u8]>),
    /// Nothing was written, because the file holds this and not what was expected.
    Changed(Arc<[u8]>),
}

/// A scene that the browser was asked to download.
#[derive(Clone)]
pub(crate) struct Download {
    id: SceneId,
    scene: Box<Scene>,
}

/// Scenes are written as TOML, so one that came from JSON is saved beside it and not over it. So is
/// one from a file that is not valid text, whose comments could not be kept.
pub(super) fn save(model: &mut Model) {
    let is_toml =
        |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
    let info = model.document().file_info();
    match info.file.clone().filter(is_toml) {
        Some(path) if info.contents.as_deref().is_some_and(|old| !stored::text_of(old).1) => {
            model.messages.notify(tr!("files.not_text", file = file_name(&path)));
            let name = format!("{}-utf8.toml", stem(model));
            ask_for_file(model, tr!("files.title.save").into(), &["toml"], Some(name), save_to);
        }
        Some(path) => save_to(model, path),
        None => save_as(model),
    }
}

pub(super) fn save_as(model: &mut Model) {
    if !refused_in_lesson(model) {
        let name = format!("{}.toml", stem(model));
        ask_for_file(model, tr!("files.title.save").into(), &["toml"], Some(name), save_to);
    }
}

pub(super) fn overwrite(model: &mut Model) {
    if let Some(Dialog::Conflict(Conflict { path, contents })) = model.dialogs.open.take() {
        write(model, path, Expected::Contents(Some(contents)));
    }
}

/// The user has seen the file arrive, so the scene is known to be saved.
pub(super) fn confirm_download(model: &mut Model, Download { id, scene }: Download) {
    model.workspace.documents.of_mut(scene.dimension).mark_saved(id, *scene);
    model.messages.toast = None;
}

fn save_to(model: &mut Model, path: PathBuf) {
    let info = model.document().file_info();
    let is_target = |file: &Path| platform::is_same_file(file, &path);
    let parts = model.scene().bodies.iter().flat_map(|body| &body.parts);
    let mut meshes = parts.filter_map(|part| part.mesh.as_deref());
    if meshes.any(|mesh| is_target(&platform::find_mesh(&info.meshes, mesh))) {
        return model.messages.notify(tr!("files.is_mesh", file = file_name(&path)));
    }
    let expected = match info.file.as_deref().is_some_and(is_target) {
        true => Expected::Contents(info.contents.clone()),
        false => Expected::Anything,
    };
    write(model, path, expected);
}

fn write(model: &mut Model, path: PathBuf, expected: Expected) {
    let document = model.document();
    let (id, scene, info) = (document.id(), document.scene.clone(), document.file_info());
    let to = path.parent().unwrap_or(Path::new(""));
    let written = titled(&scene, document.example)
        .with_mesh_paths(|mesh, _| platform::mesh_path(mesh, &info.meshes, Some(to)));
    let (name, target, own) = (file_name(&path), path.clone(), info.contents.clone());
    let work = move |_: &job::Reporter| replace(&target, &written, &expected, own.as_deref());
    let title = tr!("files.job.saving", file = name);
    job::start(model, title, false, work, move |model, outcome| match outcome {
        // A page is never told whether a download reached a file, so only the user can say.
        Ok(Outcome::Written(_)) if !HAS_FILES => {
            let offer = Offer::ConfirmDownload(Download { id, scene: Box::new(scene) });
            model.messages.offer(tr!("web.downloading_scene", file = name), offer);
        }
        Ok(Outcome::Written(contents)) => {
            recent::add(model, &path);
            let document = model.workspace.documents.of_mut(scene.dimension);
            document.mark_saved(id, scene);
            let info = document.file_info_mut();
            (info.file, info.contents) = (Some(path), Some(contents));
            model.messages.show_toast(tr!("files.saved", file = name));
        }
        Ok(Outcome::Changed(contents)) => {
            open_dialog(model, Dialog::Conflict(Conflict { path, contents }));
        }
        Err(message) => model.messages.notify(message),
    });
}

/// Keeps the comments of the scene file that it replaces, or else those of `own`, the file that the
/// scene came from. The error is a message for the user.
fn replace(
    path: &Path,
    scene: &Scene,
    expected: &Expected,
    own: Option<&[u8]>,
) -> Result<Outcome, String> {
    let failed = |reason: String| tr!("files.not_written", file = path.display(), reason = reason);
    let old = match (platform::read_file(path, MAX_BYTES).map_err(failed)?, expected) {
        (Some(old), Expected::Contents(contents)) if contents.as_deref() != Some(&old[..]) => {
            return Ok(Outcome::Changed(old.into()));
        }
        (old, Expected::Contents(_)) => old,
        (old, Expected::Anything) => {
            old.filter(|old| Scene::without_meshes(old, crate::methods::view_names()).is_ok())
        }
    };
    let bytes = scene.to_checked_toml(crate::methods::view_names()).and_then(|text| {
        let bytes = comments::carried_over(old.as_deref().or(own).unwrap_or_default(), &text);
        bytes.ok_or_else(|| SceneError::new(Cause::TooLarge))
    });
    let bytes = bytes.map_err(|mut error| {
        // It would be a place in a file that was never written.
        error.place = None;
        tr!("files.past_limits", error = error)
    })?;
    platform::write_file(path, &bytes).map_err(failed)?;
    Ok(Outcome::Written(bytes.into()))
}
