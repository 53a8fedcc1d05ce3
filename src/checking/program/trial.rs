//! One run of a program on one scene, judged.

use std::time::Duration;

use super::{Batch, Ending, Host, Job, Untested, gist};
use crate::checking::log::{Terms, Transcript, line};
use crate::checking::suite::{Output, Problem};
use crate::checking::{Finding, Judgement, Log, LogError, Run, starter};
use crate::geometry::Dimension;
use crate::text::tr;

/// A second answer is a fault, and a few more show that the answers never end.
const MAX_ANSWERS: usize = 6;
/// Of the program's own output, for the user to read.
const MAX_LINES: usize = 200;
const MAX_LINE: usize = 300;

pub(crate) struct Trial {
    pub(crate) problem: Problem,
    pub(crate) run: Run,
    pub(crate) judgement: Judgement,
    /// `None` if the program ended by itself, and with success.
    pub(crate) failed: Option<Failed>,
    /// Whether it got as far as its work on the scene. After a syntax error it does not.
    pub(crate) has_begun: bool,
    /// The program's own line at which that happened, from 1, if it is known.
    pub(crate) line: Option<usize>,
    /// The first of its lines that are not the log's, and how many there were.
    pub(crate) printed: (Vec<String>, usize),
    /// What it wrote to standard error.
    pub(crate) errors: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Failed {
    /// It came to a function of the starter that is left to write.
    ToWrite(String),
    /// With the gist of its message.
    Error(String),
    Endless,
    OutOfMemory,
}

impl Trial {
    pub(crate) async fn of(
        host: &impl Host,
        problem: Problem,
        terms: Terms,
        patience: Duration,
    ) -> Result<Self, Untested> {
        let (dimension, input) = (problem.dimension, problem.input());
        let Batch { text, errors, ending, line, .. } =
            host.run(Job { dimension, input, answers: MAX_ANSWERS, patience }).await?;
        let transcript = Transcript::whole(&text);
        if dimension == Dimension::Three && transcript.is_flat() {
            return Err(Untested::Refused(LogError::FlatProgram.to_string()));
        }
        let failed = match &ending {
            Ending::Exited { is_success: true, .. } => None,
            Ending::Exited { said, .. } => Some(match gist(&errors) {
                gist if gist.is_empty() => Failed::Error(said.clone()),
                gist => starter::left_to_write(&gist).map_or(Failed::Error(gist), Failed::ToWrite),
            }),
            Ending::OutOfMemory => Some(Failed::OutOfMemory),
            Ending::Done | Ending::Hung | Ending::Flooded => Some(Failed::Endless),
        };
        let ending = failed.as_ref().map(|it| match it {
            Failed::ToWrite(name) => Finding::Crash(tr!("live.reached", name = name)),
            Failed::Error(message) => Finding::Crash(tr!("live.ended", message = message)),
            // Where the line is known, so is everything that was printed.
            _ => ending.finding(transcript.has_steps() || line.is_some()),
        });
        let attempt = problem.attempt(Output { transcript, ending }, terms);
        let (judgement, run) = (attempt.judgement(), attempt.run);
        let own = || text.lines().filter(|text| line::split(text).is_none());
        let first = own().take(MAX_LINES).map(|text| text.chars().take(MAX_LINE).collect());
        let printed = (first.collect(), own().count());
        let has_begun = Log::is_meant(&text) || !matches!(failed, Some(Failed::Error(_)));
        Ok(Self { problem, run, judgement, failed, has_begun, line, printed, errors })
    }
}
