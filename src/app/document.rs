//! One open scene, with its history.

use std::rc::Rc;

use crate::analysis::{Analysis, Analyst};
use crate::scene::{Scene, View};

const MAX_UNDO: usize = 500;

#[derive(Clone)]
struct Snapshot {
    scene: Scene,
    example: Option<&'static str>,
    /// Counts the scenes opened here. Undoing within one of them leaves the view alone.
    opening: usize,
}

pub(super) struct Document {
    pub(super) scene: Scene,
    /// The built-in example that it began as.
    pub(super) example: Option<&'static str>,
    /// How it was when the last gesture ended.
    settled: Snapshot,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    analyst: Analyst,
}

impl Document {
    pub(super) fn new(scene: Scene, example: Option<&'static str>) -> Self {
        let settled = Snapshot { scene: scene.clone(), example, opening: 0 };
        Self {
            scene,
            example,
            settled,
            past: Vec::new(),
            future: Vec::new(),
            analyst: Analyst::default(),
        }
    }

    pub(super) fn analysis(&mut self) -> Rc<Analysis> {
        self.analyst.analyse(&self.scene)
    }

    /// Replaces the scene. Undo brings the old one back, so no edit is lost.
    pub(super) fn open(&mut self, scene: Scene, example: Option<&'static str>) {
        self.settle();
        self.record(Snapshot { scene: scene.clone(), example, opening: self.settled.opening + 1 });
        (self.scene, self.example) = (scene, example);
    }

    /// Makes the edits since the last call one undo step, and says whether there were any.
    pub(super) fn settle(&mut self) -> bool {
        let edited = seen_like(&self.settled.scene, &self.scene.view) != self.scene;
        let now = Snapshot { scene: self.scene.clone(), ..self.settled };
        if edited {
            self.record(now);
        } else {
            self.settled = now;
        }
        edited
    }

    /// Whether the bodies are as they were when this scene was opened.
    pub(super) fn is_as_opened(&self) -> bool {
        let mut history = self.past.iter().chain([&self.settled]);
        let first = history.find(|snapshot| snapshot.opening == self.settled.opening);
        first.is_some_and(|first| first.scene.bodies == self.scene.bodies)
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn undo(&mut self) {
        self.settle();
        if let Some(snapshot) = self.past.pop() {
            let left = self.restore(snapshot);
            self.future.push(left);
        }
    }

    pub(super) fn redo(&mut self) {
        self.settle();
        if let Some(snapshot) = self.future.pop() {
            let left = self.restore(snapshot);
            self.past.push(left);
        }
    }

    fn record(&mut self, snapshot: Snapshot) {
        self.past.push(std::mem::replace(&mut self.settled, snapshot));
        self.past.drain(..self.past.len().saturating_sub(MAX_UNDO));
        self.future.clear();
    }

    fn restore(&mut self, mut snapshot: Snapshot) -> Snapshot {
        if snapshot.opening == self.settled.opening {
            snapshot.scene = seen_like(&snapshot.scene, &self.scene.view);
        }
        (self.scene, self.example) = (snapshot.scene.clone(), snapshot.example);
        std::mem::replace(&mut self.settled, snapshot)
    }
}

/// `scene` looked at as in `view`. What was dragged in the instruments is an edit, and stays.
fn seen_like(scene: &Scene, view: &View) -> Scene {
    let View { eta, trial, bench, .. } = scene.view.clone();
    Scene { view: View { eta, trial, bench, ..view.clone() }, ..scene.clone() }
}
