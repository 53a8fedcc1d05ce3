//! The table of iterations, and the answer as `solve` prints it.

use serde_json::json;

use super::record::Descent;
use super::{FrankWolfe, Recording};
use crate::gjk::{Answer, Pair, Solver, Stop};
use crate::methods::search::Query;
use crate::methods::table::Layout;
use crate::methods::{Cell, Kind, Report, Row, Table};
use crate::scene::Scene;
use crate::text::{Numbers, tr};

pub(super) fn table(run: &Recording, pair: Pair<'_>) -> Table {
    let row = |it: &Query<Descent>| {
        Row(vec![
            ("v", Cell::Point(it.own.v.w)),
            ("eta", Cell::Direction(it.eta)),
            ("w", Cell::Point(it.found.w)),
            ("g", Cell::Area(it.own.g)),
            ("lower", Cell::Length(it.own.lower)),
            ("upper", Cell::Length(it.own.v.w.length())),
        ])
    };
    let layout = Layout {
        json: &["v", "eta", "w", "g", "lower", "upper"],
        text: vec![
            ("v", Kind::Vector, "v_k"),
            ("eta", Kind::Vector, "η"),
            ("w", Kind::Vector, "w_k+1"),
            ("g", Kind::Single, "g"),
            ("lower", Kind::Single, tr!("report.lower")),
            ("upper", Kind::Single, tr!("report.upper")),
        ],
        latex: [
            &[("v", "v_k"), ("w", "w_{k+1}"), ("lower", r"|v(K)| \ge")],
            &[("eta", r"\eta"), ("g", "g"), ("upper", r"|v(K)| \le")],
        ],
        worksheet: &[
            ("v", r"\cV{v_k}"),
            ("eta", r"\cEta{\eta}"),
            ("w", r"\cW{w_{k+1}}"),
            ("g", "g"),
        ],
    };
    let rows = run.trace.iterations.iter().map(row).collect();
    Table { rows, layout, on_cores: pair.radii() > 0.0, if_empty: tr!("report.no_iterations") }
}

/// In a union, it runs on the nearest pair of parts.
pub(super) fn of(method: FrankWolfe, scene: &Scene) -> Report {
    let (answer @ Answer { parts, .. }, n) =
        (scene.solve(Solver::Regions), Numbers::plain(scene.dimension, scene.size()));
    let [a, b] = scene.pair(parts);
    let pair = Pair::new(&a, &b);
    let run = Recording::of(method, pair, scene.view_settings());
    let [lower, upper] = run
        .bounds()
        .map(|bound| if answer.is_contained() { 0.0 } else { (bound - pair.radii()).max(0.0) });
    let (iterations, stop) = (run.trace.iterations.len(), run.stop.name());
    let json = json!({ "distance": upper, "lower_bound": lower, "parts": parts, "iterations": iterations, "stop": stop });
    let is_finished = matches!(run.stop, Stop::Converged | Stop::OriginReached)
        || n.length(lower) == n.length(upper);
    let distance = match is_finished {
        true => n.length(upper),
        false => tr!("report.between", lower = n.length(lower), upper = n.length(upper)),
    };
    let mut lines =
        vec![(tr!("report.distance"), distance), (tr!("report.lower_bound"), n.length(lower))];
    lines.extend(Report::parts(scene, parts));
    lines.extend(Report::ending(iterations, stop));
    Report { json, lines, table: table(&run, pair) }
}
