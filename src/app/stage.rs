//! The two panes: the figure, its animation, and the pointer over it.

use std::collections::HashMap;

use egui::{
    CentralPanel, Context, CursorIcon, Event, Frame as Panel, Order, Pos2, Rect, Stroke, TouchPhase,
};

use super::gesture::{self, Gesture};
use super::state::{Refit, State};
use super::touch::Fingers;
use super::{Command, layout, paint, panels};
use crate::figure::{self, Handle, Item, Pane, Picture, Placements, Touch, Viewport};
use crate::scene::{Camera, Frame, Step};
use crate::text::Ink;

const GLIDE_SECONDS: f64 = 0.4;

/// A change that takes a moment, from what was on the screen when it began.
struct Transition<T> {
    from: T,
    began: f64,
    seconds: f64,
}

impl<T> Transition<T> {
    fn progress(&self, now: f64) -> Option<f64> {
        Some((now - self.began) / self.seconds).filter(|t| (0.0..1.0).contains(t))
    }
}

#[derive(Default)]
pub(super) struct Stage {
    /// `None` until the first frame is laid out.
    pub(super) panes: Option<[Rect; 2]>,
    /// The figure at rest, which presses are picked from.
    pub(super) picture: Picture,
    pub(super) covered: Vec<Rect>,
    /// What was last painted, and with which frame and camera.
    painted: Vec<Item>,
    shown: Option<(Frame, Camera)>,
    /// Each frame remembers its labels, so that going back restores the very same picture.
    placements: HashMap<Frame, Placements>,
    tween: Option<Transition<Vec<Item>>>,
    glide: Option<Transition<Camera>>,
    gesture: Option<Gesture>,
    fingers: Fingers,
    /// The picture no longer matches the scene, so a press must not pick from it.
    stale: bool,
    /// A key was pressed since the pointer last moved, so it is only lying there.
    parked: bool,
}

impl Stage {
    /// Takes the pointer's events in order: on a slow machine a whole drag can fall in one frame.
    pub(super) fn take_input(&mut self, ctx: &Context, state: &mut State) {
        let Some(panes) = self.panes else { return };
        let (events, held) = ctx.input(|input| (input.events.clone(), input.modifiers));
        for event in events {
            match event {
                Event::Key { .. } => self.parked = true,
                Event::PointerMoved(_) | Event::PointerButton { .. } => self.parked = false,
                _ => {}
            }
            match (event, &mut self.gesture) {
                (Event::PointerButton { pos, button, pressed: true, .. }, None) => {
                    if let Some(pane) = self.pane_at(ctx, pos) {
                        self.press(state, pane, pos, button, held);
                    }
                }
                (Event::Touch { id, phase, pos, .. }, _) => {
                    let before = self.fingers.pair();
                    self.fingers.track(id, phase, pos);
                    match (before, self.fingers.pair()) {
                        (None, Some((middle, _))) => self.pinch(ctx, state, middle),
                        (Some(before), _) if phase == TouchPhase::Move => {
                            self.fingers.steer(state, panes, before)
                        }
                        _ => {}
                    }
                }
                (Event::PointerMoved(pos), Some(gesture)) => gesture.drag(state, panes, pos),
                (Event::PointerButton { button, pressed: false, .. }, gesture) => {
                    if let Some(gesture) = gesture.take_if(|gesture| gesture.button == button) {
                        self.stale |= gesture.moved || button != egui::PointerButton::Primary;
                        gesture.release(state, panes);
                    }
                }
                _ => {}
            }
        }
        let (pointer, wheel) =
            ctx.input(|input| (input.pointer.hover_pos(), input.raw_scroll_delta));
        // Never rescale during a drag.
        if let Some(at) = pointer.filter(|_| self.gesture.is_none() && wheel.y != 0.0)
            && let Some(pane) = self.pane_at(ctx, at)
        {
            self.glide = None;
            gesture::zoom(
                state,
                panes,
                pane,
                at,
                (f64::from(wheel.y) / 300.0).clamp(-1.0, 1.0).exp(),
            );
        }
    }

