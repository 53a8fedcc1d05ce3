//! The pointer over the panes: dragging a handle, panning, orbiting and zooming.

use std::rc::Rc;

use egui::{Modifiers, PointerButton, Pos2, Rect, Vec2};

use super::drag::Drag;
use super::touch;
use crate::analysis::Analysis;
use crate::app::model::{Command, Commands, CourseCommand, Edit, Model, Refit};
use crate::figure::{Controls, Handle, Pane, Picture, Projection, Property, Subject, Target};
use crate::geometry::Dimension;
use crate::platform;
use crate::scene::setting::Value;
use crate::scene::{Camera, Scene};

/// A press that moves less than this is a click.
const CLICK_DISTANCE: f32 = 3.0;
const DEGREES_A_POINT: f64 = 0.4;

#[derive(Clone, Copy)]
pub(super) struct Press {
    pub(super) pane: Pane,
    pub(super) at: Pos2,
    pub(super) button: PointerButton,
    pub(super) modifiers: Modifiers,
}

pub(super) struct Gesture {
    pub(super) press: Press,
    pub(super) moved: bool,
    kind: Kind,
    /// The scene at the press, with its analysis and its method's settings.
    before: Scene,
    analysis: Rc<Analysis>,
    controls: Controls,
}

enum Kind {
    Drag(Target),
    Pan,
    Orbit,
}

impl Gesture {
    pub(super) fn begin(
        model: &Model,
        commands: &mut Commands,
        picture: &Picture,
        camera: Camera,
        press: Press,
    ) -> Self {
        commands.push(Command::Commit);
        let controls = model.shown(&model.run()).controls();
        let Press { at, button, modifiers, .. } = press;
        let target = touch::target(picture, at).cloned();
        let kind = match (target, button) {
            (Some(target), PointerButton::Secondary) => {
                remove(model, commands, &controls, target.handle);
                Kind::Pan
            }
            _ if modifiers.shift => Kind::Pan,
            (Some(mut target), PointerButton::Primary) => {
                if let (Handle::Move(Subject::Body(side, part)), true) =
                    (target.handle, modifiers.alt)
                    && model.locks().allows(Property::Shape(side))
                {
                    target.handle = Handle::Move(Subject::Part(side, part));
                }
                select(model, commands, target.handle);
                Kind::Drag(target)
            }
            (None, PointerButton::Primary) if model.dimension() == Dimension::Three => Kind::Orbit,
            _ => Kind::Pan,
        };
        let mut before = model.scene().clone();
        before.view.camera = camera;
        Self { press, moved: false, kind, before, analysis: model.analysis(), controls }
    }

    pub(super) fn handle(&self) -> Option<Handle> {
        match &self.kind {
            Kind::Drag(target) => Some(target.handle),
            Kind::Pan | Kind::Orbit => None,
        }
    }

    pub(super) fn drag(
        &mut self,
        model: &Model,
        commands: &mut Commands,
        panes: [Rect; 2],
        to: Pos2,
    ) {
        let least = CLICK_DISTANCE * if platform::is_touch_screen() { 2.0 } else { 1.0 };
        self.moved |= to.distance(self.press.at) > least;
        if !self.moved {
            return;
        }
        let mut camera = self.before.view.camera;
        match &self.kind {
            Kind::Drag(Target { handle: Handle::Locked(_), .. }) => {
                return commands.push(CourseCommand::ExplainLocks);
            }
            Kind::Drag(target) => return self.edit(model, commands, target, panes, to),
            Kind::Pan if model.shows_close_up() => return,
            Kind::Pan => pan(&mut camera, panes, self.press.pane, to - self.press.at),
            Kind::Orbit => orbit(&mut camera, to - self.press.at),
        }
        commands.push(Edit::Camera(camera));
    }

    pub(super) fn release(self, model: &Model, commands: &mut Commands, panes: [Rect; 2]) {
        let clicked = !self.moved && self.press.button == PointerButton::Primary;
        match &self.kind {
            Kind::Drag(target)
                if clicked
                    && matches!(target.handle, Handle::NewVertex(..) | Handle::Translate(_)) =>
            {
                self.edit(model, commands, target, panes, self.press.at);
            }
            Kind::Pan | Kind::Orbit if clicked => commands.push(Command::Select(None)),
            Kind::Orbit => commands.push(Command::Refit(Refit::IfOutOfView)),
            _ => {}
        }
        commands.push(Command::Commit);
    }

