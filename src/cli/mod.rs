//! The command line: arguments, and the commands that need no window.

mod book;
mod check;
mod figure_options;
mod frames;
mod homework;
mod mark;
mod print;
mod render;
mod starter;
mod subject;
mod test;
mod watch;

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::app::Launch;
use crate::geometry::Dimension;
use crate::gjk::Solver;
use crate::lesson::examples;
use crate::lesson::{LessonError, built_in};
use crate::methods::{self, METHODS, Refusal, Report};
use crate::platform::{self, open_scene as open};
use crate::scene::{Scene, SceneError, View, ViewChoice};
use crate::text::{Language, example_title, tr};

const DIMENSIONS: [(&str, Dimension); 2] = [("2", Dimension::Two), ("3", Dimension::Three)];

#[derive(Parser)]
#[command(name = "gjk-lab", version, about = tr!("cli.about"), after_help = tr!("cli.after_help"))]
#[command(args_conflicts_with_subcommands = true)]
struct Arguments {
    #[arg(help = tr!("cli.scene_to_view"))]
    scene: Option<PathBuf>,
    #[arg(long, help = tr!("course.cli.lesson"), conflicts_with_all = ["method", "tolerance"])]
    lesson: Option<PathBuf>,
    #[arg(long, global = true, help = tr!("cli.lang"), value_parser = named(&Language::NAMES))]
    lang: Option<Language>,
    #[arg(long, help = tr!("cli.present"))]
    present: bool,
    #[command(flatten)]
    choice: MethodChoice,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = tr!("cli.solve"))]
    Solve(Query),
    #[command(about = tr!("cli.trace"))]
    Trace(Query),
    #[command(about = tr!("cli.render"))]
    Render(render::Arguments),
    #[command(about = tr!("export.help.frames"))]
    Frames(frames::Arguments),
    #[command(about = tr!("check.help.check"))]
    Check(check::Arguments),
    #[command(about = tr!("check.help.test"))]
    Test(test::Arguments),
    #[command(about = tr!("live.help.watch"))]
    Watch(watch::Arguments),
    #[command(about = tr!("check.help.starter"))]
    Starter(starter::Arguments),
    #[command(about = tr!("homework.help.homework"))]
    Homework(homework::Arguments),
    #[command(about = tr!("homework.help.mark"))]
    Mark(mark::Arguments),
    #[command(about = tr!("book.help.book"))]
    Book(book::Arguments),
    #[command(about = tr!("cli.methods"))]
    Methods,
    #[command(about = tr!("cli.examples"))]
    Examples,
    #[command(about = tr!("course.cli.lessons"))]
    Lessons,
}

#[derive(Args)]
struct Query {
    #[arg(help = tr!("cli.scene"))]
    scene: PathBuf,
    #[arg(long, help = tr!("cli.json"))]
    json: bool,
    #[arg(long, help = tr!("cli.solver"), default_value = "regions", value_parser = named(&Solver::NAMES))]
    solver: Solver,
    #[command(flatten)]
    choice: MethodChoice,
}

#[derive(Args)]
struct MethodChoice {
    #[arg(long, value_name = "NAME", help = tr!("cli.method"), value_parser = named(&methods::view_names().methods))]
    method: Option<&'static str>,
    #[arg(long, value_name = "T", help = tr!("cli.tolerance"), value_parser = tolerance)]
    #[arg(allow_negative_numbers = true)]
    tolerance: Option<f64>,
}

impl MethodChoice {
    fn get(&self) -> ViewChoice {
        ViewChoice { method: self.method, tolerance: self.tolerance }
    }
}

impl Query {
    /// Only the arguments choose the method, the solver and the tolerance. The scene's view gives no
    /// more than the methods' own settings, such as a throw.
    fn answer(&self) -> Result<(Scene, Report), Failure> {
        let mut scene = open(&self.scene)?.scene;
        print::remarks(&scene).for_each(note);
        scene.view = View {
            solver: self.solver,
            settings: scene.view.settings,
            ..View::new(scene.dimension)
        };
        self.choice.get().apply(&mut scene.view);
        let report = methods::of_view(&scene.view).solve(&scene).map_err(|Refusal(reason)| {
            Failure::BadInput(tr!("cli.refused", scene = self.scene.display(), reason = reason))
        })?;
        Ok((scene, report))
    }
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    let [least, most] = View::TOLERANCES;
    text.parse().ok().filter(|gap| (least..=most).contains(gap)).ok_or(tr!("cli.bad_tolerance"))
}

/// Reads one of the named choices.
fn named<T>(names: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    PossibleValuesParser::new(names.iter().map(|choice| choice.0))
        .map(|name| names.iter().find(|choice| choice.0 == name).unwrap_or(&names[0]).1)
}

enum Failure {
    BadInput(String),
    Other(String),
    /// `check` or `test` has reported one already.
    FaultFound,
}

