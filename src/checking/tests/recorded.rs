//! Outputs that were made away from the checker, as they are in a browser.

use super::without;
use crate::checking::gallery::program::Program;
use crate::checking::suite::{Recorded, Report, Suite};
use crate::geometry::Dimension::{Three, Two};

/// What a right program prints for each scene, with its shapes and its steps.
fn outputs(suite: Suite) -> Vec<String> {
    let output = |problem: crate::checking::suite::Problem| {
        let shapes = problem.shapes();
        let steps = Program::new(&shapes, None).distance();
        crate::checking::Run::empty(shapes.into()).write(0) + &steps
    };
    suite.problems().map(output).collect()
}

fn report(text: &str) -> Report {
    Recorded::of(text, Some(Suite::usual(Two))).unwrap().report()
}

/// With its shapes, with its steps alone, and with its answers alone.
fn forms(text: &str) -> [String; 3] {
    let steps = without("gjk a ", &without("gjk b", text));
    [text.to_owned(), without("gjk s", &steps), steps]
}

#[test]
fn an_output_finds_its_own_suite_whatever_the_dialog_says() {
    let placed = Suite { is_placed: true, ..Suite::usual(Two) };
    for suite in [Suite::usual(Three), placed] {
        for text in forms(&outputs(suite).concat()) {
            let report = report(&text);
            assert!(report.is_pass() && report.suite == suite, "{}", report.summary());
        }
    }
}

#[test]
fn a_miscounted_output_never_passes_and_blames_no_other_scene() {
    let right = outputs(Suite::usual(Two));
    let changed = |change: &dyn Fn(&mut Vec<String>)| {
        let mut all = right.clone();
        change(&mut all);
        all.concat()
    };
    let short = changed(&|all| all.truncate(1080));
    let texts = [
        short[..short.len() - 30].to_owned(),
        short,
        right[0].clone(),
        changed(&|all| all[7] = without("distance", &all[7])),
        changed(&|all| all[7] += "gjk apart\n"),
        changed(&|all| all.push("gjk overlap\n".into())),
    ];
    for text in texts.iter().flat_map(|it| forms(it)) {
        let report = report(&text);
        assert!(
            !report.is_pass() && report.failed() <= 1 && report.score() < 1.0,
            "{}",
            report.summary()
        );
    }
}

#[test]
fn a_log_of_other_shapes_is_no_suites_output() {
    let other = outputs(Suite { seed: 2, ..Suite::usual(Two) }).concat();
    assert!(Recorded::of(&other, Some(Suite::usual(Two))).is_none());
    assert!(Recorded::of("gjk apart", None).is_none());
}
