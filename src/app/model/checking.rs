//! Opening a program's log, and testing a program that cannot be run from here.

use std::path::PathBuf;

use super::dialogs::open_dialog;
use super::files::{ask_for_file, export, file_name};
use super::{Command, Dialog, Model, job};
use crate::checking::log::{self, MAX_BYTES};
use crate::checking::starter::{self, LANGUAGES, Language, Task};
use crate::checking::suite::{Recorded, Report, Suite};
use crate::checking::{Log, LogError, Shapes, Verdict, judge, replay};
use crate::platform::{self, Ask};
use crate::scene::{Scene, View};
use crate::text::tr;

const EXTENSIONS: &[&str] = &["log", "txt", "out"];
/// Those of the starters' files.
const SOURCES: &[&str] = &["py", "js", "cpp", "java", "cs"];

#[derive(Clone)]
pub(crate) enum CheckCommand {
    AskForLog,
    PasteLog(String),
    AskToTest,
    Choose(Choices),
    SaveStarter,
    /// Writes the suite's scenes, for a program to read.
    SaveScenes,
    /// Asks for what the program has printed for them.
    AskForOutput,
    OpenOutput(PathBuf),
}

impl From<CheckCommand> for Command {
    fn from(command: CheckCommand) -> Self {
        Self::Check(command)
    }
}

/// What is chosen in the dialog for testing a program. It is kept while that is closed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Choices {
    pub(crate) language: &'static Language,
    /// That of the starter. An output is judged on what it gives.
    pub(crate) task: Task,
    pub(crate) suite: Suite,
}

#[derive(Default)]
pub(super) struct Checking {
    choices: Option<Choices>,
    /// The notice with the last report, which the next one takes back.
    report: Option<String>,
}

impl Choices {
    pub(crate) fn of(model: &Model) -> Self {
        let usual = Self {
            language: &LANGUAGES[0],
            task: Task::Distance,
            suite: Suite::usual(model.dimension()),
        };
        model.checking.choices.unwrap_or(usual)
    }

    /// The name of the file of scenes, without its extension.
    pub(crate) fn scenes_name(&self) -> String {
        let Suite { dimension, is_rounded, is_placed, .. } = self.suite;
        let [rounded, placed] = [(is_rounded, "-rounded"), (is_placed, "-placed")]
            .map(|it| if it.0 { it.1 } else { "" });
        format!("scenes-{}d{rounded}{placed}", dimension.m())
    }
}

pub(super) fn apply(model: &mut Model, command: CheckCommand) {
    let choices = Choices::of(model);
    match command {
        CheckCommand::AskForLog => {
            ask_for_file(model, tr!("replay.open_title").into(), EXTENSIONS, None, open);
        }
        CheckCommand::PasteLog(text) => paste(model, text),
        CheckCommand::AskToTest => open_dialog(model, Dialog::TestProgram),
        CheckCommand::Choose(choices) => model.checking.choices = Some(choices),
        CheckCommand::SaveStarter => save_starter(model, choices),
        CheckCommand::SaveScenes => {
            export::write(model, &choices.scenes_name(), &["txt"], move |_| {
                Ok(vec![choices.suite.input().into()])
            });
        }
        CheckCommand::AskForOutput => ask_for_output(model),
        CheckCommand::OpenOutput(path) => open_for(model, path, Some(choices.suite)),
    }
}

fn save_starter(model: &mut Model, Choices { language, task, .. }: Choices) {
    let (stem, extension) = language.file.split_once('.').unwrap_or_default();
    if let Some(extensions) = SOURCES.chunks(1).find(|it| it[0] == extension) {
        export::write(model, stem, extensions, move |_| {
            Ok(vec![starter::text(language, task, false).into()])
        });
    }
}

fn ask_for_output(model: &mut Model) {
    let title = tr!("replay.output_title").into();
    if platform::HAS_FILES {
        ask_for_file(model, title, EXTENSIONS, None, |model, path| {
            apply(model, CheckCommand::OpenOutput(path))
        });
    } else {
        // In a browser the file arrives as a dropped one, so the dialog stays open to take it.
        drop(platform::choose(&Ask {
            title,
            extensions: EXTENSIONS,
            folder: PathBuf::new(),
            save_as: None,
        }));
    }
}

