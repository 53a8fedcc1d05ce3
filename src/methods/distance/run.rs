//! The recorded run of GJK, and of EPA after it.

use glam::DVec3;

use crate::analysis::Analysis;
use crate::gjk::{Gjk, Settings, Stop, Trace};
use crate::methods::depth::EpaRecording;
use crate::methods::whole_depth;
use crate::scene::Scene;

pub(super) struct Recording {
    pub(super) settings: Settings,
    /// Whether the user has set the tolerance.
    pub(super) has_tolerance: bool,
    pub(super) trace: Trace,
    /// How many iterations the distance takes; the yes/no variant may have needed fewer.
    pub(super) full_length: usize,
    /// Present if the cores intersect, except in the yes/no variant.
    pub(super) depth: Option<EpaRecording>,
    pub(super) rounded: bool,
    /// Whether the depth of the whole bodies follows.
    pub(super) has_whole: bool,
}

impl Recording {
    pub(super) fn of(scene: &Scene, analysis: &Analysis, intersection_test: bool) -> Self {
        let (pair, in_full) = (analysis.stepped(), scene.view_settings());
        let settings = Settings { intersection_test, ..in_full };
        let trace = Trace::of(pair, settings);
        let outcome = trace.outcome;
        let full = if intersection_test { Gjk::cold(pair, in_full).finish() } else { outcome };
        Self {
            settings,
            has_tolerance: scene.view.tolerance.is_some(),
            full_length: full.iterations,
            depth: (outcome.stop == Stop::OriginReached && !intersection_test)
                .then(|| EpaRecording::shown(pair, &outcome, scene.dimension, settings.tolerances)),
            rounded: pair.radii() > 0.0,
            // The radii give a depth, even where the search does not.
            has_whole: (!intersection_test || pair.radii() > 0.0) && whole_depth::applies(analysis),
            trace,
        }
    }

    pub(super) fn v(&self, k: usize) -> Option<DVec3> {
        match k.checked_sub(1) {
            None => Some(self.trace.start.v()),
            Some(before) => Some(self.trace.iterations.get(before)?.next?.v()),
        }
    }

    /// The length of the last v.
    pub(super) fn upper(&self) -> f64 {
        self.trace.outcome.simplex.v().length()
    }

    /// Whether the last v is v(K) as far as a picture or a short number can tell.
    pub(super) fn is_exact(&self, analysis: &Analysis) -> bool {
        let (outcome, truth) = (&self.trace.outcome, analysis.contact.cores.simplex.v());
        matches!(outcome.stop, Stop::Converged | Stop::OriginReached)
            && outcome.simplex.v().distance(truth) <= 1e-5 * analysis.size
    }
}
