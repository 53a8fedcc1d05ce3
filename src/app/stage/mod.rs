//! The two panes: the figure, and its animation from frame to frame.

mod glide;
mod input;
mod transition;

use std::collections::HashMap;

use egui::{CentralPanel, Context, CursorIcon, Frame as Panel, Rect, Stroke, Ui};

use super::gesture::Gesture;
use super::state::{Refit, State};
use super::touch::Fingers;
use super::{layout, paint, panels};
use crate::figure::{self, Handle, Item, Picture, Placements, Touch, Viewport};
use crate::scene::{Camera, Frame, Step};
use crate::text::Ink;
use glide::Glide;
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
    /// Each frame remembers its labels, so that going back restores the very same picture.
    placements: HashMap<Frame, Placements>,
    tween: Option<Transition<Vec<Item>>>,
    glide: Glide,
    gesture: Option<Gesture>,
    fingers: Fingers,
    /// The picture no longer matches the scene, so a press must not pick from it.
    stale: bool,
    /// A key was pressed since the pointer last moved, so it is only lying there.
    parked: bool,
}

impl Stage {
    pub(super) fn show(&mut self, ctx: &Context, state: &mut State) {
        let paper = Panel::new().fill(paint::colour(Ink::Paper));
        CentralPanel::default().frame(paper).show(ctx, |ui| self.contents(ui, state));
        let refit_due = state.refit != Refit::No && self.gesture.is_none();
        if self.tween.is_some() || self.glide.is_moving() || refit_due {
            ctx.request_repaint();
        }
    }

    fn contents(&mut self, ui: &mut Ui, state: &mut State) {
        let (halves, staging) = (layout::split(ui.max_rect()), state.staging());
        let panes = if staging.only.is_some() { staging.panes(ui.max_rect()) } else { halves };
        let (now, hovering) = ui.input(|input| (input.time, input.pointer.hover_pos()));
        let camera = self.aim(state, panes, now);

        let pane = hovering.filter(|_| !self.parked).and_then(|at| self.pane_at(ui.ctx(), at));
        let pointer = pane.and(hovering).filter(|_| self.gesture.is_none());
        let pointed = pointer.and_then(|at| self.picture.pick(at)).map(|target| target.handle);
        let active = self.gesture.as_ref().map_or(pointed, Gesture::handle);
        let moved = self.gesture.as_ref().is_some_and(|gesture| gesture.moved);

        let overlay = panels::overlay_places(ui.ctx(), state, halves);
        let markers = state.choice_places(&camera, panes);
        self.covered =
            overlay.iter().copied().chain(markers.iter().map(|marker| marker.1)).collect();

        let analysis = state.analysis();
        let (shot, dragging) = (state.shot(&analysis), moved && active.is_some());
        let viewport =
            Viewport { camera, panes, covered: &self.covered, emphasis: state.emphasis() };
        let (selected, lit, trail) = (state.selected, state.lit, &state.trail[..]);
        let touch = Touch { selected, active, dragging, pointer, lit, trail };
        let placements = self.placements.entry(shot.frame).or_default();
        (self.picture, self.stale) = (staging.compose(&shot, &viewport, &touch, placements), false);
        self.animate(state, shot.frame, dragging, now);

        paint::items(ui.painter(), &self.painted);
        if staging.only.is_none() {
            let border = halves[0].intersect(halves[1]);
            let rule = Stroke::new(1.0, paint::colour(Ink::Rule));
            ui.painter().line_segment([border.min, border.max], rule);
        }
        panels::practice_markers(ui, state, &markers);
        panels::overlay(ui, state, &overlay, active, pane);
        if let Some(icon) = cursor(active, moved) {
            ui.ctx().set_cursor_icon(icon);
        }
    }

    /// The camera to draw with. A refit waits until the hand lets go.
    fn aim(&mut self, state: &mut State, panes: [Rect; 2], now: f64) -> Camera {
        if self.panes.replace(panes) != Some(panes) && state.view().camera.fitted {
            state.ask_refit(Refit::Jump);
        }
        let refit = match self.gesture {
            Some(_) => Refit::No,
            None => std::mem::replace(&mut state.refit, Refit::No),
        };
        if refit == Refit::Jump {
            (self.shown, self.tween, self.glide) = (None, None, Glide::default());
            self.placements.clear();
        }
        self.glide.aim(state, refit, panes, now)
    }

    /// Works out what to paint: the picture, or a moment on the way to it from the last frame's.
    fn animate(&mut self, state: &State, frame: Frame, dragging: bool, now: f64) {
        if self.shown.replace(frame).is_some_and(|shown| shown != frame) {
            let seconds: f64 = match frame {
                Frame::Time(_) => 0.0,
                Frame::Gjk(_, Step::Subtract) => 0.9,
                _ => 0.4,
            };
            let from = std::mem::take(&mut self.painted);
            self.tween =
                Some(Transition { from, began: now, seconds: seconds.min(state.dwell(frame)) });
        }
        self.tween
            .take_if(|tween| dragging || state.settings.reduced_motion || tween.at(now).is_none());
        self.painted = match self.tween.as_ref().and_then(|tween| tween.at(now)) {
            Some((from, t)) => figure::tween(from, &self.picture.items, t as f32),
            None => self.picture.items.clone(),
        };
        if let Some(symbol) = &state.course.pointed {
            symbol.light(&mut self.painted);
        }
    }
}

fn cursor(active: Option<Handle>, dragging: bool) -> Option<CursorIcon> {
    match active {
        Some(Handle::Move(_) | Handle::Slide(..)) => Some(CursorIcon::Move),
        Some(Handle::Corner(..) | Handle::NewCorner(..)) => Some(CursorIcon::Crosshair),
        Some(_) => Some(CursorIcon::PointingHand),
        None => dragging.then_some(CursorIcon::Move),
    }
}
