//! The list of the program's parts, which are checked in turn until one fails.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::Source;
use crate::checking::program::Untested;
use crate::checking::starter::Task;
use crate::checking::suite::{Part, PartFailure, State};
use crate::geometry::Dimension;
use crate::platform::{Launcher, Running};

#[derive(Default)]
pub(crate) struct Progress {
    parts: Vec<Part>,
    task: Option<Task>,
    dimensions: Vec<Dimension>,
    states: BTreeMap<Part, State>,
    /// Those whose state is that of the program as it is now.
    checked: BTreeSet<Part>,
    wants_suites: bool,
    check: Option<Check>,
}

struct Check {
    part: Part,
    running: Running<Result<(Part, State), Untested>>,
    scenes_done: Arc<AtomicUsize>,
}

/// A line of the list.
pub(crate) struct Row<'a> {
    pub(crate) part: Part,
    pub(crate) state: Option<&'a State>,
    /// The state is that of an earlier program.
    pub(crate) is_old: bool,
    /// For a suite that is running: how many of its scenes are done, and how many it has.
    pub(crate) done: Option<[usize; 2]>,
}

impl Progress {
    /// Sets which parts there are. A lesson's page may ask for one `more`.
    pub(super) fn list(
        &mut self,
        task: Option<Task>,
        more: Option<Part>,
        dimensions: Vec<Dimension>,
    ) {
        if (task, &dimensions) != (self.task, &self.dimensions) {
            *self = Self { task, dimensions, wants_suites: self.wants_suites, ..Self::default() };
        }
        let more = match more {
            Some(Part::Placed) => &[Part::Disc, Part::Placed][..],
            Some(Part::Disc) => &[Part::Disc],
            _ => &[],
        };
        self.parts = [&Part::all(task, &self.dimensions), more].concat();
        self.parts.sort();
    }

    pub(super) fn outdate(&mut self) {
        self.states.retain(|part, _| !part.is_suite());
        (self.checked, self.wants_suites, self.check) = Default::default();
    }

    pub(super) fn ask_for_suites(&mut self) {
        self.stop_suites();
        self.states.retain(|part, _| !part.is_suite());
        self.checked.retain(|part| !part.is_suite());
        self.wants_suites = true;
    }

    pub(super) fn stop_suites(&mut self) {
        self.check.take_if(|check| check.part.is_suite());
        self.wants_suites = false;
    }

    pub(super) fn follow(&mut self, source: &Source) {
        loop {
            self.check =
                self.check.take().or_else(|| self.next().map(|part| self.start(part, source)));
            let Some(check) = &mut self.check else { return self.wants_suites = false };
            let Some(result) = check.running.poll() else { return };
            let (part, state) =
                result.unwrap_or_else(|reason| (check.part, State::refused(&reason)));
            if matches!(state, State::Fails(_)) {
                // Nothing is known of the parts that need this one.
                self.states.retain(|later, _| *later < part || later.is_suite());
            }
            self.states.insert(part, state);
            self.checked.insert(part);
            self.check = None;
        }
    }

    fn next(&self) -> Option<Part> {
        let first_open = |is_suite: bool| {
            let parts = self.parts.iter().copied().filter(|part| part.is_suite() == is_suite);
            let fails = |part: &Part| self.checked.contains(part) && self.failure(*part).is_some();
            parts.take_while(|part| !fails(part)).find(|part| !self.checked.contains(part))
        };
        first_open(false).or_else(|| first_open(true).filter(|_| self.wants_suites))
    }

    fn start(&self, part: Part, source: &Source) -> Check {
        let (task, dimensions, scenes_done) =
            (self.task, self.dimensions.clone(), Arc::new(AtomicUsize::new(0)));
        let done = Arc::clone(&scenes_done);
        let work = async move |host: Launcher| {
            part.check(&host, task, &dimensions, |more| _ = done.fetch_add(more, Ordering::Relaxed))
                .await
        };
        Check { part, running: Running::start(source.launcher(), work), scenes_done }
    }

    pub(super) fn state(&self, part: Part) -> Option<&State> {
        self.states.get(&part)
    }

    fn failure(&self, part: Part) -> Option<&PartFailure> {
        if let State::Fails(failure) = self.state(part)? { Some(failure) } else { None }
    }

    pub(crate) fn first_failure(&self) -> Option<(Part, &PartFailure)> {
        self.parts.iter().find_map(|&part| Some((part, self.failure(part)?)))
    }

    pub(super) fn works(&self, part: Part) -> bool {
        matches!(self.state(part), Some(State::Works))
    }

    /// Whether one of the quick checks is running.
    pub(super) fn is_checking(&self) -> bool {
        self.check.as_ref().is_some_and(|check| !check.part.is_suite())
    }

    pub(crate) fn is_testing(&self) -> bool {
        self.wants_suites
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.parts.iter().map(|&part| {
            let check = self.check.as_ref().filter(|check| check.part == part);
            let done = check
                .zip(part.suite(self.task))
                .map(|(check, suite)| [check.scenes_done.load(Ordering::Relaxed), suite.size()]);
            Row { part, state: self.state(part), is_old: !self.checked.contains(&part), done }
        })
    }
}
