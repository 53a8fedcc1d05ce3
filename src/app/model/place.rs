//! Coming back to where you were. What is on the screen is noted under a name, which is that of the
//! browser's history entry or, on a desktop, always the same.
//!
//! A note holds no work of its own. Unsaved edits are in their draft, which the note only names, so a
//! note that is lost or cannot be read costs nothing but the place.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::files::{self, DraftId};
use super::{Activity, Command, Edit, Model, Refit};
use crate::checking::replay;
use crate::geometry::{DVec3, Shape};
use crate::lesson::{Lesson, built_in, examples};
use crate::methods;
use crate::platform::{self, storage};
use crate::scene::{Body, Part, Scene};

const PREFIX: &str = "place-";
/// How many notes are kept. A browser has little room, and the drafts need it more.
const KEPT: usize = 12;
const MAX_SCENE_BYTES: usize = 64 << 10;
/// The least time between two writes, as while the wheel zooms.
const PAUSE_SECONDS: f64 = 0.2;

#[derive(Default)]
pub(super) struct Place {
    /// The name of the last note.
    name: String,
    /// What the last note was made from, and when.
    noted: Option<(Vec<Scene>, Value)>,
    noted_at: f64,
    pub(super) is_due: bool,
    /// A note whose scene is still being opened.
    arriving: Option<Value>,
}

impl Model {
    pub(crate) fn is_coming_back(&self) -> bool {
        self.place.arriving.is_some()
    }
}

/// Whether there is a place to come back to.
pub(crate) fn is_noted(name: &str) -> bool {
    read(name).is_some()
}

fn file(name: &str) -> String {
    format!("{PREFIX}{name}.json")
}

fn read(name: &str) -> Option<Value> {
    let note: Value = serde_json::from_slice(&storage::load(&file(name)).ok()??).ok()?;
    (note["format"] == 1).then_some(note)
}

fn forget_the_oldest() {
    let files = storage::names();
    let names = files.iter().filter_map(|it| it.strip_prefix(PREFIX)?.strip_suffix(".json"));
    let mut dated: Vec<_> =
        names.map(|name| (read(name).and_then(|note| note["time"].as_u64()), name)).collect();
    dated.sort_unstable();
    dated.iter().rev().skip(KEPT).for_each(|old| storage::remove(&file(old.1)));
}

/// Finishes coming back, or notes the place if it has changed.
pub(super) fn note_under(model: &mut Model, name: String) {
    if model.dialogs.is_working() || model.player.is_playing() || model.is_mid_gesture() {
        return;
    }
    if let Some(note) = model.place.arriving.take() {
        model.place.is_due = true;
        return arrive(model, &note);
    }
    if model.place.name != name {
        model.place = Place { name: name.clone(), ..Place::default() };
        forget_the_oldest();
    }
    let now = model.files.now;
    let page = model.mode.page().map(|_| model.scene().clone());
    let state = ([*model.sandbox().scene].into_iter().chain(page).collect(), activity(model));
    model.place.is_due = model.place.noted.as_ref() != Some(&state);
    if model.place.is_due
        && (model.place.noted.is_none() || now >= model.place.noted_at + PAUSE_SECONDS)
    {
        // With no room for the new note, an old one would lead to the wrong place.
        if storage::store(&file(&name), note(model, state.1.clone()).to_string().as_bytes())
            .is_err()
        {
            storage::remove(&file(&name));
        }
        (model.place.noted, model.place.noted_at, model.place.is_due) = (Some(state), now, false);
    }
}

/// All of the note but its scenes, which take longer to write.
fn activity(model: &Model) -> Value {
    let document = model.workspace.documents.sandbox();
    let lesson = model.mode.page().map(|open| {
        let file = open.lesson.file.as_ref().and_then(|file| file.0.to_str());
        json!({ "name": open.lesson.name, "file": file, "page": open.page().key() })
    });
    let practice = model.mode.is_practising().then(|| json!({ "number": model.exercises.number, "answers": model.exercises.scores.written(model) }));
    json!({
        "format": 1,
        "draft": document.unsaved().and_then(|work| model.files.draft_name(&work)),
        "file": document.file_info().file.as_ref().filter(|_| platform::HAS_FILES).and_then(|file| file.to_str()),
        "example": document.example.filter(|_| document.is_as_opened()),
        "lesson": lesson,
        "practice": practice,
    })
}

