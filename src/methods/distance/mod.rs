//! GJK as the paper has it: the distance, and then the depth if the shapes intersect. The yes/no
//! variant is the same loop, stopped at the first separating plane.

mod caption;
mod caption_result;
mod draw;
mod draw_result;
mod exercise;
mod focus;
mod questions;
mod readouts;
mod report;
mod run;
mod steps;
#[cfg(test)]
mod tests;
mod working;

use super::NamedFigure;
use crate::figure::Sketch;
use glam::DVec3;

use super::effort::{self, Estimate, IterationCost, Tally};
use super::quantity::Quantities;
use super::{
    Exercise, Group, Method, Playback, Question, RESULT, Readouts, Refusal, Report, Section,
};
use super::{Source, Table, Tempo, Unit, Value, depth, radii, whole_depth};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext, Verdict, symbol, verdict};
use crate::gjk::{Pair, Settings, Stop, Trace};
use crate::scene::{Answer, Frame, Scene, StepName};
use crate::text::Numbers;
use run::Recording;
use steps::{Place, Step};

/// The loop and its variant differ only in whether they stop at a separating plane.
pub(super) struct Gjk {
    intersection_test: bool,
}

pub(super) const DISTANCE: Gjk = Gjk { intersection_test: false };
pub(super) const INTERSECTION_TEST: Gjk = Gjk { intersection_test: true };

const QUANTITIES: Quantities<Recording> = Quantities(&[
    ("iterations", Unit::Ratio, |run, _, _| Some(run.trace.iterations.len().into())),
    ("full_iterations", Unit::Ratio, |run, _, _| Some(run.full_length.into())),
    ("v#", Unit::Point, |run, _, k| Some(run.v(k)?.into())),
    ("w#", Unit::Point, |run, _, k| Some(run.trace.found(k).nth(k)?.w.into())),
    ("g#", Unit::Area, |run, _, k| Some(run.trace.iterations.get(k)?.g.into())),
    ("lower#", Unit::Length, |run, _, k| Some(run.trace.iterations.get(k)?.lower.into())),
    ("lower", Unit::Length, |run, _, _| Some(run.trace.outcome.lower.into())),
    ("upper", Unit::Length, |run, _, _| Some(run.upper().into())),
    ("gap", Unit::Length, |run, _, _| {
        Some((run.upper() - run.trace.outcome.lower).max(0.0).into())
    }),
    ("tolerance", Unit::Ratio, |run, _, _| Some(run.settings.tolerances.gap.into())),
    ("carriers", Unit::Ratio, |run, _, _| {
        Some(run.trace.outcome.simplex.reduced().vertices().len().into())
    }),
]);