    /// A second finger shows that the first did not mean to drag.
    fn pinch(&mut self, ctx: &Context, state: &mut State, middle: Pos2) {
        if let Some(gesture) = self.gesture.take() {
            gesture.cancel(state);
        }
        (self.fingers.pane, self.glide) = (self.pane_at(ctx, middle), None);
    }

    fn press(
        &mut self,
        state: &mut State,
        pane: Pane,
        at: Pos2,
        button: egui::PointerButton,
        held: egui::Modifiers,
    ) {
        if let (Some(_), Some((_, camera))) = (self.glide.take(), self.shown) {
            state.view().camera = camera;
        }
        let nothing = Picture::default();
        let picture = if self.stale { &nothing } else { &self.picture };
        self.gesture = Some(Gesture::press(state, picture, pane, at, button, held));
    }

    /// Stepping may go on during a drag. Escape takes the drag back, and anything else ends it.
    pub(super) fn interrupt(&mut self, state: &mut State, command: &Command) {
        use Command::{Escape, Faster, First, Last, Leap, Step, TogglePlay, ToggleSnap};
        match command {
            // In a lesson these can turn the page, and so bring another scene.
            Step(_) | Leap(_) if state.in_lesson() => self.gesture = None,
            Step(_) | Leap(_) | First | Last | TogglePlay | Faster(_) | ToggleSnap => {}
            Escape => self.gesture.take().map_or((), |gesture| gesture.cancel(state)),
            _ => self.gesture = None,
        }
    }

    /// The pane at `at`, unless a menu or a button is in the way.
    fn pane_at(&self, ctx: &Context, at: Pos2) -> Option<Pane> {
        let free = ctx.layer_id_at(at).is_none_or(|layer| layer.order == Order::Background)
            && !self.covered.iter().skip(1).any(|rect| rect.contains(at));
        Pane::BOTH
            .into_iter()
            .find(|&pane| free && self.panes.is_some_and(|panes| panes[pane as usize].contains(at)))
    }

    pub(super) fn show(&mut self, ctx: &Context, state: &mut State) {
        CentralPanel::default().frame(Panel::new().fill(paint::colour(Ink::Paper))).show(
            ctx,
            |ui| {
                let (halves, staging) = (layout::split(ui.max_rect()), state.staging());
                let panes =
                    if staging.only.is_some() { staging.panes(ui.max_rect()) } else { halves };
                let now = ui.input(|input| input.time);
                if self.panes.replace(panes) != Some(panes) && state.view().camera.fitted {
                    state.ask_refit(Refit::Jump);
                }
                let camera = self.aim(state, panes, now);
                let pointer = ui
                    .input(|input| input.pointer.hover_pos())
                    .filter(|&at| !self.parked && self.pane_at(ctx, at).is_some());
                let active = match &self.gesture {
                    Some(gesture) => gesture.handle(),
                    None => {
                        pointer.and_then(|at| self.picture.pick(at)).map(|target| target.handle)
                    }
                };
                self.covered = panels::overlay_places(ctx, state, halves);
                let markers = state.choice_places(&camera, panes);
                let overlaid = self.covered.len();
                self.covered.extend(markers.iter().map(|marker| marker.1));
                self.compose(
                    state,
                    Viewport {
                        camera,
                        panes,
                        covered: &self.covered.clone(),
                        emphasis: state.emphasis(),
                    },
                    active,
                    pointer,
                    now,
                );
                paint::items(ui.painter(), &self.painted);
                if staging.only.is_none() {
                    let border = halves[0].intersect(halves[1]);
                    let rule = Stroke::new(1.0, paint::colour(Ink::Rule));
                    ui.painter().line_segment([border.min, border.max], rule);
                }
                let pane = pointer.and_then(|at| self.pane_at(ctx, at));
                panels::practice_markers(ui, state, &markers);
                panels::overlay(ui, state, &self.covered[..overlaid], active, pane);
                if let Some(icon) =
                    cursor(active, self.gesture.as_ref().is_some_and(|gesture| gesture.moved))
                {
                    ctx.set_cursor_icon(icon);
                }
            },
        );
        if self.tween.is_some()
            || self.glide.is_some()
            || (state.refit != Refit::No && self.gesture.is_none())
        {
            ctx.request_repaint();
        }
    }

