//! The two panes: the figure, and its animation from frame to frame.

mod alone;
mod camera;
mod drag;
mod gesture;
mod input;
mod outline;
mod touch;
mod transition;

use std::collections::HashMap;

use egui::{CentralPanel, Context, CursorIcon, Frame as Panel, Pos2, Rect, Stroke, Ui};

use super::model::{Command, Commands, Model, Refit};
use super::{layout, paint, panels};
use crate::app::course;
use crate::figure::{
    self, Handle, Interaction, Item, Pane, Picture, Placements, Projection, Viewport,
};
use crate::methods::Tempo;
use crate::scene::{Camera, Frame};
use crate::text::Ink;
use camera::CameraAnimation;
use gesture::Gesture;
use touch::Touches;
use transition::Transition;

#[derive(Default)]
pub(super) struct Stage {
    /// `None` until the first frame is laid out.
    pub(super) panes: Option<[Rect; 2]>,
    /// The figure at rest, which presses are picked from.
    pub(super) picture: Picture,
    pub(super) covered: Vec<Rect>,
    /// What was last painted, and of which frame.
    painted: Vec<Item>,
    shown: Option<Frame>,
    /// The detail of the run that was shown, which has a view of its own.
    detail: Option<Frame>,
    /// Each frame remembers its labels, so that going back restores the very same picture.
    placements: HashMap<Frame, Placements>,
    tween: Option<Transition<Vec<Item>>>,
    camera: CameraAnimation,
    gesture: Option<Gesture>,
    touches: Touches,
    /// The picture no longer matches the scene, so a press must not pick from it.
    stale: bool,
    /// A key was pressed since the pointer last moved, so nothing is shown as hovered.
    pointer_idle: bool,
}

