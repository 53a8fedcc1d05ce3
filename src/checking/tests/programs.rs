//! The suite on whole programs: right ones pass, and each classic bug is caught and is not misnamed.

use super::Method::{self, *};
use super::{InProcess, Student, without};
use crate::checking::Bug::{self, *};
use crate::checking::gallery::ENTRIES;
use crate::checking::gallery::program::{self, Program};
use crate::checking::starter::Task;
use crate::checking::suite::{Problem, Recorded, Report, Suite};
use crate::checking::{Log, Verdict};
use crate::geometry::Dimension::{self, Three, Two};

fn tested(suite: Suite, program: impl FnMut(&Problem) -> String) -> Report {
    let Ok(report) = crate::checking::program::finish(suite.test(&mut InProcess(program), |_| ()));
    report
}

/// Each bit of `bits` chooses one convention.
fn student(method: Method, bits: u64) -> Student {
    let bit = |i: u32| bits >> i & 1 == 1;
    Student {
        method,
        bug: None,
        finds_depth: true,
        is_single: bit(0),
        has_six_digits: bit(1),
        is_flipped: bit(2),
        prints_simplex: bit(3),
        says_overlap: bit(4),
        is_on_the_ground: bit(5),
    }
}

/// Whether it passes. If not, it prints why.
fn passes(suite: Suite, student: Student) -> bool {
    let report = tested(Suite { task: Some(Task::Depth), ..suite }, |it| student.log(it));
    for failure in &report.failures {
        println!(
            "{} fail: {student:?} {suite:?}\n{}{:?}",
            failure.count,
            failure.run.write(12),
            failure.fault
        );
    }
    assert!(report.scenes() == suite.size() && report.coverage.normals > 300);
    report.is_pass() && report.score() == 1.0
}

#[test]
fn right_programs_pass_with_their_depths_and_normals() {
    for (method, dimension, bits) in [
        (Tutorial, Two, 0b110111),
        (Tutorial, Three, 0b001010),
        (Starter, Two, 0),
        (Starter, Three, 0b011101),
        (Sat, Two, 0b000111),
    ] {
        let has_shapes = (method, dimension) == (Starter, Two);
        assert!(passes(
            Suite { is_rounded: has_shapes, is_placed: has_shapes, ..Suite::usual(dimension) },
            student(method, bits),
        ));
    }
}

#[test]
#[ignore = "slow; `cargo test --lib -- --ignored --nocapture acceptance`"]
fn acceptance_of_right_programs() {
    let mut failed = 0;
    for (method, dimension) in
        [Tutorial, Starter, Sat].into_iter().flat_map(|it| [(it, Two), (it, Three)])
    {
        // Double and single precision, with all their digits and with six.
        for precision in 0..4 {
            let mut scenes = 0;
            for seed in (7 * precision..).take(7) {
                let (is_rounded, is_placed) =
                    (seed % 3 == 1 && method != Sat, seed % 2 == 1 && method != Sat);
                let suite = Suite { seed, is_rounded, is_placed, ..Suite::usual(dimension) };
                failed += usize::from(!passes(suite, student(method, precision + 20 * seed)));
                scenes += suite.size();
            }
            println!("{method:?} in {dimension:?}, precision {precision}: {scenes} scenes");
        }
    }
    assert_eq!(failed, 0);
}

#[test]
fn the_gallerys_program_is_right_however_it_prints() {
    let reprinted = |log: &str| -> String {
        let piece =
            |piece: &str| piece.parse().map_or(piece.to_owned(), |x: f64| format!("{x:.2}")) + " ";
        log.lines()
            .map(|line| line.split([' ', '(', ')', ',']).map(piece).collect::<String>() + "\n")
            .collect()
    };
    let distance = |it: &Problem| Program::new(&it.shapes(), None).distance();
    let programs: [&dyn Fn(&Problem) -> String; 3] = [
        &|it| Program::new(&it.shapes(), None).intersect(true),
        &|it| reprinted(&distance(it)),
        // The first support point is not printed.
        &|it| distance(it).split_once('\n').unwrap().1.to_owned(),
    ];
    for (program, dimension) in programs.into_iter().flat_map(|it| [(it, Two), (it, Three)]) {
        let report = tested(Suite::usual(dimension), program);
        let first = report.failures.first().map(|it| (it.run.write(20), &it.fault));
        assert!(report.is_pass(), "{first:?}");
    }
}

