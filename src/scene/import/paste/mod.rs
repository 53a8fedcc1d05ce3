//! A pasted list of points, from a spreadsheet, a program's output or its source.
//!
//! The text is tidied, cut into one piece a point (by `brackets`, or else as a `table`), and the
//! pieces into `cells`. Only then are `numbers` read, since one cell may settle what the commas in
//! all the others mean. Whatever has two readings is refused.

mod brackets;
mod cells;
mod numbers;
mod table;
mod tidy;

use glam::DVec3;

use super::PasteFault;
use crate::geometry::Dimension;
use crate::scene::reader::Read;
use crate::scene::{Cause, MAX_BYTES, SceneError};

/// A fault, with the slice of the tidied text that it is about.
type Located<'a, T> = Result<T, (&'a str, PasteFault)>;

/// One point, or one line of a table.
struct Row<'a> {
    text: &'a str,
    cells: Vec<&'a str>,
}

/// The points in `text`, at least one, and their dimension. In 2D, z is 0.
pub(crate) fn read_points(text: &str) -> Read<(Vec<DVec3>, Dimension)> {
    if text.len() > MAX_BYTES {
        return Err(SceneError::new(Cause::Paste(PasteFault::TooLarge)));
    }
    let text = tidy::tidy(text);
    points(&text).map_err(|(piece, fault)| match fault {
        PasteFault::Empty => SceneError::new(Cause::Paste(fault)),
        _ => SceneError::at(&text, offset(&text, piece), Cause::Paste(fault)),
    })
}

fn points(text: &str) -> Located<'_, (Vec<DVec3>, Dimension)> {
    if let Some(at) = text.find("...").or_else(|| text.find('…')) {
        return Err((&text[at..], PasteFault::Shortened));
    }
    let rows = if brackets::hold_points(text) { brackets::rows(text)? } else { table::rows(text)? };
    let first = rows.first().ok_or((text, PasteFault::Empty))?.cells.len();
    let mut points = Vec::new();
    for row in &rows {
        let values = row.cells.iter().map(|cell| numbers::coordinate(cell));
        points.push(match values.collect::<Located<'_, Vec<f64>>>()?[..] {
            [x, y] if first == 2 => DVec3::new(x, y, 0.0),
            [x, y, z] if first == 3 => DVec3::new(x, y, z),
            [_, _] | [_, _, _] => {
                let found = row.cells.len();
                return Err((row.text, PasteFault::MixedDimensions { found, first }));
            }
            _ => return Err((row.text, PasteFault::Coordinates { count: row.cells.len() })),
        });
    }
    numbers::check_marks(&rows)?;
    Ok((points, if first == 2 { Dimension::Two } else { Dimension::Three }))
}

/// Where the slice `piece` starts in `text`.
fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr().saturating_sub(text.as_ptr().addr())
}
