//! The tree of boxes, which finds the nearest pair of parts without running GJK on every pair. Read
//! `src/gjk/bodies/nearest.rs`; this folder shows it.

mod caption;
mod draw;
mod report;
mod run;
#[cfg(test)]
mod tests;

use super::quantity::Quantities;
use super::readout::{Grid, GridRow, Pseudocode};
use super::source::source;
use super::{Group, Method, Playback, RESULT, Readouts, Refusal, Report, Section, Source};
use super::{Table, Unit, Value};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext, Verdict, verdict};
use crate::gjk::Decision;
use crate::scene::{Frame, Scene, StepName};
use crate::text::{Ink, tr};
use run::{Recording, Round};

const BOUND: StepName = StepName("bound N");
const DISCARD: StepName = StepName("discard N");
const SPLIT: StepName = StepName("split N");
const LEAVES: StepName = StepName("leaves N");
const ROUND: &[StepName] = &[BOUND, DISCARD, SPLIT, LEAVES];

const QUANTITIES: Quantities<Recording> = Quantities(&[
    ("pairs", Unit::Ratio, |run, _, _| Some((run.pairs as f64).into())),
    ("gjk_runs", Unit::Ratio, |run, _, _| Some((run.best.gjk_runs as f64).into())),
    ("bound#", Unit::Length, |run, _, k| Some(run.round(BOUND.at(k))?.bound.into())),
]);

pub(super) struct Tree;

impl Method for Tree {
    fn name(&self) -> &'static str {
        "tree"
    }

    fn group(&self) -> Group {
        Group::Distance
    }

    fn sections(&self) -> &'static [Section] {
        const SECTIONS: &[Section] = &[Section::START, Section::iterations(ROUND), Section::RESULT];
        SECTIONS
    }

    fn run(&self, _: &Scene, analysis: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        Ok(Box::new(Recording::of(analysis.both())))
    }

    fn solve(&self, scene: &Scene) -> Result<Report, Refusal> {
        Ok(report::of(scene))
    }

    fn is_about_one_pair(&self) -> bool {
        false
    }

    fn stand_ins(&self, step: StepName) -> &'static [StepName] {
        if ROUND.contains(&step) { &[RESULT] } else { &[] }
    }

    fn quantities(&self) -> Vec<(&'static str, Unit)> {
        QUANTITIES.names()
    }
}

impl Playback for Recording {
    fn frames(&self) -> Vec<Frame> {
        let of_round = |round: &Round| {
            let outcome = match round.decision {
                Decision::Discard => DISCARD,
                Decision::Split(_) => SPLIT,
                Decision::Gjk(_) => LEAVES,
            };
            [BOUND.at(round.number), outcome.at(round.number)]
        };
        let rounds = self.shown().flat_map(of_round);
        [Frame::START].into_iter().chain(rounds).chain([RESULT.first()]).collect()
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        caption::of(cx, self)
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        let lines = [
            (tr!("tree.bound_step"), tr!("tree.bound_line"), BOUND),
            (tr!("tree.discard_step"), tr!("tree.discard_line"), DISCARD),
            (tr!("tree.split_step"), tr!("tree.split_line"), SPLIT),
            (tr!("tree.leaves_step"), tr!("tree.leaves_line"), LEAVES),
        ];
        let lines = lines.map(|(name, text, step)| (name, text, step.at(cx.frame.number)));
        let count = self.count_at(cx.frame);
        let open = self.pairs - count.best.gjk_runs - count.ruled_out;
        Readouts {
            pseudocode: Some(Pseudocode::new(tr!("tree.title"), lines, cx.frame.step)),
            working: self.round(cx.frame).map(|round| intervals(cx, round)),
            note: Some(tr!(
                "tree.count",
                pairs = self.pairs,
                runs = count.best.gjk_runs,
                ruled_out = count.ruled_out,
                open = open
            )),
            ..Readouts::default()
        }
    }

    fn table(&self, _: &Analysis) -> Option<Table> {
        Some(report::table(self))
    }

    fn verdict(&self, cx: &FrameContext<'_>) -> Verdict {
        let n = cx.numbers();
        match (self.round(cx.frame), self.count_at(cx.frame).best.distance) {
            (Some(round), best) if cx.frame.step != DISCARD => {
                let upper = if best.is_finite() {
                    format!(r" \le \cV{{{}}}", n.length(best))
                } else {
                    String::new()
                };
                Verdict::searching(format!(
                    r"$\cEta{{{}}} \le d{upper}$",
                    n.length(round.bound.min(best))
                ))
            }
            _ => verdict(&cx.analysis.answer.contact, &n),
        }
    }

    fn source(&self, frame: Frame) -> Source {
        source!("src/gjk/bodies/nearest.rs", "nearest").lighting(frame.step.word())
    }

    fn quantity(&self, name: &str, frame: Frame, index: usize) -> Option<Value> {
        QUANTITIES.find(self, name, frame, index)
    }
}

/// The two boxes as an interval on each axis, and the gap between those.
fn intervals(cx: &FrameContext<'_>, round: &Round) -> Grid {
    let ([a, b], n) = (round.boxes, cx.numbers());
    let row = |(axis, name): (usize, &str)| {
        let [of_a, of_b] =
            [a, b].map(|it| format!("[{}, {}]", n.number(it.low[axis]), n.number(it.high[axis])));
        let gap = n.number(a.gaps(&b)[axis].max(0.0));
        GridRow {
            head: name.into(),
            cells: vec![(of_a, Ink::A), (of_b, Ink::B), (gap, Ink::Eta)],
            lit: false,
        }
    };
    Grid {
        title: tr!("tree.boxes").into(),
        corner: "",
        heads: vec![r"\cA{A}".into(), r"\cB{B}".into(), r"\cEta{g}".into()],
        rows: ["x", "y", "z"]
            .into_iter()
            .enumerate()
            .take(cx.analysis.dimension.m())
            .map(row)
            .collect(),
        note: tr!("tree.boxes_note").into(),
    }
}
