//! A method's readouts, which are plain data, as widgets. Each is left out if it is `None`.

mod bounds;
mod chart;
pub(super) mod columns;
mod grid;
mod listing;
mod points;
mod pseudocode;
mod sides;
mod sign_tests;
mod tolerance;

use egui::{Sense, Ui, vec2};

pub(in crate::app) use bounds::show as bounds;
pub(in crate::app) use chart::show as chart;
pub(in crate::app) use grid::show as grid;
pub(in crate::app) use points::show as points;
pub(in crate::app) use pseudocode::{as_chosen as algorithm, show as pseudocode};
pub(in crate::app) use tolerance::show as tolerance;

use super::controls::{self, Editing};
use crate::app::model::{Commands, Model};
use crate::app::widgets::{self, MATH};
use crate::methods::RunFrame;
use crate::scene::Frame;

pub(super) fn all(ui: &mut Ui, model: &Model, commands: &mut Commands, shown: &RunFrame<'_>) {
    let (mut readouts, zoom) = (shown.readouts(), widgets::zoom(ui));
    // Before the first step there is one point and one bound, and the caption has both.
    if shown.frame == Frame::START {
        (readouts.points, readouts.bounds) = (None, None);
    }
    // The step's own working takes the room of the chart and, on a projector, of the algorithm.
    let is_worked =
        readouts.working.is_some() || readouts.tests.is_some() || readouts.sides.is_some();
    let is_roomy = zoom == 1.0 && !model.mode.is_presenting();
    readouts.pseudocode.take_if(|_| is_worked && !is_roomy);
    listing::jumps(ui, commands, &readouts.jumps);
    if readouts.tolerance.is_some_and(|it| it.matters) {
        ui.add_space(6.0);
        tolerance(ui, commands, shown);
    }
    // The largest grid leaves no room for the points.
    let crowded = readouts.grid.as_ref().is_some_and(grid::is_large);
    match readouts.grid {
        None => algorithm(ui, model, commands, shown, readouts.pseudocode),
        some => grid(ui, some),
    }
    grid(ui, readouts.working);
    sides::show(ui, readouts.sides);
    sign_tests::show(ui, readouts.tests, model.mode.is_presenting());

    // In large type there is room for the points or for the chart: whichever this step changes.
    let left = |ui: &Ui| ui.clip_rect().height() - ui.min_rect().height();
    let line = if readouts.bounds.is_some() { bounds::LINE * zoom } else { 0.0 };
    let wanted = readouts.points.filter(|table| {
        let spare = left(ui) - points::height(table) * zoom - line;
        let fits = spare > bounds::CHART * zoom || (table.changed && spare > 0.0);
        !crowded && (is_roomy || fits)
    });
    points(ui, commands, shown, wanted);
    bounds(
        ui,
        shown,
        readouts.bounds.filter(|_| !is_worked),
        is_roomy || left(ui) > line + bounds::CHART * zoom,
    );

    let settings = shown.controls();
    // A switch can change a chart's height, and must stay under the pointer. A path's fields are too many to come first.
    let (above, below) =
        readouts.charts.split_at(if settings.motion.is_some() { readouts.charts.len() } else { 0 });
    above.iter().for_each(|each| chart(ui, commands, shown, each));
    // A path has too many numbers for a lecture.
    let hidden = model.mode.is_presenting() && settings.motion.is_some();
    if let Some(title) = readouts.editor.filter(|_| !hidden) {
        widgets::heading(ui, &title);
        ui.scope(|ui| controls::show(ui, model, commands, &settings, Editing::Freely));
    }
    below.iter().for_each(|each| chart(ui, commands, shown, each));
    for group in &readouts.values {
        ui.add_space(6.0);
        group.iter().for_each(|tex| value(ui, tex));
    }
    listing::show(ui, commands, shown.frame, readouts.listing);
    readouts.passages.iter().for_each(|passage| listing::passage(ui, passage));
    listing::links(ui, commands, readouts.links);
    if let Some(note) = &readouts.note {
        ui.add_space(3.0);
        widgets::note(ui, note);
    }
}

fn value(ui: &mut Ui, tex: &str) {
    let zoom = widgets::zoom(ui);
    let (row, _) = widgets::row(ui, 23.0 * zoom, Sense::hover());
    let room = row.size() - vec2(11.0, 0.0);
    widgets::in_row(ui, row, 11.0, &MATH.times(zoom).fitted(room, |style| style.formula(tex)));
}
