//! The table of rounds, and the answer as `solve` prints it.

use serde_json::json;

use super::run::{Recording, Round};
use crate::gjk::{Bodies, Solver};
use crate::methods::table::Layout;
use crate::methods::{Cell, Kind, Report, Row, Table};
use crate::scene::Scene;
use crate::text::{Numbers, tr};

pub(super) fn table(run: &Recording) -> Table {
    let row = |Round { boxes: [a, b], bound, after, .. }: &Round| {
        Row(vec![
            ("gaps", Cell::Point(a.gaps(b).max(glam::DVec3::ZERO))),
            ("bound", Cell::Length(*bound)),
            ("gjk_runs", Cell::Count(after.best.gjk_runs as usize)),
            ("ruled_out", Cell::Count(usize::try_from(after.ruled_out).unwrap_or(usize::MAX))),
        ])
    };
    let layout = Layout {
        json: &["gaps", "bound", "gjk_runs", "ruled_out"],
        text: vec![
            ("gaps", Kind::Vector, "g"),
            ("bound", Kind::Single, "|g|"),
            ("gjk_runs", Kind::Single, tr!("tree.runs")),
            ("ruled_out", Kind::Single, tr!("tree.ruled_out")),
        ],
        latex: [&[("gaps", "g")], &[("bound", "|g|")]],
        worksheet: &[("gaps", r"\cEta{g}"), ("bound", r"|\cEta{g}|")],
    };
    Table { rows: run.first_rounds.iter().map(row).collect(), layout, ..Table::default() }
}

pub(super) fn of(scene: &Scene) -> Report {
    let run = Recording::of(Bodies::new(&scene.unions(), scene.dimension));
    // A body inside a closed surface is at the distance 0, however far it is from every triangle.
    let (whole, n) =
        (scene.solve(Solver::Regions).contact, Numbers::plain(scene.dimension, scene.size()));
    let json = json!({
        "status": whole.status.name(),
        "distance": whole.closest.distance + 0.0,
        "parts": run.best.parts,
        "pairs": run.pairs,
        "gjk_runs": run.best.gjk_runs,
        "iterations": run.round_count,
    });
    let mut lines = vec![
        Report::status(whole.status),
        (tr!("report.distance"), n.length(whole.closest.distance)),
    ];
    lines.extend(Report::parts(scene, run.best.parts));
    lines.extend([
        (tr!("tree.pairs"), run.pairs.to_string()),
        (tr!("tree.runs"), run.best.gjk_runs.to_string()),
        (tr!("tree.rounds"), run.round_count.to_string()),
    ]);
    Report { json, lines, table: table(&run) }
}
