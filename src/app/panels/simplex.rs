//! The simplex with its weights, and Johnson's table of subsets.

use egui::{Sense, Ui, vec2};

use crate::app::state::State;
use crate::app::widgets::{self, MATH};
use crate::figure::{Shot, symbol};
use crate::geometry::members;
use crate::gjk::{Solver, Vertex, johnson};
use crate::scene::{Frame, Step};
use crate::text::{Ink, Type, tr};

pub(in crate::app) fn show(ui: &mut Ui, state: &mut State, shot: &Shot<'_>) {
    let (run, n) = (&shot.analysis.run, shot.numbers());
    let (simplex, v_name) = match shot.frame {
        Frame::Start => (run.start, symbol::v(0)),
        Frame::Gjk(k, step) => {
            let iteration = &run.iterations[k];
            let next = iteration.next.unwrap_or(iteration.simplex);
            match step {
                Step::Extend => (iteration.simplex.extended(iteration.vertex), symbol::v(k)),
                Step::Nearest => (next, symbol::v(k + 1)),
                Step::Reduce => (next.reduced(), symbol::v(k + 1)),
                _ => (iteration.simplex, symbol::v(k)),
            }
        }
        Frame::Result | Frame::Radii => (run.outcome.simplex, r"\cV{v}".to_owned()),
        _ => return,
    };
    widgets::heading(ui, tr!("side.simplex"));
    let (top, height) = (ui.cursor().top(), 21.0);
    let mut line = |ui: &mut Ui, name: &str, vertex: Vertex, value: String| {
        let (row, response) = widgets::row(ui, height, Sense::hover());
        if response.hovered() {
            widgets::highlight(ui, row, Ink::Simplex);
            state.lit = Some(vertex);
        }
        let fitted =
            |width: f32, tex: &str| MATH.fitted(vec2(width, 30.0), |style| style.formula(tex));
        widgets::in_row(ui, row, 11.0, &MATH.formula(name));
        widgets::in_row(ui, row, 44.0, &fitted(140.0, &n.point(vertex.w)));
        widgets::in_row(ui, row, 192.0, &fitted(row.width() - 192.0, &value));
    };
    let extending = matches!(shot.frame, Frame::Gjk(_, Step::Extend));
    for (i, (vertex, &lambda)) in simplex.vertices().iter().zip(simplex.weights()).enumerate() {
        let unsolved = extending && i + 1 == simplex.vertices().len();
        let value =
            if unsolved { String::new() } else { format!(r"\lambda = {}", n.ratio(lambda)) };
        line(ui, &symbol::w(vertex), *vertex, value);
    }
    let ((a, b), v) = (simplex.near_points(), simplex.v());
    line(
        ui,
        &v_name,
        Vertex { name: 0, a, b, w: v },
        format!(r"|{v_name}| = {}", n.length(v.length())),
    );
    // Room for the largest simplex, so that the chart below stays still.
    let rows = (shot.analysis.dimension.m() + 2) as f32;
    ui.add_space((top + rows * (height + 1.0) - ui.cursor().top()).max(0.0));
}

/// On the nearest step of Johnson's solver, every subset with its Δ. Says whether it was shown.
pub(in crate::app) fn johnson_table(ui: &mut Ui, shot: &Shot<'_>) -> bool {
    let run = &shot.analysis.run;
    let (Frame::Gjk(k, Step::Nearest), Solver::Johnson) = (shot.frame, run.settings.solver) else {
        return false;
    };
    let Some(simplex) = run.iterations[k].next else { return false };
    let (points, vertices) = (simplex.points(), simplex.vertices());
    let (table, n) = (johnson::Table::of(&points), shot.numbers());
    let chosen = table.passing().unwrap_or_else(|| table.backup());
    widgets::heading(ui, &tr!("algorithm.at", title = tr!("johnson.title"), k = k));
    let (first, height) =
        (if points.len() == 4 { 72.0 } else { 90.0 }, if points.len() == 4 { 18.0 } else { 22.0 });
    let column = (ui.available_width() - first) / points.len() as f32;
    let cell = |ui: &Ui, row: egui::Rect, i: usize, style: Type, tex: &str| {
        let block = style.fitted(vec2(column - 7.0, 30.0), |style| style.formula(tex));
        widgets::in_row(ui, row, first + column * (i + 1) as f32 - 4.0 - block.size.x, &block);
    };
    let (row, _) = widgets::row(ui, 20.0, Sense::hover());
    widgets::in_row(ui, row, 9.0, &MATH.formula("S"));
    for (i, vertex) in vertices.iter().enumerate() {
        cell(ui, row, i, MATH, &format!(r"\Delta_{{{}}}", vertex.name));
    }
    for subset in table.subsets() {
        let (row, _) = widgets::row(ui, height, Sense::hover());
        if subset == chosen {
            widgets::highlight(ui, row, Ink::Simplex);
        }
        let name: String = members(subset).map(|i| symbol::w(&vertices[i])).collect();
        widgets::in_row(
            ui,
            row,
            9.0,
            &MATH.fitted(vec2(first - 8.0, 30.0), |style| style.formula(&name)),
        );
        for i in 0..points.len() {
            let (value, agrees) = (
                n.with_decimals(1 + usize::from(points.len() < 4)).exact(table.delta(subset, i)),
                table.agrees(subset, i),
            );
            // Brackets, not only colour, set apart the points outside S.
            let tex = if subset >> i & 1 == 1 { value } else { format!("[{value}]") };
            let tex = if agrees { tex } else { format!(r"\underline{{{tex}}}") };
            cell(ui, row, i, Type::new(13.5, if agrees { Ink::Text } else { Ink::V }), &tex);
        }
    }
    ui.add_space(3.0);
    widgets::note(
        ui,
        if table.passing().is_some() { tr!("johnson.rule") } else { tr!("johnson.backup") },
    );
    true
}
