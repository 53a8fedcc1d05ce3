//! The steps of a run, and which of them a frame is.

use glam::DVec3;

use super::algorithm::{Recording, Stop, Tested};
use super::cases::{Case, Feature, Index};
use crate::gjk::Vertex;
use crate::methods::search::Query;
use crate::methods::{RESULT, Section};
use crate::scene::{Frame, StepName};

pub(super) const DIRECTION: StepName = StepName("direction N");
pub(super) const SUPPORT: StepName = StepName("support N");
pub(super) const SUBTRACT: StepName = StepName("subtract N");
pub(super) const TEST: StepName = StepName("test N");
pub(super) const EXTEND: StepName = StepName("extend N");
pub(super) const REDUCE: StepName = StepName("reduce N");
const CROSS: StepName = StepName("cross N");

macro_rules! iteration {
    ($($sign:literal)*) => {
        /// A frame for each sign test. A tetrahedron takes at most five for each of three faces.
        pub(super) const SIGNS: &[StepName] = &[$(StepName(concat!("sign_", $sign, " N"))),*];
        pub(super) const ITERATION: &[StepName] =
            &[DIRECTION, SUPPORT, SUBTRACT, TEST, EXTEND, $(SIGNS[$sign - 1],)* REDUCE, CROSS];
    };
}
iteration!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);

pub(super) const SECTIONS: &[Section] =
    &[Section::START, Section::iterations(ITERATION), Section::RESULT];

/// What a frame is about.
#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    Start,
    /// The next η, from the feature that the case before kept, or else from w₀.
    Direction(Option<(&'a Case, Feature)>),
    Support(&'a Query<Tested>),
    Subtract(&'a Query<Tested>),
    Test(&'a Query<Tested>),
    Extend(&'a Case),
    /// The sign test with this index.
    Sign(&'a Case, usize),
    Reduce(&'a Case, Feature),
    /// The first half of the triple product for the edge from a to this point.
    Cross(&'a Case, Index),
    Result,
}

impl Recording {
    pub(super) fn place(&self, Frame { step, number: k }: Frame) -> Place<'_> {
        let sign = SIGNS.iter().position(|&sign| sign == step);
        match (step, self.search.iterations.get(k), self.case(k), sign) {
            (RESULT, ..) => Place::Result,
            (DIRECTION, ..) => Place::Direction(k.checked_sub(1).and_then(|k| self.case(k))),
            (SUPPORT, Some(now), ..) => Place::Support(now),
            (SUBTRACT, Some(now), ..) => Place::Subtract(now),
            (TEST, Some(now), ..) => Place::Test(now),
            (EXTEND, _, Some((case, _)), _) => Place::Extend(case),
            (_, _, Some((case, _)), Some(i)) => Place::Sign(case, i),
            (REDUCE, _, Some((case, kept)), _) => Place::Reduce(case, kept),
            (CROSS, _, Some((case, Feature::Edge(b))), _) => Place::Cross(case, b),
            _ => Place::Start,
        }
    }

    pub(super) fn all_frames(&self) -> Vec<Frame> {
        let mut frames = vec![Frame::START];
        for (k, iteration) in self.search.iterations.iter().enumerate() {
            let mut steps = vec![DIRECTION, SUPPORT, SUBTRACT, TEST];
            if let Some((case, kept)) = &iteration.own {
                steps.push(EXTEND);
                steps.extend(&SIGNS[..case.tests.len()]);
                steps.extend((*kept != Feature::Inside).then_some(REDUCE));
                steps.extend(matches!(kept, Feature::Edge(_)).then_some(CROSS));
            }
            frames.extend(steps.into_iter().map(|step| step.at(k)));
        }
        if self.stop == Stop::OriginOnSimplex {
            frames.push(DIRECTION.at(self.search.iterations.len()));
        }
        frames.push(RESULT.first());
        frames
    }

    /// Whether the direction of iteration k is the zero vector, which ends the run.
    pub(super) fn has_no_direction(&self, k: usize) -> bool {
        self.stop == Stop::OriginOnSimplex && k == self.search.iterations.len()
    }

    /// The direction from a feature or, with none, from w₀.
    pub(super) fn eta(&self, from: Option<(&Case, Feature)>) -> DVec3 {
        from.map_or(-self.search.first.w, |(case, kept)| case.direction_from(kept))
    }

    /// The simplex that the run ends with.
    pub(super) fn simplex(&self) -> Vec<Vertex> {
        let last = (0..self.search.iterations.len()).rev().find_map(|k| self.case(k));
        self.simplex_at(Place::Direction(last))
    }

    pub(super) fn simplex_at(&self, place: Place<'_>) -> Vec<Vertex> {
        match place {
            Place::Start | Place::Direction(None) => vec![self.search.first],
            Place::Direction(Some((case, kept))) | Place::Reduce(case, kept) => {
                case.points_of(kept)
            }
            Place::Support(now) | Place::Subtract(now) | Place::Test(now) => now.simplex.clone(),
            Place::Extend(case) | Place::Sign(case, _) => case.points.clone(),
            Place::Cross(case, b) => case.points_of(Feature::Edge(b)),
            Place::Result => self.simplex(),
        }
    }

    /// The support points that have been found by this frame.
    pub(super) fn found(&self, frame: Frame) -> Vec<Vertex> {
        let count = match self.place(frame) {
            Place::Start | Place::Direction(_) | Place::Support(_) => frame.number,
            Place::Result => self.search.iterations.len(),
            _ => frame.number + 1,
        };
        self.search.found().take(count + 1).collect()
    }

    fn case(&self, k: usize) -> Option<(&Case, Feature)> {
        self.search.iterations.get(k)?.own.as_ref().map(|(case, kept)| (case, *kept))
    }
}
