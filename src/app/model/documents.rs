//! The open documents, and going from one scene to another.

use super::document::Document;
use super::{Model, Refit};
use crate::geometry::Dimension;
use crate::scene::{Scene, examples};

pub(super) struct Documents {
    /// The 2D scene and the 3D scene. Switching loses neither.
    sandbox: [Document; 2],
    dimension: Dimension,
    /// A lesson's page has its own, so that the sandbox's scenes stay as they are.
    page: Option<Document>,
}

impl Documents {
    pub(super) fn new(first: Option<Document>) -> Self {
        let mut sandbox = examples::OPENING.map(|name| {
            Document::new(examples::load(name).expect("the tests load every example"), Some(name))
        });
        let dimension = first.as_ref().map_or(Dimension::Two, |first| first.scene.dimension);
        if let Some(first) = first {
            sandbox[dimension as usize] = first;
        }
        Self { sandbox, dimension, page: None }
    }

    /// Which of the three documents is on the screen.
    pub(super) fn index(&self) -> usize {
        if self.page.is_some() { 2 } else { self.dimension as usize }
    }

    pub(super) fn current(&self) -> &Document {
        self.page.as_ref().unwrap_or(&self.sandbox[self.dimension as usize])
    }

    pub(super) fn current_mut(&mut self) -> &mut Document {
        self.page.as_mut().unwrap_or(&mut self.sandbox[self.dimension as usize])
    }

    /// The 2D and the 3D document.
    pub(super) fn both(&self) -> &[Document; 2] {
        &self.sandbox
    }

    pub(super) fn of_mut(&mut self, dimension: Dimension) -> &mut Document {
        &mut self.sandbox[dimension as usize]
    }

    /// The sandbox's document, even if a lesson is in front of it.
    pub(super) fn sandbox_mut(&mut self) -> &mut Document {
        &mut self.sandbox[self.dimension as usize]
    }

    pub(super) fn set_page(&mut self, scene: Option<Scene>) {
        self.page = scene.map(|scene| Document::new(scene, None));
    }
}

/// A copy of the sandbox's scene, to come back to.
#[derive(Clone)]
pub(crate) struct Sandbox {
    pub(super) scene: Box<Scene>,
    pub(super) example: Option<&'static str>,
}

impl Model {
    /// As it is, even if a lesson is in front of it.
    pub(crate) fn sandbox(&self) -> Sandbox {
        let document = &self.documents.sandbox[self.documents.dimension as usize];
        Sandbox { scene: Box::new(document.scene.clone()), example: document.example }
    }

    /// Shows the sandbox's scene of this dimension.
    pub(super) fn switch_to(&mut self, dimension: Dimension) {
        self.close_lesson();
        self.commit();
        self.documents.dimension = dimension;
        self.player.pause();
        self.practice.close_question();
        self.interface.outline = None;
        self.selection.reset(None);
        self.request_refit(Refit::Immediate);
    }

    /// Shows `scene` in place of the sandbox's scene of its dimension.
    pub(super) fn open_scene(&mut self, mut scene: Scene, example: Option<&'static str>) {
        std::mem::take(&mut self.next_view).apply(&mut scene.view);
        self.switch_to(scene.dimension);
        self.documents.current_mut().open(scene, example);
    }

    pub(super) fn open_example(&mut self, name: &'static str) {
        match examples::load(name) {
            Ok(scene) => self.open_scene(scene, Some(name)),
            Err(error) => self.notify(error.to_string()),
        }
    }
}
