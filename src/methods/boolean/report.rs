//! The table of iterations, and the answer as `solve` prints it.

use serde_json::json;

use super::algorithm::{Recording, Stop, Tested};
use crate::geometry::Union;
use crate::gjk::{Bodies, Pair, Status, nearest};
use crate::methods::search::Query;
use crate::methods::table::Layout;
use crate::methods::{Cell, Kind, Refusal, Report, Row, Table};
use crate::scene::Scene;
use crate::text::tr;

pub(super) fn table(run: &Recording) -> Table {
    let row = |Query { eta, found: a, own: case, .. }: &Query<Tested>| {
        let kept = case.as_ref().map(|(case, kept)| case.points_of(*kept));
        Row(vec![
            ("eta", Cell::Direction(*eta)),
            ("support_a", Cell::Point(a.a)),
            ("support_b", Cell::Point(a.b)),
            ("w", Cell::Point(a.w)),
            ("product", Cell::Product(a.w.dot(*eta))),
            ("kept", Cell::Set(kept.unwrap_or_default())),
        ])
    };
    let layout = Layout {
        json: &["eta", "support_a", "support_b", "w", "product", "kept"],
        text: vec![
            ("eta", Kind::Vector, "η"),
            ("support_a", Kind::Vector, "s_A(η)"),
            ("support_b", Kind::Vector, "s_B(-η)"),
            ("w", Kind::Vector, "w_k+1"),
            ("product", Kind::Single, "w·η"),
            ("kept", Kind::Single, tr!("boolean.kept")),
        ],
        latex: [
            &[("eta", r"\eta"), ("support_a", r"s_A(\eta)"), ("product", r"w_{k+1} \cdot \eta")],
            &[("w", "w_{k+1}"), ("support_b", r"s_B(-\eta)"), ("kept", "S")],
        ],
        worksheet: &[
            ("eta", r"\cEta{\eta}"),
            ("support_a", r"\cA{s_A(\eta)}"),
            ("support_b", r"\cB{s_B(-\eta)}"),
            ("w", r"\cW{w_{k+1}}"),
            ("product", r"\cW{w_{k+1}} \cdot \cEta{\eta}"),
            ("kept", "S"),
        ],
    };
    let rows = run.search.iterations.iter().map(row).collect();
    Table { rows, layout, on_cores: false, if_empty: tr!("report.no_iterations") }
}

pub(super) fn of(scene: &Scene) -> Result<Report, Refusal> {
    let (parts, run) = deciding_run(scene);
    let status = match run.stop {
        Stop::SeparatingPlane
            if Bodies::new(&scene.unions(), scene.dimension).buried_point().is_some() =>
        {
            Status::Overlapping
        }
        Stop::SeparatingPlane => Status::Separated,
        Stop::OriginEnclosed | Stop::OriginOnSimplex => Status::Overlapping,
        Stop::IterationLimit => return Err(Refusal(tr!("boolean.iteration_limit").into())),
    };
    let (iterations, stop) = (run.search.iterations.len(), run.stop.name());
    let json =
        json!({ "status": status.name(), "parts": parts, "iterations": iterations, "stop": stop });
    let mut lines = vec![Report::status(status)];
    lines.extend(Report::parts(scene, parts));
    lines.extend(Report::ending(iterations, stop));
    Ok(Report { json, lines, table: table(&run) })
}

/// The first pair of parts that intersects. If none does, one that is undecided, or else the one
/// that was hardest to separate. A concave shape has too many pairs for that, and gives its nearest.
fn deciding_run(scene: &Scene) -> ([usize; 2], Recording) {
    let (unions, settings) = (scene.unions(), scene.view_settings());
    let bodies = Bodies::new(&unions, scene.dimension);
    let run = |parts: [usize; 2]| {
        let [a, b] = bodies.pair(parts);
        (parts, Recording::of(Pair::new(&a, &b), settings, scene.dimension))
    };
    if unions.iter().any(Union::has_concave) {
        return run(nearest(bodies, |_, _, _| ()).parts);
    }
    let (rows, columns) = (bodies.a.part_count(), bodies.b.part_count());
    let intersects =
        |run: &Recording| matches!(run.stop, Stop::OriginEnclosed | Stop::OriginOnSimplex);
    let weight = |run: &Recording| {
        (intersects(run), run.stop == Stop::IterationLimit, run.search.iterations.len())
    };
    let mut deciding = run([0, 0]);
    for n in 1..rows * columns {
        if intersects(&deciding.1) {
            break;
        }
        let next = run([n / columns, n % columns]);
        if weight(&next.1) > weight(&deciding.1) {
            deciding = next;
        }
    }
    deciding
}
