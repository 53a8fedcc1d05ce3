//! One scene of the suite, as a program is given it, and what is made of the program's output for it.

use std::sync::Arc;

use glam::{DAffine3, DVec3};

use crate::checking::log::{Terms, Transcript};
use crate::checking::{Claim, Finding, Judgement, Run, Shapes, judge};
use crate::geometry::{Convex, Dimension, Hull, Shape};
use crate::gjk::{Pair, Settings, contact};
use crate::scene::{Body, Part, Scene, Side};
use crate::text::tr;

/// A scene is either exactly touching or clearly not, so that no tolerance of a program matters.
const CLEAR: f64 = 0.02;
/// With more in a shape, a right program might be too slow to answer in time.
const MAX_VERTICES: usize = 1000;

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
pub(crate) struct Attempt {
    pub(crate) run: Run,
    ending: Option<Finding>,
}

impl Attempt {
    pub(crate) fn judgement(&self) -> Judgement {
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
    /// The shapes of `scene` as vertices and radii, or why they cannot be given so.
    pub(crate) fn of_scene(scene: &Scene) -> Result<Self, String> {
        if !scene.is_convex() {
            return Err(tr!("live.not_convex").into());
        }
        let (dimension, [a, b]) = (scene.dimension, scene.pair([0, 0]));
        let given = |side: Side, Convex { shape, pose, radius }: Convex| {
            let (vertices, more) = match (shape.vertices(), &shape) {
                (Some(vertices), _) => (vertices.into_owned(), 0.0),
                (_, Shape::Ellipsoid(axes))
                    if dimension.coordinates(*axes).iter().all(|&it| it == axes.x) =>
                {
                    (vec![DVec3::ZERO], axes.x)
                }
                _ => return Err(tr!("live.curved", side = side.letter())),
            };
            if vertices.len() > MAX_VERTICES {
                return Err(tr!("live.too_many", side = side.letter(), limit = MAX_VERTICES));
            }
            let world: Vec<DVec3> = vertices.into_iter().map(|it| pose.apply(it) + 0.0).collect();
            // A polygon's vertices must run anticlockwise, and a box's do not.
            let world = if dimension == Dimension::Two { Hull::of(&world).vertices } else { world };
            Ok((world, radius + more))
        };
        let ((a, of_a), (b, of_b)) = (given(Side::A, a)?, given(Side::B, b)?);
        let radii = Some([of_a, of_b]).filter(|it| *it != [0.0; 2]);
        Ok(Self { points: [a, b], radii, placements: None, dimension })
    }

    /// Its shapes, as they are in the world.
    pub(crate) fn scene(&self) -> Scene {
        let body = |Convex { shape, radius, .. }| Body::single(Part::new(shape, radius));
        Scene::of(self.dimension, self.shapes().convex.map(body))
    }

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

    pub(crate) fn attempt(&self, output: Output, terms: Terms) -> Attempt {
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
