//! Who is in a class, from a list of names or a table.
//!
//! A [`Reading`] says which columns and rows of the table count. The suggested one comes with a
//! [`Doubt`] wherever the table could mean something else. The window shows both, and the command
//! line asks.

mod columns;
mod rows;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

pub(crate) use columns::knows;

use super::table::{column_title, folded, listed, unguarded};
use crate::scene::import::table::text::{TextRow, TextTable, is_value};
use crate::text::{excerpt, tr};

pub(crate) const MAX_STUDENTS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Student {
    /// Either may be empty. With neither, the sheet has a line to write a name on.
    pub(crate) id: String,
    pub(crate) name: String,
    /// The student's whole row, each cell under its heading.
    pub(crate) own: Vec<(String, String)>,
    /// Where the roster has them.
    pub(crate) line: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Roster {
    pub(crate) table: TextTable,
    pub(crate) reading: Reading,
    pub(crate) doubts: Vec<Doubt>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reading {
    pub(crate) id: Option<usize>,
    /// In the order in which they make a name.
    pub(crate) names: Vec<usize>,
    /// The one of them that has the family name, which comes first in an East Asian name.
    family: Option<usize>,
    /// For each row of the table, whether it is a student.
    pub(crate) counted: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Id,
    Names,
    /// The row with this index may be no student.
    Row(usize),
}

/// What the user has said, which is then in no doubt.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    pub(crate) id: Option<Option<usize>>,
    pub(crate) names: Option<Vec<usize>>,
    /// Lines, each with whether it is a student.
    pub(crate) lines: Vec<(usize, bool)>,
}

impl Roster {
    /// `table` with the header that the choices of lines give it. A first line is one if it is no
    /// student and has a cell for each column, or if it has one of the user's `headings`.
    pub(crate) fn with_header(
        mut table: TextTable,
        choices: &Choices,
        headings: &[&str],
    ) -> TextTable {
        let is_header = |row: &TextRow| match choices.of(row) {
            Some(is_student) => !is_student && row.filled().count() == table.width(),
            None => row.filled().any(|cell| {
                !is_value(cell) && headings.iter().any(|it| folded(it) == folded(cell))
            }),
        };
        table.header = match table.header {
            Some(index) => Some(index).filter(|_| choices.of(&table.rows[index]) != Some(true)),
            None => table.rows.first().is_some_and(is_header).then_some(0),
        };
        table
    }

    pub(crate) fn of(table: TextTable, choices: &Choices) -> Self {
        let (table, mut doubts) = (Self::with_header(table, choices, &[]), Vec::new());
        let names = choices.names.clone().unwrap_or_else(|| columns::names(&table, &mut doubts));
        let id = choices.id.unwrap_or_else(|| columns::id(&table, &names, &mut doubts));
        if id.is_none() && names.is_empty() && !doubts.contains(&Doubt::Names) {
            doubts.push(Doubt::Names);
        }
        let family = columns::family(&table, &names).filter(|_| choices.names.is_none());
        let mut reading = Reading { id, names, family, counted: Vec::new() };
        reading.counted = rows::suggest(&table, &reading, &mut doubts);
        for (index, row) in table.rows.iter().enumerate() {
            if let Some(is_student) = choices.of(row) {
                reading.counted[index] = is_student;
                doubts.retain(|&doubt| doubt != Doubt::Row(index));
            }
        }
        Self { table, reading, doubts }
    }

    /// The students as the reading has them, whatever the doubts. The error names the cause.
    pub(crate) fn students(&self) -> Result<Vec<Student>, String> {
        let reading = &self.reading;
        let rows: Vec<&TextRow> = self.rows(true).collect();
        match rows.len() {
            0 => return Err(tr!("homework.roster.empty").into()),
            count if count > MAX_STUDENTS => {
                return Err(tr!("homework.roster.too_many", count = count, limit = MAX_STUDENTS));
            }
            _ => {}
        }
        let (mut students, mut lines, headings) = (Vec::new(), HashMap::new(), self.headings());
        for row in rows {
            let is_used =
                |column: &usize| reading.id == Some(*column) || reading.names.contains(column);
            let (id, name) = (reading.id_in(row).to_owned(), reading.name_in(row));
            if row.is_too_wide {
                return Err(tr!("homework.roster.too_wide", line = row.line));
            } else if row.broken.iter().any(is_used) {
                return Err(tr!("homework.roster.broken_cell", line = row.line));
            } else if id.is_empty() && name.is_empty() {
                return Err(tr!("homework.roster.nobody", line = row.line));
            }
            if let Some(first) = lines.insert(id_key(&id), row.line).filter(|_| !id.is_empty()) {
                return Err(tr!(
                    "homework.roster.same_id",
                    first = first,
                    second = row.line,
                    id = excerpt(&id)
                ));
            }
            let own = headings
                .iter()
                .map(|(column, heading)| (heading.clone(), row.cell(*column).to_owned()));
            students.push(Student { id, name, own: own.collect(), line: Some(row.line) });
        }
        Ok(students)
    }

    /// The columns that are kept for the marks, each under a heading that no other has.
    fn headings(&self) -> Vec<(usize, String)> {
        let mut headings: Vec<(usize, String)> = Vec::new();
        for column in 0..self.table.width() {
            let heading = self.table.heading(column);
            let is_used = self.reading.id == Some(column) || self.reading.names.contains(&column);
            if heading.is_empty()
                && (is_used || self.rows(true).all(|row| row.cell(column).is_empty()))
            {
                continue;
            }
            let is_taken = heading.is_empty() || headings.iter().any(|it| it.1 == heading);
            let numbered = || format!("{heading} ({})", column + 1).trim().to_owned();
            headings.push((column, if is_taken { numbered() } else { heading.to_owned() }));
        }
        headings
    }

    fn rows(&self, is_counted: bool) -> impl Iterator<Item = &TextRow> {
        let rows = self.table.rows.iter().zip(&self.reading.counted);
        rows.filter(move |(_, counted)| **counted == is_counted).map(|(row, _)| row)
    }

    /// Which columns are used, and the first student as a sheet will have them.
    pub(crate) fn summary(&self, students: &[Student]) -> String {
        let titles = |columns: &[usize]| match columns {
            [] => tr!("homework.roster.none").to_owned(),
            _ => tr!(
                "homework.roster.from",
                columns = columns
                    .iter()
                    .map(|&i| column_title(&self.table, i))
                    .collect::<Vec<_>>()
                    .join(" + ")
            ),
        };
        tr!(
            "homework.roster.summary",
            count = students.len(),
            id = titles(self.reading.id.as_slice()),
            names = titles(&self.reading.names),
            first = students.first().map(Student::label).unwrap_or_default(),
        )
    }

    /// The lines that are neither students nor the header, if there are any.
    pub(crate) fn left_out(&self) -> Option<String> {
        let header = self.table.header.map(|index| self.table.rows[index].line);
        let rows = self.rows(false).filter(|row| Some(row.line) != header);
        let lines =
            listed(rows.map(|row| {
                tr!("homework.table.line", line = row.line, text = excerpt(&row.text()))
            }));
        (!lines.is_empty()).then(|| tr!("homework.roster.left_out", lines = lines))
    }

    pub(crate) fn describe(&self, doubt: Doubt) -> String {
        match doubt {
            Doubt::Id => tr!("homework.roster.doubt.id").into(),
            Doubt::Names => tr!("homework.roster.doubt.names").into(),
            Doubt::Row(index) => {
                let row = &self.table.rows[index];
                tr!("homework.roster.doubt.row", line = row.line, text = excerpt(&row.text()))
            }
        }
    }
}

impl Choices {
    fn of(&self, row: &TextRow) -> Option<bool> {
        self.lines.iter().rfind(|it| it.0 == row.line).map(|it| it.1)
    }
}

impl Reading {
    fn id_in<'a>(&self, row: &'a TextRow) -> &'a str {
        self.id.map_or("", |column| unguarded(row.cell(column)))
    }

    fn name_in(&self, row: &TextRow) -> String {
        let mut columns = self.names.clone();
        columns.retain(|&column| !row.cell(column).is_empty());
        let is_joined = columns.iter().all(|&column| is_east_asian(row.cell(column)));
        columns.sort_by_key(|&column| is_joined && Some(column) != self.family);
        let parts: Vec<&str> = columns.iter().map(|&column| row.cell(column)).collect();
        parts.join(if is_joined { "" } else { " " })
    }
}

