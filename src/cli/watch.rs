//! `gjk-lab watch`: the window, with a program run on the shapes as they are dragged.

use std::ffi::OsString;
use std::path::PathBuf;

use super::{Failure, named};
use crate::app::{Launch, Watched};
use crate::checking::starter::Task;
use crate::geometry::Dimension;
use crate::lesson::examples;
use crate::platform;
use crate::text::{Language, tr};

/// That of a shell's command after Ctrl+C.
const INTERRUPTED: i32 = 130;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(help = tr!("live.help.scene"))]
    scene: Option<PathBuf>,
    #[arg(long, help = tr!("live.help.task"), value_parser = named(&Task::NAMES))]
    task: Option<Task>,
    #[arg(long, help = tr!("course.cli.lesson"))]
    lesson: Option<PathBuf>,
    #[arg(last = true, required = true, value_name = "PROGRAM", help = tr!("live.help.program"))]
    program: Vec<OsString>,
}

pub(super) fn run(arguments: Arguments, language: Option<Language>) -> Result<(), Failure> {
    let watched = Watched::new(arguments.program, arguments.task);
    let in_space =
        (watched.dimension == Some(Dimension::Three)).then(|| examples::OPENING[1].into());
    let scene =
        arguments.scene.or(in_space).as_deref().map(platform::open_for_window).transpose()?;
    let (opened, source) = scene.unwrap_or_default();
    let lesson = arguments.lesson.as_deref().map(platform::open_lesson).transpose()?;
    platform::stop_programs_on_interrupt(|| std::process::exit(INTERRUPTED));
    let launch = Launch { opened, lesson, language, watched: Some(watched), ..Launch::default() };
    let shown = crate::app::run_window(launch, source);
    platform::stop_programs();
    shown.map_err(Failure::Other)
}
