//! Someone else's run, step by step: a log of the user's own, or one of the classic bugs, run live.

mod caption;
mod closest;
mod depth;
mod draw;
mod readouts;
#[cfg(test)]
mod tests;

use crate::scene::setting::Key;
use std::rc::Rc;
use std::sync::Arc;

use glam::DVec3;

use super::source::source;
use super::{Group, Method, Playback, RESULT, Readouts, Refusal, Section, Source};
use crate::analysis::Analysis;
use crate::checking::gallery::{self, ENTRIES, Entry, program};
use crate::checking::log::{SHOWN_STEPS, Step};
use crate::checking::program::Trial;
use crate::checking::replay::{self, STEP};
use crate::checking::{Bug, Expansion, Fault, Judgement, Log, LogError, Run, Shapes, judge};
use crate::figure::{Caption, FrameContext, Verdict};
use crate::geometry::{Convex, Dimension};
use crate::scene::{Frame, Scene, StepName};
use crate::text::{Ink, tr};

pub(super) enum Replay {
    Log,
    Gallery,
}

/// A judged run, and where it came from.
struct Judged {
    run: Run,
    judgement: Judgement,
    origin: Origin,
}

enum Origin {
    /// The log's text, which of its runs this is, and the run after it, if there are several.
    Log {
        text: Arc<str>,
        index: usize,
        count: usize,
        next: Option<Box<Run>>,
    },
    Gallery(&'static Entry),
    /// With no log, that of a right program is shown.
    Sample,
    /// The user's program has just made it.
    Live,
}

/// A run that comes from no scene, for [`Runner::run_given`](super::Runner::run_given).
pub(crate) fn playback_of(trial: &Trial) -> Rc<dyn Playback> {
    Rc::new(Judged {
        run: trial.run.clone(),
        judgement: trial.judgement.clone(),
        origin: Origin::Live,
    })
}

impl From<LogError> for Refusal {
    fn from(error: LogError) -> Self {
        // A log's own words are not to be typeset.
        Self(error.to_string().replace(['$', '*'], ""))
    }
}

impl Method for Replay {
    fn name(&self) -> &'static str {
        match self {
            Self::Log => replay::METHOD,
            Self::Gallery => gallery::METHOD,
        }
    }

    fn group(&self) -> Group {
        Group::Checking
    }

    fn sections(&self) -> &'static [Section] {
        &[
            Section { steps: &[STEP], label: |_| tr!("replay.steps").into() },
            Section { steps: &[RESULT], label: |_| tr!("timeline.result").into() },
        ]
    }

    fn settings(&self) -> &'static [&'static Key] {
        match self {
            Self::Log => &[replay::LOG, replay::RUN],
            Self::Gallery => &[gallery::BUG],
        }
    }

    fn run(&self, scene: &Scene, _: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        let shapes = Shapes::of_scene(scene)?;
        let live = |bug: Option<Bug>| {
            let log = Log::read(&program::log(&shapes, bug), Some(shapes.clone()));
            log.map(|mut log| log.runs.swap_remove(0))
        };
        let (run, origin) = match (self, replay::carried(scene)) {
            (Self::Log, None) => (live(None)?, Origin::Sample),
            (Self::Log, Some((text, index))) => {
                let mut runs = replay::log_of(scene, text)?.runs;
                let (count, index) = (runs.len(), index % runs.len());
                let next = (count > 1).then(|| Box::new(runs[(index + 1) % count].clone()));
                (runs.swap_remove(index), Origin::Log { text: text.clone(), index, count, next })
            }
            (Self::Gallery, _) => {
                let name = scene.view.settings.text(gallery::BUG);
                let bug = name.and_then(|name| Bug::named(name)).unwrap_or(Bug::NotNegated);
                let entry = bug.entry().unwrap_or(&ENTRIES[0]);
                (live(Some(entry.bug))?, Origin::Gallery(entry))
            }
        };
        let judgement = judge(&run);
        let mut logged = run.shapes.convex.clone();
        if judgement.is_flipped && matches!(self, Self::Log) {
            logged.reverse();
        }
        if !logged.iter().zip(&shapes.convex).all(|(p, q)| are_alike(p, q)) {
            return Err(Refusal(tr!("replay.moved").into()));
        }
        Ok(Box::new(Judged { run, judgement, origin }))
    }

    fn stand_ins(&self, step: StepName) -> &'static [StepName] {
        if step == STEP { &[RESULT] } else { &[] }
    }
}

