//! Files, through the whole interface.

use std::any::Any;
use std::fs;
use std::path::Path;

use egui::{DroppedFile, Event, Key, Modifiers, RawInput};
use glam::DVec3;

use super::{drafts, job, recent};
use crate::app::Command;
use crate::app::platform::{self, Folder, storage};
use crate::app::tests::Driver;
use crate::geometry::Dimension;
use crate::scene::link::Link;
use crate::scene::{Scene, Side};

const BOXES: &str = "a.box = [2, 2]\nb = { box = [2, 2], position = [5, 0] }";
/// A square with a notch, 200 across and far from the origin.
const NOTCHED: &str =
    "v 900 0 0\nv 1100 0 0\nv 1100 200 0\nv 1000 100 0\nv 900 200 0\nf 1 2 3 4 5\n";

impl Driver {
    fn finish_work(&mut self) {
        self.rest();
        while self
            .app
            .state
            .files
            .dialog
            .as_deref()
            .is_some_and(|it| (it as &dyn Any).is::<job::Job>())
        {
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
        let screen_rect = Some(self.ctx.screen_rect());
        let input = RawInput { dropped_files: vec![file], screen_rect, ..RawInput::default() };
        let _ = self.ctx.run(input, |ctx| self.app.frame(ctx));
        self.finish_work();
    }

    fn confirm(&mut self, name: &str) {
        self.choose(name);
        self.finish_work();
    }

    fn nudge(&mut self) -> Scene {
        self.app.state.scene_mut().body_mut(Side::A).parts[0].placement.position.y += 0.1;
        self.rest();
        self.scene().clone()
    }

    fn says(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.0.contains(words))
    }
}

fn read(path: &Path) -> Scene {
    platform::open_scene(path).unwrap().scene
}