pub(super) fn open(model: &mut Model, path: PathBuf) {
    open_for(model, path, None);
}

/// Reads and judges the file in the background. The user may have `said` which suite it is for.
fn open_for(model: &mut Model, path: PathBuf, said: Option<Suite>) {
    let on_screen = Shapes::of_scene(model.scene()).ok();
    let work = move |_: &job::Reporter| {
        let (text, is_cut) = log::text_of(&platform::read_start(&path, MAX_BYTES)?);
        judged(&text, is_cut, said, on_screen)
            .map_err(|error| format!("{}: {error}", file_name(&path)))
    };
    job::start(model, tr!("replay.judging").into(), true, work, show);
}

fn paste(model: &mut Model, text: String) {
    let on_screen = Shapes::of_scene(model.scene()).ok();
    let work = move |_: &job::Reporter| {
        judged(&text, false, None, on_screen).map_err(|error| error.to_string())
    };
    job::start(model, tr!("replay.judging").into(), true, work, show);
}

/// What judging a text has led to.
struct Judged {
    replay: Option<Scene>,
    report: Option<String>,
}

fn judged(
    text: &str,
    is_cut: bool,
    said: Option<Suite>,
    on_screen: Option<Shapes>,
) -> Result<Judged, LogError> {
    if !is_cut && let Some(recorded) = Recorded::of(text, said) {
        return Ok(tested(&recorded.report()));
    }
    // A log with no shapes is about those on the screen only if all its support points are theirs.
    let fits = |log: &Log| {
        let is_theirs = |run| judge(run).fault.is_none_or(|it| !it.finding.is_of_support());
        log.runs.iter().all(|run| !run.steps.is_empty() && is_theirs(run))
    };
    let log = match Log::read_start(text, is_cut, None) {
        Err(error @ LogError::NoShapes(_)) => {
            Log::read_start(text, is_cut, on_screen).ok().filter(fits).ok_or(error)
        }
        read => read,
    };
    let verdict = Verdict::of(log?)?;
    let lines = [
        said.map(|_| tr!("replay.not_the_suite").to_owned()),
        verdict.log.is_cut.then(|| tr!("log.cut").to_owned()),
        verdict.note.clone(),
        (verdict.failed == 0 && verdict.log.runs.len() > 1).then(|| verdict.summary()),
    ];
    let report = lines.into_iter().flatten().reduce(|all, line| all + "\n" + &line);
    Ok(Judged { replay: replay::scene_of(&verdict), report })
}

/// The report on a program's output for a suite, and a replay of each kind of failure.
fn tested(report: &Report) -> Judged {
    // A run that could not be read has nothing to replay, so its fault is told here.
    let (unread, read): (Vec<_>, Vec<_>) =
        report.failures.iter().partition(|it| it.fault.kind() == "bad_output");
    let unread = unread
        .iter()
        .map(|it| format!("\n{}", it.fault.message(&crate::checking::numbers(&it.run))));
    Judged {
        replay: replay::scene_of_runs(read.into_iter().map(|it| &it.run)),
        report: Some(report.summary() + &unread.collect::<String>()),
    }
}

fn show(model: &mut Model, judged: Result<Judged, String>) {
    let Judged { replay, report } = judged.unwrap_or_else(|error| Judged {
        replay: None,
        report: Some(tr!("files.not_opened", error = error)),
    });
    // The verdict on an earlier log must not stay beside this one.
    let shown = model.scene();
    let without_log = replay::is_shown(shown).then(|| Scene {
        title: String::new(),
        view: View::new(shown.dimension),
        ..shown.clone()
    });
    if let Some(scene) = replay.or(without_log) {
        model.open_scene(scene, None);
    }
    let earlier = std::mem::replace(&mut model.checking.report, report.clone());
    model.messages.notices.retain(|notice| Some(notice) != earlier.as_ref());
    model.messages.notices.extend(report);
}
