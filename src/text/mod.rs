//! Words and numbers: the catalogue, error messages, number formats and typesetting.

mod block;
mod catalogue;
mod digits;
mod errors;
mod fonts;
mod formula;
mod number;
#[cfg(test)]
mod tests;
mod typeset;

pub(crate) use block::{Block, Glyph, Ink};
pub(crate) use catalogue::{Language, example_note, example_title, fill, lookup, tr};
pub(crate) use errors::{excerpt, located};
pub(crate) use fonts::{Face, SANS, chinese_font, install_chinese_font};
pub(crate) use number::Numbers;
pub(crate) use typeset::{Type, breakable};
