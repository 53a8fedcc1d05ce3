//! Bringing unsaved work back to the screen.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::header::Header;

use super::{DraftId, meshes, repair};
use crate::app::model::files::{ask_for_file, file_name};
use crate::app::model::{Model, job, stored};
use crate::platform::{self, HAS_FILES, IMPORTED, storage};
use crate::scene::{Scene, SceneError};
use crate::text::tr;

/// The files that the user has pointed to, for meshes that are no longer where a draft says.
type Moved = HashMap<String, PathBuf>;

enum Outcome {
    /// With the numbers of the damaged lines that were left out.
    Read(Box<Scene>, BTreeSet<usize>),
    /// The mesh with this path cannot be read, and the draft has no copy of it.
    NoMesh(String, SceneError),
    Failed(SceneError),
}

pub(in crate::app::model::files) fn restore(model: &mut Model, draft: DraftId) {
    model.dialogs.open = None;
    match draft {
        DraftId::Left(dimension, id) => {
            model.switch_to(dimension);
            model.workspace.documents.current_mut().reopen(id);
        }
        DraftId::Stored(name) => restore_stored(model, name, Moved::new(), Then::OfferTheRest),
    }
}

/// The same for the draft that was on the screen when the last run ended, and belonged to `file`.
pub(in crate::app::model) fn restore_in_place(
    model: &mut Model,
    draft: DraftId,
    file: Option<PathBuf>,
) {
    if let DraftId::Stored(name) = draft {
        restore_stored(model, name, Moved::new(), Then::GoOn(file));
    }
}

enum Then {
    OfferTheRest,
    GoOn(Option<PathBuf>),
}

fn restore_stored(model: &mut Model, name: String, mut moved: Moved, then: Then) {
    let bytes = match storage::load(&name) {
        Ok(Some(bytes)) => bytes,
        Ok(None) => return model.messages.notify(tr!("files.recover.gone")),
        Err(reason) => return report_failure(model, &name, &reason),
    };
    let text = stored::text_of(&bytes).0;
    let (header, copies, places) = (Header::of(&text), meshes::load(&name), moved.clone());
    let work = move |reporter: &job::Reporter| match read(&text, &copies, &places, reporter) {
        Outcome::Failed(error) => match repair::without_bad_lines(&text) {
            None => Outcome::Failed(error),
            Some((text, lines)) => match read(&text, &copies, &places, reporter) {
                Outcome::Read(scene, _) => Outcome::Read(scene, lines),
                outcome => outcome,
            },
        },
        outcome => outcome,
    };
    let title = tr!("files.job.restoring").into();
    job::start(model, title, true, work, move |model, outcome| match outcome {
        Outcome::Read(scene, lines) if lines.is_empty() => {
            show(model, *scene, header, Some(name), then)
        }
        Outcome::Read(scene, lines) => {
            // If no copy can be made, the draft itself stays.
            let copy = stored::set_aside(&name, &bytes).ok();
            let place = storage::location(copy.as_ref().unwrap_or(&name));
            let first = lines.first().copied().unwrap_or_default();
            model.messages.notify(tr!("files.recover.in_part", line = first, copy = place));
            show(model, *scene, header, copy.map(|_| name), then);
        }
        Outcome::NoMesh(mesh, _) if HAS_FILES && !moved.contains_key(&mesh) => {
            let title = tr!("files.recover.find_mesh", file = file_name(Path::new(&mesh)));
            ask_for_file(model, title, IMPORTED, None, move |model, path| {
                moved.insert(mesh, path);
                restore_stored(model, name, moved, then);
            });
        }
        Outcome::NoMesh(_, error) | Outcome::Failed(error) => {
            report_failure(model, &name, &error.to_string());
        }
    });
}

/// `copies` are the meshes that are stored beside the draft. They go before the meshes' files.
fn read(text: &str, copies: &[String], moved: &Moved, reporter: &job::Reporter) -> Outcome {
    let copies: HashMap<_, _> = copies.iter().filter_map(|text| meshes::parse(text)).collect();
    let place = |mesh: &str| moved.get(mesh).cloned().unwrap_or_else(|| mesh.into());
    let (mut files, mut unreadable) = (HashMap::new(), None);
    let scene =
        Scene::with_meshes(text.as_bytes(), Some(crate::methods::view_names()), &mut |mesh| {
            let file = files.entry(mesh.to_owned()).or_insert_with(|| {
                let file =
                    platform::open_model(&place(mesh), &|progress| reporter.import(progress));
                file.map(|file| (file.part, file.dimension))
            });
            let shape = copies.get(mesh).cloned().map_or_else(|| file.clone(), Ok);
            shape.inspect_err(|_| unreadable = Some(mesh.to_owned()))
        });
    match (scene, unreadable) {
        (Ok(scene), _) => {
            // A part keeps its path only if that file still holds its shape.
            let scene = scene.with_mesh_paths(|mesh, part| {
                let same = files.get(mesh)?.as_ref().is_ok_and(|file| file.0.has_shape_of(part));
                place(mesh).to_str().filter(|_| same).map(str::to_owned)
            });
            Outcome::Read(Box::new(scene), BTreeSet::new())
        }
        (Err(error), Some(mesh)) => Outcome::NoMesh(mesh, error),
        (Err(error), None) => Outcome::Failed(error),
    }
}

/// `replaces` is the stored draft that is no longer needed once this scene has one of its own.
fn show(model: &mut Model, scene: Scene, header: Header, replaces: Option<String>, then: Then) {
    let dimension = scene.dimension;
    model.open_scene(scene, None);
    let document = model.workspace.documents.current_mut();
    let info = document.file_info_mut();
    (info.saved, info.link, info.label) = (None, header.link, Some(header.label));
    if let Some(name) = replaces {
        model.files.drafts.take_over(dimension, document.id(), name);
    }
    super::store(model, false);
    match then {
        Then::OfferTheRest => super::offer(model),
        Then::GoOn(file) => model.workspace.documents.current_mut().file_info_mut().file = file,
    }
}

/// The draft stays. A browser's storage is out of the user's reach, so there it is downloaded too.
fn report_failure(model: &mut Model, name: &str, error: &str) {
    let message = if HAS_FILES {
        tr!("files.recover.failed", file = storage::location(name), error = error)
    } else {
        if let Ok(Some(bytes)) = storage::load(name) {
            // A download reports no failure.
            let _ = platform::write_file(Path::new(name), &bytes);
        }
        tr!("web.draft_failed", file = name, error = error)
    };
    model.messages.notify(message);
}
