//! The answer and the trace as text for people.

use crate::gjk::{Iteration, Simplex, Status};
use crate::scene::{Answer, Body, Scene};
use crate::text::{Numbers, tr};

pub(super) fn solve(scene: &Scene, Answer { parts, contact, .. }: &Answer) -> String {
    let n = Numbers::plain(scene.dimension, scene.size());
    let near = &contact.near;
    let mut rows = vec![
        (tr!("report.status"), tr!(&format!("report.{}", contact.status.name())).to_owned()),
        (tr!("report.distance"), n.length(near.distance)),
    ];
    if contact.status == Status::Separated {
        rows.push((tr!("report.lower_bound"), n.length(near.lower_bound)));
        rows.push((tr!("report.point_a"), n.point(near.point_a)));
        rows.push((tr!("report.point_b"), n.point(near.point_b)));
    } else {
        let [lower, upper] = contact.depth_bounds.map(|bound| n.length(bound));
        let open = lower != upper;
        let depth = if open { tr!("report.between", lower = lower, upper = upper) } else { upper };
        rows.push((tr!("report.depth"), depth));
        rows.push((tr!("report.common_point"), n.point(near.point_a)));
    }
    rows.push((tr!("report.normal"), n.direction(contact.normal)));
    if scene.bodies.iter().any(Body::is_union) {
        rows.push((tr!("report.parts"), tr!("report.pair", i = parts[0] + 1, j = parts[1] + 1)));
    }
    rows.push((tr!("report.simplex"), combination(&contact.cores.simplex, &n)));
    rows.push((tr!("report.iterations"), near.iterations.to_string()));
    let (name, meaning) = (near.stop.name(), tr!(&format!("stop.{}", near.stop.name())));
    rows.push((tr!("report.stop"), format!("{name}: {meaning}")));
    columns(&rows.into_iter().map(|(name, value)| vec![name.to_owned(), value]).collect::<Vec<_>>())
}

pub(super) fn trace(scene: &Scene, answer: &Answer, iterations: &[Iteration]) -> String {
    let n = Numbers::plain(scene.dimension, scene.size()).with_decimals(4);
    let head = ["k", "v_k", "η = -v_k", "s_A(η)", "s_B(-η)", "w_k+1", "g_K(v_k)"];
    let named = [tr!("report.lower"), tr!("report.upper"), tr!("report.carriers")];
    let mut rows = vec![head.iter().chain(&named).map(|&name| name.to_owned()).collect()];
    for iteration in iterations {
        let Iteration { k, v, w, g, vertex, best_lower, simplex, .. } = *iteration;
        let mut row = vec![k.to_string()];
        row.extend([v, -v, vertex.a, vertex.b, w].map(|p| n.point(p)));
        row.extend([
            n.area(g),
            n.length(best_lower),
            n.length(v.length()),
            combination(&simplex, &n),
        ]);
        rows.push(row);
    }
    let table =
        if iterations.is_empty() { tr!("report.no_iterations").into() } else { columns(&rows) };
    let rounded = scene.bodies.iter().zip(answer.parts).any(|(body, i)| body.parts[i].radius > 0.0);
    let note = rounded.then(|| tr!("report.on_cores").to_owned());
    let sections: Vec<String> =
        [Some(table), note, Some(solve(scene, answer))].into_iter().flatten().collect();
    sections.join("\n\n")
}

/// v as Σλⁱwᵢ.
fn combination(simplex: &Simplex, n: &Numbers) -> String {
    let terms = simplex.vertices().iter().zip(simplex.weights());
    let terms = terms.map(|(vertex, &lambda)| {
        format!("{} w{}{}", n.ratio(lambda), vertex.name, n.point(vertex.w))
    });
    terms.collect::<Vec<_>>().join(" + ")
}

/// Rows of equal length, in aligned columns.
pub(super) fn columns(rows: &[Vec<String>]) -> String {
    let width = |i: usize| rows.iter().map(|row| row[i].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}"));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
