//! Random sequences of edits, opens, undos, saves, restores, failed writes and restarts.
//!
//! Each scene that is opened gets a title of its own, and each edit puts B at a new x. So the test
//! can tell, from the screen alone, which state of which scene the user would miss.

use crate::app::model::DialogCommand;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use fastrand::Rng;

use super::*;
use crate::app::model::Dialog;
use crate::app::model::files::Draft;
use crate::app::model::{CourseCommand, Edit, Model};

/// The x of B by the title of its scene. An x of 0 is a scene as it was opened.
type States = BTreeMap<String, u32>;

fn state(scene: &Scene) -> (String, u32) {
    (scene.title.clone(), scene.body(Side::B).placement.position.x as u32)
}

struct User {
    model: Model,
    folder: Folder,
    rng: Rng,
    /// Counts the actions, which gives new titles, places and times.
    count: u32,
    disk_full: bool,
    /// The scenes with unsaved edits, as they were last seen.
    unsaved: States,
    /// The same, as of when the disk last had room.
    storable: States,
    /// The edits that have been seen in a file.
    saved: BTreeSet<u32>,
    /// The 2D and the 3D scene.
    shown: [Option<(String, u32)>; 2],
}

type Action = fn(&mut User);

impl User {
    fn new(seed: u64) -> Self {
        storage::names().iter().for_each(|name| storage::remove(name));
        fill_disk(false);
        Self {
            model: Model::new(None, None, false),
            folder: Folder::new(&format!("random-{seed}")),
            rng: Rng::with_seed(seed),
            count: 0,
            disk_full: false,
            unsaved: States::new(),
            storable: States::new(),
            saved: BTreeSet::from([0]),
            shown: [None, None],
        }
    }

    /// Applies a command, and waits for what it starts.
    fn apply(&mut self, command: impl Into<Command>) {
        self.model.apply(command.into());
        loop {
            self.model.apply(Command::AdvanceTo(10.0 * f64::from(self.count)));
            if !self.model.dialogs.is_working() {
                break self.model.apply(Command::Idle);
            }
        }
    }

