//! The simplex bench: affine and convex hulls of a few points, seen from a query point (eq. 11–14).

mod caption;
mod draw;
mod run;
#[cfg(test)]
mod tests;

use super::NamedFigure;
use crate::figure::{Conditions, Pane, Sketch};
use crate::scene::setting::{Key, Kind, Role};
use glam::DVec3;

use super::quantity::Quantities;
use super::readout::Pseudocode;
use super::{Group, Method, Playback, Readouts, Refusal, Section, Unit, Value};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext, Verdict};
use crate::scene::{Frame, Scene, StepName};
use crate::text::{Ink, tr};
use run::Hulls;

const AFFINE: StepName = StepName("affine");
const CONVEX: StepName = StepName("convex");
const REGIONS: StepName = StepName("regions");

const POINTS: &Key = &Key {
    path: "bench.points",
    kind: Kind::Points { most: 8 },
    role: Role::Work,
    in_lessons: Some("points"),
    symbol: Some(("y", r"\cW")),
};
const QUERY: &Key = &Key {
    path: "bench.probe",
    kind: Kind::Point,
    role: Role::Work,
    in_lessons: Some("probe"),
    symbol: Some(("p", "")),
};

const QUANTITIES: Quantities<Hulls> = Quantities(&[
    ("lambda#", Unit::Ratio, |bench, frame, i| {
        Some((*bench.weights(frame.step)?.get(i.checked_sub(1)?)?).into())
    }),
    ("rank", Unit::Ratio, |bench, _, _| Some(bench.span.rank().into())),
    ("outside", Unit::Length, |bench, _, _| Some(bench.nearest.distance(bench.query).into())),
    ("carriers", Unit::Ratio, |bench, _, _| Some(bench.face_indices().len().into())),
]);

pub(super) struct Bench;

impl Method for Bench {
    fn name(&self) -> &'static str {
        "bench"
    }

    fn group(&self) -> Group {
        Group::Instrument
    }

    fn sections(&self) -> &'static [Section] {
        &[
            Section { steps: &[AFFINE], label: |_| tr!("timeline.affine").into() },
            Section { steps: &[CONVEX], label: |_| tr!("timeline.convex").into() },
            Section { steps: &[REGIONS], label: |_| tr!("timeline.regions").into() },
        ]
    }

    fn settings(&self) -> &'static [&'static Key] {
        &[POINTS, QUERY]
    }

    fn figures(&self) -> &'static [NamedFigure] {
        const FREE: Conditions = Conditions { sum_to_one: false, non_negative: false };
        const FIGURES: &[NamedFigure] = &[
            NamedFigure::sketch("chord", AFFINE, Sketch::Chord),
            NamedFigure::sketch("unbounded", AFFINE, Sketch::Unbounded),
            NamedFigure::sketch("combinations", AFFINE, Sketch::Combinations(FREE)),
            NamedFigure::sketch("span", AFFINE, Sketch::Span),
            NamedFigure::still("affine_hull", AFFINE).in_pane(Some(Pane::World)),
            NamedFigure::still("convex_hull", CONVEX).in_pane(Some(Pane::World)),
            NamedFigure::still("regions", REGIONS),
        ];
        FIGURES
    }

    fn run(&self, scene: &Scene, analysis: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        Ok(Box::new(Hulls::of(scene, analysis.stepped())))
    }

    fn quantities(&self) -> Vec<(&'static str, Unit)> {
        QUANTITIES.names()
    }
}

impl Playback for Hulls {
    fn frames(&self) -> Vec<Frame> {
        [AFFINE, CONVEX, REGIONS].map(StepName::first).into()
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        caption::of(cx, self)
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        let lines = [
            (tr!("bench.affine"), r"$\sum \lambda^i = 1$", AFFINE.first()),
            (tr!("bench.convex"), r"$\sum \lambda^i = 1,\ \lambda^i \ge 0$", CONVEX.first()),
            (tr!("algorithm.nearest"), r"$\cV{v} = v(\operatorname{co} Y - p)$", REGIONS.first()),
        ];
        let key = if self.affine.is_some() { "bench.independent" } else { "bench.dependent" };
        Readouts {
            pseudocode: Some(Pseudocode::new(tr!("bench.title"), lines, cx.frame.step)),
            editor: Some(tr!("bench.points").into()),
            note: Some(tr!(key, rank = self.span.rank())),
            ..Readouts::default()
        }
    }

    /// The verdict is on the query point, since A and B are not in the panes.
    fn verdict(&self, cx: &FrameContext<'_>) -> Verdict {
        if self.query_in_hull() {
            return Verdict { word: tr!("verdict.in_hull"), amount: "$v = 0$".into(), ink: Ink::V };
        }
        let amount = format!("$|v| = {}$", cx.numbers().length(self.nearest.distance(self.query)));
        Verdict { word: tr!("verdict.off_hull"), amount, ink: Ink::Simplex }
    }

    fn direction(&self, _: &FrameContext<'_>) -> DVec3 {
        self.query - self.nearest
    }

    fn quantity(&self, name: &str, frame: Frame, index: usize) -> Option<Value> {
        QUANTITIES.find(self, name, frame, index)
    }
}
