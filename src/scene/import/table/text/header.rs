//! The row that heads a table of words. As in a table of points, the body is the rows with the usual
//! pattern of values, the header is a row of words above it, and anything higher is a title.

use super::{Knows, TextRow};
use crate::scene::import::table::most_common;
use crate::scene::import::table::number::is_attempt;
use crate::scene::import::table::suggest::REACH;

/// Where only its words show a header, it is among this many rows.
const TOP: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Unknown = 0,
    Likely = 1,
    Known = 2,
}

/// Whether `cell` is a number, a code such as `s1024`, or a mail address.
pub(crate) fn is_value(cell: &str) -> bool {
    let is_code = cell.contains(|c: char| c.is_numeric() || c == '@') && !cell.contains(' ');
    is_code || is_attempt(cell) && !cell.contains(char::is_alphabetic)
}

pub(super) fn find(rows: &[TextRow], knows: Knows<'_>) -> Option<usize> {
    // A word that runs down a column, such as "Student", is no heading.
    let known = |index: usize| -> usize {
        let is_repeated = |column: usize| {
            let others = [index.wrapping_sub(1), index + 1].map(|other| rows.get(other));
            others.into_iter().flatten().any(|row| row.cell(column) == rows[index].cell(column))
        };
        let cells = rows[index].cells.iter().enumerate();
        cells
            .filter(|(column, _)| !is_repeated(*column))
            .map(|(_, cell)| knows(cell) as usize)
            .sum()
    };
    let filled = |index: usize| rows[index].filled().count();
    let width = most_common((0..rows.len()).map(filled))?.0;

    let above_values =
        most_common(rows.iter().map(pattern).filter(|&it| it != 0)).and_then(|(usual, _)| {
            let start = rows.iter().position(|row| pattern(row) == usual)?;
            // One odd row in a table of words makes no body.
            let is_body = 2 * rows[start..].iter().filter(|row| pattern(row) != 0).count()
                >= rows.len() - start;
            let headed = |index: usize| {
                let words =
                    rows[index].cells.iter().map(|cell| !cell.is_empty() && !is_value(cell));
                (bits(words) & usual).count_ones()
            };
            let fits = |&index: &usize| {
                let is_wide = filled(index) >= width.min(2);
                is_wide
                    && (known(index) >= 2
                        || headed(index) > 0 && 2 * headed(index) >= usual.count_ones())
            };
            let candidates = (0..start.min(REACH)).filter(fits).filter(|_| is_body && width > 1);
            candidates.max_by_key(|&index| (known(index), headed(index), filled(index), index))
        });
    above_values.or_else(|| {
        let first_whole = (0..rows.len()).find(|&index| filled(index) >= width);
        let least = |index: usize| if Some(index) == first_whole && width > 1 { 1 } else { 2 };
        let is_first =
            |index: usize| rows[..index].iter().all(|row| row.cells != rows[index].cells);
        // One word over several columns is a title.
        let is_over_the_rest = |index: usize| width == 1 || filled(index) > 1;
        let candidates = (0..rows.len().min(TOP)).filter(|&index| {
            is_first(index) && known(index) >= least(index) && is_over_the_rest(index)
        });
        candidates.max_by_key(|&index| (filled(index) > 1, known(index)))
    })
}

/// Which of the first 64 cells are values, a bit each.
fn pattern(row: &TextRow) -> u64 {
    bits(row.cells.iter().map(|cell| is_value(cell)))
}

fn bits(each: impl Iterator<Item = bool>) -> u64 {
    each.take(64).enumerate().map(|(column, is_set)| u64::from(is_set) << column).sum()
}