    fn act(&mut self) -> &'static str {
        self.count += 1;
        let actions: [(&str, usize, Action); 11] = [
            ("edit", 8, Self::edit),
            ("open", 4, Self::open),
            ("undo", 4, |user| user.apply(Command::Undo)),
            ("redo", 2, |user| user.apply(Command::Redo)),
            ("switch", 1, Self::switch),
            ("lesson", 1, Self::visit_lesson),
            ("save", 2, Self::save),
            ("restore", 3, Self::restore),
            ("discard", 1, Self::discard),
            ("disk", 2, Self::fill_or_free_disk),
            ("restart", 2, Self::restart),
        ];
        let weighted: Vec<_> = actions.iter().flat_map(|it| vec![it; it.1]).collect();
        let (name, _, action) = weighted[self.rng.usize(..weighted.len())];
        action(self);
        self.look();
        name
    }

    /// The scenes that the program starts with are left alone, as their titles are not their own.
    fn has_own_scene(&self) -> bool {
        self.model.scene().title.starts_with("scene ")
    }

    fn edit(&mut self) {
        if self.has_own_scene() {
            let mut placement = self.model.scene().body(Side::B).placement;
            placement.position.x = self.count.into();
            self.apply(Edit::Placement(Side::B, placement));
        }
    }

    fn open(&mut self) {
        let sides = ["[1, 1]", "[1, 1, 1]"][self.rng.usize(..2)];
        let text = format!("title = 'scene {}'\na.box = {sides}\nb.box = {sides}", self.count);
        let command = match self.rng.bool() {
            true => FileCommand::Open(self.folder.file(&format!("{}.toml", self.count), text)),
            false => FileCommand::FollowLink(link_to(&text)),
        };
        self.apply(command);
    }

    fn switch(&mut self) {
        let dimension = [Dimension::Two, Dimension::Three][self.rng.usize(..2)];
        self.apply(Command::Dimension(dimension));
    }

    fn visit_lesson(&mut self) {
        self.apply(CourseCommand::Toggle);
        self.apply(CourseCommand::Toggle);
    }

    /// The file may have changed, or its folder may be missing, and the user may cancel.
    fn save(&mut self) {
        let own = self.model.document().file_info().file.clone();
        let folder =
            if self.rng.u8(..3) == 0 { self.folder.0.join("gone") } else { self.folder.0.clone() };
        let path: PathBuf = own.clone().unwrap_or(folder.join(format!("{}.toml", self.count)));
        let changed = own.is_some() && self.rng.bool();
        let theirs = format!("# changed at {}\n{BOXES}", self.count);
        if changed {
            fs::write(&path, &theirs).unwrap();
        }
        self.apply(FileCommand::Save);
        if changed {
            assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
        }
        match self.model.dialogs.shown() {
            Some((number, _)) if self.rng.u8(..3) == 0 => self.apply(DialogCommand::Close(number)),
            Some((_, Dialog::Conflict(_))) => self.apply(FileCommand::Overwrite),
            Some((_, Dialog::ChooseFile(..))) => self.apply(FileCommand::FileChosen(path.clone())),
            _ => {}
        }
        if path.exists() {
            self.saved.insert(state(&read(&path)).1);
        }
    }

    fn pick_draft(&mut self) -> Option<Draft> {
        self.rng.choice(self.model.drafts())
    }

    fn restore(&mut self) {
        if let Some(Draft { id, preview, .. }) = self.pick_draft() {
            self.apply(FileCommand::Restore(id));
            assert_eq!(self.model.scene().bodies, preview.unwrap().bodies);
        }
    }

    fn discard(&mut self) {
        if let Some(Draft { id, preview, .. }) = self.pick_draft() {
            self.apply(FileCommand::Discard(id));
            self.forget(&preview.unwrap().title);
        }
    }

    fn fill_or_free_disk(&mut self) {
        self.disk_full ^= true;
        fill_disk(self.disk_full);
        self.apply(Command::Idle);
    }

    /// Nothing is written on the way out, so this is a crash as well as a close.
    fn restart(&mut self) {
        self.model = Model::new(None, None, false);
        (self.unsaved, self.shown) = (self.storable.clone(), [None, None]);
        self.apply(Command::Idle);
    }

    fn forget(&mut self, title: &str) {
        self.unsaved.remove(title);
        self.storable.remove(title);
    }

    fn look(&mut self) {
        let (title, x) = state(self.model.scene());
        if self.saved.contains(&x) {
            self.forget(&title);
        } else {
            self.unsaved.insert(title.clone(), x);
        }
        self.shown[self.model.dimension() as usize] = Some((title, x));
        if !self.disk_full {
            self.storable = self.unsaved.clone();
        }
    }

    /// What is on the screen, or can be restored.
    fn within_reach(&self) -> Vec<(String, u32)> {
        let drafts = self.model.drafts().into_iter().map(|draft| state(&draft.preview.unwrap()));
        drafts.chain(self.shown.iter().flatten().cloned()).collect()
    }
}

#[test]
fn each_scene_that_is_left_with_unsaved_edits_can_still_be_had() {
    let mut most_at_once = 0;
    for seed in 0..20 {
        let (mut user, mut actions) = (User::new(seed), Vec::new());
        for _ in 0..150 {
            actions.push(user.act());
            let within_reach = user.within_reach();
            for state in user.unsaved.clone() {
                let copies = within_reach.iter().filter(|&other| *other == state).count();
                assert_eq!(copies, 1, "{state:?}, with seed {seed}, after {actions:?}");
            }
            most_at_once = most_at_once.max(user.unsaved.len());
        }
    }
    assert!(most_at_once >= 8, "only {most_at_once} scenes were ever unsaved together");
}
