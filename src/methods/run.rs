//! A scene's method, run on it. The window, the lessons and the exports all start from this.

use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use emath::Rect;
use glam::DVec3;

use super::readout::Sides;
use super::{DEFAULT, Method, Playback, Question, RESULT, Readouts, Refusal, Source, Table};
use super::{Tempo, Timeline, Value};
use crate::analysis::{Analysis, AnalysisCache, Pace};
use crate::checking::replay;
use crate::figure::{self, AnswerMark, Background, Canvas, Caption, Controls, Drawing, Focus};
use crate::figure::{FrameContext, Interaction, Picture, Placements, Staging, Verdict, Viewport};
use crate::geometry::Dimension;
use crate::scene::{Camera, Frame, Layers, Scene, View};
use crate::text::tr;

pub(crate) struct Run {
    pub(crate) method: &'static dyn Method,
    pub(crate) analysis: Rc<Analysis>,
    pub(crate) timeline: Timeline,
    /// If the method does not apply, the run is one frame that says so.
    pub(crate) refusal: Option<Refusal>,
    playback: Rc<dyn Playback>,
    /// The method's whole playback, if `playback` is only a detail of it.
    whole: Option<Rc<dyn Playback>>,
    /// The scene without its camera and its frame, on which no playback depends.
    scene: Scene,
    /// The default method's run on the same shapes, made only if it is asked for.
    default: OnceCell<Option<Box<dyn Playback>>>,
}

/// Makes runs, and keeps what the next one can use again.
#[derive(Default)]
pub(crate) struct Runner {
    analyses: AnalysisCache,
    last: Option<Rc<Run>>,
    last_given: Option<Rc<Run>>,
}

/// One frame of a run.
#[derive(Clone, Copy)]
pub(crate) struct RunFrame<'a> {
    pub(crate) run: &'a Run,
    cx: FrameContext<'a>,
}

impl Runner {
    pub(crate) fn run(&mut self, scene: &Scene) -> Rc<Run> {
        self.run_at(Pace::Resting, scene)
    }

    pub(crate) fn run_at(&mut self, pace: Pace, scene: &Scene) -> Rc<Run> {
        let method = super::of_view(&scene.view);
        let with_pair =
            scene.view.pair.is_none().then(|| method.pair(scene)).flatten().map(|pair| Scene {
                view: View { pair: Some(pair), ..scene.view.clone() },
                ..scene.clone()
            });
        let scene = with_pair.as_ref().unwrap_or(scene);
        let analysis = self.analyses.analyse_at(pace, scene, method.displacement(scene));
        let frame = scene.view.frame;
        if let Some(last) = &self.last
            && Rc::ptr_eq(&last.analysis, &analysis)
            && last.whole().detail(frame).map(|it| it.frames()[0]) == last.detail()
        {
            return last.clone();
        }
        let scene = scene.without_viewpoint();
        let (playback, refusal) = match self.last.as_ref().filter(|last| last.scene == scene) {
            Some(last) => (last.whole().clone(), last.refusal.clone()),
            None => match method.run(&scene, &analysis) {
                Ok(playback) => (playback.into(), None),
                Err(refusal) => (Rc::new(refusal.clone()) as Rc<dyn Playback>, Some(refusal)),
            },
        };
        let (playback, whole) = match playback.detail(frame) {
            Some(detail) => (detail, Some(playback)),
            None => (playback, None),
        };
        let (timeline, default) = (Timeline { method, frames: playback.frames() }, OnceCell::new());
        let run = Run { method, analysis, timeline, refusal, playback, whole, scene, default };
        self.last.insert(Rc::new(run)).clone()
    }

    /// Another program's `playback` on the shapes of `scene`, whatever method its view names.
    pub(crate) fn run_given(
        &mut self,
        pace: Pace,
        scene: &Scene,
        playback: &Rc<dyn Playback>,
    ) -> Rc<Run> {
        let (method, analysis) = (super::GIVEN, self.analyses.analyse_at(pace, scene, None));
        self.last_given.take_if(|last| {
            !Rc::ptr_eq(&last.analysis, &analysis) || !Rc::ptr_eq(&last.playback, playback)
        });
        let run = || {
            let (timeline, default) =
                (Timeline { method, frames: playback.frames() }, OnceCell::new());
            let (playback, scene) = (playback.clone(), scene.without_viewpoint());
            let (refusal, whole) = (None, None);
            Rc::new(Run { method, analysis, timeline, refusal, playback, whole, scene, default })
        };
        self.last_given.get_or_insert_with(run).clone()
    }
}

