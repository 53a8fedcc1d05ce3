//! What `solve` and `trace` print, from any method's report.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::geometry::Dimension;
use crate::methods::Report;
use crate::scene::{Remark, Scene, Side};
use crate::text::{Numbers, tr};

pub(super) fn solve(report: &Report) -> String {
    let line = |(name, value): &(&str, String)| vec![(*name).to_owned(), value.clone()];
    columns(&report.lines.iter().map(line).collect::<Vec<_>>())
}

pub(super) fn trace(scene: &Scene, report: &Report) -> String {
    let (table, n) =
        (&report.table, Numbers::plain(scene.dimension, scene.size()).with_decimals(4));
    let heads = table.layout.text.iter().map(|column| column.2);
    let mut rows = vec![["k"].into_iter().chain(heads).map(String::from).collect()];
    for (k, row) in table.rows.iter().enumerate() {
        let cells = table.layout.text.iter().map(|column| row.cell(column.0).plain(&n));
        rows.push([k.to_string()].into_iter().chain(cells).collect());
    }
    let written = if rows.len() == 1 { table.if_empty.to_owned() } else { columns(&rows) };
    let note = table.on_cores.then(|| tr!("report.on_cores").to_owned());
    [Some(written), note, Some(solve(report))]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\n\n")
}

pub(super) fn trace_json(scene: &Scene, report: &Report) -> String {
    json!({ "iterations": report.table.json(scene.dimension), "result": report.json }).to_string()
}

/// With spaces after it, up to `width` columns of a terminal.
pub(super) fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// Rows of equal length, in aligned columns.
pub(super) fn columns(rows: &[Vec<String>]) -> String {
    let width = |i: usize| rows.iter().map(|row| row[i].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let padded = |(cell, width): (&String, &usize)| padded(cell, *width);
    let line = |row: &Vec<String>| {
        row.iter().zip(&widths).map(padded).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// For each shape that may not be what was meant: why, and what to write if it is not.
pub(super) fn remarks(scene: &Scene) -> impl Iterator<Item = String> {
    Side::BOTH.into_iter().flat_map(move |side| {
        let body = scene.body(side);
        body.parts.iter().zip(1..).filter_map(move |(part, number)| {
            let remark = part.remark(scene.dimension)?;
            let remark = match (&remark, scene.dimension) {
                (Remark::Open, _) => remark.to_string(),
                (_, Dimension::Three) => tr!("remark.use_faces", remark = remark),
                _ if part.mesh.is_none() && part.as_outline().is_ok() => {
                    tr!("remark.use_polygon", remark = remark)
                }
                _ => tr!("remark.use_outline", remark = remark),
            };
            let key = if body.is_union() { "remark.of_part" } else { "remark.of_body" };
            Some(tr!(key, body = side.letter(), number = number, remark = remark))
        })
    })
}
