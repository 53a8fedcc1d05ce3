//! Storing unsaved work after every edit, so that it outlives a close or a crash.
//!
//! Each scene with unsaved edits has a draft of its own: a scene file under a `Header`. The draft is
//! removed only when the scene no longer has such edits. Each running copy of the program writes
//! under a name of its own, and leaves the others' drafts alone.

mod header;
mod list;
mod meshes;
mod repair;
mod restore;

use std::collections::BTreeMap;

pub(crate) use list::{Draft, DraftId};
pub(super) use list::{discard, offer, offer_edits_of_link};
pub(super) use restore::restore;
pub(in crate::app::model) use restore::restore_in_place;

use super::names::{label, titled};
use crate::app::model::Model;
use crate::app::model::workspace::document::{SceneId, Unsaved, same_work};
use crate::geometry::Dimension;
use crate::platform;
use crate::platform::storage::{self, Session};
use crate::scene::{MAX_BYTES, Scene, SceneError};
use crate::text::tr;
use header::Header;
use meshes::{MAX_VERTICES, StoredMeshes};

#[derive(Default)]
pub(super) struct Drafts {
    /// Begun with the first draft.
    session: Option<Session>,
    /// By the number of dimensions, and the scene.
    entries: BTreeMap<(usize, SceneId), Entry>,
    /// The user has been told that drafts cannot be written.
    warned: bool,
}

/// One of this copy's drafts.
#[derive(Default)]
struct Entry {
    /// The scene that was last written, or that failed to be.
    scene: Option<Scene>,
    /// In seconds since 1970.
    edited: u64,
    failure: Option<String>,
    meshes: StoredMeshes,
    /// The earlier run's draft that this one was restored from, until this one has been written.
    replaces: Option<String>,
}

/// Brings the stored drafts up to date. With `retry`, it also writes those that have failed
/// before, or that something else has removed.
pub(super) fn store(model: &mut Model, retry: bool) {
    let Drafts { session, entries, warned } = &mut model.files.drafts;
    let documents = model.workspace.documents.both().iter();
    let works = documents.flat_map(|document| document.left_unsaved().chain(document.unsaved()));
    let works: BTreeMap<_, _> =
        works.map(|work| ((work.scene.dimension.m(), work.id), work)).collect();
    if works.is_empty() && entries.is_empty() {
        return;
    }
    let session = &session.get_or_insert_with(Session::begin).name;
    let name = |key: (usize, SceneId)| name(session, key);

    entries.retain(|&key, entry| {
        let wanted = works.contains_key(&key);
        if !wanted {
            entry.replaces.iter().chain([&name(key)]).for_each(|name| remove(name));
        }
        wanted
    });
    let present = retry.then(storage::names);
    for (&key, work) in &works {
        let (entry, name) = (entries.entry(key).or_default(), name(key));
        let edited = entry.scene.as_ref().is_none_or(|scene| !same_work(scene, work.scene));
        if edited {
            (entry.scene, entry.edited) = (Some(work.scene.clone()), platform::now());
        }
        let missing =
            entry.failure.is_none() && present.as_ref().is_some_and(|names| !names.contains(&name));
        if missing {
            entry.meshes = StoredMeshes::default();
        }
        if edited || missing || (retry && entry.failure.is_some()) {
            entry.failure = entry.write(&name, work).err();
        }
    }
    let failure = entries.values().find_map(|entry| entry.failure.as_ref());
    if let (false, Some(reason)) = (std::mem::replace(warned, failure.is_some()), failure) {
        model.messages.notices.push(tr!("files.not_kept", reason = reason));
    }
}

fn name(session: &str, (m, id): (usize, SceneId)) -> String {
    format!("unsaved-{session}-{m}d-{id}.toml")
}

impl Drafts {
    pub(super) fn name_of(&self, work: &Unsaved<'_>) -> Option<String> {
        Some(name(&self.session.as_ref()?.name, (work.scene.dimension.m(), work.id)))
    }

    fn edited(&self, dimension: Dimension, id: SceneId) -> Option<u64> {
        self.entries.get(&(dimension.m(), id)).map(|entry| entry.edited)
    }

    /// Notes that a scene was restored from the stored draft `name`, which is to go as soon as the
    /// scene has a draft of its own.
    fn take_over(&mut self, dimension: Dimension, id: SceneId, name: String) {
        self.entries.entry((dimension.m(), id)).or_default().replaces = Some(name);
    }

    /// The names of the stored drafts that no running copy owns.
    fn abandoned(&self) -> impl Iterator<Item = String> {
        storage::names().into_iter().filter(|name| {
            let session = name.strip_prefix("unsaved-").and_then(|rest| rest.split('-').next());
            let Some(session) = session else { return false };
            // This copy's own lock may have failed, so it does not rely on that.
            let is_own = self.session.as_ref().is_some_and(|own| own.name == session);
            let is_taken = self.entries.values().any(|entry| entry.replaces.as_ref() == Some(name));
            !is_own && !is_taken && !Session::is_running(session)
        })
    }
}

impl Entry {
    /// After an error, the last draft that was written is still whole.
    fn write(&mut self, name: &str, work: &Unsaved<'_>) -> Result<(), String> {
        let scene = titled(&self.meshes.store(name, work)?, work.example);
        let header = Header { label: label(work), edited: Some(self.edited), link: work.info.link };
        let text = format!("{header}{}", to_toml(&scene)?);
        if text.len() > MAX_BYTES {
            return Err(tr!("files.too_large").into());
        }
        storage::store(name, text.as_bytes())?;
        if let Some(earlier) = self.replaces.take() {
            remove(&earlier);
        }
        Ok(())
    }
}

/// A draft that would not open again must not replace one that does. A large scene is not read
/// back to find that out, since this runs after every edit.
fn to_toml(scene: &Scene) -> Result<String, String> {
    // No point or face takes fewer bytes than this.
    if scene.written_points() * "    [0, 0],\n".len() > MAX_BYTES {
        return Err(tr!("files.too_large").into());
    }
    if scene.written_points() > MAX_VERTICES {
        return Ok(scene.to_toml());
    }
    let reason = |error| SceneError { place: None, ..error }.to_string();
    scene
        .to_checked_toml(crate::methods::view_names())
        .map_err(|error| reason(error).trim_end_matches(['.', '。']).to_owned())
}

fn remove(name: &str) {
    storage::remove(name);
    meshes::remove(name);
}
