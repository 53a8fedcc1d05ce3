//! From the events of the pointer and the fingers to gestures.

use egui::{Context, Event, Modifiers, Order, PointerButton, Pos2, TouchPhase};

use super::Stage;
use crate::app::Command;
use crate::app::gesture::{self, Gesture};
use crate::app::state::State;
use crate::figure::{Pane, Picture};

/// Scrolling this far zooms by a factor of e.
const SCROLL_POINTS: f64 = 300.0;

impl Stage {
    /// Takes the pointer's events in order: on a slow machine a whole drag can fall in one frame.
    pub(in crate::app) fn take_input(&mut self, ctx: &Context, state: &mut State) {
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
                        self.stale |= gesture.moved || button != PointerButton::Primary;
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
            self.glide.stop();
            let factor = (f64::from(wheel.y) / SCROLL_POINTS).clamp(-1.0, 1.0).exp();
            gesture::zoom(state, panes, pane, at, factor);
        }
    }

    /// A second finger shows that the first did not mean to drag.
    fn pinch(&mut self, ctx: &Context, state: &mut State, middle: Pos2) {
        if let Some(gesture) = self.gesture.take() {
            gesture.cancel(state);
        }
        self.fingers.pane = self.pane_at(ctx, middle);
        self.glide.stop();
    }

    fn press(
        &mut self,
        state: &mut State,
        pane: Pane,
        at: Pos2,
        button: PointerButton,
        held: Modifiers,
    ) {
        if let Some(camera) = self.glide.stop() {
            state.view().camera = camera;
        }
        let nothing = Picture::default();
        let picture = if self.stale { &nothing } else { &self.picture };
        self.gesture = Some(Gesture::press(state, picture, pane, at, button, held));
    }

    /// Runs a key's command. Stepping may go on during a drag, Escape only takes the drag back,
    /// and anything else ends it.
    pub(in crate::app) fn run(&mut self, state: &mut State, command: Command) {
        use Command::{Escape, Faster, First, Last, Leap, Step, TogglePlay, ToggleSnap};
        match command {
            // In a lesson these can turn the page, and so bring another scene.
            Step(_) | Leap(_) if state.in_lesson() => self.gesture = None,
            Step(_) | Leap(_) | First | Last | TogglePlay | Faster(_) | ToggleSnap => {}
            Escape => {
                if let Some(gesture) = self.gesture.take() {
                    return gesture.cancel(state);
                }
            }
            _ => self.gesture = None,
        }
        state.run(command);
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
