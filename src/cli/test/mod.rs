//! `gjk-lab test`: a program on the suite of scenes.

mod junit;
pub(super) mod report;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::{DIMENSIONS, Failure, named, print};
use crate::checking::log::SHOWN_STEPS;
use crate::checking::program::{Program, Untested, finish};
use crate::checking::starter::Task;
use crate::checking::suite::{self, Report, Suite};
use crate::geometry::Dimension;
use crate::platform::{Launcher, stop_programs_on_interrupt};
use crate::text::tr;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shapes {
    Rounded,
    Placed,
}

const SHAPES: [(&str, Shapes); 2] = [("rounded", Shapes::Rounded), ("placed", Shapes::Placed)];

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(long, help = tr!("check.help.dim"), value_parser = named(&DIMENSIONS))]
    dim: Dimension,
    #[arg(long, help = tr!("check.help.task"), value_parser = named(&Task::NAMES))]
    task: Option<Task>,
    #[arg(long, help = tr!("check.help.require_steps"))]
    require_steps: bool,
    #[arg(long, help = tr!("check.help.shapes"), value_parser = named(&SHAPES), value_delimiter = ',', num_args = 1..)]
    shapes: Vec<Shapes>,
    #[arg(long, value_name = "N", help = tr!("check.help.seed"), default_value_t = suite::USUAL_SEED)]
    seed: u64,
    #[arg(long, value_name = "DIR", help = tr!("check.help.keep"))]
    keep: Option<PathBuf>,
    #[arg(long, help = tr!("cli.json"))]
    json: bool,
    #[arg(long, value_name = "FILE", help = tr!("check.help.junit"))]
    junit: Option<PathBuf>,
    #[arg(last = true, required = true, value_name = "PROGRAM", help = tr!("check.help.program"))]
    program: Vec<OsString>,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    if let Some(path) = &arguments.junit {
        // A slip of the hand must not cost a student the program.
        let is_program = |word: &OsString| same_file::is_same_file(word, path).unwrap_or(false);
        if arguments.program.iter().any(is_program) {
            return Err(Failure::BadInput(tr!("cli.output_is_input", file = path.display())));
        }
    }
    if let Some(folder) = &arguments.keep {
        super::make_folder(folder)?;
    }
    let tested = test(arguments);
    // Even if there is no report, so that a grader never reads that of an earlier program.
    let xml = match &tested {
        Ok(report) => junit::of_report(report),
        Err(Failure::BadInput(message) | Failure::Other(message)) => junit::of_error(message),
        Err(Failure::FaultFound) => Vec::new(),
    };
    let written = arguments
        .junit
        .as_ref()
        .map(|path| super::render::write(std::slice::from_ref(path), &[xml]));
    let report = tested?;
    let logs = arguments.keep.as_deref().map(|folder| keep(&report, folder)).transpose()?;
    let logs = logs.unwrap_or_default();
    print(&if arguments.json {
        report::json(&report, &logs).to_string()
    } else {
        report::text(&report, &logs)
    })?;
    written.transpose()?;
    if report.is_pass() { Ok(()) } else { Err(Failure::FaultFound) }
}

fn test(arguments: &Arguments) -> Result<Report, Failure> {
    let suite = Suite {
        dimension: arguments.dim,
        is_rounded: arguments.shapes.contains(&Shapes::Rounded),
        is_placed: arguments.shapes.contains(&Shapes::Placed),
        seed: arguments.seed,
        task: arguments.task,
        needs_steps: arguments.require_steps,
    };
    stop_programs_on_interrupt(|| ());
    let launcher = Launcher::of_command(arguments.program.clone());
    let mut program = finish(Program::new(&launcher, suite))?;
    let tested = suite.test(&mut program, |tally| {
        // With `--json`, standard output is kept for the JSON.
        let _ = if arguments.json {
            writeln!(std::io::stderr(), "{}", report::line(tally))
        } else {
            writeln!(std::io::stdout(), "{}", report::line(tally))
        };
    });
    Ok(finish(tested)?)
}

impl From<Untested> for Failure {
    fn from(reason: Untested) -> Self {
        match reason {
            Untested::Refused(reason) => Self::BadInput(reason),
            Untested::Interrupted => Self::Other(reason.to_string()),
        }
    }
}

/// Writes a log for each kind of failure, and gives their paths.
fn keep(report: &Report, folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let path = |failure: &suite::Failure| {
        let cause = failure.fault.cause.map(|bug| format!("-{}", bug.name()));
        folder.join(format!("{}{}.log", failure.fault.kind(), cause.unwrap_or_default()))
    };
    let paths: Vec<PathBuf> = report.failures.iter().map(path).collect();
    let logs: Vec<_> = report.failures.iter().map(|it| it.run.write(SHOWN_STEPS).into()).collect();
    super::render::write(&paths, &logs)?;
    Ok(paths)
}
