//! The numbers of a run that a lesson can quote in its text and compare in its goals.
//! The names are part of the lesson format: add to them, but never rename one.

use glam::DVec3;

use crate::analysis::{Analysis, Bench, Flight, Instrument, Solid};
use crate::figure::{Conditions, Sketch, Staging};
use crate::geometry::{Pose, unit};
use crate::gjk::Iteration;
use crate::scene::reader::suggest;
use crate::scene::{BenchStep, Frame, Scene, Side};
use crate::text::Numbers;
use Kind::{Length, Point, Ratio, Scaled};

/// A page as it is now.
pub(crate) struct Reading<'a> {
    /// The scene that the page opened with.
    pub(crate) opening: &'a Scene,
    pub(crate) scene: &'a Scene,
    pub(crate) analysis: &'a Analysis,
    pub(crate) staging: Staging,
}

/// How to find a value. The second argument is the number after a name that ends in `#`.
type Find<T> = fn(&Reading<'_>, usize) -> Option<T>;

#[derive(Clone, Copy, Debug)]
enum Kind {
    Length(Find<f64>),
    /// A product of two lengths.
    Scaled(Find<f64>),
    /// With no unit; counts too.
    Ratio(Find<f64>),
    Point(Find<DVec3>),
}

const QUANTITIES: &[(&str, Kind)] = &[
    ("d", Length(|r, _| Some(r.analysis.answer.contact.near.distance))),
    ("core_d", Length(|r, _| Some(r.analysis.answer.contact.cores.simplex.v().length()))),
    ("hull_d", Length(|r, _| Some(r.analysis.single_hull.as_ref()?.contact.near.distance))),
    ("depth", Length(|r, _| Some(r.analysis.answer.contact.depth()))),
    ("normal", Point(|r, _| Some(r.analysis.answer.contact.normal))),
    ("near_a", Point(|r, _| Some(r.analysis.answer.contact.near.point_a))),
    ("near_b", Point(|r, _| Some(r.analysis.answer.contact.near.point_b))),
    ("v", Point(|r, _| Some(r.analysis.answer.contact.cores.simplex.v()))),
    ("r_a", Length(|r, _| Some(r.analysis.parts[0][r.analysis.answer.parts[0]].radius))),
    ("r_b", Length(|r, _| Some(r.analysis.parts[1][r.analysis.answer.parts[1]].radius))),
    ("part_a", Ratio(|r, _| count(r.analysis.answer.parts[0] + 1))),
    ("part_b", Ratio(|r, _| count(r.analysis.answer.parts[1] + 1))),
    ("corners_a", Ratio(|r, _| corners(&r.analysis.solid(Side::A).core))),
    ("corners_b", Ratio(|r, _| corners(&r.analysis.solid(Side::B).core))),
    ("corners_k", Ratio(|r, _| corners(&r.analysis.k().core))),
    ("moved_a", Point(|r, _| Some(r.moved(Side::A)))),
    ("moved_b", Point(|r, _| Some(r.moved(Side::B)))),
    ("moved_k", Point(|r, _| Some(r.moved(Side::A) - r.moved(Side::B)))),
    ("view_angle", Ratio(|r, _| r.view_angle())),
    // Trial points, chords and nearest points.
    ("x", Point(|r, _| Some(r.staging.trial(r.analysis)?[0]))),
    ("y", Point(|r, _| Some(r.staging.trial(r.analysis)?[1]))),
    ("trial", Length(|r, _| r.staging.trial(r.analysis).map(|[x, y]| x.distance(y)))),
    ("stray", Length(|r, _| r.analysis.chord(r.bench()?).iter().map(|at| at.1).reduce(f64::max))),
    ("nearest", Point(|r, _| r.analysis.nearest_of_a(DVec3::ZERO).first().copied())),
    ("nearest_count", Ratio(|r, _| count(r.analysis.nearest_of_a(DVec3::ZERO).len()))),
    // Supports.
    ("eta", Point(|r, _| r.eta())),
    ("s_a", Point(|r, _| r.support(Side::A, 1.0))),
    ("s_b", Point(|r, _| r.support(Side::B, -1.0))),
    ("s_k", Point(|r, _| Some(r.support(Side::A, 1.0)? - r.support(Side::B, -1.0)?))),
    ("h_a", Scaled(|r, _| r.height(Side::A, 1.0))),
    ("h_a_opposite", Scaled(|r, _| r.height(Side::A, -1.0))),
    ("h_b", Scaled(|r, _| r.height(Side::B, -1.0))),
    ("h_k", Scaled(|r, _| Some(r.height(Side::A, 1.0)? + r.height(Side::B, -1.0)?))),
    ("ties", Ratio(|r, _| corners(&r.analysis.solid(Side::A).core.attaining(r.eta()?)))),
    ("own_eta", Point(|r, _| Some(r.pose().unturn(r.eta()?)))),
    ("own_s", Point(|r, _| Some(r.pose().undo(r.analysis.part(Side::A).support(r.eta()?))))),
    // The bench.
    ("p", Point(|r, _| Some(r.bench()?.probe))),
    ("lambda#", Ratio(|r, i| r.weights()?.get(i.checked_sub(1)?).copied())),
    ("lambda_min", Ratio(|r, _| r.weights()?.into_iter().reduce(f64::min))),
    ("lambda_sum", Ratio(|r, _| Some(r.weights()?.iter().sum()))),
    ("rank", Ratio(|r, _| count(r.bench()?.span.rank()))),
    ("outside", Length(|r, _| r.bench().map(|bench| bench.nearest.distance(bench.probe)))),
    ("carriers", Ratio(|r, _| count(r.carriers()))),
    ("sum_to_one", Ratio(|r, _| count(r.conditions()?.sum_to_one.into()))),
    ("non_negative", Ratio(|r, _| count(r.conditions()?.non_negative.into()))),
    // The run.
    ("iterations", Ratio(|r, _| count(r.analysis.run.iterations.len()))),
    ("full_iterations", Ratio(|r, _| count(r.analysis.run.full_length))),
    ("v#", Point(|r, k| r.v(k))),
    ("w#", Point(|r, k| Some(r.analysis.run.found(k).nth(k)?.w))),
    ("g#", Scaled(|r, k| Some(r.iteration(k)?.g))),
    ("lower#", Length(|r, k| Some(r.iteration(k)?.lower))),
    ("lower", Length(|r, _| Some(r.analysis.run.outcome.lower))),
    ("upper", Length(|r, _| Some(r.analysis.run.outcome.simplex.v().length()))),
    ("gap", Length(|r, _| Some(r.gap()))),
    ("tolerance", Ratio(|r, _| Some(r.analysis.run.settings.tolerances.gap))),
    ("cold", Ratio(|r, _| count(r.flight()?.moments.iter().map(|moment| moment.cold).sum()))),
    ("warm", Ratio(|r, _| count(r.flight()?.moments.iter().map(|moment| moment.warm).sum()))),
];

/// What may follow a point's name, after a dot.
type Measure = fn(DVec3) -> f64;
const MEASURES: [(&str, Measure); 4] =
    [("x", |p| p.x), ("y", |p| p.y), ("z", |p| p.z), ("length", DVec3::length)];

#[derive(Clone, Copy, Debug)]
pub(super) struct Quantity {
    kind: Kind,
    index: usize,
    measure: Option<Measure>,
}

impl Quantity {
    /// Such as `d`, `w2` or `v1.length`.
    pub(super) fn named(name: &str) -> Option<Self> {
        let (name, measure) = match name.split_once('.') {
            Some((name, after)) => (name, Some(MEASURES.iter().find(|known| known.0 == after)?.1)),
            None => (name, None),
        };
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let (key, index) = match &name[stem.len()..] {
            "" if !name.ends_with('#') => (name.to_owned(), 0),
            digits => (format!("{stem}#"), digits.parse().ok()?),
        };
        let kind = QUANTITIES.iter().find(|known| known.0 == key)?.1;
        (measure.is_none() || matches!(kind, Point(_))).then_some(Self { kind, index, measure })
    }

    pub(super) fn names() -> impl Iterator<Item = &'static str> {
        QUANTITIES.iter().map(|known| known.0)
    }

    pub(super) fn suggestion(name: &str) -> Option<&'static str> {
        suggest(name, &Self::names().filter(|name| !name.ends_with('#')).collect::<Vec<_>>())
    }

    pub(super) fn is_number(self) -> bool {
        self.measure.is_some() || !matches!(self.kind, Point(_))
    }

    pub(super) fn number(self, reading: &Reading<'_>) -> Option<f64> {
        match self.kind {
            Length(find) | Scaled(find) | Ratio(find) => find(reading, self.index),
            Point(find) => Some(self.measure?(find(reading, self.index)?)),
        }
    }

    /// As TeX.
    pub(super) fn written(self, reading: &Reading<'_>) -> Option<String> {
        let n = Numbers::tex(reading.analysis.dimension, reading.analysis.size);
        Some(match (self.kind, self.measure) {
            (Point(find), None) => n.point(find(reading, self.index)?),
            (Point(_) | Length(_), _) => n.length(self.number(reading)?),
            (Scaled(_), _) => n.area(self.number(reading)?),
            (Ratio(_), _) => n.ratio(self.number(reading)?),
        })
    }
}

