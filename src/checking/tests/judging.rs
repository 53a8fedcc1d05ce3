//! The verdict on single runs.

use super::*;
use crate::checking::gallery::ENTRIES;
use crate::checking::gallery::program::{self, Program};
use crate::checking::log::line;
use crate::geometry::Dimension::Two;
use crate::scene::StepName;

/// The origin is 2 deep in K, above its bottom edge.
const OVERLAPPING: &str = "gjk a (-3, -2) (4, -2) (5, 2) (0, 4) (-4, 1)\ngjk b (0, 0)\n";
const ENCLOSED: &str =
    "gjk support (1, 0) (5, 2)\ngjk support (-5, -2) (-3, -2)\ngjk support (-1, 2) (0, 4)\n";

fn fault_in(log: &str) -> Option<Fault> {
    verdict(log).unwrap().faults.pop().map(|it| it.1)
}

fn fault(steps: &str) -> Option<(&'static str, Option<usize>)> {
    fault_in(&format!("{SHAPES}{steps}")).map(|fault| (fault.kind(), fault.step))
}

#[test]
fn each_kind_of_fault_is_found_at_its_step() {
    let start = "gjk support (0, 1) (-4, 7)\ngjk support (4, -7) (-4, -2)\n";
    for (rest, expected) in [
        ("gjk apart", None),
        ("gjk distance 2.0004", None),
        ("gjk support (-8, 0) (-10, 5)\ngjk distance 2", None),
        ("gjk support (1, 0) (-1, 2)\ngjk apart", Some(("wrong_support", Some(3)))),
        ("gjk support (1, 0) (0, 9)\ngjk apart", Some(("wrong_support", Some(3)))),
        ("gjk support (-8, 0) (-10, 5)\ngjk overlap", Some(("wrong_direction", Some(3)))),
        ("gjk support (0, 0) (-5, 4)\ngjk overlap", Some(("zero_direction", Some(3)))),
        ("gjk support (nan, 0) (-5, 4)\ngjk apart", Some(("not_finite", Some(3)))),
        (
            "gjk simplex (-4, 7) (-4, -2)\ngjk support (1, 0) (0, 6)\ngjk simplex (0, 6) (-5, 4)\ngjk apart",
            Some(("wrong_simplex", Some(3))),
        ),
        ("gjk overlap", Some(("false_overlap", None))),
        ("gjk distance 4", Some(("wrong_distance", None))),
        ("", Some(("no_end", None))),
    ] {
        assert_eq!(fault(&format!("{start}{rest}")), expected, "{rest}");
    }
    // The same run on B − A, and one that changes its mind.
    assert_eq!(fault("gjk support (0, -1) (4, -7)\ngjk support (-4, 7) (4, 2)\ngjk apart"), None);
    let mixed = fault("gjk support (0, 1) (-4, 7)\ngjk support (-4, 7) (4, 2)\ngjk apart");
    assert_eq!(mixed, Some(("wrong_support", Some(2))));
}

#[test]
fn depths_normals_and_closest_points_are_judged() {
    let ball = "gjk a (0, 0)\ngjk b (3, 0)\ngjk radii 2 1.5\n";
    let square = "gjk a (-1, -1) (1, -1) (1, 1) (-1, 1)\ngjk b (0, 0)\n";
    for (shapes, answer, expected) in [
        (OVERLAPPING, "gjk overlap\ngjk depth 2.001 (0, -3)", None),
        (OVERLAPPING, "gjk distance -2", None),
        (OVERLAPPING, "gjk depth 2 (0, 1)", None),
        (OVERLAPPING, "gjk overlap\ngjk depth 99", Some("wrong_depth")),
        (OVERLAPPING, "gjk distance -999", Some("wrong_depth")),
        (OVERLAPPING, "gjk depth 2 (1, -1)", Some("wrong_normal")),
        (OVERLAPPING, "gjk depth 2 (0, 0)", Some("wrong_normal")),
        (
            OVERLAPPING,
            "gjk depth 2 (0, -1)\ngjk depth 2 (0, 1)\ngjk depth 2 (0, -1)",
            Some("wrong_normal"),
        ),
        (square, "gjk depth 1 (1, 0)\ngjk depth 1 (-1, 0)\ngjk depth 1 (0, 1)", None),
        (ball, "gjk depth 0.5 (1, 0)", None),
        (ball, "gjk distance 3", Some("false_apart")),
        (SHAPES, "gjk depth 2", Some("false_overlap")),
        (SHAPES, "gjk distance 2\ngjk points (0, -1) (1.6, -2.2)", None),
        (SHAPES, "gjk points (1.6, -2.2) (0, -1)\ngjk distance 2", Some("wrong_points")),
        (SHAPES, "gjk points (0, -1) (1, -3)\ngjk apart", Some("wrong_points")),
    ] {
        assert_eq!(
            fault_in(&format!("{shapes}{answer}")).map(|it| it.kind()),
            expected,
            "{answer}"
        );
    }
}

