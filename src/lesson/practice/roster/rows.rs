//! Which rows of a roster are students. One that might be is never left out without a doubt.

use super::columns::{is_whole_name, is_wordy};
use super::{Doubt, Reading};
use crate::scene::import::table::is_total;
use crate::scene::import::table::text::{TextRow, TextTable, is_value};

/// For each row of the table, whether it is a student.
pub(super) fn suggest(table: &TextTable, reading: &Reading, doubts: &mut Vec<Doubt>) -> Vec<bool> {
    let (start, body) = (table.first_row(), table.body());
    let has_value = |row: &&TextRow| is_value(reading.id_in(row));
    let are_values = 2 * body.iter().filter(has_value).count() >= body.len();
    let has_id = |row: &TextRow| match reading.id_in(row) {
        id if are_values => is_value(id),
        id => !id.is_empty(),
    };
    let first_id = body.iter().position(has_id).unwrap_or(0);
    let is_always_filled = |column: usize| {
        body.iter().filter(|row| has_id(row)).all(|row| !row.cell(column).is_empty())
    };
    let always_filled: Vec<usize> = (0..table.width()).filter(|&i| is_always_filled(i)).collect();

    let has_gaps = |row: &TextRow| row.filled().count() < body[0].filled().count();

    let mut counted = vec![false; start];
    for (index, row) in body.iter().enumerate() {
        let (name, opening) = (reading.name_in(row), row.filled().next().unwrap_or_default());
        let is_header = table.header.is_some_and(|header| table.rows[header].cells == row.cells);
        let is_sum = index + 1 == body.len() && is_total(opening);
        // A gradebook has the points for each task in such a row.
        let is_about_tasks = || {
            let gaps = always_filled.iter().filter(|&&column| row.cell(column).is_empty());
            gaps.count() > 1
                && row.filled().any(|cell| cell.replace(',', ".").parse::<f64>().is_ok())
        };
        let (is_student, is_doubted) = match () {
            _ if is_header || is_sum && (!has_id(row) || has_gaps(row)) => (false, false),
            _ if has_id(row) => (true, false),
            _ if opening.starts_with('#') => (false, false),
            // Its cells are not where the others have them.
            _ if name.is_empty() => (
                false,
                row.filled().any(|cell| is_wordy(cell) || cell.contains('@')) && index >= first_id,
            ),
            _ if index < first_id => (!is_about_tasks(), !is_about_tasks()),
            _ if reading.id.is_some() => (true, !is_wordy(&name)),
            _ => (true, index == 0 && may_be_heading(table, reading)),
        };
        counted.push(is_student);
        doubts.extend(is_doubted.then_some(Doubt::Row(start + index)));
    }
    counted
}

/// Whether the first row of a table with no IDs is unlike the names under it.
fn may_be_heading(table: &TextTable, reading: &Reading) -> bool {
    let [first, rest @ ..] = table.body() else { return false };
    let Some(second) = rest.first() else { return false };
    let stands_out = |test: fn(&str) -> bool| {
        let unlike = rest
            .iter()
            .filter(|row| test(&reading.name_in(row)) != test(&reading.name_in(first)))
            .count();
        rest.len() > 1 && 10 * unlike >= 9 * rest.len()
    };
    let is_set_apart = second.line > first.line + 1
        && rest.get(1).is_none_or(|third| third.line == second.line + 1);
    // Over columns of words alone, a header in an unknown language looks like any other row.
    let has_only_words = table.width() > 1 && !rest.iter().flat_map(TextRow::filled).any(is_value);
    table.header.is_none()
        && (has_only_words
            || is_set_apart
            || first.text().ends_with([':', '：'])
            || stands_out(is_wordy)
            || stands_out(is_whole_name))
}
