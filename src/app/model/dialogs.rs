//! Which dialog is open. What is being typed or chosen in it belongs to `app::dialogs`.

use std::path::PathBuf;

use super::files::{Conflict, Draft, Import};
use super::homework::{Marking, Order};
use super::job::Job;
use super::{Command, Model};
use crate::platform::Ask;
use crate::text::tr;

#[derive(Clone)]
pub(crate) enum DialogCommand {
    Examples,
    Contents,
    /// With this in its search field.
    Glossary(String),
    /// Closes the dialog with this number, unless another has replaced it.
    Close(u64),
}

pub(crate) enum Dialog {
    Job(Job),
    ChooseFile(Ask, WithFile),
    Conflict(Conflict),
    Import(Import),
    Paste(String),
    Problem,
    Export,
    Examples,
    Contents,
    Glossary(String),
    Slides,
    TestProgram,
    Homework(Box<Order>),
    Marking(Box<Marking>),
    /// Its title and its lines.
    Report(&'static str, Vec<String>),
    /// It acts at once if the address is known and `ask` is false.
    Share {
        what: super::files::Sharing,
        address: Option<String>,
        ask: bool,
    },
    OpenLink,
    Drafts(Vec<Draft>),
}

/// What is to be done with the file that the user chooses.
type WithFile = Box<dyn FnOnce(&mut Model, PathBuf)>;

#[derive(Default)]
pub(crate) struct Dialogs {
    pub(super) open: Option<Dialog>,
    /// How many have been opened.
    number: u64,
}

impl Dialogs {
    /// The open dialog, with a number that no other dialog of this run has.
    pub(crate) fn shown(&self) -> Option<(u64, &Dialog)> {
        self.open.as_ref().map(|dialog| (self.number, dialog))
    }

    /// Whether a link, a dropped file or a shortcut may be acted on. They may replace the offer of
    /// unsaved work, since the user did not ask for that.
    pub(crate) fn accepts_input(&self) -> bool {
        matches!(self.open, None | Some(Dialog::Drafts(_)))
    }

    pub(crate) fn is_working(&self) -> bool {
        matches!(self.open, Some(Dialog::Job(_)))
    }
}

impl From<DialogCommand> for Command {
    fn from(command: DialogCommand) -> Self {
        Self::Dialog(command)
    }
}

pub(super) fn apply(model: &mut Model, command: DialogCommand) {
    match command {
        DialogCommand::Examples => open_dialog(model, Dialog::Examples),
        DialogCommand::Contents => open_dialog(model, Dialog::Contents),
        DialogCommand::Glossary(sought) => open_dialog(model, Dialog::Glossary(sought)),
        DialogCommand::Close(number) if number != model.dialogs.number => {}
        DialogCommand::Close(_) => {
            if let Some(Dialog::Job(_)) = model.dialogs.open.take() {
                model.messages.show_toast(tr!("files.job.cancelled").into());
            }
        }
    }
}

pub(super) fn open_dialog(model: &mut Model, dialog: Dialog) {
    model.dialogs = Dialogs { open: Some(dialog), number: model.dialogs.number + 1 };
    model.workspace.player.pause();
}
