//! Numbered scenes to work by hand, and homework for a class.

mod exercise;
pub(crate) mod homework;
pub(crate) mod roster;
pub(crate) mod table;
#[cfg(test)]
mod tests;

pub(crate) use exercise::{exercise, exercise_named, number_of};
