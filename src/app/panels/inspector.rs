//! Exact numbers for the shapes, their parts and the start direction.

use egui::{Button, Ui};
use glam::DVec3;

use super::fields::Fields;
use super::{hull_choice, menu};
use crate::app::model::{Command, Commands, Edit, Model};
use crate::app::widgets;
use crate::figure::Subject;
use crate::geometry::{PolygonFault, Pose, Shape};
use crate::scene::{MAX_NUMBER, Part, Side};
use crate::text::tr;

/// A longer list of points is only counted.
const MAX_LISTED: usize = 64;

pub(super) fn body_name(side: Side) -> &'static str {
    [r"$\cA{A}$", r"$\cB{B}$"][side as usize]
}

pub(in crate::app) fn show(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    let (side, index) = model.selection.part().unwrap_or((Side::A, 0));
    ui.add_space(6.0);
    let bodies = [(Side::A, tr!("inspector.a")), (Side::B, tr!("inspector.b"))];
    if let Some(side) = widgets::segmented(ui, ui.available_width(), side, &bodies) {
        let whole = model.scene().body(side).is_union();
        commands.push(Command::Select(Some(if whole {
            Subject::Body(side, 0)
        } else {
            Subject::Part(side, 0)
        })));
    }
    ui.horizontal(|ui| {
        ui.menu_button(tr!("inspector.replace"), |ui| {
            menu::presets(ui, model, commands, |preset| Command::Replace(side, preset))
        });
        menu::add_part(ui, model, commands, side);
    });
    let fields = Fields::of(model);
    let body = model.scene().body(side);
    if body.is_union() || body.placement != Default::default() {
        ui.push_id(side, |ui| union(ui, model, commands, fields, side, index));
    }
    if let Some(old) = body.parts.get(index) {
        let mut edited = old.clone();
        let pose = body.part(index).pose;
        if let Some(fault) =
            ui.push_id((side, index), |ui| part(ui, fields, &mut edited, pose)).inner
        {
            commands.push(Command::Notify(tr!("outline.unchanged", fault = fault)));
        }
        if edited != *old {
            commands.push(Edit::Part(side, index, edited));
        }
        // Last, so that the fields do not move when an edit makes it come or go.
        hull_choice::of_part(ui, model, commands, side, index);
    }
    ui.push_id("start", |ui| start_direction(ui, model, commands, fields));
}

fn union(
    ui: &mut Ui,
    model: &Model,
    commands: &mut Commands,
    fields: Fields,
    side: Side,
    index: usize,
) {
    widgets::heading(ui, tr!("inspector.whole"));
    let mut placement = model.scene().body(side).placement;
    let centre = placement.pose().apply_inverse(model.scene().body(side).centre());
    fields.placement(ui, &mut placement, centre);
    if placement != model.scene().body(side).placement {
        commands.push(Edit::Placement(side, placement));
    }
    widgets::heading(ui, tr!("inspector.parts"));
    let by_part = matches!(model.selection.subject, Some(Subject::Part(..)));
    let count = model.scene().body(side).parts.len();
    ui.horizontal_wrapped(|ui| {
        for n in 0..count {
            if ui.add(Button::new((n + 1).to_string()).selected(n == index)).clicked() {
                commands.push(Command::Select(Some(Subject::Part(side, n))));
            }
        }
        if ui.add_enabled(count > 1, Button::new(tr!("inspector.remove_part"))).clicked() {
            commands.push(Command::RemovePart(side, index));
        }
    });
    if ui.checkbox(&mut { by_part }, tr!("inspector.by_part")).clicked() {
        commands.push(Command::Select(Some(if by_part {
            Subject::Body(side, index)
        } else {
            Subject::Part(side, index)
        })));
    }
}

/// `pose` takes the part's own coordinates to the world's. Says why an edit of a polygon was refused.
fn part(ui: &mut Ui, fields: Fields, part: &mut Part, pose: Pose) -> Option<PolygonFault> {
    match &mut part.shape {
        Shape::Points(_) | Shape::Triangle(_) => {}
        Shape::Box(sides) => {
            widgets::heading(ui, tr!("inspector.box"));
            fields.lengths(ui, tr!("inspector.sides"), sides);
        }
        Shape::Ellipsoid(axes) => {
            widgets::heading(ui, tr!("inspector.ellipsoid"));
            fields.lengths(ui, tr!("inspector.semi_axes"), axes);
        }
        Shape::Cylinder { radius, height } => {
            round(ui, fields, tr!("inspector.cylinder"), radius, height)
        }
        Shape::Cone { radius, height } => round(ui, fields, tr!("inspector.cone"), radius, height),
    }
    let mut fault = None;
    if part.is_concave_surface() {
        widgets::note(ui, &part.description());
    } else if !part.shape.is_curved() {
        fault = ui.push_id("vertices", |ui| vertices(ui, fields, part, pose)).inner.err();
    }
    widgets::heading(ui, tr!("inspector.pose"));
    fields.placement(ui, &mut part.placement, part.shape.centre());
    fields.length(ui, tr!("inspector.radius"), &mut part.radius);
    fault
}

fn round(ui: &mut Ui, fields: Fields, name: &str, radius: &mut f64, height: &mut f64) {
    widgets::heading(ui, name);
    fields.length(ui, tr!("inspector.base"), radius);
    fields.length(ui, tr!("inspector.height"), height);
}

/// The vertices where they are in the world. Changing one makes a box the hull of its vertices.
fn vertices(ui: &mut Ui, fields: Fields, part: &mut Part, pose: Pose) -> Result<(), PolygonFault> {
    widgets::heading(ui, tr!("inspector.points"));
    if let Shape::Points(polytope) = &part.shape
        && polytope.points.len() > MAX_LISTED
    {
        widgets::note(ui, &tr!("inspector.many_points", count = polytope.points.len()));
        return Ok(());
    }
    let local = part.shape.given_points();
    let before: Vec<DVec3> = local.iter().map(|&point| in_world(point, pose)).collect();
    let mut edited = before.clone();
    fields.points(ui, &mut edited, MAX_LISTED, |i| format!("${}$", i + 1));
    if edited != before {
        // The way to the world and back rounds, so a vertex that has not moved does not take it.
        let to_local = |point: DVec3| match before.iter().position(|&old| old == point) {
            Some(index) => local[index],
            None => {
                pose.apply_inverse(point).clamp(DVec3::splat(-MAX_NUMBER), DVec3::splat(MAX_NUMBER))
            }
        };
        part.set_points(edited.into_iter().map(to_local).collect())?;
    }
    Ok(())
}

/// A coordinate that is 0 but for rounding is shown as 0.
fn in_world(local: DVec3, pose: Pose) -> DVec3 {
    let (point, noise) = (pose.apply(local), 1e-15 * (local.length() + pose.position.length()));
    point.to_array().map(|x| if x.abs() < noise { 0.0 } else { x }).into()
}

fn start_direction(ui: &mut Ui, model: &Model, commands: &mut Commands, fields: Fields) {
    widgets::heading(ui, tr!("inspector.start"));
    let mut eta = model.analysis().start_direction;
    let chosen = model.scene().start_direction;
    if fields.limited_point(ui, r"$\cEta{\eta}$", &mut eta, tr!("number.no_direction"))
        && eta != DVec3::ZERO
    {
        commands.push(Edit::StartDirection(Some(eta)));
    }
    let mut automatic = chosen.is_none();
    if ui.checkbox(&mut automatic, tr!("inspector.automatic")).changed() {
        let fixed = !automatic && eta != DVec3::ZERO;
        commands.push(Edit::StartDirection(fixed.then_some(eta)));
    }
}
