//! Work on the page's only thread, put off until its dialog has been painted.

use std::task::Poll;

pub(crate) struct Task<T> {
    work: Option<Box<dyn FnOnce() -> T>>,
    frames_left: u8,
}

impl<T: 'static> Task<T> {
    pub(crate) const IN_BACKGROUND: bool = false;

    pub(crate) fn spawn(work: impl FnOnce() -> T + 'static) -> Self {
        Self { work: Some(Box::new(work)), frames_left: 5 }
    }

    pub(super) fn done(result: T) -> Self {
        Self { frames_left: 0, ..Self::spawn(|| result) }
    }

    pub(crate) fn poll(&mut self) -> Poll<Option<T>> {
        let Some(left) = self.frames_left.checked_sub(1) else {
            return Poll::Ready(self.work.take().map(|work| work()));
        };
        self.frames_left = left;
        Poll::Pending
    }
}
