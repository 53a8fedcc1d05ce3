//! Whether each support point is in the difference, and is its farthest along the direction.

use glam::DVec3;

use super::{Fault, Finding, Slack, support_cause};
use crate::checking::Run;
use crate::checking::log::Step;
use crate::geometry::Convex;
use crate::gjk::distance;

/// A program may treat dot products this close as tied, however short its direction is.
const TIED: f64 = 2e-6;
/// A cause must fit this many steps, from the first.
const STEPS_TO_FIT: usize = 12;

/// A − B or B − A, with or without the shapes' radii.
pub(super) struct Difference {
    pub(super) first: Convex,
    pub(super) second: Convex,
    pub(super) is_flipped: bool,
}

impl Difference {
    /// The one that the run stays right in for longest, and the run's first wrong support point in it.
    pub(super) fn best_for(run: &Run, slack: &Slack) -> (Self, Option<Fault>) {
        let whole = &run.shapes.convex;
        let cores = whole.clone().map(|shape| shape.with_radius(0.0));
        let is_rounded = whole.iter().any(|shape| shape.radius > 0.0);
        let mut tried: Vec<(Self, Option<Fault>)> = Vec::new();
        for [a, b] in [Some(whole), is_rounded.then_some(&cores)].into_iter().flatten() {
            for (first, second, is_flipped) in [(a, b, false), (b, a, true)] {
                let difference = Self { first: first.clone(), second: second.clone(), is_flipped };
                let fault = difference.first_fault(run, slack);
                // A run with no steps has only its simplex to tell by.
                if fault.is_none() && difference.foreign_point(run, slack).is_none() {
                    return (difference, None);
                }
                tried.push((difference, fault));
            }
        }
        // A cause that fits the whole run says more than one step that is right by chance. Of equals,
        // the last is taken, which after `rev` is A − B.
        let merit = |it: &(Self, Option<Fault>)| match &it.1 {
            None => (true, true, usize::MAX),
            Some(fault) => {
                let is_chosen = run.terms.chosen.is_some_and(|it| it.0 == fault.step);
                (is_chosen, fault.cause.is_some(), fault.step.unwrap_or(0))
            }
        };
        tried.into_iter().rev().max_by_key(merit).expect("two were tried")
    }

    fn radii(&self) -> f64 {
        self.first.radius + self.second.radius
    }

    pub(super) fn support(&self, d: DVec3) -> DVec3 {
        self.first.support(d) - self.second.support(-d) + self.radii() * d.normalize_or_zero()
    }

    /// x is in A − B just if A meets B + x.
    fn distance_to(&self, x: DVec3) -> f64 {
        distance(&self.first, &self.second.translated(x)).distance
    }

    fn first_fault(&self, run: &Run, slack: &Slack) -> Option<Fault> {
        let finite =
            || run.steps.iter().take_while(|step| step.d.is_finite() && step.w.is_finite());
        let (index, finding) =
            finite().enumerate().find_map(|(i, step)| Some((i, self.finding(step, slack)?)))?;
        let steps: Vec<&Step> = finite().take(STEPS_TO_FIT.max(index + 1)).collect();
        let cause = support_cause::of(self, &run.shapes, &steps, slack);
        Some(Fault::at(index, finding, cause))
    }

    fn finding(&self, &Step { d, w, .. }: &Step, slack: &Slack) -> Option<Finding> {
        // Scaled, since repeated triple products can grow until their squares overflow.
        let scale = d.abs().max_element().max(f64::MIN_POSITIVE);
        let (unit, round) = (d / scale, slack.round(w));
        let best = self.support(unit);
        if best.distance(w) <= round {
            return None;
        }
        let outside = if w.abs().max_element() < 1e100 { self.distance_to(w) } else { f64::MAX };
        if outside > round {
            return Some(Finding::OutsideK { d, w, by: outside, best });
        }
        // `best` must win for every direction and every point that could have been printed so.
        let doubt = (slack.direction.reach(d) * best.distance(w)
            + TIED * slack.size.powi(2).min(1.0))
            / scale;
        ((best - w).dot(unit) > doubt + 2.0 * round * unit.length())
            .then_some(Finding::NotExtreme { d, w, best })
    }

    /// A point of a simplex that was never a support point. The very first may be any point of K.
    pub(super) fn foreign_point(&self, run: &Run, slack: &Slack) -> Option<Fault> {
        let round = |point: DVec3| slack.round(point) + slack.simplex.reach(point);
        let later = run
            .steps
            .iter()
            .enumerate()
            .filter_map(|(i, step)| Some((i, step.simplex.as_deref()?)));
        let mut first: Option<DVec3> = None;
        for (count, (index, simplex)) in
            run.opening.iter().map(|it| (0, it)).chain(later).enumerate()
        {
            // Newest first, where a point usually is. A program may print its simplex a step early.
            let known = run.steps.iter().take(index + 2).rev().map(|step| step.w);
            for &point in simplex.points.iter().take_while(|point| point.is_finite()) {
                if known
                    .clone()
                    .take(1000)
                    .chain(run.steps.iter().take(1000).map(|it| it.w))
                    .chain(first)
                    .any(|w| w.distance(point) <= round(point))
                {
                    continue;
                }
                let may_be_first =
                    count == 0 && first.is_none() && point.abs().max_element() < 1e100;
                if !may_be_first || self.distance_to(point) > round(point) {
                    let fault = Fault::at(index, Finding::ForeignPoint(point), None);
                    return Some(Fault {
                        step: fault.step.filter(|_| !run.steps.is_empty()),
                        ..fault
                    });
                }
                first = Some(point);
            }
        }
        None
    }
}