    /// Puts back what was being dragged.
    pub(super) fn cancel(self, commands: &mut Commands) {
        commands.push(match self.kind {
            Kind::Drag(_) => Edit::Scene(Box::new(self.before)),
            Kind::Pan | Kind::Orbit => Edit::Camera(self.before.view.camera),
        });
    }

    fn edit(
        &self,
        model: &Model,
        commands: &mut Commands,
        target: &Target,
        panes: [Rect; 2],
        to: Pos2,
    ) {
        let projection = Projection::new(&self.before.view.camera, panes, self.press.pane);
        // The keys still step during a drag, so the view is the present one.
        let view = model.view().with_edits_of(&self.before.view);
        let mut scene = Scene { view, ..self.before.clone() };
        let (from, snap) = (self.press.at, model.interface.snap);
        let drag = Drag {
            target,
            analysis: &self.analysis,
            controls: &self.controls,
            projection,
            from,
            to,
            snap,
        };
        if drag.apply(&mut scene).is_err() {
            return;
        }
        commands.push(Edit::Scene(Box::new(scene)));
        if self.controls.direction().is_some_and(|eta| eta.handle == target.handle) {
            commands.push(Command::ExtendTrail { spacing: projection.length(6.0) });
        }
    }
}

fn select(model: &Model, commands: &mut Commands, handle: Handle) {
    match handle {
        Handle::Move(subject) => commands.push(Command::Select(Some(subject))),
        Handle::Locked(subject) => {
            if subject.part().is_some_and(|(side, _)| model.locks().leaves_handles_on(side)) {
                commands.push(Command::Select(Some(subject)));
            }
        }
        Handle::Vertex(side, part, index) => {
            if model.selection.part() != Some((side, part)) {
                commands.push(Command::Select(Some(Subject::Part(side, part))));
            }
            commands.push(Command::SelectVertex(Some(index)));
        }
        _ => commands.push(Command::SelectVertex(None)),
    }
}

/// A right click removes a vertex, or a point of a list.
fn remove(model: &Model, commands: &mut Commands, controls: &Controls, handle: Handle) {
    match handle {
        Handle::Vertex(..) => {
            select(model, commands, handle);
            commands.push(Command::DeleteVertex);
        }
        Handle::Setting(key, index) => {
            let mut points = controls.settings.points(key).to_vec();
            if index < points.len() && points.len() > 1 {
                points.remove(index);
                commands.push(Edit::Setting(key, Some(Value::Points(points))));
            }
        }
        _ => {}
    }
}

pub(super) fn pan(camera: &mut Camera, panes: [Rect; 2], pane: Pane, by: Vec2) {
    camera.centres[pane as usize] -= Projection::new(camera, panes, pane).lift(by);
    camera.fitted = false;
}

pub(super) fn orbit(camera: &mut Camera, by: Vec2) {
    camera.follows_steps = false;
    camera.yaw -= DEGREES_A_POINT * f64::from(by.x);
    camera.pitch = (camera.pitch + DEGREES_A_POINT * f64::from(by.y)).clamp(-90.0, 90.0);
}

/// Zooms both panes. What is under the pointer stays still, and so does the answer in the other pane.
pub(super) fn zoom(
    camera: &mut Camera,
    model: &Model,
    panes: [Rect; 2],
    pane: Pane,
    at: Pos2,
    factor: f64,
) {
    if model.shows_close_up() {
        return;
    }
    let (analysis, before) = (model.analysis(), *camera);
    let simplex = analysis.contact.cores.simplex;
    let answers = [simplex.closest_points().0, simplex.v()];
    camera.zoom(factor, analysis.size);
    for each in Pane::BOTH {
        let projection = Projection::new(&before, panes, each);
        let answer = Some(projection.project(answers[each as usize])).filter(|&seen| {
            model.method().group().is_algorithm() && projection.rect.contains(seen)
        });
        if let Some(still) = if each == pane { Some(at) } else { answer } {
            let now = Projection::new(camera, panes, each).unproject(still);
            camera.centres[each as usize] += projection.unproject(still) - now;
        }
    }
}