impl Stage {
    pub(super) fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) {
        let paper = Panel::new().fill(paint::colour(Ink::Paper));
        CentralPanel::default().frame(paper).show(ctx, |ui| self.contents(ui, model, commands));
    }

    pub(super) fn is_animating(&self, model: &Model) -> bool {
        let refit_due = model.refit != Refit::No && self.gesture.is_none();
        self.tween.is_some() || self.camera.is_moving() || refit_due
    }

    pub(super) fn holds_a_handle(&self) -> bool {
        self.gesture
            .as_ref()
            .and_then(Gesture::handle)
            .is_some_and(|it| !matches!(it, Handle::Locked(_)))
    }

    fn contents(&mut self, ui: &mut Ui, model: &Model, commands: &mut Commands) {
        let (halves, panes) = (layout::split(ui.max_rect()), panes_in(model, ui.max_rect()));
        let (now, hovering) = ui.input(|input| (input.time, input.pointer.hover_pos()));
        let camera = self.camera_to_draw(model, commands, panes, now);

        let pane =
            hovering.filter(|_| !self.pointer_idle).and_then(|at| self.pane_at(ui.ctx(), at));
        let pointer = pane.and(hovering).filter(|_| self.gesture.is_none());
        let (drawing_at, pointer) = match model.mode.outline() {
            Some(_) => (pointer.filter(|_| pane == Some(Pane::World)), None),
            None => (None, pointer),
        };
        let pointed =
            pointer.and_then(|at| touch::target(&self.picture, at)).map(|target| target.handle);
        let active = self.gesture.as_ref().map_or(pointed, Gesture::handle);
        let moved = self.gesture.as_ref().is_some_and(|gesture| gesture.moved);

        let overlay = panels::overlay_places(ui.ctx(), model, halves);
        let markers = panels::practice_marker_places(model, &camera, panes);
        let marks = course::marks::places(model, &camera, panes);
        let rings = markers.iter().map(|marker| marker.1).chain(marks.iter().map(|mark| mark.1));
        self.covered = overlay
            .iter()
            .copied()
            .chain(rings)
            .filter(|_| model.mode.outline().is_none())
            .collect();

        self.compose(model, camera, panes, pointer, active, now);
        if let Some(drawn) = model.mode.outline() {
            outline::fade(drawn, &mut self.painted);
        }
        paint::items(ui.painter(), &self.painted);
        if model.staging().only.is_none() {
            let border = halves[0].intersect(halves[1]);
            let rule = Stroke::new(1.0, paint::colour(Ink::Rule));
            ui.painter().line_segment([border.min, border.max], rule);
        }
        panels::practice_markers(ui, model, commands, &markers);
        course::marks::show(ui, model, commands, &marks);
        match model.mode.outline() {
            Some(drawn) => outline::show(
                ui,
                model,
                commands,
                drawn,
                &Projection::new(&camera, panes, Pane::World),
                drawing_at,
            ),
            None => panels::overlay(ui, model, commands, &overlay, active, pane),
        }
        if let Some(icon) = cursor(active, moved) {
            ui.ctx().set_cursor_icon(icon);
        }
    }

    /// Makes the picture, and what is to be painted of it now.
    fn compose(
        &mut self,
        model: &Model,
        camera: Camera,
        panes: [Rect; 2],
        pointer: Option<Pos2>,
        active: Option<Handle>,
        now: f64,
    ) {
        let run = model.run();
        let shown = model.shown(&run);
        let dragging = active.is_some() && self.gesture.as_ref().is_some_and(|it| it.moved);
        let viewport =
            Viewport { camera, panes, covered: &self.covered, emphasis: model.text_scale() };
        let (selected, lit, trail) =
            (model.selection.subject, model.selection.hovered_vertex, &model.selection.trail[..]);
        let locks = model.locks();
        let interaction = Interaction { selected, active, dragging, pointer, lit, trail, locks };
        let placements = self.placements.entry(shown.frame).or_default();
        (self.picture, self.stale) =
            (shown.picture(model.staging(), &viewport, &interaction, placements), false);
        self.animate(model, shown.frame, dragging, now);
    }

    /// Does the refit that is due, unless a gesture is under way.
    fn camera_to_draw(
        &mut self,
        model: &Model,
        commands: &mut Commands,
        panes: [Rect; 2],
        now: f64,
    ) -> Camera {
        let (mut target, mut refit) = (model.view().camera, model.refit);
        if self.panes.replace(panes) != Some(panes) && target.fitted {
            refit = Refit::Immediate;
            commands.push(Command::Refit(refit));
        }
        if model.follows_steps() && self.shown.is_some_and(|shown| shown != model.shown_frame()) {
            refit = refit.max(Refit::ForNewStep);
        }
        let detail = model.run().detail();
        if std::mem::replace(&mut self.detail, detail) != detail && target.fitted {
            refit = refit.max(Refit::Animated);
        }
        if refit != Refit::No && self.gesture.is_none() {
            if refit == Refit::Immediate {
                (self.shown, self.tween, self.camera) = (None, None, CameraAnimation::default());
                self.placements.clear();
            }
            if let Some(fitted) = camera::refitted(model, refit, panes) {
                target = fitted;
                self.camera.start(&target, now);
            }
            commands.push(Command::Refitted(target));
        }
        let rocks = model.is_rocking() && self.gesture.is_none();
        self.camera.advance(target, now, model.settings.reduced_motion, rocks)
    }

    /// Works out what to paint: the picture, or a moment on the way to it from the last frame's.
    fn animate(&mut self, model: &Model, frame: Frame, dragging: bool, now: f64) {
        if self.shown.replace(frame).is_some_and(|shown| shown != frame) {
            let tempo = model.method().tempo(frame.step);
            let seconds: f64 = match tempo {
                Tempo::Continuous | Tempo::RealTime => 0.0,
                Tempo::Carrying => 0.9,
                Tempo::Reading | Tempo::Sweeping => 0.4,
            };
            let from = std::mem::take(&mut self.painted);
            self.tween = Some(Transition {
                from,
                began: now,
                seconds: seconds.min(model.player.duration(tempo)),
            });
        }
        self.tween
            .take_if(|tween| dragging || model.settings.reduced_motion || tween.at(now).is_none());
        self.painted = match self.tween.as_ref().and_then(|tween| tween.at(now)) {
            Some((from, t)) => figure::tween(from, &self.picture.items, t as f32),
            None => self.picture.items.clone(),
        };
        if let Some(symbol) = &model.selection.hovered_symbol {
            symbol.light(&mut self.painted);
        }
    }
}

fn panes_in(model: &Model, room: Rect) -> [Rect; 2] {
    if model.staging().only.is_some() { model.staging().panes(room) } else { layout::split(room) }
}

fn cursor(active: Option<Handle>, dragging: bool) -> Option<CursorIcon> {
    match active {
        Some(Handle::Move(_) | Handle::Slide(..)) => Some(CursorIcon::Move),
        Some(Handle::Vertex(..) | Handle::NewVertex(..)) => Some(CursorIcon::Crosshair),
        Some(Handle::Translate(_)) => Some(CursorIcon::PointingHand),
        Some(Handle::Locked(_)) => dragging.then_some(CursorIcon::NotAllowed),
        Some(_) => Some(CursorIcon::PointingHand),
        None => dragging.then_some(CursorIcon::Move),
    }
}
