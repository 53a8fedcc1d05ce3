//! Saving and opening.

use super::*;
use crate::app::Launch;
use crate::lesson::built_in;
use crate::platform::Source;

#[test]
fn a_saved_scene_reopens_with_its_view() {
    let (folder, mut driver) = (Folder::new("save"), Driver::on(BOXES));
    driver.nudge();
    driver.press(Key::ArrowRight);
    driver.type_text("+");
    driver.save_as(&folder.0.join("我的 场景"));
    let path = folder.0.join("我的 场景.toml");
    assert_eq!(
        (&read(&path), crate::app::model::files::recent_files()),
        (driver.scene(), vec![path.clone()])
    );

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
    let notices = &driver.model().messages.notices;
    assert!(
        notices[0].contains("could not be written") && notices[1].contains("newer"),
        "{notices:?}"
    );
    assert_eq!(driver.scene(), &before);
    assert!(driver.model().document().unsaved().is_some());
}

#[test]
fn save_as_keeps_mesh_paths_working() {
    let (folder, mut driver) = (Folder::new("meshes"), Driver::new());
    let mesh = folder.file("here/models/u.obj", NOTCHED);
    folder.file("there/models/u.obj", "v 0 0 0");
    driver.open_file(&folder.file("here/scene.toml", "a.mesh = 'models/u.obj'\nb.box = [1, 1, 1]"));
    let surface = driver.scene().bodies[0].parts[0].concave.clone().unwrap();
    let mut written = |name: &str| {
        driver.save_as(&folder.0.join(name));
        let part = read(&folder.0.join(name)).bodies[0].parts[0].clone();
        assert_eq!(part.concave.as_ref(), Some(&surface));
        part.mesh
    };
    assert_eq!(written("there/copy.toml").unwrap(), "../here/models/u.obj");
    assert_eq!(written("top.toml").unwrap(), "here/models/u.obj");
    fs::remove_file(mesh).unwrap();
    assert_eq!(written("gone.toml"), None);
}

#[test]
fn a_lesson_file_opens_as_a_lesson_and_its_faults_are_a_lessons() {
    let (folder, mut driver) = (Folder::new("lesson"), Driver::on(BOXES));
    let edited = driver.nudge();
    let text = "format = 1\ntitle = 'Mine'\n[[pages]]\ntitle = 'First'\ntext = 'Look.'\n";
    driver.drop_file(&folder.file("bad.toml", text.replace("text", "txet")));
    assert!(driver.take_notice().contains("Did you mean `text`?"));
    assert!(!driver.model().in_lesson());

    let path = folder.file("mine.toml", text);
    driver.open_file(&path);
    assert_eq!(driver.model().mode.page().unwrap().lesson.title.get(), "Mine");
    assert_eq!(crate::app::model::files::recent_files(), [path]);
    driver.close_lesson();
    assert_eq!(driver.scene().bodies, edited.bodies);
}

#[test]
fn a_scene_named_beside_a_lesson_is_never_saved_over_by_the_lesson() {
    let folder = Folder::new("beside-lesson");
    let path = folder.file("mine.toml", BOXES);
    let (opened, lesson) = (platform::open_scene(&path).ok(), built_in::load("loop").ok());
    let mut driver = Driver::launch(Launch { opened, lesson, ..Launch::default() });
    driver.app.apply(FileCommand::Start(Source::Read(path.clone())));
    driver.shortcut(Modifiers::NONE, Key::S);
    assert!(driver.model().in_lesson() && fs::read_to_string(&path).unwrap() == BOXES);
    driver.close_lesson();
    let edited = driver.nudge();
    driver.shortcut(Modifiers::NONE, Key::S);
    assert_eq!(read(&path).bodies, edited.bodies);
}

