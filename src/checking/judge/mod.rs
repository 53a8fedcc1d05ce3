//! The verdict on one run.
//!
//! Four things are always a fault: a wrong support point, a simplex with a point from nowhere, a
//! number that is not finite, and a wrong or missing answer. Anything else is only evidence. It is
//! used to find the first wrong step of a run that has a fault, and never to accuse a run by itself.

mod answer;
mod closest;
mod expansion;
mod fault;
mod finding;
mod nearest;
mod search;
mod support;
mod support_cause;

use glam::DVec3;

pub(super) use answer::sense_of;
pub(crate) use expansion::Expansion;
pub(crate) use fault::Fault;
pub(crate) use finding::Finding;
use finding::Flaw;
pub(crate) use search::State;

use super::log::Precision;
use super::{Claim, Run};
use crate::geometry::Convex;
use crate::gjk::{Contact, Pair, Settings, contact};
use search::Search;
use support::Difference;

/// What single precision can lose, as a share of the largest coordinate.
const ARITHMETIC: f64 = 4e-6;
/// The sine of the angle within which two directions are the same, before printing is allowed for.
const PARALLEL: f64 = 1e-3;

#[derive(Clone)]
pub(crate) struct Judgement {
    pub(crate) fault: Option<Fault>,
    /// The places where a faulty run may have first gone wrong, the likeliest first. For a run with
    /// no fault, the evidence against it.
    pub(crate) suspects: Vec<Fault>,
    pub(crate) stage: Stage,
    /// The program works on B − A.
    pub(crate) is_flipped: bool,
    pub(crate) truth: Contact,
    /// The move of B that the answer says will separate the shapes.
    pub(crate) push: Option<DVec3>,
    /// What the program held before each of GJK's first steps, and after the last of them.
    pub(crate) states: Vec<State>,
    /// `None` if the run shows no EPA.
    pub(crate) expansion: Option<Expansion>,
}

/// The part of the program that a fault is in. Each may have a bug of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Support,
    Search,
    Depth,
    /// The closest points, or something that was asked for and not given.
    Other,
}

/// How far a length may be off through no fault of the program.
#[derive(Clone, Copy)]
struct Slack {
    /// From its arithmetic, and from how the shapes were printed.
    length: f64,
    size: f64,
    support: Precision,
    simplex: Precision,
    direction: Precision,
}

impl Slack {
    fn of(run: &Run) -> Self {
        let [a, b] = &run.shapes.convex;
        let reach = |it: &Convex| it.bounds().map(|end| end.abs().max_element() + it.radius);
        let largest = [reach(a), reach(b)].concat().into_iter().fold(0.0, f64::max);
        let printed = run.shapes.printed.as_ref().map(|printed| printed.0);
        let is_whole = |it: &Convex| {
            let points = it.shape.vertices().filter(|_| it.radius == 0.0);
            points.is_some_and(|all| all.iter().map(|&p| it.pose.apply(p)).all(|p| p == p.round()))
        };
        let (pair, are_whole) = (Pair::new(a, b), is_whole(a) && is_whole(b));
        let of_points = |it: Precision| if are_whole { it.of_whole_numbers() } else { it };
        Self {
            length: ARITHMETIC * largest
                + 2.0 * printed.unwrap_or_default().reach(DVec3::X * largest),
            size: pair.size + pair.radii(),
            support: of_points(run.precision.support),
            simplex: of_points(run.precision.simplex),
            direction: run.precision.direction,
        }
    }

    /// How far the true point may be from the printed support point `w`.
    fn round(&self, w: DVec3) -> f64 {
        self.length + self.support.reach(w)
    }

    /// A printed direction at length 1, and how far off that may be; `None` if it is too short to tell.
    fn unit(&self, d: DVec3) -> Option<(DVec3, f64)> {
        let (scale, reach) = (d.abs().max_element(), self.direction.reach(d));
        let unit = (d / scale).try_normalize().filter(|_| scale > 4.0 * reach)?;
        Some((unit, 2.0 * reach / scale))
    }
}

