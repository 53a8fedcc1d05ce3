//! A user's program as a text, run in the sandbox of `assets/web/live`.

use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use serde_json::{Value, json};

use super::host;
use crate::checking::program::{Batch, Ending, Host, Job, Listener, Untested};
use crate::checking::starter::Language;
use crate::text::tr;

/// How many lines it may print without reading more input, and how many more for each answer.
const MAX_LINES: [usize; 2] = [6000, 40];
const MAX_CHARACTERS: usize = 32 << 20;
const MAX_MEMORY: usize = 256 << 20;
/// Of standard error.
const LAST_LINES: usize = 60;

#[derive(Clone)]
pub(crate) struct Launcher {
    pub(crate) language: &'static Language,
    pub(crate) text: Rc<str>,
}

/// The sandbox's name for a run. Dropping it drops the run, if that has not begun.
struct RunId(String);

impl Drop for RunId {
    fn drop(&mut self) {
        host::tell("forgetProgram", &self.0);
    }
}

impl Host for Launcher {
    const FIRST_PATIENCE: Duration = Duration::from_secs(2);

    async fn run(&self, job: Job) -> Result<Batch, Untested> {
        let order = json!({
            "language": self.language.name,
            "file": self.language.file,
            "source": &*self.text,
            "argument": job.dimension.m().to_string(),
            "input": job.input,
            "seconds": job.patience.as_secs_f64(),
            "lines": MAX_LINES[0] + MAX_LINES[1] * job.answers,
            "characters": MAX_CHARACTERS,
            "memory": MAX_MEMORY,
        });
        let id =
            RunId(host::text("startProgram", &order.to_string()).ok_or(Untested::Interrupted)?);
        let outcome =
            poll_fn(|_| host::text("programOutcome", &id.0).map_or(Poll::Pending, Poll::Ready))
                .await;
        let outcome: Value = serde_json::from_str(&outcome).unwrap_or_default();
        let text = |key: &str| outcome[key].as_str().unwrap_or_default();

        let (mut listener, mut lines) = (Listener::default(), text("output").split_inclusive('\n'));
        let heard = lines.find_map(|line| {
            listener.hear(line);
            listener.ending(job.answers)
        });
        let errors: Vec<&str> = text("errors").lines().collect();
        let errors = errors[errors.len().saturating_sub(LAST_LINES)..].join("\n");
        let status = outcome["status"].as_i64().unwrap_or(1);
        let ending = heard.unwrap_or_else(|| match text("limit") {
            "time" => Ending::Hung,
            "output" => Ending::Flooded,
            "memory" => Ending::OutOfMemory,
            _ => Ending::exited(tr!("live.exit", status = status), status == 0, &errors),
        });
        let line = outcome["line"].as_u64().map(|line| line as usize);
        let took = Duration::from_millis((1e3 * outcome["seconds"].as_f64().unwrap_or(0.0)) as u64);
        Ok(Batch { text: listener.text, errors, ending, line, took })
    }
}

/// Work with a program, which goes on a little in each frame. The page asks for one when a run ends.
pub(crate) struct Running<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T: 'static> Running<T> {
    pub(crate) fn start(
        launcher: Launcher,
        work: impl AsyncFnOnce(Launcher) -> T + 'static,
    ) -> Self {
        Self(Box::pin(async move { work(launcher).await }))
    }

    /// It is not to be called again after it has given the result.
    pub(crate) fn poll(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }
}
