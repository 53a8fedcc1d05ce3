//! Which rows of a roster are students. One that might be is never left out without a doubt.

use super::columns::{is_whole_name, is_wordy};
use super::{Doubt, Reading};
use crate::scene::import::table::text::{TextRow, TextTable, is_value};
use crate::scene::import::table::{ends_as_number, is_total};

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
            _ if has_id(row) => (true, index + 1 == body.len() && lacks_a_number(table, row)),
            _ if opening.starts_with('#') => (false, false),
            // Its cells are not where the others have them.
            _ if name.is_empty() => (
                false,
                row.filled().any(|cell| is_wordy(cell) || cell.contains('@')) && index >= first_id,
            ),
            _ if index < first_id => (!is_about_tasks(), !is_about_tasks()),
            _ if reading.id.is_some() => (true, !is_wordy(&name) || has_total(&name)),
            _ => {
                let is_odd = has_total(&name) || is_a_count(&name) || heads_a_group(table, row);
                (true, is_odd || index == 0 && may_be_heading(table, reading))
            }
        };
        counted.push(is_student);
        doubts.extend(is_doubted.then_some(Doubt::Row(start + index)));
    }
    counted
}

/// Whether it alone has nothing in a column of IDs, as a course system's test student has.
fn lacks_a_number(table: &TextTable, row: &TextRow) -> bool {
    let is_gap =
        |&column: &usize| ends_as_number(table.heading(column)) && row.cell(column).is_empty();
    (0..table.width()).filter(is_gap).any(|column| {
        let mut others = table.body().iter().skip_while(|it| it.cell(column).is_empty());
        others.clone().count() > 2
            && others.all(|it| it.line == row.line || !it.cell(column).is_empty())
    })
}

/// As in `Class average`.
fn has_total(name: &str) -> bool {
    name.split_whitespace().any(is_total)
}

/// As in `30 students`.
fn is_a_count(name: &str) -> bool {
    matches!(name.split_once(' '), Some((count, word)) if count.parse::<u32>().is_ok() && word.starts_with(char::is_lowercase))
}

/// Whether it opens a block of lines, and differs only in its last word from another line that does.
fn heads_a_group(table: &TextTable, row: &TextRow) -> bool {
    let stem = |row: &TextRow| Some(row.text().rsplit_once(' ')?.0.to_owned());
    let has_line = |line: usize| table.rows.binary_search_by_key(&line, |it| it.line).is_ok();
    let opens = |row: &TextRow| !has_line(row.line.saturating_sub(1)) && has_line(row.line + 1);
    let is_like =
        |other: &TextRow| other.text() != row.text() && opens(other) && stem(other) == stem(row);
    opens(row) && stem(row).is_some() && table.rows.iter().any(is_like)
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
