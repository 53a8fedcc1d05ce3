//! What can be dragged on a page, as numbers to type.

use egui::Ui;
use glam::DVec3;

use super::tools;
use crate::app::model::{Command, Commands, Edit, Model, Number};
use crate::app::panels::{self, Fields, readouts};
use crate::app::widgets;
use crate::figure::{Controls, Property};
use crate::lesson::Page;
use crate::scene::Side;
use crate::text::tr;

pub(super) fn show(ui: &mut Ui, model: &Model, commands: &mut Commands, page: &Page) {
    let (run, locks) = (model.run(), model.locks());
    let shown = model.shown(&run);
    let controls = Controls { motion: None, ..shown.controls() };
    let Some(permitted) = page.what_may_change() else {
        panels::controls(ui, model, commands, &controls, panels::Editing::ValuesOnly);
        if controls.solver && model.staging().sketch.is_none() {
            panels::solver(ui, model, commands);
        }
        if shown.shows_the_bodies() {
            panels::inspector(ui, model, commands);
        }
        return;
    };
    widgets::note(ui, &permitted);
    let mut eta = model.analysis().start_direction;
    if locks.allows(Property::StartDirection)
        && Fields::of(model).point(ui, r"$\cEta{\eta}$", &mut eta)
        && eta != DVec3::ZERO
    {
        commands.push(Edit::StartDirection(Some(eta)));
    }
    panels::controls(ui, model, commands, &controls, panels::Editing::ValuesOnly);
    tools::conditions(ui, model, commands);
    if locks.allows(Property::Tolerance) {
        readouts::tolerance(ui, commands, &shown);
    }
    if locks.allows(Property::Solver) {
        panels::solver(ui, model, commands);
    }
    if Side::BOTH.iter().any(|&side| locks.allows(Property::Shape(side))) {
        return panels::inspector(ui, model, commands);
    }
    for side in Side::BOTH {
        body(ui, model, commands, side);
    }
}

/// How far a body has been moved, how it is rotated about its centre, and its radius.
fn body(ui: &mut Ui, model: &Model, commands: &mut Commands, side: Side) {
    let offered = Number::offered(model);
    let own = [Number::Moved(side), Number::Rotation(side), Number::Radius(side)];
    if own.iter().any(|number| offered.contains(number)) {
        widgets::heading(ui, [tr!("inspector.a"), tr!("inspector.b")][side as usize]);
    }
    for number in own.into_iter().filter(|number| offered.contains(number)) {
        let (fields, mut values) = (Fields::of(model), number.get(model));
        // In 2D a rotation is one number, about z.
        let first = if matches!((number, values.len()), (Number::Rotation(_), 1)) { 2 } else { 0 };
        let (mut point, places) = (DVec3::ZERO, first..first + values.len());
        point.as_mut()[places.clone()].copy_from_slice(&values);
        let has_changed = ui.push_id(side, |ui| match number {
            Number::Moved(_) => fields.point(ui, tr!("course.moved_by"), &mut point),
            Number::Rotation(_) => fields.rotation(ui, &mut point),
            _ => fields.length(ui, tr!("inspector.radius"), &mut point.x),
        });
        values.copy_from_slice(&point.as_ref()[places]);
        if has_changed.inner {
            commands.push(number.set(model, &values).unwrap_or_else(Command::Notify));
        }
    }
}
