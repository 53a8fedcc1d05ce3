//! A small line chart.

use egui::{Align2, Mesh, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, vec2};

use crate::app::model::{Command, Commands};
use crate::app::paint::{colour, tint};
use crate::app::widgets;
use crate::figure::FrameContext;
use crate::methods::readout::Chart;
use crate::text::{Ink, Type};

pub(in crate::app) fn show(
    ui: &mut Ui,
    commands: &mut Commands,
    cx: &FrameContext<'_>,
    chart: &Chart,
) {
    let zoom = widgets::zoom(ui);
    widgets::heading(ui, chart.title);
    let top = chart.series.iter().flat_map(|series| &series.values).copied().fold(0.0, f64::max);
    let steps = chart.series.iter().map(|series| series.values.len()).max().unwrap_or(1) - 1;
    let steps = chart.ticks.iter().map(|tick| tick.0).fold(steps, usize::max);
    let plot = Plot::new(ui, 104.0 * zoom, steps, top, &cx.numbers().exact(top), &chart.ticks);
    chart.series.iter().for_each(|series| plot.line(ui, &series.values, series.ink));
    if cx.frame.step == chart.step {
        plot.cursor(ui, cx.frame.number);
    }
    if let Some(number) = plot.pressed() {
        commands.push(Command::Goto(chart.step.at(number)));
    }
    for series in &chart.series {
        let Some(legend) = &series.legend else { continue };
        let (row, _) = widgets::row(ui, 20.0 * zoom, Sense::hover());
        let stroke = Stroke::new(3.0, colour(series.ink));
        ui.painter().hline(row.left() + 4.0..=row.left() + 24.0, row.center().y, stroke);
        widgets::in_row(ui, row, 32.0, &widgets::BODY.times(zoom).prose(legend));
    }
}

/// Values from 0 to `top`, against whole steps from 0 to `steps`.
pub(super) struct Plot {
    plot: Rect,
    steps: usize,
    top: f64,
    response: Response,
}

impl Plot {
    /// Draws the axes. `top_name` is TeX; `ticks` names some of the steps.
    pub(super) fn new(
        ui: &mut Ui,
        height: f32,
        steps: usize,
        top: f64,
        top_name: &str,
        ticks: &[(usize, String)],
    ) -> Self {
        let (area, response) = widgets::row(ui, height, Sense::CLICK | Sense::DRAG);
        let zoom = widgets::zoom(ui);
        let small = Type::new(13.0, Ink::Muted).times(zoom);
        let top_name = small.formula(top_name);
        let plot = Rect::from_min_max(
            area.min + vec2((top_name.size.x + 10.0).max(36.0), 9.0),
            area.max - vec2(14.0, 19.0 * zoom),
        );
        let chart = Self { plot, steps: steps.max(1), top: top.max(f64::MIN_POSITIVE), response };
        let corner = vec![plot.left_top(), plot.left_bottom(), plot.right_bottom()];
        ui.painter().add(Shape::line(corner, Stroke::new(1.0, tint(Ink::K, 0.5))));
        widgets::aligned(ui, plot.left_top() - vec2(7.0, 0.0), Align2::RIGHT_CENTER, &top_name);
        widgets::aligned(
            ui,
            plot.left_bottom() - vec2(7.0, 0.0),
            Align2::RIGHT_CENTER,
            &small.formula("0"),
        );
        for (step, name) in ticks {
            widgets::aligned(
                ui,
                chart.at(*step, 0.0) + vec2(0.0, 7.0),
                Align2::CENTER_TOP,
                &small.formula(name),
            );
        }
        chart
    }

    fn at(&self, step: usize, value: f64) -> Pos2 {
        let up = (value / self.top).clamp(0.0, 1.0) as f32;
        self.plot.lerp_inside(vec2(step as f32 / self.steps as f32, 1.0 - up))
    }

    pub(super) fn line(&self, ui: &Ui, values: &[f64], ink: Ink) {
        let points: Vec<Pos2> =
            values.iter().enumerate().map(|(step, &value)| self.at(step, value)).collect();
        let stroke = Stroke::new(2.0 * widgets::zoom(ui), colour(ink));
        ui.painter().extend(points.windows(2).map(|ends| Shape::line(ends.to_vec(), stroke)));
        for &point in points.iter().filter(|_| self.steps <= 20) {
            ui.painter().circle_filled(point, 1.7 * stroke.width, colour(ink));
        }
    }

    /// A rule at one step.
    fn cursor(&self, ui: &Ui, step: usize) {
        ui.painter().vline(
            self.at(step, 0.0).x,
            self.plot.y_range(),
            Stroke::new(1.4, colour(Ink::Text)),
        );
    }

    /// The step that is being pressed on.
    fn pressed(&self) -> Option<usize> {
        let share =
            (self.response.interact_pointer_pos()?.x - self.plot.left()) / self.plot.width();
        Some((share.clamp(0.0, 1.0) * self.steps as f32).round() as usize)
    }

    /// The gap between two lines, tinted.
    pub(super) fn band(&self, ui: &Ui, lower: &[f64], upper: &[f64]) {
        let mut mesh = Mesh::default();
        for (step, (&low, &high)) in lower.iter().zip(upper).enumerate() {
            mesh.colored_vertex(self.at(step, low), tint(Ink::V, 0.09));
            mesh.colored_vertex(self.at(step, high), tint(Ink::V, 0.09));
        }
        (2..mesh.vertices.len() as u32).for_each(|n| mesh.add_triangle(n - 2, n - 1, n));
        ui.painter().add(mesh);
    }
}
