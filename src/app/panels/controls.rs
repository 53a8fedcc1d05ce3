//! A method's settings and a path, as numbers to type.

use egui::{Button, Ui};
use glam::DVec3;

use super::fields::Fields;
use crate::app::model::{Command, Commands, Edit, Model, Number, Refit};
use crate::app::widgets;
use crate::figure::{Controls, Property};
use crate::gjk::Solver;
use crate::methods;
use crate::scene::setting::{Key, Kind, Value};
use crate::scene::{Motion, Placement, Side};
use crate::text::tr;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Editing {
    /// Points can be added and removed too.
    Freely,
    ValuesOnly,
}

pub(in crate::app) fn show(
    ui: &mut Ui,
    model: &Model,
    commands: &mut Commands,
    controls: &Controls,
    editing: Editing,
) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let is_list = |entry: &(&Key, &Value)| matches!(entry.1, Value::Points(_));
    let (lists, mut others): (Vec<_>, Vec<_>) = controls.settings.iter().partition(is_list);
    others.sort_by_key(|entry| model.method().settings().iter().position(|&key| key == entry.0));
    for &(key, old) in others.iter().chain(&lists) {
        let mut new = old.clone();
        edit(ui, model, key, &mut new, editing);
        if new != *old && !matches!((key.kind, &new), (Kind::Direction, &Value::Point(DVec3::ZERO)))
        {
            commands.push(Edit::Setting(key, Some(new)));
            commands
                .push(controls.leads_to.map_or(Command::Refit(Refit::IfOutOfView), Command::Goto));
        }
    }
    if editing == Editing::Freely && !lists.is_empty() && ui.button(tr!("bench.reset")).clicked() {
        controls.settings.iter().for_each(|(key, _)| commands.push(Edit::Setting(key, None)));
        commands.push(Command::Refit(Refit::IfOutOfView));
    }
    if let Some(motion) = &controls.motion {
        path(ui, model, commands, motion);
    }
}

/// A list for each of the two methods that are compared.
pub(super) fn compared(ui: &mut Ui, commands: &mut Commands, names: [&'static str; 2]) {
    widgets::heading(ui, tr!("compare.methods"));
    ui.spacing_mut().item_spacing.y = 4.0;
    for (i, chosen) in names.into_iter().enumerate() {
        let title = methods::comparable()
            .find(|it| it.name() == chosen)
            .map_or(chosen, |it| it.short_title());
        let list = egui::ComboBox::from_id_salt(("compared", i))
            .width(ui.available_width())
            .height(f32::INFINITY);
        list.selected_text(format!("{}. {title}", i + 1)).show_ui(ui, |ui| {
            for method in methods::comparable() {
                if ui.selectable_label(method.name() == chosen, method.short_title()).clicked() {
                    let mut names = names;
                    names[i] = method.name();
                    commands.push(Edit::Setting(methods::COMPARED, Some(Value::Names(names))));
                }
            }
        });
    }
}

pub(in crate::app) fn solver(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    for (name, solver) in Solver::NAMES {
        if ui.radio(model.view().solver == solver, tr!(&format!("solver.{name}"))).clicked() {
            commands.push(Edit::Solver(solver));
        }
    }
}

/// The fields of one setting, but for those that the page has locked.
fn edit(ui: &mut Ui, model: &Model, key: &'static Key, value: &mut Value, editing: Editing) {
    let (fields, is_free) =
        (Fields::of(model), |i: usize| model.locks().allows(Property::Setting(key, i)));
    let numbered = |index: usize| Number::Setting(key, index).name(model);
    let name = numbered(0);
    match (key.kind, value) {
        (Kind::Points { most }, Value::Points(points)) if editing == Editing::Freely => {
            fields.points(ui, points, most, numbered);
        }
        (_, Value::Points(points)) => {
            for (i, point) in points.iter_mut().enumerate().filter(|it| is_free(it.0)) {
                fields.point(ui, &numbered(i), point);
            }
        }
        _ if !is_free(0) => {}
        (Kind::Direction, Value::Point(eta)) => {
            _ = fields.limited_point(ui, &name, eta, tr!("number.no_direction"))
        }
        (_, Value::Point(point)) => {
            _ = fields.limited_point(ui, &name, point, tr!("number.outside"))
        }
        (Kind::Number { least, most }, Value::Number(x)) => {
            fields.between(ui, &name, x, [least, most])
        }
        (_, Value::Switch(on)) => _ = ui.checkbox(on, name),
        _ => {}
    }
}

fn path(ui: &mut Ui, model: &Model, commands: &mut Commands, motion: &Motion) {
    let (fields, mut edited) = (Fields::of(model), motion.clone());
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        let last = edited.path[edited.path.len() - 1];
        if ui
            .add_enabled(edited.path.len() < Motion::MAX_WAYPOINTS, Button::new(tr!("motion.add")))
            .clicked()
        {
            let position = fields.beside(&[last.position]);
            edited.path.push(Placement { position, ..last });
        }
        if ui.add_enabled(edited.path.len() > 1, Button::new(tr!("motion.remove"))).clicked() {
            edited.path.pop();
        }
        let other = if edited.side == Side::A { Side::B } else { Side::A };
        if ui.button(tr!("motion.swap", body = other.letter())).clicked() {
            edited.side = other;
            // The opposite moves keep the two bodies' relative path.
            edited
                .path
                .iter_mut()
                .for_each(|waypoint| waypoint.position = DVec3::ZERO - waypoint.position);
        }
    });
    for (i, waypoint) in edited.path.iter_mut().enumerate() {
        widgets::note(ui, &tr!("motion.waypoint", number = i + 1));
        ui.push_id(i, |ui| fields.placement(ui, waypoint, glam::DVec3::ZERO));
    }
    if edited != *motion {
        commands.push(Edit::Motion(edited));
    }
}
