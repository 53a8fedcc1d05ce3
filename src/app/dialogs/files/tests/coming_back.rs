//! A restart or a reload gives what was on the screen.

use super::*;
use crate::app::model::PracticeCommand;

/// A run that starts with nothing to open.
fn run() -> Driver {
    let mut driver = Driver::unstarted(crate::app::Launch::default());
    driver.app.apply(Command::ComeBack { place: "test".into(), link: None });
    driver.place = Some("test");
    driver.finish_work();
    driver
}

fn restarted(mut driver: Driver) -> Driver {
    driver.finish_work();
    drop(driver);
    run()
}

#[test]
fn an_example_comes_back_with_its_dimension_frame_and_camera() {
    let mut driver = run();
    driver.open_example("skew-edges");
    driver.press(Key::End);
    driver.type_text("+");
    let before = driver.scene().clone();
    let driver = restarted(driver);
    assert_eq!((driver.scene(), driver.model().document().example), (&before, Some("skew-edges")));
    assert!(driver.model().document().unsaved().is_none());
}

#[test]
fn unsaved_edits_come_back_with_no_question_and_stay_one_draft() {
    let mut driver = run();
    for _ in 0..3 {
        driver.nudge();
        driver.press(Key::ArrowRight);
        let (bodies, frame) = (driver.scene().bodies.clone(), driver.shown_frame());
        driver = restarted(driver);
        assert_eq!((&driver.scene().bodies, driver.shown_frame()), (&bodies, frame));
        assert!(
            driver.model().dialogs.shown().is_none()
                && driver.model().document().unsaved().is_some()
        );
        assert_eq!(storage::names().iter().filter(|name| name.starts_with("unsaved-")).count(), 1);
    }
}

#[test]
fn a_file_comes_back_as_it_is_now_and_can_be_saved_again() {
    let (folder, mut driver) = (Folder::new("come-back"), run());
    let path = folder.file("boxes.toml", BOXES);
    driver.drop_file(&path);
    driver.press(Key::End);
    driver.rest();
    fs::write(&path, BOXES.replace('5', "6")).unwrap();
    let mut driver = restarted(driver);
    assert_eq!((driver.scene().distance().distance, driver.shown_frame().step.0), (4.0, "result"));
    let edited = driver.nudge();
    let mut driver = restarted(driver);
    assert_eq!(driver.model().document().file_info().file.as_ref(), Some(&path));
    assert_eq!(driver.scene().bodies, edited.bodies);
    // The file may have changed meanwhile, so it is not replaced unasked.
    driver.shortcut(Modifiers::NONE, Key::S);
    assert_eq!(read(&path).distance().distance, 4.0);
}

#[test]
fn an_exercise_comes_back_with_its_score_which_outlasts_another_exercise() {
    let mut driver = run();
    driver.app.apply(PracticeCommand::Exercise(7));
    while driver.model().asked().is_none() {
        driver.press(Key::ArrowRight);
    }
    let right = driver.model().asked().unwrap().question.choices.iter().position(|it| it.right);
    driver.app.apply(PracticeCommand::Answer(right.unwrap()));
    let mut driver = restarted(driver);
    let score = |driver: &Driver| driver.model().exercises.score(driver.model()).answered();
    assert!(driver.model().mode.is_practising());
    assert_eq!((driver.model().exercises.number, score(&driver)), (7, (1, 1)));
    for (number, expected) in [(8, (0, 0)), (7, (1, 1))] {
        driver.app.apply(PracticeCommand::Exercise(number));
        assert_eq!(score(&driver), expected);
    }
}

#[test]
fn a_log_and_a_step_within_a_page_come_back() {
    let mut driver = run();
    let log = "gjk a (0,0) (1,0) (0,1)\ngjk b (4,0) (5,0) (4,1)\ngjk overlap";
    driver.frame(0.01, vec![Event::Paste(log.into())]);
    let mut driver = restarted(driver);
    assert!(crate::checking::replay::is_shown(driver.scene()));

    let lesson = crate::lesson::built_in::load("loop").unwrap();
    let page = lesson.pages.iter().position(|page| page.steps[0] != page.steps[1]).unwrap();
    driver.open_lesson_page("loop", page);
    driver.press(Key::ArrowRight);
    let frame = driver.shown_frame();
    let driver = restarted(driver);
    assert_eq!((driver.model().lesson_page(), driver.shown_frame()), (Some(("loop", page)), frame));
}

#[test]
fn a_note_that_cannot_be_read_gives_the_usual_start() {
    for note in
        ["", "[1]", r#"{"format":2}"#, r#"{"format":1,"scene":"x","view":7,"draft":"../x"}"#]
    {
        storage::store("place-test.json", note.as_bytes()).unwrap();
        assert_eq!(run().model().document().example, Some("pentagon-triangle"), "{note}");
    }
}

#[test]
fn unsaved_work_does_not_block_a_scene_that_was_asked_for() {
    Driver::on(BOXES).nudge();
    let driver = Driver::on("overlap");
    assert!(driver.model().dialogs.shown().is_none() && driver.model().has_drafts());
}
