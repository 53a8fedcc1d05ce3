//! The distance algorithm of Gilbert, Johnson and Keerthi, and its companions.
//!
//! | question | for any two shapes that have a [`Support`](crate::geometry::Support) function |
//! | --- | --- |
//! | How far apart are they? | [`distance`] |
//! | What does each iteration do? | [`Gjk`] |
//! | Do they intersect? | [`intersects`] |
//! | How deeply? | [`penetration`] |
//! | When do they first touch? | [`cast`] |
//!
//! A [`Tracker`] gives the distance of two moving [`Convex`](crate::geometry::Convex) shapes with warm starts.
//! For bodies that may be concave, [`proximity`] gives the distance or the depth, and
//! [`contact_points`] says where they push on each other.
//!
//! To learn the algorithm from the source, read these files in order:
//!
//! 1. `stepper.rs`: the loop.
//! 2. `pair.rs`: the support function of K = A − B, and `geometry/polytope.rs`: that of a list of points.
//! 3. `simplex.rs`: the simplex, and the closest points of A and B that it gives.
//! 4. `plane.rs`: a simplex's point nearest the origin in 2D. `regions.rs` finds it in 3D, and
//!    `johnson.rs` as the paper does.
//! 5. `distance.rs`: the radii.
//! 6. `epa.rs`: the penetration depth.
//! 7. `cast.rs`: the first contact of a moving shape.
//! 8. `bodies/`: concave bodies, as unions of convex parts in trees of boxes.
//! 9. `contacts/`: the contact points.
//!
//! The folder `rounding` has the defences against rounding, and `tuning` what only adds speed.

// Each step is recorded in full for the app to draw.
#![cfg_attr(not(feature = "app"), expect(dead_code, unused_imports))]

mod bodies;
mod cast;
mod contact;
pub(crate) mod contacts;
mod descent;
mod distance;
mod epa;
#[cfg(feature = "_benchmarks")]
#[doc(hidden)]
pub mod for_benchmarks;
mod intersection;
pub(crate) mod johnson;
mod pair;
mod plane;
mod proximity;
mod record;
pub(crate) mod regions;
mod rounding;
mod settings;
mod simplex;
mod stepper;
#[cfg(test)]
mod tests;
mod trace;
mod tuning;
mod warm_start;

pub use cast::{Impact, cast};
pub use distance::{Distance, distance};
pub use intersection::{Penetration, intersects, penetration};
pub use proximity::{ContactPoint, Proximity, contact_points, proximity};
pub use record::{Iteration, Stop};
pub use settings::Solver;
pub use stepper::Gjk;
pub use warm_start::Tracker;

pub(crate) use bodies::{Answer, Bodies, BoxPair, Closest, Decision, PairQueue, contains, nearest};
pub(crate) use cast::{CastEvent, ray_cast};
pub(crate) use contact::{Contact, Status, contact, contact_after};
pub(crate) use epa::{Depth, Epa, Expansion};
pub(crate) use pair::{Pair, Vertex};
pub(crate) use record::Outcome;
pub(crate) use rounding::Tolerances;
pub(crate) use settings::Settings;
pub(crate) use simplex::{Nearest, Simplex};
pub(crate) use trace::Trace;
