//! The viewer. Panels, dialogs and the stage read the `model` and queue commands, which `viewer`
//! applies. Only `window` needs a display, so tests can drive all the rest.
//!
//! `tests/layout.rs` lists these modules in order, and checks that each uses only earlier ones.

mod atlas;
pub(crate) mod book;
mod course;
mod dialogs;
#[cfg(all(feature = "_benchmarks", not(target_arch = "wasm32")))]
pub mod for_benchmarks;
mod keyboard;
mod layout;
mod lecture;
mod live;
mod model;
mod number_field;
mod paint;
mod panels;
mod rounding;
mod stage;
mod style;
#[cfg(test)]
mod tests;
mod viewer;
mod widgets;
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use model::files::address;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use model::live::Source as Watched;
pub(crate) use viewer::Launch;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use window::launch::run_window;
#[cfg(target_arch = "wasm32")]
pub use window::main;
