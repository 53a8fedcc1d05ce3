//! Unsaved work.

use super::*;
use crate::app::Launch;
use crate::platform::Source;
use crate::scene::MAX_NUMBER;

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
        third.app.apply(Command::Dimension(scene.dimension));
        assert_eq!(third.scene().bodies, scene.bodies);
    }
    assert!(!third.model().has_drafts());
    drop((second, third));
    assert_eq!(Driver::new().model().drafts().len(), 3);
}

#[test]
fn work_that_is_undone_or_only_looked_at_leaves_no_draft() {
    let mut driver = Driver::new();
    driver.press(Key::End);
    driver.nudge();
    driver.press_with(Modifiers::COMMAND, Key::Z);
    drop(driver);
    assert_eq!(storage::names(), ["shared.lock"]);
}

#[test]
fn edits_under_an_example_are_announced_and_can_be_had_back() {
    let mut driver = Driver::on(BOXES);
    let edited = driver.nudge();
    for name in ["overlap", "capsule"] {
        driver.open_example(name);
    }
    assert!(storage::names().iter().any(|name| name.starts_with("unsaved-")));
    driver.choose("Bring them back");
    assert_eq!(driver.scene().bodies, edited.bodies);
}

#[test]
fn while_presenting_edits_are_kept_with_no_message_over_the_figure() {
    let mut driver = Driver::launch(Launch { present: true, ..Launch::default() });
    driver.nudge();
    driver.open_example("overlap");
    assert!(!driver.says("Bring them back"));
    assert_eq!(driver.model().drafts().len(), 1);
}

#[test]
fn drafts_of_the_same_name_are_told_apart() {
    let draft = |name: &str, edited: &str, x: u8| {
        let text = format!("# Boxes\n{edited}{}", BOXES.replace('5', &x.to_string()));
        storage::store(&format!("unsaved-{name}-2d-1.toml"), text.as_bytes()).unwrap();
    };
    let minutes_ago = |minutes: u64| format!("# edited at {}\n", platform::now() - 60 * minutes);
    draft("a", "", 4);
    draft("c", &minutes_ago(3 * 1440), 5);
    draft("b", &minutes_ago(200), 5);
    draft("d", &minutes_ago(0), 9);
    let driver = Driver::new();
    let texts = driver.texts().into_iter().map(|text| text.0);
    assert_eq!(
        texts.filter(|text| text.starts_with("2D · ")).collect::<Vec<_>>(),
        [
            "2D · distance 7 · just now",
            "2D · distance 3 · 3 hours ago",
            "2D · distance 3 · 3 days ago",
            "2D · distance 2",
        ]
    );
}

#[test]
fn the_offer_waits_for_the_end_of_a_lesson_or_a_talk() {
    let edited = Driver::on(BOXES).nudge();
    let lesson = crate::lesson::built_in::load("loop").ok();
    for launch in
        [Launch { lesson, ..Launch::default() }, Launch { present: true, ..Launch::default() }]
    {
        let mut driver = Driver::launch(launch);
        assert!(driver.model().dialogs.shown().is_none());
        driver.close_lesson();
        driver.app.apply(Command::Escape);
        driver.rest();
        assert!(driver.says("distance 3 · "));
    }
    let mut driver = Driver::new();
    driver.confirm("Restore");
    assert_eq!(driver.scene().bodies, edited.bodies);
}

#[test]
fn a_link_goes_before_the_offer_which_stays_in_the_menu() {
    Driver::on(BOXES).nudge();
    let link = link_to(&format!("title = 'Sent'\n{BOXES}"));
    let mut started = Driver::launch(Launch { present: true, ..Launch::default() });
    started.app.apply(Command::Escape);
    started.app.apply(FileCommand::Start(Source::Link(link.clone())));
    let mut pasted = Driver::new();
    assert!(pasted.says("Restore"));
    pasted.frame(0.01, vec![Event::Paste(link)]);
    for mut driver in [started, pasted] {
        driver.rest();
        assert!(driver.scene().title == "Sent" && !driver.says("Restore"));
        driver.choose("File");
        driver.choose("Unsaved work…");
        assert!(driver.says("Restore"));
    }
}