fn note(model: &Model, mut note: Value) -> Value {
    let mut scene = *model.sandbox().scene;
    if text_of(&scene).is_none() {
        replay::keep_shown_run(&mut scene);
    }
    // The view is kept apart, since the scene may come from a draft or a file that has another.
    let point = Body::single(Part::new(Shape::points(vec![DVec3::ZERO]), 0.0));
    let view =
        Scene { view: scene.view.clone(), ..Scene::of(scene.dimension, [point.clone(), point]) };
    let is_named = ["draft", "file", "example"].iter().any(|key| !note[key].is_null());
    (note["time"], note["view"]) = (platform::now().into(), text_of(&view).into());
    note["scene"] = (!is_named).then(|| text_of(&scene)).flatten().into();
    if model.in_lesson() {
        note["lesson"]["scene"] = text_of(model.scene()).into();
        // A lesson that came in a link, or through a browser's file picker, has no file to go back to.
        let lesson = model.mode.page().map(|open| &open.lesson);
        let loose = lesson.filter(|it| {
            it.name.is_none() && it.file.is_none() && it.source.len() <= MAX_SCENE_BYTES
        });
        note["lesson"]["source"] = loose.map(|it| &*it.source).into();
        note["lesson"]["is_edited"] = model.document().can_undo().into();
    }
    note
}

fn text_of(scene: &Scene) -> Option<String> {
    let scene = scene.with_mesh_paths(|_, _| None);
    let text = (scene.written_points() < MAX_SCENE_BYTES / 8).then(|| scene.to_toml());
    text.filter(|text| text.len() <= MAX_SCENE_BYTES)
}

fn scene_in(text: &Value) -> Option<Scene> {
    methods::parse(text.as_str()?).ok()
}

/// Begins to open the noted scene. If that is gone, it follows `link` instead.
pub(super) fn come_back(model: &mut Model, name: &str, link: Option<&str>) {
    let note = read(name).unwrap_or_default();
    let draft = note["draft"].as_str().map(|name| DraftId::Stored(name.to_owned()));
    let file = note["file"].as_str().map(PathBuf::from).filter(|file| platform::exists(file));
    model.dialogs.open = None;
    if let Some(draft) = draft.filter(|id| model.drafts().iter().any(|draft| draft.id == *id)) {
        files::restore_in_place(model, draft, file);
    } else if let Some(file) = file {
        files::open::file(model, file);
    } else if let Some(example) = examples::names().find(|&name| note["example"] == name) {
        model.open_example(example);
    } else if let Some(scene) = scene_in(&note["scene"]) {
        model.open_scene(scene, None);
    } else {
        return link.into_iter().for_each(|link| files::share::follow(model, link));
    }
    model.files.drafts_offered |= link.is_some() || !note["draft"].is_null();
    model.place.arriving = Some(note);
}

fn arrive(model: &mut Model, note: &Value) {
    let viewed = scene_in(&note["view"]).filter(|it| it.dimension == model.dimension());
    if let Some(Scene { view, .. }) = viewed {
        if let Some(number) = note["practice"]["number"].as_u64() {
            (model.exercises.number, model.mode.activity) =
                (number as u32, Activity::Practising(Default::default()));
        }
        *model.workspace.view_mut() = view;
        model.workspace.documents.current_mut().accept_view();
        model.exercises.scores.read(&model.workspace, &note["practice"]["answers"]);
        model.workspace.request_refit(Refit::Immediate);
    }
    let place = &note["lesson"];
    let lesson = match (place["name"].as_str(), place["file"].as_str()) {
        (Some(name), _) => built_in::load(name).ok(),
        (_, Some(file)) => platform::open_lesson(file.as_ref()).ok(),
        _ => place["source"]
            .as_str()
            .and_then(|it| Lesson::from_bytes(it.as_bytes()).ok())
            .map(Into::into),
    };
    let Some((lesson, key)) = lesson.zip(place["page"].as_str()) else { return };
    let Some(index) = lesson.page_named(key) else { return };
    model.open_lesson_at(lesson, index);
    let is_this_pages =
        |it: &Scene| (it.dimension, it.view.method) == (model.dimension(), model.view().method);
    if let Some(scene) = scene_in(&place["scene"]).filter(is_this_pages) {
        let (frame, camera) = (scene.view.frame, scene.view.camera);
        if place["is_edited"] == true {
            model.apply(Command::Edit(Edit::Scene(Box::new(scene))));
        }
        model.workspace.view_mut().camera = camera;
        model.go_to_if_offered(frame);
    }
}
