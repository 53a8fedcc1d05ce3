//! Boolean GJK, as tutorials teach it. Read `algorithm.rs` and `cases.rs`; the rest shows them.

mod algorithm;
mod caption;
mod cases;
mod draw;
mod exercise;
mod focus;
mod notation;
mod questions;
mod readouts;
mod report;
mod steps;
#[cfg(test)]
mod tests;

use glam::DVec3;

use super::effort::{Estimate, IterationCost, Tally};
use super::source::source;
use super::{
    Exercise, Group, Method, Playback, RESULT, Readouts, Refusal, Report, Section, Source,
};
use super::{Table, Tempo};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext, Verdict, verdict};
use crate::gjk::Pair;
use crate::scene::{Answer, Frame, Scene, StepName};
use crate::text::{Numbers, tr};
use algorithm::Recording;
use cases::Question;
use steps::Place;

pub(super) struct Boolean;

impl Method for Boolean {
    fn name(&self) -> &'static str {
        "boolean"
    }

    fn group(&self) -> Group {
        Group::Intersection
    }

    fn sections(&self) -> &'static [Section] {
        steps::SECTIONS
    }

    fn columns(&self) -> Vec<(&'static str, StepName)> {
        use steps::{DIRECTION, SUBTRACT, SUPPORT, TEST};
        vec![
            ("eta", DIRECTION),
            ("support_a", SUPPORT),
            ("support_b", SUPPORT),
            ("w", SUBTRACT),
            ("product", TEST),
        ]
    }

    fn run(&self, scene: &Scene, analysis: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        Ok(Box::new(Recording::of(analysis.stepped(), scene.view_settings(), scene.dimension)))
    }

    fn solve(&self, scene: &Scene) -> Result<Report, Refusal> {
        report::of(scene)
    }

    fn exercise(&self, scene: &Scene, answer: &Answer, n: &Numbers) -> Result<Exercise, Refusal> {
        exercise::of(scene, answer, n)
    }

    fn effort(&self, scene: &Scene, pair: Pair<'_>) -> Result<Vec<IterationCost>, Refusal> {
        let (run, mut tally) =
            (Recording::of(pair, scene.view_settings(), scene.dimension), Tally::new(pair, 1));
        for (k, it) in run.search.iterations.iter().enumerate() {
            let (step, signs) = it
                .own
                .as_ref()
                .map_or((steps::TEST, 0), |case| (steps::EXTEND, case.0.tests.len()));
            tally.add(step.at(k), 1 + signs, Estimate::None);
        }
        Ok(tally.costs)
    }

    fn stand_ins(&self, step: StepName) -> &'static [StepName] {
        if steps::ITERATION.contains(&step) { &[RESULT] } else { &[] }
    }

    fn has_questions(&self) -> bool {
        true
    }

    fn tempo(&self, step: StepName) -> Tempo {
        if step == steps::SUBTRACT { Tempo::Carrying } else { Tempo::Reading }
    }
}

impl Playback for Recording {
    fn frames(&self) -> Vec<Frame> {
        self.all_frames()
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        caption::of(cx, self)
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        readouts::of(cx, self)
    }

    fn verdict(&self, cx: &FrameContext<'_>) -> Verdict {
        let whole = || verdict(&cx.analysis.answer.contact, &cx.numbers());
        match self.place(cx.frame) {
            Place::Start => whole(),
            // This method finds neither a distance nor a depth.
            Place::Result => Verdict { amount: String::new(), ..whole() },
            _ => Verdict::searching(tr!("verdict.contains").into()),
        }
    }

    fn questions(&self, cx: &FrameContext<'_>, next: Frame) -> Vec<super::Question> {
        questions::before(cx, self, next).into_iter().collect()
    }

    fn table(&self, _: &Analysis) -> Option<Table> {
        Some(report::table(self))
    }

    fn source(&self, frame: Frame) -> Source {
        let in_cases = |function: &'static str| source!("src/methods/boolean/cases.rs", function);
        match self.place(frame) {
            Place::Sign(case, i) => {
                let (question, before) = (case.tests[i].question, i.checked_sub(1));
                let function = match (question, before.map(|i| case.tests[i].question)) {
                    (Question::OutsideFace(..) | Question::Nearer(..), _) => "tetrahedron",
                    (Question::Along(_), Some(Question::OutsideAc(..))) => "triangle",
                    (Question::Along(_), _) => "line",
                    _ => "triangle",
                };
                in_cases(function).lighting(question.word())
            }
            Place::Cross(..) => in_cases("direction_from"),
            _ => source!("src/methods/boolean/algorithm.rs", "search").lighting(frame.step.word()),
        }
    }

    fn direction(&self, cx: &FrameContext<'_>) -> DVec3 {
        match self.place(cx.frame) {
            Place::Start => cx.analysis.start_direction,
            Place::Direction(from) if !self.has_no_direction(cx.frame.number) => self.eta(from),
            Place::Sign(case, i) => case.tests[i].left,
            Place::Direction(_) | Place::Result => {
                self.search.iterations.last().map_or(cx.analysis.start_direction, |last| last.eta)
            }
            _ => self.search.iterations[cx.frame.number].eta,
        }
    }
}
