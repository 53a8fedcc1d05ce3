//! `gjk-lab check`: the verdict on a log.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::test::report;
use super::{Failure, print};
use crate::checking::log::{self, MAX_BYTES};
use crate::checking::suite::{Recorded, Report};
use crate::checking::{Coverage, Fault, Log, LogError, Run, Shapes, Verdict, numbers, replay};
use crate::lesson::link::Link;
use crate::platform;
use crate::text::{excerpt, tr};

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
    let (text, is_cut) = log::text_of(&bytes);
    if shapes.is_none()
        && !is_cut
        && let Some(recorded) = Recorded::of(&text, None)
    {
        return of_suite(&recorded.report(), arguments.json);
    }
    let verdict = Log::read_start(&text, is_cut, shapes).and_then(Verdict::of);
    let verdict = verdict.map_err(|error| match error {
        LogError::NoShapes(_) => bad(format!("{error}{}", tr!("check.or_scene"))),
        _ => unreadable(error),
    })?;
    let file = Some(&arguments.log).filter(|it| arguments.scene.is_none() && it.is_file());
    print(&if arguments.json {
        verdict_json(&verdict).to_string()
    } else {
        words(&verdict, file)
    })?;
    if verdict.failed == 0 { Ok(()) } else { Err(Failure::FaultFound) }
}

/// For what a program has printed for the scenes that the window saves.
fn of_suite(report: &Report, as_json: bool) -> Result<(), Failure> {
    if as_json {
        let mut json = report::json(report, &[]);
        (json["fault"], json["runs"]) =
            (json["faults"][0].clone(), (report.scenes() - report.skipped()).into());
        print(&json.to_string())?;
    } else {
        let families: String = report.families.iter().map(|it| report::line(it) + "\n").collect();
        print(&(families + &report::text(report, &[])))?;
    }
    if report.is_pass() { Ok(()) } else { Err(Failure::FaultFound) }
}

fn verdict_json(verdict: &Verdict) -> Value {
    let described = |(index, fault): &(usize, Fault)| {
        let run = &verdict.log.runs[*index];
        fault_json(run, fault, json!({ "run": index + 1, "line": run.line }))
    };
    json!({
        "ok": verdict.failed == 0,
        "fault": verdict.faults.first().map(described),
        "warning": verdict.warning.as_ref().map(described),
        "runs": verdict.log.runs.len(),
        "failed": verdict.failed,
        "cut": verdict.log.is_cut,
        "judged": coverage_json(&verdict.coverage),
    })
}

/// `file` is one that the window can open the log from.
fn words(verdict: &Verdict, file: Option<&PathBuf>) -> String {
    let runs = &verdict.log.runs;
    let mut lines = Vec::from_iter(verdict.log.is_cut.then(|| tr!("log.cut").to_owned()));
    lines.extend(verdict.note.clone());
    if let Some((index, fault)) = verdict.faults.first() {
        let (run, failed, number) = (&runs[*index], verdict.failed, index + 1);
        let which = tr!(
            "check.some_failed",
            failed = failed,
            runs = runs.len(),
            number = number,
            line = run.line
        );
        lines.extend((runs.len() > 1).then_some(which));
        lines.extend(explained(run, fault, true));
        lines.extend(
            replay_command(run, file).map(|command| tr!("check.replay", command = command)),
        );
    } else {
        lines.push(verdict.summary());
        lines.extend(verdict.warning.as_ref().map(|(index, doubt)| {
            let (step, message) = (doubt.step.unwrap_or(0), doubt.message(&numbers(&runs[*index])));
            tr!("check.warning", number = index + 1, step = step, message = message)
        }));
    }
    lines.join("\n")
}

pub(super) fn coverage_json(coverage: &Coverage) -> Value {
    json!({
        "verdict": coverage.verdicts,
        "distance": coverage.distances,
        "points": coverage.points,
        "depth": coverage.depths,
        "normal": coverage.normals,
        "steps": coverage.steps,
        "normal_direction": coverage.sense.map(|sense| sense.name()),
    })
}

/// The fields that every fault has, and then those of `more`.
pub(super) fn fault_json(run: &Run, fault: &Fault, more: Value) -> Value {
    let (message, cause) = (fault.message(&numbers(run)), fault.cause.map(|bug| bug.name()));
    let mut fields = json!({
    "kind": fault.kind(),
    "message": message,
    "step": fault.step,
    "likely_cause": cause,
    "gjk_ends": fault.gjk_ends,
    });
    if let (Value::Object(fields), Value::Object(more)) = (&mut fields, more) {
        fields.extend(more);
    }
    fields
}

/// The lines that say where a run went wrong, and why. A cause is explained only `at_length`.
pub(super) fn explained(run: &Run, fault: &Fault, at_length: bool) -> Vec<String> {
    let step = fault.step.and_then(|step| run.steps.get(step - 1)).filter(|it| !it.text.is_empty());
    let answer = run.answer.as_ref().filter(|_| fault.step.is_none()).map(|it| match &it.points {
        Some(points) if fault.kind() == "wrong_points" => &*points.1,
        _ => &*it.text,
    });
    let mut lines = vec![match step.map(|step| &*step.text).or(answer) {
        Some(text) if text.len() > 200 => format!("{}: gjk {}", fault.headline(), excerpt(text)),
        Some(text) => format!("{}: gjk {}", fault.headline(), text.replace(char::is_control, "")),
        None => fault.headline(),
    }];
    lines.push(format!("  {}", fault.message(&numbers(run))));
    if let Some(bug) = fault.cause {
        let text = if at_length { bug.explanation() } else { "" };
        lines
            .push(format!("  {}", tr!("check.cause", title = bug.title(), text = text).trim_end()));
        let command =
            bug.entry().filter(|_| at_length).map(|it| format!("gjk-lab bug-{}", it.name));
        lines.extend(command.map(|command| format!("  {}", tr!("check.see", command = command))));
    }
    lines
}

/// The command that shows `run` in the window: with its `file` if it has one, or else with a link.
pub(super) fn replay_command(run: &Run, file: Option<&PathBuf>) -> Option<String> {
    let link = || Link::Scene(Box::new(replay::scene_of_runs([run])?)).write().ok();
    let argument = file.map(|file| file.display().to_string()).or_else(link)?;
    let is_plain = argument.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    Some(if is_plain { format!("gjk-lab {argument}") } else { format!("gjk-lab \"{argument}\"") })
}