    /// Fits the scene's camera if that was asked for, and gives the camera to draw with.
    fn aim(&mut self, state: &mut State, panes: [Rect; 2], now: f64) -> Camera {
        let (analysis, mut camera) = (state.analysis(), state.view().camera);
        let refit = if self.gesture.is_some() {
            Refit::No
        } else {
            std::mem::replace(&mut state.refit, Refit::No)
        };
        let lost = refit == Refit::IfLost
            && camera.fitted
            && !figure::fits(&analysis, state.staging(), &camera, panes);
        if refit == Refit::Jump {
            (self.shown, self.glide, self.tween) = (None, None, None);
            self.placements.clear();
        }
        if lost || refit == Refit::Glide || (refit == Refit::Jump && camera.fitted) {
            let span = camera.span;
            camera = figure::fit(&analysis, state.staging(), &camera, panes);
            // After a drag, keep the scale if moving the view is enough.
            if lost && (camera.span..2.0 * camera.span).contains(&span) {
                camera.span = span;
            }
            state.view().camera = camera;
            self.glide =
                self.shown.map(|(_, from)| Transition { from, began: now, seconds: GLIDE_SECONDS });
        }
        self.glide.take_if(|glide| state.settings.reduced_motion || glide.progress(now).is_none());
        let gliding = self
            .glide
            .as_ref()
            .and_then(|glide| Some(between(&glide.from, &camera, glide.progress(now)?)));
        gliding.unwrap_or(camera)
    }

    fn compose(
        &mut self,
        state: &mut State,
        viewport: Viewport<'_>,
        active: Option<Handle>,
        pointer: Option<Pos2>,
        now: f64,
    ) {
        let analysis = state.analysis();
        let shot = state.shot(&analysis);
        let touch = Touch {
            selected: state.selected,
            active,
            dragging: self
                .gesture
                .as_ref()
                .is_some_and(|gesture| gesture.moved && gesture.handle().is_some()),
            pointer: pointer.filter(|_| self.gesture.is_none()),
            lit: state.lit,
            trail: &state.trail,
        };
        self.picture = state.staging().compose(
            &shot,
            &viewport,
            &touch,
            self.placements.entry(shot.frame).or_default(),
        );
        self.stale = false;
        if self
            .shown
            .replace((shot.frame, viewport.camera))
            .is_some_and(|(frame, _)| frame != shot.frame)
        {
            let seconds: f64 = match shot.frame {
                Frame::Time(_) => 0.0,
                Frame::Gjk(_, Step::Subtract) => 0.9,
                _ => 0.4,
            };
            let seconds = seconds.min(state.dwell(shot.frame));
            self.tween =
                Some(Transition { from: std::mem::take(&mut self.painted), began: now, seconds });
        }
        self.tween.take_if(|tween| {
            touch.dragging || state.settings.reduced_motion || tween.progress(now).is_none()
        });
        self.painted =
            match self.tween.as_ref().and_then(|tween| Some((&tween.from, tween.progress(now)?))) {
                Some((from, t)) => figure::tween(from, &self.picture.items, t as f32),
                None => self.picture.items.clone(),
            };
        if let Some(symbol) = &state.course.pointed {
            symbol.light(&mut self.painted);
        }
    }
}

fn between(from: &Camera, to: &Camera, t: f64) -> Camera {
    let t = t * t * (3.0 - 2.0 * t);
    let turn = (to.yaw - from.yaw + 180.0).rem_euclid(360.0) - 180.0;
    Camera {
        centres: [0, 1].map(|pane| from.centres[pane].lerp(to.centres[pane], t)),
        span: from.span * (to.span / from.span).powf(t),
        yaw: from.yaw + turn * t,
        pitch: from.pitch + (to.pitch - from.pitch) * t,
        fitted: to.fitted,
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
