//! When a moving shape first touches the other. Read `src/gjk/cast.rs` and `advancement.rs`.

mod advancement;
mod caption;
mod draw;
mod first_pair;
mod report;
mod run;
#[cfg(test)]
mod tests;

use glam::DVec3;

use super::effort::{self, Estimate, IterationCost, Tally};
use super::quantity::Quantities;
use super::readout::Pseudocode;
use super::source::source;
use super::{Group, Method, Playback, RESULT, Readouts, Refusal, Report, Section, Source};
use super::{Table, Unit, Value};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext, Verdict};
use crate::geometry::Pose;
use crate::gjk::Pair;
use crate::scene::{Frame, Scene, Side, StepName};
use crate::text::{Ink, tr};
use run::{Advance, Outcome, Path, Recording};

const SAMPLES: StepName = StepName("samples");
const SUPPORT: StepName = StepName("support N");
const MEASURE: StepName = StepName("measure N");
const ADVANCE: StepName = StepName("advance N");
const NEAREST: StepName = StepName("nearest N");
const ITERATION: &[StepName] = &[SUPPORT, MEASURE, ADVANCE, NEAREST];

/// A simulation that tests only at its frames does so this many times, after the start.
const FRAMES: usize = 4;
/// Later advances are too small to see.
const SHOWN_ITERATIONS: usize = 16;

const QUANTITIES: Quantities<Recording> = Quantities(&[
    ("time", Unit::Ratio, |run, _, _| match run.outcome {
        Outcome::Contact { time, .. } => Some(time.into()),
        _ => None,
    }),
    ("hits", Unit::Ratio, |run, _, _| {
        Some(usize::from(matches!(run.outcome, Outcome::Contact { .. })).into())
    }),
    ("frames_hit", Unit::Ratio, |run, _, _| Some(run.samples().filter(|it| it.1).count().into())),
    ("iterations", Unit::Ratio, |run, _, _| Some(run.iterations.len().into())),
]);

fn sample_times() -> impl Iterator<Item = f64> {
    (0..=FRAMES).map(|frame| frame as f64 / FRAMES as f64)
}

pub(super) struct Cast;

impl Recording {
    fn iteration(&self, frame: Frame) -> Option<&Advance> {
        self.iterations.get(frame.number).filter(|_| ITERATION.contains(&frame.step))
    }

    /// The time of each frame of a simulation, and whether the shapes intersect then.
    fn samples(&self) -> impl Iterator<Item = (f64, bool)> {
        sample_times().zip(self.frames_hit.iter().copied())
    }

    /// The time at which a frame has the bodies and K. A ray is cast into the K of its leg's start.
    fn shown_time(&self, frame: Frame) -> f64 {
        let last = self.iterations.last().filter(|_| frame.step == RESULT);
        match self.iteration(frame).or(last) {
            Some(now) if now.ray.is_some() => self.path.time(now.leg, 0.0),
            Some(now) if frame.step == RESULT => self.path.time(now.leg, now.next.unwrap_or(1.0)),
            Some(now) => self.path.time(now.leg, now.t),
            None => 0.0,
        }
    }
}

impl Method for Cast {
    fn name(&self) -> &'static str {
        "cast"
    }

    fn group(&self) -> Group {
        Group::Time
    }

    fn is_about_one_pair(&self) -> bool {
        false
    }

    fn sections(&self) -> &'static [Section] {
        const SECTIONS: &[Section] = &[
            Section::START,
            Section { steps: &[SAMPLES], label: |_| tr!("cast.samples_step").into() },
            Section::iterations(ITERATION),
            Section::RESULT,
        ];
        SECTIONS
    }

    fn run(&self, scene: &Scene, _: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        Ok(Box::new(Recording::of(scene)))
    }

    fn solve(&self, scene: &Scene) -> Result<Report, Refusal> {
        report::of(scene)
    }

    fn effort(&self, scene: &Scene, pair: Pair<'_>) -> Result<Vec<IterationCost>, Refusal> {
        let (path, mut tally) = (Path::of(scene), Tally::new(pair, 0));
        if path.legs() > 1 || path.change(0).1 > 0.0 {
            return Err(Refusal(tr!("cast.not_compared").into()));
        }
        for (k, it) in Recording::of_pair(&path, [pair.a.clone(), pair.b.clone()], 1.0)
            .iterations
            .iter()
            .enumerate()
        {
            let nearest = it.ray.as_ref().and_then(|ray| ray.nearest.as_ref());
            let (step, points) = nearest.map_or((SUPPORT, 0), |nearest| (NEAREST, nearest.0.len()));
            tally.add(step.at(k), effort::of_gjk_step(points), Estimate::None);
        }
        Ok(tally.costs)
    }

    fn stand_ins(&self, step: StepName) -> &'static [StepName] {
        if ITERATION.contains(&step) { &[RESULT] } else { &[] }
    }

    fn pair(&self, scene: &Scene) -> Option<[usize; 2]> {
        (!scene.is_convex()).then(|| Recording::of(scene).parts)
    }

    fn displacement(&self, scene: &Scene) -> Option<(Side, Pose)> {
        let (sweep, wanted) = (Recording::of(scene), scene.view.frame);
        let is_gone = ITERATION.contains(&wanted.step) && !sweep.frames().contains(&wanted);
        let time = sweep.shown_time(if is_gone { RESULT.first() } else { wanted });
        (time > 0.0).then(|| (sweep.path.motion.side, sweep.path.pose(time)))
    }

    fn quantities(&self) -> Vec<(&'static str, Unit)> {
        QUANTITIES.names()
    }
}