#[test]
fn every_scene_that_is_left_with_edits_keeps_its_draft() {
    let mut driver = Driver::on(BOXES);
    let first = driver.nudge();
    driver.open_example("overlap");
    let second = driver.nudge();
    driver.open_example("capsule");
    let third = driver.nudge();
    driver.choose("Bring them back");
    assert_eq!(driver.scene().bodies, second.bodies);
    drop(driver);
    assert_offered(&[&first, &second, &third]);

    let mut driver = Driver::new();
    (0..3).for_each(|_| driver.restore());
    (0..2).for_each(|_| driver.press_with(Modifiers::COMMAND, Key::Z));
    driver.open_example("overlap");
    drop(driver);
    assert_offered(&[&first, &second, &third]);
}

#[test]
fn a_draft_outlives_the_undo_history() {
    let mut driver = Driver::on(BOXES);
    let edited = driver.nudge();
    (0..600).for_each(|_| driver.app.apply(Command::Example("overlap")));
    driver.restore();
    assert_eq!(driver.scene().bodies, edited.bodies);
}

#[test]
fn a_full_disk_is_reported_once_and_leaves_the_last_good_draft() {
    let mut driver = Driver::on(BOXES);
    let good = driver.nudge();
    fill_disk(true);
    driver.nudge();
    driver.nudge();
    driver.open_example("overlap");
    assert!(driver.take_notice().contains("No space left"));
    assert!(driver.model().messages.notices.is_empty());
    drop(driver);
    Driver::new().restore();
    assert_offered(&[&good]);

    let mut driver = Driver::new();
    driver.restore();
    let latest = driver.nudge();
    fill_disk(false);
    driver.wait();
    drop(driver);
    assert_offered(&[&latest]);
}

#[test]
fn an_edit_past_the_limits_of_a_file_leaves_the_last_good_draft() {
    let mut driver = Driver::on(BOXES);
    let good = driver.nudge();
    driver.edit(|scene| scene.body_mut(Side::B).placement.position.x = 2.0 * MAX_NUMBER);
    driver.rest();
    assert!(driver.take_notice().contains("cannot be kept"));
    drop(driver);
    assert_offered(&[&good]);
}

#[test]
fn a_draft_goes_when_it_is_saved_or_discarded() {
    let (folder, mut driver) = (Folder::new("draft-goes"), Driver::on(BOXES));
    driver.nudge();
    driver.open_example("overlap");
    driver.nudge();
    driver.save_as(&folder.0.join("saved.toml"));
    driver.choose("File");
    driver.choose("Unsaved work…");
    driver.confirm("Discard");
    drop(driver);
    assert_offered(&[]);
}

#[test]
fn a_link_that_is_opened_again_offers_its_own_edits() {
    let link = link_to(&format!("title = 'Sent'\n{BOXES}"));
    let reload = || {
        let mut driver = Driver::new();
        driver.app.apply(FileCommand::Start(Source::Link(link.clone())));
        driver.rest();
        driver
    };
    Driver::on("overlap").nudge();
    let mut edited = reload().nudge();
    for _ in 0..2 {
        let mut driver = reload();
        assert_eq!(driver.texts().iter().filter(|text| text.0 == "Restore").count(), 1);
        driver.confirm("Restore");
        assert_eq!(driver.scene().bodies, edited.bodies);
        edited = driver.nudge();
    }
}

#[test]
fn a_double_click_discards_no_more_than_one_draft() {
    (0..4).for_each(|_| _ = Driver::on(BOXES).nudge());
    let mut driver = Driver::new();
    for name in ["Discard", "Discard all"] {
        let button = driver.texts().into_iter().find(|text| text.0 == name).unwrap().1.center();
        (0..2).for_each(|_| driver.click(button));
        assert_eq!(driver.model().drafts().len(), 3);
    }
    (0..2).for_each(|_| driver.choose("Discard all"));
    assert!(!driver.model().has_drafts() && driver.model().dialogs.shown().is_none());
}
