//! The stage in a web page, with no window, no buttons and one pointer. It neither pans nor zooms,
//! since those gestures are the page's.

use egui::Rect;
use glam::DVec3;

use super::gesture::Gesture;
use super::{Stage, panes_in};
use crate::app::course;
use crate::app::model::{Commands, Model};
use crate::figure::{Handle, Item};

impl Stage {
    /// The marks to paint in `room`, and the places of those that answer a question.
    pub(in crate::app) fn paint_alone(
        &mut self,
        model: &Model,
        commands: &mut Commands,
        room: Rect,
        now: f64,
    ) -> (&[Item], Vec<(DVec3, Rect)>) {
        let panes = panes_in(model, room);
        let camera = self.camera_to_draw(model, commands, panes, now);
        let marks = course::marks::places(model, &camera, panes);
        self.covered = marks.iter().map(|mark| mark.1).collect();
        self.compose(
            model,
            camera,
            panes,
            None,
            self.gesture.as_ref().and_then(Gesture::handle),
            now,
        );
        self.picture.targets.retain(|target| !matches!(target.handle, Handle::Locked(_)));
        (&self.painted, marks)
    }

    pub(in crate::app) fn is_held(&self) -> bool {
        self.gesture.is_some()
    }
}

#[cfg(any(target_arch = "wasm32", test))]
mod pointer {
    use egui::{Modifiers, PointerButton, Pos2};

    use crate::app::model::{Command, Commands, Model};
    use crate::app::stage::gesture::Press;
    use crate::app::stage::{Stage, touch};
    use crate::figure::{Handle, Pane};
    use crate::geometry::Dimension;

    impl Stage {
        pub(in crate::app) fn press_alone(
            &mut self,
            model: &Model,
            commands: &mut Commands,
            at: Pos2,
        ) {
            let is_on =
                |&pane: &Pane| self.panes.is_some_and(|panes| panes[pane as usize].contains(at));
            let can_hold =
                model.dimension() == Dimension::Three || touch::target(&self.picture, at).is_some();
            if let Some(pane) = Pane::BOTH.into_iter().find(is_on).filter(|_| can_hold) {
                let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
                self.press(model, commands, Press { pane, at, button, modifiers });
            }
        }

        pub(in crate::app) fn drag_alone(
            &mut self,
            model: &Model,
            commands: &mut Commands,
            to: Pos2,
        ) {
            if let (Some(gesture), Some(panes)) = (&mut self.gesture, self.panes) {
                gesture.drag(model, commands, panes, to);
            }
        }

        /// What is not `kept` is put back, as when the page has begun to scroll.
        pub(in crate::app) fn release_alone(
            &mut self,
            model: &Model,
            commands: &mut Commands,
            kept: bool,
        ) {
            match (self.gesture.take(), self.panes) {
                (Some(gesture), Some(panes)) if kept => {
                    // A figure in a page is small, so only a tap brings out a shape's other handles.
                    let has_moved_a_shape =
                        gesture.moved && matches!(gesture.handle(), Some(Handle::Move(_)));
                    gesture.release(model, commands, panes);
                    if has_moved_a_shape {
                        commands.push(Command::Select(None));
                    }
                }
                (Some(gesture), _) => gesture.cancel(commands),
                (None, _) => {}
            }
        }
    }
}
