//! Files, through the whole interface.

mod checking;
mod coming_back;
mod concave;
mod damaged;
mod exporting;
mod importing;
mod links;
mod points;
mod random;
mod saving;
mod stored;
mod unsaved;

use std::fs;
use std::path::Path;

use egui::{DroppedFile, Event, Key, Modifiers, RawInput};
use glam::DVec3;

use crate::app::model::job::Reporter;
use crate::app::model::{Command, FileCommand};
use crate::app::tests::Driver;
use crate::geometry::Dimension;
use crate::lesson::link::Link;
use crate::platform::{self, Folder, storage};
use crate::scene::{Scene, Side};

const BOXES: &str = "a.box = [2, 2]\nb = { box = [2, 2], position = [5, 0] }";
/// A square with a notch, 200 across and far from the origin.
const NOTCHED: &str =
    "v 900 0 0\nv 1100 0 0\nv 1100 200 0\nv 1000 100 0\nv 900 200 0\nf 1 2 3 4 5\n";

impl Driver {
    fn finish_work(&mut self) {
        self.rest();
        while self.model().dialogs.is_working() {
            self.frame(0.01, Vec::new());
        }
        self.rest();
    }

    fn shortcut(&mut self, modifiers: Modifiers, key: Key) {
        self.press_with(Modifiers::COMMAND | modifiers, key);
        self.finish_work();
    }

    /// Types a path into the file dialog.
    fn name_file(&mut self, path: &Path) {
        self.rest();
        self.press_with(Modifiers::COMMAND, Key::A);
        self.type_text(path.to_str().unwrap());
        self.press(Key::Enter);
        self.finish_work();
    }

    fn open_file(&mut self, path: &Path) {
        self.shortcut(Modifiers::NONE, Key::O);
        self.name_file(path);
    }

    fn save_as(&mut self, path: &Path) {
        self.shortcut(Modifiers::SHIFT, Key::S);
        self.name_file(path);
    }

    fn drop_file(&mut self, path: &Path) {
        let file = DroppedFile { path: Some(path.to_owned()), ..DroppedFile::default() };
        let (screen_rect, time) =
            (Some(self.ctx.screen_rect()), Some(self.ctx.input(|it| it.time)));
        let input =
            RawInput { dropped_files: vec![file], screen_rect, time, ..RawInput::default() };
        let _ = self.ctx.run(input, |ctx| self.app.frame(ctx));
        self.finish_work();
    }

    fn confirm(&mut self, name: &str) {
        self.choose(name);
        self.finish_work();
    }

    fn nudge(&mut self) -> Scene {
        self.edit(|scene| scene.body_mut(Side::A).parts[0].placement.position.y += 0.1);
        self.rest();
        self.scene().clone()
    }

    fn open_example(&mut self, name: &'static str) {
        self.app.apply(Command::Example(name));
        self.rest();
    }

    /// Restores the draft that was edited last.
    fn restore(&mut self) {
        let draft = self.model().drafts().remove(0);
        self.app.apply(FileCommand::Restore(draft.id));
        self.finish_work();
    }

    /// Long enough for a write that has failed to be tried again.
    fn wait(&mut self) {
        self.frame(10.0, Vec::new());
    }
}

fn fill_disk(full: bool) {
    storage::WRITES_LEFT.set(if full { 0 } else { usize::MAX });
}

/// Asserts that a new run is offered these scenes, and no others.
fn assert_offered(scenes: &[&Scene]) {
    let drafts = Driver::new().model().drafts();
    let offered: Vec<_> = drafts.into_iter().map(|draft| draft.preview.unwrap().bodies).collect();
    assert_eq!(offered.len(), scenes.len());
    assert!(scenes.iter().all(|scene| offered.contains(&scene.bodies)));
}

fn read(path: &Path) -> Scene {
    platform::open_scene(path).unwrap().scene
}

fn link_to(scene: &str) -> String {
    Link::Scene(Box::new(crate::methods::parse(scene).unwrap())).write().unwrap()
}
