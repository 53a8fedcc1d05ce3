//! The verdict on a whole log, which the terminal and the window share.

use super::survey::{self, Coverage, Survey};
use super::{Fault, Finding, Log, LogError, Run, judge};
use crate::text::{Numbers, tr};

/// The faulty runs that a cause is chosen from. Later ones are only counted.
const MAX_FAULTY: usize = 2000;

pub(crate) struct Verdict {
    pub(crate) log: Log,
    pub(crate) failed: usize,
    /// The first faulty runs, by their indices.
    pub(crate) faults: Vec<(usize, Fault)>,
    /// The first evidence against a run that has no fault.
    pub(crate) warning: Option<(usize, Fault)>,
    pub(crate) coverage: Coverage,
    /// That a concave shape was taken as its convex hull.
    pub(crate) note: Option<String>,
}

impl Verdict {
    pub(crate) fn of(mut log: Log) -> Result<Self, LogError> {
        let conventions = survey::conventions(&log.runs);
        let (mut survey, mut faulty, mut failed) = (Survey::default(), Vec::new(), 0);
        let (mut warning, mut note) = (None, None);
        for (index, run) in log.runs.iter_mut().enumerate() {
            run.terms = run.terms.completed_by(conventions);
            let judgement = judge(run);
            let is_excused =
                judgement.suspects.last().is_some_and(|it| may_be_concave(&it.finding));
            if (is_excused || index == 0)
                && let Some((side, vertex)) = run.shapes.concave()
            {
                let vertex = numbers(run).point(vertex);
                if is_excused {
                    return Err(LogError::Concave { line: run.line, side, vertex });
                }
                note = Some(tr!("log.taken_as_hull", side = side.letter(), vertex = vertex));
            }
            failed += usize::from(judgement.fault.is_some());
            if judgement.fault.is_none() {
                warning = warning.or(judgement.suspects.first().map(|it| (index, it.clone())));
            } else if failed > MAX_FAULTY {
                continue;
            } else {
                faulty.push(index);
            }
            survey.add(run, &judgement);
        }
        if log.is_cut && failed == 0 {
            return Err(LogError::TooLong);
        }
        let faults: Vec<(usize, Fault)> = faulty.into_iter().zip(survey.faults()).collect();
        for (index, fault) in &faults {
            log.runs[*index].terms.chosen = Some((fault.step, fault.cause));
        }
        Ok(Self { log, failed, faults, warning, coverage: survey.coverage, note })
    }

    /// For a log with no fault: that, and what it covers.
    pub(crate) fn summary(&self) -> String {
        let result = match self.log.runs.len() {
            1 => tr!("check.right").into(),
            runs => tr!("check.all_right", runs = runs),
        };
        format!("{result}\n{}", self.coverage.words())
    }
}

/// Whether an answer that is wrong for the convex hulls may be right for concave shapes.
fn may_be_concave(finding: &Finding) -> bool {
    match *finding {
        Finding::FalseApart { .. } | Finding::NotClosest { .. } => true,
        Finding::WrongDistance { given, distance } => given > distance,
        _ => false,
    }
}

/// How the numbers of a run are written in a report.
pub(crate) fn numbers(run: &Run) -> Numbers {
    let [a, b] = &run.shapes.convex;
    let pair = crate::gjk::Pair::new(a, b);
    Numbers::plain(run.shapes.dimension, pair.size + pair.radii()).with_decimals(4)
}
