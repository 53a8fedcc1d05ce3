//! Small line charts: the two bounds closing, and motion over time.

use egui::{Align2, Mesh, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, vec2};

use crate::app::paint::{colour, tint};
use crate::app::widgets;
use crate::figure::{Shot, symbol};
use crate::scene::{DepthStep, Frame, Step};
use crate::text::{Ink, Type, tr};

/// Values from 0 to `top`, against whole steps from 0 to `steps`.
pub(super) struct Chart {
    plot: Rect,
    steps: usize,
    top: f64,
    response: Response,
}

impl Chart {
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
        let small = Type::new(13.0, Ink::Muted);
        let top_name = small.formula(top_name);
        let plot = Rect::from_min_max(
            area.min + vec2((top_name.size.x + 10.0).max(36.0), 9.0),
            area.max - vec2(14.0, 19.0),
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
        ui.painter().extend(
            points.windows(2).map(|ends| Shape::line(ends.to_vec(), Stroke::new(2.0, colour(ink)))),
        );
        for &point in points.iter().filter(|_| self.steps <= 20) {
            ui.painter().circle_filled(point, 3.4, colour(ink));
        }
    }

    /// A rule at one step.
    pub(super) fn cursor(&self, ui: &Ui, step: usize) {
        ui.painter().vline(
            self.at(step, 0.0).x,
            self.plot.y_range(),
            Stroke::new(1.4, colour(Ink::Text)),
        );
    }

    /// The step that is being pressed on.
    pub(super) fn pressed(&self) -> Option<usize> {
        let share =
            (self.response.interact_pointer_pos()?.x - self.plot.left()) / self.plot.width();
        Some((share.clamp(0.0, 1.0) * self.steps as f32).round() as usize)
    }

    fn band(&self, ui: &Ui, lower: &[f64], upper: &[f64]) {
        let mut mesh = Mesh::default();
        for (step, (&low, &high)) in lower.iter().zip(upper).enumerate() {
            mesh.colored_vertex(self.at(step, low), tint(Ink::V, 0.09));
            mesh.colored_vertex(self.at(step, high), tint(Ink::V, 0.09));
        }
        (2..mesh.vertices.len() as u32).for_each(|n| mesh.add_triangle(n - 2, n - 1, n));
        ui.painter().add(mesh);
    }
}

/// Both bounds for every round of a search, and how many of each are known on this frame.
struct Bounds {
    lower: Vec<f64>,
    upper: Vec<f64>,
    known: [usize; 2],
}

fn of_distance(shot: &Shot<'_>) -> Bounds {
    let run = &shot.analysis.run;
    let (mut lower, mut upper): (Vec<f64>, Vec<f64>) =
        run.iterations.iter().map(|round| (round.best_lower, round.v.length())).unzip();
    // A run that ends on the nearest step has one more v than it has tests.
    if run.iterations.last().is_none_or(|round| round.next.is_some()) {
        lower.push(run.outcome.lower);
        upper.push(run.outcome.simplex.v().length());
    }
    let known = match shot.frame {
        Frame::Start => [0, 1],
        Frame::Gjk(k, step) => {
            [k + usize::from(step >= Step::Test), k + 1 + usize::from(step >= Step::Nearest)]
        }
        _ => [lower.len(); 2],
    };
    Bounds { lower, upper, known }
}

fn of_depth(shot: &Shot<'_>) -> Option<Bounds> {
    let run = shot.analysis.run.depth.as_ref()?;
    let mut rounds: Vec<(f64, f64)> =
        run.expansions.iter().map(|round| (round.lower, round.upper)).collect();
    // On a curve, the search ends by polishing its best normal.
    if let (Frame::DepthResult, Some(last)) = (shot.frame, rounds.last_mut()) {
        *last = (run.depth.lower, run.depth.upper);
    }
    let known = match shot.frame {
        Frame::DepthStart => [0, 0],
        Frame::Depth(i, step) => [i + 1, i + usize::from(step >= DepthStep::Support)],
        Frame::DepthResult => [rounds.len(); 2],
        _ => return None,
    };
    let (lower, upper) = rounds.iter().map(|round| (round.0.max(0.0), round.1.max(0.0))).unzip();
    Some(Bounds { lower, upper, known })
}

pub(in crate::app) fn bounds(ui: &mut Ui, shot: &Shot<'_>) {
    let (n, depth) = (shot.numbers(), of_depth(shot));
    let (title, name, first) = match depth {
        Some(_) => (tr!("side.depth_bounds"), tr!("side.depth").to_owned(), 1),
        None => (
            if shot.analysis.stepped().radii() > 0.0 {
                tr!("side.core_bounds")
            } else {
                tr!("side.bounds")
            },
            format!("${}$", symbol::core_distance(shot)),
            0,
        ),
    };
    let Bounds { lower, upper, known } = depth.unwrap_or_else(|| of_distance(shot));
    let (Some(&top), steps) = (upper.first(), upper.len().saturating_sub(1)) else { return };
    widgets::heading(ui, title);
    let ticks: Vec<(usize, String)> =
        (0..=steps).step_by(steps / 7 + 1).map(|step| (step, (step + first).to_string())).collect();
    let height = (ui.clip_rect().bottom() - ui.cursor().top() - 36.0).clamp(70.0, 130.0);
    let chart = Chart::new(ui, height, steps, top, &n.length(top), &ticks);
    let (lower, upper) = (&lower[..known[0].min(lower.len())], &upper[..known[1].min(upper.len())]);
    chart.band(ui, lower, upper);
    chart.line(ui, lower, Ink::Eta);
    chart.line(ui, upper, Ink::V);
    let least = lower.last().copied().unwrap_or(0.0);
    let markup = match upper.last().map(|&most| n.distinct(least, most)) {
        Some((least, most)) => format!(r"$\cEta{{{least}}} \le$ {name} $\le \cV{{{most}}}$"),
        None => format!(r"$\cEta{{{}}} \le$ {name}", n.length(least)),
    };
    let (row, _) = widgets::row(ui, 26.0, Sense::hover());
    let block = Type::new(16.0, Ink::Text).fitted(row.size(), |style| style.prose(&markup));
    widgets::aligned(ui, row.center(), Align2::CENTER_CENTER, &block);
}
