//! `gjk-lab test`: a program on the suite of scenes, and the report.

mod process;
mod program;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::{Map, json};

use super::check::{explained, fault_json};
use super::{DIMENSIONS, Failure, named, print};
use crate::checking::log::SHOWN_STEPS;
use crate::checking::suite::{self, Report};
use crate::geometry::Dimension;
use crate::scene::Side;
use crate::text::tr;
use program::Program;

/// The report explains this many kinds of failure, and only counts the rest.
const EXPLAINED: usize = 4;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(long, help = tr!("check.help.dim"), value_parser = named(&DIMENSIONS))]
    dim: Dimension,
    #[arg(long, value_name = "N", help = tr!("check.help.seed"), default_value_t = suite::USUAL_SEED)]
    seed: u64,
    #[arg(long, value_name = "DIR", help = tr!("check.help.keep"))]
    keep: Option<PathBuf>,
    #[arg(long, help = tr!("cli.json"))]
    json: bool,
    #[arg(last = true, required = true, value_name = "PROGRAM", help = tr!("check.help.program"))]
    program: Vec<OsString>,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    if let Some(folder) = &arguments.keep {
        super::make_folder(folder)?;
    }
    let mut program = Program::new(arguments.program.clone(), arguments.dim)?;
    let report = suite::test(&mut program, arguments.dim, arguments.seed, |tally| {
        // With `--json`, standard output is kept for the JSON.
        let line = print::padded(tally.title(), 38) + &tally.result();
        let _ = if arguments.json {
            writeln!(std::io::stderr(), "{line}")
        } else {
            writeln!(std::io::stdout(), "{line}")
        };
    })?;
    let logs = arguments.keep.as_deref().map(|folder| keep(&report, folder)).transpose()?;
    let logs = logs.unwrap_or_default();
    print(&if arguments.json { json(&report, &logs) } else { text(&report, &logs) })?;
    if report.failed() == 0 { Ok(()) } else { Err(Failure::FaultFound) }
}

/// Writes a log for each kind of failure, and gives their paths.
fn keep(report: &Report, folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let path = |failure: &suite::Failure| {
        let cause = failure.fault.cause.map(|bug| format!("-{}", bug.entry().name));
        folder.join(format!("{}{}.log", failure.fault.kind(), cause.unwrap_or_default()))
    };
    let paths: Vec<PathBuf> = report.failures.iter().map(path).collect();
    let logs: Vec<_> = report.failures.iter().map(|it| it.run.write(SHOWN_STEPS).into()).collect();
    super::render::write(&paths, &logs)?;
    Ok(paths)
}

fn json(report: &Report, logs: &[PathBuf]) -> String {
    let families: Map<_, _> = (report.families.iter())
        .map(|it| {
            (
                it.name.to_owned(),
                json!({ "scenes": it.scenes, "failed": it.failed, "skipped": it.skipped }),
            )
        })
        .collect();
    let fault = |(i, failure): (usize, &suite::Failure)| {
        let problem = &failure.problem;
        let [a, b] = problem
            .points
            .each_ref()
            .map(|all| all.iter().map(|&p| problem.dimension.coordinates(p)).collect::<Vec<_>>());
        let log = logs.get(i).map(|path| path.to_string_lossy());
        let more =
            json!({ "count": failure.count, "family": failure.family, "a": a, "b": b, "log": log });
        fault_json(&failure.run, &failure.fault, more)
    };
    let faults: Vec<_> = report.failures.iter().enumerate().map(fault).collect();
    let (scenes, failed) = (report.scenes(), report.failed());
    json!({ "ok": failed == 0, "scenes": scenes, "failed": failed, "families": families, "faults": faults }).to_string()
}

fn text(report: &Report, logs: &[PathBuf]) -> String {
    let mut lines = vec![String::new(), report.summary()];
    for failure in report.failures.iter().take(EXPLAINED) {
        lines.extend([
            String::new(),
            tr!("check.failure", count = failure.count, kind = failure.fault.kind()),
        ]);
        for (side, points) in Side::BOTH.into_iter().zip(&failure.problem.points) {
            let point = |point: &glam::DVec3| {
                let coordinates = failure.problem.dimension.coordinates(*point).into_iter();
                format!(" ({})", coordinates.map(|x| x.to_string()).collect::<Vec<_>>().join(", "))
            };
            lines.push(format!(
                "  {} ={}",
                side.letter(),
                points.iter().map(point).collect::<String>()
            ));
        }
        lines.extend(explained(&failure.run, &failure.fault));
    }
    if report.failures.len() > EXPLAINED {
        lines.extend([
            String::new(),
            tr!("check.more_failures", count = report.failures.len() - EXPLAINED),
        ]);
    }
    if let Some(command) =
        report.failures.first().and_then(|it| super::check::replay_command(&it.run, logs.first()))
    {
        lines.extend([String::new(), tr!("check.replay_first", command = command)]);
    }
    lines.join("\n")
}
