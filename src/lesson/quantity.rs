//! The numbers of a run that a lesson can quote in its text and compare in its goals.
//! The names are part of the lesson format: add to them, but never rename one.

use glam::DVec3;

use crate::analysis::{Analysis, Solid, linear_weights};
use crate::figure::{Conditions, Sketch, Staging, places};
use crate::geometry::{Pose, unit};
use crate::methods::{METHODS, Run, RunFrame, Unit, Value};
use crate::scene::reader::suggest;
use crate::scene::{Scene, Side};
use crate::text::Numbers;
use Kind::{Area, Length, Point, Ratio};

/// A page as it is now.
pub(crate) struct Reading<'a> {
    /// The scene that the page opened with.
    pub(crate) opening: &'a Scene,
    pub(crate) scene: &'a Scene,
    pub(crate) analysis: &'a Analysis,
    pub(crate) frame: RunFrame<'a>,
    pub(crate) staging: Staging,
}

/// How to find a value. The second argument is the number after a name that ends in `#`.
type Find<T> = fn(&Reading<'_>, usize) -> Option<T>;

#[derive(Clone, Copy, Debug)]
enum Kind {
    Length(Find<f64>),
    /// A product of two lengths.
    Area(Find<f64>),
    /// With no unit; counts too.
    Ratio(Find<f64>),
    Point(Find<DVec3>),
    /// The page's method finds it.
    OfMethod(&'static str, Unit),
}

/// Those that do not come from a method's run. Each method lists its own.
const QUANTITIES: &[(&str, Kind)] = &[
    ("d", Length(|r, _| Some(r.analysis.answer.contact.closest.distance))),
    ("core_d", Length(|r, _| Some(r.analysis.answer.contact.cores.simplex.v().length()))),
    ("hull_d", Length(|r, _| Some(r.analysis.single_hull.as_ref()?.contact.closest.distance))),
    ("depth", Length(|r, _| Some(r.analysis.answer.contact.depth()))),
    ("normal", Point(|r, _| Some(r.analysis.answer.contact.normal))),
    ("near_a", Point(|r, _| Some(r.analysis.answer.contact.closest.point_a))),
    ("near_b", Point(|r, _| Some(r.analysis.answer.contact.closest.point_b))),
    ("v", Point(|r, _| Some(r.analysis.answer.contact.cores.simplex.v()))),
    ("r_a", Length(|r, _| Some(r.analysis.both().pair(r.analysis.answer.parts)[0].radius))),
    ("r_b", Length(|r, _| Some(r.analysis.both().pair(r.analysis.answer.parts)[1].radius))),
    ("part_a", Ratio(|r, _| count(r.analysis.answer.parts[0] + 1))),
    ("part_b", Ratio(|r, _| count(r.analysis.answer.parts[1] + 1))),
    ("corners_a", Ratio(|r, _| vertex_count(&r.analysis.solid(Side::A).core))),
    ("corners_b", Ratio(|r, _| vertex_count(&r.analysis.solid(Side::B).core))),
    ("corners_k", Ratio(|r, _| vertex_count(&r.analysis.k().core))),
    ("moved_a", Point(|r, _| Some(r.moved(Side::A)))),
    ("moved_b", Point(|r, _| Some(r.moved(Side::B)))),
    ("moved_k", Point(|r, _| Some(r.moved(Side::A) - r.moved(Side::B)))),
    ("view_angle", Ratio(|r, _| r.view_angle())),
    // Trial points, chords and nearest points.
    ("x", Point(|r, _| Some(r.trial()?[0]))),
    ("y", Point(|r, _| Some(r.trial()?[1]))),
    ("trial", Length(|r, _| r.trial().map(|[x, y]| x.distance(y)))),
    ("stray", Length(|r, _| r.analysis.chord(&r.listed()?).iter().map(|at| at.1).reduce(f64::max))),
    ("nearest", Point(|r, _| r.analysis.nearest_of_a(DVec3::ZERO).first().copied())),
    ("nearest_count", Ratio(|r, _| count(r.analysis.nearest_of_a(DVec3::ZERO).len()))),
    // Supports.
    ("eta", Point(|r, _| r.eta())),
    ("s_a", Point(|r, _| r.support(Side::A, 1.0))),
    ("s_b", Point(|r, _| r.support(Side::B, -1.0))),
    ("s_k", Point(|r, _| Some(r.support(Side::A, 1.0)? - r.support(Side::B, -1.0)?))),
    ("h_a", Area(|r, _| r.height(Side::A, 1.0))),
    ("h_a_opposite", Area(|r, _| r.height(Side::A, -1.0))),
    ("h_b", Area(|r, _| r.height(Side::B, -1.0))),
    ("h_k", Area(|r, _| Some(r.height(Side::A, 1.0)? + r.height(Side::B, -1.0)?))),
    ("ties", Ratio(|r, _| vertex_count(&r.analysis.solid(Side::A).core.attaining(r.eta()?)))),
    ("own_eta", Point(|r, _| Some(r.pose().inverse_rotate(r.eta()?)))),
    (
        "own_s",
        Point(|r, _| Some(r.pose().apply_inverse(r.analysis.part(Side::A).support(r.eta()?)))),
    ),
    // The bench.
    ("p", Point(|r, _| r.query())),
    ("lambda#", Ratio(|r, i| r.weights()?.get(i.checked_sub(1)?).copied())),
    ("lambda_min", Ratio(|r, _| r.weights()?.into_iter().reduce(f64::min))),
    ("lambda_sum", Ratio(|r, _| Some(r.weights()?.iter().sum()))),
    ("sum_to_one", Ratio(|r, _| count(r.conditions()?.sum_to_one.into()))),
    ("non_negative", Ratio(|r, _| count(r.conditions()?.non_negative.into()))),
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
        let kind = all().find(|known| known.0 == key)?.1;
        (measure.is_none() || kind.unit() == Unit::Point).then_some(Self { kind, index, measure })
    }

    pub(super) fn names() -> impl Iterator<Item = &'static str> {
        all().map(|known| known.0)
    }

    pub(super) fn suggestion(name: &str) -> Option<&'static str> {
        suggest(name, &Self::names().filter(|name| !name.ends_with('#')).collect::<Vec<_>>())
    }

    pub(super) fn is_number(self) -> bool {
        self.measure.is_some() || self.kind.unit() != Unit::Point
    }

    pub(super) fn number(self, reading: &Reading<'_>) -> Option<f64> {
        self.value(reading)?.number()
    }

    /// As TeX.
    pub(super) fn written(self, reading: &Reading<'_>) -> Option<String> {
        let n = Numbers::tex(reading.analysis.dimension, reading.analysis.size);
        Some(match (self.value(reading)?, self.kind.unit()) {
            (Value::Point(point), _) => n.point(point),
            (Value::Number(x), Unit::Point | Unit::Length) => n.length(x),
            (Value::Number(x), Unit::Area) => n.area(x),
            (Value::Number(x), Unit::Ratio) => n.ratio(x),
        })
    }

    pub(super) fn value(self, reading: &Reading<'_>) -> Option<Value> {
        let value = match self.kind {
            Length(find) | Area(find) | Ratio(find) => find(reading, self.index)?.into(),
            Point(find) => find(reading, self.index)?.into(),
            Kind::OfMethod(name, _) => reading.frame.quantity(name, self.index)?,
        };
        match (value, self.measure) {
            (Value::Point(point), Some(measure)) => Some(measure(point).into()),
            _ => Some(value),
        }
    }
}

