//! The table of iterations, and the answer as `solve` prints it.

use serde_json::json;

use super::advancement::MAX_ITERATIONS;
use super::run::{Advance, Outcome, Recording};
use crate::methods::table::Layout;
use crate::methods::{Cell, Kind, Refusal, Report, Row, Table};
use crate::scene::Scene;
use crate::text::{Numbers, tr};

pub(super) fn table(run: &Recording) -> Table {
    let row = |it: &Advance| {
        Row(vec![
            ("time", Cell::Product(run.path.time(it.leg, it.t))),
            ("eta", Cell::Direction(it.n)),
            ("gap", Cell::Length(it.gap)),
            ("speed", Cell::Length(it.closing)),
        ])
    };
    let layout = Layout {
        json: &["time", "eta", "gap", "speed"],
        text: vec![
            ("time", Kind::Single, "t"),
            ("eta", Kind::Vector, "n"),
            ("gap", Kind::Single, "D"),
            ("speed", Kind::Single, "μ"),
        ],
        latex: [&[("time", "t"), ("gap", "D")], &[("eta", "n"), ("speed", r"\mu")]],
        worksheet: &[("time", "t"), ("eta", r"\cEta{n}"), ("gap", "D"), ("speed", r"\mu")],
    };
    Table {
        rows: run.iterations.iter().map(row).collect(),
        layout,
        on_cores: false,
        if_empty: tr!("report.no_iterations"),
    }
}

pub(super) fn of(scene: &Scene) -> Result<Report, Refusal> {
    if scene.motion.is_none() {
        return Err(Refusal(tr!("cast.no_motion").into()));
    }
    let (run, m, n) =
        (Recording::of(scene), scene.dimension, Numbers::plain(scene.dimension, scene.size()));
    let (time, normal) = match run.outcome {
        Outcome::Contact { time, normal } => (Some(time), normal),
        Outcome::Miss => (None, None),
        Outcome::Undecided { time } => {
            return Err(Refusal(tr!("cast.gave_up", time = n.ratio(time), limit = MAX_ITERATIONS)));
        }
    };
    let (parts, iterations) = (time.map(|_| run.parts), run.iterations.len());
    let json = json!({ "time": time, "normal": normal.map(|it| m.coordinates(it)), "leaving": run.is_leaving(), "parts": parts, "iterations": iterations });
    let mut lines = vec![(
        tr!("cast.time"),
        time.map_or_else(|| tr!("cast.never").into(), |time| n.ratio(time)),
    )];
    lines.extend(normal.map(|normal| (tr!("report.normal"), n.direction(normal))));
    lines
        .extend(run.is_leaving().then(|| (tr!("cast.direction"), tr!("cast.leaving_line").into())));
    lines.extend(parts.and_then(|parts| Report::parts(scene, parts)));
    lines.push((tr!("report.iterations"), iterations.to_string()));
    Ok(Report { json, lines, table: table(&run) })
}
