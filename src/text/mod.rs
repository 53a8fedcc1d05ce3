//! Words and numbers: the catalogue, error messages, number formats and typesetting.
//!
//! The library alone has only the catalogue and the messages, which a `SceneError` displays.

// Most of the catalogue is for the app.
#![cfg_attr(not(feature = "app"), expect(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod accents;
#[cfg(feature = "app")]
mod block;
mod catalogue;
#[cfg(feature = "app")]
mod digits;
mod errors;
#[cfg(feature = "app")]
mod fonts;
#[cfg(feature = "app")]
mod formula;
mod fraction;
#[cfg(feature = "app")]
mod lines;
#[cfg(feature = "app")]
pub(crate) mod markup;
#[cfg(feature = "app")]
mod mathml;
mod number;
mod shapes;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod shaping;
#[cfg(all(test, feature = "app"))]
mod tests;
#[cfg(feature = "app")]
mod typeset;

#[cfg(feature = "app")]
pub(crate) use accents::composed;
#[cfg(feature = "app")]
pub(crate) use block::{Block, Glyph, Ink};
pub(crate) use catalogue::{Language, example_note, example_title, fill, lookup, tr};
pub(crate) use errors::{excerpt, located, sentence};
#[cfg(feature = "app")]
pub(crate) use fonts::{
    Face, SANS, chinese_font, draws, install_chinese_font, install_font, missing_letters,
};
#[cfg(feature = "app")]
pub(crate) use mathml::mathml;
pub(crate) use number::Numbers;
#[cfg(feature = "app")]
pub(crate) use typeset::{Type, breakable};
