//! The pointer over the panes: taking hold, panning, orbiting and zooming.

use std::rc::Rc;

use egui::{Modifiers, PointerButton, Pos2, Rect, Vec2};

use super::drag::Drag;
use super::state::{Refit, State};
use super::{Command, platform, touch};
use crate::analysis::{Analysis, Instrument};
use crate::figure::{Handle, Lens, Pane, Picture, Subject, Target};
use crate::geometry::Dimension;
use crate::scene::{Camera, Scene, View};

/// A press that moves less than this is a click.
const SLACK: f32 = 3.0;
const DEGREES_A_POINT: f64 = 0.4;

pub(super) struct Gesture {
    pub(super) button: PointerButton,
    pane: Pane,
    from: Pos2,
    pub(super) moved: bool,
    kind: Kind,
    /// The scene at the press.
    before: Scene,
    analysis: Rc<Analysis>,
}

enum Kind {
    Hold(Target),
    Pan,
    Orbit,
}

impl Gesture {
    pub(super) fn press(
        state: &mut State,
        picture: &Picture,
        pane: Pane,
        at: Pos2,
        button: PointerButton,
        modifiers: Modifiers,
    ) -> Self {
        state.settle();
        let finger = platform::is_touch_screen();
        let mut target = if finger { touch::pick(picture, at) } else { picture.pick(at) }.cloned();
        let kind = match (&mut target, button) {
            (Some(target), PointerButton::Primary) if !modifiers.shift => {
                if let (Handle::Move(Subject::Body(side, part)), true) =
                    (target.handle, modifiers.alt)
                {
                    target.handle = Handle::Move(Subject::Part(side, part));
                }
                take_hold(state, target.handle);
                Kind::Hold(target.clone())
            }
            (_, PointerButton::Primary)
                if state.dimension == Dimension::Three && !modifiers.shift =>
            {
                Kind::Orbit
            }
            _ => Kind::Pan,
        };
        if let (Some(target), PointerButton::Secondary) = (target, button) {
            remove(state, target.handle);
        }
        Self {
            button,
            pane,
            from: at,
            moved: false,
            kind,
            before: state.scene().clone(),
            analysis: state.analysis(),
        }
    }

    pub(super) fn handle(&self) -> Option<Handle> {
        match &self.kind {
            Kind::Hold(target) => Some(target.handle),
            Kind::Pan | Kind::Orbit => None,
        }
    }

    pub(super) fn drag(&mut self, state: &mut State, panes: [Rect; 2], to: Pos2) {
        let slack = if platform::is_touch_screen() { 2.0 * SLACK } else { SLACK };
        self.moved |= to.distance(self.from) > slack;
        if !self.moved {
            return;
        }
        let mut camera = self.before.view.camera;
        match &self.kind {
            Kind::Hold(target) => {
                return self.edit(state, target, Lens::new(&camera, panes, self.pane), to);
            }
            Kind::Pan => pan(&mut camera, panes, self.pane, to - self.from),
            Kind::Orbit => orbit(&mut camera, to - self.from),
        }
        state.view().camera = camera;
    }

    pub(super) fn release(self, state: &mut State, panes: [Rect; 2]) {
        match &self.kind {
            Kind::Hold(target) if !self.moved && matches!(target.handle, Handle::NewCorner(..)) => {
                self.edit(
                    state,
                    target,
                    Lens::new(&self.before.view.camera, panes, self.pane),
                    self.from,
                );
            }
            Kind::Pan | Kind::Orbit if !self.moved && self.button == PointerButton::Primary => {
                state.select(None)
            }
            Kind::Orbit => state.ask_refit(Refit::IfLost),
            _ => {}
        }
        state.settle();
    }

    /// Puts back what was being dragged.
    pub(super) fn cancel(self, state: &mut State) {
        *state.scene_mut() = self.before;
    }

    fn edit(&self, state: &mut State, target: &Target, lens: Lens, to: Pos2) {
        // The keys still step during a drag, so the view is the present one.
        let View { eta, trial, bench, .. } = self.before.view.clone();
        let view = View { eta, trial, bench, ..state.view().clone() };
        let mut scene = Scene { view, ..self.before.clone() };
        Drag { target, analysis: &self.analysis, lens, from: self.from, to, snap: state.snap }
            .apply(&mut scene);
        *state.scene_mut() = scene;
        let analysis = state.analysis();
        if let (Handle::Eta, Instrument::Dial(dial)) = (target.handle, &analysis.instrument) {
            let w = analysis.stepped().support(dial.eta, 0).w;
            if state.trail.iter().all(|seen| seen.distance(w) > lens.length(6.0)) {
                state.trail.push(w);
            }
        } else {
            state.trail.clear();
        }
    }
}

fn take_hold(state: &mut State, handle: Handle) {
    match handle {
        Handle::Move(subject) => state.select(Some(subject)),
        Handle::Corner(side, part, index) => {
            if state.selected.and_then(Subject::part) != Some((side, part)) {
                state.select(Some(Subject::Part(side, part)));
            }
            state.corner = Some(index);
        }
        _ => state.corner = None,
    }
}

/// A right click takes away a corner or a point of the bench.
fn remove(state: &mut State, handle: Handle) {
    match (handle, &state.analysis().instrument) {
        (Handle::Corner(..), _) => {
            take_hold(state, handle);
            state.run(Command::DeleteCorner);
        }
        (Handle::BenchPoint(index), Instrument::Bench(bench))
            if index < bench.points.len() && bench.points.len() > 1 =>
        {
            state.view().bench.insert(bench.setting()).points.remove(index);
        }
        _ => {}
    }
}

pub(super) fn pan(camera: &mut Camera, panes: [Rect; 2], pane: Pane, by: Vec2) {
    camera.centres[pane as usize] -= Lens::new(camera, panes, pane).lift(by);
    camera.fitted = false;
}

pub(super) fn orbit(camera: &mut Camera, by: Vec2) {
    camera.yaw -= DEGREES_A_POINT * f64::from(by.x);
    camera.pitch = (camera.pitch + DEGREES_A_POINT * f64::from(by.y)).clamp(-90.0, 90.0);
}

/// Zooms both panes, keeping still what is under the pointer and, in the other pane, the answer.
pub(super) fn zoom(state: &mut State, panes: [Rect; 2], pane: Pane, at: Pos2, factor: f64) {
    let analysis = state.analysis();
    let (view, simplex) = (state.view(), analysis.contact.cores.simplex);
    let answers = [simplex.near_points().0, simplex.v()];
    let before = view.camera;
    view.camera.zoom(factor, analysis.size);
    for each in Pane::BOTH {
        let lens = Lens::new(&before, panes, each);
        let answer = Some(lens.project(answers[each as usize]))
            .filter(|&seen| view.mode.steps_gjk() && lens.rect.contains(seen));
        if let Some(still) = if each == pane { Some(at) } else { answer } {
            let now = Lens::new(&view.camera, panes, each).unproject(still);
            view.camera.centres[each as usize] += lens.unproject(still) - now;
        }
    }
}