impl Run {
    /// For a scene that is looked at only once.
    #[cfg(test)]
    pub(crate) fn of(scene: &Scene) -> Rc<Self> {
        Runner::default().run(scene)
    }

    /// Shows `frame`, or what stands in for it if the timeline has none such.
    pub(crate) fn at(&self, frame: Frame, layers: Layers) -> RunFrame<'_> {
        let frame = self.timeline.resolve(frame);
        RunFrame { run: self, cx: FrameContext { analysis: &self.analysis, frame, layers } }
    }

    /// The two methods that are compared. They can be changed even while one of them refuses.
    pub(crate) fn compared(&self) -> Option<[&'static str; 2]> {
        self.method.compared(&self.scene, &self.analysis)
    }

    /// The method's iterations or, if it has none, those of the default method.
    pub(crate) fn table(&self) -> Table {
        let own = self.playback.table(&self.analysis);
        own.or_else(|| self.default()?.table(&self.analysis)).unwrap_or_default()
    }

    /// `camera`, moved so that it shows everything on every frame.
    pub(crate) fn fit(&self, staging: Staging, camera: &Camera, panes: [Rect; 2]) -> Camera {
        figure::fit(&*self.playback, &self.analysis, staging, camera, panes)
    }

    /// Whether everything is inside its pane, and not lost in it.
    pub(crate) fn fits(&self, staging: Staging, camera: &Camera, panes: [Rect; 2]) -> bool {
        figure::fits(&*self.playback, &self.analysis, staging, camera, panes)
    }

    /// The first frame of the timeline, if that has only the steps within one frame of the whole run.
    pub(crate) fn detail(&self) -> Option<Frame> {
        self.whole.as_ref().map(|_| self.timeline.frames[0])
    }

    fn whole(&self) -> &Rc<dyn Playback> {
        self.whole.as_ref().unwrap_or(&self.playback)
    }

    fn default(&self) -> Option<&dyn Playback> {
        self.default.get_or_init(|| DEFAULT.run(&self.scene, &self.analysis).ok()).as_deref()
    }
}

