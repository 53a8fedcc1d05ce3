//! A scene's frames, by their place on its timeline.

use std::rc::Rc;

use crate::analysis::{Analysis, Analyst, Timeline};
use crate::figure::Shot;
use crate::scene::{Frame, Scene};

pub(super) struct Reel {
    scene: Scene,
    analyst: Analyst,
    timeline: Timeline,
}

impl Reel {
    pub(super) fn new(scene: &Scene) -> Self {
        let mut analyst = Analyst::default();
        let frames = analyst.analyse(scene).timeline.frames.clone();
        Self { scene: scene.clone(), analyst, timeline: Timeline { frames } }
    }

    pub(super) fn len(&self) -> usize {
        self.timeline.frames.len()
    }

    /// The step that shows `frame`, or that stands in for it.
    pub(super) fn position(&self, frame: Frame) -> usize {
        self.timeline.position(frame)
    }

    /// All steps share one analysis, unless the bodies are in motion.
    pub(super) fn analysis(&mut self, step: usize) -> Rc<Analysis> {
        self.scene.view.frame = self.timeline.frames[step];
        self.analyst.analyse(&self.scene)
    }

    pub(super) fn shot<'a>(&self, analysis: &'a Analysis, step: usize) -> Shot<'a> {
        Shot { analysis, frame: self.timeline.frames[step], layers: self.scene.view.layers }
    }
}
