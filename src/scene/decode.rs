//! Bytes to text, however an editor saved them.

use super::{Cause, SceneError};

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, and makes every line end in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, SceneError> {
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|fault| {
            let good = String::from_utf8_lossy(&bytes[..fault.utf8_error().valid_up_to()]);
            SceneError::at(&good, good.len(), Cause::NotText)
        })?,
    };
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, SceneError> {
    let (pairs, rest) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok().filter(|_| rest.is_empty()).ok_or_else(|| SceneError::new(Cause::NotText))
}
