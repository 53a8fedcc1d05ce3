//! Tests that drive the whole interface with input events, and no window.

mod calm;
mod depth_cues;
mod driver;
mod figures;
mod hands;
mod monkey;
mod practice;
mod screens;
mod small_screens;
mod stepping;

pub(super) use driver::Driver;
