//! Testing a program that cannot be run from the window.

use super::*;
use crate::app::model::CheckCommand;
use crate::checking::gallery::program;
use crate::checking::suite::Suite;

/// Drops `text` on the dialog, and gives the notice that follows.
fn tested(driver: &mut Driver, folder: &Folder, text: &str) -> String {
    driver.app.apply(CheckCommand::AskToTest);
    driver.rest();
    driver.drop_file(&folder.file("output.txt", text));
    assert_eq!(driver.model().messages.notices.len(), 1);
    driver.model().messages.notices[0].clone()
}

#[test]
fn an_output_is_judged_as_its_own_suite_and_only_a_whole_one_passes() {
    let (mut driver, folder, suite) =
        (Driver::new(), Folder::new("output"), Suite::usual(Dimension::Three));
    let runs: Vec<String> = suite.problems().map(|it| program::log(&it.shapes(), None)).collect();
    let has_replay = |driver: &Driver| crate::checking::replay::is_shown(driver.scene());

    assert!(
        tested(&mut driver, &folder, &"gjk apart\n".repeat(runs.len()))
            .contains("scenes in 3D failed")
            && has_replay(&driver)
    );
    assert!(
        tested(&mut driver, &folder, &runs.concat()).contains("scenes in 3D passed")
            && !has_replay(&driver)
    );
    assert!(
        tested(&mut driver, &folder, &runs[..1080].concat()).contains("too few answers: 1080")
            && !has_replay(&driver)
    );
    assert!(tested(&mut driver, &folder, "").contains("no answer and no step"));
}

#[test]
fn a_log_among_pasted_points_is_replayed() {
    let mut driver = Driver::new();
    driver
        .app
        .apply(FileCommand::Paste("gjk a (0, 0) (4, 0) (0, 3)\ngjk b (5, 5)\ngjk overlap".into()));
    driver.finish_work();
    assert!(crate::checking::replay::is_shown(driver.scene()));
}
