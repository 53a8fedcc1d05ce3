//! The choice between a shape and its convex hull, for each part that has one.

use egui::Ui;

use super::inspector::body_name;
use crate::app::model::{Command, Commands, Edit, Model};
use crate::app::widgets;
use crate::geometry::Dimension;
use crate::scene::{Part, Remark, Side};
use crate::text::{sentence, tr};

/// The Steps tab has room for this many. The Shapes tab has the choice for any part.
const MAX_SHOWN: usize = 2;
/// A longer list is tried as an outline only when that is asked for.
const MAX_TRIED: usize = 64;

pub(super) fn of_scene(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    let parts = Side::BOTH
        .into_iter()
        .flat_map(|side| (0..model.scene().body(side).parts.len()).map(move |index| (side, index)));
    parts
        .filter(|&(side, index)| of_part(ui, model, commands, side, index))
        .take(MAX_SHOWN)
        .for_each(drop);
}

/// Says whether the part has such a choice.
pub(super) fn of_part(
    ui: &mut Ui,
    model: &Model,
    commands: &mut Commands,
    side: Side,
    index: usize,
) -> bool {
    let (body, dimension) = (model.scene().body(side), model.dimension());
    let part = &body.parts[index];
    let remark = part.remark(dimension);
    if part.truly_concave().is_none() && remark.is_none() {
        return false;
    }
    let name = match body.is_union() {
        true => tr!("hull_choice.part", body = body_name(side), number = index + 1),
        false => body_name(side).into(),
    };
    ui.add_space(6.0);
    ui.push_id((side, index), |ui| {
        if part.truly_concave().is_some() {
            let own =
                tr!(if part.is_polygon() { "hull_choice.outline" } else { "hull_choice.surface" });
            let choices = [(false, own), (true, tr!("hull_choice.hull"))];
            let chosen = widgets::fields(ui, &name, |ui| {
                widgets::segmented(ui, ui.available_width(), part.as_hull, &choices)
            });
            if let Some(as_hull) = chosen {
                commands.push(Edit::Part(side, index, Part { as_hull, ..part.clone() }));
            }
        }
        if let Some(remark) = &remark {
            widgets::note(ui, &tr!("hull_choice.remark", name = name, remark = remark));
        }
        if matches!(remark, Some(Remark::InnerPoints(_))) && dimension == Dimension::Two {
            offer_outline(ui, commands, part, |part| Edit::Part(side, index, part));
        }
    });
    true
}

fn offer_outline(ui: &mut Ui, commands: &mut Commands, part: &Part, edit: impl Fn(Part) -> Edit) {
    let may_be_one = part.list_count() > MAX_TRIED || part.as_outline().is_ok();
    if may_be_one && ui.button(tr!("hull_choice.use_outline")).clicked() {
        commands.push(match part.as_outline() {
            Ok(outline) => edit(outline).into(),
            Err(fault) => Command::Notify(sentence(&fault.to_string())),
        });
    }
}
