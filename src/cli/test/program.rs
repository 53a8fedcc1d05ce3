//! Getting an output for every scene from a program that may hang, crash, miscount or never flush.
//!
//! Scenes go in batches, since some programs are slow to start. A batch counts only if it has one
//! answer for each scene. Any other is run again in parts, and a scene is not blamed until it fails alone.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::process::{self, Batch, Ending, INTERRUPTED};
use crate::checking::log::Transcript;
use crate::checking::suite::{self, Output, Problem, Subject, Suite};
use crate::checking::{Finding, LogError, Run};
use crate::cli::Failure;
use crate::geometry::Dimension;
use crate::text::tr;

/// For the first answer, which may have to wait for a compiler or a virtual machine, and then for
/// a second try on another scene.
const FIRST_PATIENCE: [Duration; 2] = [Duration::from_millis(13_500), Duration::from_millis(700)];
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

pub(super) struct Program {
    command: Vec<OsString>,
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
    /// The failure that is being shrunk, and since when.
    shrinking: Option<(usize, Instant)>,
}

/// What a program printed for some scenes, and how it ended.
struct Printed {
    text: String,
    ending: Ending,
}

impl From<LogError> for Failure {
    fn from(error: LogError) -> Self {
        Self::BadInput(tr!("check.bad_output", error = error))
    }
}

impl Program {
    /// Tries it on an easy scene, to learn how long it takes to start, and to refuse one that would
    /// be misjudged on every scene.
    pub(super) fn new(command: Vec<OsString>, suite: Suite) -> Result<Self, Failure> {
        // Without a handler, Ctrl+C still ends this process.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
        let (start_up, last, ready, has_hung, has_answered, blamed, lost, shrinking) =
            Default::default();
        let mut program = Self {
            command,
            start_up,
            last,
            ready,
            has_hung,
            has_answered,
            blamed,
            lost,
            shrinking,
        };
        let (easy, began) = (suite.easy_problem(), Instant::now());
        let first = program.start(easy.input(), 1, FIRST_PATIENCE[0])?;
        program.start_up = began.elapsed();
        // A program that takes the scenes for 2D ones misreads them, and every verdict on it would mislead.
        if suite.dimension == Dimension::Three && Transcript::whole(&first.text).is_flat() {
            return Err(Failure::BadInput(LogError::FlatProgram.to_string()));
        }
        match first.ending {
            Ending::Done => program.learn_from(easy, suite)?,
            Ending::Hung => program.try_another(suite)?,
            _ => {}
        }
        Ok(program)
    }

    /// The first start may have built the program, so the second one is timed.
    fn learn_from(&mut self, easy: Problem, suite: Suite) -> Result<(), Failure> {
        let began = Instant::now();
        let Printed { text, ending } = self.batch(&[easy.clone(), easy.clone()], false)?;
        let elapsed = began.elapsed();
        self.start_up = self.start_up.min(elapsed);
        match (suite::divide(&text, 2), ending) {
            (Ok(mut both), _) => drop(Run::read(both.swap_remove(0), Some(easy.shapes()))?),
            (Err(1), Ending::Exited(said)) => {
                return Err(Failure::BadInput(tr!("check.one_scene", said = said)));
            }
            (Err(3..), _) => {
                let alone = self.batch(std::slice::from_ref(&easy), false)?;
                Run::read(Transcript::whole(&alone.text), Some(easy.shapes()))?;
                return Ok(());
            }
            _ => return Ok(()),
        }
        (self.last, self.has_answered) = (Some(easy), true);
        if elapsed > SLOW_START {
            let all = self.attempt(&suite.problems().collect::<Vec<_>>())?;
            self.ready = all.unwrap_or_default().into();
        }
        Ok(())
    }

    /// After no answer to the easy scene. If the suite's first has none either, the rest are not run.
    fn try_another(&mut self, suite: Suite) -> Result<(), Failure> {
        (self.has_hung, self.start_up) = (true, PATIENCE[1]);
        let input = suite.problems().take(1).map(|it| it.input()).collect();
        if let Printed { text, ending: Ending::Hung } = self.start(input, 1, FIRST_PATIENCE[1])? {
            let words = tr!("check.never_answers", seconds = FIRST_PATIENCE[0].as_secs());
            self.ready.push_back(Output {
                transcript: Transcript::whole(&text),
                ending: Some(Finding::Hang(words)),
            });
            self.blamed = [MAX_UNANSWERED; 2];
        }
        Ok(())
    }

    fn start(&self, input: String, answers: usize, patience: Duration) -> Result<Printed, Failure> {
        match process::run(&self.command, input, answers, patience) {
            Ok(Batch { ending: Ending::Interrupted, .. }) => {
                Err(Failure::Other(tr!("check.interrupted").into()))
            }
            Ok(Batch { answered, rest, ending }) => {
                Ok(Printed { text: answered.concat() + &rest, ending })
            }
            Err(reason) => {
                let program = self.command[0].display();
                Err(Failure::BadInput(tr!(
                    "check.cannot_start",
                    program = program,
                    reason = reason
                )))
            }
        }
    }

    fn patience(&self, scenes: usize) -> Duration {
        // A program that holds its output back answers a whole batch at once.
        PATIENCE[usize::from(self.has_hung)]
            + 3 * self.start_up
            + Duration::from_millis(2) * scenes as u32
    }

