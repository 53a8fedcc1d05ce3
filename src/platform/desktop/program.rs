//! A user's program as a command, run by a terminal's test or beside the window.

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::process::{self, Wish};
use crate::checking::program::{Batch, Ending, Host, Job, Untested, finish};
use crate::text::{Language, tr};

/// For a watched program, with all its children. It is run at every save, however unfinished.
const MAX_MEMORY: u64 = 2 << 30;
const MEMORY_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Clone)]
pub(crate) struct Launcher {
    command: Vec<OsString>,
    /// Whether the dimension of each job is added to the command.
    takes_dimension: bool,
    /// For a watched program: set when its result is no longer wanted.
    abandoned: Option<Arc<AtomicBool>>,
}

impl Launcher {
    pub(crate) fn of_command(command: Vec<OsString>) -> Self {
        Self { command, takes_dimension: false, abandoned: None }
    }

    pub(crate) fn taking_dimension(self, takes_dimension: bool) -> Self {
        Self { takes_dimension, ..self }
    }
}

impl Host for Launcher {
    const FIRST_PATIENCE: Duration = Duration::from_millis(13_500);

    async fn run(&self, job: Job) -> Result<Batch, Untested> {
        let mut command = self.command.clone();
        command.extend(self.takes_dimension.then(|| job.dimension.m().to_string().into()));
        let mut measured = Instant::now();
        let wish = |id| match &self.abandoned {
            Some(abandoned) if abandoned.load(Ordering::Relaxed) => Wish::Abandon,
            Some(_) if measured.elapsed() > MEMORY_INTERVAL => {
                measured = Instant::now();
                if memory_of(id) > MAX_MEMORY { Wish::End(Ending::OutOfMemory) } else { Wish::GoOn }
            }
            _ => Wish::GoOn,
        };
        let batch = process::run(&command, job, wish).map_err(|reason| {
            let program = command[0].display();
            Untested::Refused(tr!("check.cannot_start", program = program, reason = reason))
        });
        batch?.ok_or(Untested::Interrupted)
    }
}

/// That of a process and its descendants, in bytes.
fn memory_of(id: u32) -> u64 {
    let (mut system, wanted) =
        (System::new(), ProcessRefreshKind::nothing().with_memory().without_tasks());
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let is_ours = |pid: Pid| {
        // Ids are used again, so a line of parents may be a circle.
        let line = std::iter::successors(Some(pid), |&pid| system.process(pid)?.parent());
        line.take(32).any(|pid| pid.as_u32() == id)
    };
    system.processes().values().filter(|it| is_ours(it.pid())).map(sysinfo::Process::memory).sum()
}

/// Work with a program, on a thread of its own. Dropping it stops the program.
pub(crate) struct Running<T> {
    result: Receiver<T>,
    abandoned: Arc<AtomicBool>,
}

impl<T: Send + 'static> Running<T> {
    pub(crate) fn start(
        launcher: Launcher,
        work: impl AsyncFnOnce(Launcher) -> T + Send + 'static,
    ) -> Self {
        let ((sender, result), language) = (channel(), Language::current());
        let abandoned = Arc::new(AtomicBool::new(false));
        let launcher = Launcher { abandoned: Some(Arc::clone(&abandoned)), ..launcher };
        std::thread::spawn(move || {
            language.make_current();
            let _ = sender.send(finish(work(launcher)));
        });
        Self { result, abandoned }
    }

    /// It never waits.
    pub(crate) fn poll(&mut self) -> Option<T> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.abandoned.store(true, Ordering::Relaxed);
    }
}
