//! `gjk-lab homework`: a sheet for each student, and the key.

use std::path::{Path, PathBuf};

use super::{DIMENSIONS, Failure, named, note, print, render};
use crate::export;
use crate::geometry::Dimension;
use crate::lesson::link::Link;
use crate::lesson::practice::homework::{Set, Task, Wishes};
use crate::lesson::practice::roster::{self, Choices, Doubt, MAX_STUDENTS, Roster, Student};
use crate::lesson::practice::table::{column_named, in_file, listed_columns};
use crate::platform::{self, homework as files};
use crate::scene::import::table::text::TextTable;
use crate::text::{Language, tr};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(long, value_name = "N", help = tr!("homework.help.count"), required_unless_present = "roster")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_STUDENTS as i64))]
    #[arg(conflicts_with_all = ["roster", "id", "name", "skip", "keep", "tab"])]
    count: Option<u16>,
    #[arg(long, value_name = "FILE", help = tr!("homework.help.roster"))]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "COLUMN", help = tr!("homework.help.id"))]
    id: Option<String>,
    #[arg(long, value_name = "COLUMN,…", help = tr!("homework.help.name"))]
    name: Option<String>,
    #[arg(long, value_name = "LINE,…", help = tr!("homework.help.skip"), value_delimiter = ',')]
    skip: Vec<usize>,
    #[arg(long, value_name = "LINE,…", help = tr!("homework.help.keep"), value_delimiter = ',')]
    keep: Vec<usize>,
    #[arg(long, value_name = "NAME", help = tr!("homework.help.tab"))]
    tab: Option<String>,
    #[arg(long, value_name = "NAME", help = tr!("homework.help.method"), value_parser = named(&Task::NAMES))]
    method: Option<Task>,
    #[arg(long, value_name = "N", help = tr!("homework.help.seed"))]
    seed: Option<u64>,
    #[arg(long, help = tr!("homework.help.dim"), value_parser = named(&DIMENSIONS))]
    dim: Option<Dimension>,
    #[arg(long, value_name = "URL", help = tr!("homework.help.address"), value_parser = address)]
    address: Option<String>,
    #[arg(short, long, value_name = "DIR", help = tr!("homework.help.output"))]
    output: PathBuf,
}

fn address(text: &str) -> Result<String, &'static str> {
    Link::is_meant(&format!("{text}#")).then(|| text.to_owned()).ok_or(tr!("web.link.bad_address"))
}

pub(super) fn run(arguments: &Arguments, language: Language) -> Result<(), Failure> {
    render::use_language(language, true);
    let (folder, seed) = (&arguments.output, arguments.seed);
    let students = match &arguments.roster {
        Some(file) => students(file, arguments)?,
        None => vec![Student::default(); arguments.count.unwrap_or(0).into()],
    };
    let earlier =
        files::KeyFile::in_folder(folder).and_then(|key| key.map(|it| it.set(seed)).transpose());
    let address = arguments.address.clone().or_else(platform::page_address);
    let wishes = Wishes { task: arguments.method, dimension: arguments.dim, seed, address };
    let (set, changes) = Set::of(students, &wishes, earlier.map_err(Failure::BadInput)?)
        .map_err(|cause| Failure::BadInput(in_file(folder, cause)))?;
    files::find_fonts(&set);
    let answers = files::earlier_answers(folder).map_err(Failure::Other)?;
    let made = render::with_progress(folder, |progress| {
        export::homework(&set, answers.as_deref(), progress)
    })?;
    let written = files::write_set(folder, &set, &made.files).map_err(Failure::Other)?;
    made.notes.iter().for_each(note);
    print(&[changes, vec![written]].concat().join("\n"))
}

/// Says how the roster was read.
fn students(file: &Path, arguments: &Arguments) -> Result<Vec<Student>, Failure> {
    let bad = |cause: String| Failure::BadInput(in_file(file, cause));
    files::check_roster_is_kept(file, &arguments.output).map_err(Failure::BadInput)?;
    let table = files::read_table(file, arguments.tab.as_deref(), &roster::knows)
        .map_err(Failure::BadInput)?;
    let mut choices = Choices::default();
    for (lines, is_student) in [(&arguments.skip, false), (&arguments.keep, true)] {
        if let Some(line) =
            lines.iter().find(|&&line| table.rows.iter().all(|row| row.line != line))
        {
            return Err(bad(tr!("homework.roster.no_line", line = line)));
        }
        choices.lines.extend(lines.iter().map(|&line| (line, is_student)));
    }
    let headings = arguments.id.iter().chain(&arguments.name).flat_map(|list| list.split(','));
    let table = Roster::with_header(table, &choices, &headings.collect::<Vec<_>>());
    if let Some(id) = &arguments.id {
        choices.id = Some(columns(&table, id).map_err(bad)?.first().copied());
    }
    choices.names =
        arguments.name.as_deref().map(|it| columns(&table, it)).transpose().map_err(bad)?;
    let roster = Roster::of(table, &choices);
    let question = |&doubt: &Doubt| {
        let remedy = match doubt {
            Doubt::Row(index) => {
                tr!("homework.roster.ask.row", line = roster.table.rows[index].line)
            }
            Doubt::Id => tr!("homework.roster.ask.id").to_owned(),
            Doubt::Names => tr!("homework.roster.ask.names").to_owned(),
        };
        roster.describe(doubt) + &remedy
    };
    if !roster.doubts.is_empty() && !roster.table.body().is_empty() {
        let questions: Vec<String> = roster.doubts.iter().take(20).map(question).collect();
        return Err(bad(questions.join("\n") + &listed_columns(&roster.table)));
    }
    let students = roster.students().map_err(bad)?;
    print(&roster.summary(&students))?;
    roster.left_out().iter().for_each(note);
    Ok(students)
}

/// The columns in a list of headings and numbers. `0` is none, and a heading may have a comma in it.
pub(super) fn columns(table: &TextTable, list: &str) -> Result<Vec<usize>, String> {
    match column_named(table, list) {
        _ if list == "0" => Ok(Vec::new()),
        Ok(column) => Ok(vec![column]),
        Err(_) => list.split([',', '，']).map(|name| column_named(table, name.trim())).collect(),
    }
}
