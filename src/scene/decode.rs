//! Bytes to text, however an editor saved them.

use super::{Cause, SceneError};

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and makes every line end in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, SceneError> {
    let text = match byte_order(bytes) {
        Some(unit) => utf16(bytes, unit)?,
        None => String::from_utf8(bytes.to_vec()).map_err(|fault| {
            let good = String::from_utf8_lossy(&bytes[..fault.utf8_error().valid_up_to()]);
            SceneError::at(&good, good.len(), Cause::NotText)
        })?,
    };
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

pub(super) fn is_utf16(bytes: &[u8]) -> bool {
    byte_order(bytes).is_some()
}

/// How two bytes make a unit, if this is UTF-16. Without a mark, an ASCII first character tells.
fn byte_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Some(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, SceneError> {
    let (pairs, rest) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok().filter(|_| rest.is_empty()).ok_or_else(|| SceneError::new(Cause::NotText))
}

/// The ASCII sign that `c` stands for, if it comes from a word processor or a Chinese keyboard.
pub(super) fn plain(c: char) -> char {
    match c {
        '−' | '–' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        // The full-width forms are ASCII, shifted.
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '\u{200B}' | '\u{FEFF}' => ' ',
        _ if c.is_whitespace() && !c.is_ascii() => ' ',
        _ => c,
    }
}

/// What stands inside a Markdown code fence, on the same lines; any other text as it is.
pub(super) fn unfenced(text: &str) -> String {
    let inside = || {
        let (before, rest) = text.split_once("```").filter(|split| split.0.trim().is_empty())?;
        let body = rest[rest.find('\n')?..].trim_end().strip_suffix("```")?;
        Some([before, body].concat())
    };
    inside().unwrap_or_else(|| text.to_owned())
}
