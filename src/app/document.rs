//! One open scene, with its history.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::analysis::{Analysis, Analyst, Pace};
use crate::scene::{Scene, View};

const MAX_UNDO: usize = 500;

#[derive(Clone)]
struct Snapshot {
    scene: Scene,
    example: Option<&'static str>,
    /// Which of the scenes opened here it is, as an index into `homes`.
    opening: usize,
}

/// Where an opened scene is kept. Undo changes none of this.
#[derive(Clone, Default)]
pub(super) struct Home {
    pub(super) file: Option<PathBuf>,
    /// Where its mesh paths start from, wherever it has been saved since.
    pub(super) meshes: PathBuf,
    /// The scene as it can be had again. `None` for recovered work, which is nowhere else.
    pub(super) saved: Option<Scene>,
}

impl Home {
    fn of(scene: &Scene) -> Self {
        Self { saved: Some(scene.clone()), ..Self::default() }
    }

    pub(super) fn opened_from(&mut self, file: &Path) {
        self.meshes = file.parent().map(Path::to_owned).unwrap_or_default();
        self.file = Some(file.to_owned());
    }

    fn has(&self, scene: &Scene) -> bool {
        self.saved.as_ref().is_some_and(|saved| same_work(saved, scene))
    }
}

/// A scene with edits that are in no file.
pub(super) struct Unsaved<'a> {
    pub(super) scene: &'a Scene,
    pub(super) example: Option<&'static str>,
    pub(super) home: &'a Home,
}

pub(super) struct Document {
    pub(super) scene: Scene,
    /// The built-in example that it began as.
    pub(super) example: Option<&'static str>,
    /// How it was when the last gesture ended.
    settled: Snapshot,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// One for each scene opened here.
    homes: Vec<Home>,
    /// Opening a scene has put unsaved edits aside, and the user has yet to be told.
    pub(super) displaced: bool,
    analyst: Analyst,
}

impl Document {
    pub(super) fn new(scene: Scene, example: Option<&'static str>) -> Self {
        let settled = Snapshot { scene: scene.clone(), example, opening: 0 };
        Self {
            homes: vec![Home::of(&scene)],
            displaced: false,
            scene,
            example,
            settled,
            past: Vec::new(),
            future: Vec::new(),
            analyst: Analyst::default(),
        }
    }

    pub(super) fn analysis(&mut self, pace: Pace) -> Rc<Analysis> {
        self.analyst.analyse_at(pace, &self.scene)
    }

    /// Replaces the scene. Undo brings the old one back, so no edit is lost.
    pub(super) fn open(&mut self, scene: Scene, example: Option<&'static str>) {
        self.settle();
        self.displaced |= self.unsaved().is_some();
        self.homes.truncate(self.settled.opening + 1);
        self.homes.push(Home::of(&scene));
        self.record(Snapshot { scene: scene.clone(), example, opening: self.settled.opening + 1 });
        (self.scene, self.example) = (scene, example);
    }

    pub(super) fn home(&mut self) -> &mut Home {
        &mut self.homes[self.settled.opening]
    }

    pub(super) fn unsaved(&self) -> Option<Unsaved<'_>> {
        let home = &self.homes[self.settled.opening];
        (!home.has(&self.scene)).then_some(Unsaved {
            scene: &self.scene,
            example: self.example,
            home,
        })
    }

    /// The latest unsaved edits that another scene was opened over.
    pub(super) fn put_aside(&self) -> Option<Unsaved<'_>> {
        let Snapshot { scene, example, opening } = self.last_put_aside()?;
        Some(Unsaved { scene, example: *example, home: &self.homes[*opening] })
    }

    /// Undoes as far as those edits.
    pub(super) fn bring_back(&mut self) {
        let wanted = self.last_put_aside().map(|snapshot| snapshot.opening);
        while wanted.is_some_and(|wanted| self.settled.opening > wanted) && self.can_undo() {
            self.undo();
        }
    }

    fn last_put_aside(&self) -> Option<&Snapshot> {
        let openings = self.past.chunk_by(|p, q| p.opening == q.opening);
        openings.filter_map(<[_]>::last).rfind(|last| {
            last.opening != self.settled.opening && !self.homes[last.opening].has(&last.scene)
        })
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
        // Undoing within one scene leaves the view alone.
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

/// Looking round, stepping and turning a dial are not work that anybody would miss.
pub(super) fn same_work(p: &Scene, q: &Scene) -> bool {
    (&p.title, &p.bodies, p.start_direction, &p.motion, &p.view.bench)
        == (&q.title, &q.bodies, q.start_direction, &q.motion, &q.view.bench)
}
