//! Following a program's EPA, to find where it first went astray, and why a depth or a normal is wrong.
//!
//! A program does not print its polytope. But that is the convex hull of GJK's last simplex and of the
//! support points since, and each direction must be the outward normal of its nearest edge or face.

use glam::DVec3;

use super::answer::depth_tolerance;
use super::{Fault, Finding, Flaw, PARALLEL, Slack, is_sound};
use crate::checking::log::SHOWN_STEPS;
use crate::checking::{Bug, Claim, Run};
use crate::geometry::{AffineHull, Dimension, Hull, unit};
use crate::gjk::{Contact, Pair};
use crate::scene::Side;

/// The steps of EPA that are followed. Each needs a convex hull.
const FOLLOWED: usize = 48;
/// Larger shapes are not searched for the axis that a depth came from.
const MAX_VERTICES: usize = 100;

#[derive(Clone)]
pub(crate) struct Expansion {
    /// How many steps were GJK's.
    pub(crate) start: usize,
    /// The simplex that it starts from.
    seed: Vec<DVec3>,
    /// Its first step that does not expand the nearest facet.
    pub(super) evidence: Option<Fault>,
    /// Whether every step is known to be right.
    is_followed: bool,
}

/// An edge in 2D, and a face in 3D.
pub(super) struct Facet {
    points: Vec<DVec3>,
    /// Outward, and of length 1.
    pub(super) normal: DVec3,
    /// From the origin.
    pub(super) distance: f64,
    /// The length of the normal that a program gets before it divides by that.
    scale: f64,
}

/// Those of the hull of `points`; none if that is flat.
pub(super) fn facets(points: &[DVec3], dimension: Dimension) -> Vec<Facet> {
    let hull = Hull::of(points);
    let facet = |points: Vec<DVec3>, normal: DVec3| Facet {
        distance: points[0].dot(normal.normalize_or_zero()),
        normal: normal.normalize_or_zero(),
        scale: normal.length(),
        points,
    };
    let (ring, next) = (hull.vertices.iter(), hull.vertices.iter().cycle().skip(1));
    match (dimension, hull.rank) {
        (Dimension::Two, 2) => {
            ring.zip(next).map(|(&p, &q)| facet(vec![p, q], (q - p).cross(DVec3::Z))).collect()
        }
        (Dimension::Three, 3) => (hull.faces.iter())
            .map(|face| {
                let p = hull.face_points(face);
                let area = (p[1] - p[0]).cross(p[2] - p[0]).length();
                facet(p, face.normal * area)
            })
            .collect(),
        _ => Vec::new(),
    }
}

fn least(facets: &[Facet], measure: impl Fn(&Facet) -> f64) -> Option<&Facet> {
    facets.iter().min_by(|p, q| measure(p).total_cmp(&measure(q)))
}

impl Expansion {
    /// GJK has ended with `seed` after `start` steps.
    pub(super) fn of(run: &Run, (start, seed): (usize, Vec<DVec3>), slack: &Slack) -> Self {
        let mut expansion = Self { start, seed, evidence: None, is_followed: true };
        let round = slack.round(DVec3::X * slack.size);
        for i in (start..run.steps.len().min(SHOWN_STEPS)).take(FOLLOWED) {
            if let Err(evidence) = expansion.step(run, i, round, slack) {
                expansion.evidence = evidence.map(|fault| *fault);
                expansion.is_followed = false;
                break;
            }
        }
        expansion.is_followed &= run.steps.len() <= start + FOLLOWED;
        expansion
    }

    /// Its points before the step with this index.
    pub(crate) fn polytope(&self, run: &Run, before: usize) -> Vec<DVec3> {
        let found = run.steps.iter().take(before).skip(self.start).map(|step| step.w);
        self.seed.iter().copied().chain(found.filter(|&w| is_sound(w))).collect()
    }

