//! What keys, menus and buttons can ask for. They all ask in the same way.

use glam::DVec3;

use super::course::Action;
use super::palette::{self, Preset};
use super::state::{Refit, SPEEDS, State, Tab};
use crate::figure::{Lens, Pane, Subject, facing};
use crate::geometry::{Dimension, unit};
use crate::gjk::Solver;
use crate::lesson::practice;
use crate::scene::{Camera, Frame, Layer, Mode, Side, examples};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Step(isize),
    Leap(isize),
    First,
    Last,
    Goto(Frame),
    TogglePlay,
    /// An index into `SPEEDS`.
    Speed(usize),
    Faster(isize),

    Undo,
    Redo,
    Dimension(Dimension),
    Example(&'static str),
    Replace(Side, Preset),
    AddPart(Side, Preset),
    RemovePart(Side, usize),
    DeleteCorner,

    Mode(Mode),
    Solver(Solver),
    /// The pair of parts to step, or `None` for whichever is nearest.
    Pair(Option<[usize; 2]>),
    ToggleLayer(Layer),
    Fit,
    Zoom(f64),
    LookAlong,
    LookAcross,
    ResetView,

    Course(Action),
    TogglePractice,
    /// A fresh scene to work by hand, from this seed.
    Exercise(u32),
    /// Move among a question's choices, and take one.
    Choose(isize),
    Confirm,

    ToggleSnap,
    Tab(Tab),
    ToggleTab(Tab),
    ToggleHelp,
    TogglePresenting,
    Escape,
}

impl State {
    pub(super) fn run(&mut self, command: Command) {
        if self.run_in_lesson(command) {
            return;
        }
        let analysis = self.analysis();
        let (timeline, shot) = (&analysis.timeline, self.shot(&analysis));
        match command {
            Command::Step(1) if self.practice_intercepts() => {}
            Command::Step(count) => self.goto(timeline.step(shot.frame, count)),
            Command::Leap(count) => self.goto(timeline.leap(shot.frame, count)),
            Command::First => self.goto(timeline.frames[0]),
            Command::Last => self.goto(timeline.last()),
            Command::Goto(frame) => self.goto(frame),
            // Practice goes one step at a time.
            Command::TogglePlay if self.is_practising() => self.run(Command::Step(1)),
            Command::TogglePlay if self.playing.is_some() => self.playing = None,
            // From the end it starts over; from anywhere else it moves on at once.
            Command::TogglePlay if shot.frame == timeline.last() => {
                self.goto(timeline.frames[0]);
                self.playing = Some(f64::MAX);
            }
            Command::TogglePlay => self.playing = Some(f64::MIN),
            Command::Speed(speed) => self.speed = speed.min(SPEEDS.len() - 1),
            Command::Faster(by) => self.run(Command::Speed(self.speed.saturating_add_signed(by))),

            Command::Undo => self.revise(|state| state.document().undo()),
            Command::Redo => self.revise(|state| state.document().redo()),
            Command::Dimension(dimension) => self.switch(dimension),
            Command::Example(name) => match examples::load(name) {
                Ok(scene) => {
                    self.switch(scene.dimension);
                    self.document().open(scene, Some(name));
                }
                Err(error) => self.notices.push(error.to_string()),
            },
            Command::Replace(side, preset) => {
                palette::replace(self.scene_mut(), side, preset);
                self.select(Some(Subject::Part(side, 0)));
            }
            Command::AddPart(side, preset) => {
                palette::add(self.scene_mut(), side, preset);
                self.select(Some(Subject::Part(side, self.scene().body(side).parts.len() - 1)));
            }
            Command::RemovePart(side, part) => {
                self.revise(|state| state.scene_mut().body_mut(side).remove(part))
            }
            Command::DeleteCorner => self.delete_corner(),

            Command::Mode(mode) => {
                let view = self.view();
                if !(mode.steps_gjk() && view.mode.steps_gjk()) {
                    view.frame = Frame::Start;
                }
                view.mode = mode;
                self.tab = Tab::Steps;
                self.playing = None;
                self.revise(|state| state.ask_refit(Refit::Glide));
            }
            Command::Solver(solver) => self.view().solver = solver,
            Command::Pair(pair) => self.view().pair = pair,
            Command::ToggleLayer(layer) => self.view().layers.set(layer, !shot.layers.has(layer)),
            Command::Fit => self.ask_refit(Refit::Glide),
            Command::Zoom(factor) => self.view().camera.zoom(factor, analysis.size),
            Command::LookAlong => self.look(|_| -shot.eta()),
            Command::LookAcross => self.look(|lens| across(lens, shot.eta())),
            Command::ResetView => {
                let opened = self.document().home().saved.as_ref().map(|scene| scene.view.camera);
                self.view().camera = opened.unwrap_or(Camera::new(self.dimension));
                self.ask_refit(Refit::Glide);
            }

            Command::Course(action) => self.act(action),
            Command::TogglePractice => self.toggle_practice(),
            Command::Exercise(seed) => {
                let scene = practice::exercise(seed, self.dimension);
                self.switch(scene.dimension);
                self.document().open(scene, None);
                self.start_practice(Some(seed));
            }
            Command::Choose(by) => self.move_choice(by),
            Command::Confirm => self.confirm_choice(),

            Command::ToggleSnap => self.snap = !self.snap,
            Command::Tab(tab) => self.tab = tab,
            Command::ToggleTab(tab) => self.tab = if self.tab == tab { Tab::Steps } else { tab },
            Command::ToggleHelp => self.help = !self.help,
            Command::TogglePresenting => {
                self.presenting = !self.presenting;
                self.tab = Tab::Steps;
                self.select(None);
            }
            Command::Escape if self.help => self.help = false,
            Command::Escape if self.presenting => self.presenting = false,
            Command::Escape => {
                self.select(None);
                self.notices.clear();
            }
        }
    }

