//! One number as people write it: `1.5`, `1,5`, `3/2`, `2√3`, `1.5f` or `1.5 mm`.

use std::f64::consts::PI;

/// The decimal mark. The other sign may separate thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Point,
    Comma,
}

const UNITS: [&str; 9] = ["mm", "cm", "dm", "km", "m", "in", "ft", "px", "pt"];
/// How programs say what type a number has.
const TYPES: [&str; 6] = ["_f32", "_f64", "f32", "f64", "f", "F"];
/// How spreadsheets and programs write that a value is missing.
const MISSING: [&str; 8] = ["na", "n/a", "null", "none", "nil", "?", "###", "#n/a"];

/// Why the text of a number field gives no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberFault {
    Empty,
    /// In `1,234` the comma may be a decimal mark, or may separate thousands.
    Ambiguous,
    NotANumber,
}

/// One number by itself, with either decimal mark.
pub(crate) fn typed_number(text: &str) -> Result<f64, NumberFault> {
    let text =
        super::find::prepared(&text.replace('，', ",")).map_err(|_| NumberFault::NotANumber)?;
    let text = text.trim().trim_end_matches('°').replace("pi", "π");
    // The root of a fraction, as a distance often is.
    let square = ["√(", "sqrt("].iter().find_map(|root| text.strip_prefix(root)?.strip_suffix(')'));
    let read = |mark| {
        let root = || Some(number(square?, mark)?.sqrt());
        number(&text, mark).or_else(root).filter(|x| x.is_finite())
    };
    match (read(Mark::Point), read(Mark::Comma)) {
        (Some(x), Some(y)) if x != y && text.contains(',') => Err(NumberFault::Ambiguous),
        (Some(x), _) | (None, Some(x)) => Ok(x),
        _ if text.is_empty() => Err(NumberFault::Empty),
        _ => Err(NumberFault::NotANumber),
    }
}

/// The value of a decimal, of a multiple of a square root or of π, or of a fraction or a sum of these.
pub(super) fn number(text: &str, mark: Mark) -> Option<f64> {
    let text = text.trim();
    // A sum is read only with a root or π in it, since 2024-05 is more likely a date.
    let is_between_terms = |&(at, _): &(usize, &str)| {
        text[..at].trim_end().ends_with(|last: char| last.is_ascii_digit() || last == 'π')
    };
    if let Some((at, _)) = text
        .rmatch_indices(['+', '-'])
        .find(is_between_terms)
        .filter(|_| text.contains(['√', 'π']) && text.len() < 80)
    {
        return Some(number(&text[..at], mark)? + number(&text[at..].replace(' ', ""), mark)?);
    }
    let (sign, unsigned) = match text.strip_prefix('-') {
        Some(rest) => (-1.0, rest),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    let size = match unsigned.split_once('/') {
        // In 1/2√3 the root may be above the line or below it.
        Some((_, below)) if below.trim_start().find(['√', 'π']).is_some_and(|at| at > 0) => {
            None?
        }
        Some((above, below)) => {
            product(above.trim_end(), mark)? / product(below.trim_start(), mark)?
        }
        None => product(unsigned, mark)?,
    };
    // Adding 0 turns −0 into 0.
    Some(sign * size + 0.0)
}

fn product(text: &str, mark: Mark) -> Option<f64> {
    let Some(at) = text.find(['√', 'π']) else { return decimal(text, mark) };
    let (factor, rest) = (text[..at].trim_end_matches(['*', ' ']), &text[at..]);
    let factor = if at == 0 { 1.0 } else { decimal(factor, mark)? };
    match rest.strip_prefix('√') {
        Some(square) => Some(factor * decimal(square, mark)?.sqrt()),
        None => (rest == "π").then_some(factor * PI),
    }
}

fn decimal(text: &str, mark: Mark) -> Option<f64> {
    let (point, group) = if mark == Mark::Point { ('.', ',') } else { (',', '.') };
    let text = TYPES.iter().find_map(|name| text.strip_suffix(name)).unwrap_or(text);
    if !text.starts_with(|first: char| first.is_ascii_digit() || first == point) {
        return None;
    } else if mark == Mark::Point && !text.contains(group) {
        return text.parse().ok();
    }
    // Where the comma is the decimal mark, a space may separate thousands too.
    let text = if mark == Mark::Comma { text.replace(' ', ".") } else { text.to_owned() };
    let (whole, fraction) = text.split_once(point).unwrap_or((&text, ""));
    let is_grouped = whole.split_once(group).is_none_or(|(first, rest)| {
        let is_three = |digits: &str| digits.len() == 3 && is_count(digits);
        first.len() <= 3 && first.starts_with(|c| c != '0') && rest.split(group).all(is_three)
    });
    let plain = || text.replace(group, "").replace(point, ".");
    (is_grouped && !fraction.contains(group)).then(plain)?.parse().ok()
}

/// The same in a cell, where a unit or a full stop may follow, and a missing value is NaN.
pub(in crate::scene) fn in_cell(text: &str, mark: Mark) -> Option<f64> {
    let bare = || text.strip_suffix(unit(text).unwrap_or("."));
    number(text, mark).or_else(|| number(bare()?, mark)).or_else(|| {
        let is_error = text.starts_with('#') && text.ends_with(['!', '?', '#']) && text.len() > 3;
        let is_missing = is_error || MISSING.iter().any(|word| text.eq_ignore_ascii_case(word));
        if is_missing { Some(f64::NAN) } else { text.parse().ok().filter(|x: &f64| !x.is_finite()) }
    })
}

/// The unit of length that a cell is, or that ends its number.
pub(super) fn unit(text: &str) -> Option<&'static str> {
    let is_after_digit = |rest: &str| rest.trim_end().ends_with(|last: char| last.is_ascii_digit());
    UNITS.into_iter().find(|&unit| {
        text.strip_suffix(unit).is_some_and(|rest| rest.is_empty() || is_after_digit(rest))
    })
}

/// Whether `text` starts as a number does. `1:` and `1)` number a list instead.
pub(super) fn is_attempt(text: &str) -> bool {
    let start = text.trim_start_matches(['+', '-', '.', '(', '[', '$', '€', '√', '~', '\'', ' ']);
    let is_numbering = text.strip_suffix([':', ')']).is_some_and(is_count);
    // R prints [1,] beside a row, and [,1] over a column.
    start.starts_with(|first: char| first.is_ascii_digit())
        && !is_numbering
        && !text.ends_with(",]")
}

/// Whether `text` is digits alone.
pub(super) fn is_count(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
