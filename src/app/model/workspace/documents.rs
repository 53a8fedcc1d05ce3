//! The open documents.

use super::Workspace;
use super::document::Document;
use crate::geometry::Dimension;
use crate::lesson::examples;
use crate::scene::Scene;

pub(crate) struct Documents {
    /// The 2D scene and the 3D scene. Switching loses neither.
    sandbox: [Document; 2],
    pub(crate) dimension: Dimension,
    /// A lesson's page has its own, so that the sandbox's scenes stay as they are.
    page: Option<Document>,
}

impl Documents {
    pub(crate) fn new(first: Option<Document>) -> Self {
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
    pub(crate) fn index(&self) -> usize {
        if self.page.is_some() { 2 } else { self.dimension as usize }
    }

    pub(crate) fn current(&self) -> &Document {
        self.page.as_ref().unwrap_or(&self.sandbox[self.dimension as usize])
    }

    pub(crate) fn current_mut(&mut self) -> &mut Document {
        self.page.as_mut().unwrap_or(&mut self.sandbox[self.dimension as usize])
    }

    /// The 2D and the 3D document.
    pub(crate) fn both(&self) -> &[Document; 2] {
        &self.sandbox
    }

    pub(crate) fn of_mut(&mut self, dimension: Dimension) -> &mut Document {
        &mut self.sandbox[dimension as usize]
    }

    /// The sandbox's document, even if a lesson is in front of it.
    pub(crate) fn sandbox(&self) -> &Document {
        &self.sandbox[self.dimension as usize]
    }

    pub(crate) fn sandbox_mut(&mut self) -> &mut Document {
        &mut self.sandbox[self.dimension as usize]
    }

    pub(crate) fn set_page(&mut self, scene: Option<Scene>) {
        self.page = scene.map(|scene| Document::new(scene, None));
    }
}

/// A copy of the sandbox's scene, to come back to.
#[derive(Clone)]
pub(crate) struct Sandbox {
    pub(crate) scene: Box<Scene>,
    pub(crate) example: Option<&'static str>,
}

impl Workspace {
    /// As it is, even if a lesson is in front of it.
    pub(crate) fn sandbox(&self) -> Sandbox {
        let document = self.documents.sandbox();
        Sandbox { scene: Box::new(document.scene.clone()), example: document.example }
    }
}