    /// The error is `None` if the direction comes from no facet that we know of.
    fn step(
        &self,
        run: &Run,
        i: usize,
        round: f64,
        slack: &Slack,
    ) -> Result<(), Option<Box<Fault>>> {
        let (d, points, dimension) = (run.steps[i].d, self.polytope(run, i), run.shapes.dimension);
        let facets = facets(&points, dimension);
        let nearest = least(&facets, |it| it.distance);
        let is_on_facet = nearest.is_some_and(|it| it.distance <= round);
        if d == DVec3::ZERO && slack.direction.reach(d) < 1e-4 || !d.is_finite() {
            let finding = if d.is_finite() { Finding::ZeroDirection } else { Finding::NotFinite };
            let cause = if facets.is_empty() { Some(Bug::FlatStart) } else { None };
            let cause = cause.or(is_on_facet.then_some(Bug::OriginOnEdge));
            return Err(Some(Fault::at(i, finding, cause).into()));
        }
        // Until the polytope has room inside it, any direction may complete it.
        let Some(nearest) = nearest else { return Ok(()) };
        let (along, blur) = slack.unit(d).ok_or(None)?;
        let height = points.iter().map(|point| point.dot(along)).fold(f64::MIN, f64::max);
        let level = 4.0 * round + blur * slack.size;
        if height <= nearest.distance + level + PARALLEL * nearest.distance.abs() {
            return Ok(());
        }
        let facing = |sign: f64| {
            let is_level = |it: &&Facet| {
                let heights = it.points.iter().map(|point| sign * point.dot(along));
                sign * it.normal.dot(along) > 0.9
                    && heights.into_iter().all(|h| (h - it.distance).abs() <= level)
            };
            facets.iter().find(is_level)
        };
        let is_first = self::facets(&self.polytope(run, i.saturating_sub(1)), dimension).is_empty()
            || i == self.start;
        let (flaw, facet, cause) = if let Some(facet) = facing(-1.0) {
            let cause = match facet.distance <= round {
                true => Some(Bug::OriginOnEdge),
                false if is_first || dimension == Dimension::Three => Some(Bug::AssumedWinding),
                false => Some(Bug::PointAppended),
            };
            (Flaw::Inward, facet.points.clone(), cause)
        } else if is_on_facet {
            return Ok(());
        } else if let Some(facet) = facing(1.0) {
            let shortest = least(&facets, |it| it.distance * it.scale).map(|it| it.normal);
            let cause = (shortest == Some(facet.normal)).then_some(Bug::NormalNotUnit);
            (Flaw::NotNearest, facet.points.clone(), cause)
        } else {
            let facet =
                level_points(&points, along, level, dimension).filter(|_| !is_first).ok_or(None)?;
            let beyond = points.iter().copied().find(|it| it.dot(along) == height).ok_or(None)?;
            let is_again =
                slack.unit(run.steps[i - 1].d).is_some_and(|it| it.0.distance(along) <= PARALLEL);
            let cause = match dimension {
                Dimension::Two => Some(Bug::PointAppended),
                Dimension::Three => (!is_again).then_some(Bug::OneFaceRemoved),
            };
            (Flaw::Inside(beyond), facet, cause)
        };
        let (right, nearest) = (nearest.normal, nearest.points.clone());
        Err(Some(Fault::at(i, Finding::Facet { flaw, d, facet, nearest, right }, cause).into()))
    }

    /// What is wrong with how it ended, when each of its steps was right.
    fn ending(&self, run: &Run, outcome: &Finding, slack: &Slack) -> Option<Fault> {
        let steps = &run.steps[self.start..];
        if *outcome == Finding::NoAnswer {
            let earlier = |i: usize| {
                steps[..i].iter().position(|it| (it.d, it.w) == (steps[i].d, steps[i].w))
            };
            let (again, first) =
                (0..steps.len().min(FOLLOWED)).find_map(|i| Some((i, earlier(i)?)))?;
            return Some(Fault::at(
                self.start + again,
                Finding::Endless(self.start + first + 1),
                None,
            ));
        }
        let (&Finding::WrongDepth { given, depth }, last) = (outcome, steps.last()?) else {
            return None;
        };
        let facets = facets(&self.polytope(run, run.steps.len() - 1), run.shapes.dimension);
        let nearest = least(&facets, |it| it.distance).filter(|_| self.is_followed)?;
        let (by, allowed) =
            (last.w.dot(nearest.normal) - nearest.distance, depth_tolerance(run, depth, slack));
        (by > allowed && (given - nearest.distance).abs() <= allowed && given > allowed)
            .then(|| Fault::at(run.steps.len() - 1, Finding::StopsEarly { by }, None))
    }
}

/// As many of `points` as a facet has, which are all equally far `along`.
fn level_points(
    points: &[DVec3],
    along: DVec3,
    level: f64,
    dimension: Dimension,
) -> Option<Vec<DVec3>> {
    let mut sorted = points.to_vec();
    sorted.sort_by(|p, q| p.dot(along).total_cmp(&q.dot(along)));
    sorted.dedup();
    let is_facet = |it: &&[DVec3]| {
        (it[it.len() - 1] - it[0]).dot(along) <= level
            && AffineHull::of(it, level).rank() + 1 == it.len()
    };
    sorted.windows(dimension.m()).rev().find(is_facet).map(<[_]>::to_vec)
}

