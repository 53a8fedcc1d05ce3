//! The distance algorithm of Gilbert, Johnson and Keerthi, and its companions.
//!
//! [`distance`] gives the answer; [`Gjk`] gives it one iteration at a time.

mod contact;
mod descent;
mod distance;
mod epa;
#[doc(hidden)]
pub mod for_benchmarks;
pub(crate) mod johnson;
mod pair;
mod polish;
mod record;
pub(crate) mod regions;
mod settings;
mod simplex;
mod stepper;
#[cfg(test)]
mod tests;
mod warm;

pub use distance::{Distance, distance};
pub use record::{Iteration, Stop};
pub use settings::Solver;
pub use stepper::Gjk;

pub(crate) use contact::{Contact, Status, contact};
pub(crate) use epa::{Depth, Epa, Expansion};
pub(crate) use pair::{Pair, Vertex};
pub(crate) use record::Outcome;
pub(crate) use settings::{Settings, Tolerances};
pub(crate) use simplex::{Nearest, Simplex};
pub(crate) use warm::Tracker;
