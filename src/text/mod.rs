//! Words and numbers: the catalogue, error messages, number formats and typesetting.

mod catalogue;
mod errors;
mod number;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::{fill, lookup, tr};
pub(crate) use number::Numbers;