    pub(super) fn select(&mut self, subject: Option<Subject>) {
        (self.selected, self.corner) = (subject, None);
    }

    fn goto(&mut self, frame: Frame) {
        self.view().frame = frame;
        self.playing = None;
        self.close_question();
    }

    fn switch(&mut self, dimension: Dimension) {
        self.close_lesson();
        self.settle();
        (self.dimension, self.playing) = (dimension, None);
        self.select(None);
        self.trail.clear();
        self.ask_refit(Refit::Jump);
    }

    /// A change after which the selection and the trail may refer to nothing.
    fn revise(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        let exists = |(side, part): (Side, usize)| part < self.scene().body(side).parts.len();
        self.select(self.selected.filter(|subject| subject.part().is_some_and(exists)));
        self.trail.clear();
        self.ask_refit(Refit::IfLost);
    }

    fn delete_corner(&mut self) {
        if let (Some((side, part)), Some(corner)) =
            (self.selected.and_then(Subject::part), self.corner.take())
            && let Some(part) = self.scene_mut().body_mut(side).parts.get_mut(part)
        {
            part.remove_point(corner);
        }
    }

    /// Turns the camera so that `out` points at the viewer.
    fn look(&mut self, out: impl Fn(&Lens) -> DVec3) {
        if self.dimension == Dimension::Three {
            let camera = self.view().camera;
            let lens = Lens::new(&camera, [egui::Rect::ZERO; 2], Pane::K);
            self.view().camera = facing(&camera, out(&lens));
            self.ask_refit(Refit::Glide);
        }
    }
}

/// The line of sight square to `eta` that is nearest to the present one.
fn across(lens: &Lens, eta: DVec3) -> DVec3 {
    let rest = lens.out.reject_from_normalized(unit(eta).unwrap_or_default());
    if rest.length() > 1e-6 { rest } else { lens.right }
}