impl Method for Gjk {
    fn name(&self) -> &'static str {
        if self.intersection_test { "yes_no" } else { "gjk" }
    }

    fn alias(&self) -> Option<&'static str> {
        (!self.intersection_test).then_some("distance")
    }

    fn group(&self) -> Group {
        if self.intersection_test { Group::Intersection } else { Group::Distance }
    }

    fn sections(&self) -> &'static [Section] {
        steps::SECTIONS
    }

    fn figures(&self) -> &'static [NamedFigure] {
        const START: StepName = Frame::START.step;
        const fn simplex(name: &'static str, with_nearest: bool, numbered: bool) -> NamedFigure {
            NamedFigure::sketch(name, START, Sketch::Simplex { with_nearest, numbered })
        }
        const FIGURES: &[NamedFigure] = &[
            NamedFigure::sketch("shapes", START, Sketch::Shapes),
            NamedFigure::sketch("distance", START, Sketch::Distance { detailed: true }),
            NamedFigure::sketch("gap", START, Sketch::Distance { detailed: false }),
            NamedFigure::sketch("nearest", START, Sketch::Nearest),
            simplex("simplex", false, false),
            simplex("simplex_nearest", true, false),
            simplex("points", false, true),
            simplex("points_nearest", true, true),
            NamedFigure::stepped("run", Frame::START, RESULT.first()),
            NamedFigure::stepped("depth", depth::DEPTH_START.first(), depth::DEPTH_RESULT.first()),
        ];
        if self.intersection_test { &[] } else { FIGURES }
    }

    fn columns(&self) -> Vec<(&'static str, StepName)> {
        let own = [
            ("v", Step::Direction),
            ("eta", Step::Direction),
            ("support_a", Step::Support),
            ("support_b", Step::Support),
            ("w", Step::Subtract),
            ("g", Step::Test),
            ("product", Step::Test),
        ];
        own.map(|(column, step)| (column, step.name())).into()
    }

    fn run(&self, scene: &Scene, analysis: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        Ok(Box::new(Recording::of(scene, analysis, self.intersection_test)))
    }

    fn solve(&self, scene: &Scene) -> Result<Report, Refusal> {
        Ok(if self.intersection_test { report::yes_no(scene) } else { report::distance(scene) })
    }

    fn exercise(&self, scene: &Scene, answer: &Answer, n: &Numbers) -> Result<Exercise, Refusal> {
        exercise::of(scene, answer, n, self.intersection_test)
    }

    fn effort(&self, scene: &Scene, pair: Pair<'_>) -> Result<Vec<IterationCost>, Refusal> {
        let settings =
            Settings { intersection_test: self.intersection_test, ..scene.view_settings() };
        let (trace, mut tally) = (Trace::of(pair, settings), Tally::new(pair, 1));
        for it in &trace.iterations {
            let (step, v) = it.next.map_or((Step::Test, it.v), |next| (Step::Nearest, next.v()));
            let more = effort::of_gjk_step(it.next.map_or(0, |next| next.vertices().len()));
            let estimate = if self.intersection_test {
                Estimate::None
            } else {
                Estimate::Signed(v.length() - pair.radii())
            };
            tally.add(step.name().at(it.k), more, estimate);
        }
        if trace.outcome.stop == Stop::OriginReached && !self.intersection_test {
            depth::EpaRecording::shown(pair, &trace.outcome, scene.dimension, settings.tolerances)
                .count(pair, &mut tally);
        }
        Ok(tally.costs)
    }

    fn stand_ins(&self, step: StepName) -> &'static [StepName] {
        match step {
            depth::DEPTH_START => &[RESULT],
            whole_depth::BODIES => &[radii::RADII, depth::DEPTH_RESULT, RESULT],
            depth::DEPTH_RESULT => &[radii::RADII, RESULT],
            _ if step == radii::RADII || depth::has(step) => &[depth::DEPTH_RESULT, RESULT],
            _ if Step::named(step).is_some() => &[RESULT],
            _ => &[],
        }
    }

    fn tempo(&self, step: StepName) -> Tempo {
        if step == Step::Subtract.name() { Tempo::Carrying } else { Tempo::Reading }
    }

    fn has_questions(&self) -> bool {
        true
    }

    fn quantities(&self) -> Vec<(&'static str, Unit)> {
        QUANTITIES.names()
    }
}

impl Playback for Recording {
    fn frames(&self) -> Vec<Frame> {
        steps::frames(self)
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        match self.place(cx.frame) {
            Place::Start => caption::start(cx, self),
            Place::Iteration(iteration, step) => caption::step(cx, self, iteration, step),
            Place::Result => caption_result::caption(cx, self),
            Place::Depth(search) => search.caption(cx),
            Place::Radii => radii::caption(cx),
            Place::Bodies => whole_depth::caption(cx),
        }
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        readouts::of(cx, self)
    }

    fn verdict(&self, cx: &FrameContext<'_>) -> Verdict {
        match self.place(cx.frame) {
            place @ Place::Iteration(..) => {
                let name = format!("${}$", symbol::core_distance(cx).replace("(A, B)", ""));
                let known = readouts::bounds(cx, self, place).so_far(&name, &cx.numbers());
                Verdict::searching(known)
            }
            Place::Depth(search) => search.verdict(cx),
            // This run has found no distance, only that there is one.
            Place::Result if self.settings.intersection_test => Verdict {
                amount: String::new(),
                ..verdict(&cx.analysis.answer.contact, &cx.numbers())
            },
            _ => verdict(&cx.analysis.answer.contact, &cx.numbers()),
        }
    }

    fn table(&self, analysis: &Analysis) -> Option<Table> {
        Some(report::table(&self.trace, analysis.stepped()))
    }

    fn source(&self, frame: Frame) -> Source {
        match self.place(frame) {
            Place::Iteration(_, step) => Source::GJK_LOOP.lighting(step.name().word()),
            Place::Depth(search) => search.source(frame),
            _ => Source::GJK_LOOP,
        }
    }

    fn direction(&self, cx: &FrameContext<'_>) -> DVec3 {
        match self.place(cx.frame) {
            Place::Start => cx.analysis.start_direction,
            Place::Iteration(iteration, _) => -iteration.v,
            Place::Depth(search) => search.direction(cx),
            _ => cx.analysis.contact.normal,
        }
    }

    fn questions(&self, cx: &FrameContext<'_>, next: Frame) -> Vec<Question> {
        match self.place(next) {
            Place::Iteration(iteration, step) => questions::before(cx, self, iteration, step),
            _ => Vec::new(),
        }
    }

    fn quantity(&self, name: &str, frame: Frame, index: usize) -> Option<Value> {
        QUANTITIES.find(self, name, frame, index)
    }
}
