//! The table of cuts, and the answer as `solve` prints it.

use serde_json::{Value, json};

use super::clipping::Clip;
use super::{Manifold, Recording, Touch};
use crate::gjk::{Bodies, Solver};
use crate::methods::table::Layout;
use crate::methods::{Cell, Kind, Report, Row, Table};
use crate::scene::{Answer, Scene};
use crate::text::{Numbers, tr};

pub(super) fn table(run: &Manifold) -> Table {
    let row = |clip: &Clip| {
        Row(vec![
            ("side", Cell::Direction(clip.outward)),
            ("through", Cell::Point(clip.through[0])),
            ("points", Cell::Count(clip.left.len())),
        ])
    };
    let layout = Layout {
        json: &["side", "through", "points"],
        text: vec![
            ("side", Kind::Vector, "s"),
            ("through", Kind::Vector, "q"),
            ("points", Kind::Single, tr!("contacts.left")),
        ],
        latex: [&[("side", "s"), ("points", r"\#p")], &[("through", "q"), ("points", r"\#p")]],
        worksheet: &[("side", r"\cEta{s}"), ("through", "q"), ("points", r"\#p")],
    };
    let rows = run.clipping.iter().flat_map(|it| &it.clips).map(row).collect();
    Table { rows, layout, on_cores: false, if_empty: tr!("contacts.no_clips") }
}

/// The table is that of the deepest pair of parts.
pub(super) fn of(scene: &Scene) -> Report {
    let (answer @ Answer { parts, contact, .. }, m) =
        (scene.solve(Solver::Regions), scene.dimension);
    let run = Recording::of(Bodies::new(&scene.unions(), m), &answer, parts, &answer.pair);
    let record = |Touch { point, normal, parts, .. }: &Touch| json!({ "point": m.coordinates(point.at), "depth": point.depth + 0.0, "normal": m.coordinates(*normal), "parts": parts });
    let contacts: Value = run.touches.iter().map(record).collect();
    let json = json!({ "status": contact.status.name(), "normal": m.coordinates(contact.normal), "contacts": contacts, "parts": parts });
    let n = Numbers::plain(m, scene.size());
    let line = |&Touch { point, normal, .. }: &Touch| {
        let key = if scene.is_convex() { "contacts.at_depth" } else { "contacts.at_depth_along" };
        (
            tr!("contacts.contact"),
            tr!(
                key,
                point = n.point(point.at),
                depth = n.length(point.depth),
                normal = n.direction(normal)
            ),
        )
    };
    let mut lines =
        vec![Report::status(contact.status), (tr!("report.normal"), n.direction(contact.normal))];
    lines.extend(run.touches.iter().map(line).chain(Report::parts(scene, parts)));
    Report { json, lines, table: table(&run.manifold) }
}
