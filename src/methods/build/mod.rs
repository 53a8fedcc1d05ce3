//! Building K by hand (eq. 18), and the two trial points of eq. 1.

mod caption;
mod draw;
mod run;
#[cfg(test)]
mod tests;

use super::NamedFigure;
use super::readout::Pseudocode;
use super::{Group, Method, Playback, Readouts, Refusal, Section, Tempo};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext};
use crate::figure::{Pane, Sketch};
use crate::scene::setting::{Key, Kind, Role};
use crate::scene::{Frame, Scene, StepName};
use crate::text::tr;
use run::Construction;

const REFLECT: StepName = StepName("reflect");
const DIFFERENCES: StepName = StepName("differences N");
const HULL: StepName = StepName("hull");
const SLIDE: StepName = StepName("slide N");
const TRIAL: StepName = StepName("trial");

const X: Key = Key {
    path: "trial.a",
    kind: Kind::Point,
    role: Role::Edit,
    in_lessons: Some("x"),
    symbol: Some(("x", r"\cA")),
};
const Y: Key = Key { path: "trial.b", in_lessons: Some("y"), symbol: Some(("y", r"\cB")), ..X };
/// x in A and y in B.
const TRIAL_POINTS: [&Key; 2] = [&X, &Y];

/// The frames that −B takes to slide once round A.
const SLIDES: usize = 24;

pub(super) struct Build;

impl Method for Build {
    fn name(&self) -> &'static str {
        "build"
    }

    fn group(&self) -> Group {
        Group::Instrument
    }

    fn sections(&self) -> &'static [Section] {
        &[
            Section { steps: &[REFLECT], label: |_| "$-B$".into() },
            Section { steps: &[DIFFERENCES], label: |_| tr!("timeline.differences").into() },
            Section { steps: &[HULL], label: |_| tr!("timeline.hull").into() },
            Section { steps: &[SLIDE], label: |_| tr!("timeline.slide").into() },
            Section { steps: &[TRIAL], label: |_| tr!("timeline.trial").into() },
        ]
    }

    fn settings(&self) -> &'static [&'static Key] {
        &TRIAL_POINTS
    }

    fn figures(&self) -> &'static [NamedFigure] {
        const FIGURES: &[NamedFigure] = &[
            NamedFigure::still("trial", TRIAL).in_pane(Some(Pane::World)),
            NamedFigure::sketch("open", TRIAL, Sketch::Open),
            NamedFigure::still("reflect", REFLECT),
            NamedFigure::stepped("differences", REFLECT.first(), HULL.first()),
            NamedFigure::stepped("slide", SLIDE.first(), SLIDE.last()),
        ];
        FIGURES
    }

    fn run(&self, scene: &Scene, analysis: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        Ok(Box::new(Construction::of(scene, analysis)))
    }

    fn stand_ins(&self, step: StepName) -> &'static [StepName] {
        if step == DIFFERENCES { &[HULL] } else { &[] }
    }

    fn tempo(&self, step: StepName) -> Tempo {
        if step == SLIDE { Tempo::Sweeping } else { Tempo::Reading }
    }
}

impl Playback for Construction {
    fn frames(&self) -> Vec<Frame> {
        let mut frames = vec![REFLECT.first()];
        frames.extend((0..self.samples[0].points.len()).map(|i| DIFFERENCES.at(i)));
        frames.push(HULL.first());
        frames.extend((0..=SLIDES).map(|i| SLIDE.at(i)));
        frames.push(TRIAL.first());
        frames
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        caption::of(cx, self)
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        let lines = [
            (tr!("build.reflect"), r"$\cB{-B}$", REFLECT),
            (tr!("algorithm.subtract"), r"$\cA{x_i} - \cB{y_j}$", DIFFERENCES),
            (tr!("timeline.hull"), r"$K = \operatorname{co}\{\cA{x_i} - \cB{y_j}\}$", HULL),
            (tr!("timeline.slide"), r"$\cA{x} - \cB{B}$", SLIDE),
            (tr!("timeline.trial"), r"$d = \min |\cA{x} - \cB{y}|$", TRIAL),
        ];
        let lines = lines.map(|(name, text, step)| (name, text, step.first()));
        let pseudocode = Some(Pseudocode::new(tr!("build.title"), lines, cx.frame.step));
        if cx.frame.step != TRIAL {
            return Readouts { pseudocode, ..Readouts::default() };
        }
        let length = cx.numbers().length(self.trial[0].distance(self.trial[1]));
        Readouts {
            pseudocode,
            editor: Some(tr!("build.trial").into()),
            values: vec![vec![format!(r"|\cA{{x}} - \cB{{y}}| = {length}")]],
            ..Readouts::default()
        }
    }
}
