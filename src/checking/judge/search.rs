//! Following a program's search, to find where a faulty run first went astray.
//!
//! A program need not print its simplex. Its next direction tells which points it kept: those of the
//! vertex, edge or face that the direction is perpendicular to.

use glam::DVec3;

use super::closest::{Choice, Taken};
use super::expansion::Facet;
use super::{Fault, Finding, PARALLEL, Slack, expansion, is_sound, nearest};
use crate::checking::log::{SHOWN_STEPS, Step};
use crate::checking::{Bug, Claim, Run};
use crate::geometry::{AffineHull, Dimension};

/// How many steps back a point that was dropped is still looked for.
const REMEMBERED: usize = 6;
/// Later evidence than this is taken for a consequence of the earlier.
const MAX_SUSPECTS: usize = 4;

/// The points that a program has at hand between two steps.
#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    /// Those that it kept before, and the newest.
    pub(crate) held: Vec<DVec3>,
    /// Those that its next direction comes from.
    pub(crate) used: Vec<DVec3>,
    /// The point of the hull of `held` nearest the origin, if there are any points.
    pub(crate) v: Option<DVec3>,
}

/// Right programs leave weak evidence now and then, and hardly ever strong evidence.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    Weak,
    Strong,
}

pub(super) struct Search {
    pub(super) states: Vec<State>,
    evidence: Vec<(Weight, Fault)>,
    /// The first step that repeats an earlier one, and that earlier one.
    repetition: Option<[usize; 2]>,
    dimension: Dimension,
    /// Whether each direction is −v at its true length, as in the starter.
    is_along_v: bool,
    /// Whether the program needs the very nearest point, as one that is after the distance does.
    wants_nearest: bool,
    /// For each number of points, whether a direction has rightly come from so many.
    has_passed: [bool; 5],
    /// Whether GJK has ended with the origin in its simplex, and EPA follows.
    has_enclosed: bool,
    round: f64,
}

impl Search {
    pub(super) fn of(run: &Run, slack: &Slack) -> Self {
        let round = slack.round(DVec3::X * slack.size) + slack.simplex.reach(DVec3::X * slack.size);
        let is_along_v = searches_along_v(run, round, slack);
        let mut search = Self {
            states: Vec::new(),
            evidence: Vec::new(),
            repetition: None,
            dimension: run.shapes.dimension,
            is_along_v,
            wants_nearest: is_along_v || matches!(run.claim(), Some(Claim::Distance(_))),
            has_passed: [false; 5],
            has_enclosed: false,
            round,
        };
        let opening = run.opening.iter().flat_map(|simplex| &simplex.points);
        let mut held: Vec<DVec3> = opening.copied().filter(|&it| is_sound(it)).take(4).collect();
        for (i, step) in run.steps.iter().take(SHOWN_STEPS).enumerate() {
            if run.overlap_after == Some(i) || search.gives_way_to_epa(run, i, &held, slack) {
                break;
            }
            let state = search.direction(&run.steps[..=i], held, slack);
            held = state.used.clone();
            search.states.push(state);
            if !step.d.is_finite() || !is_sound(step.w) {
                break;
            }
            held.retain(|&point| point.distance(step.w) > round);
            held.push(step.w);
            let printed = step.simplex.as_ref().map(|simplex| &simplex.points);
            if let Some(kept) =
                printed.filter(|it| (1..=5).contains(&it.len()) && it.iter().all(|&p| is_sound(p)))
            {
                held = search.simplex(i, held, kept, taken_after(run, i));
            }
            let is_same = |earlier: &Step| (earlier.d, earlier.w) == (step.d, step.w);
            search.repetition =
                search.repetition.or(run.steps[..i].iter().position(is_same).map(|j| [i, j]));
        }
        let next = search.states.len();
        search.has_enclosed = search.gives_way_to_epa(run, next, &held, slack);
        // A zero start does no harm if the search goes on from the point that it gave.
        if run.steps.get(1).is_some_and(|second| slack.unit(second.d).is_some()) {
            search.evidence.retain(|it| it.1.step != Some(1));
        }
        let (v, used) = if held.is_empty() { Default::default() } else { nearest::of(&held) };
        search.states.push(State { v: (!held.is_empty()).then_some(v), held, used });
        search
    }

