//! Long work, with a progress bar and a way out.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, Weak};
use std::task::Poll;

use egui::{Context, Id, ProgressBar};

use super::dialog::{self, Dialog, Next};
use crate::app::paint::colour;
use crate::app::platform::Task;
use crate::app::state::State;
use crate::scene::import::Progress;
use crate::text::{Ink, tr};

/// Work that ends sooner than this shows no dialog.
const QUIET_SECONDS: f64 = 0.25;

/// A stage's key in the catalogue, and the share of all the work that is done.
type Status = Mutex<(&'static str, f32)>;
type Finish = Box<dyn FnOnce(&mut State) + Send>;

/// The worker's side. Closing the dialog drops the status, which tells the worker to stop.
pub(super) struct Reporter(Weak<Status>);

impl Reporter {
    pub(super) fn report(&self, stage: &'static str, share: f32) -> ControlFlow<()> {
        let Some(status) = self.0.upgrade() else { return ControlFlow::Break(()) };
        if let Ok(mut status) = status.lock() {
            *status = (stage, share);
        }
        ControlFlow::Continue(())
    }

    pub(super) fn import(&self, progress: Progress) -> ControlFlow<()> {
        match progress {
            Progress::Loading(share) => self.report("files.stage.reading", 0.1 * share),
            Progress::Parsing(share) => self.report("files.stage.reading", 0.1 + 0.5 * share),
            Progress::Hull => self.report("files.stage.hull", 0.6),
            Progress::Checking(share) => self.report("files.stage.checking", 0.8 + 0.2 * share),
        }
    }
}

pub(super) struct Job {
    title: String,
    status: Arc<Status>,
    task: Task<Finish>,
    began: Option<f64>,
    can_cancel: bool,
}

/// Does `work` out of the window's way, and then `finish` with its result unless it was cancelled.
pub(super) fn start<T: Send + 'static>(
    state: &mut State,
    title: String,
    can_cancel: bool,
    work: impl FnOnce(&Reporter) -> T + Send + 'static,
    finish: impl FnOnce(&mut State, T) + Send + 'static,
) {
    let status = Arc::new(Mutex::new(("files.stage.working", 0.0)));
    let reporter = Reporter(Arc::downgrade(&status));
    let task = Task::spawn(move || -> Finish {
        let result = work(&reporter);
        Box::new(move |state| finish(state, result))
    });
    dialog::open(state, Job { title, status, task, began: None, can_cancel });
}

impl Dialog for Job {
    fn show(&mut self, ctx: &Context, state: &mut State) -> Next {
        if let Poll::Ready(finish) = self.task.poll() {
            match finish {
                Some(finish) => finish(state),
                None => state.notices.push(tr!("files.failed", job = self.title)),
            }
            return Next::Close;
        }
        ctx.request_repaint();
        if !Task::<Finish>::IN_BACKGROUND {
            // Once the work begins nothing can be painted or clicked, so this is all there is to say.
            dialog::card(ctx, &self.title, 380.0, |ui| {
                dialog::remark(ui, tr!("web.busy"), Ink::Muted);
                Next::Stay
            });
            return Next::Stay;
        }
        let now = ctx.input(|input| input.time);
        if now - *self.began.get_or_insert(now) < QUIET_SECONDS {
            dialog::shield(ctx, Id::new("job"));
            return Next::Stay;
        }
        let (stage, share) =
            self.status.lock().map_or(("files.stage.working", 0.0), |status| *status);
        let next = dialog::card(ctx, &self.title, 380.0, |ui| {
            ui.add(ProgressBar::new(share).desired_height(8.0).fill(colour(Ink::A)));
            dialog::remark(ui, tr!(stage), Ink::Muted);
            let cancel = |ui: &mut egui::Ui| dialog::plain_button(ui, tr!("files.cancel"));
            if self.can_cancel && dialog::footer(ui, cancel) { Next::Close } else { Next::Stay }
        });
        if self.can_cancel { next } else { Next::Stay }
    }
}