impl RunFrame<'_> {
    /// `placements` is where the labels were the last time this frame was drawn, and is updated.
    pub(crate) fn picture(
        &self,
        staging: Staging,
        viewport: &Viewport<'_>,
        interaction: &Interaction<'_>,
        placements: &mut Placements,
    ) -> Picture {
        staging.compose(&*self.run.playback, self, viewport, interaction, placements)
    }

    pub(crate) fn caption(&self) -> Caption {
        let (caption, method) = (self.run.playback.caption(self), self.run.method);
        // A result about one pair of parts would seem to contradict the verdict.
        match self.frame.step == RESULT
            && method.is_about_one_pair()
            && self.analysis.answer.is_contained()
        {
            true => caption.followed_by(tr!("whole.yet_inside")),
            false => caption,
        }
    }

    /// The frame that ends a search says so, whatever the method.
    pub(crate) fn verdict(&self) -> Verdict {
        let (playback, frame) = (&self.run.playback, self.run.timeline.step(self.frame, 1));
        let verdict = playback.verdict(self);
        let goes_on = || {
            playback.is_abridged()
                || playback.verdict(&FrameContext { frame, ..self.cx }).is_searching()
        };
        match verdict.is_searching() && !goes_on() {
            true => Verdict { word: tr!("verdict.stopping"), ..verdict },
            false => verdict,
        }
    }

    pub(crate) fn readouts(&self) -> Readouts {
        let is_flat = self.analysis.dimension == Dimension::Two;
        let sides = self.focus().and_then(|focus| Sides::of(&focus, &self.numbers(), is_flat));
        Readouts { sides, ..self.run.playback.readouts(self) }
    }

    pub(crate) fn focus(&self) -> Option<Focus> {
        self.run.playback.focus(self)
    }

    /// `camera` as this frame is seen with it: turned from the angle of `home` if it follows the
    /// steps, and fitted to the panes if nobody has placed it.
    pub(crate) fn camera(
        &self,
        staging: Staging,
        camera: &Camera,
        home: &Camera,
        panes: [Rect; 2],
    ) -> Camera {
        if !camera.fitted {
            return *camera;
        }
        let follows = camera.follows_steps && self.analysis.dimension == Dimension::Three;
        let Some(focus) = self.focus().filter(|_| follows && staging.sketch.is_none()) else {
            return self.run.fit(staging, camera, panes);
        };
        let groups = self.run.timeline.groups();
        let group = groups.iter().find(|group| group.contains(&self.frame)).copied();
        let focus_of = |&frame: &Frame| self.run.at(frame, self.layers).focus();
        let iteration: Vec<Focus> = group.unwrap_or_default().iter().filter_map(focus_of).collect();
        let Camera { yaw, pitch, .. } =
            figure::viewpoint(home, self.analysis.size, &focus, &iteration);
        self.run.fit(staging, &Camera { yaw, pitch, ..*camera }, panes)
    }

    /// One of the readouts. An instrument that lacks it has the default method's, at its start.
    pub(crate) fn readout<T>(&self, pick: impl Fn(Readouts) -> Option<T>) -> Option<T> {
        let start = FrameContext { frame: Frame::START, ..self.cx };
        let has_own = self.run.method.group().is_algorithm() && self.run.refusal.is_none();
        match pick(self.readouts()) {
            None if !has_own => pick(self.run.default()?.readouts(&start)),
            found => found,
        }
    }

    pub(crate) fn controls(&self) -> Controls {
        self.run.playback.controls(self.frame)
    }

    pub(crate) fn source(&self) -> Source {
        self.run.playback.source(self.frame)
    }

    pub(crate) fn direction(&self) -> DVec3 {
        self.run.playback.direction(self)
    }

    /// Whether A and B are in the figure at all.
    pub(crate) fn shows_the_bodies(&self) -> bool {
        self.run.playback.background(self).replacement.is_none()
    }

    /// Whether the right pane has the K of the bodies as they are shown.
    pub(crate) fn shows_the_usual_k(&self) -> bool {
        self.run.playback.background(self).own_k.is_none()
    }

    /// Whether the figure has anything to take hold of. A log is only about the shapes that it names.
    pub(crate) fn can_be_dragged(&self) -> bool {
        !replay::is_shown(&self.run.scene) && !self.run.playback.background(self).is_blank
    }

    pub(crate) fn is_about_a_plane(&self) -> bool {
        self.run.playback.background(self).about_a_plane
    }

    pub(crate) fn tempo(&self) -> Tempo {
        self.run.method.tempo(self.frame.step)
    }

    /// What practice asks before it shows the next step.
    pub(crate) fn questions(&self) -> Vec<Question> {
        self.run.playback.questions(self, self.run.timeline.step(self.frame, 1))
    }

    /// Whether the run has reached its result.
    pub(crate) fn has_answered(&self) -> bool {
        self.run.timeline.up_to(self.frame).frames.contains(&RESULT.first())
    }

    /// A quantity of this method or, if it has none of that name, of the default method.
    pub(crate) fn quantity(&self, name: &str, index: usize) -> Option<Value> {
        if self.run.method.quantities().iter().any(|known| known.0 == name) {
            return self.run.playback.quantity(name, self.frame, index);
        }
        self.run.default()?.quantity(name, Frame::START, index)
    }
}

impl<'a> Deref for RunFrame<'a> {
    type Target = FrameContext<'a>;

    fn deref(&self) -> &Self::Target {
        &self.cx
    }
}

/// A refusal shows the shapes, which can be dragged until the method applies.
impl Drawing for Refusal {
    fn draw(&self, _: &mut Canvas, _: &FrameContext<'_>, _: &Interaction<'_>) {}

    fn background(&self, _: &FrameContext<'_>) -> Background {
        Background { answer: AnswerMark::Prominent, ..Background::whole_bodies() }
    }
}

impl Playback for Refusal {
    fn frames(&self) -> Vec<Frame> {
        vec![Frame::START]
    }

    fn caption(&self, _: &FrameContext<'_>) -> Caption {
        Caption::new(&self.0, String::new())
    }

    fn readouts(&self, _: &FrameContext<'_>) -> Readouts {
        Readouts::default()
    }
}
