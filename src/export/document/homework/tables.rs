//! A set's CSV files: the key, the answers to fill in, and the marks.

use std::collections::HashSet;

use crate::export::ExportError;
use crate::export::csv::{guarded, inert, written};
use crate::lesson::practice::homework::answers::{self, Answers};
use crate::lesson::practice::homework::marks::Marks;
use crate::lesson::practice::homework::{Set, Sheet, key};
use crate::lesson::practice::roster::id_key;
use crate::lesson::practice::table;
use crate::scene::decode::decode;
use crate::text::tr;

fn name(sheet: &Sheet) -> String {
    match &*sheet.student.name {
        "" => String::new(),
        name => inert(name.to_owned()),
    }
}

/// `rows` has the cells of each sheet, with their headings.
pub(super) fn key(set: &Set, rows: Vec<Vec<(String, String)>>) -> Result<Vec<u8>, ExportError> {
    let own = set.own_headings();
    let head = rows.iter().take(1).flatten().map(|cell| cell.0.clone());
    let head = head.chain(own.iter().map(|heading| guarded(&key::own_heading(heading))));
    let mut table = vec![head.collect()];
    for (sheet, row) in set.sheets.iter().zip(rows) {
        let cell = |(heading, cell): (String, String)| {
            if heading == "name" { name(sheet) } else { guarded(&cell) }
        };
        let own = own.iter().map(|heading| guarded(sheet.own(heading)));
        table.push(row.into_iter().map(cell).chain(own).collect());
    }
    written(&table, b',', "")
}

/// A row for each student to fill in. If the `earlier` table has answers in it, it only gains rows.
/// `None` if it is to be left as it is.
pub(super) fn answers(
    set: &Set,
    earlier: Option<&[u8]>,
    notes: &mut Vec<String>,
) -> Result<Option<Vec<u8>>, ExportError> {
    let head = [vec!["id".to_owned(), "name".to_owned()], set.task.columns(set.dimension)].concat();
    let row = |head: &[String], sheet: &Sheet| {
        let cell = |heading: &String| match &**heading {
            "id" => guarded(&set.id_of(sheet)),
            "name" => name(sheet),
            _ => String::new(),
        };
        head.iter().map(cell).collect::<Vec<_>>()
    };
    let fresh = || {
        let rows = set.enrolled().map(|sheet| row(&head, sheet));
        written(&[head.clone()].into_iter().chain(rows).collect::<Vec<_>>(), b',', "").map(Some)
    };
    let Some(earlier) = earlier else { return fresh() };
    let table =
        table::read(earlier, &answers::knows).ok().filter(|_| earlier.len() <= table::MAX_BYTES);
    let Some(Answers { table, id: Some(id), .. }) = table
        .map(|table| Answers::of(table, set))
        .filter(|it| it.id.is_some_and(|id| it.table.heading(id) == "id"))
    else {
        notes.push(tr!("homework.answers.left_alone").into());
        return Ok(None);
    };
    let old_head = &table.rows[table.first_row() - 1].cells;
    if table.rows[0].cells == head
        && table.body().iter().all(|row| row.cells.iter().skip(2).all(String::is_empty))
    {
        return fresh();
    }
    let listed: HashSet<String> = table.body().iter().map(|row| id_key(row.cell(id))).collect();
    let late = set.enrolled().filter(|sheet| !listed.contains(&id_key(&set.id_of(sheet))));
    let rows: Vec<_> = late.map(|sheet| row(old_head, sheet)).collect();
    if rows.is_empty() {
        return Ok(None);
    }
    notes.push(tr!("homework.answers.extended").into());
    let before = decode(earlier).trim_end_matches(['\r', '\n']).to_owned() + "\n";
    written(&rows, table.separator.unwrap_or(b','), &before).map(Some)
}

/// The roster's own columns come first and as they were, which is how a gradebook knows its students.
pub(crate) fn marks(set: &Set, marks: &Marks<'_>) -> Result<Vec<u8>, ExportError> {
    const OURS: [&str; 6] = ["id", "name", "sheet", "score", "first_wrong_step", "remark"];
    let mut own = set.own_headings();
    own.retain(|&heading| match heading {
        "id" => marks.rows.iter().any(|mark| mark.sheet.own(heading) != mark.sheet.student.id),
        "name" => marks.rows.iter().any(|mark| mark.sheet.own(heading) != mark.sheet.student.name),
        _ => true,
    });
    let heading = |heading: &&str| match OURS.contains(heading) {
        true => key::own_heading(heading),
        false => guarded(heading),
    };
    let mut table = vec![own.iter().map(heading).chain(OURS.map(String::from)).collect()];
    for mark in &marks.rows {
        let score = mark.score.map(|score| ((score * 1000.0).round() / 1000.0).to_string());
        let ours = [
            guarded(&set.id_of(mark.sheet)),
            name(mark.sheet),
            mark.sheet.number.to_string(),
            score.unwrap_or_default(),
            guarded(&mark.first_wrong_step),
            guarded(&mark.remarks.join(" ")),
        ];
        table
            .push(own.iter().map(|heading| guarded(mark.sheet.own(heading))).chain(ours).collect());
    }
    written(&table, b',', "")
}
