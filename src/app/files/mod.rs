//! Opening, saving, importing, exporting and sharing.

mod add;
mod dialog;
mod drafts;
mod export;
mod job;
mod menu;
mod open;
mod paste;
mod picker;
mod recent;
mod recover;
mod save;
mod share;
#[cfg(test)]
mod tests;
mod toast;

use std::path::Path;

use egui::{Context, Event};

pub(super) use menu::show as menu;

use super::document::Unsaved;
use super::platform::{Source, find_font_for};
use super::stage::Stage;
use super::state::State;
use crate::scene::Scene;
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
    // Whoever follows a link wants to see it. The File menu still offers their unsaved work.
    state.files.greeted = matches!(source, Source::Link(_));
    match source {
        Source::Read(path) => open::came_from(state, &path),
        Source::Unread(path) => open::file(state, path),
        Source::Link(link) => share::follow(state, &link),
    }
}

/// Shortcuts, dropped files, dialogs and progress.
pub(super) fn show(ctx: &Context, state: &mut State, stage: &mut Stage) {
    if !std::mem::replace(&mut state.files.greeted, true) && state.files.dialog.is_none() {
        recover::offer(state);
    }
    let idle = !ctx.input(|input| input.pointer.any_down());
    if idle && state.files.dialog.is_none() {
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

pub(super) fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    find_font_for(&name);
    name
}

/// An example's title is in the catalogue, in each language.
fn title(scene: &Scene, example: Option<&str>) -> String {
    match example {
        Some(name) if scene.title.is_empty() => tr!(&format!("example.{name}.title")).to_owned(),
        _ => scene.title.clone(),
    }
}

/// What to call some work, in one short line.
fn label(work: &Unsaved<'_>) -> String {
    let name = work.home.file.as_deref().map_or_else(|| title(work.scene, work.example), file_name);
    let name: String = name.chars().filter(|c| !c.is_control()).take(80).collect();
    if name.trim().is_empty() { tr!("files.untitled").to_owned() } else { name }
}

/// The name to suggest for a file made from the present scene, without an extension.
fn stem(state: &mut State) -> String {
    let document = state.document();
    let file = document.home().file.clone();
    let stem = file.as_deref().and_then(Path::file_stem).map(|stem| stem.to_string_lossy());
    stem.as_deref().or(document.example).unwrap_or("scene").to_owned()
}
