//! Cutting the text of one point into its cells.

use super::numbers::{is_numeric, value};
use super::{Located, PasteFault, Row};

pub(super) fn row(text: &str) -> Located<'_, Row<'_>> {
    let text = text.trim_matches([' ', '\n']).trim_end_matches([',', ';']);
    let cells = match text.split_once([':', '=']) {
        Some((_, rest)) if rest.contains([':', '=']) => named(text)?,
        Some((label, _)) if axis(label).is_some() => return Err((text, PasteFault::ByAxis)),
        Some((_, rest)) => split(rest.trim())?,
        None => split(text)?,
    };
    Ok(Row { text, cells })
}

/// The rows of `1 2; 3 4`, in which semicolons end points and not cells.
pub(super) fn matrix_rows(text: &str) -> Located<'_, Option<Vec<&str>>> {
    let pieces = text.split([';', '\n']).map(str::trim).filter(|piece| !piece.is_empty());
    let pieces: Vec<&str> = pieces.collect();
    let is_point = |piece: &&str| words(piece).filter(|word| is_numeric(word)).count() > 1;
    if pieces.len() < 2 || !pieces.iter().all(is_point) {
        return Ok(None);
    }
    // 1,2;3,4 is two points in MATLAB, and one in a German spreadsheet.
    if pieces.len() <= 3 && text.contains(';') && pieces.iter().all(|p| value(p).is_some()) {
        return Err((text, PasteFault::Commas { word: text.trim().into() }));
    }
    Ok(Some(pieces))
}

/// The axis that a name such as `x`, `"Y"` or `zs` stands for.
pub(super) fn axis(name: &str) -> Option<usize> {
    let name = unquoted(name);
    let name = name.strip_suffix('s').unwrap_or(name);
    ["x", "y", "z"].iter().position(|axis| name.eq_ignore_ascii_case(axis))
}

/// What stands between separators of any kind.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;:=\"".contains(c)).filter(|word| !word.is_empty())
}

/// `x: 1, y: 2` or `X=1 Y=2 Z=3`, in any order.
fn named(text: &str) -> Located<'_, Vec<&str>> {
    let mut cells = [None; 3];
    let mut words = words(text);
    while let Some(name) = words.next() {
        let stray = || (name, PasteFault::Stray { word: name.into() });
        let free = axis(name).filter(|&axis| cells[axis].is_none()).ok_or_else(stray)?;
        cells[free] = Some(words.next().ok_or((name, PasteFault::EmptyCell))?);
    }
    match cells {
        [Some(_), Some(_), _] => Ok(cells.into_iter().flatten().collect()),
        _ => Err((text, PasteFault::EmptyCell)),
    }
}

/// Cuts at the strongest separator there is, so that a weaker one may be part of a cell.
fn split(text: &str) -> Located<'_, Vec<&str>> {
    let has = |mark: char| outside_quotes(text, mark).nth(1).is_some();
    let cut = |text, mark| outside_quotes(text, mark).map(unquoted).collect::<Vec<_>>();
    let loose_comma = text.split(',').skip(1).any(|rest| rest.starts_with(char::is_whitespace));
    if has('|') {
        Ok(cut(text.trim_matches('|'), '|'))
    } else if has(';') {
        Ok(cut(text, ';'))
    } else if text.trim().contains('\t') && !loose_comma && !text.contains('\n') {
        Ok(cut(text, '\t'))
    } else if has(',') {
        let cells = cut(text.trim_end().trim_end_matches(','), ',');
        let two_numbers = |cell: &&str| words(cell).filter(|word| is_numeric(word)).count() > 1;
        let spaced = cells.iter().any(|cell| !cell.contains(',') && two_numbers(cell));
        // In `1,5 2,5` and `1,5, 2` the tight commas may be decimal, or may not.
        if (spaced || loose_comma) && has_tight_comma(text) && !text.contains(['.', '"']) {
            return Err((text, PasteFault::Commas { word: text.into() }));
        }
        Ok(cells)
    } else {
        Ok(text.split_whitespace().map(unquoted).collect())
    }
}

fn has_tight_comma(text: &str) -> bool {
    text.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']))
}

fn outside_quotes(text: &str, mark: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    text.split(move |c| {
        quoted ^= c == '"';
        c == mark && !quoted
    })
}

fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches('"').trim()
}
