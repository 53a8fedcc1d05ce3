//! Cutting a text into rows and cells: a row for each bracketed point, or else for each line.

mod between;
mod brackets;
mod cells;
mod lines;
pub(super) mod records;
mod tidy;

use super::{Doubt, MAX_CELLS, MAX_TABLE_BYTES, Mark, Table, TableFault};
use crate::scene::MAX_POINTS;
use crate::scene::reader::Read;

/// A table, and the doubts that came up while it was cut.
pub(super) type Found = (Table, Vec<Doubt>);

/// `text` in plain signs, with its lines where they were, unless it is past the limits.
pub(super) fn prepared(text: &str) -> Read<String> {
    if text.len() > MAX_TABLE_BYTES {
        return Err(TableFault::TooLarge.into());
    }
    let text = tidy::tidy(text);
    let pieces = text.split([',', ';', '\t', '|', '\n', '(', '[', '{']);
    let cells: usize = pieces.map(|piece| piece.split_whitespace().count().max(1)).sum();
    let rows = text.lines().count().max(text.matches(['(', '[', '{']).count());
    if cells > MAX_CELLS || rows > MAX_POINTS { Err(TableFault::TooLarge.into()) } else { Ok(text) }
}

pub(super) fn table(text: &str, mark: Mark) -> Found {
    brackets::table(text, mark).unwrap_or_else(|| lines::table(text, mark))
}

/// Where the comment of a line starts, as Python, C or MATLAB write one. `#1` is a name, and
/// `#N/A` a spreadsheet's missing value.
fn comment_start(line: &str) -> Option<usize> {
    let is_start = |&(at, sign): &(usize, &str)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let word = || line[at..].split([' ', '\t', ',', ';']).next().unwrap_or_default();
        let is_apart = before.chars().next_back().is_none_or(|last| " \t,;)]".contains(last));
        is_apart
            && match sign {
                "/" => after.starts_with('/'),
                "%" => true,
                _ if after.starts_with(|first: char| first.is_ascii_digit()) => false,
                _ => word().ends_with('#') || super::number::in_cell(word(), Mark::Point).is_none(),
            }
    };
    line.match_indices(['#', '%', '/']).find(is_start).map(|(at, _)| at)
}
