//! Finding a figure and its steps by the names that a lesson has for them.

use super::LessonError;
use super::error::Read;
use crate::figure::{Sketch, Staging};
use crate::methods::{self, METHODS, Method, NamedFigure, RESULT};
use crate::scene::reader::Field;
use crate::scene::{Frame, StepName};
use crate::text::{excerpt, tr};

/// What a page shows unless it says otherwise.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub(super) method: &'static dyn Method,
    pub(super) steps: [Frame; 2],
    pub(super) staging: Staging,
}

impl Figure {
    /// That of a page that names none.
    pub(super) fn usual() -> Self {
        Self::of(methods::DEFAULT, methods::DEFAULT.figures()[0])
    }

    fn of(method: &'static dyn Method, NamedFigure { steps, staging, .. }: NamedFigure) -> Self {
        Self { method, steps, staging }
    }

    pub(super) fn needs_plane(&self) -> bool {
        use Sketch::{Combinations, Open, Span, Unbounded};
        matches!(self.staging.sketch, Some(Open | Unbounded | Combinations(_) | Span))
    }
}

/// One of the figures that the methods name or, failing that, the whole run of a method.
pub(super) fn figure(field: &Field<'_>) -> Read<Figure> {
    let named = METHODS.iter().flat_map(|&method| {
        method.figures().iter().map(move |&figure| (figure.name, Figure::of(method, figure)))
    });
    let mut all: Vec<(&'static str, Figure)> = named.collect();
    for &method in METHODS {
        let steps: Vec<StepName> = method.steps().collect();
        let last = if steps.contains(&RESULT) { RESULT } else { steps[steps.len() - 1] };
        let whole = NamedFigure::stepped(method.name(), steps[0].first(), last.last());
        if all.iter().all(|it| it.0 != whole.name) {
            all.push((whole.name, Figure::of(method, whole)));
        }
    }
    Ok(field.choice(&all)?)
}

/// A step of the figure's method, such as `start` or `test 2`.
pub(super) fn step(field: &Field<'_>, figure: &Figure) -> Read<Frame> {
    let (name, steps) = (field.text()?, figure.method.steps().collect::<Vec<_>>());
    Frame::parse(name, &steps).ok_or_else(|| {
        let known = steps.iter().map(|step| step.0).collect::<Vec<_>>().join(", ");
        LessonError::at(field, tr!("course.error.step", word = excerpt(name), known = known))
    })
}