    /// Runs it to its end, or until it has printed more answer lines than the scenes can have.
    fn batch(&self, problems: &[Problem], with_last: bool) -> Result<Printed, Failure> {
        let all = problems.iter().chain(self.last.as_ref().filter(|_| with_last));
        self.start(
            all.map(Problem::input).collect(),
            2 * problems.len() + 4,
            self.patience(problems.len()),
        )
    }

    /// An output for each problem, or else how many answers there were, and what was printed.
    fn attempt(
        &mut self,
        problems: &[Problem],
    ) -> Result<Result<Vec<Output>, (usize, Printed)>, Failure> {
        let (began, patience) = (Instant::now(), self.patience(problems.len()));
        let printed = self.batch(problems, true)?;
        let divided =
            suite::divide(&printed.text, problems.len() + usize::from(self.last.is_some()));
        self.has_answered |= divided.is_ok();
        if divided.is_err() {
            let lost = began.elapsed().min(patience).min(MAX_LOST / 3);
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
    fn settle(
        &mut self,
        problems: &[Problem],
        is_trusted: bool,
        outputs: &mut Vec<Output>,
    ) -> Result<(), Failure> {
        if problems.is_empty() || self.is_out_of_time() {
            return Ok(());
        }
        let (answers, printed) = match self.attempt(problems)? {
            Ok(all) => {
                outputs.extend(all);
                return Ok(());
            }
            Err(broken) => broken,
        };
        if let [problem] = problems {
            outputs.push(self.blame(problem, printed)?);
            return Ok(());
        }
        let (start, blamed, guess) =
            (outputs.len(), self.blamed[1], answers.min(problems.len() - 1));
        if is_trusted {
            self.settle(&problems[..guess], false, outputs)?;
            self.settle(&problems[guess..=guess], false, outputs)?;
            match self.blamed[1] > blamed {
                true => self.settle(&problems[guess + 1..], true, outputs)?,
                false => self.settle_in_parts(&problems[guess + 1..], outputs)?,
            }
        } else {
            self.settle_in_parts(problems, outputs)?;
        }
        // No part fails, so the program keeps something from one scene to the next, or the machine was busy.
        if self.blamed[1] == blamed
            && outputs.len() == start + problems.len()
            && let Err((answers, Printed { ending, .. })) = self.attempt(problems)?
        {
            let words = tr!(
                "check.only_together",
                answers = answers,
                scenes = problems.len() + usize::from(self.last.is_some())
            );
            // The steps of its run alone were right, so they must not be blamed.
            outputs[start + guess].transcript = Default::default();
            outputs[start + guess].ending = Some(match ending {
                Ending::Exited(said) => {
                    Finding::Crash(format!("{words} {}", tr!("check.ended_with", said = said)))
                }
                _ => Finding::Hang(words),
            });
            self.blamed = self.blamed.map(|count| count + 1);
        }
        Ok(())
    }

    /// In halves, or one by one if that takes less time than waiting for a few more hangs.
    fn settle_in_parts(
        &mut self,
        problems: &[Problem],
        outputs: &mut Vec<Output>,
    ) -> Result<(), Failure> {
        let is_quick = self.start_up * (problems.len() as u32) < MAX_LOST;
        let size = if is_quick { 1 } else { problems.len().div_ceil(2).max(1) };
        problems.chunks(size).try_for_each(|part| self.settle(part, false, outputs))
    }

    /// The output for a scene that has broken a batch of its own.
    fn blame(&mut self, problem: &Problem, printed: Printed) -> Result<Output, Failure> {
        self.blamed = self.blamed.map(|count| count + 1);
        self.has_hung |= matches!(printed.ending, Ending::Hung);
        let mut transcript = Transcript::whole(&printed.text);
        // That answer may be the one for the easy scene.
        if transcript.is_answered() && matches!(printed.ending, Ending::Exited(_) | Ending::Done) {
            transcript = Transcript::whole(&self.batch(std::slice::from_ref(problem), false)?.text);
        }
        // What C and C++ have not flushed is lost, but an exception loses nothing.
        let advised = |words: String| match transcript.has_steps()
            || words.contains("Error:")
            || words.contains("Exception")
        {
            true => words,
            false => format!("{words} {}", tr!("check.flush")),
        };
        let ending = match printed.ending {
            Ending::Exited(said) => Finding::Crash(advised(tr!("check.crash", said = said))),
            Ending::Hung => Finding::Hang(advised(tr!("check.hang").into())),
            _ => Finding::Hang(tr!("check.flood").into()),
        };
        Ok(Output { transcript, ending: Some(ending) })
    }
}

impl Subject for Program {
    type Error = Failure;

    fn run(&mut self, problems: &[Problem]) -> Result<Vec<Output>, Failure> {
        let mut outputs: Vec<Output> =
            self.ready.drain(..self.ready.len().min(problems.len())).collect();
        (self.blamed[0], self.lost[0]) = Default::default();
        self.settle(&problems[outputs.len()..], true, &mut outputs)?;
        Ok(outputs)
    }

    fn may_shrink(&mut self, failure: usize) -> bool {
        let since =
            self.shrinking.filter(|it| it.0 == failure).map_or_else(Instant::now, |it| it.1);
        self.shrinking = Some((failure, since));
        failure < MAX_SHRUNK && since.elapsed() < SHRINKING[failure.min(1)]
    }
}