#[test]
fn the_first_wrong_step_of_epa_is_found_and_gjk_is_cleared() {
    let expanded = "gjk support (1, -2) (4, -2)\ngjk support (-2, 1) (-4, 1)\n";
    for (steps, expected) in [
        (
            format!("{expanded}gjk support (0, -1) (4, -2)\ngjk support (0, -1) (4, -2)"),
            ("no_end", 7, None),
        ),
        (format!("{expanded}gjk depth 1.789"), ("wrong_depth", 5, None)),
        (
            "gjk support (1, -2) (4, -2)\ngjk support (1, -2) (4, -2)".into(),
            ("no_end", 5, Some(Bug::PointAppended)),
        ),
        (
            "gjk overlap\ngjk support (-2, -5) (-3, -2)\ngjk depth 2.97".into(),
            ("wrong_depth", 4, Some(Bug::AssumedWinding)),
        ),
    ] {
        let fault = fault_in(&format!("{OVERLAPPING}{ENCLOSED}{steps}")).unwrap();
        assert_eq!(
            ((fault.kind(), fault.step.unwrap(), fault.cause), fault.gjk_ends),
            (expected, Some(3))
        );
    }
}

#[test]
fn the_step_and_the_cause_are_those_that_did_the_harm() {
    let stale = |shapes: &str, steps: &str, last: &str| {
        format!("{shapes}\n{steps}{}gjk apart", format!("gjk support {last}\n").repeat(22))
    };
    for (log, expected) in [
        (
            stale(
                "gjk a (2, -3, 4) (3, 4, 4) (-4, -3, -2) (-1, 0, 4) (-1, -2, -3)\ngjk b (0, 0, 0)",
                "gjk support (0, 0, 0) (2, -3, 4)\ngjk support (-2, 3, -4) (-1, -2, -3)\ngjk support (-0.118644, 2.37288, 0.389831) (3, 4, 4)\n",
                "(-0.517723, 0.0739605, 0.232447) (-1, 0, 4)",
            ),
            (5, None),
        ),
        (
            stale(
                "gjk a (-2.67, 0.48, -4.30) (-1.99, -5.40, -5.70) (-0.04, -0.63, 3.76) (5.41, 0.82, 1.24) (-3.56, -1.36, 0.30)\ngjk b (0.00, 0.00, 0.00)",
                "gjk support (1.00, 0.00, 0.00) (5.41, 0.82, 1.24)\ngjk support (-5410.00, -820.00, -1240.00) (-1.99, -5.40, -5.70)\ngjk support (-2601.79, 1540.41, 1393.64) (-3.56, -1.36, 0.30)\n",
                "(-106.38, 633.70, -454.53) (-2.67, 0.48, -4.30)",
            ),
            (5, Some(Bug::StaleDirection)),
        ),
        (
            "gjk a (0, 0) (4, 0) (0, 3)\ngjk b (1, 1) (5, 1) (1, 5)\ngjk support (-2, -1) (-5, -1)\ngjk support (-5, -1) (-5, -1)\ngjk apart".into(),
            (2, None),
        ),
        (
            "gjk a (1, 0, 1) (-1, 1, 1) (-1, -1, 1)\ngjk b (0, 0, 0)\ngjk support (1, 0, 0) (1, 0, 1)\ngjk support (-1, 0, -1) (-1, 1, 1)\n\
             gjk support (-0.2, -0.4, -1) (-1, -1, 1)\ngjk support (0, 0, -1) (1, 0, 1)\ngjk distance 0".into(),
            (4, Some(Bug::FlatSimplex)),
        ),
    ] {
        let fault = fault_in(&log).unwrap();
        assert_eq!((fault.step.unwrap(), fault.cause), expected, "{log}");
    }
}

