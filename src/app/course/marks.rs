//! The points of a figure that a page's question lets the reader click on.

use egui::{CursorIcon, Rect, Sense, Stroke, Ui, Vec2};
use glam::DVec3;

use crate::app::layout;
use crate::app::model::{Commands, CourseCommand, Model};
use crate::app::paint::{colour, tint};
use crate::figure::Projection;
use crate::scene::Camera;
use crate::text::Ink;

/// Each mark that is in sight, with the square that can be clicked.
pub(in crate::app) fn places(
    model: &Model,
    camera: &Camera,
    panes: [Rect; 2],
) -> Vec<(DVec3, Rect)> {
    let is_open = model.task_state().is_some_and(|state| !state.meets_goal());
    let question = model.mode.page().and_then(|open| open.page().question()).filter(|_| is_open);
    let Some((pane, marks)) = question.map(|it| (it.marks_in, &it.marks)) else {
        return Vec::new();
    };
    let place = |&point: &DVec3| {
        let centre = Projection::new(camera, panes, pane).project(point);
        (point, Rect::from_center_size(centre, Vec2::splat(layout::target(26.0))))
    };
    marks.iter().map(place).filter(|place| panes[pane as usize].contains_rect(place.1)).collect()
}

/// A click answers with the point's coordinates, as if they had been typed.
pub(in crate::app) fn show(
    ui: &Ui,
    model: &Model,
    commands: &mut Commands,
    places: &[(DVec3, Rect)],
) {
    for (i, &(point, square)) in places.iter().enumerate() {
        let response = ui.interact(square, ui.id().with(("mark", i)), Sense::CLICK);
        let stroke = Stroke::new(if response.hovered() { 3.0 } else { 1.5 }, colour(Ink::Eta));
        ui.painter().circle(square.center(), 12.0, tint(Ink::Eta, 0.1), stroke);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            commands.push(CourseCommand::Answer(as_typed(model, point)));
        }
    }
}

pub(in crate::app) fn as_typed(model: &Model, point: DVec3) -> String {
    model.dimension().coordinates(point).iter().map(f64::to_string).collect::<Vec<_>>().join("; ")
}