fn count(n: usize) -> Option<f64> {
    Some(n as f64)
}

fn corners(solid: &Solid) -> Option<f64> {
    count(solid.hull.corners.len())
}

impl Reading<'_> {
    fn moved(&self, side: Side) -> DVec3 {
        self.scene.body(side).centre() - self.opening.body(side).centre()
    }

    /// Degrees between the line of sight and the line of the shortest gap.
    fn view_angle(&self) -> Option<f64> {
        let camera = self.scene.view.camera;
        let eye = Pose::new(DVec3::ZERO, DVec3::new(-camera.pitch, camera.yaw, 0.0));
        let along = unit(self.analysis.answer.contact.normal)?.dot(eye.rotation.z_axis);
        Some(along.abs().min(1.0).acos().to_degrees().round())
    }

    fn pose(&self) -> Pose {
        self.analysis.part(Side::A).pose
    }

    fn eta(&self) -> Option<DVec3> {
        let Instrument::Dial(dial) = &self.analysis.instrument else { return None };
        Some(dial.eta_at(self.scene.view.frame))
    }

    fn support(&self, side: Side, sign: f64) -> Option<DVec3> {
        Some(self.analysis.support_of(side, sign * self.eta()?))
    }

    fn height(&self, side: Side, sign: f64) -> Option<f64> {
        Some(self.support(side, sign)?.dot(sign * self.eta()?))
    }

    fn bench(&self) -> Option<&Bench> {
        let Instrument::Bench(bench) = &self.analysis.instrument else { return None };
        Some(bench)
    }

    fn flight(&self) -> Option<&Flight> {
        let Instrument::Motion(flight) = &self.analysis.instrument else { return None };
        Some(flight)
    }

    fn conditions(&self) -> Option<Conditions> {
        let Some(Sketch::Combinations(conditions)) = self.staging.sketch else { return None };
        Some(conditions)
    }

    /// The λ that the figure shows.
    fn weights(&self) -> Option<Vec<f64>> {
        let step = match self.scene.view.frame {
            _ if self.conditions().is_some() => return self.bench()?.linear_weights(),
            Frame::Bench(step) => step,
            _ => BenchStep::Affine,
        };
        self.bench()?.weights(step).map(<[f64]>::to_vec)
    }

    fn carriers(&self) -> usize {
        let simplex = self.analysis.run.outcome.simplex;
        self.bench().map_or(simplex.reduced().vertices().len(), |bench| bench.carriers().len())
    }

    fn iteration(&self, k: usize) -> Option<&Iteration> {
        self.analysis.run.iterations.get(k)
    }

    fn v(&self, k: usize) -> Option<DVec3> {
        match k.checked_sub(1) {
            None => Some(self.analysis.run.start.v()),
            Some(before) => Some(self.iteration(before)?.next?.v()),
        }
    }

    fn gap(&self) -> f64 {
        let outcome = &self.analysis.run.outcome;
        (outcome.simplex.v().length() - outcome.lower).max(0.0)
    }
}
