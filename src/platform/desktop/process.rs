//! One run of a program on a batch of scenes. Whatever it does, it is stopped with all its children.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::checking::program::{Batch, Ending, Job, Listener};

/// Of standard error, for the message about a crash.
const LAST_BYTES: usize = 4096;
const POLL: Duration = Duration::from_millis(20);

/// Set by Ctrl+C, which does not reach a program, since that has a process group of its own.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// How many calls of `run` have yet to return.
static RUNS: AtomicUsize = AtomicUsize::new(0);

/// Stops every program, and lets no more start. Otherwise an endless one would outlive this process.
pub(crate) fn stop_programs() {
    INTERRUPTED.store(true, Ordering::SeqCst);
    while RUNS.load(Ordering::SeqCst) > 0 {
        thread::sleep(POLL);
    }
}

pub(crate) fn stop_programs_on_interrupt(then: fn()) {
    // Without a handler, Ctrl+C still ends this process.
    let _ = ctrlc::set_handler(move || {
        stop_programs();
        then();
    });
}

/// What the caller wants of a program that is running.
pub(super) enum Wish {
    GoOn,
    End(Ending),
    Abandon,
}

/// Kills the program and its children when it is dropped.
///
/// Only the program itself is ever waited for. On Windows the wrapper's `try_wait` uses up the
/// messages of its job object, and its `wait` would then wait for ever for one more.
struct Running(Box<dyn ChildWrapper>);

impl Running {
    fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // It may be gone already.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

/// `wish` is given the program's process id, and is asked often. `None` if the run was abandoned.
pub(super) fn run(
    command: &[OsString],
    job: Job,
    wish: impl FnMut(u32) -> Wish,
) -> io::Result<Option<Batch>> {
    RUNS.fetch_add(1, Ordering::SeqCst);
    let batch =
        if INTERRUPTED.load(Ordering::SeqCst) { Ok(None) } else { listen(command, job, wish) };
    RUNS.fetch_sub(1, Ordering::SeqCst);
    batch
}

fn listen(
    command: &[OsString],
    Job { input, answers, patience, .. }: Job,
    mut wish: impl FnMut(u32) -> Wish,
) -> io::Result<Option<Batch>> {
    let began = Instant::now();
    let mut wrapped = CommandWrap::with_new(located(&command[0]), |program| {
        // Python would otherwise hold its output back, and lose it if it then hangs.
        program.args(&command[1..]).env("PYTHONUNBUFFERED", "1");
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    let mut child = Running(wrapped.spawn()?);
    let pipes = (child.0.stdin().take(), child.0.stdout().take(), child.0.stderr().take());
    let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
        return Err(io::ErrorKind::BrokenPipe.into());
    };
    // A program that does not read its input fails by its missing answers.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let (lines, errors) = (lines_of(stdout), tail_of(stderr));

    let (mut listener, mut since, mut said) = (Listener::default(), Instant::now(), None);
    let last_words = || errors.recv_timeout(10 * POLL).unwrap_or_default();
    let ending = loop {
        match (listener.ending(answers), wish(child.0.id())) {
            (_, Wish::Abandon) => return Ok(None),
            _ if INTERRUPTED.load(Ordering::SeqCst) => return Ok(None),
            (Some(ending), _) | (_, Wish::End(ending)) => break ending,
            _ if since.elapsed() > patience => break Ending::Hung,
            _ => {}
        }
        match lines.recv_timeout(POLL) {
            Ok(text) => since = if listener.hear(&text) { Instant::now() } else { since },
            Err(reason) => match child.status()? {
                Some(status) if reason == RecvTimeoutError::Disconnected => {
                    break Ending::exited(status, status.success(), said.insert(last_words()));
                }
                // Its children may still hold the pipe open, and have yet to answer.
                _ if reason == RecvTimeoutError::Disconnected => {
                    thread::sleep(Duration::from_millis(1))
                }
                _ => {}
            },
        }
    };
    let took = began.elapsed();
    drop(child);
    let errors = said.unwrap_or_else(last_words);
    Ok(Some(Batch { text: listener.text, errors, ending, line: None, took }))
}

/// The file that a command's first word means. On Windows, `Command` alone would miss a program in
/// the current folder, and one such as `npx` or `gradle`, whose file ends in `.cmd` or `.bat`.
fn located(name: &OsStr) -> PathBuf {
    let search = || {
        let here = env::current_dir().ok()?;
        which::which(name).or_else(|_| which::which_in(name, Some("."), here)).ok()
    };
    cfg!(windows).then(search).flatten().unwrap_or_else(|| name.into())
}

/// A very long line comes in pieces.
fn lines_of(pipe: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = sync_channel(64);
    thread::spawn(move || {
        let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
        while pipe.by_ref().take(1 << 20).read_until(b'\n', &mut line).is_ok_and(|read| read > 0)
            && sender.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
        {
            line.clear();
        }
    });
    receiver
}

fn tail_of(mut pipe: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = sync_channel(1);
    thread::spawn(move || {
        let (mut tail, mut piece) = (Vec::new(), [0; LAST_BYTES]);
        while let Ok(read @ 1..) = pipe.read(&mut piece) {
            tail.extend(&piece[..read]);
            tail.drain(..tail.len().saturating_sub(LAST_BYTES));
        }
        sender.send(String::from_utf8_lossy(&tail).into_owned())
    });
    receiver
}
