//! The dialog for a list of points that was pasted, dropped or opened.

use egui::{Context, Id, Ui};

use super::list::PointList;
use super::{Column, WIDTH, preview, two_columns};
use crate::app::dialogs::dialog::{self, Form, Next};
use crate::app::dialogs::files::import::choose_destination;
use crate::app::model::CheckCommand;
use crate::app::model::files::{Destination, NewPoints};
use crate::app::model::{Commands, FileCommand, Model};
use crate::checking::Log;
use crate::geometry::Dimension;
use crate::text::{Ink, tr};

pub(in crate::app::dialogs) struct Paste {
    list: PointList,
    destination: Destination,
}

impl Form for Paste {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next {
        self.list.poll(ctx);
        // A log has points in it too, but they are no shape.
        if self.list.text().lines().nth(1).is_some() && Log::is_meant(self.list.text()) {
            commands.push(CheckCommand::PasteLog(self.list.text().to_owned()));
        }
        dialog::card(ctx, tr!("points.title"), WIDTH, |ui| {
            two_columns(ui, |ui, column| match column {
                Column::Input => self.input(ui),
                Column::Preview { height } => self.preview(ui, height.min(230.0), model),
            });
            let shape = self.list.shape();
            dialog::confirm(ui, tr!("points.confirm"), shape.is_some(), || {
                if let Some((part, dimension)) = shape {
                    commands.push(FileCommand::AddPoints(NewPoints {
                        dimension,
                        part: part.clone(),
                        destination: self.destination,
                    }));
                }
            })
        })
    }
}

impl Paste {
    pub(in crate::app::dialogs) fn new(model: &Model, text: String) -> Self {
        // With a list to look at, the box leaves Enter to the button.
        let wants_focus = text.is_empty();
        Self {
            list: PointList::new(text, wants_focus),
            destination: Destination::new(model, false),
        }
    }

    fn input(&mut self, ui: &mut Ui) {
        self.list.text_box(ui, Id::new("pasted points"), tr!("points.example"), 3);
        if self.list.text().trim().is_empty() {
            dialog::remark(ui, tr!("points.intro"), Ink::Muted);
        }
        self.list.table(ui);
        ui.scope(|ui| self.list.summary(ui, false));
        self.list.choose_shape(ui, self.destination.side);
    }

    fn preview(&mut self, ui: &mut Ui, height: f32, model: &Model) {
        let ink = [Ink::A, Ink::B][self.destination.side as usize];
        let shape = self.list.shape();
        let dimension = shape.map_or(Dimension::Two, |shape| shape.1);
        let shapes = Vec::from_iter(shape.map(|(shape, _)| (shape.clone(), ink)));
        preview::show(ui, height, dimension, &shapes, None);
        ui.push_id("destination", |ui| choose_destination(ui, &mut self.destination, true));
        if shape.is_some() && (dimension != model.dimension() || model.in_lesson()) {
            dialog::remark(ui, &tr!("points.elsewhere", dimension = dimension.m()), Ink::Text);
        }
    }
}
