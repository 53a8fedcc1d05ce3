//! The picture of one frame: the canvas, the camera, labels, and the marks that methods share.
//!
//! A method's [`Drawing`] puts marks on a [`Canvas`], which projects them, places their labels and
//! hands back a flat [`Picture`]. The window, the exports and the tests all work from that list.

mod canvas;
pub(crate) mod caption;
mod clip;
mod controls;
mod depth_buffer;
mod dot;
mod draw;
mod drawing;
mod fit;
mod focus;
mod handle;
mod highlight;
mod key;
mod labels;
mod locks;
mod model;
mod occlusion;
mod output;
mod picture;
mod polygons;
mod projection;
pub(crate) mod silhouette;
mod solid;
mod staging;
#[cfg(test)]
mod tests;
mod theme;
mod tween;
mod vertex_names;
mod viewpoint;

use emath::{Pos2, Rect};
use glam::DVec3;

pub(crate) use canvas::Canvas;
pub(crate) use caption::{Caption, Verdict, symbol, verdict};
pub(crate) use controls::{Controls, Knob, places};
pub(crate) use dot::{Dot, DotPart, Paint};
pub(crate) use draw::{NumberLine, k_alone, marks, regions};
pub(crate) use drawing::{AnswerMark, Background, Drawing, KLook, Replacement};
pub(crate) use fit::{extent, fit, fits, is_low};
pub(crate) use focus::{FaceSide, Finding, Focus};
pub(crate) use handle::{Area, Handle, Subject, Target};
pub(crate) use highlight::Symbol;
pub(crate) use labels::{Placements, Rank};
pub(crate) use locks::{Locks, Property};
pub(crate) use output::{Element, Output};
pub(crate) use picture::{Entrance, Form, Item, Level, Picture, arrow_parts};
pub(crate) use polygons::Polygons;
pub(crate) use projection::{Pane, Projection, facing};
pub(crate) use staging::{Conditions, Sketch, Staging};
pub(crate) use theme::Theme;
pub(crate) use tween::{ease, tween};
pub(crate) use viewpoint::viewpoint;

use crate::analysis::Analysis;
use crate::gjk::Vertex;
use crate::scene::{Camera, Frame, Layer, Layers, Side};
use crate::text::{Ink, Numbers};

/// The frame that is being drawn or described, and the scene that it is about.
#[derive(Clone, Copy)]
pub(crate) struct FrameContext<'a> {
    pub(crate) analysis: &'a Analysis,
    pub(crate) frame: Frame,
    pub(crate) layers: Layers,
}

/// Where it is shown.
#[derive(Clone, Copy)]
pub(crate) struct Viewport<'a> {
    pub(crate) camera: Camera,
    /// The world pane and the K pane, of one size.
    pub(crate) panes: [Rect; 2],
    /// Buttons and hints that lie over the panes, which labels must avoid.
    pub(crate) covered: &'a [Rect],
    /// How many times larger than usual the labels, dots and lines are.
    pub(crate) emphasis: f32,
}

/// What the user is doing with it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Interaction<'a> {
    pub(crate) selected: Option<Subject>,
    /// The handle under the pointer, or in its grip.
    pub(crate) active: Option<Handle>,
    pub(crate) dragging: bool,
    /// The pointer, while it only hovers.
    pub(crate) pointer: Option<Pos2>,
    /// A point of the simplex that is being pointed at elsewhere.
    pub(crate) lit: Option<Vertex>,
    /// The support points that turning the η dial by hand has visited.
    pub(crate) trail: &'a [DVec3],
    /// What is locked has no handle.
    pub(crate) locks: Locks<'a>,
}

impl FrameContext<'_> {
    pub(crate) fn numbers(&self) -> Numbers {
        let numbers = Numbers::tex(self.analysis.dimension, self.analysis.size);
        if self.analysis.is_curved() {
            numbers.on_curves()
        } else if self.shows(Layer::Fractions) && self.is_whole() {
            numbers.in_fractions()
        } else {
            numbers
        }
    }

    /// The dimension of what ties for s_A(η) and for s_B(−η): 0 for a lone vertex or a curve.
    pub(crate) fn ties(&self, eta: DVec3) -> [usize; 2] {
        [(Side::A, eta), (Side::B, -eta)].map(|(side, eta)| {
            self.analysis.solid(side).core.tie(eta).map_or(0, |tie| tie.hull.rank)
        })
    }

    pub(crate) fn shows(&self, layer: Layer) -> bool {
        self.layers.has(layer)
    }
}

pub(crate) fn ink_of(side: Side) -> Ink {
    [Ink::A, Ink::B][side as usize]
}
