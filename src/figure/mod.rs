//! The picture of one frame, as a pure function of the analysis, the frame and the camera.
//!
//! `draw` puts marks on a `Canvas`, which projects them, places their labels and hands back a
//! flat `Picture`. The window and the tests both work from that list.

mod canvas;
mod caption;
mod clip;
mod draw;
mod fit;
mod handle;
mod labels;
mod lens;
mod picture;
mod polygons;
mod silhouette;
mod solid;
mod spotlight;
mod staging;
#[cfg(test)]
pub(crate) mod tests;
mod theme;
mod tween;

use emath::{Pos2, Rect};
use glam::DVec3;

pub(crate) use caption::{Caption, Verdict, caption, headline, symbol, verdict};
pub(crate) use fit::{fit, fits};
pub(crate) use handle::{Handle, Subject, Target};
pub(crate) use labels::Placements;
pub(crate) use lens::{Lens, Pane, facing};
pub(crate) use picture::{Dot, Form, Item, Picture, arrow_parts};
pub(crate) use polygons::Polygons;
pub(crate) use spotlight::Symbol;
pub(crate) use staging::{Conditions, Sketch, Staging};
pub(crate) use theme::Theme;
pub(crate) use tween::{ease, tween};

use crate::analysis::{Analysis, Instrument};
use crate::gjk::{Stop, Vertex};
use crate::scene::{Camera, Frame, Layer, Layers, Side};
use crate::text::{Ink, Numbers};

/// What is to be shown. `frame` must be on the analysis's timeline.
#[derive(Clone, Copy)]
pub(crate) struct Shot<'a> {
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
pub(crate) struct Touch<'a> {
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
}

impl<'a> Shot<'a> {
    /// Shows `frame`, or what stands in for it if the timeline has none such.
    pub(crate) fn of(analysis: &'a Analysis, frame: Frame, layers: Layers) -> Self {
        Self { analysis, frame: analysis.timeline.resolve(frame), layers }
    }

    pub(crate) fn numbers(&self) -> Numbers {
        let numbers = Numbers::tex(self.analysis.dimension, self.analysis.size);
        if self.analysis.is_curved() { numbers.on_curves() } else { numbers }
    }

    /// The direction that this frame is about, for looking along it.
    pub(crate) fn eta(&self) -> DVec3 {
        let Analysis { run, contact, instrument, .. } = self.analysis;
        match (self.frame, instrument, &run.depth) {
            (Frame::Start, ..) => run.start_direction,
            (Frame::Gjk(k, _), ..) => -run.iterations[k].v,
            (Frame::Depth(i, _), _, Some(depth)) => depth.expansions[i].normal,
            (frame, Instrument::Dial(dial), _) => dial.eta_at(frame),
            (_, Instrument::Bench(bench), _) => bench.probe - bench.nearest,
            _ => contact.normal,
        }
    }

    /// The dimension of what ties for s_A(η) and for s_B(−η): 0 for a lone corner or a curve.
    fn ties(&self, eta: DVec3) -> [usize; 2] {
        [(Side::A, eta), (Side::B, -eta)].map(|(side, eta)| {
            self.analysis.solid(side).core.tie(eta).map_or(0, |tie| tie.hull.rank)
        })
    }

    /// Whether the depth search found no depth to speak of.
    fn cores_only_touch(&self) -> bool {
        let run = &self.analysis.run;
        let touching = run.settings.tolerances.touching * self.analysis.size;
        run.depth.as_ref().is_some_and(|found| found.depth.upper <= touching)
    }

    /// Whether the run's last v is v(K) as far as a picture or a short number can tell.
    fn run_is_exact(&self) -> bool {
        let Analysis { run, contact, size, .. } = self.analysis;
        matches!(run.outcome.stop, Stop::Converged | Stop::OriginReached)
            && run.outcome.simplex.v().distance(contact.cores.simplex.v()) <= 1e-5 * size
    }

    fn shows(&self, layer: Layer) -> bool {
        self.layers.has(layer)
    }
}

pub(crate) fn ink_of(side: Side) -> Ink {
    [Ink::A, Ink::B][side as usize]
}
