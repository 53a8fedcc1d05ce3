//! Two relatives of GJK from optimisation. Read `gilbert.rs` and `nesterov.rs`; the rest shows them.

mod caption;
mod draw;
mod gilbert;
mod nesterov;
mod record;
mod report;
#[cfg(test)]
mod tests;

use glam::DVec3;

use super::effort::{self, Estimate, IterationCost, Tally};
use super::quantity::Quantities;
use super::readout::{Bounds, Pseudocode, Tolerance};
use super::source::source;
use super::{Group, Method, Playback, RESULT, Readouts, Refusal, Report, Section, Source};
use super::{Table, Unit, Value};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext, Verdict, symbol, verdict};
use crate::gjk::{Pair, Settings, Stop};
use crate::methods::search::{Query, Search};
use crate::scene::{Frame, Scene, StepName};
use crate::text::tr;
use record::Descent;

const DIRECTION: StepName = StepName("direction N");
const SUPPORT: StepName = StepName("support N");
const TEST: StepName = StepName("test N");
const NEAREST: StepName = StepName("nearest N");
const ITERATION: &[StepName] = &[DIRECTION, SUPPORT, TEST, NEAREST];

/// A zigzag is plain long before this many iterations. The result shows the whole path.
const SHOWN_ITERATIONS: usize = 25;

const QUANTITIES: Quantities<Recording> = Quantities(&[
    ("iterations", Unit::Ratio, |run, _, _| Some(run.trace.iterations.len().into())),
    ("v#", Unit::Point, |run, _, k| Some(run.trace.iterations.get(k)?.own.v.w.into())),
    ("w#", Unit::Point, |run, _, k| Some(run.trace.found().nth(k)?.w.into())),
    ("g#", Unit::Area, |run, _, k| Some(run.trace.iterations.get(k)?.own.g.into())),
]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FrankWolfe {
    Gilbert,
    Nesterov,
}

struct Recording {
    method: FrankWolfe,
    trace: Search<Descent>,
    stop: Stop,
    tolerance: f64,
}

impl Recording {
    fn of(method: FrankWolfe, pair: Pair<'_>, settings: Settings) -> Self {
        let mut trace = Search::starting(pair, settings);
        let stop = match method {
            FrankWolfe::Gilbert => gilbert::gilbert(pair, settings, &mut trace),
            FrankWolfe::Nesterov => nesterov::nesterov(pair, settings, &mut trace),
        };
        Self { method, trace, stop, tolerance: settings.tolerances.gap }
    }

    /// The last lower and upper bound on the distance between the cores.
    fn bounds(&self) -> [f64; 2] {
        let upper = if self.stop == Stop::OriginReached { 0.0 } else { self.trace.v().w.length() };
        [self.trace.lower().min(upper), upper]
    }

    fn iteration(&self, frame: Frame) -> Option<&Query<Descent>> {
        self.trace.iterations.get(frame.number).filter(|_| frame.step.repeats())
    }

    fn bounds_at(&self, cx: &FrameContext<'_>) -> Bounds {
        let (all, [least, most]) = (self.trace.iterations.iter(), self.bounds());
        let shown = if cx.frame.step == RESULT { usize::MAX } else { SHOWN_ITERATIONS + 1 };
        let each = all.map(|it| (it.own.lower, it.own.v.w.length())).chain([(least, most)]);
        let (lower, upper): (Vec<f64>, Vec<f64>) = each.take(shown).unzip();
        let known = match (cx.frame.step, cx.frame.number) {
            (RESULT, _) => [lower.len(); 2],
            (TEST, k) => [k + 1; 2],
            (NEAREST, k) => [k + 1, k + 2],
            (_, k) => [k, k + 1],
        };
        let name = format!("${}$", symbol::core_distance(cx).replace("(A, B)", ""));
        Bounds { title: tr!("side.bounds"), name, first: 0, lower, upper, known }
    }
}

impl Method for FrankWolfe {
    fn name(&self) -> &'static str {
        match self {
            Self::Gilbert => "gilbert",
            Self::Nesterov => "nesterov",
        }
    }

    fn group(&self) -> Group {
        Group::Distance
    }

    fn is_advanced(&self) -> bool {
        true
    }

    fn sections(&self) -> &'static [Section] {
        const SECTIONS: &[Section] =
            &[Section::START, Section::iterations(ITERATION), Section::RESULT];
        SECTIONS
    }

    fn columns(&self) -> Vec<(&'static str, StepName)> {
        vec![("v", DIRECTION), ("eta", DIRECTION), ("w", TEST), ("g", TEST)]
    }

    fn run(&self, scene: &Scene, analysis: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        Ok(Box::new(Recording::of(*self, analysis.stepped(), scene.view_settings())))
    }

    fn solve(&self, scene: &Scene) -> Result<Report, Refusal> {
        Ok(report::of(*self, scene))
    }

    fn effort(&self, scene: &Scene, pair: Pair<'_>) -> Result<Vec<IterationCost>, Refusal> {
        let (run, mut tally) =
            (Recording::of(*self, pair, scene.view_settings()), Tally::new(pair, 1));
        for (k, it) in run.trace.iterations.iter().enumerate() {
            // The line search takes one dot product, and momentum three for its lengths and its bound.
            let points = if it.own.next.is_some() { it.simplex.len() + 1 } else { 0 };
            let more = effort::of_gjk_step(points) + 3 * usize::from(it.own.has_momentum);
            let (step, v) = it.own.next.map_or((TEST, it.own.v), |next| (NEAREST, next));
            tally.add(step.at(k), more, Estimate::Distance(v.w.length() - pair.radii()));
        }
        Ok(tally.costs)
    }

    fn stand_ins(&self, step: StepName) -> &'static [StepName] {
        if ITERATION.contains(&step) { &[RESULT] } else { &[] }
    }

    fn quantities(&self) -> Vec<(&'static str, Unit)> {
        QUANTITIES.names()
    }
}

