//! One scene of the suite, as a program is given it, and what is made of the program's output for it.

use std::sync::Arc;

use glam::{DAffine3, DVec3};

use crate::checking::log::{Terms, Transcript};
use crate::checking::{Claim, Finding, Judgement, Run, Shapes, judge};
use crate::geometry::{Dimension, Hull};
use crate::gjk::{Pair, Settings, contact};
use crate::scene::Side;
use crate::text::tr;

/// A scene is either exactly touching or clearly not, so that no tolerance of a program matters.
const CLEAR: f64 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    /// In the local frames, if there are `placements`.
    pub(crate) points: [Vec<DVec3>; 2],
    pub(crate) radii: Option<[f64; 2]>,
    pub(crate) placements: Option<[DAffine3; 2]>,
    pub(crate) dimension: Dimension,
}

/// What a program printed for one scene.
#[derive(Clone, Default)]
pub(crate) struct Output {
    pub(crate) transcript: Transcript,
    /// How it failed to finish with the scene: a hang or a crash.
    pub(crate) ending: Option<Finding>,
}

impl From<Transcript> for Output {
    fn from(transcript: Transcript) -> Self {
        Self { transcript, ending: None }
    }
}

/// A run, with what is known beyond its own lines of why it has no answer.
pub(super) struct Attempt {
    pub(super) run: Run,
    ending: Option<Finding>,
}

impl Attempt {
    pub(super) fn judgement(&self) -> Judgement {
        let mut judgement = judge(&self.run);
        if let Some(ending) = &self.ending {
            let ended = judgement.suspects.drain(..).map(|it| it.ending_in(ending.clone()));
            judgement.suspects = ended.collect();
            judgement.fault = judgement.suspects.first().cloned();
        }
        judgement
    }
}

/// The distance between two shapes, or minus their depth.
pub(super) fn signed_distance(shapes: &Shapes) -> f64 {
    let pair = Pair::new(&shapes.convex[0], &shapes.convex[1]);
    contact(pair, Settings::default(), shapes.dimension, pair.size).signed()
}

impl Problem {
    pub(crate) fn shapes(&self) -> Shapes {
        let world = |i: usize| match self.placements {
            Some(both) => self.points[i].iter().map(|&it| both[i].transform_point3(it)).collect(),
            None => self.points[i].clone(),
        };
        let shapes =
            Shapes::of_points([0, 1].map(world), self.radii.unwrap_or_default(), self.dimension);
        Shapes { placements: self.placements, ..shapes }
    }

    /// The position of a placed shape, and the rows of its matrix.
    pub(crate) fn placement(&self, side: Side) -> Option<(DVec3, Vec<DVec3>)> {
        let DAffine3 { matrix3, translation } = self.placements?[side as usize];
        Some((translation, (0..self.dimension.m()).map(|i| matrix3.row(i)).collect()))
    }

    /// Those on a shape's line, after the count of its vertices.
    pub(super) fn numbers(&self, side: Side) -> Vec<f64> {
        let coordinates = |point: &DVec3| self.dimension.coordinates(*point);
        let mut numbers: Vec<f64> =
            self.points[side as usize].iter().flat_map(coordinates).collect();
        numbers.extend(self.radii.map(|both| both[side as usize]));
        if let Some((position, rows)) = self.placement(side) {
            numbers.extend([position].iter().chain(&rows).flat_map(coordinates));
        }
        numbers
    }

    /// The two lines that a program reads.
    pub(crate) fn input(&self) -> String {
        let line = |side: Side| {
            let numbers: String = self.numbers(side).into_iter().map(|x| format!(" {x}")).collect();
            format!("{}{numbers}\n", self.points[side as usize].len())
        };
        Side::BOTH.map(line).concat()
    }

    pub(super) fn is_fair(&self) -> bool {
        let is_upright = |it: &DAffine3| it.matrix3.determinant() > 0.0;
        self.placements.iter().flatten().all(is_upright)
            && !(1e-12..CLEAR).contains(&signed_distance(&self.shapes()).abs())
    }

    /// Whether no point has stopped being a vertex, and neither shape has gone flat.
    pub(super) fn is_as_solid_as(&self, other: &Self) -> bool {
        self.points.iter().zip(&other.points).all(|(ours, theirs)| {
            let hull = Hull::of(ours);
            hull.vertices.len() == ours.len() && hull.rank >= Hull::of(theirs).rank
        })
    }

    pub(super) fn attempt(&self, output: Output, terms: Terms) -> Attempt {
        let shapes = self.shapes();
        let (mut run, ending) = match Run::read(output.transcript, Some(shapes.clone())) {
            Ok(run) => (run, output.ending),
            Err(error) => {
                let words = tr!("fault.bad_output", error = error);
                (Run::empty(Arc::new(shapes)), Some(Finding::Unreadable(words)))
            }
        };
        // An answer does not count if the program got no farther. After an overlap, EPA was running.
        if let Some(answer) = run.answer.take_if(|_| ending.is_some())
            && [Claim::Overlap, Claim::Distance(0.0)].contains(&answer.claim)
        {
            run.overlap_after = Some(run.steps.len());
        }
        // The terms are the suite's, whatever notes the program has printed.
        run.terms = terms;
        Attempt { run, ending }
    }
}
