//! What can be dragged on a page, as numbers to type.

use egui::Ui;
use glam::DVec3;

use super::tools;
use crate::app::model::{Commands, Edit, Model};
use crate::app::panels::{self, Fields, readouts};
use crate::app::rounding::rounded;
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
        body(ui, model, commands, page, side);
    }
}

/// How far a body has been moved, how it is rotated about its centre, and its radius.
fn body(ui: &mut Ui, model: &Model, commands: &mut Commands, page: &Page, side: Side) {
    let (fields, locks, old) = (Fields::of(model), model.locks(), model.scene().body(side));
    let [moves, rotates, grows] = [Property::Position, Property::Rotation, Property::Radius]
        .map(|property| locks.allows(property(side)));
    if !(moves || rotates || grows) {
        return;
    }
    widgets::heading(ui, [tr!("inspector.a"), tr!("inspector.b")][side as usize]);
    let (mut new, opening) = (old.clone(), page.setting.scene.body(side).centre());
    let grain = 10f64.powf((1e-10 * model.analysis().size).log10().floor()).max(1e-100);
    let mut moved = DVec3::from((old.centre() - opening).to_array().map(|x| rounded(x, grain)));
    if moves && fields.point(ui, tr!("course.moved_by"), &mut moved) {
        new.placement.position += opening + moved - old.centre();
    }
    // This is the placement that the ring rotates.
    let turned = if old.is_union() { &mut new.placement } else { &mut new.parts[0].placement };
    if rotates && fields.rotation(ui, &mut turned.degrees) {
        let drift = new.centre() - old.centre();
        new.placement.position -= drift;
    }
    let index = model.selection.part().filter(|part| part.0 == side).map_or(0, |part| part.1);
    if let Some(part) = new.parts.get_mut(index).filter(|_| grows) {
        fields.length(ui, tr!("inspector.radius"), &mut part.radius);
    }
    if new != *old {
        let mut scene = model.scene().clone();
        *scene.body_mut(side) = new;
        commands.push(Edit::Scene(Box::new(scene)));
    }
}
