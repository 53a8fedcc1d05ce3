//! Asking for a file: with the system's dialog, or with our own where it has none.

mod browse;

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::Context;

use super::dialog::{self, Dialog, Next};
use super::{file_name, recent};
use crate::app::platform::{self, Ask, Choice, Entry, Task, find_font_for};
use crate::app::state::State;
use crate::export::Format;
use crate::text::tr;

type Then = Box<dyn FnOnce(&mut State, PathBuf)>;

struct Picker {
    ask: Ask,
    then: Option<Then>,
    /// The system's dialog, for as long as it is up.
    system: Option<Task<Choice>>,
    entries: Vec<Entry>,
    name: String,
    problem: Option<String>,
    /// The file that the user has been warned is about to be replaced.
    replacing: Option<PathBuf>,
}

/// Calls `then` with the file that the user picks. `save_as` suggests a name for one to write.
pub(super) fn ask(
    state: &mut State,
    title: &'static str,
    extensions: &'static [&'static str],
    save_as: Option<String>,
    then: impl FnOnce(&mut State, PathBuf) + 'static,
) {
    let near = state.document().home().file.clone().or_else(|| recent::list().into_iter().next());
    let folder =
        near.as_deref().and_then(Path::parent).filter(|folder| platform::is_folder(folder));
    let folder = platform::absolute(folder.unwrap_or(Path::new("")));
    let (name, ask) =
        (save_as.clone().unwrap_or_default(), Ask { title, extensions, folder, save_as });
    let (system, then) = (Some(platform::choose(&ask)), Some(Box::new(then) as Then));
    let entries = Vec::new();
    dialog::open(
        state,
        Picker { ask, then, system, entries, name, problem: None, replacing: None },
    );
}

impl Dialog for Picker {
    fn show(&mut self, ctx: &Context, state: &mut State) -> Next {
        let Some(system) = &mut self.system else {
            return dialog::card(ctx, self.ask.title, 560.0, |ui| self.browse(ui, state));
        };
        ctx.request_repaint();
        match system.poll() {
            Poll::Pending => dialog::shield(ctx, egui::Id::new("picker")),
            Poll::Ready(Some(Choice::Cancelled)) => return Next::Close,
            Poll::Ready(Some(Choice::Chosen(path))) => {
                // The system has asked about replacing this file, but not one with an extension added.
                (self.system, self.name) = (None, path.to_string_lossy().into_owned());
                self.replacing = Some(path);
                return self.accept(state);
            }
            Poll::Ready(Some(Choice::Unavailable) | None) => {
                self.system = None;
                self.enter(self.ask.folder.clone());
            }
        }
        Next::Stay
    }
}

impl Picker {
    fn suits(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.ask.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    fn enter(&mut self, folder: PathBuf) {
        match platform::list_folder(&folder) {
            Ok(mut entries) => {
                entries.retain(|entry| entry.is_folder || self.suits(&entry.path));
                for entry in &entries {
                    find_font_for(&entry.path.to_string_lossy());
                }
                (self.entries, self.ask.folder, self.problem) = (entries, folder, None);
            }
            Err(reason) => {
                let folder = folder.display();
                self.problem =
                    Some(tr!("files.picker.unreadable", folder = folder, reason = reason));
            }
        }
    }

    /// Acts on the name, which may be a whole path, or a folder's.
    fn accept(&mut self, state: &mut State) -> Next {
        let mut path = self.ask.folder.join(self.name.trim());
        if platform::is_folder(&path) {
            self.name = self.ask.save_as.clone().unwrap_or_default();
            self.enter(platform::absolute(&path));
            return Next::Stay;
        }
        let saving = self.ask.save_as.is_some();
        if saving && !self.suits(&path) {
            // `figure.png.svg` is never what was meant.
            if Format::of(&path).is_some() {
                self.problem =
                    Some(tr!("files.picker.other_format", extension = self.ask.extensions[0]));
                return Next::Stay;
            }
            path.as_mut_os_string().push(format!(".{}", self.ask.extensions[0]));
        }
        if saving && platform::exists(&path) && self.replacing.as_ref() != Some(&path) {
            self.enter(path.parent().map(Path::to_owned).unwrap_or_default());
            self.name = file_name(&path);
            self.problem = Some(tr!("files.picker.exists", file = self.name));
            self.replacing = Some(path);
            return Next::Stay;
        }
        if let Some(then) = self.then.take() {
            then(state, path);
        }
        Next::Close
    }
}
