//! Work on the page's only thread, put off until its dialog has been painted.

use std::task::Poll;

use super::host;

/// Enough for a dialog to fade in.
const FRAMES_TO_WAIT: u8 = 8;

pub(crate) struct Task<T> {
    work: Option<Box<dyn FnOnce() -> T>>,
    frames_left: u8,
}

impl<T: 'static> Task<T> {
    pub(crate) const IN_BACKGROUND: bool = false;

    pub(crate) fn spawn(work: impl FnOnce() -> T + 'static) -> Self {
        Self { work: Some(Box::new(work)), frames_left: FRAMES_TO_WAIT }
    }

    pub(super) fn done(result: T) -> Self {
        Self { work: Some(Box::new(|| result)), frames_left: 0 }
    }

    pub(crate) fn poll(&mut self) -> Poll<Option<T>> {
        let Some(left) = self.frames_left.checked_sub(1) else {
            return Poll::Ready(self.work.take().map(|work| work()));
        };
        // The page's own bar keeps moving while this thread is taken.
        host::tell("busy", "yes");
        self.frames_left = left;
        Poll::Pending
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        host::tell("busy", "");
    }
}
