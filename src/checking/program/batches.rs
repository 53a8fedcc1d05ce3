//! Getting an output for every scene from a program that may hang, crash, miscount or never flush.
//!
//! Scenes go in batches, since some programs are slow to start. A batch counts only if it has one
//! answer for each scene. Any other is run again in parts, and a scene is not blamed until it fails alone.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Batch, Ending, Host, Job, Untested};
use crate::checking::log::Transcript;
use crate::checking::suite::{self, Output, Problem, Subject, Suite};
use crate::checking::{Finding, LogError, Run};
use crate::geometry::Dimension;
use crate::text::tr;

/// For a try on another scene, after the first has had no answer.
const SECOND_PATIENCE: Duration = Duration::from_millis(700);
/// Added to a few times the start-up time: until the program has been seen to hang, and from then on.
const PATIENCE: [Duration; 2] = [Duration::from_secs(3), Duration::from_millis(250)];
/// A program that takes longer than this to start and end is first given the whole suite at once.
const SLOW_START: Duration = Duration::from_millis(100);
/// A family is given up when its broken batches have cost this much time.
const MAX_LOST: Duration = Duration::from_millis(1500);
/// Once they have cost this much in all, a family is given up at its first scene with no answer.
/// After the second, so is the suite.
const MAX_LOST_IN_ALL: [Duration; 2] = [Duration::from_secs(8), Duration::from_secs(20)];
/// A program that has answered none of this many scenes is given no more.
const MAX_UNANSWERED: usize = 10;
/// For shrinking the commonest kind of failure, and for each of the next few.
const SHRINKING: [Duration; 2] = [Duration::from_millis(1500), Duration::from_millis(500)];
const MAX_SHRUNK: usize = 6;

pub(crate) struct Program<'a, H> {
    host: &'a H,
    dimension: Dimension,
    /// How long it has run in all.
    spent: Duration,
    /// How long it takes to start and answer an easy scene.
    start_up: Duration,
    /// That scene, if it can answer it. It ends every batch, to show that the program got so far.
    last: Option<Problem>,
    /// Outputs for the next scenes, from a batch that has been run already.
    ready: VecDeque<Output>,
    has_hung: bool,
    has_answered: bool,
    /// How many scenes have had no proper answer, in this family and in all. The same for time.
    blamed: [usize; 2],
    lost: [Duration; 2],
    /// The failure that is being shrunk, and what had been `spent` before that.
    shrinking: Option<(usize, Duration)>,
}

impl From<LogError> for Untested {
    fn from(error: LogError) -> Self {
        Self::Refused(tr!("check.bad_output", error = error))
    }
}

impl<'a, H: Host> Program<'a, H> {
    /// Tries it on an easy scene, to learn how long it takes to start, and to refuse one that would
    /// be misjudged on every scene.
    pub(crate) async fn new(host: &'a H, suite: Suite) -> Result<Self, Untested> {
        let (spent, start_up, last, ready, has_hung, has_answered, blamed, lost, shrinking) =
            Default::default();
        let mut program = Self {
            host,
            dimension: suite.dimension,
            spent,
            start_up,
            last,
            ready,
            has_hung,
            has_answered,
            blamed,
            lost,
            shrinking,
        };
        let easy = suite.easy_problem();
        let first = program.start(easy.input(), 1, H::FIRST_PATIENCE).await?;
        program.start_up = first.took;
        // A program that takes the scenes for 2D ones misreads them, and every verdict on it would mislead.
        if suite.dimension == Dimension::Three && Transcript::whole(&first.text).is_flat() {
            return Err(Untested::Refused(LogError::FlatProgram.to_string()));
        }
        match first.ending {
            Ending::Done => program.learn_from(easy, suite).await?,
            Ending::Hung => program.try_another(suite).await?,
            _ => {}
        }
        Ok(program)
    }

