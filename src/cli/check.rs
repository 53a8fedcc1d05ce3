//! `gjk-lab check`: the verdict on a log.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Failure, print};
use crate::app::platform;
use crate::checking::log::MAX_BYTES;
use crate::checking::{Fault, Judgement, Log, LogError, Run, Shapes, judge};
use crate::gjk::Pair;
use crate::text::{Numbers, excerpt, tr};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = tr!("check.help.log"))]
    log: PathBuf,
    #[arg(long, help = tr!("check.help.scene"))]
    scene: Option<PathBuf>,
    #[arg(long, help = tr!("cli.json"))]
    json: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let name = arguments.log.display();
    let bad =
        |reason: String| Failure::BadInput(tr!("export.failed", file = name, reason = reason));
    let unreadable = |error: LogError| bad(error.to_string());
    let scene = arguments.scene.as_deref().map(super::open).transpose()?;
    let shapes = scene.map(|it| Shapes::of_scene(&it.scene)).transpose().map_err(unreadable)?;
    let bytes = platform::read_start(&arguments.log, MAX_BYTES);
    let bytes = bytes.map_err(|reason| bad(tr!("check.unreadable", reason = reason)))?;
    let log = Log::from_bytes(&bytes, shapes).map_err(unreadable)?;

    let (mut failed, mut first, mut warning) = (0, None, None);
    for (run, number) in log.runs.iter().zip(1..) {
        let Judgement { fault, warning: doubt, .. } = judge(run);
        failed += usize::from(fault.is_some());
        first = first.or(fault.map(|fault| (number, run, fault)));
        warning = warning.or(doubt.map(|doubt| (number, run, doubt)));
    }
    let runs = log.runs.len();
    if arguments.json {
        let described = |found: &Option<(usize, &Run, Fault)>| {
            let (number, run, fault) = found.as_ref()?;
            Some(fault_json(run, fault, json!({ "run": number, "line": run.line })))
        };
        let (fault, warning) = (described(&first), described(&warning));
        let report = json!({ "ok": failed == 0, "fault": fault, "warning": warning, "runs": runs, "failed": failed, "cut": log.is_cut });
        print(&report.to_string())?;
    } else {
        let mut lines = Vec::from_iter(log.is_cut.then(|| tr!("log.cut").to_owned()));
        if let Some((number, run, fault)) = &first {
            lines.extend((runs > 1).then(|| {
                tr!(
                    "check.some_failed",
                    failed = failed,
                    runs = runs,
                    number = number,
                    line = run.line
                )
            }));
            lines.extend(explained(run, fault));
            let command = replay_command(
                run,
                Some(&arguments.log).filter(|it| arguments.scene.is_none() && it.is_file()),
            );
            lines.extend(command.map(|command| tr!("check.replay", command = command)));
        } else {
            lines.push(if runs > 1 {
                tr!("check.all_right", runs = runs)
            } else {
                tr!("check.right").into()
            });
            lines.extend(warning.map(|(number, run, doubt)| {
                let (step, message) = (doubt.step.unwrap_or(0), doubt.message(&numbers(run)));
                tr!("check.warning", number = number, step = step, message = message)
            }));
        }
        print(&lines.join("\n"))?;
    }
    if failed == 0 { Ok(()) } else { Err(Failure::FaultFound) }
}

fn numbers(run: &Run) -> Numbers {
    let [a, b] = &run.shapes.convex;
    Numbers::plain(run.shapes.dimension, Pair::new(a, b).size).with_decimals(4)
}

/// The fields that every fault has, and then those of `more`.
pub(super) fn fault_json(run: &Run, fault: &Fault, more: Value) -> Value {
    let (message, cause) = (fault.message(&numbers(run)), fault.cause.map(|bug| bug.entry().name));
    let mut fields = json!({ "kind": fault.kind(), "message": message, "step": fault.step, "likely_cause": cause });
    if let (Value::Object(fields), Value::Object(more)) = (&mut fields, more) {
        fields.extend(more);
    }
    fields
}

/// The lines that say where a run went wrong, and why.
pub(super) fn explained(run: &Run, fault: &Fault) -> Vec<String> {
    let step = fault.step.and_then(|step| run.steps.get(step - 1)).filter(|it| !it.text.is_empty());
    let quoted = step.map(|step| &*step.text).or(run
        .answer
        .as_ref()
        .map(|it| &*it.1)
        .filter(|_| fault.step.is_none()));
    let mut lines = vec![match quoted {
        Some(text) if text.len() > 200 => format!("{}: gjk {}", fault.headline(), excerpt(text)),
        Some(text) => format!("{}: gjk {}", fault.headline(), text.replace(char::is_control, "")),
        None => fault.headline(),
    }];
    lines.push(format!("  {}", fault.message(&numbers(run))));
    if let Some(bug) = fault.cause {
        lines.push(format!(
            "  {}",
            tr!("check.cause", title = bug.title(), text = bug.explanation())
        ));
        lines.push(format!(
            "  {}",
            tr!("check.see", command = format!("gjk-lab bug-{}", bug.entry().name))
        ));
    }
    lines
}

/// The command that shows `run` in the window: with its `file` if it has one, or else with a link.
pub(super) fn replay_command(run: &crate::checking::Run, file: Option<&PathBuf>) -> Option<String> {
    let link = || {
        crate::scene::link::Link::Scene(Box::new(crate::checking::replay::scene_of_run(run)))
            .write()
            .ok()
    };
    let argument = file.map(|file| file.display().to_string()).or_else(link)?;
    let is_plain = argument.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    Some(if is_plain { format!("gjk-lab {argument}") } else { format!("gjk-lab \"{argument}\"") })
}