    /// Whether what follows the first `count` steps is EPA, which starts from the points `held`.
    fn gives_way_to_epa(&self, run: &Run, count: usize, held: &[DVec3], slack: &Slack) -> bool {
        if held.is_empty() || nearest::of(held).0.length() > self.round {
            return false;
        }
        let (next, facets) = (run.steps.get(count), expansion::facets(held, self.dimension));
        // A GJK that has missed the origin searches inwards, and EPA searches outwards.
        let is_outward = |(along, blur): (DVec3, f64)| {
            facets.iter().any(|it| it.normal.distance(along) <= 10.0 * (PARALLEL + blur))
        };
        let is_inward = |(along, blur): (DVec3, f64)| is_outward((-along, blur));
        let direction = next.and_then(|step| slack.unit(step.d));
        // A boolean GJK may go on to a whole simplex when the origin is on a smaller one.
        let has_ended = !facets.is_empty() || self.is_along_v || next.is_none();
        match run.claim() {
            _ if run.overlap_after.is_some() => run.overlap_after == Some(count),
            Some(Claim::Depth(_)) => has_ended,
            Some(_) => false,
            // A GJK that has gone astray may stumble on the origin, and go on.
            None if self.strong().next().is_some() => false,
            None if run.terms.has_epa == Some(false) => false,
            None if run.terms.has_epa == Some(true) => has_ended,
            None if next.is_none() => !facets.is_empty() || self.is_along_v,
            None => {
                let has_said_so =
                    count > 0 && run.steps[count - 1].simplex.is_some() && self.is_along_v;
                has_said_so || direction.is_some_and(|it| is_outward(it) && !is_inward(it))
            }
        }
    }

    /// How many steps were GJK's, and its last simplex, if EPA follows.
    pub(super) fn enclosure(&self) -> Option<(usize, Vec<DVec3>)> {
        let last = self.states.last().filter(|_| self.has_enclosed)?;
        Some((self.states.len() - 1, last.held.clone()))
    }

    /// For a program that searches along −v: why it took this for v, with these points `held`.
    fn diagnosis(&self, held: &[DVec3], taken: Taken) -> Option<(Option<Finding>, Bug)> {
        let Self { dimension, round, has_passed, .. } = *self;
        Choice { held, taken, dimension, round, has_passed }.diagnosis().filter(|_| self.is_along_v)
    }

