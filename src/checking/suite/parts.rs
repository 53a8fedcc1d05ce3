//! Which parts of a program work, so that it can be written one function at a time.
//!
//! No function is called by name. Each part has scenes that need it, so this serves any language.

use std::time::Duration;

use super::{Problem, Suite, divide, part_scenes};
use crate::checking::log::{Terms, Transcript};
use crate::checking::program::{Ending, Failed, Host, Job, Program, Trial, Untested};
use crate::checking::starter::Task;
use crate::checking::{Bug, Fault, Finding, numbers};
use crate::geometry::Dimension;
use crate::text::tr;

/// In the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    Support,
    Segment,
    Triangle,
    Tetrahedron,
    Stopping,
    /// All of those at once, for a program whose task is the depth.
    Gjk,
    Epa2,
    Perpendicular,
    Epa3,
    Disc,
    Placed,
    Suite2,
    Suite3,
}

#[derive(Clone, Debug)]
pub(crate) enum State {
    Works,
    /// The program prints no steps, so nothing shows whether it works.
    Unseen,
    Fails(Box<PartFailure>),
}

#[derive(Clone, Debug)]
pub(crate) struct PartFailure {
    /// A few words, for the list.
    pub(crate) brief: String,
    pub(crate) message: String,
    /// The part has not been written yet.
    pub(crate) is_unwritten: bool,
    /// A small scene that shows it, and what that is to be judged by.
    pub(crate) scene: Option<(Problem, Terms)>,
}

impl State {
    pub(crate) fn refused(reason: &Untested) -> Self {
        let (brief, message) = (tr!("live.brief.refused").into(), reason.to_string());
        Self::Fails(PartFailure { brief, message, is_unwritten: false, scene: None }.into())
    }
}

impl Part {
    /// In lessons and in the catalogue, in the order of `Part`.
    pub(crate) const NAMES: [(&str, Self); 13] = [
        ("support", Self::Support),
        ("segment", Self::Segment),
        ("triangle", Self::Triangle),
        ("tetrahedron", Self::Tetrahedron),
        ("stopping", Self::Stopping),
        ("gjk", Self::Gjk),
        ("epa_2d", Self::Epa2),
        ("perpendicular", Self::Perpendicular),
        ("epa_3d", Self::Epa3),
        ("disc", Self::Disc),
        ("placed", Self::Placed),
        ("suite_2d", Self::Suite2),
        ("suite_3d", Self::Suite3),
    ];

    /// With markup.
    pub(crate) fn title(self) -> &'static str {
        tr!(&format!("live.part.{}", Self::NAMES[self as usize].0))
    }

    /// Those of a program with this task, which can be run in these `dimensions`.
    pub(crate) fn all(task: Option<Task>, dimensions: &[Dimension]) -> Vec<Self> {
        let own: &[Self] = match task {
            Some(Task::Depth) => &[Self::Gjk, Self::Epa2, Self::Perpendicular, Self::Epa3],
            _ => &[Self::Support, Self::Segment, Self::Triangle, Self::Tetrahedron, Self::Stopping],
        };
        let all = own.iter().copied().chain([Self::Suite2, Self::Suite3]);
        all.filter(|part| part.only_in().is_none_or(|it| dimensions.contains(&it))).collect()
    }

    fn only_in(self) -> Option<Dimension> {
        match self {
            Self::Epa2 | Self::Perpendicular | Self::Suite2 => Some(Dimension::Two),
            Self::Tetrahedron | Self::Epa3 | Self::Suite3 => Some(Dimension::Three),
            _ => None,
        }
    }

    /// A whole suite takes seconds, so it is run only when that is asked for.
    pub(crate) fn is_suite(self) -> bool {
        self >= Self::Suite2
    }

    pub(crate) fn suite(self, task: Option<Task>) -> Option<Suite> {
        let dimension = self.only_in().filter(|_| self.is_suite())?;
        Some(Suite { task, ..Suite::usual(dimension) })
    }

    /// Its state or, if its scenes prove an earlier part wrong, that one's. `progress` is told how
    /// many more of a suite's scenes are done.
    pub(crate) async fn check<H: Host>(
        self,
        host: &H,
        task: Option<Task>,
        dimensions: &[Dimension],
        mut progress: impl FnMut(usize),
    ) -> Result<(Self, State), Untested> {
        if let Some(suite) = self.suite(task) {
            let mut program = Program::new(host, suite).await?;
            let report = suite.test(&mut program, |family| progress(family.scenes)).await?;
            let first = report.failures.first();
            let failure = PartFailure {
                brief: tr!("live.missed", count = report.failed() + report.skipped()),
                message: first
                    .map_or_else(|| report.summary(), |it| it.fault.message(&numbers(&it.run))),
                is_unwritten: false,
                scene: first.map(|it| (it.problem.clone(), it.run.terms)),
            };
            return Ok((
                self,
                if report.is_pass() { State::Works } else { State::Fails(failure.into()) },
            ));
        }
        let checker = Checker { host, terms: Terms::of_task(task), patience: H::FIRST_PATIENCE };
        for &dimension in dimensions {
            let problems = part_scenes::of(self, dimension);
            let found = match self {
                Self::Support => checker.support(problems).await?,
                _ => checker.all_right(self, problems).await?,
            };
            if !matches!(found.1, State::Works) {
                return Ok(found);
            }
        }
        Ok((self, State::Works))
    }

    /// The part that `fault` is in, when it is found on this one's scenes.
    fn blamed(self, fault: &Fault) -> Self {
        let proven = match &fault.finding {
            finding if finding.is_of_support() => Self::Support,
            Finding::Test(points) if points.len() == 2 => Self::Segment,
            Finding::Test(points) if points.len() == 3 => Self::Triangle,
            _ => self,
        };
        if self <= Self::Stopping { proven.min(self) } else { self }
    }
}