fn are_alike(p: &Convex, q: &Convex) -> bool {
    let near = |x: DVec3, y: DVec3| x.distance(y) <= 1e-9 * (1.0 + x.length());
    let moves_alike = |at: DVec3| near(p.pose.apply(at), q.pose.apply(at));
    p.shape == q.shape
        && p.radius == q.radius
        && [DVec3::ZERO, DVec3::X, DVec3::Y].into_iter().all(moves_alike)
}

impl Judged {
    /// The step that a frame shows, with its number from 1.
    fn step(&self, frame: Frame) -> Option<(usize, &Step)> {
        (frame.step == STEP).then(|| (frame.number, &self.run.steps[frame.number - 1]))
    }

    /// The fault, if this frame is the one that has it.
    fn fault_on(&self, frame: Frame) -> Option<&Fault> {
        let fault = self.judgement.fault.as_ref()?;
        let shown = fault.step.filter(|&step| step <= self.shown_steps());
        (shown == self.step(frame).map(|it| it.0)).then_some(fault)
    }

    fn has_wrong_points(&self) -> bool {
        self.judgement.fault.as_ref().is_some_and(|fault| fault.kind() == "wrong_points")
    }

    fn shown_steps(&self) -> usize {
        let wanted =
            self.judgement.fault.as_ref().map_or(usize::MAX, |fault| fault.step.unwrap_or(0) + 30);
        let followed = match self.judgement.expansion {
            Some(_) => self.run.steps.len(),
            None => self.judgement.states.len() - 1,
        };
        followed.min(SHOWN_STEPS).min(wanted)
    }

    /// The run's EPA, if this frame is one of its steps or its result.
    fn expansion_on(&self, frame: Frame) -> Option<&Expansion> {
        self.judgement
            .expansion
            .as_ref()
            .filter(|it| self.step(frame).is_none_or(|step| step.0 > it.start))
    }
}

impl Playback for Judged {
    fn frames(&self) -> Vec<Frame> {
        (1..=self.shown_steps()).map(|number| STEP.at(number)).chain([RESULT.first()]).collect()
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        caption::of(cx, self)
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        readouts::of(cx, self)
    }

    fn verdict(&self, _: &FrameContext<'_>) -> Verdict {
        let (word, ink) = match &self.judgement.fault {
            None => (tr!("replay.right"), Ink::Simplex),
            Some(_) => (tr!("replay.wrong"), Ink::V),
        };
        Verdict {
            word,
            amount: self.judgement.fault.as_ref().map(Fault::headline).unwrap_or_default(),
            ink,
        }
    }

    fn source(&self, _: Frame) -> Source {
        let Origin::Gallery(&Entry { bug, .. }) = self.origin else {
            return source!("src/checking/judge/mod.rs", "judge");
        };
        if bug.is_of_depth() {
            return source!(
                "src/checking/gallery/epa.rs",
                match (bug, self.run.shapes.dimension) {
                    (Bug::NormalReversed, _) => "answer",
                    (_, Dimension::Two) => "expand_polygon",
                    (_, Dimension::Three) => "expand_polyhedron",
                }
            );
        }
        source!(
            "src/checking/gallery/program.rs",
            match bug {
                Bug::OriginOnSegment | Bug::ZeroStart | Bug::StaleDirection => "intersect",
                Bug::MaximumFromZero | Bug::InverseForTranspose | Bug::NotUnit => "support_of",
                Bug::NotNegated => "support",
                Bug::NotClamped | Bug::NoTolerance => "distance",
                Bug::FirstFace => "tetrahedron",
                _ => "triangle",
            }
        )
    }

    fn direction(&self, cx: &FrameContext<'_>) -> DVec3 {
        self.step(cx.frame)
            .and_then(|it| it.1.d.try_normalize())
            .unwrap_or(cx.analysis.contact.normal)
    }
}