#[test]
fn a_saved_scene_reopens_with_its_view() {
    let (folder, mut driver) = (Folder::new("save"), Driver::on(BOXES));
    driver.nudge();
    driver.press(Key::ArrowRight);
    driver.type_text("+");
    driver.save_as(&folder.0.join("我的 场景"));
    let path = folder.0.join("我的 场景.toml");
    assert_eq!((&read(&path), recent::list()), (driver.scene(), vec![path.clone()]));

    let edited = driver.nudge();
    driver.shortcut(Modifiers::NONE, Key::S);
    let mut other = Driver::new();
    other.drop_file(&path);
    assert_eq!(other.scene(), &edited);
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[test]
fn a_file_is_replaced_only_on_being_asked_twice() {
    let (folder, mut driver) = (Folder::new("replace"), Driver::on(BOXES));
    let path = folder.file("old.toml", "precious");
    driver.save_as(&folder.0.join("old"));
    assert!(driver.says("already exists") && fs::read(&path).unwrap() == b"precious");
    driver.confirm("Replace");
    assert_eq!(read(&path).bodies, driver.scene().bodies);
}

#[test]
fn a_failed_save_or_open_changes_nothing_and_says_why() {
    let (folder, mut driver) = (Folder::new("failed"), Driver::on(BOXES));
    let before = driver.nudge();
    driver.save_as(&folder.0.join("no such folder/scene.toml"));
    driver.open_file(&folder.file("newer.toml", "format = 2"));
    let notices = &driver.app.state.notices;
    assert!(
        notices[0].contains("could not be written") && notices[1].contains("newer"),
        "{notices:?}"
    );
    assert_eq!(driver.scene(), &before);
    assert!(driver.app.state.document().unsaved().is_some());
}

#[test]
fn save_as_keeps_mesh_paths_working() {
    let (folder, mut driver) = (Folder::new("meshes"), Driver::new());
    let mesh = folder.file("here/models/u.obj", NOTCHED);
    folder.file("there/models/u.obj", "v 0 0 0");
    driver.open_file(&folder.file("here/scene.toml", "a.mesh = 'models/u.obj'\nb.box = [1, 1, 1]"));
    assert!(driver.app.state.notices.remove(0).contains("concave"));
    let shape = driver.scene().bodies[0].parts[0].shape.clone();
    let mut written = |name: &str| {
        driver.save_as(&folder.0.join(name));
        let part = read(&folder.0.join(name)).bodies[0].parts[0].clone();
        assert_eq!(part.shape, shape);
        part.mesh
    };
    assert_eq!(written("there/copy.toml").unwrap(), "../here/models/u.obj");
    assert_eq!(written("top.toml").unwrap(), "here/models/u.obj");
    fs::remove_file(mesh).unwrap();
    assert_eq!(written("gone.toml"), None);
}

#[test]
fn a_model_is_centred_scaled_and_kept_as_points() {
    let (folder, mut driver) =
        (Folder::new("import"), Driver::on("a.box = [2, 2, 2]\nb.points = [[5, 0, 0]]"));
    driver.drop_file(&folder.file("u.OBJ.txt", NOTCHED));
    assert!(driver.says("concave"));
    driver.confirm("Import");
    assert!((driver.scene().distance().distance - 4.0).abs() < 1e-12);
    assert!(
        driver
            .scene()
            .to_toml()
            .contains("points = [[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]]")
    );
}

#[test]
fn pasted_points_become_a_part_unless_they_are_ambiguous() {
    let mut driver = Driver::on(BOXES);
    driver.type_text("1,5 2,5");
    driver.rest();
    driver.confirm("Use these points");
    assert!(driver.app.state.document().unsaved().is_none());
    driver.confirm("Cancel");
    driver.type_text("x\ty\n0\t3\n1\t4");
    driver.rest();
    driver.choose("Add as a part");
    driver.confirm("Use these points");
    let points = driver.scene().bodies[0].parts[1].shape.given_points();
    assert_eq!(points, [DVec3::new(0.0, 3.0, 0.0), DVec3::new(1.0, 4.0, 0.0)]);
}

#[test]
fn both_scenes_are_offered_again_but_not_while_their_owner_runs() {
    let mut first = Driver::new();
    let flat = first.nudge();
    first.type_text("3");
    let solid = first.nudge();
    let mut second = Driver::new();
    assert!(!second.says("Restore"));
    second.nudge();
    drop(first);

    let mut third = Driver::new();
    third.confirm("Restore");
    third.confirm("Restore");
    for scene in [flat, solid] {
        third.app.state.run(Command::Dimension(scene.dimension));
        assert_eq!(third.scene().bodies, scene.bodies);
    }
    assert!(drafts::abandoned().is_empty());
    drop((second, third));
    assert_eq!(drafts::abandoned().len(), 3);
}

#[test]
fn work_that_is_undone_or_only_looked_at_leaves_no_draft() {
    let mut driver = Driver::new();
    driver.press(Key::End);
    driver.nudge();
    driver.press_with(Modifiers::COMMAND, Key::Z);
    drop(driver);
    assert_eq!(storage::names(), Vec::<String>::new());
}

#[test]
fn edits_under_an_example_are_announced_and_can_be_had_back() {
    let mut driver = Driver::on(BOXES);
    let edited = driver.nudge();
    for name in ["overlap", "capsule"] {
        driver.app.state.run(Command::Example(name));
        driver.rest();
    }
    assert!(storage::names().iter().any(|name| name.starts_with("unsaved-")));
    driver.choose("Bring them back");
    assert_eq!(driver.scene().bodies, edited.bodies);
}

#[test]
fn the_frame_on_screen_or_all_frames_are_exported() {
    let (folder, mut driver) = (Folder::new("export"), Driver::on(BOXES));
    driver.press(Key::ArrowRight);
    let taken = folder.file("all-00.svg", "precious");
    for (frames, name) in [("This frame", "one"), ("Every frame", "all")] {
        driver.shortcut(Modifiers::NONE, Key::E);
        driver.choose(frames);
        driver.choose("Export…");
        driver.name_file(&folder.0.join(name));
    }
    let text = |name: &str| fs::read_to_string(folder.0.join(name)).unwrap();
    assert!(text("one.svg").contains("<svg") && fs::read(taken).unwrap() == b"precious");
    let frames = driver.app.state.analysis().timeline.frames.len();
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), frames + 2);
}

