//! Collision response: B falls onto A, bounces and comes to rest. Read `simulation.rs`, and then
//! `impulse.rs`, `detect.rs` and `cast.rs`.
//!
//! The timeline is a film of the run. Each of its moments opens into a timeline of its own steps.

mod body;
mod caption;
mod cast;
mod detect;
mod draw;
mod film;
mod impulse;
mod mass;
mod readouts;
mod report;
mod settings;
mod simulation;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use glam::DVec3;

use super::quantity::Quantities;
use super::recent::Recent;
use super::source::source;
use super::{Group, Method, NamedFigure, Playback, Readouts, Refusal, Report, Section, Source};
use super::{Table, Tempo, Unit, Value};
use crate::analysis::Analysis;
use crate::figure::{Caption, FrameContext, Verdict};
use crate::geometry::Pose;
use crate::scene::setting::Key;
use crate::scene::{Frame, Scene, Side, StepName};
use crate::text::tr;
use body::Body;
use film::{Film, Moment};

const TIME: StepName = StepName("time N");
const GRAVITY: StepName = StepName("gravity N");
const MOVE: StepName = StepName("move N");
const BOXES: StepName = StepName("boxes N");
const GJK: StepName = StepName("gjk N");
const DEPTH: StepName = StepName("depth N");
const PUSH: StepName = StepName("push N");
const CONTACTS: StepName = StepName("contacts N");
const IMPULSE: StepName = StepName("impulse N");
/// Moment 0 takes no time, and so lacks the first two.
const STEPS: &[StepName] = &[GRAVITY, MOVE, BOXES, GJK, DEPTH, PUSH, CONTACTS, IMPULSE];

const QUANTITIES: Quantities<Recording> = Quantities(&[
    ("position", Unit::Point, |run, frame, _| Some(run.body(frame).position.into())),
    ("velocity", Unit::Point, |run, frame, _| Some(run.body(frame).velocity.into())),
    ("spin", Unit::Ratio, |run, frame, _| Some(run.body(frame).spin.z.into())),
    ("impulse", Unit::Ratio, |run, frame, _| Some(run.moment(frame).step.impulse().into())),
    ("end", Unit::Point, |run, _, _| Some(run.moment(TIME.last()).body.position.into())),
]);

pub(super) struct Response;

#[derive(Clone)]
struct Recording {
    scene: Rc<Scene>,
    /// The moment whose steps are shown in place of the film.
    opened: Option<usize>,
    film: Rc<Film>,
    /// The same run with every switch on, if one is off.
    sound: Option<Rc<Film>>,
}

impl Recording {
    fn of(scene: &Scene) -> Self {
        thread_local!(static FILMS: Recent<Film> = const { Recent::new() });
        let film = |scene: &Scene| {
            let make =
                || Film::new(scene.unions(), scene.dimension, settings::parameters(scene), 1);
            FILMS.with(|films| films.get(scene, make))
        };
        let own = film(scene);
        let is_whole = own.parameters.is_sound() && own.parameters.warm_start;
        let sound = (!is_whole).then(|| film(&settings::with_every_part(scene)));
        Self { scene: Rc::new(scene.clone()), opened: None, film: own, sound }
    }

    fn moment(&self, frame: Frame) -> Rc<Moment> {
        self.film.moment(frame.number)
    }

    /// `frame`, or the start if the run has none such.
    fn known(&self, frame: Frame) -> Frame {
        let is_known = frame.step == TIME || STEPS.contains(&frame.step);
        if is_known && frame.number <= self.film.parameters.moments { frame } else { TIME.first() }
    }

    /// B as a frame shows it.
    fn body(&self, frame: Frame) -> Body {
        let Moment { body, step, .. } = &*self.moment(frame);
        match frame.step {
            TIME if frame.number == 0 => step.moved,
            TIME => *body,
            GRAVITY => step.flight.from,
            CONTACTS => step.pushed,
            IMPULSE => step.body,
            _ => step.moved,
        }
    }

    fn pose(&self, frame: Frame) -> Pose {
        self.body(frame).pose(&self.film.mass)
    }
}

impl Method for Response {
    fn name(&self) -> &'static str {
        "response"
    }

    fn group(&self) -> Group {
        Group::Use
    }

    fn is_about_one_pair(&self) -> bool {
        false
    }

    fn sections(&self) -> &'static [Section] {
        &[
            Section { steps: &[TIME], label: |_| tr!("timeline.time").into() },
            Section { steps: STEPS, label: |n| tr!("simulation.time_step", n = n) },
        ]
    }

    fn settings(&self) -> &'static [&'static Key] {
        settings::KEYS
    }

    fn figures(&self) -> &'static [NamedFigure] {
        const FIGURES: &[NamedFigure] =
            &[NamedFigure::stepped("response", TIME.first(), TIME.last())];
        FIGURES
    }

    fn run(&self, scene: &Scene, _: &Analysis) -> Result<Box<dyn Playback>, Refusal> {
        Ok(Box::new(Recording::of(scene)))
    }

    fn solve(&self, scene: &Scene) -> Result<Report, Refusal> {
        report::of(scene)
    }

    fn tempo(&self, step: StepName) -> Tempo {
        if step == TIME { Tempo::RealTime } else { Tempo::Reading }
    }

    fn pair(&self, scene: &Scene) -> Option<[usize; 2]> {
        let run = Recording::of(scene);
        let frame = Some(run.known(scene.view.frame)).filter(|frame| frame.step != TIME)?;
        Some(run.moment(frame).step.deepest?.parts)
    }

    fn displacement(&self, scene: &Scene) -> Option<(Side, Pose)> {
        let run = Recording::of(scene);
        let frame = Some(run.known(scene.view.frame)).filter(|&frame| frame != TIME.first())?;
        Some((Side::B, run.pose(frame)))
    }

    fn quantities(&self) -> Vec<(&'static str, Unit)> {
        QUANTITIES.names()
    }
}

impl Playback for Recording {
    fn frames(&self) -> Vec<Frame> {
        match self.opened {
            None => (0..=self.film.parameters.moments).map(|n| TIME.at(n)).collect(),
            Some(n) => STEPS[if n == 0 { 2 } else { 0 }..].iter().map(|step| step.at(n)).collect(),
        }
    }

    fn detail(&self, frame: Frame) -> Option<Rc<dyn Playback>> {
        let opened = Some(self.known(frame)).filter(|frame| frame.step != TIME)?;
        Some(Rc::new(Self { opened: Some(opened.number), ..self.clone() }))
    }

    fn caption(&self, cx: &FrameContext<'_>) -> Caption {
        caption::of(cx, self)
    }

    fn readouts(&self, cx: &FrameContext<'_>) -> Readouts {
        readouts::of(cx, self)
    }

    fn table(&self, _: &Analysis) -> Option<Table> {
        Some(report::table(&self.film))
    }

    fn verdict(&self, cx: &FrameContext<'_>) -> Verdict {
        caption::verdict(cx, self)
    }

    fn source(&self, frame: Frame) -> Source {
        source!("src/methods/response/simulation.rs", "step").lighting(frame.step.word())
    }

    fn direction(&self, cx: &FrameContext<'_>) -> DVec3 {
        self.moment(cx.frame).step.deepest.map_or(cx.analysis.contact.normal, |near| near.normal)
    }

    fn quantity(&self, name: &str, frame: Frame, index: usize) -> Option<Value> {
        QUANTITIES.find(self, name, frame, index)
    }
}
