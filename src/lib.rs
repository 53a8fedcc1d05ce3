//! The Gilbert–Johnson–Keerthi distance algorithm, in the notation of the 1988 paper.
//!
//! ```
//! use gjk_lab::geometry::{Convex, DVec3, Pose};
//! use gjk_lab::gjk::{Stop, distance};
//!
//! let cube = Convex::cuboid(DVec3::splat(2.0));
//! let ball = Convex::ball(0.5).with_pose(Pose::at(DVec3::new(4.0, 5.0, 0.0)));
//!
//! let answer = distance(&cube, &ball);
//! assert!((answer.distance - 4.5).abs() < 1e-12);
//! assert_eq!(answer.stop, Stop::Converged);
//! ```
//!
//! [`geometry`] has the shapes, [`gjk`] the distance, intersection and penetration queries, and
//! `scene` the scene files. A shape of your own needs only a [`geometry::Support`] function.
//! `examples/game_loop.rs` moves two bodies as a game would.
//!
//! The rest of the crate is the GJK Lab app. It is private, and comes with the default feature
//! `app`. To depend on the library alone, set `default-features = false`, and add the feature `scene`
//! if you read scene files.

#![warn(missing_docs)]
// Only `platform` makes exceptions, for the calls to Windows and to the web page.
#![deny(unsafe_code)]

pub mod geometry;
pub mod gjk;
#[cfg(feature = "scene")]
pub mod scene;

#[cfg(feature = "app")]
mod analysis;
#[cfg(feature = "app")]
mod checking;
#[cfg(feature = "app")]
mod export;
#[cfg(feature = "app")]
mod figure;
#[cfg(feature = "app")]
mod lesson;
#[cfg(feature = "app")]
mod methods;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "scene")]
mod text;

#[cfg(feature = "app")]
mod app;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod cli;

/// The `gjk-lab` program. Not part of the library's API.
#[doc(hidden)]
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
pub use cli::main as run_program;

#[doc(hidden)]
#[cfg(all(feature = "app", target_arch = "wasm32"))]
pub use app::main as run_program;

#[doc(hidden)]
#[cfg(all(feature = "app", feature = "_benchmarks", not(target_arch = "wasm32")))]
pub use app::for_benchmarks;
