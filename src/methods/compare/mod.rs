//! Two methods on one scene: stepped together, and then their errors, their growth and a map of their work.

mod draw;
mod growth;
mod map;
mod plot;
#[cfg(test)]
mod tests;

use crate::scene::setting::{self, Key};
use std::cell::OnceCell;

use super::effort::IterationCost;
use super::readout::{Grid, GridRow, Tolerance};
use super::{Group, METHODS, Method, Playback, Readouts, Refusal, Section, Source, Timeline};
use crate::analysis::Analysis;
use crate::figure::caption::tr_pair;
use crate::figure::{Caption, FrameContext};
use crate::geometry::Dimension;
use crate::gjk::Status;
use crate::scene::{Frame, Scene, StepName};
use crate::text::{Ink, tr};

const ROUND: StepName = StepName("round N");
const PLOTS: StepName = StepName("plots");
const MAP: StepName = StepName("map");

/// The plots show all rounds, and the timeline this many.
const SHOWN_ROUNDS: usize = 30;
/// Gilbert's algorithm would seldom reach the solver's own tolerance.
const USUAL_TOLERANCE: f64 = 1e-6;
const INKS: [Ink; 2] = [Ink::Simplex, Ink::V];

pub(super) struct Compare;

struct Comparison {
    scene: Scene,
    runs: [ComparedRun; 2],
    /// Made when it is first shown.
    map: OnceCell<map::Map>,
}

struct ComparedRun {
    method: &'static dyn Method,
    playback: Box<dyn Playback>,
    timeline: Timeline,
    costs: Vec<IterationCost>,
}

/// The methods that can be chosen. Clipping makes no search of its own.
pub(crate) fn comparable() -> impl Iterator<Item = &'static dyn Method> {
    METHODS.iter().copied().filter(|method| {
        method.group().is_algorithm()
            && method.group() != Group::Place
            && method.is_about_one_pair()
    })
}

pub(crate) const COMPARED: &Key = &Key::choice("compare", setting::Kind::TwoMethods);

/// The two names that the view has, or those that it starts with.
fn chosen(scene: &Scene, analysis: &Analysis) -> [&'static str; 2] {
    let is_round = analysis.is_curved() || analysis.stepped().radii() > 0.0;
    match scene.view.settings.get(COMPARED) {
        Some(&setting::Value::Names(names)) => names,
        _ => ["gjk", if is_round { "nesterov" } else { "sat" }],
    }
}

impl ComparedRun {
    fn new(name: &str, scene: &Scene, analysis: &Analysis) -> Result<Self, Refusal> {
        let method = super::named(name).unwrap_or(super::DEFAULT);
        let (costs, playback) =
            (method.effort(scene, analysis.stepped())?, method.run(scene, analysis)?);
        Ok(Self {
            method,
            timeline: Timeline { method, frames: playback.frames() },
            playback,
            costs,
        })
    }

    /// Its own frame for a round. Once it has ended, that is its result.
    fn frame(&self, round: usize) -> Frame {
        self.costs
            .get(round)
            .map_or_else(|| self.timeline.last(), |cost| self.timeline.resolve(cost.frame))
    }

    /// What it has done by a frame of the comparison.
    fn done(&self, frame: Frame) -> &[IterationCost] {
        let rounds = if frame.step == ROUND { frame.number + 1 } else { usize::MAX };
        &self.costs[..rounds.min(self.costs.len())]
    }
}

fn dot_products(costs: &[IterationCost]) -> usize {
    costs.iter().map(|cost| cost.dot_products).sum()
}

