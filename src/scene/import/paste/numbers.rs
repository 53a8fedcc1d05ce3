//! Cells as numbers, with a decimal point or a decimal comma.

use super::{Located, PasteFault, Row};
use crate::scene::MAX_NUMBER;

/// The value of `1.5`, `1,5`, `1.5f` or `1.5_f64`.
pub(super) fn value(cell: &str) -> Option<f64> {
    digits(cell).replace(',', ".").parse().ok().or_else(|| cell.parse().ok())
}

fn digits(cell: &str) -> &str {
    let suffixes = ["_f32", "_f64", "f32", "f64", "f", "F"];
    suffixes.iter().find_map(|suffix| cell.strip_suffix(suffix)).unwrap_or(cell)
}

/// Whether `text` is meant as a number, even a broken one. Names and headings are not.
pub(super) fn is_numeric(text: &str) -> bool {
    let unsigned = text.trim_start_matches(['+', '-', '.']);
    unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '#') || value(text).is_some()
}

pub(super) fn coordinate(cell: &str) -> Located<'_, f64> {
    match value(cell) {
        Some(x) if x.abs() <= MAX_NUMBER => Ok(x),
        Some(_) => Err((cell, PasteFault::OutOfRange { word: cell.into() })),
        None if cell.is_empty() => Err((cell, PasteFault::EmptyCell)),
        None => Err((cell, PasteFault::NotANumber { word: cell.into() })),
    }
}

/// Checks that no comma or point in the numbers may be a thousands separator.
pub(super) fn check_marks<'a>(rows: &[Row<'a>]) -> Located<'a, ()> {
    let with = |mark: char| {
        rows.iter().flat_map(|row| &row.cells).copied().filter(move |cell| cell.contains(mark))
    };
    // Spreadsheets separate by semicolons where the comma is the decimal mark.
    let doubtful = if rows.iter().any(|row| row.text.contains(';')) { '.' } else { ',' };
    if let (Some(comma), Some(point)) = (with(',').next(), with('.').next()) {
        return Err((comma, PasteFault::MixedMarks { comma: comma.into(), point: point.into() }));
    }
    match with(doubtful).next() {
        Some(cell) if with(doubtful).all(|cell| may_be_grouped(cell, doubtful)) => {
            Err((cell, PasteFault::Thousands { word: cell.into() }))
        }
        _ => Ok(()),
    }
}

/// 1,234 may be; 0,234 and 1,23 and 1234,567 cannot.
fn may_be_grouped(cell: &str, mark: char) -> bool {
    cell.trim_start_matches(['+', '-']).split_once(mark).is_some_and(|(before, after)| {
        let three_digits = after.len() == 3 && after.bytes().all(|b| b.is_ascii_digit());
        three_digits && (1..=3).contains(&before.len()) && !before.starts_with('0')
    })
}
