//! The viewer.

pub(crate) mod platform;
