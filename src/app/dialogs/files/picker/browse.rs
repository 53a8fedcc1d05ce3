//! Our own file dialog: places, a folder's entries, and a name.

use egui::{Align2, Frame, Key, ScrollArea, Sense, TextEdit, Ui, vec2};

use super::Picker;
use crate::app::dialogs::dialog::{self, Next};
use crate::app::model::Commands;
use crate::app::paint::{colour, tint};
use crate::app::widgets;
use crate::platform;
use crate::text::{Ink, Type, tr};

const ROW: f32 = 26.0;

impl Picker {
    pub(super) fn browse(&mut self, ui: &mut Ui, commands: &mut Commands) -> Next {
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
        let field = dialog::field(ui, field);
        accepted |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        // Only now, or the focus would never seem lost.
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
        if accepted && named { self.accept(commands) } else { next }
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
