//! Everything that can be stepped through, a folder each.
//!
//! A [`Method`] turns a scene into a [`Playback`], which has the marks, caption and readouts of each
//! frame. The menu, timeline, side panel, lessons, exports and commands work from the list below,
//! and know methods only through those two traits. `docs/architecture.md` shows how to add one.

mod bench;
mod boolean;
mod build;
mod cast;
mod compare;
mod contacts;
mod depth;
mod dial;
mod distance;
mod frank_wolfe;
mod motion;
mod obstacle;
mod replay;
mod response;
mod sat;
mod tree;

/// The registry. The menu keeps this order.
pub(crate) const METHODS: &[&dyn Method] = &[
    &distance::DISTANCE,
    &distance::INTERSECTION_TEST,
    &boolean::Boolean,
    &depth::Depth,
    &sat::Sat,
    &tree::Tree,
    &frank_wolfe::FrankWolfe::Gilbert,
    &frank_wolfe::FrankWolfe::Nesterov,
    &cast::Cast,
    &contacts::Contacts,
    &response::Response,
    &obstacle::Obstacle,
    // The instruments.
    &compare::Compare,
    &dial::Dial,
    &build::Build,
    &bench::Bench,
    &motion::Motion,
    // For those who write their own.
    &replay::Replay::Log,
    &replay::Replay::Gallery,
];

#[cfg(test)]
mod arithmetic_tests;
mod effort;
mod exercise;
mod method;
mod named_figure;
mod quantity;
mod question;
mod radii;
pub(crate) mod readout;
mod recent;
mod report;
mod run;
mod search;
#[cfg(test)]
mod snapshot_tests;
mod source;
mod support_table;
mod table;
mod table_so_far;
#[cfg(test)]
pub(crate) mod tests;
mod timeline;
mod whole_depth;

use std::sync::LazyLock;

pub(crate) use compare::{COMPARED, comparable};
pub(crate) use exercise::Exercise;
pub(crate) use method::{Group, Method, Playback, Refusal};
pub(crate) use named_figure::{NamedFigure, name_of_sketch};
pub(crate) use quantity::{Unit, Value};
pub(crate) use question::Question;
pub(crate) use readout::Readouts;
pub(crate) use replay::playback_of;
pub(crate) use report::Report;
pub(crate) use run::{Run, RunFrame, Runner};
pub(crate) use source::Source;
pub(crate) use table::{Cell, Kind, Row, Table};
pub(crate) use timeline::{RESULT, Section, Tempo, Timeline};

use crate::scene::{Scene, SceneError, StepName, View, ViewNames};

/// The method that a scene opens with unless it names another.
pub(crate) const DEFAULT: &dyn Method = METHODS[0];
/// The same, stopped at the first separating plane.
pub(crate) const STOPPING_EARLY: &dyn Method = METHODS[1];

/// The method of a run that is given to the app, and comes from no scene.
pub(crate) const GIVEN: &dyn Method = &replay::Replay::Log;

/// The method with this name, in its usual spelling.
pub(crate) fn named(name: &str) -> Option<&'static dyn Method> {
    METHODS.iter().copied().find(|method| method.name() == name)
}

pub(crate) fn of_view(view: &View) -> &'static dyn Method {
    named(view.method).unwrap_or(DEFAULT)
}

/// A scene with its view, which only the methods can make sense of.
pub(crate) fn parse(text: &str) -> Result<Scene, SceneError> {
    Scene::from_bytes(text.as_bytes(), Some(view_names()))
}

/// The names of all methods, and of all their steps and settings.
pub(crate) fn view_names() -> &'static ViewNames {
    static NAMES: LazyLock<ViewNames> = LazyLock::new(|| {
        let usual = METHODS.iter().map(|method| (method.name(), method.name()));
        let others = METHODS.iter().filter_map(|method| Some((method.alias()?, method.name())));
        let mut steps: Vec<StepName> = Vec::new();
        for step in METHODS.iter().flat_map(|method| method.steps()) {
            if !steps.contains(&step) {
                steps.push(step);
            }
        }
        let settings = METHODS.iter().flat_map(|method| method.settings()).copied().collect();
        ViewNames { methods: usual.chain(others).collect(), steps, settings }
    });
    &NAMES
}