#[test]
fn a_name_for_another_format_is_not_given_a_second_extension() {
    let (folder, mut driver) = (Folder::new("other-format"), Driver::new());
    driver.choose("File");
    driver.choose("Worksheet of this scene…");
    driver.name_file(&folder.0.join("sheet.png"));
    assert!(driver.app.state.files.is_asking() && fs::read_dir(&folder.0).unwrap().count() == 0);
}

#[test]
fn a_worksheet_and_a_handout_are_written_as_pdfs() {
    let (folder, mut driver) = (Folder::new("handout"), Driver::new());
    for (item, name) in
        [("Worksheet of this scene…", "sheet"), ("Handout of this lesson…", "notes")]
    {
        driver.choose("File");
        driver.choose(item);
        driver.name_file(&folder.0.join(name));
        assert!(fs::read(folder.0.join(name).with_extension("pdf")).unwrap().starts_with(b"%PDF"));
        assert!(driver.app.state.open_lesson_page("radii", 0));
        driver.rest();
    }
}

#[test]
fn a_lesson_has_a_link_but_is_neither_saved_nor_kept() {
    let (mut driver, name) = (Driver::new(), crate::lesson::built_in::all()[1].name.unwrap());
    driver.frame(0.01, vec![Event::Paste(format!("#v1/lesson/{name}/2"))]);
    assert_eq!(driver.app.state.lesson_page(), Some((name, 1)));
    driver.nudge();
    driver.shortcut(Modifiers::NONE, Key::S);
    assert!(!driver.app.state.files.is_asking());
    assert!(!storage::names().iter().any(|name| name.starts_with("unsaved-")));
    driver.frame(0.01, vec![Event::Paste(format!("#v1/lesson/{name}/999"))]);
    assert_eq!(driver.app.state.notices.len(), 1);
}

#[test]
fn keys_do_not_reach_the_scene_behind_a_dialog() {
    let mut driver = Driver::new();
    driver.shortcut(Modifiers::NONE, Key::E);
    driver.type_text("3");
    assert_eq!(driver.scene().dimension, Dimension::Two);
    driver.press(Key::Escape);
    driver.type_text("3");
    assert_eq!(driver.scene().dimension, Dimension::Three);
}

#[test]
fn cancelling_stops_the_worker_and_drops_its_result() {
    let (mut driver, (sender, stopped)) = (Driver::new(), std::sync::mpsc::channel());
    let work = move |reporter: &job::Reporter| {
        while reporter.report("files.stage.hull", 0.5).is_continue() {
            std::thread::yield_now();
        }
        sender.send(()).unwrap();
    };
    job::start(&mut driver.app.state, "Endless".into(), true, work, |state, ()| state.help = true);
    driver.rest();
    driver.rest();
    driver.choose("Cancel");
    assert!(stopped.recv_timeout(std::time::Duration::from_secs(20)).is_ok());
    driver.rest();
    assert!(!driver.app.state.help);
}

#[test]
fn a_pasted_link_opens_and_a_cut_one_gets_a_message() {
    let mut sender = Driver::on("ball-box");
    sender.press(Key::End);
    let link = Link::Scene(Box::new(sender.scene().clone())).write().unwrap();
    let mut driver = Driver::new();
    driver.frame(0.01, vec![Event::Paste(link[..link.len() - 9].into())]);
    assert_eq!((driver.app.state.notices.len(), driver.scene().dimension), (1, Dimension::Two));
    driver.frame(0.01, vec![Event::Paste(format!("https://example.org/{link}"))]);
    assert_eq!(
        (driver.shown_frame(), &driver.scene().bodies),
        (sender.shown_frame(), &sender.scene().bodies)
    );
}
