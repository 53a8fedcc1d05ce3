//! On a desktop: the command that `gjk-lab watch` was given, and the files that it names.

use std::ffi::OsString;
use std::path::Path;

use super::current::Current;
use crate::app::model::Model;
use crate::checking::starter::Task;
use crate::geometry::Dimension;
use crate::platform::{self, Launcher};
use crate::scene::decode;

pub(crate) const HAS_EDITOR: bool = false;
/// Of a file, in which a starter names its task.
const FIRST_BYTES: usize = 1000;

#[derive(Clone)]
pub(crate) enum SourceCommand {
    Watch(Source),
}

#[derive(Clone)]
pub(crate) struct Source {
    /// Without a last word that is the dimension.
    command: Vec<OsString>,
    /// What that word was. It is replaced by the dimension of each scene.
    pub(crate) dimension: Option<Dimension>,
    task: Option<Task>,
    /// For each word, the version of the file that it names.
    versions: Vec<Option<u128>>,
}

impl Source {
    /// `command` has at least one word. With no `task`, it is the one that a starter among its files names.
    pub(crate) fn new(mut command: Vec<OsString>, task: Option<Task>) -> Self {
        let is_named =
            |it: &Dimension| command[1..].last().is_some_and(|word| *word == *it.m().to_string());
        let dimension = [Dimension::Two, Dimension::Three].into_iter().find(is_named);
        command.pop_if(|_| dimension.is_some());
        let named = |word: &OsString| {
            let path = Some(Path::new(word)).filter(|path| path.is_file())?;
            Task::named_in(&decode::decode(&platform::read_start(path, FIRST_BYTES).ok()?))
        };
        let task = task.or_else(|| command.iter().find_map(named));
        Self { versions: versions(&command), command, dimension, task }
    }

    pub(super) fn usual() -> Option<Self> {
        None
    }

    /// As it is run on a scene of this dimension.
    pub(crate) fn command_line(&self, dimension: Dimension) -> String {
        let words = self.command.iter().map(|word| word.display().to_string());
        words.chain(self.dimension.map(|_| dimension.m().to_string())).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn watched_files(&self) -> Vec<String> {
        let files = self.command.iter().zip(&self.versions).filter(|it| it.1.is_some());
        files.map(|it| crate::app::model::files::file_name(Path::new(it.0))).collect()
    }

    pub(super) fn launcher(&self) -> Launcher {
        Launcher::of_command(self.command.clone()).taking_dimension(self.dimension.is_some())
    }

    pub(super) fn task(&self) -> Option<Task> {
        self.task
    }

    pub(super) fn set_task(&mut self, task: Task) {
        self.task = Some(task);
    }

    /// A program that is not told the dimension is taken to have that of the scene that is `shown`.
    pub(super) fn dimensions(&self, shown: Dimension) -> Vec<Dimension> {
        if self.dimension.is_some() { vec![Dimension::Two, Dimension::Three] } else { vec![shown] }
    }

    pub(super) fn is_ready(&self) -> bool {
        true
    }

    pub(super) fn has_changed(&mut self) -> bool {
        std::mem::replace(&mut self.versions, versions(&self.command)) != self.versions
    }

    pub(super) fn note_run(&mut self, _: &Current) {}
}

fn versions(command: &[OsString]) -> Vec<Option<u128>> {
    command.iter().map(|word| platform::version_of(Path::new(word))).collect()
}

pub(super) fn apply(model: &mut Model, SourceCommand::Watch(source): SourceCommand) {
    // A lesson that was opened with it stays open, though its first page may have no task.
    model.live = Some(super::Live::new(source));
}

pub(super) fn note_open(_: bool) {}

/// Source files are opened in the user's own editor.
pub(in crate::app::model) fn open_file(_: &mut Model, _: &Path) -> bool {
    false
}