/// The suspects for a `fault` in what follows GJK. With no `expansion` there is only the answer to go by.
pub(super) fn explain(
    expansion: Option<&Expansion>,
    run: &Run,
    fault: Fault,
    truth: &Contact,
    slack: &Slack,
) -> Vec<Fault> {
    let outcome = fault.finding.clone();
    let cause =
        cause_of_answer(expansion, run, &outcome, truth, slack).filter(|_| fault.step.is_none());
    let step =
        expansion.and_then(|it| it.evidence.clone().or_else(|| it.ending(run, &outcome, slack)));
    let step = step.filter(|it| fault.step.is_none_or(|last| it.step <= Some(last))).map(|it| {
        let it = Fault { cause: it.cause.or(cause), ..it };
        if it.finding == outcome { it } else { it.leading_to(outcome) }
    });
    let gjk_ends = expansion.map(|it| it.start);
    step.into_iter().chain([Fault { cause, ..fault }]).map(|it| Fault { gjk_ends, ..it }).collect()
}

fn cause_of_answer(
    expansion: Option<&Expansion>,
    run: &Run,
    outcome: &Finding,
    truth: &Contact,
    slack: &Slack,
) -> Option<Bug> {
    let round = slack.round(DVec3::X * slack.size);
    let last = expansion.map(|it| facets(&it.polytope(run, SHOWN_STEPS), run.shapes.dimension));
    let is_nothing = match outcome {
        Finding::WrongNormal { is_reversed, .. } => {
            return is_reversed.then_some(Bug::NormalReversed);
        }
        Finding::WrongDepth { given, .. } => given.abs() <= round,
        _ => true,
    };
    match (last, run.claim()) {
        (Some(facets), _) if is_nothing && facets.is_empty() => Some(Bug::FlatStart),
        (Some(facets), Some(_)) if is_nothing => {
            facets.iter().any(|it| it.distance <= round).then_some(Bug::OriginOnEdge)
        }
        (last, Some(Claim::Depth(given))) if matches!(outcome, Finding::WrongDepth { .. }) => {
            cause_of_depth(run, given, last, truth.depth(), slack)
        }
        _ => None,
    }
}

/// Which wrong formula gives this depth, along the normal or along that of a facet.
fn cause_of_depth(
    run: &Run,
    given: f64,
    last: Option<Vec<Facet>>,
    depth: f64,
    slack: &Slack,
) -> Option<Bug> {
    let ([a, b], dimension) = (&run.shapes.convex, run.shapes.dimension);
    let (pair, has_epa) = (Pair::new(a, b), last.is_some());
    let of_shapes = Side::BOTH.map(|side| run.shapes.vertices(side));
    let of_shapes =
        of_shapes.iter().filter(|it| it.len() <= MAX_VERTICES).flat_map(|it| facets(it, dimension));
    let mut axes: Vec<DVec3> =
        last.unwrap_or_else(|| of_shapes.collect()).iter().map(|it| it.normal * it.scale).collect();
    if let Some((normal, along)) =
        run.normal().filter(|&it| is_sound(it)).and_then(|it| Some((it, unit(it)?)))
    {
        let blur = PARALLEL + run.precision.normal.reach(normal) / normal.length();
        axes.retain(|axis| axis.normalize_or_zero().cross(along).length() <= blur);
        axes.push(normal);
    }
    let is_given = |x: f64| {
        (x - given).abs()
            <= 1e-4 * given.abs() + slack.length + 2.0 * run.precision.amount.error(given)
    };
    // The two moves that part the shapes along an axis, and the length of the intervals' intersection.
    let moves = |axis: DVec3| [axis, -axis].map(|it| pair.h(it.normalize_or_zero()) + pair.radii());
    let shared = |axis: DVec3| {
        let along = axis.normalize_or_zero();
        let widths =
            [a, b].map(|it| (it.support(along) - it.support(-along)).dot(along) + 2.0 * it.radius);
        moves(axis).into_iter().chain(widths).fold(f64::MAX, f64::min)
    };
    let is_scaled = |axis: &DVec3| {
        (axis.length() - 1.0).abs() > 1e-2
            && moves(*axis).into_iter().any(|it| is_given(it * axis.length()))
    };
    if !has_epa && given < depth && axes.iter().any(|&axis| is_given(shared(axis))) {
        Some(Bug::IntervalLength)
    } else {
        axes.iter().any(is_scaled).then_some(Bug::NormalNotUnit)
    }
}
