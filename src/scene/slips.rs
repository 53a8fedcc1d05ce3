//! Slips of typing for which a parser's own message would give the wrong remedy.

use super::decode::plain;
use super::{Cause, SceneError};

/// The cause of a syntax error at `offset`, if its line has such a slip.
pub(super) fn near(text: &str, offset: usize) -> Option<SceneError> {
    let (before, after) = text.split_at_checked(offset)?;
    if before.ends_with('\\') {
        return Some(SceneError::at(text, offset - 1, Cause::Backslash));
    }
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = &text[start..offset + after.find('\n').unwrap_or(after.len())];
    // In quotes and comments, any character is at home.
    let mut quote = None;
    for (at, found) in line.char_indices() {
        match (quote, found) {
            (None, '#' | '/') => break,
            (None, '"' | '\'') => quote = Some(found),
            (Some(opening), _) if opening == found => quote = None,
            (None, _) if plain(found) != found => {
                return Some(SceneError::at(text, start + at, Cause::LookAlike { found }));
            }
            (None, '(') if opens_a_point(&line[..at], &line[at + 1..]) => {
                return Some(SceneError::at(text, start + at, Cause::RoundBrackets));
            }
            _ => {}
        }
    }
    None
}

/// Whether a bracket between these stands where a value does, with a number inside.
fn opens_a_point(before: &str, after: &str) -> bool {
    let is_value = before.trim_end().chars().next_back().is_none_or(|last| "=:[,".contains(last));
    let inside = after.trim_start_matches([' ', '(', '[', '+', '-', '.']);
    is_value && inside.starts_with(|first: char| first.is_ascii_digit())
}
