//! `gjk-lab mark`: a score for each student, from a table of their answers.

use std::ops::ControlFlow;
use std::path::PathBuf;

use super::homework::columns;
use super::{Failure, named, note, print, render};
use crate::export;
use crate::lesson::practice::homework::Set;
use crate::lesson::practice::homework::answers::{self, Answers};
use crate::lesson::practice::homework::marks::{Marks, Repeated};
use crate::lesson::practice::table::{column_named, in_file, listed, listed_columns};
use crate::platform::homework::{self as files, KeyFile};
use crate::text::{excerpt, tr};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "DIR", help = tr!("homework.help.set"))]
    set: PathBuf,
    #[arg(help = tr!("homework.help.answers"))]
    answers: PathBuf,
    #[arg(short, long, value_name = "FILE", help = tr!("homework.help.marks"))]
    output: PathBuf,
    #[arg(long, value_name = "COLUMN", help = tr!("homework.help.who"))]
    id: Option<String>,
    #[arg(long, value_name = "ANSWER=COLUMN", help = tr!("homework.help.column"))]
    column: Vec<String>,
    #[arg(long, help = tr!("homework.help.repeated"), default_value = "none", value_parser = named(&Repeated::NAMES))]
    repeated: Repeated,
    #[arg(long, help = tr!("homework.help.result_only"))]
    result_only: bool,
    #[arg(long, value_name = "NAME", help = tr!("homework.help.tab"))]
    tab: Option<String>,
    #[arg(long, value_name = "N", help = tr!("homework.help.old_seed"))]
    seed: Option<u64>,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let output = &arguments.output;
    if output
        .extension()
        .is_some_and(|it| ["xlsx", "pdf"].iter().any(|other| it.eq_ignore_ascii_case(other)))
    {
        return Err(Failure::BadInput(in_file(output, tr!("homework.marks.not_csv").into())));
    }
    let set = set(arguments).map_err(Failure::BadInput)?;
    let table = files::read_table(&arguments.answers, arguments.tab.as_deref(), &answers::knows);
    let answers = chosen(Answers::of(table.map_err(Failure::BadInput)?, &set), &set, arguments)
        .map_err(|cause| Failure::BadInput(in_file(&arguments.answers, cause)))?;
    let marks = Marks::of(&set, &answers, arguments.repeated, &|_| ControlFlow::Continue(()))
        .map_err(|cause| Failure::BadInput(in_file(&arguments.set, cause)))?;
    let file = render::with_progress(output, |_| export::marks_table(&set, &marks))?;
    render::write(std::slice::from_ref(output), &[file])?;
    print(&answers.summary())?;
    marks.notes.iter().for_each(note);
    print(&format!(
        "{}\n{}",
        marks.summary(),
        tr!("homework.marks.written", file = output.display())
    ))
}

fn set(Arguments { set: path, seed, .. }: &Arguments) -> Result<Set, String> {
    let key = if path.is_file() { Some(KeyFile::read(path)?) } else { KeyFile::in_folder(path)? };
    key.ok_or_else(|| in_file(path, tr!("homework.key.none").into()))?.set(*seed)
}

/// `answers` with the columns that the options name, if that leaves no doubt.
fn chosen(mut answers: Answers, set: &Set, arguments: &Arguments) -> Result<Answers, String> {
    if let Some(id) = &arguments.id {
        answers.choose_id(column_named(&answers.table, id)?);
    }
    for choice in &arguments.column {
        let (answer, column) = choice.split_once('=').unwrap_or(("", "0"));
        let column = columns(&answers.table, column)?.first().copied();
        if !answers.choose(&answer.trim().to_lowercase(), column) {
            let names = listed(set.task.columns(set.dimension));
            return Err(tr!(
                "homework.answers.no_such_answer",
                choice = excerpt(choice),
                answers = names
            ));
        }
    }
    if arguments.result_only {
        for answer in set.task.working(set.dimension) {
            answers.choose(&answer, None);
        }
    }
    match answers.obstacle() {
        Some(obstacle) if answers.table.body().is_empty() => Err(obstacle),
        Some(obstacle) => {
            Err(obstacle + tr!("homework.answers.ask") + &listed_columns(&answers.table))
        }
        None => Ok(answers),
    }
}