impl Method for Compare {
    fn name(&self) -> &'static str {
        "compare"
    }

    fn group(&self) -> Group {
        Group::Instrument
    }

    fn is_advanced(&self) -> bool {
        true
    }

    fn sections(&self) -> &'static [Section] {
        const SECTIONS: &[Section] = &[
            Section::START,
            Section { steps: &[ROUND], label: |_| tr!("compare.rounds").into() },
            Section { steps: &[PLOTS], label: |_| tr!("compare.plots_step").into() },
            Section { steps: &[MAP], label: |_| tr!("compare.map_step").into() },
        ];
        SECTIONS
    }

    fn settings(&self) -> &'static [&'static Key] {
        &[COMPARED]
    }

    fn run(&self, scene: &Scene, analysis: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        let mut scene = scene.clone();
        scene.view.tolerance.get_or_insert(USUAL_TOLERANCE);
        let [first, second] =
            chosen(&scene, analysis).map(|name| ComparedRun::new(name, &scene, analysis));
        Ok(Box::new(Comparison { runs: [first?, second?], scene, map: OnceCell::new() }))
    }

    fn compared(&self, scene: &Scene, analysis: &Analysis) -> Option<[&'static str; 2]> {
        Some(chosen(scene, analysis))
    }

    fn stand_ins(&self, step: StepName) -> &'static [StepName] {
        if step == ROUND { &[PLOTS] } else { &[] }
    }
}

impl Playback for Comparison {
    fn frames(&self) -> Vec<Frame> {
        let rounds = self.runs.iter().map(|compared| compared.costs.len()).max().unwrap_or(0);
        let rounds = (0..rounds.min(SHOWN_ROUNDS)).map(|k| ROUND.at(k));
        [Frame::START].into_iter().chain(rounds).chain([PLOTS.first(), MAP.first()]).collect()
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        let [first, second] = self.runs.each_ref().map(|compared| compared.method.short_title());
        let progress = |compared: &ComparedRun| {
            let (name, count) = (compared.method.short_title(), compared.costs.len());
            match count.checked_sub(cx.frame.number + 1) {
                Some(1..) => tr!("compare.goes_on", name = name),
                Some(0) => tr!("compare.ends_now", name = name),
                None => tr!("compare.has_ended", name = name, count = count),
            }
        };
        let prose = match cx.frame.step {
            ROUND => {
                let [first, second] = self.runs.each_ref().map(progress);
                tr!("compare.round", k = cx.frame.number, first = first, second = second)
            }
            PLOTS if cx.analysis.contact.status == Status::Separated => {
                tr!("compare.plots_apart").into()
            }
            PLOTS => tr!("compare.plots_overlapping").into(),
            MAP if cx.analysis.dimension == Dimension::Two => tr_pair!(cx, "compare.map"),
            MAP => tr_pair!(cx, "compare.map_3d"),
            _ => {
                let [p, q] = self.runs.each_ref().map(|compared| dot_products(&compared.costs));
                tr!("compare.start", first = first, second = second, p = p, q = q)
            }
        };
        let caption = Caption::new(prose, String::new());
        match cx.frame.step == MAP && cx.analysis.has_union() {
            true => caption.followed_by(tr!("drawn.map_pair")),
            false => caption,
        }
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        let n = cx.numbers().in_decimals();
        let grids = self.runs.iter().zip(INKS).map(|(compared, ink)| {
            let done = compared.done(cx.frame);
            let error = done.last().and_then(|last| last.estimate.error(&cx.analysis.contact));
            let counts =
                [done.len(), done.iter().map(|cost| cost.supports).sum(), dot_products(done)];
            let cells = counts.map(|count| count.to_string()).into_iter();
            let cells =
                cells.chain([error.map_or_else(|| "-".to_owned(), |error| n.length(error))]);
            GridRow {
                head: String::new(),
                cells: cells.map(|cell| (cell, ink)).collect(),
                lit: false,
            }
        });
        let rows =
            grids.zip(["1", "2"]).map(|(row, head)| GridRow { head: head.into(), ..row }).collect();
        let heads = [r"\#k", r"\#s_K", r"\#(x \cdot y)", r"\varepsilon"].map(String::from).into();
        let title =
            tr!(if cx.frame.step == ROUND { "compare.work_so_far" } else { "compare.work" }).into();
        let (gap, iterations) =
            (self.scene.view_settings().tolerances.gap, self.runs[0].costs.len());
        Readouts {
            tolerance: Some(Tolerance { gap, iterations, matters: false }),
            grid: Some(Grid { title, corner: "", heads, rows, note: tr!("compare.legend").into() }),
            ..Readouts::default()
        }
    }

    fn source(&self, frame: Frame) -> Source {
        self.runs[1].playback.source(self.runs[1].frame(frame.number))
    }
}
