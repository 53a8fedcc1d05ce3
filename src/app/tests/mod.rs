//! Tests that drive the whole interface with input events, and no window.

mod driver;

pub(super) use driver::Driver;
