//! Slips of typing for which a parser's own message would give the wrong remedy.

use super::decode::plain;
use super::import::read_points;
use super::import::table::{Mark, in_cell};
use super::reader::suggest;
use super::{Cause, SceneError, write};

/// A longer line is not spelt out again.
const LONGEST_LINE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// A character that only looks like the sign that is needed.
    LookAlike(char),
    /// `(1, 2)` or `1, 2`
    NoSquareBrackets,
    /// `0,5`
    DecimalComma,
    /// `1.` or `.5`
    BarePoint,
    /// `30°` or `5 mm`
    Unit,
    /// `1/2` or `√2`
    Formula,
    /// `[0 0; 1 0]`, or a semicolon at the end of a line.
    Semicolon,
    /// `[1 2]`
    MissingComma,
}

/// What people write for a shape or a pose, the key that is meant, and an example of it.
const OTHER_NAMES: [(&[&str], &str, &str); 10] = [
    (&["outline", "contour"], "polygon", "polygon = [[0, 0], [4, 0], [1, 1], [0, 4]]"),
    (&["triangles", "indices"], "faces", "faces = [[0, 1, 2], [0, 2, 3]]"),
    (&["circle", "disc", "disk"], "points", "points = [[0, 0]], radius = 1"),
    (&["sphere", "ball"], "points", "points = [[0, 0, 0]], radius = 1"),
    (&["capsule"], "points", "points = [[0, 0], [2, 0]], radius = 1"),
    (
        &["vertices", "corners", "polyhedron", "triangle", "segment"],
        "points",
        "points = [[0, 0], [4, 0], [0, 3]]",
    ),
    (&["rectangle", "rect", "square", "cube", "cuboid", "size"], "box", "box = [4, 2]"),
    (&["file", "model", "table", "csv", "obj", "stl"], "mesh", "mesh = \"part.stl\""),
    (&["centre", "center", "translation", "offset"], "position", "position = [1, 2]"),
    (&["angle", "orientation"], "rotation", "rotation = 30"),
];

/// What to say about a `key` that is not among the `known` ones.
pub(super) fn unknown_key(key: String, known: &[&'static str]) -> Cause {
    let is_meant = |(names, meant, _): &&(&[&str], &str, &str)| {
        names.contains(&key.as_str()) && known.contains(meant)
    };
    match OTHER_NAMES.iter().find(is_meant) {
        Some(&(_, _, spelling)) => Cause::OtherSpelling { key, spelling },
        None => Cause::UnknownKey { suggestion: suggest(&key, known), key, known: known.to_vec() },
    }
}

/// The cause of a syntax error at `offset`, if its line has such a slip.
pub(super) fn near(text: &str, offset: usize) -> Option<SceneError> {
    let (before, after) = text.split_at_checked(offset)?;
    if before.ends_with('\\') {
        return Some(SceneError::at(text, offset - 1, Cause::Backslash));
    }
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = &text[start..offset + after.find('\n').unwrap_or(after.len())];
    let mut quote = None;
    for (at, found) in line.char_indices() {
        let (before, after) = (&line[..at], &line[at + found.len_utf8()..]);
        // In quotes and comments, any character is at home.
        match (quote, found) {
            (None, '#') => break,
            (None, '/') if after.starts_with(['/', '*']) => break,
            (None, '"' | '\'') => quote = Some(found),
            (Some(opening), _) => quote = Some(opening).filter(|&opening| opening != found),
            (None, _) => {
                if let Some(slip) = slip_at(before, found, after) {
                    let cause = Cause::Slip { slip, spelling: respelt(line) };
                    return Some(SceneError::at(text, start + at, cause));
                }
            }
        }
    }
    None
}

/// The slip that the character `found` shows, between the rest of its line.
fn slip_at(before: &str, found: char, after: &str) -> Option<Slip> {
    let digit = |c: char| c.is_ascii_digit();
    // The digit of a key such as `p1` is no number.
    let after_number = |text: &str| {
        let stem = text.trim_end_matches(|c| digit(c) || c == '.');
        text.ends_with(digit) && !stem.ends_with(|c: char| c.is_alphabetic() || c == '_')
    };
    let at_value = || before.trim_end().chars().next_back().is_none_or(|c| "=:[,-+".contains(c));
    let starts_number = |text: &str| text.trim_start_matches(['+', '-', '.']).starts_with(digit);
    Some(match found {
        _ if plain(found) != found => Slip::LookAlike(found),
        '(' if at_value() && starts_number(after.trim_start_matches([' ', '(', '['])) => {
            Slip::NoSquareBrackets
        }
        ',' if after_number(before) && after.starts_with(digit) => comma_slip(before, after)?,
        '.' if after_number(before) && !after.starts_with(digit) => Slip::BarePoint,
        '.' if after.starts_with(digit) && at_value() => Slip::BarePoint,
        '/' | '*' | '^' if after_number(before.trim_end()) => Slip::Formula,
        '√' | 'π' => Slip::Formula,
        ';' => Slip::Semicolon,
        ' ' if after_number(before) && starts_number(after.trim_start()) => {
            if after.contains(';') {
                Slip::Semicolon
            } else {
                Slip::MissingComma
            }
        }
        ']' if after.trim_start().starts_with('[') => Slip::MissingComma,
        'e' | 'E' | 'x' | 'o' | 'b' => return None,
        _ if (found.is_alphabetic() || found == '°') && after_number(before.trim_end()) => {
            Slip::Unit
        }
        _ => return None,
    })
}

/// What a comma between two digits shows, if it does not simply separate the items of a list.
fn comma_slip(before: &str, after: &str) -> Option<Slip> {
    let in_number = |c: char| c.is_ascii_digit() || " -.".contains(c);
    let key = before.trim_end_matches(in_number).strip_suffix(['=', ':']);
    // In [1,5; 0] it is the semicolon that separates.
    let next = after.trim_start_matches(in_number).strip_prefix(';');
    match key {
        Some(key) if takes_one_number(key) => Some(Slip::DecimalComma),
        Some(_) => Some(Slip::NoSquareBrackets),
        None if next?.trim_start_matches(in_number).starts_with(']') => Some(Slip::DecimalComma),
        None => None,
    }
}

fn takes_one_number(key: &str) -> bool {
    let key = key.trim_end_matches([' ', '"']).to_lowercase();
    let keys = ["radius", "height", "rotation", "tolerance", "yaw", "pitch", "span"];
    keys.iter().any(|name| key.ends_with(name))
}

/// A line of the form `key = numbers`, written as it should be.
fn respelt(line: &str) -> Option<String> {
    let line: String = line.split('#').next()?.chars().map(plain).collect();
    let (key, value) = line.split_once('=').filter(|_| line.len() <= LONGEST_LINE)?;
    let (key, value) = (key.trim(), value.replace('°', "").replace("deg", ""));
    let mark = if value.contains(',') { Mark::Comma } else { Mark::Point };
    let alone = in_cell(value.trim().trim_end_matches(';'), mark);
    if let Some(x) = alone.filter(|_| takes_one_number(key)) {
        return Some(format!("{key} = {}", write::number(x)));
    }
    let (points, dimension) = read_points(&value).ok()?;
    let points = points.iter().map(|point| {
        format!("[{}]", point.to_array().map(write::number)[..dimension.m()].join(", "))
    });
    match &points.collect::<Vec<_>>()[..] {
        points if key.ends_with("points") || key.ends_with("polygon") => {
            Some(format!("{key} = [{}]", points.join(", ")))
        }
        [point] if !value.contains('{') => Some(format!("{key} = {point}")),
        _ => None,
    }
}
