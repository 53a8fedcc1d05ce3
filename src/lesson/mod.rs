//! Teaching material as data, and the checking of answers.

pub(crate) mod practice;
