//! The table of expansions, and the depth as `solve` prints it.

use serde_json::json;

use super::EpaRecording;
use super::run::{explained, gjk_first};
use crate::gjk::{Expansion, Pair};
use crate::methods::table::Layout;
use crate::methods::{Cell, Kind, Refusal, Report, Row, Table};
use crate::scene::{Answer, Scene};
use crate::text::{Numbers, tr};

pub(super) fn table(search: &EpaRecording) -> Table {
    let row = |&Expansion { normal, lower, upper, vertex, .. }: &Expansion| {
        Row(vec![
            ("eta", Cell::Direction(normal)),
            ("support_a", Cell::Point(vertex.a)),
            ("support_b", Cell::Point(vertex.b)),
            ("w", Cell::Point(vertex.w)),
            ("reach", Cell::Length(vertex.w.dot(normal))),
            ("lower", Cell::Length(lower.max(0.0))),
            ("upper", Cell::Length(upper.max(0.0))),
        ])
    };
    let layout = Layout {
        json: &["eta", "support_a", "support_b", "w", "lower", "upper"],
        text: vec![
            ("eta", Kind::Vector, "η"),
            ("support_a", Kind::Vector, "s_A(η)"),
            ("support_b", Kind::Vector, "s_B(-η)"),
            ("w", Kind::Vector, "w"),
            ("lower", Kind::Single, tr!("report.depth_lower")),
            ("upper", Kind::Single, tr!("report.depth_upper")),
        ],
        latex: [
            &[("eta", r"\eta"), ("support_a", r"s_A(\eta)"), ("lower", r"h_P(\eta)")],
            &[("w", "w"), ("support_b", r"s_B(-\eta)"), ("upper", r"\min h_K")],
        ],
        worksheet: &[
            ("eta", r"\cEta{\eta}"),
            ("lower", r"h_P(\cEta{\eta})"),
            ("w", r"\cW{w}"),
            ("reach", r"\cW{w} \cdot \cEta{\eta}"),
        ],
    };
    Table {
        rows: search.expansions.iter().map(row).collect(),
        layout,
        on_cores: search.rounded,
        if_empty: tr!("report.no_expansions"),
    }
}

pub(super) fn of(scene: &Scene) -> Result<Report, Refusal> {
    let (answer @ Answer { parts, contact, .. }, settings) = scene.solve_as_viewed();
    let [a, b] = scene.pair(parts);
    let (pair, m) = (Pair::new(&a, &b), scene.dimension);
    let search = EpaRecording::of(
        pair,
        &gjk_first(pair, settings).map_err(|it| explained(it, &answer))?,
        m,
        settings.tolerances,
    );
    let json = json!({
        "status": contact.status.name(),
        "depth": contact.depth() + 0.0,
        "depth_bounds": contact.depth_bounds.map(|bound| bound + 0.0),
        "normal": m.coordinates(contact.normal),
        "pair_depth": answer.pair.depth() + 0.0,
        "parts": parts,
        "iterations": search.expansions.len(),
    });
    let n = Numbers::plain(m, scene.size());
    let mut lines = vec![Report::status(contact.status)];
    lines.extend(Report::depths(scene, &answer, &n));
    lines.push((tr!("report.normal"), n.direction(contact.normal)));
    lines.extend(Report::parts(scene, parts));
    lines.push((tr!("report.iterations"), search.expansions.len().to_string()));
    Ok(Report { json, lines, table: table(&search) })
}