    /// The first start may have built the program, so the second one is timed.
    async fn learn_from(&mut self, easy: Problem, suite: Suite) -> Result<(), Untested> {
        let Batch { text, ending, took, .. } =
            self.batch(&[easy.clone(), easy.clone()], false).await?;
        self.start_up = self.start_up.min(took);
        match (suite::divide(&text, 2), ending) {
            (Ok(mut both), _) => drop(Run::read(both.swap_remove(0), Some(easy.shapes()))?),
            (Err(1), Ending::Exited { said, .. }) => {
                return Err(Untested::Refused(tr!("check.one_scene", said = said)));
            }
            (Err(3..), _) => {
                let alone = self.batch(std::slice::from_ref(&easy), false).await?;
                Run::read(Transcript::whole(&alone.text), Some(easy.shapes()))?;
                return Ok(());
            }
            _ => return Ok(()),
        }
        (self.last, self.has_answered) = (Some(easy), true);
        if took > SLOW_START {
            let all = self.attempt(&suite.problems().collect::<Vec<_>>()).await?;
            self.ready = all.unwrap_or_default().into();
        }
        Ok(())
    }

    /// After no answer to the easy scene. If the suite's first has none either, the rest are not run.
    async fn try_another(&mut self, suite: Suite) -> Result<(), Untested> {
        (self.has_hung, self.start_up) = (true, PATIENCE[1]);
        let input = suite.problems().take(1).map(|it| it.input()).collect();
        if let Batch { text, ending: Ending::Hung, .. } =
            self.start(input, 1, SECOND_PATIENCE).await?
        {
            let words = tr!("check.never_answers", seconds = H::FIRST_PATIENCE.as_secs());
            self.ready.push_back(Output {
                transcript: Transcript::whole(&text),
                ending: Some(Finding::Hang(words)),
            });
            self.blamed = [MAX_UNANSWERED; 2];
        }
        Ok(())
    }

    async fn start(
        &mut self,
        input: String,
        answers: usize,
        patience: Duration,
    ) -> Result<Batch, Untested> {
        let batch =
            self.host.run(Job { dimension: self.dimension, input, answers, patience }).await?;
        self.spent += batch.took;
        Ok(batch)
    }

    fn patience(&self, scenes: usize) -> Duration {
        // A program that holds its output back answers a whole batch at once.
        PATIENCE[usize::from(self.has_hung)]
            + 3 * self.start_up
            + Duration::from_millis(2) * scenes as u32
    }

    /// Runs it to its end, or until it has printed more answer lines than the scenes can have.
    async fn batch(&mut self, problems: &[Problem], with_last: bool) -> Result<Batch, Untested> {
        let all = problems.iter().chain(self.last.as_ref().filter(|_| with_last));
        let input = all.map(Problem::input).collect();
        self.start(input, 2 * problems.len() + 4, self.patience(problems.len())).await
    }

    /// An output for each problem, or else how many answers there were, and what was printed.
    async fn attempt(
        &mut self,
        problems: &[Problem],
    ) -> Result<Result<Vec<Output>, (usize, Batch)>, Untested> {
        let patience = self.patience(problems.len());
        let printed = self.batch(problems, true).await?;
        let divided =
            suite::divide(&printed.text, problems.len() + usize::from(self.last.is_some()));
        self.has_answered |= divided.is_ok();
        if divided.is_err() {
            let lost = printed.took.min(patience).min(MAX_LOST / 3);
            self.lost = self.lost.map(|it| it + lost);
        }
        let outputs =
            |all: Vec<Transcript>| all.into_iter().take(problems.len()).map(Output::from).collect();
        Ok(divided.map(outputs).map_err(|answers| (answers, printed)))
    }

    fn is_out_of_time(&self) -> bool {
        let allowed = if self.lost[1] < MAX_LOST_IN_ALL[0] { MAX_LOST } else { Duration::ZERO };
        self.blamed[0] > 0 && self.lost[0] > allowed
            || self.blamed[1] > 0 && self.lost[1] > MAX_LOST_IN_ALL[1]
            || self.blamed[1] >= MAX_UNANSWERED && !self.has_answered
    }

