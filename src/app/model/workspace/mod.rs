//! The scenes and how they are looked at. Nothing here knows what the user is doing with them.

mod camera;
pub(super) mod document;
mod documents;
mod edit;
mod player;
mod presets;
mod run;
mod selection;

pub(crate) use camera::{CameraCommand, Refit};
pub(crate) use documents::Sandbox;
pub(crate) use edit::Edit;
pub(crate) use player::SPEEDS;
pub(crate) use presets::Preset;

use crate::geometry::Dimension;
use crate::platform::Opened;
use crate::scene::{Scene, View, ViewChoice};
use document::Document;
use documents::Documents;
use player::Player;
use run::RunCache;
use selection::Selection;

pub(crate) struct Workspace {
    pub(super) documents: Documents,
    pub(super) cache: RunCache,
    /// To be applied to the scene that is opened next.
    pub(super) next_view: ViewChoice,
    /// What the camera has yet to do. The stage does it, since it knows the size of the panes.
    pub(crate) refit: Refit,
    /// Whether the 3D view sways from side to side, which shows its depth.
    pub(super) rocking: bool,
    pub(crate) player: Player,
    pub(crate) selection: Selection,
}

impl Workspace {
    pub(super) fn new(opened: Option<Opened>) -> Self {
        let first = opened.map(|Opened { scene, example, contents }| {
            let mut document = Document::new(scene, example);
            document.file_info_mut().contents = contents;
            document
        });
        let (cache, next_view, player, selection) = Default::default();
        let (documents, refit) = (Documents::new(first), Refit::Immediate);
        Self { documents, cache, next_view, refit, rocking: false, player, selection }
    }

    /// The document on the screen: a lesson's page, or else the sandbox's.
    pub(crate) fn document(&self) -> &Document {
        self.documents.current()
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.document().scene
    }

    pub(crate) fn view(&self) -> &View {
        &self.scene().view
    }

    pub(crate) fn dimension(&self) -> Dimension {
        self.scene().dimension
    }

    pub(super) fn scene_mut(&mut self) -> &mut Scene {
        &mut self.documents.current_mut().scene
    }

    pub(super) fn view_mut(&mut self) -> &mut View {
        &mut self.scene_mut().view
    }
}
