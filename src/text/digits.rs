//! Formulas that differ only in their digits look alike, since upright digits are all one size.
//! So a drag, which changes the numbers on every frame, seldom needs the TeX engine.

use super::{Block, Face};

/// The stand-ins for a formula's digits. They have no short period, so that they show it if TeX
/// drops or reorders any, as it does with a length or a subscript.
fn stand_ins() -> impl Iterator<Item = char> {
    (0_usize..).map(|n| char::from(b'0' + ((n + n / 10) % 10) as u8))
}

/// `tex` with the stand-ins for its digits.
pub(super) fn pattern(tex: &str) -> String {
    let mut stand_ins = stand_ins();
    tex.chars()
        .map(|c| if c.is_ascii_digit() { stand_ins.next().unwrap_or(c) } else { c })
        .collect()
}

/// The typeset `pattern` of `tex`, with the true digits put back; `None` unless each of them
/// became one upright glyph, in order.
pub(super) fn filled(mut pattern: Block, tex: &str) -> Option<Block> {
    let upright = Face::math("Main-Regular");
    let mut digits = tex.chars().filter(char::is_ascii_digit).zip(stand_ins());
    for glyph in pattern.glyphs.iter_mut().filter(|glyph| glyph.character.is_ascii_digit()) {
        let (digit, stand_in) = digits.next()?;
        if (glyph.face, glyph.character) != (upright, stand_in) {
            return None;
        }
        glyph.character = digit;
    }
    (digits.next().is_none() && !pattern.faulty).then_some(pattern)
}
