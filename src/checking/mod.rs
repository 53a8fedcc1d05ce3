//! Judging someone else's GJK, from the lines that it prints.
//!
//! Right programs differ in many ways, so a run is never compared with one of ours. Each step is
//! judged from the shapes and from the program's own earlier steps. `docs/check.md` has the rules.

mod bug;
pub(crate) mod gallery;
mod judge;
pub(crate) mod log;
pub(crate) mod program;
pub(crate) mod replay;
pub(crate) mod starter;
pub(crate) mod suite;
mod survey;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use bug::Bug;
pub(crate) use judge::{Expansion, Fault, Finding, Judgement, judge};
pub(crate) use log::{Claim, Log, LogError, Run, Shapes};
pub(crate) use survey::Coverage;
pub(crate) use verdict::{Verdict, numbers};
