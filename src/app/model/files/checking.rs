//! Opening a program's log, and testing a program that cannot be run from here.

use std::path::PathBuf;

use super::{Dialog, FileCommand, ask_for_file, export, file_name, job, open_dialog};
use crate::app::model::Model;
use crate::app::platform;
use crate::checking::log::MAX_BYTES;
use crate::checking::suite::{self, Recorded, USUAL_SEED};
use crate::checking::{Log, LogError, Shapes, judge, replay};
use crate::geometry::Dimension;
use crate::scene::{Scene, decode};
use crate::text::tr;

const EXTENSIONS: &[&str] = &["log", "txt", "out"];

#[derive(Clone)]
pub(crate) enum CheckCommand {
    AskForLog,
    PasteLog(String),
    AskToTest,
    /// Writes the suite's scenes, for a program to read.
    SaveScenes(Dimension),
    /// Asks for what the program has printed for them.
    AskForOutput(Dimension),
}

impl From<CheckCommand> for crate::app::model::Command {
    fn from(command: CheckCommand) -> Self {
        FileCommand::Check(command).into()
    }
}

#[derive(Default)]
pub(super) struct Checking {
    /// The suite whose output was last asked for. In a browser that file arrives as a dropped one.
    tested: Option<Dimension>,
}

pub(super) fn apply(model: &mut Model, command: CheckCommand) {
    match command {
        CheckCommand::AskForLog => ask_for_log(model),
        CheckCommand::PasteLog(text) => paste(model, text),
        CheckCommand::AskToTest => open_dialog(model, Dialog::TestProgram),
        CheckCommand::SaveScenes(dimension) => save_scenes(model, dimension),
        CheckCommand::AskForOutput(dimension) => ask_for_output(model, dimension),
    }
}

fn ask_for_log(model: &mut Model) {
    ask_for_file(model, tr!("replay.open_title").into(), EXTENSIONS, None, open);
}

pub(super) fn open(model: &mut Model, path: PathBuf) {
    let (name, shapes) = (file_name(&path), Shapes::of_scene(model.scene()).ok());
    let suite = model.files.checking.tested.take().filter(|_| !platform::HAS_FILES);
    let work = move |text: &str| match (replayed(text, shapes), suite) {
        (Err(_), Some(dimension)) => tested(text, dimension),
        (replay, _) => replay,
    };
    open_with(model, path, move |text| work(text).map_err(|error| format!("{name}: {error}")));
}

fn paste(model: &mut Model, text: String) {
    let shapes = Shapes::of_scene(model.scene()).ok();
    job::start(model, tr!("replay.judging").into(), true, move |_| replayed(&text, shapes), show);
}

fn save_scenes(model: &mut Model, dimension: Dimension) {
    let stem = format!("scenes-{}d", dimension.m());
    export::write(model, &stem, &["txt"], move |_| {
        Ok(vec![suite::input(dimension, USUAL_SEED).into()])
    });
}

/// Asks for what a program has printed for those scenes.
fn ask_for_output(model: &mut Model, dimension: Dimension) {
    model.files.checking.tested = Some(dimension);
    ask_for_file(model, tr!("replay.output_title").into(), EXTENSIONS, None, move |model, path| {
        open_with(model, path, move |text| tested(text, dimension));
    });
}

/// What judging a text has led to.
struct Judged {
    replay: Option<Scene>,
    report: Option<String>,
}

/// A log with no shapes is about those on the screen, if its first step is right for them.
fn replayed(text: &str, on_screen: Option<Shapes>) -> Result<Judged, String> {
    let fits = |log: &Log| {
        let run = &log.runs[0];
        !run.steps.is_empty() && judge(run).fault.is_none_or(|it| it.step != Some(1))
    };
    let log = match Log::from_bytes(text.as_bytes(), None) {
        Err(error @ LogError::NoShapes(_)) => {
            Log::read(text, on_screen).ok().filter(fits).ok_or(error)
        }
        read => read,
    };
    let log = log.map_err(|error| error.to_string())?;
    Ok(Judged { replay: Some(replay::scene_of(&log)), report: None })
}

/// The report on a program's output for the suite, and a replay of each kind of failure.
fn tested(output: &str, dimension: Dimension) -> Result<Judged, String> {
    let report = suite::test(&mut Recorded::new(output), dimension, USUAL_SEED, |_| ());
    let report = report.map_err(|error| error.to_string())?;
    let tallies = report.families.iter().filter(|it| it.failed + it.skipped > 0);
    let tallies: String = tallies.map(|it| format!("\n{}: {}", it.title(), it.result())).collect();
    let runs: Vec<_> = report.failures.iter().map(|it| it.run.clone()).collect();
    Ok(Judged {
        replay: (!runs.is_empty()).then(|| replay::scene_of(&Log { runs, is_cut: false })),
        report: Some(report.summary() + &tallies),
    })
}

/// Reads the file and judges its text in the background.
fn open_with(
    model: &mut Model,
    path: PathBuf,
    work: impl FnOnce(&str) -> Result<Judged, String> + Send + 'static,
) {
    let read =
        move |_: &job::Reporter| work(&decode::decode(&platform::read_start(&path, MAX_BYTES)?));
    job::start(model, tr!("replay.judging").into(), true, read, show);
}

fn show(model: &mut Model, judged: Result<Judged, String>) {
    match judged {
        Ok(Judged { replay, report }) => {
            if let Some(scene) = replay {
                model.open_scene(scene, None);
            }
            model.interface.notices.extend(report);
        }
        Err(error) => model.notify(tr!("files.not_opened", error = error)),
    }
}
