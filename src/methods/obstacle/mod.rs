//! K as an obstacle: B shrinks to a point, and its shortest path goes round K. Read `search.rs`.
//!
//! B is taken with its centre at the origin. Then B with its centre at t meets A just if t is in K.

mod caption;
mod draw;
mod grown;
mod plan;
mod report;
mod search;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::quantity::Quantities;
use super::readout::Pseudocode;
use super::recent::Recent;
use super::source::source;
use super::{Group, Method, NamedFigure, Playback, RESULT, Readouts, Refusal, Report, Section};
use super::{Source, Table, Tempo, Unit, Value};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext, Verdict};
use crate::geometry::Pose;
use crate::scene::setting::{Key, Kind, Role};
use crate::scene::{Frame, Scene, Side, StepName};
use crate::text::{Ink, tr};
use plan::{Outcome, Plan, Unfit};

const GRAPH: StepName = StepName("graph");
const FOLLOW: StepName = StepName("follow N");

/// B follows its path in this many frames, which is three seconds.
const FRAMES: usize = 180;

const GOAL: &Key = &Key {
    path: "goal",
    kind: Kind::Point,
    role: Role::Work,
    in_lessons: Some("goal"),
    symbol: None,
};

const QUANTITIES: Quantities<Recording> = Quantities(&[
    ("has_path", Unit::Ratio, |run, _, _| Some(usize::from(run.0.outcome == Outcome::Path).into())),
    ("path_length", Unit::Length, |run, _, _| Some(run.0.length()?.into())),
]);

pub(super) struct Obstacle;

struct Recording(Rc<Plan>);

fn planned(scene: &Scene) -> Result<Rc<Plan>, Refusal> {
    thread_local!(static PLANS: Recent<Result<Rc<Plan>, Unfit>> = const { Recent::new() });
    let make = || Plan::of(scene, scene.view.settings.point(GOAL)).map(Rc::new);
    (*PLANS.with(|plans| plans.get(scene, make))).clone().map_err(|unfit| match unfit {
        Unfit::Space => Refusal(tr!("robot.refusal.space").into()),
        Unfit::Pairs(most) => Refusal(tr!("robot.refusal.pairs", most = most)),
        Unfit::Vertices(most) => Refusal(tr!("robot.refusal.vertices", most = most)),
    })
}

/// How much of its path B has behind it on a frame.
fn share(frame: Frame) -> f64 {
    let is_on_the_way = frame.step == FOLLOW && frame.number <= FRAMES;
    if is_on_the_way { frame.number as f64 / FRAMES as f64 } else { 0.0 }
}

impl Method for Obstacle {
    fn name(&self) -> &'static str {
        "obstacle"
    }

    fn group(&self) -> Group {
        Group::Use
    }

    fn is_about_one_pair(&self) -> bool {
        false
    }

    fn sections(&self) -> &'static [Section] {
        const SECTIONS: &[Section] = &[
            Section::START,
            Section { steps: &[GRAPH], label: |_| tr!("robot.graph_step").into() },
            Section::RESULT,
            Section { steps: &[FOLLOW], label: |_| tr!("robot.follow_step").into() },
        ];
        SECTIONS
    }

    fn settings(&self) -> &'static [&'static Key] {
        &[GOAL]
    }

    fn figures(&self) -> &'static [NamedFigure] {
        const FIGURES: &[NamedFigure] =
            &[NamedFigure::stepped("obstacle", Frame::START, FOLLOW.last())];
        FIGURES
    }

    fn run(&self, scene: &Scene, _: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        Ok(Box::new(Recording(planned(scene)?)))
    }

    fn solve(&self, scene: &Scene) -> Result<Report, Refusal> {
        Ok(report::of(scene, &*planned(scene)?))
    }

    fn stand_ins(&self, step: StepName) -> &'static [StepName] {
        if [GRAPH, FOLLOW].contains(&step) { &[RESULT] } else { &[] }
    }

    fn tempo(&self, step: StepName) -> Tempo {
        if step == FOLLOW { Tempo::RealTime } else { Tempo::Reading }
    }

    fn displacement(&self, scene: &Scene) -> Option<(Side, Pose)> {
        let share = Some(share(scene.view.frame)).filter(|&share| share > 0.0)?;
        let plan = planned(scene).ok()?;
        Some((Side::B, Pose::at(plan.place(share) - plan.start)))
    }

    fn quantities(&self) -> Vec<(&'static str, Unit)> {
        QUANTITIES.names()
    }
}

impl Playback for Recording {
    fn frames(&self) -> Vec<Frame> {
        match self.0.outcome {
            Outcome::Path => [Frame::START, GRAPH.first(), RESULT.first()]
                .into_iter()
                .chain((1..=FRAMES).map(|n| FOLLOW.at(n)))
                .collect(),
            _ => vec![Frame::START, RESULT.first()],
        }
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        caption::of(cx, &self.0)
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        let lines = [
            (tr!("timeline.start"), tr!("robot.start_line"), Frame::START),
            (tr!("robot.graph_step"), tr!("robot.graph_line"), GRAPH.first()),
            (tr!("timeline.result"), tr!("robot.result_line"), RESULT.first()),
            (tr!("robot.follow_step"), tr!("robot.follow_line"), FOLLOW.at(1)),
        ];
        Readouts {
            pseudocode: Some(Pseudocode::new(tr!("robot.title"), lines, cx.frame.step)),
            editor: Some(tr!("robot.settings").into()),
            note: Some(tr!("robot.note").into()),
            ..Readouts::default()
        }
    }

    fn table(&self, _: &Analysis) -> Option<Table> {
        Some(report::table(&self.0))
    }

    fn verdict(&self, _: &FrameContext<'_>) -> Verdict {
        match self.0.length() {
            Some(length) => {
                let amount = format!(r"$\ell = {}$", self.0.numbers().length(length));
                Verdict { word: tr!("robot.path"), amount, ink: Ink::Simplex }
            }
            None => Verdict { word: tr!("robot.no_path"), amount: String::new(), ink: Ink::V },
        }
    }

    fn source(&self, frame: Frame) -> Source {
        source!("src/methods/obstacle/search.rs", "shortest_path").lighting(frame.step.word())
    }

    fn quantity(&self, name: &str, frame: Frame, index: usize) -> Option<Value> {
        QUANTITIES.find(self, name, frame, index)
    }
}
