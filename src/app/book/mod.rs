//! The course as web pages, and one figure in someone else's.
//!
//! A [`figure::Figure`] is the app with no window: a model and a stage, whose `parts` are pieces of
//! HTML. `site` writes each page with its first parts. In a browser, `assets/web/book` sends events to
//! a `session`, and puts the parts that come back in their places. So the page knows no rule of its own.

mod description;
mod figure;
mod parts;
mod section;
#[cfg(any(target_arch = "wasm32", test))]
mod session;
mod site;
#[cfg(test)]
mod tests;

pub(crate) use site::Book;