    /// Adds an output for each problem, until time runs out. A broken batch is first taken to have
    /// broken at the scene after its last answer, if that guess `is_trusted`.
    async fn settle(
        &mut self,
        problems: &[Problem],
        is_trusted: bool,
        outputs: &mut Vec<Output>,
    ) -> Result<(), Untested> {
        if problems.is_empty() || self.is_out_of_time() {
            return Ok(());
        }
        let (answers, printed) = match self.attempt(problems).await? {
            Ok(all) => {
                outputs.extend(all);
                return Ok(());
            }
            Err(broken) => broken,
        };
        if let [problem] = problems {
            outputs.push(self.blame(problem, printed).await?);
            return Ok(());
        }
        let (start, blamed, guess) =
            (outputs.len(), self.blamed[1], answers.min(problems.len() - 1));
        if is_trusted {
            Box::pin(self.settle(&problems[..guess], false, outputs)).await?;
            Box::pin(self.settle(&problems[guess..=guess], false, outputs)).await?;
            match self.blamed[1] > blamed {
                true => Box::pin(self.settle(&problems[guess + 1..], true, outputs)).await?,
                false => self.settle_in_parts(&problems[guess + 1..], outputs).await?,
            }
        } else {
            self.settle_in_parts(problems, outputs).await?;
        }
        // No part fails, so the program keeps something from one scene to the next, or the machine was busy.
        if self.blamed[1] == blamed
            && outputs.len() == start + problems.len()
            && let Err((answers, Batch { ending, .. })) = self.attempt(problems).await?
        {
            let words = tr!(
                "check.only_together",
                answers = answers,
                scenes = problems.len() + usize::from(self.last.is_some())
            );
            // The steps of its run alone were right, so they must not be blamed.
            outputs[start + guess].transcript = Default::default();
            outputs[start + guess].ending = Some(match ending {
                Ending::Exited { said, .. } => {
                    Finding::Crash(format!("{words} {}", tr!("check.ended_with", said = said)))
                }
                _ => Finding::Hang(words),
            });
            self.blamed = self.blamed.map(|count| count + 1);
        }
        Ok(())
    }

    /// In halves, or one by one if that takes less time than waiting for a few more hangs.
    async fn settle_in_parts(
        &mut self,
        problems: &[Problem],
        outputs: &mut Vec<Output>,
    ) -> Result<(), Untested> {
        let is_quick = self.start_up * (problems.len() as u32) < MAX_LOST;
        let size = if is_quick { 1 } else { problems.len().div_ceil(2).max(1) };
        for part in problems.chunks(size) {
            Box::pin(self.settle(part, false, outputs)).await?;
        }
        Ok(())
    }

    /// The output for a scene that has broken a batch of its own.
    async fn blame(&mut self, problem: &Problem, printed: Batch) -> Result<Output, Untested> {
        self.blamed = self.blamed.map(|count| count + 1);
        self.has_hung |= matches!(printed.ending, Ending::Hung);
        let mut transcript = Transcript::whole(&printed.text);
        // That answer may be the one for the easy scene.
        if transcript.is_answered()
            && matches!(printed.ending, Ending::Exited { .. } | Ending::Done)
        {
            transcript =
                Transcript::whole(&self.batch(std::slice::from_ref(problem), false).await?.text);
        }
        let ending = printed.ending.finding(transcript.has_steps() || printed.line.is_some());
        Ok(Output { transcript, ending: Some(ending) })
    }
}

impl<H: Host> Subject for Program<'_, H> {
    type Error = Untested;

    async fn run(&mut self, problems: &[Problem]) -> Result<Vec<Output>, Untested> {
        let mut outputs: Vec<Output> =
            self.ready.drain(..self.ready.len().min(problems.len())).collect();
        (self.blamed[0], self.lost[0]) = Default::default();
        self.settle(&problems[outputs.len()..], true, &mut outputs).await?;
        Ok(outputs)
    }

    fn may_shrink(&mut self, failure: usize) -> bool {
        let since = self.shrinking.filter(|it| it.0 == failure).map_or(self.spent, |it| it.1);
        self.shrinking = Some((failure, since));
        failure < MAX_SHRUNK && self.spent - since < SHRINKING[failure.min(1)]
    }
}
