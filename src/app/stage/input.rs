//! From the events of the pointer and the fingers to gestures.

use egui::{Context, Event, Order, PointerButton, Pos2, TouchPhase};

use super::gesture::{self, Gesture, Press};
use super::{Stage, outline};
use crate::app::model::{Command, Commands, Edit, Model};
use crate::figure::{Pane, Picture, Projection};

/// Scrolling this far zooms by a factor of e.
const SCROLL_POINTS: f64 = 300.0;

impl Stage {
    /// The commands must be applied before the next event is taken.
    pub(in crate::app) fn take_event(
        &mut self,
        ctx: &Context,
        model: &Model,
        commands: &mut Commands,
        event: Event,
    ) {
        let Some(panes) = self.panes else { return };
        match event {
            Event::Key { .. } => self.pointer_idle = true,
            Event::PointerMoved(_) | Event::PointerButton { .. } => self.pointer_idle = false,
            _ => {}
        }
        match (event, &mut self.gesture) {
            (Event::PointerButton { pos, button, pressed: true, .. }, None) => {
                if let Some(pane) = self.pane_at(ctx, pos) {
                    let modifiers = ctx.input(|input| input.modifiers);
                    let is_click =
                        (pane, button) == (Pane::World, PointerButton::Primary) && !modifiers.shift;
                    match model.mode.outline().filter(|_| is_click) {
                        Some(outline) => {
                            let projection = Projection::new(&model.view().camera, panes, pane);
                            commands.push(outline::click(model, outline, &projection, pos));
                        }
                        None => {
                            self.press(model, commands, Press { pane, at: pos, button, modifiers })
                        }
                    }
                }
            }
            (Event::Touch { id, phase, pos, .. }, _) => {
                let before = self.touches.pair();
                self.touches.track(id, phase, pos);
                match (before, self.touches.pair()) {
                    (None, Some((middle, _))) => self.begin_pinch(ctx, commands, middle),
                    (Some(before), _) if phase == TouchPhase::Move => {
                        if let Some(camera) = self.touches.moved_camera(model, panes, before) {
                            commands.push(Edit::Camera(camera));
                        }
                    }
                    _ => {}
                }
            }
            (Event::PointerMoved(pos), Some(gesture)) => gesture.drag(model, commands, panes, pos),
            (Event::PointerButton { button, pressed: false, .. }, gesture) => {
                if let Some(gesture) = gesture.take_if(|gesture| gesture.press.button == button) {
                    self.stale |= gesture.moved || button != PointerButton::Primary;
                    gesture.release(model, commands, panes);
                }
            }
            _ => {}
        }
    }

    pub(in crate::app) fn take_wheel(
        &mut self,
        ctx: &Context,
        model: &Model,
        commands: &mut Commands,
    ) {
        let (pointer, wheel) =
            ctx.input(|input| (input.pointer.hover_pos(), input.raw_scroll_delta));
        // The scale never changes during a drag.
        if let Some(at) = pointer.filter(|_| self.gesture.is_none() && wheel.y != 0.0)
            && let (Some(panes), Some(pane)) = (self.panes, self.pane_at(ctx, at))
        {
            self.camera.stop();
            let factor = (f64::from(wheel.y) / SCROLL_POINTS).clamp(-1.0, 1.0).exp();
            let mut camera = model.view().camera;
            gesture::zoom(&mut camera, model, panes, pane, at, factor);
            commands.push(Edit::Camera(camera));
        }
    }

    /// Queues a key's command. Stepping may go on during a drag, Escape only cancels the drag, and
    /// anything else ends it.
    pub(in crate::app) fn pass_key(
        &mut self,
        model: &Model,
        commands: &mut Commands,
        command: Command,
    ) {
        use Command::{Escape, Faster, First, Last, Skip, Step, TogglePlay, ToggleSnap};
        let drag_goes_on = match command {
            // In a lesson these can turn the page, which brings another scene.
            Step(_) | Skip(_) => !model.in_lesson(),
            First | Last | TogglePlay | Faster(_) | ToggleSnap => true,
            _ => false,
        };
        match (self.gesture.take_if(|_| !drag_goes_on), command) {
            (Some(gesture), Escape) => gesture.cancel(commands),
            (_, command) => commands.push(command),
        }
    }

    /// A second finger shows that the first was not meant to drag.
    fn begin_pinch(&mut self, ctx: &Context, commands: &mut Commands, middle: Pos2) {
        if let Some(gesture) = self.gesture.take() {
            gesture.cancel(commands);
        }
        self.touches.pane = self.pane_at(ctx, middle);
        self.camera.stop();
    }

    pub(super) fn press(&mut self, model: &Model, commands: &mut Commands, press: Press) {
        // A moving camera stops where it is, so that what was pressed stays under the pointer.
        let camera = self.camera.stop().unwrap_or(model.view().camera);
        commands.push(Edit::Camera(camera));
        let nothing = Picture::default();
        let picture =
            if self.stale || model.mode.outline().is_some() { &nothing } else { &self.picture };
        self.gesture = Some(Gesture::begin(model, commands, picture, camera, press));
    }

    /// The pane at `at`, unless a menu or a button is in the way.
    pub(super) fn pane_at(&self, ctx: &Context, at: Pos2) -> Option<Pane> {
        let free = ctx.layer_id_at(at).is_none_or(|layer| layer.order == Order::Background)
            && !self.covered.iter().skip(1).any(|rect| rect.contains(at));
        Pane::BOTH
            .into_iter()
            .find(|&pane| free && self.panes.is_some_and(|panes| panes[pane as usize].contains(at)))
    }
}