impl Student {
    /// Their name and their ID, as far as they have them.
    pub(crate) fn label(&self) -> String {
        match (&*self.name, &*self.id) {
            ("", only) | (only, "") => only.to_owned(),
            (name, id) => tr!("homework.label", name = name, id = id),
        }
    }
}

/// An ID without what a spreadsheet or a hurried student changes: case, spaces, leading zeros and
/// the signs between thousands.
pub(crate) fn id_key(id: &str) -> String {
    let id = folded(unguarded(id.trim())).replace(' ', "");
    let id = id.strip_suffix(".0").unwrap_or(&id);
    let is_grouped = id.split([',', '.']).skip(1).all(|group| group.len() == 3)
        && id.chars().all(|c| c.is_ascii_digit() || ",.".contains(c));
    let id = if is_grouped { id.replace([',', '.'], "") } else { id.to_owned() };
    let zeros = id.len() - id.trim_start_matches('0').len();
    id[zeros.min(id.len().saturating_sub(1))..].to_owned()
}

/// The words of a name in a fixed order, so that `Lovelace, Ada` is `Ada Lovelace`.
pub(super) fn name_words(name: &str) -> Vec<String> {
    let name = folded(name);
    let words = name.split(|c: char| c.is_whitespace() || ",;.'".contains(c));
    let mut words: Vec<String> = words.filter(|it| !it.is_empty()).map(str::to_owned).collect();
    words.sort();
    words
}

/// Whether two names are the same, in whichever order their parts are.
pub(super) fn is_same_name(p: &[String], q: &[String]) -> bool {
    // Chinese and Korean names are written with a space or without one.
    let is_joined = |parts: &[String], whole: &[String]| match (parts, whole) {
        ([p, q], [whole]) => {
            [[p, q], [q, p]].iter().any(|[p, q]| whole.strip_prefix(*p) == Some(q))
        }
        _ => false,
    };
    !p.is_empty() && (p == q || is_joined(p, q) || is_joined(q, p))
}

/// Whether it is written in Chinese, Japanese or Korean, where the family name comes first.
fn is_east_asian(name: &str) -> bool {
    name.chars().all(|c| matches!(c, '\u{2E80}'..='\u{D7FF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}' | '·'))
}
