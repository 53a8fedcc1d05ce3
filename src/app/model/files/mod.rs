//! Opening, saving, importing, exporting and sharing. `app::dialogs` draws their dialogs.

mod add;
mod comments;
mod drafts;
pub(super) mod export;
mod names;
pub(super) mod open;
mod recent;
mod save;
pub(super) mod share;

use std::path::{Path, PathBuf};

pub(crate) use add::{Destination, Import, NewPoints};
pub(super) use drafts::restore_in_place;
pub(crate) use drafts::{Draft, DraftId};
pub(crate) use export::{ExportOptions, SIZES, extension};
pub(crate) use names::{file_name, one_line};
pub(super) use names::{label, titled};
pub(crate) use recent::list as recent_files;
pub(crate) use save::{Conflict, Download};
pub(crate) use share::{Sharing, address};

use super::dialogs::open_dialog;
use super::workspace::document::Unsaved;
use super::{Dialog, Model, Sandbox, job};
use crate::platform::{self, Ask, Source};
use crate::scene::Scene;
use crate::text::{Language, tr};

/// How often a write that has failed is tried again, while the window is awake.
const RETRY_SECONDS: f64 = 3.0;

#[derive(Clone)]
pub(crate) enum FileCommand {
    /// Opens what the command line or the page's address names.
    Start(Source),
    AskToOpen,
    AskToImport,
    /// Opens a scene, a lesson or a model.
    Open(PathBuf),
    /// The answer to the open file dialog.
    FileChosen(PathBuf),
    Save,
    SaveAs,
    /// Saves over the file that the open dialog says has changed.
    Overwrite,
    ConfirmDownload(Download),

    /// Opens the dialog for a list of points, with this text in it.
    Paste(String),
    AddPoints(NewPoints),
    AskForProblem,
    /// Shows a scene that was typed in.
    OpenProblem(Box<Scene>),

    AskToExport,
    SetExportOptions(ExportOptions),
    Export,
    /// Exports the open lesson as a handout, or else the scene as a worksheet.
    ExportDocument {
        with_answers: bool,
    },

    Share(Sharing),
    AskForAddress,
    SetAddress(String),
    Copied(Sharing),
    AskForLink,
    FollowLink(String),
    /// Shows the sandbox as it was, for a browser's Back button.
    Return(Sandbox),

    OfferDrafts,
    Restore(DraftId),
    Discard(DraftId),
}

#[derive(Default)]
pub(crate) struct Files {
    drafts: drafts::Drafts,
    pub(crate) export_options: ExportOptions,
    /// Whether the unsaved work of earlier runs has been offered.
    pub(super) drafts_offered: bool,
    /// The time of the present frame, and that at which failed writes are next tried again.
    pub(super) now: f64,
    next_retry: f64,
}

impl Files {
    /// Whoever asks for a scene wants to see it. The File menu still offers their unsaved work.
    pub(super) fn new(is_asked_for_a_scene: bool) -> Self {
        Self { drafts_offered: is_asked_for_a_scene, ..Self::default() }
    }

    pub(super) fn draft_name(&self, work: &Unsaved<'_>) -> Option<String> {
        self.drafts.name_of(work)
    }
}

