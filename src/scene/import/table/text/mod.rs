//! Tables of words, such as a roster or a class's answers. They are cut as tables of points are,
//! and their cells stay text.

mod header;

use std::cmp::Reverse;

pub(crate) use header::{Heading, is_value};

use super::find::records::{Record, best_separator, each_record, is_blank};
use super::most_common;
use crate::scene::decode::{unfenced, with_plain_line_ends};

pub(crate) const MAX_ROWS: usize = 5000;
pub(crate) const MAX_COLUMNS: usize = 500;

/// Every row that is not blank.
#[derive(Clone, Debug, Default)]
pub(crate) struct TextTable {
    pub(crate) rows: Vec<TextRow>,
    /// The index of the row that heads the columns. What stands above it is a title.
    pub(crate) header: Option<usize>,
    /// `None` for a list with one cell on each line, and for a workbook.
    pub(crate) separator: Option<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextRow {
    /// Where it starts in the text, from 1.
    pub(crate) line: usize,
    /// Each is one line, with no spaces round it.
    pub(crate) cells: Vec<String>,
    /// The columns whose cells ran over several lines.
    pub(crate) broken: Vec<usize>,
    /// It has more cells than the header, so some are not under their headings.
    pub(crate) is_too_wide: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextFault {
    TooLarge,
    /// A quotation mark on this line is not closed, and so takes in the rows below.
    OpenQuote(usize),
}

/// How sure a reader is that a cell is one of its headings.
pub(crate) type Knows<'a> = &'a dyn Fn(&str) -> Heading;

impl TextTable {
    pub(crate) fn of(text: &str, knows: Knows<'_>) -> Result<Self, TextFault> {
        let mut text = unfenced(&with_plain_line_ends(text.trim_start_matches('\u{FEFF}')));
        // Excel's own line that names the separator is no row.
        if text.starts_with("sep=") {
            text.replace_range(..text.find('\n').unwrap_or(text.len()), "");
        }
        if !text.contains(['\t', ';', '|', ',']) {
            text = text.replace('，', ",");
        }
        let separator = best_separator(&text, b"\t;|,", misfit).unwrap_or(b',');
        let records = records(&text, separator)?;
        let mut table = Self::of_cells(records.clone(), knows)?;
        let Some(header) = table.header.map(|index| &records[index].1).filter(|it| it.len() > 1)
        else {
            // In `Lovelace, Ada` the comma is part of the one cell.
            let is_prose = |(_, cells): &Record| {
                cells[1..].iter().all(|cell| is_continuation(cell) && !is_value(cell.trim()))
                    && (cells.len() == 1 || !is_value(cells[0].trim()))
            };
            if separator == b',' && records.iter().all(is_prose) {
                let whole = records.into_iter().map(|(line, cells)| (line, vec![cells.join(",")]));
                return Self::of_cells(whole.collect(), knows);
            }
            return Ok(Self { separator: Some(separator), ..table });
        };
        let (width, below) = (header.len(), table.first_row());
        let usual = most_common(records[below..].iter().map(|record| record.1.len()));
        for (row, (line, cells)) in table.rows.iter_mut().zip(&records).skip(below) {
            let Some(extra) = cells.len().checked_sub(width).filter(|&extra| extra > 0) else {
                continue;
            };
            let continuations = cells[1..].iter().filter(|cell| is_continuation(cell)).count();
            if separator == b',' && continuations == extra {
                let cells = cells.chunk_by(|_, next| is_continuation(next));
                *row = TextRow::new((*line, cells.map(|cell| cell.join(",")).collect()));
            } else {
                let is_usual = usual.is_some_and(|(usual, _)| usual == cells.len());
                let is_padding = row.filled_width() <= width
                    && (is_usual || extra == 1 && row.filled_width() == width);
                row.is_too_wide = !is_padding;
            }
        }
        Ok(Self { separator: Some(separator), ..table })
    }

    /// From rows that are cut already, each with its number.
    pub(crate) fn of_cells(records: Vec<Record>, knows: Knows<'_>) -> Result<Self, TextFault> {
        let rows: Vec<TextRow> =
            records.into_iter().filter(|record| !is_blank(&record.1)).map(TextRow::new).collect();
        if rows.len() > MAX_ROWS || rows.iter().any(|row| row.filled_width() > MAX_COLUMNS) {
            return Err(TextFault::TooLarge);
        }
        Ok(Self { header: header::find(&rows, knows), rows, separator: None })
    }

    pub(crate) fn width(&self) -> usize {
        self.rows.iter().map(TextRow::filled_width).max().unwrap_or(0)
    }

    /// Empty if there is none.
    pub(crate) fn heading(&self, column: usize) -> &str {
        self.header.map_or("", |index| self.rows[index].cell(column))
    }

    /// The index of the first row under the header.
    pub(crate) fn first_row(&self) -> usize {
        self.header.map_or(0, |index| index + 1)
    }

    pub(crate) fn body(&self) -> &[TextRow] {
        &self.rows[self.first_row()..]
    }
}

impl TextRow {
    fn new((line, cells): Record) -> Self {
        let broken = (0..cells.len()).filter(|&i| cells[i].trim().contains('\n')).collect();
        Self {
            line,
            cells: cells.iter().map(|cell| one_line(cell)).collect(),
            broken,
            is_too_wide: false,
        }
    }

    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty.
    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(crate) fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }

    fn filled_width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

/// The best separator gives the most lines with the same number of cells. Of two that do, it is the
/// one that also cuts the other lines.
fn misfit(sample: &str, separator: u8) -> impl Ord + use<> {
    let mut widths = Vec::new();
    each_record(sample, separator, |_, cells| {
        widths.extend((cells.len() > 1).then_some(cells.len()))
    });
    let (width, count) = most_common(widths.iter().copied()).unwrap_or_default();
    // A comma is often part of a cell, so it has to do better than the others.
    Reverse((count + widths.len(), if separator == b',' { 0 } else { width }))
}

/// The rows that are not blank.
fn records(text: &str, separator: u8) -> Result<Vec<Record>, TextFault> {
    let sign = char::from(separator);
    // A quotation mark opens a cell only at its very start.
    let text = text.trim_end().replace(&format!("{sign} \""), &format!("{sign}\"")) + "\n";
    let (mut records, mut is_open) = (Vec::<Record>::new(), false);
    each_record(&text, separator, |line, cells| {
        is_open =
            cells.last().is_some_and(|cell| cell.ends_with('\n')) && !text.ends_with("\n\"\n");
        if (is_open || !is_blank(&cells)) && records.len() <= MAX_ROWS {
            let cells = cells.into_iter().take(2 * MAX_COLUMNS).map(str::to_owned);
            records.push((line, cells.collect()));
        }
    });
    // A second stray mark closes the first, and the rows between them are then one cell.
    let width = most_common(records.iter().map(|record| record.1.len())).map_or(0, |usual| usual.0);
    let has_row = |cell: &String| {
        let (lines, signs) = (cell.trim().matches('\n').count(), cell.matches(sign).count());
        width > 1 && lines > 0 && signs >= lines * (width - 1)
    };
    let swallowing = records.iter().find(|record| record.1.iter().any(has_row));
    match swallowing.or(records.last().filter(|_| is_open)) {
        Some(&(line, _)) => Err(TextFault::OpenQuote(line)),
        None => Ok(records),
    }
}

/// Whether the comma before `cell` was followed by a space, as in a sentence.
fn is_continuation(cell: &str) -> bool {
    cell.starts_with(' ') && !cell.trim().is_empty()
}

/// With single spaces, and without the marks that only steer the layout of a line.
fn one_line(cell: &str) -> String {
    let steers = |c: char| {
        matches!(c, '\u{AD}' | '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
            || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
    };
    let cell = cell.replace(steers, "");
    let words = cell.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
