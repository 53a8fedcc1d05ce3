//! The separating axis test. Read `algorithm.rs` and `axes.rs`; the rest shows them.

mod algorithm;
mod axes;
mod caption;
mod draw;
mod exercise;
mod report;
#[cfg(test)]
mod tests;

use glam::DVec3;

use super::effort::{Estimate, IterationCost, Tally};
use super::quantity::Quantities;
use super::readout::{Grid, GridRow};
use super::source::source;
use super::{Exercise, Table, Unit, Value};
use super::{Group, Method, Playback, RESULT, Readouts, Refusal, Report, Section, Source};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext, Verdict, verdict};
use crate::geometry::Dimension;
use crate::gjk::{Pair, Status, Tolerances};
use crate::scene::{Answer, Frame, Scene, StepName};
use crate::text::{Ink, Numbers, tr};
use algorithm::Trial;
use axes::NoAxes;

const AXIS: StepName = StepName("axis N");

/// The most axes of a run in the window, which is made again on every frame of a drag, and in `solve`.
const MAX_AXES_DRAWN: usize = 20_000;
const MAX_AXES_SOLVED: usize = 2_000_000;
/// Nobody steps through more axes than this. The result shows the one that decides.
const SHOWN_AXES: usize = 60;
const ROWS_IN_SIGHT: usize = 8;

const QUANTITIES: Quantities<Recording> = Quantities(&[
    ("axes", Unit::Ratio, |run, _, _| Some(run.trials.len().into())),
    ("axis_gap#", Unit::Length, |run, _, k| Some(run.trials.get(k)?.gap.into())),
]);

pub(super) struct Sat;

struct Recording {
    /// At least one.
    trials: Vec<Trial>,
    /// How many axes there are, tried or not.
    count: usize,
    /// The trial that decides.
    best: usize,
    status: Status,
}

impl Recording {
    fn of(pair: Pair<'_>, dimension: Dimension, size: f64, limit: usize) -> Result<Self, Refusal> {
        let axes = axes::of(pair, dimension, limit).map_err(|reason| match reason {
            NoAxes::Curved => Refusal(tr!("sat.curved").into()),
            NoAxes::TooMany(count) => Refusal(tr!("sat.too_many", count = count, limit = limit)),
        })?;
        let touching = Tolerances::DEFAULT.touching * size;
        let trials = algorithm::separate(pair, &axes, touching);
        let best = algorithm::best(&trials);
        let status = match trials[best].gap {
            gap if gap > touching => Status::Separated,
            gap if gap < -touching => Status::Overlapping,
            _ => Status::Touching,
        };
        Ok(Self { trials, count: axes.len(), best, status })
    }

    fn depth(&self) -> f64 {
        if self.status == Status::Overlapping { -self.trials[self.best].gap } else { 0.0 }
    }

    /// The trial that a frame shows.
    fn trial(&self, frame: Frame) -> Option<&Trial> {
        match frame.step {
            AXIS => self.trials.get(frame.number),
            RESULT => self.trials.get(self.best),
            _ => None,
        }
    }
}

impl Method for Sat {
    fn name(&self) -> &'static str {
        "sat"
    }

    fn group(&self) -> Group {
        Group::Intersection
    }

    fn sections(&self) -> &'static [Section] {
        const SECTIONS: &[Section] = &[
            Section::START,
            Section { steps: &[AXIS], label: |_| tr!("sat.axes").into() },
            Section::RESULT,
        ];
        SECTIONS
    }

    fn run(&self, scene: &Scene, analysis: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        let (pair, size) = (analysis.stepped(), analysis.size);
        Ok(Box::new(Recording::of(pair, scene.dimension, size, MAX_AXES_DRAWN)?))
    }

    fn solve(&self, scene: &Scene) -> Result<Report, Refusal> {
        report::of(scene)
    }

    fn exercise(&self, scene: &Scene, answer: &Answer, n: &Numbers) -> Result<Exercise, Refusal> {
        exercise::of(scene, answer, n)
    }

    fn effort(&self, scene: &Scene, pair: Pair<'_>) -> Result<Vec<IterationCost>, Refusal> {
        let run = Recording::of(pair, scene.dimension, pair.size, MAX_AXES_DRAWN)?;
        let (dot_products, mut best) = (Tally::new(pair, 0).scan, f64::MIN);
        // One pass over the vertices gives both ends of each interval.
        let cost = |(k, trial): (usize, &Trial)| {
            best = best.max(trial.gap);
            IterationCost {
                frame: AXIS.at(k),
                supports: 2,
                dot_products,
                estimate: Estimate::Signed(best),
            }
        };
        Ok(run.trials.iter().enumerate().map(cost).collect())
    }

    fn stand_ins(&self, step: StepName) -> &'static [StepName] {
        if step == AXIS { &[RESULT] } else { &[] }
    }

    fn quantities(&self) -> Vec<(&'static str, Unit)> {
        QUANTITIES.names()
    }
}

