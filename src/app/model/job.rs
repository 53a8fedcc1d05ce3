//! Long work, done in the background so that the window stays responsive.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, Weak};
use std::task::Poll;

use super::dialogs::open_dialog;
use super::{Dialog, Model};
use crate::platform::{self, Task, Unfinished};
use crate::scene::import::Progress;
use crate::text::tr;

/// A stage's key in the catalogue, and the share of all the work that is done.
type Status = Mutex<(&'static str, f32)>;
type Finish = Box<dyn FnOnce(&mut Model) + Send>;

/// The worker's side. Closing the dialog drops the status, which tells the worker to stop.
pub(crate) struct Reporter {
    title: String,
    status: Weak<Status>,
}

impl Reporter {
    pub(crate) fn report(&self, stage: &'static str, share: f32) -> ControlFlow<()> {
        let Some(status) = self.status.upgrade() else { return ControlFlow::Break(()) };
        if let Ok(mut status) = status.lock() {
            *status = (stage, share);
        }
        platform::show_progress(&self.title, tr!(stage), share);
        ControlFlow::Continue(())
    }

    pub(super) fn import(&self, progress: Progress) -> ControlFlow<()> {
        match progress {
            Progress::Loading(share) => self.report("files.stage.reading", 0.1 * share),
            Progress::Parsing(share) => self.report("files.stage.reading", 0.1 + 0.2 * share),
            Progress::Building(share) => self.report("files.stage.building", 0.3 + 0.7 * share),
        }
    }
}

pub(crate) struct Job {
    pub(crate) title: String,
    pub(crate) can_cancel: bool,
    status: Arc<Status>,
    task: Task<Finish>,
}

impl Job {
    pub(crate) fn status(&self) -> (&'static str, f32) {
        self.status.lock().map_or(("files.stage.working", 0.0), |status| *status)
    }
}

/// Does `work` in the background, and then `finish` with its result unless it was cancelled.
pub(crate) fn start<T: Send + 'static>(
    model: &mut Model,
    title: String,
    can_cancel: bool,
    work: impl FnOnce(&Reporter) -> T + Send + 'static,
    finish: impl FnOnce(&mut Model, T) + Send + 'static,
) {
    let status = Arc::new(Mutex::new(("files.stage.working", 0.0)));
    let reporter = Reporter { title: title.clone(), status: Arc::downgrade(&status) };
    let task = Task::spawn(move || -> Finish {
        let _ = reporter.report("files.stage.working", 0.0);
        let result = work(&reporter);
        Box::new(move |model| finish(model, result))
    });
    open_dialog(model, Dialog::Job(Job { title, can_cancel, status, task }));
}

/// Finishes the running job, if its work is done.
pub(super) fn poll(model: &mut Model) {
    let Some(Dialog::Job(job)) = &mut model.dialogs.open else { return };
    let Poll::Ready(finish) = job.task.poll() else { return };
    let title = std::mem::take(&mut job.title);
    model.dialogs.open = None;
    match finish {
        Ok(finish) => finish(model),
        Err(Unfinished::Failed) => model.messages.notify(tr!("files.failed", job = title)),
        #[cfg(target_arch = "wasm32")]
        Err(Unfinished::Cancelled) => model.messages.show_toast(tr!("files.job.cancelled").into()),
    }
}
