//! Johnson's table: every subset of the simplex with its Δ.

use egui::{Rect, Sense, Ui, vec2};

use crate::app::widgets::{self, MATH};
use crate::figure::{Shot, symbol};
use crate::geometry::members;
use crate::gjk::johnson::Table;
use crate::gjk::{Simplex, Solver};
use crate::scene::{Frame, Step};
use crate::text::{Ink, Type, tr};

/// k and V_{k+1}, if this is a nearest step of Johnson's solver.
fn subject(shot: &Shot<'_>) -> Option<(usize, Simplex)> {
    let run = &shot.analysis.run;
    match (shot.frame, run.settings.solver) {
        (Frame::Gjk(k, Step::Nearest), Solver::Johnson) => Some((k, run.iterations[k].next?)),
        _ => None,
    }
}

/// How many points the table is about on this frame; 0 if there is no table.
pub(super) fn points(shot: &Shot<'_>) -> usize {
    subject(shot).map_or(0, |(_, simplex)| simplex.vertices().len())
}

pub(in crate::app) fn show(ui: &mut Ui, shot: &Shot<'_>) {
    let Some((k, simplex)) = subject(shot) else { return };
    let (points, vertices, zoom) = (simplex.points(), simplex.vertices(), widgets::zoom(ui));
    let (table, math) = (Table::of(&points), MATH.times(zoom));
    let chosen = table.passing().unwrap_or_else(|| table.backup());
    // A tetrahedron has fifteen subsets, and must be set closer.
    let (names, height, decimals) =
        if points.len() == 4 { (72.0, 18.5, 1) } else { (90.0, 22.0, 2) };
    let (names, height, n) = (names * zoom, height * zoom, shot.numbers().with_decimals(decimals));
    let column = (ui.available_width() - names) / points.len() as f32;
    let cell = |ui: &Ui, row: Rect, i: usize, style: Type, tex: &str| {
        let block = style.fitted(vec2(column - 7.0, 2.0 * height), |style| style.formula(tex));
        widgets::in_row(ui, row, names + column * (i + 1) as f32 - 4.0 - block.size.x, &block);
    };

    widgets::heading(ui, &tr!("algorithm.at", title = tr!("johnson.title"), k = k));
    let (row, _) = widgets::row(ui, height, Sense::hover());
    widgets::in_row(ui, row, 9.0, &math.formula("S"));
    for (i, vertex) in vertices.iter().enumerate() {
        cell(ui, row, i, math, &format!(r"\Delta_{{{}}}", vertex.name));
    }
    for subset in table.subsets() {
        let (row, _) = widgets::row(ui, height, Sense::hover());
        if subset == chosen {
            widgets::highlight(ui, row, Ink::Simplex);
        }
        let name: String = members(subset).map(|i| symbol::w(&vertices[i])).collect();
        let name = math.fitted(vec2(names - 8.0, 2.0 * height), |style| style.formula(&name));
        widgets::in_row(ui, row, 9.0, &name);
        for i in 0..points.len() {
            let (value, agrees) = (n.exact(table.delta(subset, i)), table.agrees(subset, i));
            // Brackets, not only colour, set apart the points outside S.
            let tex = if subset >> i & 1 == 1 { value } else { format!("[{value}]") };
            let tex = if agrees { tex } else { format!(r"\underline{{{tex}}}") };
            let ink = if agrees { Ink::Text } else { Ink::V };
            cell(ui, row, i, Type::new(13.5, ink).times(zoom), &tex);
        }
    }
    ui.add_space(3.0);
    let passes = table.passing().is_some();
    widgets::note(ui, if passes { tr!("johnson.rule") } else { tr!("johnson.backup") });
}
