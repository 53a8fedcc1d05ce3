//! Work on another thread, so that the window stays alive.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::task::Poll;
use std::time::Duration;

use crate::platform::Unfinished;
use crate::text::Language;

pub(crate) struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    pub(crate) fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let ((sender, receiver), language) = (channel(), Language::current());
        // A thread that cannot start drops its sender, which `poll` reports.
        let _ = std::thread::Builder::new().stack_size(8 << 20).spawn(move || {
            language.make_current();
            let _ = sender.send(work());
        });
        Self(receiver)
    }

    pub(super) fn done(result: T) -> Self {
        let (sender, receiver) = channel();
        let _ = sender.send(result);
        Self(receiver)
    }

    /// It waits a moment, to leave the processor to the work.
    pub(crate) fn poll(&mut self) -> Poll<Result<T, Unfinished>> {
        match self.0.recv_timeout(Duration::from_millis(25)) {
            Err(RecvTimeoutError::Timeout) => Poll::Pending,
            result => Poll::Ready(result.map_err(|_| Unfinished::Failed)),
        }
    }
}

/// The app goes on running beside the work, and draws the progress itself.
pub(crate) fn show_progress(_: &str, _: &str, _: f32) {}
