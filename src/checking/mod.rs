//! Judging someone else's GJK, from the lines that it prints.
//!
//! Right programs differ in many ways, so a run is never compared with one of ours. Each step is
//! judged from the shapes and from the program's own earlier steps. `docs/check.md` has the rules.

pub(crate) mod gallery;
mod judge;
pub(crate) mod log;
pub(crate) mod replay;
pub(crate) mod starter;
pub(crate) mod suite;
#[cfg(test)]
mod tests;

pub(crate) use gallery::Bug;
pub(crate) use judge::{Fault, Finding, Judgement, judge};
pub(crate) use log::{Answer, Log, LogError, Run, Shapes};