const BOTH: &[Dimension] = &[Two, Three];
const GJK: &[Method] = &[Tutorial, Starter];

/// Where each bug can occur.
const BUGS: [(Bug, &[Method], &[Dimension]); 30] = [
    (MaximumFromZero, GJK, BOTH),
    (NotNegated, GJK, BOTH),
    (InverseForTranspose, GJK, BOTH),
    (Position, GJK, BOTH),
    (NotUnit, GJK, BOTH),
    (DiscNormalised, GJK, BOTH),
    (ZeroStart, GJK, BOTH),
    (OriginOnSegment, &[Tutorial], BOTH),
    (StaleDirection, GJK, BOTH),
    (TripleProduct, &[Tutorial], &[Two]),
    (NormalAway, GJK, BOTH),
    (WrongPointDropped, GJK, BOTH),
    (FarthestDropped, &[Starter], BOTH),
    (Winding, &[Tutorial], &[Three]),
    (TriangleInSpace, GJK, &[Three]),
    (FlatSimplex, &[Starter], &[Three]),
    (FirstFace, &[Tutorial], &[Three]),
    (NotClamped, &[Starter], BOTH),
    (SegmentTest, &[Starter], BOTH),
    (TriangleTest, &[Starter], BOTH),
    (VolumeTest, &[Starter], &[Three]),
    (NoTolerance, &[Starter], BOTH),
    (NormalReversed, &[Sat, Tutorial, Starter], BOTH),
    (NormalNotUnit, &[Starter, Tutorial, Sat], BOTH),
    (AssumedWinding, GJK, BOTH),
    (OriginOnEdge, GJK, BOTH),
    (FlatStart, GJK, BOTH),
    (PointAppended, GJK, &[Two]),
    (OneFaceRemoved, GJK, &[Three]),
    (IntervalLength, &[Sat], BOTH),
];

fn suite_for(bug: Bug, dimension: Dimension, seed: u64) -> Suite {
    let (is_rounded, is_placed) =
        (matches!(bug, NotUnit | DiscNormalised), matches!(bug, InverseForTranspose | Position));
    Suite { seed, is_rounded, is_placed, ..Suite::usual(dimension) }
}

fn with_bug(bug: Bug, method: Method, bits: u64) -> Student {
    Student { bug: Some(bug), finds_depth: bug.is_of_depth(), ..student(method, bits) }
}

/// The causes that a report gives, each once.
fn causes(report: &Report) -> Vec<Bug> {
    let mut causes: Vec<Bug> = report.failures.iter().filter_map(|it| it.fault.cause).collect();
    causes.sort();
    causes.dedup();
    causes
}

#[test]
fn every_bug_is_caught_and_named_and_its_kept_log_is_judged_alike() {
    assert!(BUGS.iter().map(|it| it.0).eq(crate::checking::bug::NAMES.iter().map(|it| it.0)));
    for (bug, methods, dimensions) in BUGS {
        let student = with_bug(bug, methods[0], 0b1000);
        let report = tested(suite_for(bug, dimensions[0], 1), |it| student.log(it));
        assert!(report.failed() >= 3 && report.score() < 1.0, "{bug:?}");
        assert_eq!(causes(&report), [bug]);
        assert!(!bug.title().is_empty() && !bug.explanation().is_empty());
        for failure in report.failures {
            let text = failure.run.write(usize::MAX);
            let kept = Verdict::of(Log::read(&text, None).unwrap()).unwrap();
            let [ours, kept] =
                [&failure.fault, &kept.faults[0].1].map(|it| (it.kind(), it.step, it.cause));
            assert_eq!(ours, kept, "{bug:?}\n{text}");
        }
    }
}

