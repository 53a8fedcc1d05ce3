//! Penetration depth by the expanding polytope algorithm (EPA), from the simplex that GJK ends with.

mod caption;
mod draw;
mod exercise;
mod readouts;
mod report;
mod run;
#[cfg(test)]
mod tests;

use glam::DVec3;

use super::effort::IterationCost;
use super::source::source;
use super::{
    Exercise, Group, Method, Playback, Readouts, Refusal, Report, Section, Source, Table, radii,
    whole_depth,
};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext, Verdict, verdict};
use crate::gjk::Pair;
use crate::scene::{Answer, Frame, Scene, StepName};
use crate::text::{Numbers, tr};
pub(super) use draw::extent;
pub(super) use run::EpaRecording;

pub(super) const DEPTH_START: StepName = StepName("depth_start");
const FACE: StepName = StepName("depth_face N");
const SUPPORT: StepName = StepName("depth_support N");
const EXPAND: StepName = StepName("depth_expand N");
pub(super) const DEPTH_RESULT: StepName = StepName("depth_result");

pub(super) const START_SECTION: Section =
    Section { steps: &[DEPTH_START], label: |_| tr!("timeline.depth_start").into() };
pub(super) const EXPANSION_SECTION: Section =
    Section { steps: &[FACE, SUPPORT, EXPAND], label: |i| (i + 1).to_string() };
pub(super) const RESULT_SECTION: Section =
    Section { steps: &[DEPTH_RESULT], label: |_| tr!("timeline.depth").into() };

/// Whether `step` is one of the search's own.
pub(super) fn has(step: StepName) -> bool {
    matches!(step, DEPTH_START | FACE | SUPPORT | EXPAND | DEPTH_RESULT)
}

pub(super) struct Depth;

impl Method for Depth {
    fn name(&self) -> &'static str {
        "depth"
    }

    fn group(&self) -> Group {
        Group::Depth
    }

    fn sections(&self) -> &'static [Section] {
        &[START_SECTION, EXPANSION_SECTION, RESULT_SECTION, radii::SECTION, whole_depth::SECTION]
    }

    fn columns(&self) -> Vec<(&'static str, StepName)> {
        vec![("eta", FACE), ("lower", FACE), ("w", SUPPORT)]
    }

    fn run(&self, scene: &Scene, analysis: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        let (pair, settings) = (analysis.stepped(), scene.view_settings());
        let outcome =
            run::gjk_first(pair, settings).map_err(|it| run::explained(it, &analysis.answer))?;
        let search = EpaRecording::shown(pair, &outcome, scene.dimension, settings.tolerances);
        Ok(Box::new(EpaRecording { has_whole: whole_depth::applies(analysis), ..search }))
    }

    fn solve(&self, scene: &Scene) -> Result<Report, Refusal> {
        report::of(scene)
    }

    fn effort(&self, scene: &Scene, pair: Pair<'_>) -> Result<Vec<IterationCost>, Refusal> {
        run::gjk_first(pair, scene.view_settings())?;
        // EPA starts from GJK's simplex, so GJK's work counts too.
        let own = |cost: IterationCost| IterationCost {
            frame: if has(cost.frame.step) { cost.frame } else { DEPTH_START.first() },
            ..cost
        };
        Ok(super::DEFAULT.effort(scene, pair)?.into_iter().map(own).collect())
    }

    fn exercise(&self, scene: &Scene, answer: &Answer, n: &Numbers) -> Result<Exercise, Refusal> {
        exercise::of(scene, answer, n)
    }

    fn stand_ins(&self, step: StepName) -> &'static [StepName] {
        if matches!(step, radii::RADII | whole_depth::BODIES) || has(step) {
            &[DEPTH_RESULT]
        } else {
            &[]
        }
    }
}

impl Playback for EpaRecording {
    fn frames(&self) -> Vec<Frame> {
        let mut frames = vec![DEPTH_START.first()];
        for (i, expansion) in self.expansions.iter().enumerate() {
            frames.extend([FACE.at(i), SUPPORT.at(i)]);
            frames.extend(expansion.expands.then_some(EXPAND.at(i)));
        }
        frames.push(DEPTH_RESULT.first());
        frames.extend(self.rounded.then_some(radii::RADII.first()));
        frames.extend(self.has_whole.then_some(whole_depth::BODIES.first()));
        frames
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        match cx.frame.step {
            radii::RADII => radii::caption(cx),
            whole_depth::BODIES => whole_depth::caption(cx),
            _ => caption::of(cx, self),
        }
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        readouts::of(cx, self)
    }

    fn verdict(&self, cx: &FrameContext<'_>) -> Verdict {
        let (whole, n) = (verdict(&cx.analysis.answer.contact, &cx.numbers()), cx.numbers());
        match cx.frame.step {
            FACE | SUPPORT | EXPAND => {
                Verdict::searching(readouts::bounds(cx.frame, self).so_far(tr!("side.depth"), &n))
            }
            _ => whole,
        }
    }

    fn table(&self, _: &Analysis) -> Option<Table> {
        Some(report::table(self))
    }

    fn source(&self, frame: Frame) -> Source {
        let source = source!("src/gjk/epa.rs", "step");
        match frame.step {
            FACE => source.lighting("face"),
            SUPPORT => source.lighting("support"),
            EXPAND => source.lighting("expand"),
            _ => source,
        }
    }

    fn direction(&self, cx: &FrameContext<'_>) -> DVec3 {
        self.expansion(cx.frame).map_or(cx.analysis.contact.normal, |now| now.normal)
    }
}
