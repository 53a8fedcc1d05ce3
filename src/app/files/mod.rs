//! Opening, saving, importing, exporting and sharing.

mod add;
mod dialog;
mod drafts;
mod export;
mod job;
mod menu;
mod names;
mod open;
mod paste;
mod picker;
mod recent;
mod recover;
mod save;
mod share;
#[cfg(test)]
mod tests;
mod thumbnail;
mod toast;

use egui::{Context, Event};

pub(super) use menu::show as menu;
pub(super) use names::{file_name, one_line};

use super::platform::Source;
use super::stage::Stage;
use super::state::State;
use crate::scene::link::Link;
use crate::text::tr;
use dialog::Dialog;

#[derive(Default)]
pub(super) struct Files {
    dialog: Option<Box<dyn Dialog>>,
    toast: Option<toast::Toast>,
    drafts: drafts::Drafts,
    export: export::Options,
    /// Whether the unsaved work of earlier runs has been offered.
    greeted: bool,
}

impl Files {
    /// Whether a dialog has the keyboard.
    pub(super) fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }
}

pub(super) fn start(state: &mut State, source: Source) {
    match source {
        Source::Read(path) => {
            // The file is the sandbox's, even if a lesson has been opened in front of that.
            let lesson = state.open_lesson();
            state.close_lesson();
            open::came_from(state, &path);
            if let Some(lesson) = lesson {
                state.open_page(lesson, 0);
            }
        }
        Source::Unread(path) => open::file(state, path),
        Source::Link(link) => share::follow(state, &link),
    }
}

/// Shortcuts, dropped files, dialogs and progress.
pub(super) fn show(ctx: &Context, state: &mut State, stage: &mut Stage) {
    let idle = !ctx.input(|input| input.pointer.any_down());
    // The offer waits until it interrupts neither a lesson, a talk nor another question.
    let occupied = state.in_lesson() || state.presenting || state.files.is_asking();
    if idle && !occupied && !std::mem::replace(&mut state.files.greeted, true) {
        recover::offer(state);
    }
    if idle && state.files.dialog.as_ref().is_none_or(|dialog| dialog.gives_way()) {
        take_input(ctx, state);
    }
    dialog::show(ctx, state);
    toast::show(ctx, state, stage);
    if idle {
        drafts::keep(state);
    }
}

fn take_input(ctx: &Context, state: &mut State) {
    let (events, dropped) =
        ctx.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
    open::dropped(state, dropped.into_iter().filter_map(|file| file.path).collect());
    for event in events {
        match event {
            Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => {
                if let Some(action) = menu::shortcut(key, modifiers.shift) {
                    action(state);
                }
            }
            // A key types one character, so any more have been pasted.
            Event::Text(text) | Event::Paste(text)
                if text.chars().nth(1).is_some() && !ctx.wants_keyboard_input() =>
            {
                if Link::is_meant(&text) {
                    share::follow(state, &text)
                } else {
                    paste::begin(state, text)
                }
            }
            _ => {}
        }
    }
}

/// Says so if a lesson is open, since its scene is not the user's to save or export.
fn refused_in_lesson(state: &mut State) -> bool {
    if state.in_lesson() {
        toast::say(state, tr!("files.in_lesson").into());
    }
    state.in_lesson()
}
