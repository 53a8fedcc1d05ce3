//! A scene as an exercise on paper, with its worked answer on a page of its own.

mod shapes;
#[cfg(test)]
mod tests;

use super::{Content, Document, Section};
use crate::export::{ExportError, Panes};
use crate::figure::{Staging, symbol};
use crate::methods::{self, Refusal, Row, Table};
use crate::scene::{Camera, Frame, Layer, Scene, View};
use crate::text::{Numbers, tr};

/// There are at least this many rows to fill, and always spare ones, so that they do not tell when
/// to stop.
const BLANK_ROWS: usize = 6;

/// Of the scene's view, only the method, the tolerance and the camera's angle play a part.
pub(crate) fn worksheet(scene: &Scene) -> Result<Document, ExportError> {
    let refused = |Refusal(reason)| ExportError::Refused(tr!("worksheet.refused", reason = reason));
    shapes::check(scene).map_err(refused)?;
    let View { method, tolerance, camera, .. } = scene.view;
    let camera = Camera { fitted: true, ..camera };
    let view = View { method, tolerance, camera, ..View::new(scene.dimension) };
    let mut scene = Scene { view, ..scene.clone() };
    let answer = scene.solve(scene.view.solver);
    scene.view.pair = Some(answer.parts);
    if answer.is_contained() {
        return Err(refused(Refusal(tr!("worksheet.refusal.contained").into())));
    }
    let listed = shapes::in_convex_parts(&scene);
    let n = shapes::numbers(&listed);
    let exercise = methods::of_view(&scene.view).exercise(&scene, &answer, &n).map_err(refused)?;

    let figure = |frame: Frame, layer: Layer, on: bool| {
        let mut scene = scene.clone();
        scene.view.frame = frame;
        scene.view.layers.set(layer, on);
        Content::Figure { scene, panes: Panes::Both, staging: Staging::default() }
    };
    let (question, steps) = exercise.task.split_at(1);
    let mut words = [question, &shapes::definitions(&listed, &n)].concat();
    if !scene.is_convex() {
        let [a, b] = shapes::names(&listed, answer.parts);
        let key =
            if answer.contact.depth() > 0.0 { "worksheet.deepest" } else { "worksheet.nearest" };
        words.push(tr!(key, a = a, b = b));
    } else {
        words.push(tr!("worksheet.difference").into());
    }
    words.extend(exercise.table.on_cores.then(|| tr!("worksheet.cores").to_owned()));
    words.extend_from_slice(steps);
    let mut task: Vec<Content> = words.into_iter().map(Content::Prose).collect();
    task.extend([
        figure(exercise.frames[0], Layer::Answer, false),
        blank(&exercise.table, exercise.most_rows),
        Content::Prose(exercise.finish),
    ]);

    let mut key = vec![worked(&exercise.table, &n)];
    key.extend(exercise.key.into_iter().map(Content::Prose));
    key.push(figure(exercise.frames[1], Layer::AllIterations, true));
    let title = if scene.title.is_empty() { tr!("worksheet.title") } else { &scene.title };
    let key = Section { heading: Some(tr!("worksheet.answer").into()), new_page: true, items: key };
    Ok(Document::new(
        title,
        vec![Section { heading: None, new_page: false, items: task }],
        vec![key],
    ))
}

fn blank(table: &Table, most_rows: usize) -> Content {
    let count = match most_rows {
        0 => (table.rows.len() + 1).next_multiple_of(3).max(BLANK_ROWS),
        known => known,
    };
    with_head(table, vec![vec![String::new(); table.layout.worksheet.len()]; count])
}

fn worked(table: &Table, n: &Numbers) -> Content {
    if table.rows.is_empty() {
        return Content::Prose(table.if_empty.into());
    }
    let cells = |row: &Row| {
        let columns = table.layout.worksheet.iter();
        columns.map(|column| format!("${}$", row.cell(column.0).tex(n, symbol::w))).collect()
    };
    with_head(table, table.rows.iter().map(cells).collect())
}

/// `rows`, numbered and under the heads of the table's columns.
fn with_head(table: &Table, rows: Vec<Vec<String>>) -> Content {
    let heads = ["k"].into_iter().chain(table.layout.worksheet.iter().map(|column| column.1));
    let numbered =
        rows.into_iter().enumerate().map(|(k, row)| [vec![format!("${k}$")], row].concat());
    Content::Table(
        [heads.map(|tex| format!("${tex}$")).collect()].into_iter().chain(numbered).collect(),
    )
}
