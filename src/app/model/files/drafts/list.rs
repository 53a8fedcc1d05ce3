//! Listing unsaved work, offering it, and discarding it.

use std::cmp::Reverse;

use super::header::Header;
use super::meshes;
use crate::app::model::files::names::label;
use crate::app::model::workspace::document::SceneId;
use crate::app::model::{Dialog, dialogs::open_dialog};
use crate::app::model::{Model, stored};
use crate::geometry::Dimension;
use crate::platform::storage;
use crate::scene::Scene;

/// A longer draft is listed without being parsed, so that the dialog comes up at once.
const MAX_PREVIEWED: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DraftId {
    /// A scene that was left with unsaved edits in this run.
    Left(Dimension, SceneId),
    /// The name of a draft that no running copy owns.
    Stored(String),
}

/// Unsaved work, as it is listed.
#[derive(Clone)]
pub(crate) struct Draft {
    pub(crate) id: DraftId,
    pub(crate) label: String,
    pub(crate) dimension: Dimension,
    /// In seconds since 1970, if the draft says.
    pub(crate) edited: Option<u64>,
    /// `None` if it is large or cannot be read.
    pub(crate) preview: Option<Scene>,
    pub(crate) damaged: bool,
    link: Option<u64>,
}

impl Model {
    /// Whether there is any unsaved work besides the 2D and the 3D scene.
    pub(crate) fn has_drafts(&self) -> bool {
        self.workspace
            .documents
            .both()
            .iter()
            .any(|document| document.left_unsaved().next().is_some())
            || self.files.drafts.abandoned().next().is_some()
    }

    /// That work, the last edited first.
    pub(crate) fn drafts(&self) -> Vec<Draft> {
        // A later run has a later name, which decides between edits of the same second.
        let mut names: Vec<String> = self.files.drafts.abandoned().collect();
        names.sort();
        let left =
            self.workspace.documents.both().iter().flat_map(|document| document.left_unsaved());
        let left = left.map(|work| Draft {
            id: DraftId::Left(work.scene.dimension, work.id),
            label: label(&work),
            dimension: work.scene.dimension,
            edited: self.files.drafts.edited(work.scene.dimension, work.id),
            preview: Some(work.scene.clone()),
            damaged: false,
            link: work.info.link,
        });
        let mut drafts: Vec<Draft> = names.into_iter().map(listed).chain(left).collect();
        drafts.reverse();
        drafts.sort_by_key(|draft| Reverse(draft.edited));
        drafts
    }
}

/// A draft that cannot be read is listed too.
fn listed(name: String) -> Draft {
    let bytes = storage::load(&name).ok().flatten().unwrap_or_default();
    let (text, is_text) = stored::text_of(&bytes);
    let Header { label, edited, link } = Header::of(&text);
    let dimension = if name.contains("-3d-") { Dimension::Three } else { Dimension::Two };
    let scene = (text.len() <= MAX_PREVIEWED)
        .then(|| Scene::without_meshes(text.as_bytes(), crate::methods::view_names()));
    let damaged = scene.as_ref().map_or(!is_text, Result::is_err);
    let is_complete = |scene: &Scene| meshes::parts(scene).all(|part| part.mesh.is_none());
    let preview = scene.and_then(Result::ok).filter(is_complete);
    Draft { id: DraftId::Stored(name), label, dimension, edited, preview, damaged, link }
}

pub(in crate::app::model::files) fn offer(model: &mut Model) {
    offer_those(model, |_| true);
}

/// A page that is reloaded opens its link again, and the edits since then must not seem lost.
pub(in crate::app::model::files) fn offer_edits_of_link(model: &mut Model, link: u64) {
    offer_those(model, |draft| draft.link == Some(link) && matches!(draft.id, DraftId::Stored(_)));
}

fn offer_those(model: &mut Model, wanted: impl Fn(&Draft) -> bool) {
    let drafts: Vec<Draft> = model.drafts().into_iter().filter(wanted).collect();
    if !drafts.is_empty() {
        open_dialog(model, Dialog::Drafts(drafts));
    }
}

pub(in crate::app::model::files) fn discard(model: &mut Model, draft: DraftId) {
    match draft {
        DraftId::Left(dimension, id) => model.workspace.documents.of_mut(dimension).discard(id),
        DraftId::Stored(name) => super::remove(&name),
    }
}
