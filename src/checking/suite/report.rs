//! What a suite has found.

use super::{Problem, Suite, shrink};
use crate::checking::{Coverage, Fault, Run};
use crate::text::tr;

pub(crate) struct Report {
    pub(crate) suite: Suite,
    pub(crate) families: Vec<Tally>,
    /// One for each kind of fault and likely cause, with the commonest first.
    pub(crate) failures: Vec<Failure>,
    pub(crate) coverage: Coverage,
    /// Why the output cannot all be matched to the scenes.
    pub(crate) mismatch: Option<String>,
    /// How many of the suite's scenes are apart, and how many overlap. The rest touch.
    pub(super) truths: [usize; 2],
}

pub(crate) struct Tally {
    pub(crate) name: &'static str,
    pub(crate) scenes: usize,
    pub(crate) failed: usize,
    /// Those that were not judged, since so many others had had no answer.
    pub(crate) skipped: usize,
}

/// The simplest scene that was found with one kind of fault.
pub(crate) struct Failure {
    pub(crate) family: &'static str,
    /// All those that have it, and in how many scenes.
    pub(crate) families: Vec<&'static str>,
    pub(crate) count: usize,
    pub(crate) problem: Problem,
    pub(crate) run: Run,
    pub(crate) fault: Fault,
}

impl Report {
    pub(super) fn new(suite: Suite) -> Self {
        let (families, failures, coverage, mismatch, truths) = Default::default();
        Self { suite, families, failures, coverage, mismatch, truths }
    }

    /// Counts a scene of the suite, which has this signed distance.
    pub(super) fn count(&mut self, signed: f64) {
        self.truths[usize::from(signed < 0.0)] += usize::from(signed.abs() > 1e-9);
    }

    pub(super) fn add(&mut self, new: Failure) {
        let key = |it: &Failure| (it.fault.kind(), it.fault.cause);
        let Some(old) = self.failures.iter_mut().find(|old| key(old) == key(&new)) else {
            return self.failures.push(new);
        };
        old.count += 1;
        old.families.extend(Some(new.family).filter(|it| !old.families.contains(it)));
        // A scene in which the wrong step was found says more than a smaller one.
        let merit = |it: &Failure| (it.fault.step.is_none(), shrink::complexity(&it.problem));
        if merit(&new) < merit(old) {
            *old = Failure { count: old.count, families: std::mem::take(&mut old.families), ..new };
        }
    }

    pub(crate) fn scenes(&self) -> usize {
        self.families.iter().map(|family| family.scenes).sum()
    }

    pub(crate) fn failed(&self) -> usize {
        self.families.iter().map(|family| family.failed).sum()
    }

    pub(crate) fn skipped(&self) -> usize {
        self.families.iter().map(|family| family.skipped).sum()
    }

    pub(crate) fn is_pass(&self) -> bool {
        self.failed() + self.skipped() == 0
    }

    /// From 0 to 1. It is 0 for a program that misses as many scenes as the better constant answer.
    pub(crate) fn score(&self) -> f64 {
        let missed_by_constant = self.truths[0].min(self.truths[1]).max(1);
        (1.0 - (self.failed() + self.skipped()) as f64 / missed_by_constant as f64).max(0.0)
    }

    /// The result, and what it covers.
    pub(crate) fn summary(&self) -> String {
        let (scenes, m) = (self.scenes(), self.suite.dimension.m());
        let result = match (self.failed(), self.skipped()) {
            (0, 0) => tr!("suite.all_passed", scenes = scenes, m = m),
            (0, skipped) => tr!("suite.not_passed", skipped = skipped, scenes = scenes, m = m),
            (failed, 0) => tr!("suite.some_failed", failed = failed, scenes = scenes, m = m),
            (failed, skipped) => {
                tr!(
                    "suite.some_skipped",
                    failed = failed,
                    scenes = scenes,
                    m = m,
                    skipped = skipped
                )
            }
        };
        let untried = match (self.suite.is_rounded, self.suite.is_placed) {
            (false, false) => Some(tr!("suite.no_shapes")),
            (false, true) => Some(tr!("suite.not_rounded")),
            (true, false) => Some(tr!("suite.not_placed")),
            (true, true) => None,
        };
        // Where most scenes have no answer, that is all there is to say.
        let coverage = (2 * self.coverage.verdicts > scenes).then(|| self.coverage.words());
        let lines = [
            Some(result),
            self.mismatch.clone(),
            coverage,
            untried.filter(|_| self.is_pass()).map(String::from),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}

impl Tally {
    pub(crate) fn title(&self) -> &'static str {
        tr!(&format!("family.{}", self.name))
    }

    pub(crate) fn result(&self) -> String {
        match (self.failed, self.skipped) {
            (0, 0) => tr!("suite.passed", scenes = self.scenes),
            (0, skipped) => tr!("suite.not_run", skipped = skipped, scenes = self.scenes),
            (failed, 0) => tr!("suite.failed", failed = failed, scenes = self.scenes),
            (failed, skipped) => {
                tr!("suite.skipped", failed = failed, scenes = self.scenes, skipped = skipped)
            }
        }
    }
}
