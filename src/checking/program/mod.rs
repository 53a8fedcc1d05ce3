//! Running someone else's program, wherever that is done: as a process, or in a page's sandbox.
//!
//! A page cannot wait, so all of this is `async`. Where a thread can wait, `finish` drives it.

mod batches;
mod listener;
mod trial;

use std::fmt;
use std::pin::pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

pub(crate) use batches::Program;
pub(crate) use listener::Listener;
pub(crate) use trial::{Failed, Trial};

use super::Finding;
use crate::geometry::Dimension;
use crate::text::tr;

/// What can run one program.
pub(crate) trait Host {
    /// For the first answer, which may have to wait for a compiler or a virtual machine.
    const FIRST_PATIENCE: Duration;

    async fn run(&self, job: Job) -> Result<Batch, Untested>;
}

/// One run of a program on some scenes.
pub(crate) struct Job {
    pub(crate) dimension: Dimension,
    pub(crate) input: String,
    /// It is stopped after so many.
    pub(crate) answers: usize,
    /// For each of them.
    pub(crate) patience: Duration,
}

/// What a program printed for a job, and how it ended.
pub(crate) struct Batch {
    pub(crate) text: String,
    /// The end of what it wrote to standard error.
    pub(crate) errors: String,
    pub(crate) ending: Ending,
    /// Its own line at which it failed or was stopped, from 1, if the host knows that.
    pub(crate) line: Option<usize>,
    pub(crate) took: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// It has given all the answers that were waited for.
    Done,
    Hung,
    Flooded,
    OutOfMemory,
    /// `said` has its exit status, and the gist of what it wrote to standard error.
    Exited {
        is_success: bool,
        said: String,
    },
}

/// Why a program gets no verdict at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Untested {
    /// It cannot be started, or would be misjudged on every scene.
    Refused(String),
    Interrupted,
}

impl fmt::Display for Untested {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Refused(reason) => reason,
            Self::Interrupted => tr!("check.interrupted"),
        })
    }
}

impl Ending {
    pub(crate) fn exited(status: impl fmt::Display, is_success: bool, errors: &str) -> Self {
        Self::Exited {
            is_success,
            said: format!("{status}. {}", gist(errors)).trim_end().to_owned(),
        }
    }

    /// What it says of a scene that the program did not finish with.
    fn finding(&self, has_steps: bool) -> Finding {
        // What C and C++ have not flushed is lost, but an exception loses nothing.
        let advised = |words: String| match has_steps
            || words.contains("Error:")
            || words.contains("Exception")
        {
            true => words,
            false => format!("{words} {}", tr!("check.flush")),
        };
        match self {
            Self::Exited { said, .. } => Finding::Crash(advised(tr!("check.crash", said = said))),
            Self::Hung => Finding::Hang(advised(tr!("check.hang").into())),
            Self::OutOfMemory => Finding::Crash(tr!("live.memory").into()),
            Self::Done | Self::Flooded => Finding::Hang(tr!("check.flood").into()),
        }
    }
}

/// The line of a traceback that names the error, or else the last.
fn gist(errors: &str) -> String {
    let mut lines = errors.lines().map(str::trim).filter(|line| !line.is_empty()).rev();
    let named = lines.clone().find(|line| line.contains("Error:") || line.contains("Exception"));
    let line = named.or(lines.next()).unwrap_or_default();
    line.chars().filter(|c| !c.is_control()).take(300).collect()
}

/// The result of `work`, whose host does its waiting by blocking the thread.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
