//! The reading that a table most likely has, and the doubts about it.

mod columns;
mod header;
mod layout;
mod rows;
mod words;

use std::cmp::Reverse;

pub(super) use header::REACH;
pub(crate) use words::{ends_as_number, is_label, is_total};
pub(super) use words::{has_two_numbers, is_text, name_in};

use super::arrange::arranged;
use super::find::Found;
use super::number::number;
use super::{Content, DoubtKind, Layout, Listing, Mark, Reading, Row, usual_pattern};
use header::Header;

/// The rows that set a table's pattern: they have their numbers in the same columns.
struct Body<'a> {
    /// At least one.
    rows: Vec<&'a Row>,
    /// The index of the first in the whole table.
    start: usize,
    pattern: u64,
}

impl<'a> Body<'a> {
    /// Those from row `from` on.
    fn of(rows: &'a [Row], pattern: u64, from: usize) -> Option<Self> {
        let fits = |row: &Row| !row.is_aside() && row.pattern() == pattern;
        let start = from + rows[from..].iter().position(fits)?;
        Some(Self { rows: rows[start..].iter().filter(|row| fits(row)).collect(), start, pattern })
    }

    /// The columns that hold numbers.
    fn numeric(&self) -> Vec<usize> {
        (0..64).filter(|column| self.pattern >> column & 1 == 1).collect()
    }

    /// The number that `column` counts up from in steps of 1, if it does.
    fn counts_from(&self, column: usize) -> Option<u64> {
        let count = |row: &Row| {
            row.cell_text(column).trim_end_matches('.').parse::<u32>().ok().map(u64::from)
        };
        let first = count(self.rows[0])?;
        self.rows.iter().zip(first..).all(|(row, n)| count(row) == Some(n)).then_some(first)
    }
}

pub(super) fn listing((table, mut doubts): Found, mark: Mark, layout: Option<Layout>) -> Listing {
    let layout = layout.unwrap_or_else(|| layout::suggest(&table, &mut doubts));
    let table = arranged(table, layout, &mut doubts);
    let counted = vec![false; table.rows.len()];
    let mut reading = Reading { mark, layout, axes: [None; 3], counted };
    let usual = usual_pattern(&table.rows);
    if let Some((header, body)) =
        usual.and_then(|(pattern, _)| Header::find(&table, pattern, &mut doubts))
    {
        let axes = columns::suggest(&table, &header, &body, &mut doubts);
        reading.counted = rows::suggest(&table, &header, &body, &axes, &mut doubts);
        reading.axes = [0, 1, 2].map(|axis| axes.get(axis).copied());
    }
    Listing { table, reading, doubts }
}

/// Reads `text` with each decimal mark, and takes the one under which more of it is numbers. If
/// both give points, and not the same ones, that is a doubt.
pub(super) fn with_better_mark(text: &str, read: impl Fn(Mark) -> Listing) -> Listing {
    let by_point = read(Mark::Point);
    let Some((line, word, is_comma)) = doubtful_number(text) else { return by_point };
    let by_comma = read(Mark::Comma);
    let points = [&by_point, &by_comma].map(|listing| listing.points().ok());
    let rank = |listing: &Listing, is_read: bool| {
        let cells =
            listing.table.rows.iter().filter(|row| !row.is_aside()).flat_map(|row| &row.cells);
        let broken = cells.filter(|cell| cell.content == Content::Broken).count();
        let has_stray = listing.doubts.iter().any(|doubt| doubt.kind == DoubtKind::Stray);
        (is_read, listing.count() > 0, Reverse(broken + usize::from(has_stray)))
    };
    let order = rank(&by_comma, points[1].is_some()).cmp(&rank(&by_point, points[0].is_some()));
    let is_tied = order.is_eq() && points[0] != points[1];
    // One point alone is less likely than several.
    let prefers_comma = order.is_gt() || is_tied && is_comma && by_comma.count() > 1;
    // In (1,5, 2) a comma would do both jobs.
    let is_mixed = prefers_comma
        && !text.contains([';', '\t', '"', '|'])
        && text.lines().nth(line - 1).is_some_and(|text| text.contains(", "));
    let mut listing = if prefers_comma { by_comma } else { by_point };
    if is_tied || is_mixed {
        listing.doubts.insert(0, DoubtKind::Mark.at(line, word));
    }
    listing
}

/// The first number whose mark may not be what it seems, with its line, and whether it has a
/// comma. A point is in doubt only as in 1.234, between semicolons, which go with decimal commas.
fn doubtful_number(text: &str) -> Option<(usize, &str, bool)> {
    let find = |mark: char, separators: &[char]| {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| line.trim().contains(separators));
        let mut words = lines.flat_map(|(number, line)| {
            let separates = move |c: char| !c.is_ascii_digit() && c != mark;
            line.split(separates).map(move |word| (number, word.trim_matches(mark)))
        });
        let may_differ = |word: &str| {
            word.contains(mark) && (mark == ',' || number(word, Mark::Comma).is_some())
        };
        words.find(|(_, word)| may_differ(word)).map(|(line, word)| (line, word, mark == ','))
    };
    find(',', &[' ', '\t', ';', '|', '"']).or_else(|| find('.', &[';']))
}
