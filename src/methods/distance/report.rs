//! The table of iterations, and the answer as `solve` prints it.

use serde_json::json;

use crate::gjk::{Iteration, Outcome, Pair, Settings, Status, Trace};
use crate::methods::table::Layout;
use crate::methods::{Cell, Kind, Report, Row, Table};
use crate::scene::{Answer, Scene};
use crate::text::{Numbers, tr};

/// The intersection test stops on v·w, so a student fills that in where the distance has g.
pub(super) const INTERSECTION_TEST_WORKSHEET: &[(&str, &str)] = &[
    ("v", r"\cV{v_k}"),
    ("support_a", r"\cA{s_A(\eta)}"),
    ("support_b", r"\cB{s_B(-\eta)}"),
    ("w", r"\cW{w_{k+1}}"),
    ("product", r"\cV{v_k} \cdot \cW{w_{k+1}}"),
    ("kept", r"\hat V_{\!k+1}"),
];

pub(super) fn table(trace: &Trace, pair: Pair<'_>) -> Table {
    let row = |&Iteration { v, w, g, vertex, best_lower, simplex, next, .. }: &Iteration| {
        Row(vec![
            ("v", Cell::Point(v)),
            ("eta", Cell::Point(-v)),
            ("support_a", Cell::Point(vertex.a)),
            ("support_b", Cell::Point(vertex.b)),
            ("w", Cell::Point(w)),
            ("g", Cell::Area(g)),
            ("product", Cell::Area(v.dot(w))),
            ("lower", Cell::Length(best_lower)),
            ("upper", Cell::Length(v.length())),
            ("simplex", Cell::Combination(Box::new(simplex))),
            ("kept", Cell::Set(next.map_or(Vec::new(), |it| it.reduced().vertices().to_vec()))),
        ])
    };
    let layout = Layout {
        json: &["v", "simplex", "eta", "support_a", "support_b", "w", "g"],
        text: vec![
            ("v", Kind::Vector, "v_k"),
            ("eta", Kind::Vector, "η = -v_k"),
            ("support_a", Kind::Vector, "s_A(η)"),
            ("support_b", Kind::Vector, "s_B(-η)"),
            ("w", Kind::Vector, "w_k+1"),
            ("g", Kind::Single, "g_K(v_k)"),
            ("lower", Kind::Single, tr!("report.lower")),
            ("upper", Kind::Single, tr!("report.upper")),
            ("simplex", Kind::Combination, tr!("report.carriers")),
        ],
        latex: [
            &[
                ("v", r"v_k = -\eta"),
                ("support_a", r"s_A(\eta)"),
                ("w", "w_{k+1}"),
                ("lower", r"|v(K)| \ge"),
            ],
            &[
                ("simplex", r"\sum \lambda^i w_i"),
                ("support_b", r"s_B(-\eta)"),
                ("g", "g_K(v_k)"),
                ("upper", r"|v(K)| \le"),
            ],
        ],
        worksheet: &[
            ("v", r"\cV{v_k}"),
            ("support_a", r"\cA{s_A(\eta)}"),
            ("support_b", r"\cB{s_B(-\eta)}"),
            ("w", r"\cW{w_{k+1}}"),
            ("g", r"g_K(\cV{v_k})"),
            ("kept", r"\hat V_{\!k+1}"),
        ],
    };
    Table {
        rows: trace.iterations.iter().map(row).collect(),
        layout,
        on_cores: pair.radii() > 0.0,
        if_empty: tr!("report.no_iterations"),
    }
}

pub(super) fn distance(scene: &Scene) -> Report {
    let (answer @ Answer { parts, contact, .. }, settings) = scene.solve_as_viewed();
    let [a, b] = scene.pair(parts);
    let (pair, m, near) = (Pair::new(&a, &b), scene.dimension, &contact.closest);
    let simplex = Cell::Combination(Box::new(contact.cores.simplex));
    let json = json!({
        "status": contact.status.name(),
        "distance": near.distance + 0.0,
        "lower_bound": near.lower_bound + 0.0,
        "point_a": m.coordinates(near.point_a),
        "point_b": m.coordinates(near.point_b),
        "depth": contact.depth() + 0.0,
        "depth_bounds": contact.depth_bounds.map(|bound| bound + 0.0),
        "normal": m.coordinates(contact.normal),
        "pair_depth": answer.pair.depth() + 0.0,
        "parts": parts,
        "iterations": near.iterations,
        "stop": near.stop.name(),
        "simplex": simplex.json(m),
        "weights": contact.cores.simplex.weights(),
    });

    let n = Numbers::plain(m, scene.size());
    let mut lines =
        vec![Report::status(contact.status), (tr!("report.distance"), n.length(near.distance))];
    if contact.status == Status::Separated {
        lines.push((tr!("report.lower_bound"), n.length(near.lower_bound)));
        lines.push((tr!("report.point_a"), n.point(near.point_a)));
        lines.push((tr!("report.point_b"), n.point(near.point_b)));
    } else {
        lines.extend(Report::depths(scene, &answer, &n));
        lines.push((tr!("report.common_point"), n.point(near.point_a)));
    }
    lines.push((tr!("report.normal"), n.direction(contact.normal)));
    lines.extend(Report::parts(scene, parts));
    lines.push((tr!("report.simplex"), simplex.plain(&n)));
    lines.extend(Report::ending(near.iterations, near.stop.name()));
    Report { json, lines, table: table(&Trace::of(pair, settings), pair) }
}

/// The bodies intersect if any pair of parts does, so the nearest pair decides.
pub(super) fn yes_no(scene: &Scene) -> Report {
    let (Answer { parts, contact, .. }, settings) = scene.solve_as_viewed();
    let [a, b] = scene.pair(parts);
    let pair = Pair::new(&a, &b);
    let trace = Trace::of(pair, Settings { intersection_test: true, ..settings });
    let status =
        if contact.status == Status::Separated { Status::Separated } else { Status::Overlapping };
    let Outcome { iterations, stop, .. } = trace.outcome;
    let json = json!({
        "status": status.name(),
        "parts": parts,
        "iterations": iterations,
        "stop": stop.name(),
    });
    let mut lines = vec![Report::status(status)];
    lines.extend(Report::parts(scene, parts));
    lines.extend(Report::ending(iterations, stop.name()));
    Report { json, lines, table: table(&trace, pair) }
}