    /// Judges the direction of the last of `steps`, which was chosen with these points `held`.
    fn direction(&mut self, steps: &[Step], held: Vec<DVec3>, slack: &Slack) -> State {
        let (i, d) = (steps.len() - 1, steps[steps.len() - 1].d);
        let Some(&newest) = held.last() else {
            if d == DVec3::ZERO {
                self.note(Weight::Strong, i, Finding::ZeroDirection, Some(Bug::ZeroStart));
            }
            return State::default();
        };
        let (v, nearest) = nearest::of(&held);
        let state = |used: Vec<DVec3>| State { held: held.clone(), used, v: Some(v) };
        if v.length() <= self.round {
            let facets = expansion::facets(&held, self.dimension);
            if !facets.is_empty() && facets.iter().all(|it| it.distance > self.round) {
                let bug = match (self.is_along_v, self.dimension) {
                    (true, Dimension::Two) => Some(Bug::TriangleTest),
                    (true, Dimension::Three) => Some(Bug::VolumeTest),
                    (false, Dimension::Two) => None,
                    (false, Dimension::Three) => Some(Bug::Winding),
                };
                // A direction that was lost, or that leads outwards, is no fault of that test.
                let is_inward =
                    |it: &Facet| slack.unit(d).is_some_and(|d| it.normal.dot(d.0) < PARALLEL - 1.0);
                let cause = bug
                    .filter(|_| steps[i.max(1) - 1].d != d || self.is_along_v)
                    .filter(|_| facets.iter().any(is_inward));
                let finding =
                    if self.is_along_v { Finding::Test(held.clone()) } else { Finding::Encloses };
                self.note(Weight::Strong, i, finding, cause);
                let mut subsets = nearest::subsets(&held, self.dimension.m()).into_iter().rev();
                let is_source = |it: &Vec<DVec3>| {
                    nearest::projection(it).normalize_or_zero().dot(d.normalize_or_zero())
                        < PARALLEL - 1.0
                };
                return state(subsets.find(is_source).unwrap_or_else(|| held[1..].to_vec()));
            }
            // The origin is on the simplex, so any direction but none will do.
            if d == DVec3::ZERO {
                self.note(Weight::Strong, i, Finding::ZeroDirection, zero_cause(nearest.len()));
            }
            return state(held[held.len().saturating_sub(3)..].to_vec());
        }
        let Some((unit, blur)) = slack.unit(d) else {
            if d == DVec3::ZERO && slack.direction.reach(d) < 1e-4 {
                self.note(Weight::Strong, i, Finding::ZeroDirection, None);
            }
            return state(nearest);
        };
        let (blur, round) = (PARALLEL + blur, self.round);
        let is_along =
            |to: DVec3| to.normalize_or_zero().distance(unit) <= blur + 8.0 * round / to.length();
        // A new point beyond the origin must change the direction, however few digits were printed.
        let is_again = i > 0 && steps[i - 1].d == d;
        let is_stale = is_again && steps[i - 1].w.dot(unit) > round && self.repetition.is_none();
        if is_along(-v) && !is_stale {
            self.has_passed[nearest.len()] = true;
            return state(nearest);
        }
        if is_again {
            // Without the simplex, a lost direction looks the same as a lost point.
            let has_newest = steps[i - 1].simplex.is_some() && newest == steps[i - 1].w;
            let cause = (has_newest || !self.is_along_v).then_some(Bug::StaleDirection);
            self.note(Weight::Strong, i, Finding::SameDirection { d, v }, cause);
            return state(nearest);
        }
        if let Some((finding, bug)) = self.diagnosis(&held, Taken::Point(-d)) {
            let finding = finding.unwrap_or(Finding::WrongFeature { d, v });
            self.note(Weight::Strong, i, finding, Some(bug));
            let mut subsets = nearest::subsets(&held, self.dimension.m()).into_iter();
            return state(subsets.find(|it| is_along(-nearest::projection(it))).unwrap_or(nearest));
        }
        // The first two directions are free, but the second must look for a new point.
        if i < 2 && held.len() < 2 {
            if i == 1 && (is_along(newest) || steps[1].w == newest && unit.dot(newest) > round) {
                self.note(Weight::Strong, i, Finding::Away { d, from: newest }, None);
            }
            return state(nearest);
        }
        let mut recent = held.clone();
        for step in steps[..i].iter().rev().take(REMEMBERED) {
            if recent.len() < 8 && recent.iter().all(|point| point.distance(step.w) > round) {
                recent.push(step.w);
            }
        }
        let source = |among: &[DVec3], sign: f64| {
            let mut subsets = nearest::subsets(among, self.dimension.m()).into_iter();
            subsets.find(|subset| is_along(sign * nearest::projection(subset)))
        };
        let astray = Finding::WrongFeature { d, v };
        let (weight, finding, cause, used) = match (source(&held, -1.0), source(&held, 1.0)) {
            (Some(used), _) => {
                let (weight, cause) = self.choice_of(&used, &held);
                (weight, astray, cause, used)
            }
            (None, Some(used)) => (
                Weight::Strong,
                Finding::Away { d, from: used[used.len() - 1] },
                Some(Bug::NormalAway),
                used,
            ),
            (None, None) => match source(&recent, -1.0) {
                Some(used) => (Weight::Strong, astray, Some(Bug::WrongPointDropped), used),
                None if unit.dot(newest) > round + blur * newest.length() => {
                    (Weight::Strong, Finding::Away { d, from: newest }, None, nearest)
                }
                None => (Weight::Weak, astray, None, nearest),
            },
        };
        self.note(weight, i, finding, cause.filter(|_| !self.is_along_v));
        state(used)
    }

    /// Judges the simplex that step `i` `kept` of the points `held`, and gives what is held then.
    /// `taken` is what the program then took for v.
    fn simplex(
        &mut self,
        i: usize,
        held: Vec<DVec3>,
        kept: &[DVec3],
        taken: Option<Taken>,
    ) -> Vec<DVec3> {
        let is_kept = |point: &DVec3| kept.iter().any(|it| it.distance(*point) <= self.round);
        // In our order, which has the newest last.
        let mut ordered: Vec<DVec3> = kept
            .iter()
            .copied()
            .filter(|it| held.iter().all(|p| p.distance(*it) > self.round))
            .collect();
        ordered.extend(held.iter().copied().filter(is_kept));
        let ((v, needed), left) = (nearest::of(&held), nearest::of(kept).0.length());
        if let Some(&point) = needed.iter().find(|point| !is_kept(point))
            && left > v.length() * (1.0 + PARALLEL) + self.round
        {
            let (weight, cause) = self.choice_of(&ordered, &held);
            let finding = Finding::Dropped { point, with: v.length(), without: left };
            let leads_on = matches!(taken, Some(Taken::Point(it)) if it.distance(v) <= self.round);
            let diagnosis = taken.and_then(|taken| self.diagnosis(&held, taken));
            match diagnosis {
                Some((test, bug)) => {
                    self.note(Weight::Strong, i, test.unwrap_or(finding), Some(bug))
                }
                None if self.is_along_v => {
                    self.note(weight, i, finding, leads_on.then_some(Bug::WrongPointDropped));
                }
                None => self.note(weight, i, finding, cause),
            }
        }
        ordered
    }