struct Checker<'a, H> {
    host: &'a H,
    terms: Terms,
    patience: Duration,
}

impl<H: Host> Checker<'_, H> {
    async fn trial(&self, problem: &Problem) -> Result<Trial, Untested> {
        Trial::of(self.host, problem.clone(), self.terms, self.patience).await
    }

    /// Two right support points are enough, whatever becomes of the run after them.
    async fn support(&self, problems: Vec<Problem>) -> Result<(Part, State), Untested> {
        for problem in &problems {
            let trial = self.trial(problem).await?;
            let (steps, fault) = (trial.run.steps.len(), trial.judgement.fault.as_ref());
            if steps == 0 && trial.run.answer.is_some() {
                return Ok((Part::Support, State::Unseen));
            }
            let is_cut_short = steps < 2 && trial.run.answer.is_none();
            if let Some(fault) = fault.filter(|it| is_cut_short || it.finding.is_of_support()) {
                return Ok(failing(Part::Support, &trial, fault));
            }
        }
        Ok((Part::Support, State::Works))
    }

    /// The scenes go together, since some programs are slow to start. One is blamed only if it fails alone.
    async fn all_right(
        &self,
        part: Part,
        problems: Vec<Problem>,
    ) -> Result<(Part, State), Untested> {
        let Some(first) = problems.first() else { return Ok((part, State::Works)) };
        let (count, input) = (problems.len(), problems.iter().map(Problem::input).collect());
        let job = Job {
            dimension: first.dimension,
            input,
            answers: 2 * count + 4,
            patience: self.patience,
        };
        let batch = self.host.run(job).await?;
        let is_whole = divide(&batch.text, count).is_ok()
            && matches!(batch.ending, Ending::Exited { is_success: true, .. });
        let mut transcripts =
            divide(&batch.text, count).unwrap_or_else(|_| Transcript::all(&batch.text)).into_iter();
        // Any scene may need these two, but each is judged only under its own part.
        let counts = |fault: &&Fault| match fault.cause {
            Some(Bug::NoTolerance) => part >= Part::Stopping,
            Some(Bug::FlatStart) => part != Part::Epa2,
            _ => true,
        };
        let mut is_right = |problem: &Problem| {
            let output = transcripts.next().unwrap_or_default().into();
            problem.attempt(output, self.terms).judgement().fault.as_ref().filter(counts).is_none()
        };
        let suspect = match problems.iter().position(|problem| !is_right(problem)) {
            None if is_whole => return Ok((part, State::Works)),
            suspect => suspect.unwrap_or(0),
        };
        let mut is_excused = false;
        for problem in problems[suspect..].iter().chain(&problems[..suspect]) {
            let trial = self.trial(problem).await?;
            if let Some(fault) = trial.judgement.fault.as_ref().filter(counts) {
                return Ok(failing(part.blamed(fault), &trial, fault));
            }
            is_excused |= trial.judgement.fault.is_some();
        }
        if is_excused {
            return Ok((part, State::Works));
        }
        let (brief, message) = (tr!("live.brief.in_a_row").into(), tr!("live.in_a_row").into());
        Ok((
            part,
            State::Fails(PartFailure { brief, message, is_unwritten: false, scene: None }.into()),
        ))
    }
}

fn failing(part: Part, trial: &Trial, fault: &Fault) -> (Part, State) {
    let failed = trial.failed.as_ref().filter(|_| fault.step.is_none());
    let brief = match failed {
        Some(Failed::ToWrite(_)) => tr!("live.brief.unwritten"),
        Some(Failed::Error(_) | Failed::OutOfMemory) => tr!("live.brief.error"),
        Some(Failed::Endless) => tr!("live.brief.endless"),
        None if fault.step.is_some() => tr!("live.brief.step"),
        None => tr!("live.brief.answer"),
    };
    let failure = PartFailure {
        brief: brief.into(),
        message: fault.message(&numbers(&trial.run)),
        is_unwritten: matches!(failed, Some(Failed::ToWrite(_))),
        scene: Some((trial.problem.clone(), trial.run.terms)),
    };
    (part, State::Fails(failure.into()))
}