#[test]
#[ignore = "slow; `cargo test --lib -- --ignored --nocapture acceptance`"]
fn acceptance_of_every_bug_under_ten_seeds() {
    let seeds: u64 = std::env::var("SEEDS").map_or(10, |it| it.parse().unwrap());
    let only = std::env::var("BUGS").unwrap_or_default();
    let (mut runs, mut named, mut misnamed, mut fewest) = (0, 0, 0, usize::MAX);
    for (bug, methods, dimensions) in
        BUGS.into_iter().filter(|it| only.is_empty() || only.contains(it.0.name()))
    {
        // `None` is the gallery's program.
        let gallery =
            ENTRIES.iter().any(|it| it.bug == bug && bug != InverseForTranspose).then_some(None);
        for (method, &dimension) in methods
            .iter()
            .map(Some)
            .chain(gallery)
            .flat_map(|it| dimensions.iter().map(move |m| (it, m)))
        {
            if (bug, method, dimension) == (OriginOnEdge, None, Three) {
                continue;
            }
            let mut line = format!("{bug:?} {method:?} {dimension:?}:");
            for seed in 1..=seeds {
                let (suite, hidden) = (
                    suite_for(bug, dimension, seed),
                    if seed % 2 == 0 { "simplex" } else { "nothing" },
                );
                let report = match method {
                    Some(&method) => tested(suite, |it| {
                        with_bug(bug, method, (seed % 2) << 3 | (seed / 2) & 6).log(it)
                    }),
                    None => {
                        tested(suite, |it| without(hidden, &program::log(&it.shapes(), Some(bug))))
                    }
                };
                let causes = causes(&report);
                let is_misnamed = causes.iter().any(|&it| it != bug);
                (runs, fewest) = (runs + 1, fewest.min(report.failed()));
                (named, misnamed) =
                    (named + usize::from(!causes.is_empty()), misnamed + usize::from(is_misnamed));
                let mark =
                    if is_misnamed { format!("{causes:?}") } else { "?".repeat(1 - causes.len()) };
                line += &format!(" {}{mark}", report.failed());
            }
            println!("{line}");
        }
    }
    println!(
        "{runs} runs; at least {fewest} scenes failed; {named} named a cause, and {misnamed} a wrong one"
    );
    assert!(fewest >= 3 && 20 * misnamed <= named);
}

#[test]
fn steps_after_an_answer_are_not_blamed_on_the_next_scene() {
    let (suite, student) =
        (Suite::usual(Two), Student { says_overlap: true, ..student(Tutorial, 0) });
    let text: String = suite.problems().map(|it| without("depth", &student.log(&it))).collect();
    let report = Recorded::of(&text, None).unwrap().report();
    assert!(
        !report.is_pass()
            && report.failed() == 0
            && report.summary().contains("steps after its answer"),
        "{}",
        report.summary()
    );
}

#[test]
fn a_constant_answer_scores_nothing() {
    for answer in
        ["gjk apart", "gjk overlap", "gjk distance 2", "gjk distance -999", "gjk depth 1", ""]
    {
        let report = tested(Suite::usual(Two), |_| answer.to_owned());
        assert_eq!((report.score(), report.scenes()), (0.0, Suite::usual(Two).size()), "{answer}");
    }
}

#[test]
fn a_task_and_steps_can_be_required() {
    let kinds = |task, needs_steps, hidden: &str| {
        let program = |it: &Problem| without(hidden, &program::log(&it.shapes(), None));
        let report = tested(Suite { task, needs_steps, ..Suite::usual(Two) }, program);
        (report.failures.iter().map(|it| it.fault.kind()).collect::<Vec<_>>(), report.summary())
    };
    let (none, summary) = kinds(Some(Task::Intersect), true, "simplex");
    assert!(
        none.is_empty()
            && summary.contains("not judged: the distance, the closest points, the depth"),
        "{summary}"
    );
    assert_eq!(kinds(Some(Task::Distance), false, "simplex").0, ["missing_distance"]);
    assert_eq!(kinds(Some(Task::Depth), false, "simplex").0, ["missing_depth"]);
    assert_eq!(kinds(None, true, "gjk s").0, ["missing_steps"]);
}

#[test]
fn what_passing_runs_show_too_is_not_the_cause() {
    // It searches twice along its first direction, which does no harm.
    let with_habit = |it: &Problem| {
        let log = with_bug(TripleProduct, Tutorial, 0).log(it);
        let mut lines: Vec<&str> = log.lines().collect();
        lines.insert(1, lines[0]);
        lines.join("\n")
    };
    let report = tested(Suite::usual(Two), with_habit);
    assert!(
        report.failed() > 50 && causes(&report).iter().all(|&it| it == TripleProduct),
        "{:?}",
        causes(&report)
    );
}
