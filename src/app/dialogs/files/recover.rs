//! The list of unsaved work.

use egui::{Align, Context, Label, Layout, RichText, ScrollArea, Ui, vec2};

use super::dialog::{self, Form, Next};
use super::thumbnail::Thumbnail;
use crate::app::model::files::Draft;
use crate::app::model::{Commands, FileCommand, Model};
use crate::app::paint::colour;
use crate::platform;
use crate::text::{Ink, Numbers, tr};

const PICTURE: egui::Vec2 = vec2(64.0, 44.0);
/// In less width than this, a row has its buttons underneath.
const NARROW: f32 = 480.0;
/// Five rows and a half, which shows that there are more.
const LIST_HEIGHT: f32 = 282.0;

pub(in crate::app::dialogs) struct Recover {
    rows: Vec<Row>,
    /// Whether the user is being asked to confirm "Discard all".
    confirming: bool,
}

/// A draft, and what tells it from others of the same name.
struct Row {
    draft: Draft,
    thumbnail: Thumbnail,
    distance: Option<String>,
    /// The row keeps its place, or a double click would discard the next one too.
    discarded: bool,
}

impl Recover {
    pub(in crate::app::dialogs) fn new(drafts: &[Draft]) -> Self {
        Self { rows: drafts.iter().cloned().map(Row::of).collect(), confirming: false }
    }

    fn footer(&mut self, ui: &mut Ui, commands: &mut Commands) -> Next {
        let count = self.rows.iter().filter(|row| !row.discarded).count();
        if self.confirming {
            if dialog::plain_button(ui, tr!("files.recover.discard_all")) {
                self.rows.iter_mut().for_each(|row| row.discard(commands));
            }
            // Cancel comes where the first click was.
            self.confirming = !dialog::plain_button(ui, tr!("files.cancel"));
            dialog::remark(ui, tr!("files.recover.no_undo"), Ink::Text);
        } else if dialog::plain_button(ui, tr!("files.recover.later")) {
            return Next::Close;
        } else if count > 2 {
            self.confirming = dialog::plain_button(ui, tr!("files.recover.discard_all"));
        }
        if count == 0 { Next::Close } else { Next::Stay }
    }
}

impl Form for Recover {
    fn show(&mut self, ctx: &Context, _: &Model, commands: &mut Commands) -> Next {
        dialog::card(ctx, tr!("files.recover.title"), 560.0, |ui| {
            dialog::remark(ui, tr!("files.recover.intro"), Ink::Muted);
            let list =
                ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT);
            list.show(ui, |ui| self.rows.iter_mut().for_each(|row| row.show(ui, commands)));
            ui.separator();
            dialog::footer(ui, |ui| self.footer(ui, commands))
        })
    }
}

impl Row {
    fn of(draft: Draft) -> Self {
        platform::find_font_for(&draft.label);
        let scene = draft.preview.as_ref();
        let thumbnail = scene.map(|scene| Thumbnail::of(scene, PICTURE)).unwrap_or_default();
        let distance = scene.map(|scene| {
            let numbers = Numbers::plain(scene.dimension, scene.size()).with_decimals(2);
            numbers.length(scene.distance().distance)
        });
        Self { draft, thumbnail, distance, discarded: false }
    }

    fn discard(&mut self, commands: &mut Commands) {
        if !std::mem::replace(&mut self.discarded, true) {
            commands.push(FileCommand::Discard(self.draft.id.clone()));
        }
    }

    fn show(&mut self, ui: &mut Ui, commands: &mut Commands) {
        if ui.available_width() < NARROW {
            ui.separator();
            self.describe(ui);
            return dialog::footer(ui, |ui| self.buttons(ui, commands));
        }
        let size = vec2(ui.available_width(), PICTURE.y);
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            self.buttons(ui, commands);
            self.describe(ui);
        });
    }

    fn buttons(&mut self, ui: &mut Ui, commands: &mut Commands) {
        if self.discarded {
            return dialog::remark(ui, tr!("files.recover.discarded"), Ink::Muted);
        }
        if ui.add(dialog::main_button(tr!("files.recover.restore"))).clicked() {
            commands.push(FileCommand::Restore(self.draft.id.clone()));
        }
        if dialog::plain_button(ui, tr!("files.recover.discard")) {
            self.discard(commands);
        }
    }

    fn describe(&self, ui: &mut Ui) {
        let dimension = [tr!("menu.two"), tr!("menu.three")][self.draft.dimension as usize];
        let facts = [
            Some(dimension.to_owned()),
            self.draft.damaged.then(|| tr!("files.recover.damaged").to_owned()),
            self.distance.as_ref().map(|d| tr!("files.recover.distance", distance = d)),
            self.draft
                .edited
                .map(|edited| crate::app::widgets::ago(platform::now().saturating_sub(edited))),
        ];
        let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let size = vec2(ui.available_width(), PICTURE.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            let (_, frame) = ui.allocate_space(PICTURE);
            self.thumbnail.paint(ui.painter(), frame);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.add_space(4.0);
                ui.add(Label::new(&self.draft.label).truncate());
                let facts = RichText::new(facts).size(12.5).color(colour(Ink::Muted));
                ui.add(Label::new(facts).truncate());
            });
        });
    }
}
