//! One run of a program on a batch of scenes. Whatever it does, it is stopped with all its children.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::checking::log::{Word, line};

/// A scene whose output goes past either of these is taken to go on for ever.
const MAX_STEPS: usize = 2000;
const MAX_BYTES: usize = 16 << 20;
/// Of standard error, for the message about a crash.
const LAST_BYTES: usize = 4096;
const POLL: Duration = Duration::from_millis(20);

/// Set by Ctrl+C, which does not reach the program, since that has a process group of its own.
pub(super) static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) struct Batch {
    /// What was printed for each scene that was answered.
    pub(super) answered: Vec<String>,
    /// What was printed after that.
    pub(super) rest: String,
    pub(super) ending: Ending,
}

pub(super) enum Ending {
    Done,
    Hung,
    Flooded,
    /// With its exit status, and the gist of what it wrote to standard error.
    Exited(String),
    Interrupted,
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

/// Gives `input` to the program, and waits for `count` answers, each for at most `patience`.
pub(super) fn run(
    command: &[OsString],
    input: String,
    count: usize,
    patience: Duration,
) -> io::Result<Batch> {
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

    let (mut answered, mut rest) = (Vec::new(), String::new());
    let (mut steps, mut bytes, mut since) = (0, 0, Instant::now());
    let ending = loop {
        if answered.len() == count {
            break Ending::Done;
        } else if INTERRUPTED.load(Ordering::Relaxed) {
            break Ending::Interrupted;
        } else if steps > MAX_STEPS || bytes > MAX_BYTES {
            break Ending::Flooded;
        } else if since.elapsed() > patience {
            break Ending::Hung;
        }
        match lines.recv_timeout(POLL) {
            Ok(text) => {
                let word = line::split(&text).map(|it| it.0);
                (steps, bytes) =
                    (steps + usize::from(word == Some(Word::Support)), bytes + text.len());
                // A line that the program died in the middle of would be misread.
                if text.ends_with('\n') || word.is_some_and(Word::is_answer) {
                    rest += &text;
                }
                if word.is_some_and(Word::is_answer) {
                    answered.push(std::mem::take(&mut rest));
                    (steps, bytes, since) = (0, 0, Instant::now());
                }
            }
            Err(reason) => match child.status()? {
                Some(status) if reason == RecvTimeoutError::Disconnected => {
                    let said = errors.recv_timeout(10 * POLL).unwrap_or_default();
                    break Ending::Exited(
                        format!("{status}. {}", gist(&said)).trim_end().to_owned(),
                    );
                }
                // Its children may still hold the pipe open, and have yet to answer.
                _ if reason == RecvTimeoutError::Disconnected => {
                    thread::sleep(Duration::from_millis(1))
                }
                _ => {}
            },
        }
    };
    Ok(Batch { answered, rest, ending })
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

/// The line of a traceback that names the error, or else the last.
fn gist(errors: &str) -> String {
    let mut lines = errors.lines().map(str::trim).filter(|line| !line.is_empty()).rev();
    let named = lines.clone().find(|line| line.contains("Error:") || line.contains("Exception"));
    let line = named.or(lines.next()).unwrap_or_default();
    line.chars().filter(|c| !c.is_control()).take(300).collect()
}