#[test]
fn save_asks_before_it_replaces_a_file_that_has_changed() {
    let folder = Folder::new("conflict");
    let path = folder.file("scene.toml", BOXES);
    let mut driver =
        Driver::launch(Launch { opened: platform::open_scene(&path).ok(), ..Launch::default() });
    driver.app.apply(FileCommand::Start(Source::Read(path.clone())));
    let edited = driver.nudge();
    let change = |x: &str| fs::write(&path, BOXES.replace('5', x)).unwrap();
    let is_asked = |driver: &Driver, x: &str| {
        driver.says("Another program")
            && fs::read_to_string(&path).unwrap() == BOXES.replace('5', x)
    };

    change("6");
    driver.shortcut(Modifiers::NONE, Key::S);
    assert!(is_asked(&driver, "6"));
    driver.confirm("Cancel");
    assert!(driver.model().document().unsaved().is_some());
    driver.shortcut(Modifiers::NONE, Key::S);
    // The answer is about the contents that the question was about.
    change("7");
    driver.confirm("Replace");
    assert!(is_asked(&driver, "7"));
    driver.confirm("Replace");
    assert_eq!(read(&path).bodies, edited.bodies);

    let edited = driver.nudge();
    driver.shortcut(Modifiers::NONE, Key::S);
    assert_eq!(read(&path).bodies, edited.bodies);

    change("8");
    driver.shortcut(Modifiers::NONE, Key::S);
    driver.press(Key::Enter);
    driver.name_file(&folder.0.join("mine"));
    assert_eq!(read(&folder.0.join("mine.toml")).bodies, edited.bodies);
    assert_eq!(read(&path).distance().distance, 6.0);
}

#[test]
fn comments_outlast_save_save_as_and_a_restored_draft() {
    let (folder, mut driver) = (Folder::new("comments"), Driver::new());
    let text = "# Sheet 3\n[a]\nbox = [2, 2]  # crate\n\n[b]\npoints = [[5, 0]]  # lamp\n";
    let (path, copy) = (folder.file("sheet.toml", text), folder.0.join("copy.toml"));
    let check = |path: &Path, edited: &Scene| {
        let saved = fs::read_to_string(path).unwrap();
        assert!(text.lines().all(|line| saved.lines().any(|it| it == line)), "{saved}");
        assert_eq!(read(path).bodies, edited.bodies);
    };
    driver.open_file(&path);
    let edited = driver.nudge();
    driver.shortcut(Modifiers::NONE, Key::S);
    check(&path, &edited);
    driver.save_as(&copy);
    check(&copy, &edited);

    let edited = driver.nudge();
    drop(driver);
    let mut driver = Driver::new();
    driver.confirm("Restore");
    driver.save_as(&path);
    driver.confirm("Replace");
    check(&path, &edited);
}

#[test]
fn a_scene_is_not_saved_over_its_own_mesh() {
    let (folder, mut driver) = (Folder::new("own-mesh"), Driver::new());
    let mesh = folder.file("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\n");
    fs::hard_link(&mesh, folder.0.join("m.toml")).unwrap();
    driver.open_file(&folder.file("scene.toml", "a.mesh = 'm.obj'\nb.box = [1, 1, 1]"));
    driver.save_as(&folder.0.join("m.toml"));
    driver.confirm("Replace");
    assert!(driver.take_notice().contains("takes one of its shapes from m.toml"));
}

#[test]
fn an_open_lesson_follows_its_file_and_outlasts_a_mistake() {
    let (folder, mut driver) = (Folder::new("reload"), Driver::new());
    let lesson = |text: &str| {
        let pages =
            format!("[[pages]]\ntitle = 'p'\ntext = 'x'\n[[pages]]\ntitle = 'q'\ntext = '{text}'");
        folder.file("lesson.toml", format!("format = 1\ntitle = 't'\n{pages}"))
    };
    driver.app.apply(FileCommand::Open(lesson("old")));
    driver.finish_work();
    driver.press(Key::ArrowRight);
    for (saved, shown, notices) in
        [("newer", "newer", 0), ("a $ b $ $", "newer", 1), ("last", "last", 0)]
    {
        lesson(saved);
        driver.rest();
        assert_eq!(driver.model().mode.page().unwrap().page().text.get(), shown);
        assert_eq!(driver.model().messages.notices.len(), notices);
    }
}

#[test]
fn a_file_that_is_not_text_is_left_as_it_is_and_save_asks_for_a_new_name() {
    // The comment is 盒子 in GBK.
    let (folder, old) = (Folder::new("gbk"), [b"# \xBA\xD0\xD7\xD3\n", BOXES.as_bytes()].concat());
    let (path, mut driver) = (folder.file("boxes.toml", &old), Driver::new());
    driver.drop_file(&path);
    let edited = driver.nudge();
    driver.shortcut(Modifiers::NONE, Key::S);
    assert!(driver.take_notice().contains("not in UTF-8"));
    driver.name_file(&folder.0.join("new.toml"));
    assert_eq!(
        (fs::read(&path).unwrap(), read(&folder.0.join("new.toml")).bodies),
        (old, edited.bodies)
    );
}
