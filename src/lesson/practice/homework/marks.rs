//! A score for each student. Whatever a person has to look at gets no score, and is listed.

use std::ops::ControlFlow;

use super::answers::{Answers, By, Directory};
use super::questions::Question;
use super::{Set, Sheet};
use crate::lesson::practice::table::listed;
use crate::scene::import::table::text::TextRow;
use crate::text::{excerpt, tr};

/// Which row counts, of several different ones from one student.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Repeated {
    #[default]
    Neither,
    First,
    Last,
}

impl Repeated {
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("none", Self::Neither), ("first", Self::First), ("last", Self::Last)];
}

pub(crate) struct Marks<'a> {
    /// For each student on the roster, and for each who has left it and yet has answered.
    pub(crate) rows: Vec<Mark<'a>>,
    /// What the user should look at, a line each.
    pub(crate) notes: Vec<String>,
}

pub(crate) struct Mark<'a> {
    pub(crate) sheet: &'a Sheet,
    /// The share of the answers that are right.
    pub(crate) score: Option<f64>,
    pub(crate) first_wrong_step: String,
    pub(crate) remarks: Vec<String>,
    is_missing: bool,
}

impl<'a> Marks<'a> {
    /// `answers` must have no obstacle. `go_on` is told what share is done.
    pub(crate) fn of(
        set: &'a Set,
        answers: &Answers,
        repeated: Repeated,
        go_on: &dyn Fn(f32) -> ControlFlow<()>,
    ) -> Result<Self, String> {
        let mut notes = Vec::new();
        let (handed_in, mut remarks) = sorted(set, answers, &mut notes);
        let mut rows = Vec::new();
        for (index, problem) in set.problems().enumerate() {
            let (sheet, scene) = problem?;
            if go_on(index as f32 / set.sheets.len() as f32).is_break() {
                return Err(tr!("export.cancelled").into());
            } else if sheet.has_left && handed_in[index].is_empty() {
                continue;
            }
            let remarks = std::mem::take(&mut remarks[index]);
            let mut mark = Mark {
                sheet,
                score: None,
                first_wrong_step: String::new(),
                remarks,
                is_missing: false,
            };
            mark.remarks.extend(sheet.has_left.then(|| tr!("homework.marks.has_left").to_owned()));
            if let Some(row) = mark.choose(&handed_in[index], answers, repeated) {
                mark.judge(row, set, answers, &set.task.questions(&scene)?);
            }
            let remarks =
                mark.remarks.iter().take(mark.remarks.len() - usize::from(mark.is_missing));
            notes.extend(
                remarks.map(|it| tr!("homework.marks.about", who = sheet.label(), remark = it)),
            );
            rows.push(mark);
        }
        let missing =
            listed(rows.iter().filter(|mark| mark.is_missing).map(|mark| mark.sheet.label()));
        notes.extend((!missing.is_empty()).then(|| tr!("homework.marks.missing", names = missing)));
        notes.extend(about_columns(set, answers));
        Ok(Self { rows, notes })
    }

    pub(crate) fn summary(&self) -> String {
        let scores: Vec<f64> = self.rows.iter().filter_map(|mark| mark.score).collect();
        let mean = scores.iter().sum::<f64>() / scores.len() as f64;
        let key =
            if scores.is_empty() { "homework.marks.no_scores" } else { "homework.marks.summary" };
        tr!(key, scored = scores.len(), count = self.rows.len(), mean = format!("{mean:.2}"))
    }
}

/// The answers in a row, in the order of the set's columns. A dash is none.
fn typed<'a>(row: &'a TextRow, answers: &Answers) -> Vec<&'a str> {
    answers.columns.iter().filter_map(|it| it.1).map(|column| cell(row, column)).collect()
}

fn cell(row: &TextRow, column: usize) -> &str {
    Some(row.cell(column)).filter(|cell| !["-", "–", "—", "'-"].contains(cell)).unwrap_or("")
}

