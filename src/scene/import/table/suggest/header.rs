//! The row that heads a table's columns.

use super::Body;
use super::words::{axes_among, has_two_numbers};
use crate::scene::import::table::{Content, Doubt, DoubtKind, Form, Row, Table};

/// A header is looked for among this many rows above the numbers.
pub(in super::super) const REACH: usize = 50;

#[derive(Default)]
pub(super) struct Header {
    /// `None` if the table has no header.
    pub(super) row: Option<usize>,
    /// A heading for each column, as far as they go.
    pub(super) headings: Vec<String>,
    /// Each set of columns that is headed x, y and perhaps z.
    pub(super) axes: Vec<Vec<usize>>,
}

impl Header {
    /// The header, and the rows below it that have the usual `pattern` of numbers.
    pub(super) fn find<'a>(
        table: &'a Table,
        pattern: u64,
        doubts: &mut Vec<Doubt>,
    ) -> Option<(Self, Body<'a>)> {
        let rows = &table.rows;
        let body = Body::of(rows, pattern, 0)?;
        let first = body.rows[0];
        // A title or a line of counts can have the pattern of a point.
        if let Some(rest) = Body::of(rows, pattern, body.start + 1) {
            let below =
                Self::above(table, &rest, body.start + 1).filter(|header| !header.axes.is_empty());
            if let Some(header) = below {
                doubts.push(DoubtKind::LeftOut.at(first.line, first.text()));
                return Some((header, rest));
            } else if first.form == Form::Line && is_no_point(table, first, &rest) {
                doubts.push(DoubtKind::FirstLine.at(first.line, first.text()));
                return Some((Self { row: Some(body.start), ..Self::default() }, rest));
            }
        }
        let header = Self::above(table, &body, 0).unwrap_or_default();
        if header.axes.is_empty() {
            // Its words cannot be matched with the columns, and they are not in the usual order.
            let is_reordered = |row: &&Row| {
                let text = row.text();
                let words: Vec<&str> = text.split([' ', ',', ';']).collect();
                !row.is_note() && axes_among(&words).first().is_some_and(|axes| !axes.is_sorted())
            };
            let odd = rows[..body.start].iter().rev().take(2).find(is_reordered);
            doubts.extend(odd.map(|row| DoubtKind::Column.at(row.line, row.text())));
        }
        Some((header, body))
    }

    pub(super) fn heading(&self, column: usize) -> &str {
        self.headings.get(column).map_or("", String::as_str)
    }

    /// The nearest row above `body` that names the axes, or else the nearest that has headings.
    fn above(table: &Table, body: &Body<'_>, from: usize) -> Option<Self> {
        let candidates = (from..body.start).rev().take(REACH).filter_map(|index| {
            let headings = headings(&table.rows[index], table.spaced, body)?;
            Some(Self { row: Some(index), axes: axes_among(&headings), headings })
        });
        candidates.min_by_key(|header| header.axes.is_empty())
    }
}

/// The cells of `row` as headings, one for each column of `body`, if they can be that.
fn headings(row: &Row, spaced: bool, body: &Body<'_>) -> Option<Vec<String>> {
    let is_numbered = is_column_numbers(row);
    if row.is_note() || has_two_numbers(&row.text()) && !is_numbered {
        return None;
    }
    let mut headings: Vec<String> = row.cells.iter().map(|cell| cell.text.to_string()).collect();
    let by_words = spaced || headings.len() == 1;
    if by_words {
        // A unit belongs to the word before it. R heads its columns [,1] and [,2].
        let text = row
            .text()
            .replace(" (", "(")
            .replace(" [", "[")
            .replace("[,", " ")
            .replace([',', ';'], " ");
        headings = text.split_whitespace().map(str::to_owned).collect();
    }
    let (first, numeric) = (body.rows[0], body.numeric());
    let width = numeric.last()? + 1;
    let is_named = first.content(0) == Content::Word;
    // pandas and R put no heading over the names or numbers of the rows.
    if headings.len() + 1 == width && (is_named || body.counts_from(0).is_some()) {
        headings.insert(0, String::new());
    } else if by_words && is_named && headings.len() > first.cells.len() {
        headings.drain(..headings.len() - first.cells.len());
    }
    if is_numbered {
        let is_whole = headings.len() == width && headings[0].is_empty();
        return is_whole
            .then(|| ["", "x", "y", "z"].into_iter().take(width).map(str::to_owned).collect());
    }
    let headed =
        numeric.iter().filter(|&&column| headings.get(column).is_some_and(|text| !text.is_empty()));
    let fits = !by_words || (width..=first.cells.len()).contains(&headings.len());
    let is_worded =
        row.cells.iter().all(|cell| matches!(cell.content, Content::Word | Content::Empty));
    (fits && headed.count() >= 2 && (is_worded || !axes_among(&headings).is_empty()))
        .then_some(headings)
}

/// pandas and R number the columns if they have no names.
fn is_column_numbers(row: &Row) -> bool {
    row.cells.len() <= 4 && ["0 1", "0 1 2", "[,1] [,2]", "[,1] [,2] [,3]"].contains(&&*row.text())
}

/// Whether `first`, which has the pattern of a point, is rather the numbers of the columns, or the
/// count and the dimension of the `rest`.
fn is_no_point(table: &Table, first: &Row, rest: &Body<'_>) -> bool {
    let (count, numeric) = (rest.rows.len(), rest.numeric());
    let has_decimals =
        |&column: &usize| rest.rows.iter().all(|row| row.cell_text(column).contains('.'));
    let is_counts =
        table.spaced && count > 2 && rest.start == 1 && first.text() == format!("{count} 2");
    is_counts || is_column_numbers(first) && count > 1 && numeric.iter().any(has_decimals)
}
