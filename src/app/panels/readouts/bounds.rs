//! The two bounds closing, on the distance or on the depth.

use egui::{Align2, Sense, Ui};

use super::chart::Plot;
use crate::app::widgets;
use crate::figure::FrameContext;
use crate::methods::readout::Bounds;
use crate::text::{Ink, Type};

/// The height of the line with the two numbers, and the least of the chart with its heading.
pub(super) const LINE: f32 = 28.0;
pub(super) const CHART: f32 = 104.0;

pub(in crate::app) fn show(
    ui: &mut Ui,
    cx: &FrameContext<'_>,
    bounds: Option<Bounds>,
    charted: bool,
) {
    let (Some(bounds), n) = (bounds, cx.numbers()) else { return };
    let markup = bounds.so_far(&bounds.name, &n);
    let Bounds { title, first, lower, upper, known, .. } = bounds;
    let (Some(&top), steps) = (upper.first(), upper.len().saturating_sub(1)) else { return };
    let (lower, upper) = (&lower[..known[0].min(lower.len())], &upper[..known[1].min(upper.len())]);
    let zoom = widgets::zoom(ui);
    // Bounds that are 0 from the start have nothing to plot, and a single one makes no line.
    if charted && upper.len().max(lower.len()) > 1 && n.length(top) != "0" {
        widgets::heading(ui, title);
        let ticks =
            (0..=steps).step_by(steps / 7 + 1).map(|step| (step, (step + first).to_string()));
        let room = ui.clip_rect().bottom() - ui.cursor().top() - (LINE + 6.0) * zoom;
        let height = room.clamp(70.0, 130.0 * zoom);
        let chart = Plot::new(ui, height, steps, top, &n.length(top), &ticks.collect::<Vec<_>>());
        chart.band(ui, lower, upper);
        chart.line(ui, lower, Ink::Eta);
        chart.line(ui, upper, Ink::V);
    }
    let (row, _) = widgets::row(ui, LINE * zoom, Sense::hover());
    let block =
        Type::new(16.0, Ink::Text).times(zoom).fitted(row.size(), |style| style.prose(&markup));
    widgets::aligned(ui, row.center(), Align2::CENTER_CENTER, &block);
}
