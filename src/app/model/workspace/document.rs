//! The scene of one dimension, with its history and the scenes that were open before it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::scene::setting::Role;
use crate::scene::{Scene, View};

const MAX_UNDO: usize = 500;

/// Tells apart the scenes that have been opened in a document, even two copies of one file.
pub(crate) type SceneId = usize;

#[derive(Clone)]
struct Snapshot {
    scene: Scene,
    example: Option<&'static str>,
    id: SceneId,
}

/// Where an opened scene is saved. Undo changes none of this.
#[derive(Clone, Default)]
pub(crate) struct FileInfo {
    pub(crate) file: Option<PathBuf>,
    /// What the file held when it was last read or written.
    pub(crate) contents: Option<Arc<[u8]>>,
    /// Where its mesh paths start from, wherever it has been saved since.
    pub(crate) meshes: PathBuf,
    /// The scene as it can be had again. `None` for a restored draft, which is nowhere else.
    pub(crate) saved: Option<Scene>,
    /// A hash of the link that it came from.
    pub(crate) link: Option<u64>,
    /// What a restored draft was listed as.
    pub(crate) label: Option<String>,
}

impl FileInfo {
    fn of(scene: &Scene) -> Self {
        Self { saved: Some(scene.clone()), ..Self::default() }
    }

    pub(crate) fn opened_from(&mut self, file: &Path) {
        self.meshes = file.parent().map(Path::to_owned).unwrap_or_default();
        self.file = Some(file.to_owned());
    }

    fn has(&self, scene: &Scene) -> bool {
        self.saved.as_ref().is_some_and(|saved| same_work(saved, scene))
    }
}

/// A scene with edits that are in no file.
pub(crate) struct Unsaved<'a> {
    pub(crate) id: SceneId,
    pub(crate) scene: &'a Scene,
    pub(crate) example: Option<&'static str>,
    pub(crate) info: &'a FileInfo,
}

pub(crate) struct Document {
    pub(crate) scene: Scene,
    /// The built-in example that it began as.
    pub(crate) example: Option<&'static str>,
    /// How it was when the last gesture ended.
    committed: Snapshot,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// For each scene that is in the history or has been left.
    files: BTreeMap<SceneId, FileInfo>,
    next_id: SceneId,
    /// The scenes that were left with unsaved edits. They are kept apart from the history, which
    /// forgets its oldest steps, and those that were undone.
    left: BTreeMap<SceneId, Snapshot>,
    /// The one of those that the user has yet to be told about.
    pub(crate) just_left: Option<SceneId>,
}

impl Document {
    pub(crate) fn new(scene: Scene, example: Option<&'static str>) -> Self {
        Self {
            committed: Snapshot { scene: scene.clone(), example, id: 0 },
            files: BTreeMap::from([(0, FileInfo::of(&scene))]),
            next_id: 1,
            scene,
            example,
            past: Vec::new(),
            future: Vec::new(),
            left: BTreeMap::new(),
            just_left: None,
        }
    }

    /// Replaces the scene, as a step that can be undone.
    pub(crate) fn open(&mut self, scene: Scene, example: Option<&'static str>) {
        self.commit();
        let id = self.next_id;
        self.next_id += 1;
        self.files.insert(id, FileInfo::of(&scene));
        self.record(Snapshot { scene, example, id });
        let history = self.past.iter().chain([&self.committed]).chain(self.left.values());
        let in_use: BTreeSet<SceneId> = history.map(|snapshot| snapshot.id).collect();
        self.files.retain(|id, _| in_use.contains(id));
    }

    /// Shows a scene that was left with unsaved edits, as a step that can be undone.
    pub(crate) fn reopen(&mut self, id: SceneId) {
        self.commit();
        if let Some(snapshot) = self.left.get(&id) {
            self.record(snapshot.clone());
        }
    }

    /// Forgets the unsaved edits that a scene was left with.
    pub(crate) fn discard(&mut self, id: SceneId) {
        self.left.remove(&id);
    }

    /// Notes that `scene`, a state of the scene `id`, is in a file.
    pub(crate) fn mark_saved(&mut self, id: SceneId, scene: Scene) {
        if self.left.get(&id).is_some_and(|left| same_work(&left.scene, &scene)) {
            self.left.remove(&id);
        }
        if let Some(info) = self.files.get_mut(&id) {
            info.saved = Some(scene);
        }
    }

