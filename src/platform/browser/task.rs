//! Long work in a Web Worker, so that it can show progress and be cancelled.
//!
//! A page on a plain web server may not share memory between threads. So `assets/web/work.js` pauses
//! the app after the frame, and starts a worker on a copy of its memory. That calls `do_work`, and its
//! memory then replaces the app's, result and all. To cancel is to end the worker and keep the old memory.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::task::Poll;

use super::host;
use crate::platform::Unfinished;

type Work = Box<dyn FnOnce()>;

thread_local! {
    static HANDED_OVER: RefCell<Vec<Work>> = const { RefCell::new(Vec::new()) };
}

pub(crate) struct Task<T> {
    /// It waits for the first `poll`, so that the paused frame does not show the dialog that began it.
    work: Option<Work>,
    result: Rc<Cell<Option<T>>>,
}

impl<T: 'static> Task<T> {
    pub(crate) fn spawn(work: impl FnOnce() -> T + 'static) -> Self {
        let result = Rc::new(Cell::new(None));
        let place = Rc::clone(&result);
        Self { work: Some(Box::new(move || place.set(Some(work())))), result }
    }

    pub(super) fn done(result: T) -> Self {
        Self { work: None, result: Rc::new(Cell::new(Some(result))) }
    }

    pub(crate) fn poll(&mut self) -> Poll<Result<T, Unfinished>> {
        if let Some(work) = self.work.take() {
            HANDED_OVER.with_borrow_mut(|all| all.push(work));
            host::tell("work", "");
        }
        if let Some(result) = self.result.take() {
            return Poll::Ready(Ok(result));
        }
        let unfinished = match host::text("outcome", "").as_deref() {
            None => return Poll::Pending,
            Some("cancelled") => Unfinished::Cancelled,
            Some(_) => Unfinished::Failed,
        };
        HANDED_OVER.take();
        Poll::Ready(Err(unfinished))
    }
}

#[expect(unsafe_code, reason = "an export can be declared in no other way")]
#[unsafe(no_mangle)]
extern "C" fn do_work() {
    HANDED_OVER.take().into_iter().for_each(|work| work());
}

/// The app is paused, so the page draws the dialog.
pub(crate) fn show_progress(title: &str, stage: &str, share: f32) {
    host::tell("progress", &format!("{share}\n{stage}\n{title}"));
}