impl Playback for Recording {
    fn frames(&self) -> Vec<Frame> {
        let mut frames = vec![Frame::START, SAMPLES.first()];
        for (k, it) in self.iterations.iter().enumerate().take(SHOWN_ITERATIONS) {
            let has_nearest = it.ray.as_ref().is_some_and(|ray| ray.nearest.is_some());
            let steps = [it.ray.is_some(), it.ray.is_none(), it.next.is_some(), has_nearest];
            frames.extend(ITERATION.iter().zip(steps).filter(|it| it.1).map(|it| it.0.at(k)));
        }
        frames.push(RESULT.first());
        frames
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        caption::of(cx, self)
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        let (title, lines) = match self.is_rotating(cx.frame) {
            true => (
                tr!("cast.advancement_title"),
                vec![
                    (
                        tr!("cast.measure_step"),
                        r"$D,\ \cEta{n},\ \mu = -r \cdot \cEta{n} + \omega R$",
                        MEASURE,
                    ),
                    (tr!("cast.advance_step"), r"$t \leftarrow t + D / \mu$", ADVANCE),
                ],
            ),
            false => (
                tr!("cast.ray_title"),
                vec![
                    (
                        tr!("algorithm.support"),
                        r"$\cW{p} \leftarrow s_K(\cEta{n}),\ D = \cEta{n} \cdot (x - \cW{p})$",
                        SUPPORT,
                    ),
                    (
                        tr!("cast.advance_step"),
                        r"$t \leftarrow t + D / (-r \cdot \cEta{n}),\ x \leftarrow t r$",
                        ADVANCE,
                    ),
                    (tr!("algorithm.nearest"), tr!("cast.nearest_line"), NEAREST),
                ],
            ),
        };
        let lines =
            lines.into_iter().map(|(name, text, step)| (name, text, step.at(cx.frame.number)));
        let body = format!(r"$\c{0}{{{0}}}$", self.path.motion.side.letter());
        Readouts {
            pseudocode: Some(Pseudocode::new(title, lines, cx.frame.step)),
            editor: Some(tr!("motion.path", body = body)),
            ..Readouts::default()
        }
    }

    fn table(&self, _: &Analysis) -> Option<Table> {
        Some(report::table(self))
    }

    fn is_abridged(&self) -> bool {
        self.iterations.len() > SHOWN_ITERATIONS
    }

    fn verdict(&self, cx: &FrameContext<'_>) -> Verdict {
        let at = |relation: &str, time: f64| {
            format!("$t {relation} {}$", cx.numbers().with_decimals(3).ratio(time))
        };
        match (self.iteration(cx.frame), self.outcome) {
            (Some(now), _) => {
                let t = now
                    .next
                    .filter(|_| matches!(cx.frame.step, ADVANCE | NEAREST))
                    .unwrap_or(now.t);
                Verdict::searching(at(r"\ge", self.path.time(now.leg, t)))
            }
            (_, Outcome::Contact { time, .. }) => {
                Verdict { word: tr!("cast.hit"), amount: at("=", time), ink: Ink::V }
            }
            (_, Outcome::Miss) => {
                Verdict { word: tr!("cast.no_hit"), amount: String::new(), ink: Ink::Simplex }
            }
            (_, Outcome::Undecided { time }) => {
                Verdict { word: tr!("cast.open"), amount: at(r"\ge", time), ink: Ink::Text }
            }
        }
    }

    fn source(&self, frame: Frame) -> Source {
        match self.is_rotating(frame) {
            true => source!("src/methods/cast/advancement.rs", "advance"),
            false => source!("src/gjk/cast.rs", "ray_cast"),
        }
        .lighting(frame.step.word())
    }

    fn direction(&self, cx: &FrameContext<'_>) -> DVec3 {
        self.iteration(cx.frame).map_or_else(|| self.path.change(0).0, |now| now.n)
    }

    fn quantity(&self, name: &str, frame: Frame, index: usize) -> Option<Value> {
        QUANTITIES.find(self, name, frame, index)
    }
}

impl Recording {
    /// The leg that a frame is about.
    fn leg(&self, frame: Frame) -> usize {
        let last = self.iterations.last().filter(|_| frame.step == RESULT);
        self.iteration(frame).or(last).map_or(0, |now| now.leg)
    }

    fn is_rotating(&self, frame: Frame) -> bool {
        self.path.change(self.leg(frame)).1 > 0.0
    }
}
