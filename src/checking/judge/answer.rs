//! Whether an answer is true: its verdict, its distance or depth, its normal and its closest points.

use glam::DVec3;

use super::{Finding, Slack, is_sound};
use crate::checking::log::Sense;
use crate::checking::starter::Task;
use crate::checking::{Claim, Run};
use crate::geometry::{Convex, Shape, unit};
use crate::gjk::{Contact, Pair, Settings, contact, distance};
use crate::scene::Side;

/// A program may take shapes this close, as a share of their size, for touching.
const TOUCHING: f64 = 1e-4;
/// It may stop when its distance is right to this share.
const DISTANCE: f64 = 1e-3;
/// A depth may be off by this share of itself and of the shapes' size. Tutorials stop EPA at 0.001,
/// and add as much again.
const DEPTH: f64 = 1e-3;
/// And by this share of the radii, since a polytope approaches a curve only slowly.
const CURVED_DEPTH: f64 = 1e-2;

pub(super) fn finding(run: &Run, truth: &Contact, slack: &Slack) -> Option<Finding> {
    let (distance, depth) = (truth.closest.distance, truth.depth_bounds[0]);
    let touching = TOUCHING * slack.size + slack.length;
    let (is_apart, overlaps) = (distance > touching, depth > touching);
    let Some(claim) = run.claim() else {
        let is_false = run.overlap_after.is_some() && is_apart;
        return Some(if is_false { Finding::FalseOverlap { distance } } else { Finding::NoAnswer });
    };
    let wrong = match claim {
        Claim::Distance(given) | Claim::Depth(given) if !given.is_finite() => {
            Some(Finding::NotFinite)
        }
        Claim::Apart => overlaps.then_some(Finding::FalseApart { depth }),
        Claim::Overlap | Claim::Depth(_) if is_apart => Some(Finding::FalseOverlap { distance }),
        Claim::Overlap => None,
        Claim::Depth(given) => wrong_depth(run, given, truth, slack),
        Claim::Distance(given) => {
            let allowed = touching + DISTANCE * distance + run.precision.amount.error(given);
            match (given - distance).abs() > allowed {
                false => None,
                true if given == 0.0 => Some(Finding::FalseOverlap { distance }),
                true if overlaps => Some(Finding::FalseApart { depth }),
                true => Some(Finding::WrongDistance { given, distance }),
            }
        }
    };
    let is_missing = match (run.terms.task, claim) {
        (Some(Task::Distance), Claim::Apart) => is_apart,
        (Some(Task::Depth), Claim::Overlap | Claim::Distance(_)) => overlaps,
        _ => false,
    };
    let points = run.points().filter(|_| is_apart);
    wrong
        .or_else(|| wrong_points(run, points?, distance, touching))
        .or(run.terms.task.filter(|_| is_missing).map(Finding::Missing))
        .or((run.terms.needs_steps && run.steps.is_empty()).then_some(Finding::NoSteps))
}

/// How far a depth of this size may be off.
pub(super) fn depth_tolerance(run: &Run, depth: f64, slack: &Slack) -> f64 {
    let [a, b] = &run.shapes.convex;
    let pair = Pair::new(a, b);
    let curves = pair.radii() + if pair.is_curved() { pair.size } else { 0.0 };
    DEPTH * (depth + slack.size)
        + CURVED_DEPTH * curves
        + slack.length
        + run.precision.amount.error(depth)
}

/// Any normal is right along which a move by the depth separates the shapes.
fn wrong_depth(run: &Run, given: f64, truth: &Contact, slack: &Slack) -> Option<Finding> {
    let (depth, [a, b]) = (truth.depth(), &run.shapes.convex);
    let allowed = depth_tolerance(run, depth, slack);
    if !(truth.depth_bounds[0] - allowed..=depth + allowed).contains(&given) {
        return Some(Finding::WrongDepth { given, depth });
    }
    let normal = run.normal()?;
    let Some(along) = unit(normal).filter(|_| is_sound(normal)) else {
        // Shapes that only touch need no push.
        return (normal != DVec3::ZERO || depth > allowed).then_some(Finding::NoNormal);
    };
    let left = |sense: Sense| {
        let moved = b.translated(sense.sign() * depth * along);
        let after =
            contact(Pair::new(a, &moved), Settings::default(), run.shapes.dimension, slack.size);
        after.depth_bounds[0]
    };
    let allowed = allowed + depth * run.precision.normal.reach(normal) / normal.length();
    let sense = run.terms.sense.or(sense_of(run)).unwrap_or(Sense::AToB);
    let left_over = Some(left(sense)).filter(|&it| it > allowed)?;
    let is_reversed = left(Sense::BOTH[1 - sense as usize]) <= allowed;
    let right = sense.sign() * truth.normal;
    (!is_reversed || run.terms.sense.is_some()).then_some(Finding::WrongNormal {
        normal,
        sense,
        left_over,
        right,
        is_reversed,
    })
}

/// The move of B that a run's depth and normal stand for. With no normal it is along the true one.
pub(super) fn push(run: &Run, truth: &Contact) -> Option<DVec3> {
    let Some(Claim::Depth(depth)) = run.claim() else { return None };
    let sign = run.terms.sense.or(sense_of(run)).map_or(1.0, Sense::sign);
    let along = run.normal().map_or(truth.normal, |normal| sign * normal.normalize_or_zero());
    Some(depth * along).filter(|&push| is_sound(push))
}

/// Which way a run's normal points, if one way is clearly the shorter way out.
pub(in crate::checking) fn sense_of(run: &Run) -> Option<Sense> {
    let (along, [a, b]) = (unit(run.normal().filter(|&it| is_sound(it))?)?, &run.shapes.convex);
    let pair = Pair::new(a, b);
    let lead = pair.h(-along) - pair.h(along);
    (lead.abs() > DEPTH * pair.size).then_some(if lead > 0.0 { Sense::AToB } else { Sense::BToA })
}

/// Any two points will do that are on the shapes and the least distance apart.
fn wrong_points(run: &Run, points: [DVec3; 2], least: f64, touching: f64) -> Option<Finding> {
    if !points.into_iter().all(is_sound) {
        return Some(Finding::NotFinite);
    }
    let printing = points.map(|point| run.precision.points.reach(point));
    let off_shape = |side: Side| {
        let (i, point) = (side as usize, points[side as usize]);
        let by = distance(&run.shapes.convex[i], &Convex::of(Shape::points(vec![point]))).distance;
        (by > touching + DISTANCE * least + printing[i]).then_some(Finding::OffShape {
            side,
            point,
            by,
        })
    };
    let given = points[0].distance(points[1]);
    let allowed = touching + DISTANCE * least + printing[0] + printing[1];
    let not_closest = Finding::NotClosest { given, distance: least };
    Side::BOTH
        .into_iter()
        .find_map(off_shape)
        .or(((given - least).abs() > allowed).then_some(not_closest))
}
