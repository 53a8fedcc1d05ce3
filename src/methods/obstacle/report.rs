//! The path's vertices as a table, and the answer as `solve` prints it.

use serde_json::{Value, json};

use super::plan::{Outcome, Plan};
use crate::methods::table::Layout;
use crate::methods::{Cell, Kind, Report, Row, Table};
use crate::scene::Scene;
use crate::text::{Numbers, tr};

pub(super) fn table(plan: &Plan) -> Table {
    let mut so_far = 0.0;
    let row = |(&point, leg): (&glam::DVec3, f64)| {
        so_far += leg;
        Row(vec![("point", Cell::Point(point)), ("length", Cell::Length(so_far))])
    };
    let layout = Layout {
        json: &["point", "length"],
        text: vec![("point", Kind::Vector, "t"), ("length", Kind::Single, tr!("robot.length"))],
        latex: [&[("point", "t")], &[("length", r"\ell")]],
        worksheet: &[("point", r"\cB{t}"), ("length", r"\cW{\ell}")],
    };
    let rows = plan.path.iter().zip([0.0].into_iter().chain(plan.legs())).map(row).collect();
    Table { rows, layout, on_cores: false, if_empty: tr!("robot.status.no_path") }
}

pub(super) fn of(scene: &Scene, plan: &Plan) -> Report {
    let (m, n) = (scene.dimension, Numbers::plain(scene.dimension, scene.size()));
    let status = match plan.outcome {
        Outcome::Path => "path",
        Outcome::NoPath => "no_path",
        Outcome::StartBlocked => "start_blocked",
        Outcome::GoalBlocked => "goal_blocked",
    };
    let path: Value = plan.path.iter().map(|&point| m.coordinates(point)).collect();
    let [start, goal] = [plan.start, plan.goal].map(|end| m.coordinates(end));
    let json = json!({ "status": status, "start": start, "goal": goal, "length": plan.length(), "path": path });
    let mut lines = vec![
        (tr!("report.status"), tr!(&format!("robot.status.{status}")).to_owned()),
        (tr!("timeline.start"), n.point(plan.start)),
        (tr!("setting.goal"), n.point(plan.goal)),
    ];
    lines.extend(plan.length().map(|length| (tr!("robot.length"), n.length(length))));
    Report { json, lines, table: table(plan) }
}
