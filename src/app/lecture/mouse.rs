//! A mouse that has been left alone. It is hidden, and lights nothing that it happens to be on.

use egui::{Context, CursorIcon, Event, PointerState, Pos2};

use crate::app::model::Model;

const SECONDS_TO_REST: f64 = 3.0;
/// A knock on the desk moves a mouse by less than this many points.
const KNOCK: f32 = 3.0;

#[derive(Default)]
pub(in crate::app) struct Mouse {
    /// Where it is, even while it rests.
    pub(super) position: Option<Pos2>,
    /// Where it was last used.
    used_at: Option<Pos2>,
    /// When it will come to rest; `None` once it has.
    awake_until: Option<f64>,
    /// What egui knew of it before it was taken away.
    taken: Option<PointerState>,
}

impl Mouse {
    pub(super) fn is_resting(&self) -> bool {
        self.awake_until.is_none()
    }

    /// Takes a resting mouse away from egui, so that no widget needs to know about resting.
    pub(in crate::app) fn begin_frame(&mut self, ctx: &Context, model: &Model) {
        let (now, events) = ctx.input(|input| (input.time, input.events.clone()));
        events.iter().for_each(|event| self.follow(event, now));
        let in_use = !model.mode.is_presenting()
            || super::is_in_dialog(model)
            || ctx.input(|input| input.pointer.any_down() || input.pointer.any_released());
        self.awake_until.take_if(|until| now >= *until);
        match self.awake_until {
            None if !in_use => {
                let state = ctx.input_mut(|input| std::mem::take(&mut input.pointer));
                if state.has_pointer() {
                    self.taken = Some(state);
                    // egui found what is hovered before the frame began, so that takes one more.
                    ctx.request_repaint();
                }
                ctx.set_cursor_icon(CursorIcon::None);
                return;
            }
            Some(until) if !in_use => ctx.request_repaint_after_secs((until - now) as f32),
            _ => {}
        }
        // The wheel wakes the mouse without saying where it is.
        if let Some(state) = self.taken.take().filter(|_| ctx.pointer_latest_pos().is_none()) {
            ctx.input_mut(|input| input.pointer = state);
        }
    }

    fn follow(&mut self, event: &Event, now: f64) {
        let used = match *event {
            Event::PointerMoved(to) => {
                self.position = Some(to);
                self.used_at.get_or_insert(to).distance(to) > KNOCK
            }
            Event::PointerButton { .. } | Event::MouseWheel { .. } => true,
            // The hand has gone to the clicker or the keyboard.
            Event::Key { pressed: true, .. } | Event::Text(_) => {
                self.awake_until = None;
                false
            }
            _ => false,
        };
        if used {
            (self.used_at, self.awake_until) = (self.position, Some(now + SECONDS_TO_REST));
        }
    }
}
