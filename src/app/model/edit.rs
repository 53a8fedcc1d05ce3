//! Edits of the scene on the screen and of its view, and undoing them.

use glam::DVec3;

use super::{Model, Preset, Refit, Tab, presets};
use crate::figure::Subject;
use crate::gjk::Solver;
use crate::methods::Method;
use crate::scene::{BenchSetting, Camera, Frame, Layer, Motion, Part, Placement, Scene, Side};
use crate::text::tr;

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
    Compare([&'static str; 2]),
    Eta(DVec3),
    Trial(Side, DVec3),
    Bench(Option<BenchSetting>),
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
            Self::Compare(methods) => scene.view.compare = Some(methods),
            Self::Eta(eta) => scene.view.eta = Some(eta),
            Self::Trial(side, point) => scene.view.trial[side as usize] = Some(point),
            Self::Bench(bench) => scene.view.bench = bench,
        }
    }
}

impl Model {
    pub(super) fn edit(&mut self, edit: Edit) {
        let bodies = self.scene().bodies.clone();
        edit.apply(self.scene_mut());
        // The trail is made of support points of the old shapes.
        if self.scene().bodies != bodies {
            self.selection.trail.clear();
        }
    }

    pub(super) fn commit(&mut self) {
        if !self.course.is_playing_solution() && self.documents.current_mut().commit() {
            self.request_refit(Refit::IfOutOfView);
        }
    }

    pub(super) fn undo(&mut self) {
        self.documents.current_mut().undo();
        self.drop_stale_selection();
    }

    pub(super) fn redo(&mut self) {
        self.documents.current_mut().redo();
        self.drop_stale_selection();
    }

    pub(super) fn replace_body(&mut self, side: Side, preset: Preset) {
        presets::replace(self.scene_mut(), side, preset);
        self.selection.select(Some(Subject::Part(side, 0)));
    }

    pub(super) fn add_part(&mut self, side: Side, preset: Preset) {
        presets::add(self.scene_mut(), side, preset);
        let last = self.scene().body(side).parts.len() - 1;
        self.selection.select(Some(Subject::Part(side, last)));
    }

    pub(super) fn remove_part(&mut self, side: Side, part: usize) {
        self.scene_mut().body_mut(side).remove(part);
        self.drop_stale_selection();
    }

    pub(super) fn delete_vertex(&mut self) {
        if let (Some((side, part)), Some(vertex)) =
            (self.selection.part(), self.selection.vertex.take())
            && let Some(part) = self.scene_mut().body_mut(side).parts.get_mut(part)
            && let Err(fault) = part.remove_point(vertex)
        {
            self.notify(tr!("outline.unchanged", fault = fault));
        }
    }

    pub(super) fn set_method(&mut self, method: &'static dyn Method) {
        // A lesson's page is written for its own method.
        self.take_page_to_sandbox();
        if !method.has_the_steps_of(self.method()) {
            self.view_mut().frame = Frame::START;
        }
        self.view_mut().method = method.name();
        self.interface.tab = Tab::Steps;
        self.player.pause();
        self.drop_stale_selection();
        self.request_refit(Refit::Animated);
    }

    pub(super) fn toggle_layer(&mut self, layer: Layer) {
        let shown = self.shown(&self.run()).layers.has(layer);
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
