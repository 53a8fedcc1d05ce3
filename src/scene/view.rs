//! How a scene is being looked at. None of this changes its answer.

use super::setting::{Role, Settings};
use glam::DVec3;

use super::Frame;
use crate::geometry::Dimension;
use crate::gjk::Solver;

/// A part of the picture that can be switched off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Grid,
    Difference,
    Answer,
    SupportLines,
    Regions,
    Labels,
    AllIterations,
    AllDifferences,
    SingleHull,
    VertexNames,
    Coordinates,
    Fractions,
}

impl Layer {
    /// Each layer with its name in files and in the catalogue.
    pub(crate) const NAMES: [(&str, Self); 12] = [
        ("grid", Self::Grid),
        ("difference", Self::Difference),
        ("answer", Self::Answer),
        ("support_lines", Self::SupportLines),
        ("regions", Self::Regions),
        ("labels", Self::Labels),
        ("all_iterations", Self::AllIterations),
        ("all_differences", Self::AllDifferences),
        ("single_hull", Self::SingleHull),
        ("vertex_names", Self::VertexNames),
        ("coordinates", Self::Coordinates),
        ("fractions", Self::Fractions),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layers([bool; Layer::NAMES.len()]);

impl Layers {
    pub(crate) fn has(self, layer: Layer) -> bool {
        self.0[layer as usize]
    }

    pub(crate) fn set(&mut self, layer: Layer, on: bool) {
        self.0[layer as usize] = on;
    }
}

impl Default for Layers {
    fn default() -> Self {
        let extra = [
            Layer::AllIterations,
            Layer::AllDifferences,
            Layer::SingleHull,
            Layer::Coordinates,
            Layer::Fractions,
        ];
        Self(Layer::NAMES.map(|(_, layer)| !extra.contains(&layer)))
    }
}

/// One camera serves both panes, so they share a scale and orbit together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    /// The points in the middle of the world pane and of the K pane.
    pub(crate) centres: [DVec3; 2],
    /// The length that fits across a pane's shorter side.
    pub(crate) span: f64,
    /// Degrees round the y axis and above the floor; both 0 in 2D.
    pub(crate) yaw: f64,
    pub(crate) pitch: f64,
    /// The centres and the span are to follow the scene, since nobody has chosen them.
    pub(crate) fitted: bool,
    /// In 3D each step chooses its own angle, until the user chooses one.
    pub(crate) follows_steps: bool,
    /// The panes show the simplex and the origin alone.
    pub(crate) close_up: bool,
}

impl Camera {
    pub(crate) fn new(dimension: Dimension) -> Self {
        let (yaw, pitch) = if dimension == Dimension::Two { (0.0, 0.0) } else { (24.0, 20.0) };
        let (centres, follows_steps) = ([DVec3::ZERO; 2], dimension == Dimension::Three);
        Self { centres, span: 10.0, yaw, pitch, fitted: true, follows_steps, close_up: false }
    }

    /// Magnifies by `factor`, as far as a scene of this `size` has digits to show.
    pub(crate) fn zoom(&mut self, factor: f64, size: f64) {
        let size = if size > 1e-40 { size } else { 1.0 };
        self.span =
            (self.span / factor).clamp((1e-9 * size).min(self.span), (1e3 * size).max(self.span));
        self.fitted = false;
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct View {
    pub(crate) camera: Camera,
    /// The name of the method that is stepped through.
    pub(crate) method: &'static str,
    /// The frame that was asked for. While a drag leaves no such frame, the result stands in.
    pub(crate) frame: Frame,
    pub(crate) layers: Layers,
    pub(crate) solver: Solver,
    /// The gap between the bounds at which the stepped run stops, as a share of the scene's size.
    pub(crate) tolerance: Option<f64>,
    /// The pair of parts to step; by default the nearest.
    pub(crate) pair: Option<[usize; 2]>,
    /// The methods' own. Until one is touched it has no value here, and follows the scene.
    pub(crate) settings: Settings,
}

/// What the command line asks for, in place of what a scene's own view says.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ViewChoice {
    pub(crate) method: Option<&'static str>,
    pub(crate) tolerance: Option<f64>,
}

impl ViewChoice {
    pub(crate) fn apply(self, view: &mut View) {
        view.method = self.method.unwrap_or(view.method);
        view.tolerance = self.tolerance.or(view.tolerance);
    }
}

impl View {
    pub(crate) const DEFAULT_METHOD: &str = "gjk";
    /// The range of `tolerance`.
    pub(crate) const TOLERANCES: [f64; 2] = [1e-12, 1e-1];

    pub(crate) fn new(dimension: Dimension) -> Self {
        Self {
            camera: Camera::new(dimension),
            method: Self::DEFAULT_METHOD,
            frame: Frame::START,
            layers: Layers::default(),
            solver: Solver::default(),
            tolerance: None,
            pair: None,
            settings: Settings::default(),
        }
    }

    /// This way of looking, with what has been edited in `edited`.
    pub(crate) fn with_edits_of(&self, edited: &Self) -> Self {
        let mut settings = self.settings.only(|key| key.role == Role::Choice);
        for (key, value) in edited.settings.iter().filter(|entry| entry.0.role >= Role::Edit) {
            settings.set(key, value.clone());
        }
        Self { settings, ..*self }
    }
}