/// For each sheet, the rows that answer it, and remarks on those that only may.
fn sorted<'a>(
    set: &Set,
    answers: &'a Answers,
    notes: &mut Vec<String>,
) -> (Vec<Vec<&'a TextRow>>, Vec<Vec<String>>) {
    let (directory, count) = (Directory::of(set), set.sheets.len());
    let (mut rows, mut remarks) = (vec![Vec::new(); count], vec![Vec::new(); count]);
    let is_answered = |row: &&TextRow| typed(row, answers).iter().any(|cell| !cell.is_empty());
    for row in answers.table.body().iter().filter(is_answered) {
        let (id, line) = (answers.id.map_or("", |column| row.cell(column)), row.line);
        let named: Vec<usize> =
            row.filled().filter_map(|cell| directory.find(cell, By::Name)).collect();
        let by_id = directory.find_any(id).map(|found| found.0);
        match (by_id, &named[..]) {
            (Some(sheet), _) if named.is_empty() || named.contains(&sheet) => rows[sheet].push(row),
            (None, &[sheet]) if id.is_empty() => rows[sheet].push(row),
            (Some(sheet), &[other, ..]) => {
                let [owner, name] = [sheet, other].map(|index| set.sheets[index].label());
                notes.push(tr!(
                    "homework.marks.two_students",
                    line = line,
                    owner = owner,
                    name = name
                ));
                remarks[other].push(tr!("homework.marks.other_id", line = line, id = excerpt(id)));
            }
            _ => {
                let text = excerpt(&row.text());
                notes.push(tr!(
                    "homework.marks.unknown",
                    line = line,
                    id = excerpt(id),
                    text = text
                ));
                if let Some(&other) = named.first() {
                    remarks[other].push(tr!(
                        "homework.marks.other_id",
                        line = line,
                        id = excerpt(id)
                    ));
                }
            }
        }
    }
    (rows, remarks)
}

impl Mark<'_> {
    /// The row that counts, if one does.
    fn choose<'a>(
        &mut self,
        rows: &[&'a TextRow],
        answers: &Answers,
        repeated: Repeated,
    ) -> Option<&'a TextRow> {
        let is_alike =
            rows.windows(2).all(|pair| typed(pair[0], answers) == typed(pair[1], answers));
        let chosen = match repeated {
            Repeated::Last => rows.last(),
            Repeated::Neither if !is_alike => None,
            _ => rows.first(),
        };
        let lines = listed(rows.iter().map(|row| row.line));
        self.is_missing = rows.is_empty();
        self.remarks.extend(match (rows, chosen) {
            ([], _) => Some(tr!("homework.marks.no_answers").to_owned()),
            ([_], _) => None,
            (_, Some(row)) => {
                Some(tr!("homework.marks.repeated_chosen", lines = lines, line = row.line))
            }
            (_, None) => Some(tr!("homework.marks.repeated", lines = lines)),
        });
        chosen.copied()
    }

    fn judge(&mut self, row: &TextRow, set: &Set, answers: &Answers, questions: &[Question]) {
        if row.is_too_wide {
            return self.remarks.push(tr!("homework.marks.too_wide", line = row.line));
        }
        let (mut right, mut asked, mut unread) = (0, 0, Vec::new());
        for question in questions {
            let Some(typed) = answers.column(&question.column).map(|it| cell(row, it)) else {
                continue;
            };
            asked += 1;
            match if typed.is_empty() { Some(false) } else { question.judge(typed, set.dimension) }
            {
                Some(true) => right += 1,
                Some(false) if self.first_wrong_step.is_empty() => {
                    self.first_wrong_step = question.fault(typed, set.dimension);
                }
                Some(false) => {}
                None => {
                    let (column, right) = (&question.column, question.answer(set.dimension, 2));
                    unread.push(tr!(
                        "homework.marks.unread_cell",
                        column = column,
                        given = excerpt(typed),
                        right = right
                    ));
                }
            }
        }
        if !unread.is_empty() {
            self.remarks.push(tr!(
                "homework.marks.unread",
                line = row.line,
                cells = listed(unread),
                right = right,
                asked = asked
            ));
        } else if asked == 0 {
            self.remarks.push(tr!("homework.marks.nothing_asked").into());
        } else {
            self.score = Some(f64::from(right) / f64::from(asked));
        }
    }
}

/// What follows from a table that lacks some of the answers.
fn about_columns(set: &Set, answers: &Answers) -> Vec<String> {
    let absent = answers.columns.iter().filter(|it| it.1.is_none()).map(|it| &it.0);
    let is_empty =
        |column: usize| answers.table.body().iter().all(|row| cell(row, column).is_empty());
    let working = set.task.working(set.dimension);
    let working: Vec<usize> = working.iter().filter_map(|name| answers.column(name)).collect();
    let mut notes = Vec::new();
    if absent.clone().next().is_some() {
        notes.push(tr!("homework.marks.not_asked", answers = listed(absent)));
    }
    match working[..] {
        [] if set.task != super::Task::Depth => notes.push(tr!("homework.marks.no_working").into()),
        [_, ..] if working.iter().copied().all(is_empty) => {
            notes.push(tr!("homework.marks.empty_working").into())
        }
        _ => {}
    }
    notes
}