impl From<SceneError> for Failure {
    fn from(error: SceneError) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<LessonError> for Failure {
    fn from(error: LessonError) -> Self {
        Self::BadInput(error.to_string())
    }
}

/// Runs the program: 0 on success, 2 on bad input or usage, 3 if it has found a fault in what it
/// judges, and 1 on any other failure.
pub fn main() -> ExitCode {
    let (message, status) = match parse().and_then(run) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::FaultFound) => return ExitCode::from(3),
        Err(Failure::BadInput(message)) => (message, 2),
        Err(Failure::Other(message)) => (message, 1),
    };
    // If standard error is closed too, the status is all that can be said.
    let _ = writeln!(std::io::stderr(), "{}", tr!("cli.error", message = message));
    ExitCode::from(status)
}

/// A misspelt command would be taken for a scene, and clap would then complain of what follows it.
fn parse() -> Result<Arguments, Failure> {
    Arguments::try_parse().map_err(|error| {
        let word = std::env::args_os().nth(1).unwrap_or_default().to_string_lossy().into_owned();
        let program = Arguments::command();
        let mut commands = program.get_subcommands().map(clap::Command::get_name);
        match commands
            .find(|command| (1..=2).contains(&strsim::damerau_levenshtein(command, &word)))
        {
            Some(near) if error.use_stderr() && program.find_subcommand(&word).is_none() => {
                Failure::BadInput(tr!("cli.no_command", word = word, near = near))
            }
            _ => error.exit(),
        }
    })
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    // The viewer, `render`, `homework` and `book` draw their words, and first look for a font.
    if !matches!(
        arguments.command,
        None | Some(
            Command::Watch(_) | Command::Render(_) | Command::Homework(_) | Command::Book(_)
        )
    ) {
        arguments.lang.unwrap_or_default().make_current();
    }
    match arguments.command {
        None => {
            let scene = arguments.scene.as_deref().map(platform::open_for_window).transpose()?;
            let (opened, source) = scene.unwrap_or_default();
            let lesson = arguments.lesson.as_deref().map(platform::open_lesson).transpose()?;
            let scene_follows = opened.is_none() && source.is_some();
            let launch = Launch {
                opened,
                lesson,
                language: arguments.lang,
                present: arguments.present,
                choice: arguments.choice.get(),
                scene_follows,
                watched: None,
            };
            crate::app::run_window(launch, source).map_err(Failure::Other)
        }
        Some(Command::Solve(query)) => {
            let (_, report) = query.answer()?;
            print(&if query.json { report.json.to_string() } else { print::solve(&report) })
        }
        Some(Command::Trace(query)) => {
            let (scene, report) = query.answer()?;
            let write = if query.json { print::trace_json } else { print::trace };
            print(&write(&scene, &report))
        }
        Some(Command::Render(render)) => render::run(&render, arguments.lang.unwrap_or_default()),
        Some(Command::Frames(frames)) => print(&frames::list(&frames)?),
        Some(Command::Check(check)) => check::run(&check),
        Some(Command::Test(test)) => test::run(&test),
        Some(Command::Watch(watch)) => watch::run(watch, arguments.lang),
        Some(Command::Starter(starter)) => starter::run(&starter),
        Some(Command::Homework(it)) => homework::run(&it, arguments.lang.unwrap_or_default()),
        Some(Command::Book(it)) => book::run(&it, arguments.lang.unwrap_or_default()),
        Some(Command::Mark(mark)) => mark::run(&mark),
        Some(Command::Methods) => {
            list(METHODS.iter().map(|method| (method.name(), method.title().to_owned())))
        }
        Some(Command::Lessons) => {
            let lessons = built_in::all();
            list(
                lessons.iter().map(|it| (it.name.unwrap_or_default(), it.title.get().to_owned())),
            )?;
            // Apart from the list, which a script may read.
            eprintln!("\n{}", tr!("drawn.short_way"));
            Ok(())
        }
        Some(Command::Examples) => {
            list(examples::names().map(|name| (name, example_title(name).to_owned())))
        }
    }
}

fn make_folder(folder: &Path) -> Result<(), Failure> {
    std::fs::create_dir_all(folder).map_err(|reason| {
        Failure::Other(tr!("export.cannot_write", file = folder.display(), reason = reason))
    })
}

/// Prints names and titles, one pair a line.
fn list(entries: impl Iterator<Item = (&'static str, String)>) -> Result<(), Failure> {
    let rows: Vec<_> = entries.map(|(name, title)| vec![name.to_owned(), title]).collect();
    print(&print::columns(&rows))
}

/// Notes go to standard error, so that JSON stays JSON.
fn note(note: impl std::fmt::Display) {
    // A note that cannot be written is no reason to withhold the answer.
    let _ = writeln!(std::io::stderr(), "{}", tr!("import.note", note = note));
}

fn print(text: &str) -> Result<(), Failure> {
    if let Some(path) = platform::input_on_standard_output() {
        return Err(Failure::BadInput(tr!("cli.output_is_input", file = path.display())));
    }
    match writeln!(std::io::stdout(), "{text}") {
        // A reader such as `head` may leave early, and that is no failure.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Other(tr!("cli.cannot_write", reason = error)))
        }
        _ => Ok(()),
    }
}
