//! CSV for a spreadsheet: the run's iterations, and cells that stay text.

use super::{ExportError, words};
use crate::gjk::Vertex;
use crate::methods::{Cell, Kind, Run};
use crate::scene::Scene;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Numbers in full. The column names are for programs, and are the same in every language.
pub(super) fn file(scene: &Scene, run: &Run) -> Result<Vec<u8>, ExportError> {
    let (dimension, table) = (scene.dimension, run.table());
    let mut head = vec!["k".to_owned()];
    for &(key, kind, _) in &table.layout.text {
        match kind {
            Kind::Vector => head.extend(
                ["x", "y", "z"][..dimension.m()].iter().map(|axis| format!("{key}_{axis}")),
            ),
            Kind::Combination => head.extend([key, "weights"].map(String::from)),
            Kind::Single => head.push(key.to_owned()),
        }
    }
    head.push("title".to_owned());

    let title = inert(words::title(&scene.title));
    let mut rows = vec![head];
    let number = |x: f64| format!("{:?}", x + 0.0);
    let names = |vertices: &[Vertex]| {
        vertices.iter().map(|w| format!("w{}", w.name)).collect::<Vec<_>>().join(" ")
    };
    for (k, cells) in table.rows.iter().enumerate() {
        let mut row = vec![k.to_string()];
        for (key, ..) in &table.layout.text {
            match cells.cell(key) {
                Cell::Point(p) | Cell::Direction(p) => {
                    row.extend(dimension.coordinates(*p).into_iter().map(number));
                }
                Cell::Length(x) | Cell::Area(x) | Cell::Product(x) => row.push(number(*x)),
                Cell::Combination(simplex) => {
                    let weights: Vec<_> = simplex.weights().iter().copied().map(number).collect();
                    row.extend([names(simplex.vertices()), weights.join(" ")]);
                }
                Cell::Count(count) => row.push(count.to_string()),
                Cell::Set(vertices) => row.push(names(vertices)),
            }
        }
        row.push(title.clone());
        rows.push(row);
    }
    written(&rows, b',', "")
}

/// A file with the text `before`, and then `rows`.
pub(super) fn written(
    rows: &[Vec<String>],
    separator: u8,
    before: &str,
) -> Result<Vec<u8>, ExportError> {
    // Without a byte-order mark, Excel reads UTF-8 in the system's old code page.
    let is_ascii = before.is_ascii() && rows.iter().flatten().all(|cell| cell.is_ascii());
    let start = [if is_ascii { "" } else { "\u{FEFF}" }, before].concat();
    let mut file = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::from(start));
    rows.iter().try_for_each(|row| file.write_record(row)).map_err(ExportError::encoding)?;
    file.into_inner().map_err(ExportError::encoding)
}

/// One line of a user's text, as a cell that every spreadsheet takes for text.
pub(super) fn inert(line: String) -> String {
    // Where the separator is a semicolon, our quotes do not start a field, and so protect nothing.
    // The other usual separator is a tab, which a title never has.
    let cell = line.replace(';', ",");
    let is_formula = cell.starts_with(FORMULA_SIGNS);
    // A title such as 1/2 would become a date, and 007 a number.
    let is_value = !cell.contains(char::is_alphabetic) || cell.parse().is_ok_and(f64::is_finite);
    if is_formula || is_value { format!("'{cell}") } else { cell }
}

/// A cell that another program may have to match, such as an ID. It is changed only where a
/// spreadsheet would run it as a formula, whether commas or semicolons separate the cells.
pub(super) fn guarded(cell: &str) -> String {
    let piece = |piece: &str| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(FORMULA_SIGNS);
        let is_number = piece.starts_with('-') && piece.parse().is_ok_and(f64::is_finite);
        if is_formula && !is_number { format!("'{piece}") } else { piece.to_owned() }
    };
    cell.split(';').map(piece).collect::<Vec<_>>().join(";")
}
