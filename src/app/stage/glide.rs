//! The camera following the scene.

use egui::Rect;

use super::transition::Transition;
use crate::app::state::{Refit, State};
use crate::figure::{self, ease};
use crate::scene::Camera;

const SECONDS: f64 = 0.4;

#[derive(Default)]
pub(super) struct Glide {
    /// What the last frame was drawn with.
    shown: Option<Camera>,
    moving: Option<Transition<Camera>>,
}

impl Glide {
    pub(super) fn is_moving(&self) -> bool {
        self.moving.is_some()
    }

    /// Gives the camera as far as it had come, if it was moving.
    pub(super) fn stop(&mut self) -> Option<Camera> {
        self.moving.take().and(self.shown)
    }

    /// Fits the scene's camera as `refit` asks, and gives the camera to draw with.
    pub(super) fn aim(
        &mut self,
        state: &mut State,
        refit: Refit,
        panes: [Rect; 2],
        now: f64,
    ) -> Camera {
        if let Some(camera) = refitted(state, refit, panes) {
            state.view().camera = camera;
            self.moving = self.shown.map(|from| Transition { from, began: now, seconds: SECONDS });
        }
        let (camera, at_once) = (state.view().camera, state.settings.reduced_motion);
        self.moving.take_if(|glide| at_once || glide.at(now).is_none());
        let on_the_way = self.moving.as_ref().and_then(|glide| glide.at(now));
        *self.shown.insert(on_the_way.map_or(camera, |(from, t)| between(from, &camera, t)))
    }
}

/// `None` if the camera is to stay as it is.
fn refitted(state: &mut State, refit: Refit, panes: [Rect; 2]) -> Option<Camera> {
    let (analysis, staging, old) = (state.analysis(), state.staging(), state.view().camera);
    let fit = || figure::fit(&analysis, staging, &old, panes);
    match refit {
        Refit::Glide => Some(fit()),
        Refit::Jump if old.fitted => Some(fit()),
        Refit::IfLost if old.fitted && !figure::fits(&analysis, staging, &old, panes) => {
            // After a drag, keep the scale if moving the view is enough.
            let new = fit();
            let keep = (new.span..2.0 * new.span).contains(&old.span);
            Some(Camera { span: if keep { old.span } else { new.span }, ..new })
        }
        _ => None,
    }
}

fn between(from: &Camera, to: &Camera, t: f64) -> Camera {
    let t = f64::from(ease(t as f32));
    let turn = (to.yaw - from.yaw + 180.0).rem_euclid(360.0) - 180.0;
    Camera {
        centres: [0, 1].map(|pane| from.centres[pane].lerp(to.centres[pane], t)),
        span: from.span * (to.span / from.span).powf(t),
        yaw: from.yaw + turn * t,
        pitch: from.pitch + (to.pitch - from.pitch) * t,
        fitted: to.fitted,
    }
}
