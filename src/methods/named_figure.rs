//! A figure that a method offers to lessons, under a name that is part of the lesson format.

use crate::figure::{Conditions, Pane, Sketch, Staging};
use crate::scene::{Frame, StepName};

#[derive(Clone, Copy)]
pub(crate) struct NamedFigure {
    pub(crate) name: &'static str,
    /// The first and the last.
    pub(crate) steps: [Frame; 2],
    pub(crate) staging: Staging,
}

impl NamedFigure {
    pub(crate) const fn stepped(name: &'static str, first: Frame, last: Frame) -> Self {
        Self { name, steps: [first, last], staging: Staging::new(None, None) }
    }

    pub(super) const fn still(name: &'static str, step: StepName) -> Self {
        Self::stepped(name, step.first(), step.first())
    }

    /// `sketch` is drawn in place of the step, in the world's pane alone.
    pub(super) const fn sketch(name: &'static str, step: StepName, sketch: Sketch) -> Self {
        Self { staging: Staging::new(Some(sketch), Some(Pane::World)), ..Self::still(name, step) }
    }

    /// With only this pane, or with both.
    pub(super) const fn in_pane(mut self, only: Option<Pane>) -> Self {
        self.staging.only = only;
        self
    }
}

/// The name under which a lesson asks for `sketch`.
pub(crate) fn name_of_sketch(sketch: Sketch) -> Option<&'static str> {
    // The switches are set apart from the figure's name.
    let sketch = match sketch {
        Sketch::Combinations(_) => Sketch::Combinations(Conditions::default()),
        other => other,
    };
    let mut all = super::METHODS.iter().flat_map(|method| method.figures());
    all.find(|figure| figure.staging.sketch == Some(sketch)).map(|figure| figure.name)
}
