//! The dialog for importing a model.

use egui::{Checkbox, Context, Ui};

use super::dialog::{self, Form, Next};
use crate::app::model::files::{Destination, Import};
use crate::app::model::{Commands, FileCommand, Model};
use crate::geometry::Dimension;
use crate::scene::Side;
use crate::text::{Ink, tr};

impl Form for Import {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next {
        let Import { file, points } = self;
        dialog::card(ctx, &tr!("files.add.title", file = file), 420.0, |ui| {
            dialog::remark(ui, &points.part.description(), Ink::Muted);
            if points.part.mesh.is_some() {
                dialog::remark(ui, tr!("model.by_path"), Ink::Muted);
            }
            if model.dimension() == Dimension::Two || model.in_lesson() {
                dialog::remark(ui, tr!("files.add.elsewhere"), Ink::Text);
            }
            if points.part.truly_concave().is_some() {
                let shapes = [(false, tr!("hull_choice.surface")), (true, tr!("hull_choice.hull"))];
                dialog::choice(ui, tr!("hull_choice.import"), &mut points.part.as_hull, &shapes);
            }
            choose_destination(ui, &mut points.destination, points.part.mesh.is_none());
            dialog::confirm(ui, tr!("files.add.confirm"), true, || {
                commands.push(FileCommand::AddPoints(points.clone()));
            })
        })
    }
}

pub(in crate::app::dialogs) fn choose_destination(
    ui: &mut Ui,
    destination: &mut Destination,
    may_fit: bool,
) {
    let sides = Side::BOTH.map(|side| (side, side.letter()));
    dialog::choice(ui, tr!("files.add.body"), &mut destination.side, &sides);
    let ways = [(false, tr!("files.add.replace")), (true, tr!("files.add.as_part"))];
    dialog::choice(ui, tr!("files.add.how"), &mut destination.as_part, &ways);
    ui.add_enabled(may_fit, Checkbox::new(&mut destination.fit, tr!("files.add.fit")));
}
