//! Commands for the camera that do not need to know the size of the panes.

use emath::Rect;
use glam::DVec3;

use super::Workspace;
use crate::figure::{Pane, Projection, facing};
use crate::geometry::{Dimension, unit};
use crate::scene::Camera;

/// How the camera is to be fitted to the scene. Of two requests, the later variant wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Refit {
    No,
    /// Animated, but only if the user has not placed the camera and something has left its pane.
    IfOutOfView,
    /// Animated, but only if the step that is now shown needs another angle.
    ForNewStep,
    Animated,
    /// With no animation, because it is another scene.
    Immediate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CameraCommand {
    Front,
    Top,
    Side,
    LookAlong,
    LookAcross,
    Reset,
    ToggleFollowing,
    ToggleRocking,
    ToggleCloseUp,
}

impl Workspace {
    /// The camera that the scene was opened or saved with.
    pub(crate) fn home_camera(&self) -> Camera {
        let saved = self.document().file_info().saved.as_ref().map(|scene| scene.view.camera);
        saved.unwrap_or(Camera::new(self.dimension()))
    }

    /// A camera that has been panned or zoomed stays where it is.
    pub(crate) fn follows_steps(&self) -> bool {
        self.view().camera.follows_steps && self.view().camera.fitted
    }

    pub(crate) fn move_camera(&mut self, command: CameraCommand, has_close_up: bool) {
        match command {
            CameraCommand::ToggleCloseUp => {
                self.view_mut().camera.close_up = has_close_up && !self.view().camera.close_up
            }
            CameraCommand::Reset => self.reset_camera(),
            _ if self.dimension() == Dimension::Two => {}
            CameraCommand::Front => self.look_from(DVec3::Z),
            CameraCommand::Top => {
                self.view_mut().camera.yaw = 0.0;
                self.look_from(DVec3::Y);
            }
            CameraCommand::Side => self.look_from(DVec3::X),
            CameraCommand::LookAlong => self.look_from(-self.eta()),
            CameraCommand::LookAcross => self.look_across_eta(),
            CameraCommand::ToggleRocking => self.rocking ^= true,
            CameraCommand::ToggleFollowing => {
                self.view_mut().camera.follows_steps = !self.follows_steps();
                self.request_refit(Refit::Animated);
            }
        }
    }

    pub(crate) fn request_refit(&mut self, refit: Refit) {
        self.refit = self.refit.max(refit);
    }

    pub(crate) fn zoom(&mut self, factor: f64) {
        let size = self.analysis().size;
        self.view_mut().camera.zoom(factor, size);
    }

    fn reset_camera(&mut self) {
        let close_up = self.view().camera.close_up;
        self.view_mut().camera = Camera { close_up, ..self.home_camera() };
        self.request_refit(Refit::Animated);
    }

    /// Takes the line of sight perpendicular to η that is nearest to the present one.
    fn look_across_eta(&mut self) {
        let projection = Projection::new(&self.view().camera, [Rect::ZERO; 2], Pane::K);
        let rest = projection.out.reject_from_normalized(unit(self.eta()).unwrap_or_default());
        self.look_from(if rest.length() > 1e-6 { rest } else { projection.right });
    }

    fn eta(&self) -> DVec3 {
        self.frame_of(&self.run()).direction()
    }

    /// Rotates the camera so that `direction` points at the viewer.
    fn look_from(&mut self, direction: DVec3) {
        let turned = facing(&self.view().camera, direction);
        self.view_mut().camera = Camera { follows_steps: false, ..turned };
        self.request_refit(Refit::Animated);
    }
}