#[test]
fn a_program_in_the_starters_style_is_told_the_numbers_of_its_own_test() {
    let steps = "gjk support (0, 1) (-4, 7)\ngjk support (4, -7) (-4, -2)\ngjk simplex (-4, -2)\ngjk distance 4.472136";
    let log = verdict(&format!("{SHAPES}{steps}")).unwrap();
    let (fault, message) = (&log.faults[0].1, log.faults[0].1.message(&numbers(&log.log.runs[0])));
    assert!(
        fault.cause == Some(Bug::SegmentTest)
            && message.contains("= 0.7778.")
            && message.contains("v = (-4, 0)"),
        "{message}"
    );
}

#[test]
fn each_page_of_the_gallery_shows_its_bug_where_the_right_program_parts_from_it() {
    for entry in &ENTRIES {
        let (bug, shapes) = (entry.bug, Shapes::of_scene(&entry.bug.page()).unwrap());
        let text = program::log(&shapes, Some(bug));
        let run = Log::read(&text, Some(shapes.clone())).unwrap().runs.remove(0);
        let fault = judge(&run).fault.expect(entry.name);
        // A log has no matrix to show that bug by.
        let cause = Some(bug).filter(|_| bug != Bug::InverseForTranspose);
        assert_eq!((fault.cause, Bug::named(entry.name)), (cause, Some(bug)), "{text}");

        let right = match text.contains("distance") || bug == Bug::NoTolerance {
            true => Program::new(&shapes, None).distance(),
            false => Program::new(&shapes, None).intersect(bug.is_of_depth()),
        };
        let [text, right] = [text, right].map(|it| without("note", &it));
        let same =
            text.lines().zip(right.lines()).take_while(|(ours, theirs)| ours == theirs).count();
        let parting = text.lines().nth(same).unwrap();
        let steps = text.lines().take(same + 1).filter(|line| line.contains("support")).count();
        let expected = (!line::split(parting).unwrap().0.is_answer()).then_some(steps);
        if bug == Bug::NormalNotUnit {
            // Its directions are longer from the start, which does no harm until one is another edge's.
            assert!(fault.step >= Some(steps), "{text}");
        } else if shows_later(bug) {
            assert!(fault.step > Some(steps), "{bug:?}\n{text}");
        } else {
            assert_eq!(fault.step, expected, "{bug:?}\n{text}");
        }
        let opens_at = fault.step.map_or(StepName("result").first(), |it| replay::STEP.at(it));
        assert_eq!(bug.page().view.frame, opens_at, "{bug:?}");
    }
}

/// A simplex in the wrong order, or with a point too many, does no harm until the next step.
fn shows_later(bug: Bug) -> bool {
    matches!(bug, Bug::Winding | Bug::NotClamped | Bug::NoTolerance)
}

#[test]
fn no_log_makes_the_judge_panic() {
    let mut rng = fastrand::Rng::with_seed(4);
    let numbers = ["0", "-4", "7", "1e308", "-1e-320", "nan", "0.5", "1e12", "2", "-2"];
    for _ in 0..3000 {
        let mut text =
            [SHAPES, OVERLAPPING, &format!("{OVERLAPPING}{ENCLOSED}")][rng.usize(..3)].to_owned();
        for _ in 0..rng.usize(..8) {
            let (word, count) = [
                ("support", 4),
                ("simplex", 2 * rng.usize(..7)),
                ("distance", 1),
                ("support", 6),
                ("depth", 3),
                ("points", 4),
                ("overlap", 0),
            ][rng.usize(..7)];
            text += &format!("gjk {word}");
            (0..count).for_each(|_| text += &format!(" {}", numbers[rng.usize(..numbers.len())]));
            text += "\n";
        }
        for run in Log::read(&text, None).iter().flat_map(|log| &log.runs) {
            let message =
                judge(run).fault.map(|it| it.message(&crate::text::Numbers::plain(Two, 1.0)));
            assert!(message.is_none_or(|message| !message.contains("%{")), "{text}");
        }
    }
}
