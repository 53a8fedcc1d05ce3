//! The recorded run of GJK, and of the depth search after it.

use glam::DVec3;

use crate::gjk::{Depth, Epa, Expansion, Gjk, Iteration, Outcome, Pair, Settings, Simplex};
use crate::gjk::{Stop, Tolerances, Vertex};
use crate::scene::{Mode, Scene};

/// Nobody steps through more expansions than this on a curved shape.
const SHOWN_EXPANSIONS: usize = 100;

pub(crate) struct Run {
    pub(crate) settings: Settings,
    pub(crate) start_direction: DVec3,
    /// V₀ = {w₀}.
    pub(crate) start: Simplex,
    pub(crate) iterations: Vec<Iteration>,
    pub(crate) outcome: Outcome,
    /// How many iterations the distance takes; yes/no mode may have needed fewer.
    pub(crate) full_length: usize,
    /// Present if the cores meet, except in yes/no mode.
    pub(crate) depth: Option<DepthRun>,
}

pub(crate) struct DepthRun {
    /// The polytope's vertices, in the order they joined it.
    pub(crate) vertices: Vec<Vertex>,
    /// Empty if K is flat.
    pub(crate) expansions: Vec<Expansion>,
    pub(crate) depth: Depth,
}

impl Run {
    pub(super) fn of(pair: Pair<'_>, scene: &Scene) -> Self {
        let settings = Self::settings(scene);
        let mut gjk = Gjk::cold(pair, settings);
        let start = *gjk.simplex();
        let iterations = std::iter::from_fn(|| gjk.step().ok()).collect();
        let outcome = gjk.finish();
        let depth = (outcome.stop == Stop::OriginReached && !settings.yes_no).then(|| {
            let mut epa = Epa::new(pair, &outcome, scene.dimension, settings.tolerances);
            let expansions = std::iter::from_fn(|| epa.step().ok()).collect();
            DepthRun { expansions, depth: epa.finish(), vertices: epa.vertices }
        });
        let in_full = || Gjk::cold(pair, Settings { yes_no: false, ..settings }).finish();
        Self {
            settings,
            start_direction: scene.start_direction.unwrap_or_else(|| pair.default_direction()),
            start,
            iterations,
            outcome,
            full_length: if settings.yes_no { in_full() } else { outcome }.iterations,
            depth,
        }
    }

    /// The settings that the scene's view asks for.
    pub(super) fn settings(scene: &Scene) -> Settings {
        let gap = scene.view.tolerance.unwrap_or(Tolerances::DEFAULT.gap);
        Settings {
            tolerances: Tolerances { gap, expansions: SHOWN_EXPANSIONS, ..Tolerances::DEFAULT },
            yes_no: scene.view.mode == Mode::YesNo,
            ..scene.settings(scene.view.solver)
        }
    }

    /// w₀ and the support points of the first `count` iterations.
    pub(crate) fn found(&self, count: usize) -> impl Iterator<Item = Vertex> {
        let later = self.iterations.iter().take(count).map(|iteration| iteration.vertex);
        self.start.vertices().iter().copied().chain(later)
    }

    /// Whether iteration `k` is the one that ended the run.
    pub(crate) fn ends_at(&self, k: usize) -> bool {
        k + 1 == self.iterations.len()
    }
}

impl DepthRun {
    /// How many vertices the polytope starts with.
    pub(crate) fn seeds(&self) -> usize {
        self.expansions.first().map_or(self.vertices.len(), |first| first.vertices)
    }
}
