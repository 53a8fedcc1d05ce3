//! The run's iterations as CSV, for a spreadsheet.

use super::{ExportError, words};
use crate::analysis::Analysis;
use crate::gjk::Iteration;
use crate::scene::Scene;

/// Numbers in full. The column names are for programs, and are the same in every language.
pub(super) fn file(scene: &Scene, analysis: &Analysis) -> Result<Vec<u8>, ExportError> {
    let dimension = analysis.dimension;
    let axes = &["x", "y", "z"][..dimension.m()];
    let mut head = vec!["k".to_owned()];
    for vector in ["v", "eta", "support_a", "support_b", "w"] {
        head.extend(axes.iter().map(|axis| format!("{vector}_{axis}")));
    }
    head.extend(["g", "lower", "upper", "simplex", "weights", "title"].map(String::from));

    let title = inert(words::title(&scene.title));
    // Without a byte-order mark, Excel reads UTF-8 in the system's old code page.
    let mark = if title.is_ascii() { "" } else { "\u{FEFF}" };
    let mut file = csv::Writer::from_writer(Vec::from(mark));
    file.write_record(head).map_err(ExportError::encoding)?;
    let number = |x: f64| format!("{:?}", x + 0.0);
    for &Iteration { k, v, w, g, vertex, best_lower, simplex, .. } in &analysis.run.iterations {
        let vectors = [v, -v, vertex.a, vertex.b, w].map(|p| dimension.coordinates(p)).concat();
        let names: Vec<_> = simplex.vertices().iter().map(|w| format!("w{}", w.name)).collect();
        let weights: Vec<_> = simplex.weights().iter().copied().map(number).collect();
        let mut row = vec![k.to_string()];
        row.extend(vectors.into_iter().chain([g, best_lower, v.length()]).map(number));
        row.extend([names.join(" "), weights.join(" "), title.clone()]);
        file.write_record(row).map_err(ExportError::encoding)?;
    }
    file.into_inner().map_err(ExportError::encoding)
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn inert(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
