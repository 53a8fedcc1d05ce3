//! Predict, then reveal: questions about the next step of any run, and scenes to work by hand.

mod exercise;
mod question;
#[cfg(test)]
mod tests;

pub(crate) use exercise::{exercise, exercise_named, number_of};
pub(crate) use question::{Question, Topic};
