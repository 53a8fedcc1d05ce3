//! The wording of scene errors, and the form that every error about a file takes.

mod import;

use std::fmt;

use super::tr;
use crate::scene::decode::plain;
use crate::scene::{
    Cause, Expected, FORMAT, MAX_BYTES, MAX_NUMBER, MAX_POINTS, MIN_SIZE, SceneError, Slip, View,
};

const EXCERPT_LENGTH: usize = 60;

impl std::error::Error for SceneError {}

impl fmt::Display for SceneError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&located(self.file.as_deref(), self.place, describe(&self.cause)))
    }
}

/// A message is written to follow a place in a file. This lets it stand alone.
pub(crate) fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `cause` after as much as is known of its file, and of its line and column.
pub(crate) fn located(file: Option<&str>, place: Option<(usize, usize)>, cause: String) -> String {
    match (file.map(printable), place) {
        (Some(file), Some((line, column))) => {
            tr!("error.at.file_line", file = file, line = line, column = column, cause = cause)
        }
        (None, Some((line, column))) => {
            tr!("error.at.line", line = line, column = column, cause = cause)
        }
        (Some(file), None) => tr!("error.at.file", file = file, cause = cause),
        (None, None) => cause,
    }
}

fn describe(cause: &Cause) -> String {
    match cause {
        Cause::NotFound { suggestion: None } => tr!("error.not_found").into(),
        Cause::NotFound { suggestion: Some(name) } => tr!("error.not_found_near", name = name),
        Cause::Unreadable { reason } => tr!("error.unreadable", reason = reason),
        Cause::TooLarge => tr!("error.too_large", limit = MAX_BYTES >> 20),
        Cause::TooManyPoints => tr!("error.too_many_points", limit = MAX_POINTS),
        Cause::TooManyKeys => tr!("error.too_many_keys").into(),
        Cause::TooDeep => tr!("error.too_deep").into(),
        Cause::NotText => tr!("error.not_text").into(),
        Cause::WrongKind(kind) => import::wrong_kind(*kind),
        Cause::Syntax { language, reason } => {
            tr!("error.syntax", language = language, reason = reason)
        }
        Cause::Slip { slip, spelling: None } => describe_slip(*slip),
        Cause::Slip { slip, spelling: Some(line) } => {
            tr!("error.slip.respelt", slip = describe_slip(*slip), line = printable(line))
        }
        Cause::Backslash => tr!("error.backslash").into(),
        Cause::OtherSpelling { key, spelling } => {
            tr!("error.other_spelling", key = key, spelling = spelling)
        }
        Cause::NewerFormat { format } => tr!("error.newer_format", format = format, known = FORMAT),
        Cause::IsLesson => tr!("error.is_lesson").into(),
        Cause::UnknownKey { key, suggestion: Some(near), .. } => {
            tr!("error.misspelt_key", key = excerpt(key), near = near)
        }
        Cause::UnknownKey { key, known, .. } => {
            tr!("error.unknown_key", key = excerpt(key), known = known.join(", "))
        }
        Cause::RepeatedKey { key } => tr!("error.repeated_key", key = excerpt(key)),
        Cause::MissingKey { key, table } => tr!("error.missing_key", key = key, table = table),
        Cause::MissingBody { key } => tr!("error.missing_body", key = key),
        Cause::WrongValue { key, expected } => {
            tr!("error.wrong_value", key = key, expected = wanted(*expected))
        }
        Cause::UnknownName { key, name, known } => {
            tr!("error.unknown_name", key = key, name = excerpt(name), known = known.join(", "))
        }
        Cause::NotBetween { key, least, most } => {
            tr!("error.not_between", key = key, least = least, most = most)
        }
        Cause::NumberOutOfRange { key } => {
            tr!("error.out_of_range", key = key, limit = format!("{MAX_NUMBER:e}"))
        }
        Cause::MixedDimensions { key, found, first_key, first_line } => tr!(
            "error.mixed_dimensions",
            key = key,
            found = found.m(),
            first_key = first_key,
            first_line = first_line,
            first = 5 - found.m(),
        ),
        Cause::NoShape { table } => tr!("error.no_shape", table = table),
        Cause::TwoShapes { first, second } => {
            tr!("error.two_shapes", first = first, second = second)
        }
        Cause::Polygon(fault) => fault.to_string(),
        Cause::PolygonInSpace => tr!("error.polygon_in_space").into(),
        Cause::FacesInPlane => tr!("error.faces_in_plane").into(),
        Cause::FacesWithoutPoints => tr!("error.faces_without_points").into(),
        Cause::NoFaceHasArea => tr!("error.no_face_has_area").into(),
        Cause::NoSuchPoint { face, index, count } => {
            tr!(
                "error.no_such_point",
                face = face + 1,
                index = index,
                count = count,
                last = count - 1
            )
        }
        Cause::ZeroDirection { key } => tr!("error.zero_direction", key = key),
        Cause::TooMany { key, count, limit } => {
            tr!("error.too_many", key = key, count = count, limit = limit)
        }
        Cause::TooSmall => tr!("error.too_small", limit = format!("{MIN_SIZE:e}")),
        Cause::NoFiles => tr!("error.no_files").into(),
        Cause::InMesh(error) => tr!("error.in_mesh", error = error),
        Cause::Mesh { fault, byte: None } => import::mesh(fault),
        Cause::Mesh { fault, byte: Some(byte) } => {
            tr!("error.at.byte", byte = byte, cause = import::mesh(fault))
        }
        Cause::Table(fault) => import::table(fault),
    }
}

fn describe_slip(slip: Slip) -> String {
    match slip {
        Slip::LookAlike(found) => {
            let code = format!("U+{:04X}", u32::from(found));
            tr!("error.slip.look_alike", found = found, code = code, plain = plain(found))
        }
        Slip::NoSquareBrackets => tr!("error.slip.square_brackets").into(),
        Slip::DecimalComma => tr!("error.slip.decimal_comma").into(),
        Slip::BarePoint => tr!("error.slip.bare_point").into(),
        Slip::Unit => tr!("error.slip.unit").into(),
        Slip::Formula => tr!("error.slip.formula").into(),
        Slip::Semicolon => tr!("error.slip.semicolon").into(),
        Slip::MissingComma => tr!("error.slip.missing_comma").into(),
    }
}

fn wanted(expected: Expected) -> String {
    match expected {
        Expected::Table => tr!("error.expected.table").into(),
        Expected::Tables => tr!("error.expected.tables").into(),
        Expected::Text => tr!("error.expected.text").into(),
        Expected::Path => tr!("error.expected.path").into(),
        Expected::Switch => tr!("error.expected.switch").into(),
        Expected::Number => tr!("error.expected.number").into(),
        Expected::Length => tr!("error.expected.length").into(),
        Expected::Coordinates => tr!("error.expected.coordinates").into(),
        Expected::Points => tr!("error.expected.points").into(),
        Expected::Faces => tr!("error.expected.faces").into(),
        Expected::Rotation => tr!("error.expected.rotation").into(),
        Expected::Format => tr!("error.expected.format", known = FORMAT),
        Expected::TwoMethods => tr!("error.expected.two_methods").into(),
        Expected::Tolerance => {
            let [least, most] = View::TOLERANCES.map(|limit| format!("{limit:e}"));
            tr!("error.expected.tolerance", least = least, most = most)
        }
    }
}

/// A user's words on one line, and unable to steer a terminal.
fn printable(text: &str) -> String {
    text.replace(['\n', '\r', '\t'], " ").replace(char::is_control, "\u{FFFD}")
}

/// The same, and short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_LENGTH) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