impl Kind {
    fn unit(self) -> Unit {
        match self {
            Length(_) => Unit::Length,
            Area(_) => Unit::Area,
            Ratio(_) => Unit::Ratio,
            Point(_) => Unit::Point,
            Self::OfMethod(_, unit) => unit,
        }
    }
}

fn all() -> impl Iterator<Item = (&'static str, Kind)> {
    let of_methods = METHODS.iter().flat_map(|method| method.quantities());
    let of_methods = of_methods.map(|(name, unit)| (name, Kind::OfMethod(name, unit)));
    QUANTITIES.iter().copied().chain(of_methods)
}

fn count(n: usize) -> Option<f64> {
    Some(n as f64)
}

fn vertex_count(solid: &Solid) -> Option<f64> {
    count(solid.hull.vertices.len())
}

impl<'a> Reading<'a> {
    /// `run` must be that of `scene`.
    pub(crate) fn new(
        opening: &'a Scene,
        scene: &'a Scene,
        run: &'a Run,
        staging: Staging,
    ) -> Self {
        let frame = run.at(scene.view.frame, scene.view.layers);
        Self { opening, scene, analysis: &run.analysis, frame, staging }
    }

    fn trial(&self) -> Option<[DVec3; 2]> {
        self.staging.trial(self.analysis, &self.frame.controls())
    }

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
        Some(self.frame.controls().direction()?.at)
    }

    fn support(&self, side: Side, sign: f64) -> Option<DVec3> {
        Some(self.analysis.support_of(side, sign * self.eta()?))
    }

    fn height(&self, side: Side, sign: f64) -> Option<f64> {
        Some(self.support(side, sign)?.dot(sign * self.eta()?))
    }

    fn listed(&self) -> Option<Vec<DVec3>> {
        Some(places(&self.frame.controls().listed_points())).filter(|points| !points.is_empty())
    }

    /// The point that a list of points is seen from.
    fn query(&self) -> Option<DVec3> {
        self.listed().and(Some(self.frame.controls().single_points().first()?.at))
    }

    fn conditions(&self) -> Option<Conditions> {
        let Some(Sketch::Combinations(conditions)) = self.staging.sketch else { return None };
        Some(conditions)
    }

    /// The λ that the figure shows.
    fn weights(&self) -> Option<Vec<f64>> {
        if self.conditions().is_some() {
            return linear_weights(&self.listed()?, self.query()?);
        }
        let lambda = |i: usize| self.frame.quantity("lambda#", i)?.number();
        (1..=self.listed()?.len()).map(lambda).collect()
    }
}
