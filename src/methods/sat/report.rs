//! The table of axes, and the answer as `solve` prints it.

use serde_json::json;

use super::algorithm::Trial;
use super::{MAX_AXES_SOLVED, Recording};
use crate::gjk::{Answer, Pair, Solver, Status};
use crate::methods::table::Layout;
use crate::methods::{Cell, Kind, Refusal, Report, Row, Table};
use crate::scene::Scene;
use crate::text::{Numbers, tr};

/// A table has the first of the axes, since there can be millions.
const MAX_ROWS: usize = 1000;

pub(super) fn table(run: &Recording) -> Table {
    let row = |trial: &Trial| {
        let [[_, a_high], [b_low, _]] = trial.intervals();
        Row(vec![
            ("axis", Cell::Direction(trial.n)),
            ("max_a", Cell::Length(a_high)),
            ("min_b", Cell::Length(b_low)),
            ("gap", Cell::Length(trial.gap)),
        ])
    };
    let layout = Layout {
        json: &["axis", "max_a", "min_b", "gap"],
        text: vec![
            ("axis", Kind::Vector, "n"),
            ("max_a", Kind::Single, "max A·n"),
            ("min_b", Kind::Single, "min B·n"),
            ("gap", Kind::Single, tr!("sat.gap_column")),
        ],
        latex: [
            &[("axis", "n"), ("max_a", r"\max A \cdot n")],
            &[("gap", "-h_K(n)"), ("min_b", r"\min B \cdot n")],
        ],
        worksheet: &[
            ("axis", r"\cEta{n}"),
            ("max_a", r"\max \cA{A} \cdot \cEta{n}"),
            ("min_b", r"\min \cB{B} \cdot \cEta{n}"),
            ("gap", r"-h_K(\cEta{n})"),
        ],
    };
    Table { rows: run.trials.iter().take(MAX_ROWS).map(row).collect(), layout, ..Table::default() }
}

/// In a union it runs on the nearest or the deepest pair of parts, and the answer is the whole bodies'.
pub(super) fn of(scene: &Scene) -> Result<Report, Refusal> {
    let (answer @ Answer { parts, contact, .. }, m) =
        (scene.solve(Solver::Regions), scene.dimension);
    let [a, b] = scene.pair(parts);
    let run = Recording::of(Pair::new(&a, &b), m, scene.size(), MAX_AXES_SOLVED)?;
    let (best, n) = (&run.trials[run.best], Numbers::plain(m, scene.size()));
    let (status, depth, normal) = match scene.is_convex() || contact.status == Status::Separated {
        true => (run.status, run.depth(), best.n),
        false => (contact.status, contact.depth(), contact.normal),
    };
    let json = json!({
        "status": status.name(),
        "depth": depth,
        "depth_bounds": if scene.is_convex() { [depth; 2] } else { contact.depth_bounds },
        "normal": m.coordinates(normal),
        "pair_depth": run.depth(),
        "axes": run.trials.len(),
        "gap": best.gap + 0.0,
        "parts": parts,
    });
    let mut lines = vec![Report::status(status)];
    match scene.is_convex() {
        true => lines.push((tr!("report.depth"), n.length(depth))),
        false => lines.extend(Report::depths(scene, &answer, &n)),
    }
    lines.extend([
        (tr!("report.normal"), n.direction(normal)),
        (tr!("sat.axes"), tr!("sat.so_far", tried = run.trials.len(), count = run.count)),
    ]);
    lines.extend(Report::parts(scene, parts));
    Ok(Report { json, lines, table: table(&run) })
}
