//! The steps of a run, and which of them a frame is.

use super::Recording;
use crate::gjk::{Iteration, Stop};
use crate::methods::depth::{self, EpaRecording};
use crate::methods::{Playback, RESULT, Section, radii, whole_depth};
use crate::scene::{Frame, StepName};

/// The seven steps of one iteration, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    Direction,
    Support,
    Subtract,
    Test,
    Extend,
    Nearest,
    Reduce,
}

const NAMES: [StepName; 7] = [
    StepName("direction N"),
    StepName("support N"),
    StepName("subtract N"),
    StepName("test N"),
    StepName("extend N"),
    StepName("nearest N"),
    StepName("reduce N"),
];

pub(super) const SECTIONS: &[Section] = &[
    Section::START,
    Section::iterations(&NAMES),
    Section::RESULT,
    depth::START_SECTION,
    depth::EXPANSION_SECTION,
    depth::RESULT_SECTION,
    radii::SECTION,
    whole_depth::SECTION,
];

/// What a frame is about.
#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    Start,
    Iteration(&'a Iteration, Step),
    Result,
    Depth(&'a EpaRecording),
    Radii,
    Bodies,
}

impl Step {
    pub(super) const ALL: [Self; 7] = [
        Self::Direction,
        Self::Support,
        Self::Subtract,
        Self::Test,
        Self::Extend,
        Self::Nearest,
        Self::Reduce,
    ];

    pub(super) fn name(self) -> StepName {
        NAMES[self as usize]
    }

    pub(super) fn named(name: StepName) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.name() == name)
    }
}

impl Recording {
    pub(super) fn place(&self, frame: Frame) -> Place<'_> {
        match (frame.step, Step::named(frame.step), &self.depth) {
            (_, Some(step), _) => Place::Iteration(&self.trace.iterations[frame.number], step),
            (step, _, Some(search)) if depth::has(step) => Place::Depth(search),
            (RESULT, ..) => Place::Result,
            (radii::RADII, ..) => Place::Radii,
            (whole_depth::BODIES, ..) => Place::Bodies,
            _ => Place::Start,
        }
    }
}

pub(super) fn frames(run: &Recording) -> Vec<Frame> {
    let (mut frames, stop) = (vec![Frame::START], run.trace.outcome.stop);
    for iteration in &run.trace.iterations {
        let last = match iteration.next {
            None => Step::Test,
            Some(_) if run.trace.ends_at(iteration.k) && stop != Stop::IterationLimit => {
                Step::Nearest
            }
            Some(_) => Step::Reduce,
        };
        frames.extend(NAMES[..=last as usize].iter().map(|step| step.at(iteration.k)));
    }
    frames.push(RESULT.first());
    match &run.depth {
        Some(search) => frames.extend(search.frames()),
        None if run.rounded && stop != Stop::SeparatingPlane => frames.push(radii::RADII.first()),
        None => {}
    }
    frames.extend(run.has_whole.then_some(whole_depth::BODIES.first()));
    frames
}
