//! Asking for a file: with the system's dialog, or with our own where it has none.

mod browse;

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::Context;

use super::dialog::{self, Form, Next};
use crate::app::model::files::file_name;
use crate::app::model::{Commands, FileCommand, Model};
use crate::export::Format;
use crate::platform::{self, Ask, Choice, Entry, Task, find_font_for};
use crate::text::tr;

pub(in crate::app::dialogs) struct Picker {
    ask: Ask,
    /// The system's dialog, for as long as it is up.
    system: Option<Task<Choice>>,
    entries: Vec<Entry>,
    name: String,
    problem: Option<String>,
    /// The file that the user has been warned is about to be replaced.
    replacing: Option<PathBuf>,
}

impl Form for Picker {
    fn show(&mut self, ctx: &Context, _: &Model, commands: &mut Commands) -> Next {
        let Some(system) = &mut self.system else {
            return dialog::card(ctx, &self.ask.title.clone(), 560.0, |ui| {
                self.browse(ui, commands)
            });
        };
        ctx.request_repaint();
        match system.poll() {
            Poll::Pending => dialog::block_clicks(ctx, egui::Id::new("picker")),
            Poll::Ready(Ok(Choice::Cancelled)) => return Next::Close,
            Poll::Ready(Ok(Choice::Chosen(path))) => {
                // The system has asked about replacing this file, but not one with an extension added.
                (self.system, self.name) = (None, path.to_string_lossy().into_owned());
                self.replacing = Some(path);
                return self.accept(commands);
            }
            Poll::Ready(Ok(Choice::Unavailable) | Err(_)) => {
                self.system = None;
                self.enter(self.ask.folder.clone());
            }
        }
        Next::Stay
    }
}

impl Picker {
    pub(in crate::app::dialogs) fn new(ask: Ask) -> Self {
        let (system, name) =
            (Some(platform::choose(&ask)), ask.save_as.clone().unwrap_or_default());
        Self { ask, system, entries: Vec::new(), name, problem: None, replacing: None }
    }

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
    fn accept(&mut self, commands: &mut Commands) -> Next {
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
        commands.push(FileCommand::FileChosen(path));
        Next::Close
    }
}
