//! The report on a suite, for people and as JSON.

use std::path::PathBuf;

use glam::DVec3;
use serde_json::{Map, Value, json};

use crate::checking::suite::{Failure, Report, Tally};
use crate::cli::check::{coverage_json, explained, fault_json, replay_command};
use crate::cli::print;
use crate::scene::Side;
use crate::text::tr;

/// The report explains this many kinds of failure, and only counts the rest.
const EXPLAINED: usize = 4;

pub(in crate::cli) fn line(tally: &Tally) -> String {
    print::padded(tally.title(), 38) + &tally.result()
}

/// `logs` has the file of each failure, if they were kept.
pub(in crate::cli) fn json(report: &Report, logs: &[PathBuf]) -> Value {
    let family = |it: &Tally| {
        (
            it.name.to_owned(),
            json!({ "scenes": it.scenes, "failed": it.failed, "skipped": it.skipped }),
        )
    };
    let fault = |(i, failure): (usize, &Failure)| {
        let (problem, shapes) = (&failure.problem, &failure.run.shapes);
        let coordinates = |point| problem.dimension.coordinates(point);
        let [a, b] = Side::BOTH
            .map(|side| shapes.vertices(side).into_iter().map(coordinates).collect::<Vec<_>>());
        let more = json!({
            "count": failure.count,
            "family": failure.family,
            "a": a,
            "b": b,
            "input": problem.input(),
            "log": logs.get(i).map(|path| path.to_string_lossy()),
        });
        fault_json(&failure.run, &failure.fault, more)
    };
    json!({
        "ok": report.is_pass(),
        "score": report.score(),
        "scenes": report.scenes(),
        "failed": report.failed(),
        "skipped": report.skipped(),
        "judged": coverage_json(&report.coverage),
        "families": report.families.iter().map(family).collect::<Map<_, _>>(),
        "faults": report.failures.iter().enumerate().map(fault).collect::<Vec<_>>(),
    })
}

pub(in crate::cli) fn text(report: &Report, logs: &[PathBuf]) -> String {
    let mut paragraphs = Vec::new();
    for (i, failure) in report.failures.iter().take(EXPLAINED).enumerate() {
        let is_known = report.failures[..i].iter().any(|it| it.fault.cause == failure.fault.cause);
        paragraphs.push(described(failure, !is_known));
    }
    let more = report.failures.len().saturating_sub(EXPLAINED);
    paragraphs.extend((more > 0).then(|| tr!("check.more_failures", count = more)));
    let command = report.failures.first().and_then(|it| replay_command(&it.run, logs.first()));
    paragraphs.extend(command.map(|command| tr!("check.replay_first", command = command)));
    // Rounded down, so that only a pass shows as 1.
    let score = tr!("check.score", score = (report.score() * 1000.0).floor() / 1000.0);
    paragraphs.insert(
        0,
        if report.is_pass() { report.summary() } else { report.summary() + "\n" + &score },
    );
    format!("\n{}", paragraphs.join("\n\n"))
}

/// The scene as the program was given it, and what went wrong there.
pub(super) fn described(failure: &Failure, with_cause: bool) -> String {
    let problem = &failure.problem;
    let points = |points: &[DVec3]| {
        let point = |&point: &DVec3| {
            let coordinates = problem.dimension.coordinates(point).into_iter();
            format!("({})", coordinates.map(|x| x.to_string()).collect::<Vec<_>>().join(", "))
        };
        points.iter().map(point).collect::<Vec<_>>().join(" ")
    };
    let mut lines = vec![tr!("check.failure", count = failure.count, kind = failure.fault.kind())];
    for side in Side::BOTH {
        let mut line = format!("  {} = {}", side.letter(), points(&problem.points[side as usize]));
        let radius = problem.radii.map(|both| both[side as usize]).filter(|&it| it > 0.0);
        line.extend(radius.map(|radius| tr!("check.radius", radius = radius)));
        line.extend(problem.placement(side).map(|(position, rows)| {
            tr!("check.placement", position = points(&[position]), rows = points(&rows))
        }));
        lines.push(line);
    }
    lines.extend(explained(&failure.run, &failure.fault, with_cause));
    lines.join("\n")
}
