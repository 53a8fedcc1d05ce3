//! Testing a program on a suite of scenes. Running the program is up to the caller.

mod families;
mod maker;
mod part_scenes;
mod parts;
mod problem;
mod recorded;
mod report;
mod shrink;

use std::mem::discriminant;

pub(crate) use parts::{Part, PartFailure, State};
pub(crate) use problem::{Output, Problem};
pub(crate) use recorded::{Recorded, divide};
pub(crate) use report::{Failure, Report, Tally};

use super::Fault;
use super::log::Terms;
use super::starter::Task;
use super::survey::{self, Survey};
use crate::geometry::Dimension;
use crate::gjk::Status;
use crate::text::tr;

pub(crate) const USUAL_SEED: u64 = 1;

/// Which scenes a program is given, and what it must print for them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Suite {
    pub(crate) dimension: Dimension,
    pub(crate) is_rounded: bool,
    pub(crate) is_placed: bool,
    pub(crate) seed: u64,
    pub(crate) task: Option<Task>,
    pub(crate) needs_steps: bool,
}

/// A program under test.
pub(crate) trait Subject {
    type Error;

    /// An output for each problem, in order. It may stop early, after too many that had no answer.
    async fn run(&mut self, problems: &[Problem]) -> Result<Vec<Output>, Self::Error>;

    /// Whether there is still time to shrink the failure with this index.
    fn may_shrink(&mut self, failure: usize) -> bool;
}

impl Suite {
    pub(crate) fn usual(dimension: Dimension) -> Self {
        let (is_rounded, is_placed, task, needs_steps) = Default::default();
        Self { dimension, is_rounded, is_placed, seed: USUAL_SEED, task, needs_steps }
    }

    pub(crate) fn problems(self) -> impl Iterator<Item = Problem> {
        self.families().flat_map(|family| family.problems)
    }

    /// All the scenes as a program's input.
    pub(crate) fn input(self) -> String {
        self.problems().map(|problem| problem.input()).collect()
    }

    /// Runs it, and then shrinks one scene for each kind of failure. `progress` is told of each
    /// family as it is done.
    pub(crate) async fn test<S: Subject>(
        self,
        subject: &mut S,
        mut progress: impl FnMut(&Tally),
    ) -> Result<Report, S::Error> {
        let mut terms =
            Terms { task: self.task, needs_steps: self.needs_steps, ..Terms::default() };
        let (mut report, mut survey, mut failing) =
            (Report::new(self), Survey::default(), Vec::new());
        for family in self.families() {
            let scenes = family.problems.len();
            let mut outputs = if report.mismatch.is_none() {
                subject.run(&family.problems).await?
            } else {
                Vec::new()
            };
            if report.families.is_empty() && recorded::has_late_steps(&family.problems, &outputs) {
                (report.mismatch, outputs) = (Some(tr!("suite.late_steps").into()), Vec::new());
            }
            let skipped = &family.problems[outputs.len()..];
            skipped.iter().for_each(|it| report.count(problem::signed_distance(&it.shapes())));
            let mut tally = Tally { name: family.name, scenes, failed: 0, skipped: skipped.len() };
            let attempts =
                family.problems.iter().zip(outputs).map(|(it, output)| it.attempt(output, terms));
            let attempts: Vec<_> = attempts.collect();
            // The first family has enough overlaps to show the program's conventions.
            terms = terms.completed_by(survey::conventions(attempts.iter().map(|it| &it.run)));
            for (problem, mut attempt) in family.problems.into_iter().zip(attempts) {
                attempt.run.terms = terms;
                let judgement = attempt.judgement();
                survey.add(&attempt.run, &judgement);
                let is_touching = judgement.truth.status == Status::Touching;
                report.count(if is_touching { 0.0 } else { judgement.truth.signed() });
                if judgement.fault.is_some() {
                    tally.failed += 1;
                    failing.push((family.name, problem, attempt.run));
                }
            }
            progress(&tally);
            report.families.push(tally);
        }
        for ((family, problem, run), fault) in failing.into_iter().zip(survey.faults()) {
            report.add(Failure { family, families: vec![family], count: 1, problem, run, fault });
        }
        report.coverage = survey.coverage;
        // Those with a cause say more, and one bug often gives both.
        report.failures.sort_by_key(|it| (it.fault.cause.is_none(), std::cmp::Reverse(it.count)));
        for (index, failure) in report.failures.iter_mut().enumerate() {
            while subject.may_shrink(index) && shrink_once(subject, failure).await? {}
            failure.run.terms.chosen = Some((failure.fault.step, failure.fault.cause));
        }
        Ok(report)
    }
}

async fn shrink_once<S: Subject>(subject: &mut S, failure: &mut Failure) -> Result<bool, S::Error> {
    let (simpler, old) = (shrink::simpler(&failure.problem), &failure.fault);
    let is_like = |new: &Fault| {
        (new.kind(), discriminant(&new.finding)) == (old.kind(), discriminant(&old.finding))
            && old.cause.is_none_or(|cause| new.cause == Some(cause))
    };
    for (output, problem) in subject.run(&simpler).await?.into_iter().zip(simpler) {
        let attempt = problem.attempt(output, failure.run.terms);
        if let Some(fault) = attempt.judgement().fault.filter(is_like) {
            let fault = Fault { cause: old.cause, ..fault };
            (failure.problem, failure.run, failure.fault) = (problem, attempt.run, fault);
            return Ok(true);
        }
    }
    Ok(false)
}
