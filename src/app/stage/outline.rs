//! The world's pane while a polygon is drawn in it: clicks, and the outline so far.

use egui::{Align2, Area, Button, Frame, Id, Pos2, RichText, Shape, Stroke, Ui, vec2};
use glam::DVec3;

use crate::app::model::{Commands, Model, Outline, OutlineCommand};
use crate::app::paint::{colour, tint};
use crate::app::rounding::rounded;
use crate::figure::{Item, Level, Pane, Projection, ink_of};
use crate::geometry::PolygonFault;
use crate::text::{Ink, tr};

/// A click this near to the first vertex closes the outline.
const CLOSING: f32 = 12.0;
/// A click this near to a line of the grid is on it.
const MAGNET: f32 = 5.0;

pub(super) fn click(
    model: &Model,
    outline: &Outline,
    projection: &Projection,
    at: Pos2,
) -> OutlineCommand {
    match closes(outline, projection, at) {
        true => OutlineCommand::Finish,
        false => OutlineCommand::Add(point_at(model, projection, at)),
    }
}

/// Fades the body that is to be replaced, and the marks that are about it.
pub(super) fn fade(outline: &Outline, items: &mut [Item]) {
    let kept = [Ink::B, Ink::A][outline.side as usize];
    for item in items.iter_mut().filter(|it| it.id.pane == Pane::World && it.level > Level::Floor) {
        if ![kept, Ink::Text, Ink::Muted, Ink::Paper].contains(&item.ink) {
            item.opacity *= 0.15;
        }
    }
}

pub(super) fn show(
    ui: &Ui,
    model: &Model,
    commands: &mut Commands,
    outline: &Outline,
    projection: &Projection,
    pointer: Option<Pos2>,
) {
    let (painter, ink) = (ui.painter_at(projection.rect), ink_of(outline.side));
    let vertices: Vec<Pos2> =
        outline.points.iter().map(|&point| projection.project(point)).collect();
    for side in vertices.windows(2) {
        painter.line_segment([side[0], side[1]], Stroke::new(2.4, colour(ink)));
    }
    let is_closing = pointer.is_some_and(|at| closes(outline, projection, at));
    if let Some(at) = pointer {
        let next = if is_closing {
            vertices[0]
        } else {
            projection.project(point_at(model, projection, at))
        };
        let way: Vec<Pos2> = vertices.last().copied().into_iter().chain([next]).collect();
        painter.extend(Shape::dashed_line(&way, Stroke::new(1.6, colour(ink)), 6.0, 4.5));
        painter.circle_filled(next, 4.0, tint(ink, 0.5));
    }
    if let Some(PolygonFault::Crossing(edges)) = outline.fault {
        for edge in edges {
            painter.line_segment(
                edge.map(|end| projection.project(end.1.extend(0.0))),
                Stroke::new(3.4, colour(Ink::V)),
            );
        }
    }
    for (n, &vertex) in vertices.iter().enumerate() {
        let radius = if n > 0 {
            4.0
        } else if is_closing {
            9.0
        } else {
            7.0
        };
        painter.circle(vertex, radius, colour(Ink::Paper), Stroke::new(1.8, colour(ink)));
    }
    card(ui, commands, outline, projection);
}

/// It lies over K's pane, so that all of the world's can be drawn in.
fn card(ui: &Ui, commands: &mut Commands, outline: &Outline, world: &Projection) {
    let is_beside = ui.max_rect().right() > world.rect.right() + 1.0;
    let over = world
        .rect
        .translate(world.rect.size() * if is_beside { vec2(1.0, 0.0) } else { vec2(0.0, 1.0) });
    Area::new(Id::new("outline"))
        .pivot(Align2::CENTER_TOP)
        .fixed_pos(over.center_top() + vec2(0.0, 40.0))
        .show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).inner_margin(14).show(ui, |ui| {
                ui.set_width((over.width() - 50.0).clamp(120.0, 330.0));
                ui.label(tr!("outline.how", body = outline.side.letter()));
                if let Some(fault) = outline.fault {
                    ui.label(
                        RichText::new(tr!("outline.not_finished", fault = fault))
                            .color(colour(Ink::V)),
                    );
                }
                ui.horizontal_wrapped(|ui| {
                    let count = outline.points.len();
                    for (name, is_enabled, command) in [
                        (tr!("outline.finish"), count >= 3, OutlineCommand::Finish),
                        (tr!("outline.remove_last"), count > 0, OutlineCommand::RemoveLast),
                        (tr!("files.cancel"), true, OutlineCommand::Cancel),
                    ] {
                        if ui.add_enabled(is_enabled, Button::new(name)).clicked() {
                            commands.push(command);
                        }
                    }
                });
            });
        });
}

fn closes(outline: &Outline, projection: &Projection, at: Pos2) -> bool {
    outline.points.len() >= 3 && projection.project(outline.points[0]).distance(at) <= CLOSING
}

fn point_at(model: &Model, projection: &Projection, at: Pos2) -> DVec3 {
    let (step, pixel) = (projection.grid_step(), projection.length(1.0));
    let tidy = |x: f64| match rounded(x, step) {
        on_grid if model.interface.snap || (on_grid - x).abs() <= projection.length(MAGNET) => {
            on_grid
        }
        _ => rounded(x, 10f64.powf((4.0 * pixel).log10().floor())),
    };
    DVec3::from(projection.unproject(at).to_array().map(tidy)).with_z(0.0)
}