/// The files' share of `Model::apply`.
pub(super) fn apply(model: &mut Model, command: FileCommand) {
    match command {
        FileCommand::Start(Source::Read(path)) => open::came_from(model, &path),
        FileCommand::Start(Source::Unread(path)) | FileCommand::Open(path) => {
            model.files.drafts_offered = true;
            open::file(model, path);
        }
        FileCommand::Start(Source::Link(link)) | FileCommand::FollowLink(link) => {
            share::follow(model, &link);
        }
        FileCommand::AskToOpen => open::ask_for_scene(model),
        FileCommand::AskToImport => open::ask_for_mesh(model),
        FileCommand::FileChosen(path) => {
            if let Some(Dialog::ChooseFile(_, then)) = model.dialogs.open.take() {
                then(model, path);
            }
        }
        FileCommand::Save => save::save(model),
        FileCommand::SaveAs => save::save_as(model),
        FileCommand::Overwrite => save::overwrite(model),
        FileCommand::ConfirmDownload(download) => save::confirm_download(model, download),

        FileCommand::Paste(text) => open_dialog(model, Dialog::Paste(text)),
        FileCommand::AddPoints(points) => add::points(model, points),
        FileCommand::AskForProblem => open_dialog(model, Dialog::Problem),
        FileCommand::OpenProblem(scene) => add::problem(model, *scene),

        FileCommand::AskToExport if refused_in_lesson(model) => {}
        FileCommand::AskToExport => open_dialog(model, Dialog::Export),
        FileCommand::SetExportOptions(options) => model.files.export_options = options,
        FileCommand::Export => export::scene(model),
        FileCommand::ExportDocument { with_answers } => export::document(model, with_answers),

        FileCommand::Share(what) => share::share(model, what, false),
        FileCommand::AskForAddress => share::share(model, Sharing::Link, true),
        FileCommand::SetAddress(address) => share::set_address(model, &address),
        FileCommand::Copied(what) => {
            let key = if what == Sharing::Link { "web.link.copied" } else { "book.embed_copied" };
            model.messages.show_toast(tr!(key).into());
        }
        FileCommand::Return(sandbox) => share::return_to(model, sandbox),
        FileCommand::AskForLink => open_dialog(model, Dialog::OpenLink),

        FileCommand::OfferDrafts => drafts::offer(model),
        FileCommand::Restore(draft) => drafts::restore(model, draft),
        FileCommand::Discard(draft) => drafts::discard(model, draft),
    }
}

pub(super) fn advance(model: &mut Model, now: f64) {
    model.files.now = now;
    job::poll(model);
    model.messages.expire_toast(&model.workspace, now);
}

pub(super) fn idle(model: &mut Model) {
    // The offer waits until it interrupts neither a lesson, a talk nor another dialog.
    let occupied = model.in_lesson() || model.mode.is_presenting() || model.dialogs.open.is_some();
    if !occupied && !std::mem::replace(&mut model.files.drafts_offered, true) {
        drafts::offer(model);
    }
    model.messages.announce_left_scene(&mut model.workspace, model.mode.is_presenting());

    let retry = model.files.now >= model.files.next_retry;
    if retry {
        model.files.next_retry = model.files.now + RETRY_SECONDS;
    }
    // The first frames are in English whatever the language is, so notices wait for them to pass.
    let can_tell = Language::current() == model.language;
    for file in [&mut model.settings_file, model.course.progress_file()] {
        if retry {
            file.retry();
        }
        if can_tell && let Some(problem) = file.take_problem() {
            model.messages.notices.push(problem.to_string());
        }
    }
    drafts::store(model, retry);
}

/// Calls `then` with the file that the user picks. `save_as` suggests a name for one to write.
pub(super) fn ask_for_file(
    model: &mut Model,
    title: String,
    extensions: &'static [&'static str],
    save_as: Option<String>,
    then: impl FnOnce(&mut Model, PathBuf) + 'static,
) {
    let file = model.document().file_info().file.clone();
    let near = file.or_else(|| recent::list().into_iter().next());
    ask_for_file_in(model, near, title, extensions, save_as, then);
}

/// The same, starting in the folder of the file `near`.
pub(super) fn ask_for_file_in(
    model: &mut Model,
    near: Option<PathBuf>,
    title: String,
    extensions: &'static [&'static str],
    save_as: Option<String>,
    then: impl FnOnce(&mut Model, PathBuf) + 'static,
) {
    let folder =
        near.as_deref().and_then(Path::parent).filter(|folder| platform::is_folder(folder));
    let folder = platform::absolute(folder.unwrap_or(Path::new("")));
    let ask = Ask { title, extensions, folder, save_as };
    open_dialog(model, Dialog::ChooseFile(ask, Box::new(then)));
}

/// Says so if a lesson is open, since its scene is not the user's to save or export.
fn refused_in_lesson(model: &mut Model) -> bool {
    if model.in_lesson() {
        model.messages.show_toast(tr!("files.in_lesson").into());
    }
    model.in_lesson()
}
