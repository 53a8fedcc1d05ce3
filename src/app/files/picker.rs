//! Asking for a file: with the system's dialog, or with our own where it has none.

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Align2, Context, Frame, Key, ScrollArea, Sense, TextEdit, Ui, vec2};

use super::dialog::{self, Dialog, Next};
use super::{file_name, find_font_for, recent};
use crate::app::paint::{colour, tint};
use crate::app::platform::{self, Ask, Choice, Entry, Task};
use crate::app::state::State;
use crate::app::widgets;
use crate::export::Format;
use crate::text::{Ink, Type, tr};

const ROW: f32 = 26.0;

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

    fn browse(&mut self, ui: &mut Ui, state: &mut State) -> Next {
        self.places(ui);
        let mut accepted = false;
        let list = Frame::new().stroke((1.0, colour(Ink::Rule))).corner_radius(6).inner_margin(4);
        if let Some((index, twice)) = list.show(ui, |ui| self.rows(ui)).inner {
            let entry = &self.entries[index];
            if entry.is_folder {
                self.enter(entry.path.clone());
            } else {
                accepted = twice && self.name == entry.name;
                self.name = entry.name.clone();
            }
        }
        let field = TextEdit::singleline(&mut self.name).hint_text(tr!("files.picker.name"));
        let field = ui.add(field.desired_width(f32::INFINITY).margin(vec2(8.0, 6.0)));
        accepted |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if field.changed() {
            (self.problem, self.replacing) = (None, None);
        }
        if let Some(problem) = &self.problem {
            dialog::remark(ui, problem, Ink::V);
        }
        let verb = match self.ask.save_as {
            None => tr!("files.picker.open"),
            _ if self.replacing == Some(self.ask.folder.join(&self.name)) => {
                tr!("files.picker.replace")
            }
            _ => tr!("files.picker.save"),
        };
        let named = !self.name.trim().is_empty();
        let next = dialog::confirm(ui, verb, named, || accepted = true);
        if accepted && named { self.accept(state) } else { next }
    }

    fn places(&mut self, ui: &mut Ui) {
        let up = self.ask.folder.parent().map(|parent| ("files.picker.up", parent.to_owned()));
        ui.horizontal(|ui| {
            for (key, folder) in up.into_iter().chain(platform::places()) {
                if ui.button(tr!(key)).clicked() {
                    self.enter(folder);
                }
            }
        });
        dialog::remark(ui, &self.ask.folder.to_string_lossy(), Ink::Muted);
    }

    /// Gives the entry that was clicked, and whether that was a double click.
    fn rows(&self, ui: &mut Ui) -> Option<(usize, bool)> {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_height(10.0 * ROW);
        if self.entries.is_empty() {
            let text = widgets::NOTE.plain(tr!("files.picker.empty"));
            widgets::aligned(ui, ui.max_rect().center(), Align2::CENTER_CENTER, &text);
        }
        let scroll = ScrollArea::vertical().id_salt(&self.ask.folder).auto_shrink(false);
        let mut clicked = None;
        scroll.show_rows(ui, ROW, self.entries.len(), |ui, range| {
            for index in range {
                let (entry, (row, response)) =
                    (&self.entries[index], widgets::row(ui, ROW, Sense::click()));
                if entry.name == self.name || response.hovered() {
                    let ink = if entry.name == self.name { Ink::A } else { Ink::K };
                    ui.painter().rect_filled(row, 5.0, tint(ink, 0.15));
                }
                icon(ui, row.left_center() + vec2(16.0, 0.0), entry.is_folder);
                widgets::in_row(ui, row, 32.0, &Type::new(14.0, Ink::Text).plain(&entry.name));
                if response.clicked() {
                    clicked = Some((index, response.double_clicked()));
                }
            }
        });
        clicked
    }
}

fn icon(ui: &Ui, at: egui::Pos2, is_folder: bool) {
    let rect = |offset, size| egui::Rect::from_center_size(at + offset, size);
    if is_folder {
        ui.painter().rect_filled(rect(vec2(-4.0, -4.0), vec2(7.0, 5.0)), 1.5, colour(Ink::K));
        ui.painter().rect_filled(rect(vec2(0.0, 1.0), vec2(15.0, 10.0)), 2.0, colour(Ink::K));
    } else {
        let (page, stroke) = (rect(vec2(0.0, 0.0), vec2(11.0, 14.0)), (1.3, colour(Ink::A)));
        ui.painter().rect_stroke(page, 2.0, stroke, egui::StrokeKind::Inside);
    }
}
