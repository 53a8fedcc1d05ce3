//! What is wrong with a run: where, how, what came of it, and its likely cause.

use super::Finding;
use crate::checking::Bug;
use crate::text::{Numbers, tr};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    /// The first wrong support line, from 1; `None` if only the answer is wrong.
    pub(crate) step: Option<usize>,
    pub(crate) finding: Finding,
    /// How the run then ended, if `finding` is only evidence.
    pub(crate) outcome: Option<Finding>,
    pub(crate) cause: Option<Bug>,
    /// The step with which GJK rightly ended, if the fault is in the EPA after it.
    pub(crate) gjk_ends: Option<usize>,
}

impl Fault {
    /// At the step with this index, from 0.
    pub(super) fn at(index: usize, finding: Finding, cause: Option<Bug>) -> Self {
        Self { step: Some(index + 1), ..Self::of_answer(finding, cause) }
    }

    pub(in crate::checking) fn of_answer(finding: Finding, cause: Option<Bug>) -> Self {
        Self { step: None, finding, outcome: None, cause, gjk_ends: None }
    }

    pub(super) fn leading_to(self, outcome: Finding) -> Self {
        Self { outcome: Some(outcome), ..self }
    }

    /// With what is known of why the run has no answer.
    pub(in crate::checking) fn ending_in(self, ending: Finding) -> Self {
        match self.finding {
            Finding::NoAnswer => Self { finding: ending, ..self },
            _ => self.leading_to(ending),
        }
    }

    /// Its name in JSON, which is a promise to users. A wrong step of EPA goes by what came of it.
    pub(crate) fn kind(&self) -> &'static str {
        match (&self.finding, &self.outcome) {
            (Finding::Facet { .. } | Finding::StopsEarly { .. }, Some(outcome)) => outcome.kind(),
            (finding, _) => finding.kind(),
        }
    }

    pub(crate) fn headline(&self) -> String {
        match (self.step, &self.finding) {
            (Some(step), _) => tr!("fault.at_step", step = step),
            (None, Finding::NoAnswer | Finding::Hang(_) | Finding::Crash(_)) => {
                tr!("fault.no_answer_given").into()
            }
            (None, Finding::Unreadable(_)) => tr!("fault.unreadable").into(),
            (None, Finding::Missing(_) | Finding::NoSteps) => tr!("fault.incomplete").into(),
            (None, _) => tr!("fault.in_answer").into(),
        }
    }

    /// Plain sentences: the finding, its arithmetic, and what came of it.
    pub(crate) fn message(&self, n: &Numbers) -> String {
        let before = self.gjk_ends.map(|step| tr!("fault.gjk_right", step = step));
        let proof = self.finding.arithmetic(n, "·").map(|it| tr!("fault.proof", arithmetic = it));
        let outcome = self.outcome.as_ref().map(|outcome| outcome.words(n));
        [before, Some(self.finding.words(n)), proof, outcome]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }
}
