//! The Export dialog, handouts and worksheets.

use super::*;

#[test]
fn the_frame_on_screen_or_all_frames_are_exported() {
    let (folder, mut driver) = (Folder::new("export"), Driver::on(BOXES));
    driver.press(Key::ArrowRight);
    let taken = folder.file("all-99.svg", "precious");
    for (frames, name) in [("This frame", "one"), ("Every frame", "all")] {
        driver.shortcut(Modifiers::NONE, Key::E);
        driver.choose(frames);
        driver.choose("Export…");
        driver.name_file(&folder.0.join(name));
    }
    let text = |name: &str| fs::read_to_string(folder.0.join(name)).unwrap();
    assert!(text("one.svg").contains("<svg") && fs::read(taken).unwrap() == b"precious");
    assert!(text("all (2)-00.svg").contains("<svg"));
    let frames = driver.model().run().timeline.frames.len();
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), frames + 2);
}

#[test]
fn a_name_for_another_format_is_not_given_a_second_extension() {
    let (folder, mut driver) = (Folder::new("other-format"), Driver::new());
    driver.choose("File");
    driver.choose("Worksheet of this scene…");
    driver.name_file(&folder.0.join("sheet.png"));
    assert!(
        driver.model().dialogs.shown().is_some() && fs::read_dir(&folder.0).unwrap().count() == 0
    );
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
        assert!(driver.open_lesson_page("radii", 0));
        driver.rest();
    }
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
fn a_size_that_is_typed_and_entered_is_used_and_remembered() {
    let (folder, mut driver) = (Folder::new("size"), Driver::on(BOXES));
    driver.shortcut(Modifiers::NONE, Key::E);
    driver.choose("1280");
    driver.type_text("800");
    driver.press(Key::Enter);
    driver.name_file(&folder.0.join("narrow"));
    assert!(fs::read_to_string(folder.0.join("narrow.svg")).unwrap().contains(r#"width="800""#));
    driver.shortcut(Modifiers::NONE, Key::E);
    assert!(driver.says("800"));
}

#[test]
fn an_export_never_replaces_a_file_that_was_opened() {
    let (folder, mut driver) = (Folder::new("export-input"), Driver::new());
    let mesh = folder.file("m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\n");
    let scene = folder.file("scene.svg", "a.mesh = 'm.obj'\nb.box = [1, 1, 1]");
    let link = folder.0.join("link.svg");
    fs::hard_link(mesh, &link).unwrap();
    driver.open_file(&scene);
    for path in [scene, link] {
        let before = fs::read(&path).unwrap();
        driver.shortcut(Modifiers::NONE, Key::E);
        driver.choose("Export…");
        driver.name_file(&path);
        driver.confirm("Replace");
        assert!(driver.take_notice().contains("which you have opened"));
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}