    pub(crate) fn id(&self) -> SceneId {
        self.committed.id
    }

    pub(crate) fn file_info(&self) -> &FileInfo {
        &self.files[&self.committed.id]
    }

    pub(crate) fn file_info_mut(&mut self) -> &mut FileInfo {
        self.files.entry(self.committed.id).or_default()
    }

    /// The scene on the screen, if it has unsaved edits.
    pub(crate) fn unsaved(&self) -> Option<Unsaved<'_>> {
        let (id, scene, info) = (self.id(), &self.scene, self.file_info());
        (!info.has(scene)).then_some(Unsaved { id, scene, example: self.example, info })
    }

    /// The other scenes with unsaved edits.
    pub(crate) fn left_unsaved(&self) -> impl Iterator<Item = Unsaved<'_>> {
        self.left.values().map(|&Snapshot { ref scene, example, id }| Unsaved {
            id,
            scene,
            example,
            info: &self.files[&id],
        })
    }

    /// Makes the edits since the last call one undo step, and says whether there were any.
    pub(crate) fn commit(&mut self) -> bool {
        let edited = self.has_uncommitted_edits();
        let now = Snapshot { scene: self.scene.clone(), ..self.committed };
        if edited {
            self.record(now);
        } else {
            self.committed = now;
        }
        edited
    }

    /// Takes the present view, dials and all, as the one that the scene was opened with.
    pub(crate) fn accept_view(&mut self) {
        self.committed.scene = self.scene.clone();
    }

    pub(crate) fn has_uncommitted_edits(&self) -> bool {
        with_view(&self.committed.scene, &self.scene.view) != self.scene
    }

    /// Whether the bodies are as they were when this scene was opened.
    pub(crate) fn is_as_opened(&self) -> bool {
        let mut history = self.past.iter().chain([&self.committed]);
        let first = history.find(|snapshot| snapshot.id == self.committed.id);
        first.is_some_and(|first| first.scene.bodies == self.scene.bodies)
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        self.commit();
        if let Some(snapshot) = self.past.pop() {
            let replaced = self.show(snapshot);
            self.future.push(replaced);
        }
    }

    pub(crate) fn redo(&mut self) {
        self.commit();
        if let Some(snapshot) = self.future.pop() {
            let replaced = self.show(snapshot);
            self.past.push(replaced);
        }
    }

    fn record(&mut self, snapshot: Snapshot) {
        let replaced = self.show(snapshot);
        self.past.push(replaced);
        self.past.drain(..self.past.len().saturating_sub(MAX_UNDO));
        self.future.clear();
    }

    /// Gives the snapshot that it replaces. This is the only place where a scene is left.
    fn show(&mut self, mut snapshot: Snapshot) -> Snapshot {
        if snapshot.id == self.id() {
            // Undoing within one scene leaves the view alone.
            snapshot.scene = with_view(&snapshot.scene, &self.scene.view);
        } else {
            self.left.remove(&snapshot.id);
            if self.unsaved().is_some() {
                self.left.insert(self.id(), self.committed.clone());
                // A problem that was only typed or restored is kept too, but its user has made no edit to be told about.
                let first = self.past.iter().find(|earlier| earlier.id == self.id());
                self.just_left =
                    first.filter(|it| !same_work(&it.scene, &self.scene)).map(|it| it.id);
            }
        }
        (self.scene, self.example) = (snapshot.scene.clone(), snapshot.example);
        std::mem::replace(&mut self.committed, snapshot)
    }
}

/// `scene` looked at as in `view`. What was dragged in the instruments is an edit, and stays.
fn with_view(scene: &Scene, view: &View) -> Scene {
    Scene { view: view.with_edits_of(&scene.view), ..scene.clone() }
}

/// Whether the two differ only in what needs no saving: the camera, the step and the dials.
pub(crate) fn same_work(p: &Scene, q: &Scene) -> bool {
    let work = |scene: &Scene| scene.view.settings.only(|key| key.role == Role::Work);
    (&p.title, &p.bodies, p.start_direction, &p.motion, work(p))
        == (&q.title, &q.bodies, q.start_direction, &q.motion, work(q))
}