    /// What it says that a program went on from `used`, which is not the nearest feature of `held`.
    fn choice_of(&self, used: &[DVec3], held: &[DVec3]) -> (Weight, Option<Bug>) {
        let projection = nearest::projection(used);
        let is_off = nearest::of(used).0.distance(projection) > self.round;
        if !held.last().is_some_and(|newest| used.contains(newest)) {
            return (Weight::Strong, Some(Bug::WrongPointDropped));
        }
        if is_off && self.wants_nearest {
            return (Weight::Strong, Some(Bug::NotClamped));
        }
        if let &[p, q, r, s] = held {
            let faces = [([q, r, s], p), ([p, r, s], q), ([p, q, s], r)];
            // With the winding reversed, a program takes a face that does not see the origin.
            let gives = |face: &[DVec3; 3]| nearest::of(face).0.distance(projection) <= self.round;
            let sources = faces.into_iter().filter(|it| gives(&it.0));
            let facing: Vec<bool> =
                sources.map(|it| nearest::faces_the_origin(it.0, it.1)).collect();
            return match (facing.contains(&true), facing.contains(&false)) {
                (true, false) => (Weight::Weak, Some(Bug::FirstFace)),
                (false, true) => (Weight::Strong, Some(Bug::Winding)),
                _ => (Weight::Weak, None),
            };
        }
        // A side that has the whole simplex behind it leads on, even if another is nearer.
        let leads_on = held.iter().all(|&point| {
            (point - projection).dot(projection) >= -self.round * projection.length()
        });
        match leads_on {
            true => (Weight::Weak, None),
            false => (Weight::Strong, Some(Bug::WrongPointDropped)),
        }
    }

    fn note(&mut self, weight: Weight, step: usize, finding: Finding, cause: Option<Bug>) {
        self.evidence.push((weight, Fault::at(step, finding, cause)));
    }

    pub(super) fn strong(&self) -> impl Iterator<Item = Fault> {
        self.evidence.iter().filter(|it| it.0 == Weight::Strong).map(|it| it.1.clone())
    }

    /// A number that is not finite mostly comes of dividing a zero vector by its length.
    pub(super) fn before_not_finite(&self, fault: Fault) -> Fault {
        let zero =
            self.strong().find(|it| it.finding == Finding::ZeroDirection && it.step < fault.step);
        let cause = match fault.step.and_then(|step| self.states.get(step - 1)) {
            Some(State { v: None, .. }) => Some(Bug::ZeroStart),
            Some(State { v: Some(v), held, .. }) if v.length() <= self.round => {
                zero_cause(nearest::of(held).1.len())
            }
            _ => None,
        };
        zero.map_or(Fault { cause, ..fault }, |zero| zero.leading_to(Finding::NotFinite))
    }

    /// The steps at which a run with this `outcome` may have gone wrong, and last the outcome alone.
    pub(super) fn explain(&self, run: &Run, outcome: Finding, slack: &Slack) -> Vec<Fault> {
        // What comes after a repetition is only its consequence.
        let is_in_time =
            |fault: &Fault| self.repetition.is_none_or(|[again, _]| fault.step <= Some(again + 1));
        let circling =
            self.repetition.filter(|_| outcome == Finding::NoAnswer || run.steps.len() > 20);
        let circle = circling.map(|[again, first]| {
            let in_circle =
                |it: &&Fault| it.cause.is_some() && it.step > Some(first) && is_in_time(it);
            // The tolerance is to blame only if the point that comes again brings v no nearer.
            let has_converged = |v: DVec3| {
                let gap = v.dot(v - run.steps[again].w);
                v.length() > self.round
                    && gap <= PARALLEL * v.length_squared() + self.round * v.length()
            };
            let cause = self.states[again].v.is_some_and(has_converged).then_some(Bug::NoTolerance);
            let evidence = self.evidence.iter().map(|it| &it.1).find(in_circle).cloned();
            evidence.unwrap_or(Fault::at(again, Finding::Repeats(first + 1), cause))
        });
        let (last, cause) = self.last_step(run, &outcome, slack).unwrap_or_default();
        let last =
            last.map(|finding| Fault::at(self.states.len().saturating_sub(2), finding, cause));
        let steps = self.strong().filter(is_in_time).take(MAX_SUSPECTS).chain(circle).chain(last);
        let mut suspects: Vec<Fault> = steps.map(|it| it.leading_to(outcome.clone())).collect();
        suspects.push(Fault::of_answer(outcome, cause));
        suspects
    }

