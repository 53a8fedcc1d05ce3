//! What a lesson's page has beside its text, as it is printed.

use super::Content;
use crate::geometry::Union;
use crate::gjk::distance;
use crate::lesson::{Tool, built_in};
use crate::methods::RunFrame;
use crate::text::tr;

/// No more parts of a body than this fit across a page.
const MAX_PARTS: usize = 8;

/// A slider or a chart that follows the steps has no printed form.
pub(in crate::export) fn printed(tool: Tool, frame: &RunFrame<'_>) -> Vec<Content> {
    let tex = |tex: &String| if tex.is_empty() { String::new() } else { format!("${tex}$") };
    match tool {
        Tool::Pairs => pairs(frame).map(Content::Table).into_iter().collect(),
        Tool::Johnson => {
            let Some(grid) = frame.readouts().grid else { return Vec::new() };
            let head = [grid.corner.to_owned()].iter().chain(&grid.heads).map(tex).collect();
            let rows = grid.rows.iter().map(|row| {
                [&row.head]
                    .into_iter()
                    .chain(row.cells.iter().map(|cell| &cell.0))
                    .map(tex)
                    .collect()
            });
            vec![
                Content::Table([head].into_iter().chain(rows).collect()),
                Content::Caption(grid.note),
            ]
        }
        Tool::Algorithm => {
            let lines = frame.readout(|it| it.pseudocode).into_iter().flat_map(|code| code.lines);
            lines.map(|line| Content::Prose(format!("- **{}** {}", line.name, line.text))).collect()
        }
        Tool::Routes => {
            let route = |(name, _): &built_in::Route| {
                let [title, note] =
                    ["", "_note"].map(|end| tr!(&format!("course.route.{name}{end}")));
                Content::Prose(format!("- **{title}** · {note}"))
            };
            built_in::ROUTES[1..].iter().map(route).collect()
        }
        Tool::Simplex
        | Tool::Bounds
        | Tool::Tolerance
        | Tool::Iterations
        | Tool::Chart
        | Tool::Settings => Vec::new(),
    }
}

/// The distances d_ij, with the parts of A along the top.
fn pairs(frame: &RunFrame<'_>) -> Option<Vec<Vec<String>>> {
    let [across, down] = frame.analysis.bodies.each_ref().map(Union::part_count);
    let head = (1..=across).map(|i| format!(r"$\cA{{A_{{{i}}}}}$"));
    let row = |j: usize| {
        let cells = (0..across).map(|i| {
            let [a, b] = frame.analysis.both().pair([i, j]);
            format!("${}$", frame.numbers().length(distance(&a, &b).distance))
        });
        [format!(r"$\cB{{B_{{{}}}}}$", j + 1)].into_iter().chain(cells).collect()
    };
    let head = ["$d_{ij}$".to_owned()].into_iter().chain(head).collect();
    (across.max(down) <= MAX_PARTS).then(|| [head].into_iter().chain((0..down).map(row)).collect())
}
