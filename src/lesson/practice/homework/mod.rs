//! Homework for a class: a set of sheets, who has which, and the marking of their answers.

pub(crate) mod answers;
mod enrol;
pub(crate) mod key;
pub(crate) mod marks;
mod problems;
mod questions;
#[cfg(test)]
mod tests;

pub(crate) use enrol::Wishes;
pub(crate) use problems::{Case, problems};
pub(crate) use questions::Task;

use super::roster::Student;
use crate::geometry::Dimension;
use crate::scene::Scene;
use crate::text::tr;

/// The problems follow from the task, the dimension and the seed: sheet n has the nth of them.
#[derive(Clone, Debug)]
pub(crate) struct Set {
    pub(crate) task: Task,
    pub(crate) dimension: Dimension,
    pub(crate) seed: u64,
    /// Where the browser version is, for links. It may be empty.
    pub(crate) address: String,
    /// By their numbers.
    pub(crate) sheets: Vec<Sheet>,
}

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) student: Student,
    /// They were on an earlier roster, and are not on the last.
    pub(crate) has_left: bool,
    /// A and B as the key has them, if the sheet was made before.
    handed_out: Option<[String; 2]>,
}

impl Set {
    /// Each sheet with its problem. One that is not what was handed out is an error.
    pub(crate) fn problems(&self) -> impl Iterator<Item = Result<(&Sheet, Scene), String>> {
        let mut all =
            problems::series(self.task, self.seed, self.dimension).map(|it| it.1).zip(1..);
        self.sheets.iter().map(move |sheet| {
            let is_as_before = |scene: &Scene| {
                let is_same = |(p, q): (&String, String)| p.replace(' ', "") == q.replace(' ', "");
                sheet.handed_out.iter().flatten().zip(key::shapes(scene)).all(is_same)
            };
            let found = all.find(|problem| problem.1 == sheet.number).map(|problem| problem.0);
            let mut scene = found
                .filter(is_as_before)
                .ok_or_else(|| tr!("homework.key.altered", sheet = sheet.number))?;
            scene.title = tr!("homework.sheet", method = self.task.title(), number = sheet.number);
            Ok((sheet, scene))
        })
    }

    /// What a sheet is handed in under: the student's ID, or else the sheet's number.
    pub(crate) fn id_of(&self, sheet: &Sheet) -> String {
        match &*sheet.student.id {
            "" if self.sheets.iter().all(|it| it.student.id.is_empty()) => sheet.number.to_string(),
            // The bare number might be somebody's ID.
            "" => format!("sheet-{}", sheet.number),
            id => id.to_owned(),
        }
    }

    pub(crate) fn enrolled(&self) -> impl Iterator<Item = &Sheet> {
        self.sheets.iter().filter(|sheet| !sheet.has_left)
    }

    /// The headings of every roster that the set has had.
    pub(crate) fn own_headings(&self) -> Vec<&str> {
        let (mut headings, mut seen) = (Vec::new(), std::collections::HashSet::new());
        let cells = self.enrolled().chain(&self.sheets).flat_map(|sheet| &sheet.student.own);
        headings.extend(cells.map(|cell| cell.0.as_str()).filter(|&heading| seen.insert(heading)));
        headings
    }
}

impl Sheet {
    /// Who has it, for a message.
    pub(crate) fn label(&self) -> String {
        match crate::text::excerpt(&self.student.label()) {
            label if label.is_empty() => tr!("homework.unnamed", number = self.number),
            label => label,
        }
    }

    /// The student's cell under a heading of the roster.
    pub(crate) fn own(&self, heading: &str) -> &str {
        self.student.own.iter().find(|cell| cell.0 == heading).map_or("", |cell| &cell.1)
    }
}
