//! Opening, saving, importing, exporting and sharing, and which dialog is open. `app::files` draws it.

mod add;
pub(crate) mod checking;
mod comments;
mod drafts;
mod export;
mod homework;
mod job;
mod names;
mod open;
mod recent;
mod save;
mod share;
mod toast;

use std::path::{Path, PathBuf};

pub(crate) use add::{Destination, Import, NewPoints};
pub(crate) use checking::CheckCommand;
pub(crate) use drafts::{Draft, DraftId};
pub(crate) use export::{ExportOptions, SIZES, extension};
pub(crate) use homework::{Marking, Order, Tables};
use job::Job;
#[cfg(test)]
pub(crate) use job::{Reporter, start as start_job};
pub(super) use names::titled;
pub(crate) use names::{file_name, one_line};
pub(crate) use save::{Conflict, Download};
pub(crate) use toast::Toast;
pub(super) use toast::show as show_toast;

use super::{Model, Sandbox};
use crate::app::platform::{self, Ask, Source};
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

    Check(CheckCommand),
    AskForHomework,
    MakeHomework(Box<Order>),
    AskToMark,
    Mark(Box<Marking>),

    ShowContents,
    /// With this in its search field.
    ShowGlossary(String),
    ArrangeSlides,
    SaveSlides,
    SaveProgress,
    AskForProgress,

    CopyLink,
    AskForAddress,
    SetAddress(String),
    LinkCopied,
    AskForLink,
    FollowLink(String),
    /// Shows the sandbox as it was, for a browser's Back button.
    Return(Sandbox),

    OfferDrafts,
    Restore(DraftId),
    Discard(DraftId),

    /// Closes the dialog with this number, unless another has replaced it.
    CloseDialog(u64),
}

/// What the open dialog is about. What is being typed or chosen in it belongs to the dialog.
pub(crate) enum Dialog {
    Job(Job),
    ChooseFile(Ask, WithFile),
    Conflict(Conflict),
    Import(Import),
    Paste(String),
    Problem,
    Export,
    Contents,
    Glossary(String),
    Slides,
    TestProgram,
    Homework(Box<Order>),
    Marking(Box<Marking>),
    /// Its title and its lines.
    Report(&'static str, Vec<String>),
    /// It copies a link at once if the address is known and `ask` is false.
    CopyLink {
        address: Option<String>,
        ask: bool,
    },
    OpenLink,
    Drafts(Vec<Draft>),
}

/// What is to be done with the file that the user chooses.
type WithFile = Box<dyn FnOnce(&mut Model, PathBuf)>;

#[derive(Default)]
pub(crate) struct Files {
    dialog: Option<Dialog>,
    /// How many dialogs have been opened.
    dialog_number: u64,
    toast: Option<Toast>,
    drafts: drafts::Drafts,
    pub(crate) export_options: ExportOptions,
    /// Whether the unsaved work of earlier runs has been offered.
    drafts_offered: bool,
    checking: checking::Checking,
    /// The time of the present frame, and that at which failed writes are next tried again.
    now: f64,
    next_retry: f64,
}

impl Files {
    /// The open dialog, with a number that no other dialog of this run has.
    pub(crate) fn dialog(&self) -> Option<(u64, &Dialog)> {
        self.dialog.as_ref().map(|dialog| (self.dialog_number, dialog))
    }

    /// Whether a link, a dropped file or a shortcut may be acted on. They may replace the offer of
    /// unsaved work, since the user did not ask for that.
    pub(crate) fn accepts_input(&self) -> bool {
        matches!(self.dialog, None | Some(Dialog::Drafts(_)))
    }

    pub(crate) fn is_working(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Job(_)))
    }

    pub(crate) fn toast(&self) -> Option<&Toast> {
        self.toast.as_ref()
    }

    pub(crate) fn recent(&self) -> Vec<PathBuf> {
        recent::list()
    }
}

/// The files' share of `Model::apply`.
pub(super) fn apply(model: &mut Model, command: FileCommand) {
    match command {
        FileCommand::Start(Source::Read(path)) => open::came_from(model, &path),
        FileCommand::Start(Source::Unread(path)) | FileCommand::Open(path) => {
            open::file(model, path);
        }
        FileCommand::Start(Source::Link(link)) | FileCommand::FollowLink(link) => {
            share::follow(model, &link);
        }
        FileCommand::AskToOpen => open::ask_for_scene(model),
        FileCommand::AskToImport => open::ask_for_mesh(model),
        FileCommand::FileChosen(path) => {
            if let Some(Dialog::ChooseFile(_, then)) = model.files.dialog.take() {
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

        FileCommand::Check(command) => checking::apply(model, command),
        FileCommand::AskForHomework => open_dialog(model, Dialog::Homework(Order::new().into())),
        FileCommand::MakeHomework(order) => homework::make(model, order),
        FileCommand::AskToMark => open_dialog(model, Dialog::Marking(Box::default())),
        FileCommand::Mark(marking) => homework::mark(model, marking),

        FileCommand::ShowContents => open_dialog(model, Dialog::Contents),
        FileCommand::ShowGlossary(sought) => open_dialog(model, Dialog::Glossary(sought)),
        FileCommand::ArrangeSlides => {
            model.read_slides();
            open_dialog(model, Dialog::Slides);
        }
        FileCommand::SaveSlides => export::slides(model),
        FileCommand::SaveProgress => export::progress(model),
        FileCommand::AskForProgress => open::ask_for_progress(model),

        FileCommand::CopyLink => share::copy(model, false),
        FileCommand::AskForAddress => share::copy(model, true),
        FileCommand::SetAddress(address) => share::set_address(model, &address),
        FileCommand::LinkCopied => toast::show(model, tr!("web.link.copied").into()),
        FileCommand::Return(sandbox) => share::return_to(model, sandbox),
        FileCommand::AskForLink => open_dialog(model, Dialog::OpenLink),

        FileCommand::OfferDrafts => drafts::offer(model),
        FileCommand::Restore(draft) => drafts::restore(model, draft),
        FileCommand::Discard(draft) => drafts::discard(model, draft),

        FileCommand::CloseDialog(number) if number != model.files.dialog_number => {}
        FileCommand::CloseDialog(_) => model.files.dialog = None,
    }
}

pub(super) fn advance(model: &mut Model, now: f64) {
    model.files.now = now;
    job::poll(model);
    toast::expire(model, now);
}

pub(super) fn idle(model: &mut Model) {
    // The offer waits until it interrupts neither a lesson, a talk nor another dialog.
    let occupied = model.in_lesson() || model.interface.presenting || model.files.dialog.is_some();
    if !occupied && !std::mem::replace(&mut model.files.drafts_offered, true) {
        drafts::offer(model);
    }
    toast::announce_left_scene(model);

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
            model.interface.notices.push(problem.to_string());
        }
    }
    drafts::store(model, retry);
}

fn open_dialog(model: &mut Model, dialog: Dialog) {
    model.files.dialog = Some(dialog);
    model.files.dialog_number += 1;
    model.player.pause();
}

/// Calls `then` with the file that the user picks. `save_as` suggests a name for one to write.
fn ask_for_file(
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
fn ask_for_file_in(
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
        toast::show(model, tr!("files.in_lesson").into());
    }
    model.in_lesson()
}