impl Playback for Recording {
    fn frames(&self) -> Vec<Frame> {
        let axes = (0..self.trials.len().min(SHOWN_AXES)).map(|k| AXIS.at(k));
        [Frame::START].into_iter().chain(axes).chain([RESULT.first()]).collect()
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        caption::of(cx, self)
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        let (n, now) = match cx.frame.step {
            AXIS => (cx.numbers(), cx.frame.number),
            RESULT => (cx.numbers(), self.best),
            _ => {
                return Readouts {
                    note: Some(tr!("sat.note", count = self.count)),
                    ..Readouts::default()
                };
            }
        };
        let end = if cx.frame.step == AXIS {
            now + 1
        } else {
            self.trials.len().min(now + ROWS_IN_SIGHT)
        };
        let row = |k: usize| {
            let Trial { n: axis, gap, .. } = self.trials[k];
            let ink = if gap > 0.0 { Ink::Simplex } else { Ink::Text };
            let cells = vec![(n.direction(axis), Ink::Eta), (n.length(gap), ink)];
            GridRow { head: k.to_string(), cells, lit: k == now }
        };
        let grid = Grid {
            title: tr!(
                "sat.tried",
                tried = if cx.frame.step == AXIS { end } else { self.trials.len() },
                count = self.count
            ),
            corner: "k",
            heads: vec![r"\cEta{n}".into(), r"-h_K(\cEta{n})".into()],
            rows: (end.saturating_sub(ROWS_IN_SIGHT)..end).map(row).collect(),
            note: tr!("sat.rule").into(),
        };
        Readouts { grid: Some(grid), ..Readouts::default() }
    }

    fn table(&self, _: &Analysis) -> Option<Table> {
        Some(report::table(self))
    }

    fn is_abridged(&self) -> bool {
        self.trials.len() > SHOWN_AXES
    }

    fn verdict(&self, cx: &FrameContext<'_>) -> Verdict {
        let (n, whole) = (cx.numbers(), verdict(&cx.analysis.answer.contact, &cx.numbers()));
        match cx.frame.step {
            // This axis has settled it. Other pairs of parts may still meet.
            AXIS if self.status == Status::Separated
                && !cx.analysis.has_union()
                && cx.frame.number + 1 == self.trials.len() =>
            {
                Verdict { amount: String::new(), ..whole }
            }
            AXIS => Verdict::searching(tr!(
                "sat.so_far",
                tried = cx.frame.number + 1,
                count = self.count
            )),
            // A gap is only a lower bound on the distance.
            RESULT if self.status == Status::Separated && !cx.analysis.has_union() => Verdict {
                amount: format!(r"$d \ge {}$", n.length(self.trials[self.best].gap)),
                ..whole
            },
            _ => whole,
        }
    }

    fn source(&self, frame: Frame) -> Source {
        source!("src/methods/sat/algorithm.rs", "separate").lighting(frame.step.word())
    }

    fn direction(&self, cx: &FrameContext<'_>) -> DVec3 {
        self.trial(cx.frame).map_or(cx.analysis.contact.normal, |trial| trial.n)
    }

    fn quantity(&self, name: &str, frame: Frame, index: usize) -> Option<Value> {
        QUANTITIES.find(self, name, frame, index)
    }
}
