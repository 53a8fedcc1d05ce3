//! Unsaved work.

use super::*;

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
