//! The recorded run of EPA.

use crate::analysis::Analysis;
use crate::geometry::Dimension;
use crate::gjk::{Depth, Epa, Expansion, Gjk, Outcome, Pair, Settings, Simplex, Stop};
use crate::gjk::{Tolerances, Vertex};
use crate::methods::Refusal;
use crate::methods::effort::{Estimate, Tally};
use crate::scene::{Answer, Frame};
use crate::text::tr;

/// Nobody steps through more expansions than this on a curved shape.
const SHOWN_EXPANSIONS: usize = 100;

pub(in crate::methods) struct EpaRecording {
    /// The simplex that GJK ended with.
    pub(super) simplex: Simplex,
    pub(super) tolerances: Tolerances,
    /// The polytope's vertices, in the order they joined it.
    pub(super) vertices: Vec<Vertex>,
    /// Empty if K is flat.
    pub(super) expansions: Vec<Expansion>,
    pub(super) depth: Depth,
    pub(super) rounded: bool,
    /// Whether the depth of the whole bodies follows.
    pub(super) has_whole: bool,
}

/// The search needs a simplex that contains the origin.
pub(super) fn gjk_first(pair: Pair<'_>, settings: Settings) -> Result<Outcome, Refusal> {
    match Gjk::cold(pair, settings).finish() {
        outcome if outcome.stop == Stop::OriginReached => Ok(outcome),
        _ if pair.radii() > 0.0 => Err(Refusal(tr!("refusal.cores_apart").into())),
        _ => Err(Refusal(tr!("refusal.apart").into())),
    }
}

/// The reason for one pair of parts need not hold for the whole bodies.
pub(super) fn explained(refusal: Refusal, answer: &Answer) -> Refusal {
    if answer.is_contained() {
        Refusal(tr!("refusal.contained").into())
    } else if answer.pair.depth() < answer.contact.depth() {
        Refusal(tr!("refusal.pair_apart").into())
    } else {
        refusal
    }
}

impl EpaRecording {
    /// The search as it is stepped through.
    pub(in crate::methods) fn shown(
        pair: Pair<'_>,
        outcome: &Outcome,
        dimension: Dimension,
        tolerances: Tolerances,
    ) -> Self {
        Self::of(
            pair,
            outcome,
            dimension,
            Tolerances { expansions: SHOWN_EXPANSIONS, ..tolerances },
        )
    }

    pub(super) fn of(
        pair: Pair<'_>,
        outcome: &Outcome,
        dimension: Dimension,
        tolerances: Tolerances,
    ) -> Self {
        let mut epa = Epa::new(pair, outcome, dimension, tolerances);
        Self {
            simplex: outcome.simplex,
            tolerances,
            expansions: std::iter::from_fn(|| epa.step().ok()).collect(),
            depth: epa.finish(),
            vertices: epa.vertices,
            rounded: pair.radii() > 0.0,
            has_whole: false,
        }
    }

    /// An expansion takes a dot product for its bound, and about one for each vertex to find the faces that go.
    pub(in crate::methods) fn count(&self, pair: Pair<'_>, tally: &mut Tally) {
        for (k, it) in self.expansions.iter().enumerate() {
            let faces = if it.expands { it.vertices } else { 0 };
            tally.add(super::SUPPORT.at(k), 1 + faces, Estimate::Signed(-it.upper - pair.radii()));
        }
    }

    /// The expansion that `frame` is a step of.
    pub(super) fn expansion(&self, frame: Frame) -> Option<&Expansion> {
        self.expansions.get(frame.number).filter(|_| frame.step.repeats())
    }

    /// The vertices that the polytope starts with.
    pub(super) fn seeds(&self) -> &[Vertex] {
        &self.vertices[..self.expansions.first().map_or(self.vertices.len(), |it| it.vertices)]
    }

    /// The length below which a depth, or a gap between its bounds, counts as 0.
    pub(super) fn negligible(&self, analysis: &Analysis) -> f64 {
        self.tolerances.touching * analysis.size
    }
}