impl Playback for Recording {
    fn frames(&self) -> Vec<Frame> {
        let mut frames = vec![Frame::START];
        for (k, it) in self.trace.iterations.iter().enumerate().take(SHOWN_ITERATIONS) {
            let steps = &ITERATION[..if it.own.next.is_some() { 4 } else { 3 }];
            frames.extend(steps.iter().map(|step| step.at(k)));
        }
        frames.push(RESULT.first());
        frames
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        caption::of(cx, self)
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        let has_momentum = self
            .iteration(cx.frame)
            .map_or(self.method == FrankWolfe::Nesterov, |it| it.own.has_momentum);
        let [direction, test] = match has_momentum {
            true => [
                r"$\cEta{\eta} \leftarrow -e,\quad e \leftarrow m e + (1 - m) y$",
                tr!("frank_wolfe.momentum_line"),
            ],
            false => [r"$\cEta{\eta} \leftarrow -\cV{v_k}$", tr!("frank_wolfe.test_line")],
        };
        let nearest = match self.method {
            FrankWolfe::Gilbert => r"$\cV{v_{k+1}} \leftarrow \cV{v_k} + t(\cW{w} - \cV{v_k})$",
            FrankWolfe::Nesterov => {
                r"$\cV{v_{k+1}} \leftarrow v(\operatorname{co}(V \cup \{\cW{w}\}))$"
            }
        };
        let lines = [
            (tr!("algorithm.direction"), direction, DIRECTION),
            (tr!("algorithm.support"), Pseudocode::SUBTRACT, SUPPORT),
            (tr!("algorithm.test"), test, TEST),
            (tr!("algorithm.nearest"), nearest, NEAREST),
        ];
        let lines = lines.map(|(name, text, step)| (name, text, step.at(cx.frame.number)));
        let (title, iterations) = (
            tr!(&format!("frank_wolfe.title_{}", self.method.name())),
            self.trace.iterations.len(),
        );
        Readouts {
            tolerance: Some(Tolerance { gap: self.tolerance, iterations, matters: true }),
            pseudocode: Some(Pseudocode::new(title, lines, cx.frame.step)),
            bounds: Some(self.bounds_at(cx)),
            ..Readouts::default()
        }
    }

    fn table(&self, analysis: &Analysis) -> Option<Table> {
        Some(report::table(self, analysis.stepped()))
    }

    fn is_abridged(&self) -> bool {
        self.trace.iterations.len() > SHOWN_ITERATIONS
    }

    fn verdict(&self, cx: &FrameContext<'_>) -> Verdict {
        match self.iteration(cx.frame).map(|_| self.bounds_at(cx)) {
            Some(bounds) => Verdict::searching(bounds.so_far(&bounds.name, &cx.numbers())),
            None => verdict(&cx.analysis.answer.contact, &cx.numbers()),
        }
    }

    fn source(&self, frame: Frame) -> Source {
        let source = match self.method {
            FrankWolfe::Gilbert => source!("src/methods/frank_wolfe/gilbert.rs", "gilbert"),
            _ if self.iteration(frame).is_some_and(|it| !it.own.has_momentum) => Source::GJK_LOOP,
            FrankWolfe::Nesterov => source!("src/methods/frank_wolfe/nesterov.rs", "nesterov"),
        };
        source.lighting(frame.step.word())
    }

    fn direction(&self, cx: &FrameContext<'_>) -> DVec3 {
        self.iteration(cx.frame).map_or(cx.analysis.contact.normal, |it| it.eta)
    }

    fn quantity(&self, name: &str, frame: Frame, index: usize) -> Option<Value> {
        QUANTITIES.find(self, name, frame, index)
    }
}
