//! Points in brackets: `[[1, 2], [3, 4]]`, `Vec3(1.0, 2.0, 3.0)`, `{ x: 1, y: 2 }`.
//!
//! Each innermost pair of brackets is a point. The code round them is passed over, unless it could
//! move a point or stand for one.

use super::cells::{axis, matrix_rows, row, words};
use super::numbers::is_numeric;
use super::{Located, PasteFault, Row, offset};

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// Whether some brackets hold two numbers, unlike those of a heading such as `x (mm)`.
pub(super) fn hold_points(text: &str) -> bool {
    let mut insides = text.split(OPENING).skip(1).filter_map(|rest| rest.split(CLOSING).next());
    insides.any(|inside| words(inside).filter(|word| is_numeric(word)).count() > 1)
}

pub(super) fn rows(text: &str) -> Located<'_, Vec<Row<'_>>> {
    let mut rows = Vec::new();
    let mut done = 0;
    for inside in innermost(text)? {
        let start = offset(text, inside) - 1;
        let (before, end) = (&text[done..start], start + inside.len() + 2);
        check_code(before)?;
        done = end;
        let label = before.trim_end().strip_suffix(['=', ':']).and_then(|s| words(s).last());
        // `corners[0] =` and `[Vec3; 4] =` are not values, and numpy's `shape=(4, 2)` is no point.
        if text[end..].trim_start().starts_with('=') || label == Some("shape") {
            continue;
        }
        let is_round = text[start..].starts_with('(');
        if !is_round && assigns_an_axis(before) {
            return Err((inside, PasteFault::ByAxis));
        }
        let matrix = if is_round { None } else { matrix_rows(inside)? };
        for piece in matrix.unwrap_or_else(|| vec![inside]) {
            rows.push(row(piece.trim())?);
        }
    }
    check_code(&text[done..]).map(|()| rows)
}

/// What each innermost pair of brackets holds. All brackets must match, or the list was cut off.
fn innermost(text: &str) -> Located<'_, Vec<&str>> {
    let (mut open, mut insides, mut is_innermost) = (Vec::new(), Vec::new(), false);
    for (at, c) in text.char_indices() {
        if OPENING.contains(&c) {
            open.push(at);
            is_innermost = true;
        } else if let Some(kind) = CLOSING.iter().position(|&closing| closing == c) {
            let start = open.pop().filter(|&start| text[start..].starts_with(OPENING[kind]));
            let start = start.ok_or((&text[at..], PasteFault::Unbalanced))?;
            if std::mem::take(&mut is_innermost) {
                insides.push(&text[start + 1..at]);
            }
        }
    }
    open.last().map_or(Ok(insides), |&at| Err((&text[at..], PasteFault::Unbalanced)))
}

/// `x = [0, 1, 2]` or `"y": np.array([0, 1, 2])` looks like a point, and is not.
fn assigns_an_axis(code: &str) -> bool {
    let Some((target, value)) = code.rsplit_once(['=', ':']) else { return false };
    let name = target.trim_end().rsplit(|c: char| !c.is_alphanumeric() && c != '"').next();
    name.and_then(axis).is_some() && !value.contains(['[', '{'])
}

/// Refuses numbers, arithmetic and list items such as `Vec3::ZERO` between the points.
fn check_code(code: &str) -> Located<'_, ()> {
    let stray = |word| Err((word, PasteFault::Stray { word: String::from(word) }));
    let is_boundary = |c: char| c == ',' || OPENING.contains(&c) || CLOSING.contains(&c);
    for item in code.split(is_boundary) {
        let rest = &code[offset(code, item) + item.len()..];
        let is_listed = rest.starts_with(',') || rest.starts_with(CLOSING);
        let is_option = item.contains("dtype");
        let is_type = item.contains("float") || item.contains(['<', '>']);
        if is_listed && !is_option && !is_type && item.contains(char::is_alphanumeric) {
            return stray(item.trim());
        }
        for word in words(item) {
            let after = &code[offset(code, word) + word.len()..];
            let is_label = after.trim_start().starts_with([':', '=']) || word.ends_with('>');
            let is_arithmetic = word.starts_with(['-', '+']) || word.contains(['*', '/']);
            // Transposed, the rows would not be the points.
            if is_arithmetic || word == ".T" || is_numeric(word) && !is_label {
                return stray(word);
            }
        }
    }
    Ok(())
}
