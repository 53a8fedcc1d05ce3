//! Making a homework set and marking one, in the background.

use std::path::PathBuf;

use super::dialogs::open_dialog;
use super::files::{ask_for_file_in, file_name, share};
use super::{Command, Dialog, Model, job};
use crate::export;
use crate::geometry::Dimension;
use crate::lesson::practice::homework::answers::Answers;
use crate::lesson::practice::homework::marks::{Marks, Repeated};
use crate::lesson::practice::homework::{Set, Task, Wishes};
use crate::lesson::practice::roster::{Choices, Roster, Student};
use crate::lesson::practice::table::in_file;
use crate::platform::homework::{self as files, KeyFile};
use crate::platform::{self, HAS_FILES};
use crate::scene::import::table::text::TextTable;
use crate::text::tr;

#[derive(Clone)]
pub(crate) enum HomeworkCommand {
    AskToMake,
    Make(Box<Order>),
    AskToMark,
    Mark(Box<Marking>),
}

/// A file of one table or, if it is a workbook, of several.
#[derive(Clone, Default)]
pub(crate) struct Tables {
    /// `None` for pasted text.
    pub(crate) file: Option<PathBuf>,
    pub(crate) all: Vec<(String, TextTable)>,
    pub(crate) shown: usize,
}

/// What has been chosen in the dialog for homework. The dialog comes back with it after a failure.
#[derive(Clone)]
pub(crate) struct Order {
    pub(crate) pasted: String,
    pub(crate) tables: Tables,
    pub(crate) choices: Choices,
    /// How many sheets to make if there is no roster.
    pub(crate) count: u32,
    pub(crate) task: Task,
    pub(crate) dimension: Dimension,
    pub(crate) seed: u32,
    pub(crate) folder: String,
    /// The key of the set to add to, where there is no folder to find it in.
    pub(crate) key: Option<KeyFile>,
    pub(crate) failure: Option<String>,
}

/// The same for the dialog for marking.
#[derive(Clone, Default)]
pub(crate) struct Marking {
    pub(crate) key: Option<KeyFile>,
    pub(crate) seed: u32,
    pub(crate) set: Option<Set>,
    pub(crate) tables: Tables,
    pub(crate) answers: Option<Answers>,
    pub(crate) repeated: Repeated,
    pub(crate) failure: Option<String>,
}

impl Tables {
    pub(crate) fn table(&self) -> Option<TextTable> {
        self.all.get(self.shown).map(|it| it.1.clone())
    }
}

impl Order {
    pub(super) fn new() -> Self {
        let home = platform::places().into_iter().take(2).next_back().map(|place| place.1);
        let (pasted, tables, choices, key, failure) = Default::default();
        let folder = home.unwrap_or_default().join("homework").to_string_lossy().into_owned();
        let (task, dimension) = (Task::Distance, Dimension::Two);
        Self { pasted, tables, choices, count: 30, task, dimension, seed: 1, folder, key, failure }
    }

    pub(crate) fn roster(&self) -> Option<Roster> {
        Some(Roster::of(self.tables.table()?, &self.choices))
    }

    /// The key of the set that this adds to, as it is now.
    pub(crate) fn earlier_key(&self) -> Result<Option<KeyFile>, String> {
        if HAS_FILES {
            KeyFile::in_folder(self.folder.trim().as_ref())
        } else {
            Ok(self.key.clone())
        }
    }

    /// The set to make, and how it differs from that of the `earlier` key.
    pub(crate) fn set(&self, earlier: Option<&KeyFile>) -> Result<(Set, Vec<String>), String> {
        let unnamed = || Ok(vec![Student::default(); self.count as usize]);
        let students = self.roster().map_or_else(unnamed, |roster| roster.students())?;
        if let Some(roster) = &self.tables.file {
            files::check_roster_is_kept(roster, self.folder.trim().as_ref())?;
        }
        let seed = Some(self.seed.into());
        let address = share::address().filter(|address| !address.is_empty());
        let wishes = match earlier {
            None => {
                Wishes { task: Some(self.task), dimension: Some(self.dimension), seed, address }
            }
            Some(_) => Wishes { address, ..Wishes::default() },
        };
        Set::of(students, &wishes, earlier.map(|key| key.set(seed)).transpose()?)
    }
}

impl From<HomeworkCommand> for Command {
    fn from(command: HomeworkCommand) -> Self {
        Self::Homework(command)
    }
}

pub(super) fn apply(model: &mut Model, command: HomeworkCommand) {
    match command {
        HomeworkCommand::AskToMake => open_dialog(model, Dialog::Homework(Order::new().into())),
        HomeworkCommand::Make(order) => make(model, order),
        HomeworkCommand::AskToMark => open_dialog(model, Dialog::Marking(Box::default())),
        HomeworkCommand::Mark(marking) => mark(model, marking),
    }
}

fn make(model: &mut Model, mut order: Box<Order>) {
    let folder = PathBuf::from(order.folder.trim());
    let title = tr!("homework.dialog.title");
    let planned = order.earlier_key().and_then(|key| order.set(key.as_ref()));
    let work = move |reporter: &job::Reporter| {
        let (set, changes) = planned?;
        files::find_fonts(&set);
        let answers = files::earlier_answers(&folder)?;
        let progress = |share| reporter.report("files.stage.drawing", share);
        let made =
            export::homework(&set, answers.as_deref(), &progress).map_err(|it| it.to_string())?;
        if reporter.report("files.stage.writing", 1.0).is_break() {
            return Ok(Vec::new());
        }
        Ok([vec![files::write_set(&folder, &set, &made.files)?], changes, made.notes].concat())
    };
    job::start(model, title.into(), true, work, move |model, lines| match lines {
        Ok(lines) => open_dialog(model, Dialog::Report(title, lines)),
        Err(failure) => {
            order.failure = Some(failure);
            open_dialog(model, Dialog::Homework(order));
        }
    });
}

fn mark(model: &mut Model, mut marking: Box<Marking>) {
    let Marking { key: Some(key), set: Some(set), answers: Some(answers), repeated, .. } =
        *marking.clone()
    else {
        return;
    };
    let title = tr!("homework.marking.title");
    let (near, name) = (Some(key.path.clone()), Some("marks.csv".into()));
    ask_for_file_in(model, near, title.into(), &["csv"], name, move |model, path| {
        let work = move |reporter: &job::Reporter| {
            if platform::is_input(&path) {
                return Err(tr!("files.export.is_input", file = file_name(&path)));
            }
            let progress = |share| reporter.report("files.stage.working", share);
            let marks = Marks::of(&set, &answers, repeated, &progress)
                .map_err(|it| in_file(&key.path, it))?;
            let file = export::marks_table(&set, &marks).map_err(|it| it.to_string())?;
            platform::write_file(&path, &file).map_err(|reason| {
                tr!("homework.not_written", file = path.display(), reason = reason)
            })?;
            let written = tr!("homework.marks.written", file = path.display());
            Ok([vec![marks.summary(), written], marks.notes].concat())
        };
        job::start(model, title.into(), true, work, move |model, lines| match lines {
            Ok(lines) => open_dialog(model, Dialog::Report(title, lines)),
            Err(failure) => {
                marking.failure = Some(failure);
                open_dialog(model, Dialog::Marking(marking));
            }
        });
    });
}
