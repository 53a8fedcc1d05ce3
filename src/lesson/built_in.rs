//! The course that comes with the app.

use std::ops::Range;
use std::rc::Rc;

use super::{Lesson, LessonError};
use crate::scene::reader::suggest;
use crate::text::tr;

macro_rules! lessons {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../assets/lessons/", $name, ".toml")))),*]
    };
}

/// Each name with its file, in the order they are taught.
pub(super) const FILES: &[(&str, &str)] = &lessons![
    "tour",
    "distance",
    "unions",
    "radii",
    "hulls",
    "nearest",
    "support",
    "difference",
    "loop",
    "stopping",
    "simplex",
    "space",
    "depth",
    "in-practice",
    "by-hand",
    "boolean",
    "write-your-own",
    "write-supports",
    "write-epa",
    "trees",
    "sat",
    "contacts",
    "casts",
    "momentum",
    "response",
    "obstacles",
];

/// A route's name in the catalogue, and the places of its lessons.
pub(crate) type Route = (&'static str, Range<usize>);

pub(crate) const ROUTES: [Route; 4] =
    [("tour", 0..1), ("paper", 1..14), ("writing", 14..19), ("neighbours", 19..26)];

thread_local! {
    /// The tests see to it that none fails to be read.
    static COURSE: Rc<[Rc<Lesson>]> = FILES
        .iter()
        .filter_map(|&(name, text)| {
            Some(Rc::new(Lesson { name: Some(name), ..Lesson::from_bytes(text.as_bytes()).ok()? }))
        })
        .collect();
}

pub(crate) fn all() -> Rc<[Rc<Lesson>]> {
    COURSE.with(Rc::clone)
}

/// A lesson's place in the course, from 0.
pub(crate) fn position(name: &str) -> Option<usize> {
    FILES.iter().position(|file| file.0 == name)
}

/// The place of the lesson `count` places on from this one, if it is on the same route.
pub(crate) fn neighbour(name: &str, count: isize) -> Option<usize> {
    let place = position(name)?;
    let (_, route) = ROUTES.into_iter().find(|route| route.1.contains(&place))?;
    place.checked_add_signed(count).filter(|other| route.contains(other))
}

pub(crate) fn load(name: &str) -> Result<Rc<Lesson>, LessonError> {
    all().iter().find(|lesson| lesson.name == Some(name)).cloned().ok_or_else(|| {
        let names: Vec<&str> = FILES.iter().map(|file| file.0).collect();
        LessonError::new(match suggest(name, &names) {
            Some(near) => tr!("course.error.not_found_near", name = near),
            None => tr!("course.error.not_found").to_owned(),
        })
    })
}
