//! What the user is told: notices, which wait to be dismissed, and toasts, which go by themselves.

use super::files::{Download, DraftId, label};
use super::{FileCommand, Workspace};
use crate::text::tr;

const SECONDS: f64 = 3.0;
/// Long enough to read two sentences, and to act on them.
const SECONDS_WITH_OFFER: f64 = 15.0;

#[derive(Default)]
pub(crate) struct Messages {
    /// Oldest first. They may contain a user's own words.
    pub(crate) notices: Vec<String>,
    pub(crate) toast: Option<Toast>,
}

pub(crate) struct Toast {
    pub(crate) text: String,
    pub(crate) offer: Option<Offer>,
    shown_since: Option<f64>,
}

/// What a toast's button does.
pub(crate) enum Offer {
    BringBack(DraftId),
    ConfirmDownload(Download),
}

impl Offer {
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::BringBack(_) => tr!("files.bring_back"),
            Self::ConfirmDownload(_) => tr!("web.downloaded"),
        }
    }

    pub(crate) fn command(&self) -> FileCommand {
        match self {
            Self::BringBack(draft) => FileCommand::Restore(draft.clone()),
            Self::ConfirmDownload(download) => FileCommand::ConfirmDownload(download.clone()),
        }
    }
}

impl Messages {
    pub(super) fn notify(&mut self, message: impl Into<String>) {
        self.notices.push(message.into());
    }

    pub(super) fn dismiss_notice(&mut self) {
        self.notices.drain(..self.notices.len().min(1));
    }

    pub(super) fn show_toast(&mut self, text: String) {
        self.toast = Some(Toast { text, offer: None, shown_since: None });
    }

    pub(super) fn offer(&mut self, text: String, offer: Offer) {
        self.toast = Some(Toast { text, offer: Some(offer), shown_since: None });
    }

    /// Tells the user if a scene has just been left with unsaved edits. An audience is not told.
    pub(super) fn announce_left_scene(&mut self, workspace: &mut Workspace, has_audience: bool) {
        let id = workspace.documents.current_mut().just_left.take();
        let work = workspace.document().left_unsaved().find(|work| Some(work.id) == id);
        if let Some(work) = work.filter(|_| !has_audience) {
            let bring_back = Offer::BringBack(DraftId::Left(workspace.dimension(), work.id));
            self.offer(tr!("files.put_aside", name = label(&work)), bring_back);
        }
    }

    pub(super) fn expire_toast(&mut self, workspace: &Workspace, now: f64) {
        self.toast.take_if(|toast| {
            let applies = match &toast.offer {
                Some(Offer::BringBack(draft)) => {
                    let mut left = workspace.document().left_unsaved();
                    left.any(|work| *draft == DraftId::Left(workspace.dimension(), work.id))
                }
                _ => true,
            };
            let seconds = if toast.offer.is_some() { SECONDS_WITH_OFFER } else { SECONDS };
            !applies || now - *toast.shown_since.get_or_insert(now) > seconds
        });
    }
}
