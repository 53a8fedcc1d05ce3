//! The document: two bodies, and how they are being looked at.
//!
//! ```
//! use gjk_lab::scene::Scene;
//!
//! let scene = Scene::parse("a.box = [2, 2]\nb.points = [[4, 5]]")?;
//! assert_eq!(scene.distance().distance, 5.0);
//! # Ok::<(), gjk_lab::scene::SceneError>(())
//! ```

// Only the app edits and writes scenes.
#![cfg_attr(not(feature = "app"), expect(dead_code, unused_imports))]

mod answer;
mod body;
pub(crate) mod decode;
mod error;
mod frame;
pub(crate) mod import;
#[cfg(all(test, feature = "app"))]
mod known_answer_tests;
mod motion;
mod part;
mod read;
mod read_view;
pub(crate) mod reader;
pub(crate) mod setting;
mod slips;
#[cfg(all(test, feature = "app"))]
mod tests;
pub(crate) mod tree;
mod view;
mod write;
mod write_view;

use glam::DVec3;

pub use error::SceneError;

pub(crate) use crate::gjk::Answer;
pub(crate) use body::{Body, MAX_PARTS, Placement, Side};
pub(crate) use error::{Cause, Expected};
pub(crate) use frame::{Frame, StepName, ViewNames};
pub(crate) use motion::Motion;
pub(crate) use part::{Part, Remark};
pub(crate) use read::{FORMAT, MAX_BYTES, MIN_SIZE};
pub(crate) use reader::MAX_NUMBER;
pub(crate) use slips::Slip;
pub(crate) use tree::MAX_POINTS;
pub(crate) use view::{Camera, Layer, Layers, View, ViewChoice};

use crate::geometry::Dimension;

/// Two bodies A and B, each one shape or a union of several.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(crate) title: String,
    pub(crate) dimension: Dimension,
    pub(crate) bodies: [Body; 2],
    pub(crate) start_direction: Option<DVec3>,
    pub(crate) motion: Option<Motion>,
    pub(crate) view: View,
}

impl Scene {
    /// The two bodies, with no title and the usual view.
    pub(crate) fn of(dimension: Dimension, bodies: [Body; 2]) -> Self {
        let (title, view) = (String::new(), View::new(dimension));
        Self { title, dimension, bodies, start_direction: None, motion: None, view }
    }

    pub(crate) fn body(&self, side: Side) -> &Body {
        &self.bodies[side as usize]
    }

    pub(crate) fn body_mut(&mut self, side: Side) -> &mut Body {
        &mut self.bodies[side as usize]
    }

    /// The scene without its camera and its frame, which change nothing that is computed from it.
    pub(crate) fn without_viewpoint(&self) -> Self {
        let mut scene = self.clone();
        (scene.view.camera, scene.view.frame) = (Camera::new(self.dimension), Frame::START);
        scene
    }

    /// The diagonal of the box round all the cores, plus twice the largest radius.
    pub(crate) fn size(&self) -> f64 {
        let (mut low, mut high, mut radius) = (DVec3::MAX, DVec3::MIN, 0.0_f64);
        for part in self.bodies.iter().flat_map(Body::placed) {
            let [from, to] = part.bounds();
            (low, high, radius) = (low.min(from), high.max(to), radius.max(part.radius));
        }
        let extent = high - low;
        extent.x.hypot(extent.y).hypot(extent.z) + 2.0 * radius
    }
}