    /// What was wrong with the last simplex, and the cause, from what the program then answered.
    fn last_step(
        &self,
        run: &Run,
        outcome: &Finding,
        slack: &Slack,
    ) -> Option<(Option<Finding>, Option<Bug>)> {
        let State { held, used, v: Some(v) } = self.states.last()? else { return None };
        let (before, last) = (&self.states[self.states.len().checked_sub(2)?], run.steps.last()?);
        let is_over = |points: &[DVec3]| nearest::of(points).1.len() == points.len();
        let was_held = before.used.iter().any(|it| it.distance(last.w) <= self.round);
        let is_flat = held.len() == 4 && AffineHull::of(held, self.round).rank() < 3;
        let is_false_overlap = matches!(outcome, Finding::FalseOverlap { .. });
        if is_false_overlap && self.dimension == Dimension::Three {
            if was_held && before.used.len() == 3 {
                return Some((Some(Finding::Repeated(last.w)), Some(Bug::FlatSimplex)));
            } else if is_flat {
                return Some((None, Some(Bug::FlatSimplex)));
            } else if held.len() == 3 && is_over(held) {
                return Some((None, Some(Bug::TriangleInSpace)));
            }
        }
        let taken = taken_after(run, run.steps.len() - 1);
        // A program that stops on its last support point has not added that to its simplex.
        let has_stopped = |v: DVec3| matches!(taken, Some(Taken::Distance(it)) if (it - v.length()).abs() <= PARALLEL * slack.size);
        if let Some((finding, bug)) = taken.and_then(|taken| self.diagnosis(held, taken))
            && (last.simplex.is_some() || !before.v.is_some_and(has_stopped))
        {
            return Some((finding, Some(bug)));
        }
        let cause = match (outcome, &held[..]) {
            (Finding::FalseApart { .. } | Finding::NotFinite, _) if v.length() <= self.round => {
                zero_cause(used.len())
            }
            _ if self.is_along_v || !is_false_overlap => None,
            (_, [_, _, _]) if self.dimension == Dimension::Two => {
                let is_first = self.states.iter().filter(|it| it.held.len() == 3).count() == 1;
                is_first.then_some(Bug::TripleProduct)
            }
            // With every normal reversed, the origin seems inside just when it is outside all three.
            (_, &[p, q, r, s]) => [([q, r, s], p), ([p, r, s], q), ([p, q, s], r)]
                .into_iter()
                .all(|(face, behind)| nearest::faces_the_origin(face, behind))
                .then_some(Bug::Winding),
            _ => None,
        };
        Some((None, cause))
    }
}

/// What a program that searches along −v took for v after the step with this index.
fn taken_after(run: &Run, index: usize) -> Option<Taken> {
    match (run.steps.get(index + 1), run.claim()) {
        (Some(next), _) if run.overlap_after != Some(index + 1) => Some(Taken::Point(-next.d)),
        (Some(_), _) | (_, Some(Claim::Overlap | Claim::Depth(_))) => Some(Taken::Distance(0.0)),
        (_, Some(Claim::Distance(distance))) => Some(Taken::Distance(distance)),
        _ => None,
    }
}

/// Whether the directions are −v at its true length. The third tells: it is then minus a point of the
/// line through the first two support points, where a triple product is longer or shorter.
fn searches_along_v(run: &Run, round: f64, slack: &Slack) -> bool {
    let has_distance = matches!(run.claim(), Some(Claim::Distance(_)));
    let [first, second, rest @ ..] = &run.steps[..] else { return has_distance };
    let is_at = |off: DVec3, d: DVec3| off.length() <= 4.0 * round + 2.0 * slack.direction.reach(d);
    let line = [first.w, second.w];
    match rest.first() {
        _ if !line.into_iter().all(is_sound) || !is_at(second.d + first.w, second.d) => false,
        // The origin is on the line, so a triple product would be zero. Only a simplex line tells.
        _ if nearest::of(&line).0.length() <= round => {
            has_distance
                || second.simplex.is_some()
                    && rest.first().is_none_or(|it| slack.unit(it.d).is_some())
        }
        None => has_distance,
        Some(third) if third.d == second.d => has_distance || second.simplex.is_some(),
        Some(third) => is_sound(third.d) && is_at(nearest::offset(&line, -third.d), third.d),
    }
}

/// Why a direction is zero, when the origin is on a feature of this many points.
fn zero_cause(points: usize) -> Option<Bug> {
    [Bug::ZeroStart, Bug::OriginOnSegment].get(points.wrapping_sub(1)).copied()
}
