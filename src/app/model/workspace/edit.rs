//! Edits of the scene on the screen and of its view, and undoing them.

use glam::DVec3;

use super::{Preset, Refit, Workspace, presets};
use crate::figure::Subject;
use crate::geometry::PolygonFault;
use crate::gjk::Solver;
use crate::methods::Method;
use crate::scene::setting::{Key, Value};
use crate::scene::{Camera, Frame, Layer, Motion, Part, Placement, Scene, Side};

/// A new value for one piece of the scene or of its view.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    /// The whole scene, which must be of the same dimension.
    Scene(Box<Scene>),
    Placement(Side, Placement),
    /// The part with this index.
    Part(Side, usize, Part),
    StartDirection(Option<DVec3>),
    Motion(Motion),

    Camera(Camera),
    Solver(Solver),
    Tolerance(Option<f64>),
    /// The pair of parts to step, or `None` for whichever is nearest.
    Pair(Option<[usize; 2]>),
    /// One of a method's own. With no value, it follows the scene again.
    Setting(&'static Key, Option<Value>),
}

impl Edit {
    fn apply(self, scene: &mut Scene) {
        match self {
            Self::Scene(new) => *scene = *new,
            Self::Placement(side, placement) => scene.body_mut(side).placement = placement,
            Self::Part(side, index, new) => {
                // An earlier command in the queue may have removed it.
                if let Some(part) = scene.body_mut(side).parts.get_mut(index) {
                    *part = new;
                }
            }
            Self::StartDirection(eta) => scene.start_direction = eta,
            Self::Motion(motion) => scene.motion = Some(motion),
            Self::Camera(camera) => scene.view.camera = camera,
            Self::Solver(solver) => scene.view.solver = solver,
            Self::Tolerance(tolerance) => scene.view.tolerance = tolerance,
            Self::Pair(pair) => scene.view.pair = pair,
            Self::Setting(key, Some(value)) => scene.view.settings.set(key, value),
            Self::Setting(key, None) => scene.view.settings.remove(key),
        }
    }
}

impl Workspace {
    pub(crate) fn edit(&mut self, edit: Edit) {
        let bodies = self.scene().bodies.clone();
        edit.apply(self.scene_mut());
        // The trail is made of support points of the old shapes.
        if self.scene().bodies != bodies {
            self.selection.trail.clear();
        }
    }

    pub(crate) fn commit(&mut self) {
        if self.documents.current_mut().commit() {
            self.request_refit(Refit::IfOutOfView);
        }
    }

    pub(crate) fn undo(&mut self) {
        self.documents.current_mut().undo();
        self.drop_stale_selection();
    }

    pub(crate) fn redo(&mut self) {
        self.documents.current_mut().redo();
        self.drop_stale_selection();
    }

    pub(crate) fn replace_body(&mut self, side: Side, preset: Preset) {
        presets::replace(self.scene_mut(), side, preset);
        self.selection.select(Some(Subject::Part(side, 0)));
    }

    pub(crate) fn add_part(&mut self, side: Side, preset: Preset) {
        presets::add(self.scene_mut(), side, preset);
        let last = self.scene().body(side).parts.len() - 1;
        self.selection.select(Some(Subject::Part(side, last)));
    }

    pub(crate) fn remove_part(&mut self, side: Side, part: usize) {
        self.scene_mut().body_mut(side).remove(part);
        self.drop_stale_selection();
    }

    pub(crate) fn delete_vertex(&mut self) -> Result<(), PolygonFault> {
        let Some(((side, part), vertex)) = self.selection.part().zip(self.selection.vertex.take())
        else {
            return Ok(());
        };
        let part = self.scene_mut().body_mut(side).parts.get_mut(part);
        part.map_or(Ok(()), |part| part.remove_point(vertex))
    }

    pub(crate) fn set_method(&mut self, method: &'static dyn Method) {
        if !method.has_the_steps_of(self.method()) {
            self.view_mut().frame = Frame::START;
        }
        self.view_mut().method = method.name();
        self.player.pause();
        self.drop_stale_selection();
        self.request_refit(Refit::Animated);
    }

    pub(crate) fn toggle_layer(&mut self, layer: Layer) {
        let shown = self.view().layers.has(layer);
        self.view_mut().layers.set(layer, !shown);
    }

    /// Follows a change that may have removed what was selected, or moved it out of view.
    fn drop_stale_selection(&mut self) {
        let exists = |(side, part): (Side, usize)| part < self.scene().body(side).parts.len();
        let kept = self.selection.subject.filter(|subject| subject.part().is_some_and(exists));
        self.selection.reset(kept);
        self.request_refit(Refit::IfOutOfView);
    }
}
