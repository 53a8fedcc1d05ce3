//! The dialogs for opening, importing, exporting and sharing, and the keys and drops that lead to them.

pub(super) mod conflict;
pub(super) mod export;
mod import;
pub(super) mod picker;
pub(super) mod points;
pub(super) mod recover;
pub(super) mod share;
#[cfg(test)]
pub(super) mod tests;

use egui::{Context, Event, Key};

use super::{dialog, thumbnail};
use crate::app::model::{CheckCommand, Command, Commands, FileCommand, Model};
use crate::checking::Log;
use crate::lesson::link::Link;
use crate::platform;

/// Turns shortcuts, dropped files and pasted text into commands.
pub(in crate::app) fn take_input(ctx: &Context, model: &Model, commands: &mut Commands) {
    if ctx.input(|input| input.pointer.any_down()) || !model.dialogs.accepts_input() {
        return;
    }
    let (events, dropped) =
        ctx.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
    // A scene comes first, since any models that are dropped with it are likely to be its own.
    let paths = dropped.into_iter().filter_map(|file| file.path);
    let open = paths.min_by_key(|path| platform::is_model(path)).map(FileCommand::Open);
    let command = |event: Event| match event {
        Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
            shortcut(key, modifiers.shift).map(Command::File)
        }
        // A key types one character, so a longer text has been pasted.
        Event::Text(text) | Event::Paste(text)
            if text.chars().nth(1).is_some() && !ctx.wants_keyboard_input() =>
        {
            Some(match Link::is_meant(&text) {
                true => FileCommand::FollowLink(text).into(),
                false if Log::is_meant(&text) => CheckCommand::PasteLog(text).into(),
                false => FileCommand::Paste(text).into(),
            })
        }
        _ => None,
    };
    // Only the first, since a second would close the first one's dialog.
    if let Some(command) = open.map(Command::File).or_else(|| events.into_iter().find_map(command))
    {
        commands.push(command);
    }
}

/// What Ctrl and this key do.
fn shortcut(key: Key, shift: bool) -> Option<FileCommand> {
    Some(match key {
        Key::O => FileCommand::AskToOpen,
        Key::S if shift => FileCommand::SaveAs,
        Key::S => FileCommand::Save,
        Key::I => FileCommand::AskToImport,
        Key::E => FileCommand::AskToExport,
        Key::K => FileCommand::Share(crate::app::model::files::Sharing::Link),
        _ => return None,
    })
}