pub(crate) fn judge(run: &Run) -> Judgement {
    let ([a, b], slack) = (&run.shapes.convex, Slack::of(run));
    let truth = contact(Pair::new(a, b), Settings::default(), run.shapes.dimension, slack.size);
    let (difference, wrong_support) = Difference::best_for(run, &slack);
    let search = Search::of(run, &slack);
    let expansion = search.enclosure().map(|seed| Expansion::of(run, seed, &slack));

    let step_faults = [not_finite(run), wrong_support, difference.foreign_point(run, &slack)];
    let step_fault = step_faults.into_iter().flatten().min_by_key(|fault| fault.step);
    let outcome = answer::finding(run, &truth, &slack);
    let is_faulty = step_fault.is_some() || outcome.is_some();
    let in_expansion =
        |fault: &Fault| expansion.as_ref().is_some_and(|it| fault.step > Some(it.start));
    let (stage, suspects) = match (step_fault, outcome) {
        (Some(fault), _) if fault.finding != Finding::NotFinite => {
            let stage = if fault.finding.is_of_support() { Stage::Support } else { Stage::Search };
            (stage, vec![fault])
        }
        (Some(fault), _) if in_expansion(&fault) => {
            (Stage::Depth, expansion::explain(expansion.as_ref(), run, fault, &truth, &slack))
        }
        (Some(fault), _) => (Stage::Search, vec![search.before_not_finite(fault)]),
        (None, Some(outcome)) => match stage_of(&outcome, run, expansion.is_some()) {
            Stage::Search => (Stage::Search, search.explain(run, outcome, &slack)),
            Stage::Depth => {
                let fault = Fault::of_answer(outcome, None);
                (Stage::Depth, expansion::explain(expansion.as_ref(), run, fault, &truth, &slack))
            }
            stage => (stage, vec![Fault::of_answer(outcome, None)]),
        },
        (None, None) => {
            let of_expansion = expansion.as_ref().and_then(|it| it.evidence.clone());
            (Stage::Other, search.strong().chain(of_expansion).collect())
        }
    };
    let fault = suspects.first().filter(|_| is_faulty).map(|first| match run.terms.chosen {
        Some((step, cause)) => {
            Fault { cause, ..suspects.iter().find(|it| it.step == step).unwrap_or(first).clone() }
        }
        None => first.clone(),
    });
    let (is_flipped, push) = (difference.is_flipped, answer::push(run, &truth));
    Judgement { fault, suspects, stage, is_flipped, truth, push, states: search.states, expansion }
}

fn stage_of(outcome: &Finding, run: &Run, has_expansion: bool) -> Stage {
    match outcome {
        Finding::WrongDepth { .. } | Finding::WrongNormal { .. } | Finding::NoNormal => {
            Stage::Depth
        }
        Finding::NotFinite if matches!(run.claim(), Some(Claim::Depth(_))) => Stage::Depth,
        Finding::NoAnswer if has_expansion || run.overlap_after.is_some() => Stage::Depth,
        Finding::OffShape { .. } | Finding::NotClosest { .. } => Stage::Other,
        Finding::Missing(_) | Finding::NoSteps => Stage::Other,
        _ => Stage::Search,
    }
}

fn not_finite(run: &Run) -> Option<Fault> {
    let step = run.steps.iter().position(|step| {
        let kept = step.simplex.iter().flat_map(|simplex| &simplex.points);
        ![step.d, step.w].iter().chain(kept).all(|point| point.is_finite())
    });
    step.map(|step| Fault::at(step, Finding::NotFinite, None))
}

/// Whether a point can be worked with: its products stay finite.
fn is_sound(point: DVec3) -> bool {
    point.is_finite() && point.abs().max_element() < 1e50
}
