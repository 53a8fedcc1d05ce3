//! The two bounds closing, on the distance or on the depth.

use egui::{Align2, Sense, Ui};

use super::chart::Chart;
use crate::app::widgets;
use crate::figure::{Shot, symbol};
use crate::scene::{DepthStep, Frame, Step};
use crate::text::{Ink, Type, tr};

/// The height of the line with the two numbers, and the least of the chart with its heading.
pub(super) const LINE: f32 = 28.0;
pub(super) const CHART: f32 = 80.0;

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

pub(in crate::app) fn show(ui: &mut Ui, shot: &Shot<'_>, charted: bool) {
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
    let (lower, upper) = (&lower[..known[0].min(lower.len())], &upper[..known[1].min(upper.len())]);
    let zoom = widgets::zoom(ui);
    // Bounds that are 0 from the start have nothing to plot.
    if charted && n.length(top) != "0" {
        widgets::heading(ui, title);
        let ticks =
            (0..=steps).step_by(steps / 7 + 1).map(|step| (step, (step + first).to_string()));
        let room = ui.clip_rect().bottom() - ui.cursor().top() - (LINE + 6.0) * zoom;
        let height = room.clamp(70.0, 130.0 * zoom);
        let chart = Chart::new(ui, height, steps, top, &n.length(top), &ticks.collect::<Vec<_>>());
        chart.band(ui, lower, upper);
        chart.line(ui, lower, Ink::Eta);
        chart.line(ui, upper, Ink::V);
    }
    let least = lower.last().copied().unwrap_or(0.0);
    let markup = match upper.last().map(|&most| n.distinct(least, most)) {
        Some((least, most)) => format!(r"$\cEta{{{least}}} \le$ {name} $\le \cV{{{most}}}$"),
        None => format!(r"$\cEta{{{}}} \le$ {name}", n.length(least)),
    };
    let (row, _) = widgets::row(ui, LINE * zoom, Sense::hover());
    let block =
        Type::new(16.0, Ink::Text).times(zoom).fitted(row.size(), |style| style.prose(&markup));
    widgets::aligned(ui, row.center(), Align2::CENTER_CENTER, &block);
}
