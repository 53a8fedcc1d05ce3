//! The dialog for long work: a progress bar and a way to cancel.

use egui::{Context, Id, ProgressBar};

use super::dialog::{self, Form, Next};
use crate::app::model::Dialog;
use crate::app::model::{Commands, Model};
use crate::app::paint::colour;
use crate::text::{Ink, tr};

/// Work that ends sooner than this shows no dialog.
const QUIET_SECONDS: f64 = 0.25;

#[derive(Default)]
pub(super) struct Progress {
    began: Option<f64>,
}

impl Form for Progress {
    fn show(&mut self, ctx: &Context, model: &Model, _: &mut Commands) -> Next {
        let Some((_, Dialog::Job(job))) = model.dialogs.shown() else { return Next::Close };
        let now = ctx.input(|input| input.time);
        if now - *self.began.get_or_insert(now) < QUIET_SECONDS {
            dialog::block_clicks(ctx, Id::new("job"));
            return Next::Stay;
        }
        let (stage, share) = job.status();
        let next = dialog::card(ctx, &job.title, 380.0, |ui| {
            ui.add(ProgressBar::new(share).desired_height(8.0).fill(colour(Ink::A)));
            dialog::remark(ui, tr!(stage), Ink::Muted);
            let cancel = |ui: &mut egui::Ui| dialog::plain_button(ui, tr!("files.cancel"));
            if job.can_cancel && dialog::footer(ui, cancel) { Next::Close } else { Next::Stay }
        });
        if job.can_cancel { next } else { Next::Stay }
    }
}
