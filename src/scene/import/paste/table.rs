//! Points as a table: one a line, perhaps under a header and beside a column of names.

use super::cells::{axis, matrix_rows, row, words};
use super::numbers::{is_numeric, value};
use super::{Located, PasteFault, Row};

/// Headings of columns that only tell the rows apart.
const LABELS: [&str; 12] =
    ["", "i", "k", "n", "id", "no", "nr", "index", "name", "label", "point", "vertex"];

/// Names of rows that a spreadsheet works out from the others.
const SUMMARIES: [&str; 8] = ["total", "totals", "sum", "mean", "average", "合计", "总计", "平均"];
/// Every column is looked at in every row, so their number needs a bound.
const MAX_COLUMNS: usize = 256;

pub(super) fn rows(text: &str) -> Located<'_, Vec<Row<'_>>> {
    // This leaves out empty rows, and the rule under the header of a Markdown table.
    let has_content = |line: &&str| line.contains(|c: char| !" \t,;|:-\"".contains(c));
    let mut lines: Vec<&str> = text.lines().filter(has_content).collect();
    if let [line] = lines[..] {
        lines = matrix_rows(line)?.unwrap_or(lines);
    }
    let mut rows = lines.into_iter().map(row).collect::<Located<'_, Vec<_>>>()?;
    let has_number = |row: &Row<'_>| row.cells.iter().any(|cell| is_numeric(cell));
    let start = rows.iter().position(has_number).ok_or((text, PasteFault::Empty))?;
    // Any lines above the header are a title.
    let header = rows.drain(..start).next_back().filter(|header| header.cells.len() > 1);
    let is_summary = |word: &&str| SUMMARIES.iter().any(|name| word.eq_ignore_ascii_case(name));
    if let Some(word) = rows.iter().flat_map(|row| words(row.text)).find(is_summary) {
        return Err((word, PasteFault::Summary { word: word.into() }));
    }
    let columns = coordinate_columns(&rows, header.as_ref())?;
    for row in &mut rows {
        let missing = &row.text[row.text.len()..];
        row.cells = columns.iter().map(|&i| row.cells.get(i).copied().unwrap_or(missing)).collect();
    }
    Ok(rows)
}

/// The columns of x, y and perhaps z. There is at least one row.
fn coordinate_columns<'a>(rows: &[Row<'a>], header: Option<&Row<'a>>) -> Located<'a, Vec<usize>> {
    let first = width(&rows[0]);
    let has_axes = header.is_some_and(|header| header.cells.iter().any(|c| axis_in(c).is_some()));
    let widest = header.filter(|_| has_axes).map_or(first, |header| first.max(width(header)));
    if widest > MAX_COLUMNS {
        return Err((rows[0].text, PasteFault::Coordinates { count: widest }));
    }
    let fits = |row: &Row<'_>| width(row) == first || has_axes && width(row) <= widest;
    if let Some(row) = rows.iter().find(|row| !fits(row)) {
        return Err((row.text, PasteFault::Ragged { found: width(row), first }));
    }
    let cells = |column: usize| rows.iter().map(move |row| row.cells.get(column).copied());
    let is_used = |&column: &usize| cells(column).flatten().any(|cell| !cell.is_empty());
    let mut columns: Vec<usize> = (0..widest).filter(is_used).collect();
    let Some(&left) = columns.first() else { return Ok(columns) };
    let is_named = !cells(left).flatten().any(is_numeric);
    if is_named && cells(left).flatten().take(2).map(axis).eq([Some(0), Some(1)]) {
        return Err((rows[0].text, PasteFault::ByAxis));
    }
    let is_numbered = counts_up(cells(left).map(|cell| cell.unwrap_or_default()));
    match header.filter(|_| has_axes) {
        Some(header) => by_heading(header, widest, is_named || is_numbered, &columns),
        None => {
            let heading = header.and_then(|header| header.cells.get(left));
            let is_labelled = heading.is_some_and(|heading| is_label(heading)) && columns.len() > 2;
            if is_named || is_labelled && is_numbered {
                columns.remove(0);
            } else if is_numbered && rows.len() > 2 && columns.len() == 3 {
                return Err((rows[0].text, PasteFault::Numbered));
            }
            Ok(columns)
        }
    }
}

fn by_heading<'a>(
    header: &Row<'a>,
    width: usize,
    has_row_names: bool,
    used: &[usize],
) -> Located<'a, Vec<usize>> {
    let is_unit = |cell: &&str| cell.starts_with(['(', '[']);
    let mut headings: Vec<&str> = header.cells.iter().copied().filter(|c| !is_unit(c)).collect();
    // pandas and R print no heading over the names of the rows.
    if headings.len() + 1 == width && has_row_names {
        headings.insert(0, "");
    }
    let under = |axis: usize| {
        (0..headings.len()).filter(|&i| axis_in(headings[i]) == Some(axis)).collect::<Vec<_>>()
    };
    let is_known =
        |&i: &usize| headings.get(i).is_some_and(|h| is_label(h) || axis_in(h).is_some());
    match [0, 1, 2].map(under).each_ref().map(Vec::as_slice) {
        [&[x], &[y], &[z]] if used.iter().all(|&i| i < headings.len()) => Ok(vec![x, y, z]),
        // Beside x and y, a column such as `height` may or may not be z.
        [&[x], &[y], &[]] if used.iter().all(is_known) => Ok(vec![x, y]),
        _ => Err((header.text, PasteFault::Columns)),
    }
}

/// The number of cells, without empty ones at the end.
fn width(row: &Row<'_>) -> usize {
    row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

/// The axis in a heading such as `x`, `X (mm)` or `pos_x`.
fn axis_in(heading: &str) -> Option<usize> {
    heading.split(|c: char| !c.is_ascii_alphabetic()).find_map(axis)
}

fn is_label(heading: &str) -> bool {
    LABELS.iter().any(|label| heading.trim_end_matches('.').eq_ignore_ascii_case(label))
}

/// Whether the cells are 0, 1, 2, … or 1, 2, 3, …
fn counts_up<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let from = |start: u32| {
        let is_plain = |cell: &str| cell.bytes().all(|b| b.is_ascii_digit());
        cells.clone().zip(start..).all(|(cell, n)| is_plain(cell) && value(cell) == Some(n.into()))
    };
    from(0) || from(1)
}
