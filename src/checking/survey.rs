//! What many runs of one program show together: what was judged, which way its normals point, and
//! the likely cause of its faults.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};

use super::judge::{Stage, sense_of};
use super::log::{Sense, Terms};
use super::{Bug, Claim, Fault, Finding, Judgement, Run};
use crate::gjk::Status;
use crate::text::tr;

/// Evidence is only a habit of the program if its passing runs show it this often, compared with
/// its failing ones.
const HABIT: f64 = 0.7;
/// A cause must show in this share of the runs that fail in one stage,
const OF_FAILING: f64 = 0.3;
/// and in this share of those that show any cause.
const OF_EXPLAINED: f64 = 0.7;

/// Fewer failing runs than this are too few for a cause of their own, beside many others.
const FEW: usize = 5;

/// The conventions of a program: which way most of its normals point, and whether it has an EPA.
pub(crate) fn conventions<'a>(runs: impl IntoIterator<Item = &'a Run>) -> Terms {
    let (mut votes, mut has_epa) = ([0, 0], None);
    for run in runs {
        sense_of(run).into_iter().for_each(|sense| votes[sense as usize] += 1);
        has_epa = has_epa.max(match run.claim() {
            Some(Claim::Depth(_)) => Some(true),
            Some(Claim::Overlap | Claim::Distance(0.0)) => Some(false),
            _ => None,
        });
    }
    let sense = (votes != [0, 0]).then_some(Sense::BOTH[usize::from(votes[1] > votes[0])]);
    Terms { sense, has_epa, ..Terms::default() }
}

/// In how many runs each thing was there to be judged.
#[derive(Clone, Copy, Default)]
pub(crate) struct Coverage {
    pub(crate) verdicts: usize,
    pub(crate) distances: usize,
    pub(crate) depths: usize,
    pub(crate) normals: usize,
    pub(crate) points: usize,
    pub(crate) steps: usize,
    pub(crate) sense: Option<Sense>,
    runs: usize,
    apart: usize,
    overlapping: usize,
}

impl Coverage {
    fn add(&mut self, run: &Run, status: Status) {
        let (is_apart, overlaps) = (status == Status::Separated, status == Status::Overlapping);
        for (count, counts) in [
            (&mut self.runs, true),
            (&mut self.apart, is_apart),
            (&mut self.overlapping, overlaps),
            (&mut self.verdicts, run.answer.is_some()),
            (&mut self.distances, is_apart && matches!(run.claim(), Some(Claim::Distance(_)))),
            (&mut self.depths, overlaps && matches!(run.claim(), Some(Claim::Depth(_)))),
            (&mut self.normals, overlaps && run.normal().is_some()),
            (&mut self.points, is_apart && run.points().is_some()),
            (&mut self.steps, !run.steps.is_empty()),
        ] {
            *count += usize::from(counts);
        }
        self.sense = self.sense.or(run.terms.sense).filter(|_| self.normals > 0);
    }

    /// A sentence for what was judged, and one for what was not.
    pub(crate) fn words(&self) -> String {
        let (mut judged, mut not_judged) = (Vec::new(), Vec::new());
        for (name, count, all) in [
            (tr!("judged.verdict"), self.verdicts, self.runs),
            (tr!("judged.distance"), self.distances, self.apart),
            (tr!("judged.points"), self.points, self.apart),
            (tr!("judged.depth"), self.depths, self.overlapping),
            (tr!("judged.normal"), self.normals, self.overlapping),
            (tr!("judged.steps"), self.steps, self.runs),
        ] {
            match count {
                0 if all == 0 => {}
                0 => not_judged.push(name.to_owned()),
                _ if count == all => judged.push(name.to_owned()),
                _ => judged.push(tr!("judged.some", name = name, count = count, all = all)),
            }
        }
        let sentence = |key, names: Vec<String>| {
            (!names.is_empty()).then(|| tr!(key, names = names.join(tr!("judged.comma"))))
        };
        let sense = self.sense.map(|sense| tr!("judged.sense", sense = sense.words()));
        let sentences = [sentence("judged.yes", judged), sense, sentence("judged.no", not_judged)];
        sentences.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}

/// A kind of evidence.
type Sign = (Discriminant<Finding>, Option<Bug>);

fn sign(fault: &Fault) -> Sign {
    (discriminant(&fault.finding), fault.cause)
}

#[derive(Default)]
pub(crate) struct Survey {
    pub(crate) coverage: Coverage,
    passing: usize,
    /// How many passing runs show each.
    signs: HashMap<Sign, usize>,
    /// The stage and the suspects of each failing run.
    failing: Vec<(Stage, Vec<Fault>)>,
}

impl Survey {
    pub(crate) fn add(&mut self, run: &Run, judgement: &Judgement) {
        self.coverage.add(run, judgement.truth.status);
        let suspects = &judgement.suspects;
        if judgement.fault.is_some() {
            let is_chosen = run.terms.chosen.is_some();
            let chosen = judgement.fault.iter().filter(|_| is_chosen).cloned();
            let suspects = chosen.chain(suspects.iter().filter(|_| !is_chosen).cloned());
            return self.failing.push((judgement.stage, suspects.collect()));
        }
        self.passing += 1;
        for (i, suspect) in suspects.iter().enumerate() {
            let is_new = suspects[..i].iter().all(|earlier| sign(earlier) != sign(suspect));
            *self.signs.entry(sign(suspect)).or_default() += usize::from(is_new);
        }
    }

    /// The fault of each failing run, in their order. A stage has one cause for all of them, or none.
    pub(crate) fn faults(&self) -> Vec<Fault> {
        let mut faults: Vec<Option<Fault>> = vec![None; self.failing.len()];
        for stage in [Stage::Support, Stage::Search, Stage::Depth, Stage::Other] {
            let indices = || (0..self.failing.len()).filter(|&i| self.failing[i].0 == stage);
            let runs: Vec<&[Fault]> = indices().map(|i| &self.failing[i].1[..]).collect();
            let habits = self.habits(&runs);
            // The last suspect is the fault itself, and no habit can excuse that.
            let first = |suspects: &&[Fault]| {
                let own = suspects.iter().position(|it| !habits.contains(&sign(it)));
                suspects[own.unwrap_or(suspects.len() - 1)].clone()
            };
            let firsts: Vec<Fault> = runs.iter().map(first).collect();
            let is_stray = runs.len() < FEW && runs.len() < self.failing.len() / FEW;
            let cause = common_cause(&firsts).filter(|_| !is_stray);
            for (i, fault) in indices().zip(firsts) {
                faults[i] = Some(Fault { cause: cause.filter(|_| fault.cause == cause), ..fault });
            }
        }
        faults.into_iter().flatten().collect()
    }

    fn habits(&self, failing: &[&[Fault]]) -> Vec<Sign> {
        let is_habit = |(habit, count): &(&Sign, &usize)| {
            let showing = failing.iter().filter(|it| it.iter().any(|fault| sign(fault) == **habit));
            share(**count, self.passing) >= HABIT * share(showing.count(), failing.len())
        };
        self.signs.iter().filter(is_habit).map(|it| *it.0).collect()
    }
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

fn common_cause(faults: &[Fault]) -> Option<Bug> {
    let mut causes: Vec<Bug> = faults.iter().filter_map(|fault| fault.cause).collect();
    causes.sort();
    let most = causes.chunk_by(Bug::eq).max_by_key(|same| same.len())?;
    (share(most.len(), faults.len()) >= OF_FAILING
        && share(most.len(), causes.len()) >= OF_EXPLAINED)
        .then_some(most[0])
}
