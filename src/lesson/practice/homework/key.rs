//! `key.csv`, which has each sheet's answers and is also the record of who was given which.

use super::{Set, Sheet, Task};
use crate::geometry::{DVec3, Dimension};
use crate::gjk::{Solver, Status};
use crate::lesson::practice::roster::{MAX_STUDENTS, Student};
use crate::lesson::practice::table::{folded, unguarded};
use crate::scene::Scene;
use crate::scene::import::table::text::{Heading, TextRow, TextTable};
use crate::text::tr;

/// Students come and go, so a key may have more sheets than a roster has students.
pub(super) const MAX_SHEETS: usize = 2 * MAX_STUDENTS;
/// It stands before the headings of the roster's own columns.
const OWN: &str = "roster:";
/// The columns that every release writes, and that a key is known by.
const ALWAYS: [&str; 5] = ["sheet", "name", "status", "a", "b"];

pub(crate) fn knows(heading: &str) -> Heading {
    if ["sheet", "status"].contains(&heading) { Heading::Known } else { Heading::Unknown }
}

fn column(table: &TextTable, heading: &str) -> Option<usize> {
    (0..table.width()).find(|&column| folded(table.heading(column)) == heading)
}

pub(crate) fn is_key(table: &TextTable) -> bool {
    ALWAYS.iter().all(|heading| column(table, heading).is_some())
}

pub(crate) fn has_seed(table: &TextTable) -> bool {
    column(table, "seed").is_some()
}

/// The set that a key is of. The first release did not record its seed, so `seeds` are tried.
pub(crate) fn read(table: &TextTable, seeds: &[u64]) -> Result<Set, String> {
    let first = table.body().first().filter(|_| is_key(table)).ok_or(tr!("homework.key.no_key"))?;
    let columns: Vec<String> = (0..table.width()).map(|i| folded(table.heading(i))).collect();
    let cell = |row: &TextRow, heading: &str| {
        let column = columns.iter().position(|it| it == heading);
        column.map_or("", |column| unguarded(row.cell(column))).to_owned()
    };
    let damaged = |row: &TextRow| tr!("homework.key.damaged", line = row.line);
    let sheet = |row: &TextRow| {
        let own = (0..columns.len()).filter_map(|column| {
            let heading = table.heading(column).strip_prefix(OWN)?.trim();
            Some((heading.to_owned(), unguarded(row.cell(column)).to_owned()))
        });
        let id = if cell(row, "id_from") == "roster" { cell(row, "id") } else { String::new() };
        let number = cell(row, "sheet").parse().ok().filter(|it| (1..=MAX_SHEETS).contains(it));
        Ok(Sheet {
            number: number.filter(|_| !row.is_too_wide).ok_or_else(|| damaged(row))?,
            student: Student { id, name: cell(row, "name"), own: own.collect(), line: None },
            has_left: cell(row, "enrolled") == "no",
            handed_out: Some([cell(row, "a"), cell(row, "b")]),
        })
    };
    let mut sheets: Vec<Sheet> = table.body().iter().map(sheet).collect::<Result<_, String>>()?;
    sheets.sort_by_key(|sheet| sheet.number);
    if let Some(pair) = sheets.windows(2).find(|pair| pair[0].number == pair[1].number) {
        return Err(tr!("homework.key.twice", sheet = pair[0].number));
    }
    let commas = cell(first, "a").split(')').next().unwrap_or_default().matches(',').count();
    let dimension = if commas == 2 { Dimension::Three } else { Dimension::Two };
    let address = cell(first, "link").split('#').next().unwrap_or_default().to_owned();
    let mut set = Set { task: Task::Distance, dimension, seed: 0, address, sheets };
    if has_seed(table) {
        let task = Task::NAMES.into_iter().find(|task| task.0 == cell(first, "method"));
        let both = task.zip(cell(first, "seed").parse().ok()).ok_or_else(|| damaged(first))?;
        ((_, set.task), set.seed) = both;
        return Ok(set);
    }
    for &seed in seeds {
        set.seed = seed;
        if set.problems().next().is_some_and(|problem| problem.is_ok()) {
            return Ok(set);
        }
    }
    Err(tr!("homework.key.no_seed").into())
}

/// The number of a set, from the title of one of its PDFs.
pub(crate) fn seed_in(pdf: &[u8]) -> Option<u64> {
    let start = pdf.windows(7).rposition(|word| word == b"/Title ")? + 7;
    let title = String::from_utf8_lossy(pdf[start..].split(|&byte| byte == b'\n').next()?);
    // A title that is not ASCII is UTF-16, in hexadecimal.
    let title: String = match title.strip_prefix('<') {
        Some(hex) => {
            let code = |unit: &[u8]| u32::from_str_radix(str::from_utf8(unit).ok()?, 16).ok();
            hex.as_bytes().chunks(4).filter_map(|unit| char::from_u32(code(unit)?)).collect()
        }
        None => title.into_owned(),
    };
    title.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

/// One sheet's row, each cell with its heading.
pub(crate) fn row(
    set: &Set,
    sheet: &Sheet,
    scene: &Scene,
    file: &str,
    link: &str,
) -> Result<Vec<(String, String)>, String> {
    let contact = scene.solve(Solver::default()).contact;
    let is_apart = contact.status == Status::Separated;
    let [point_a, point_b] = [contact.closest.point_a, contact.closest.point_b]
        .map(|p| if is_apart { point(scene, p) } else { String::new() });
    let case = match contact.cores.simplex.vertices().len() {
        _ if !is_apart => "overlap",
        1 => "vertex",
        2 => "edge",
        _ => "face",
    };
    let [a, b] = shapes(scene);
    let problem = [
        ("sheet", sheet.number.to_string()),
        ("name", sheet.student.name.clone()),
        ("status", contact.status.name().to_owned()),
        ("distance", short(contact.closest.distance)),
        ("case", case.to_owned()),
        ("point_a", point_a),
        ("point_b", point_b),
        ("a", a),
        ("b", b),
        ("id", set.id_of(sheet)),
        ("depth", short(contact.depth())),
    ];
    let record = [
        ("enrolled", if sheet.has_left { "no" } else { "yes" }),
        ("id_from", if sheet.student.id.is_empty() { "sheet" } else { "roster" }),
        ("method", set.task.name()),
        ("seed", &set.seed.to_string()),
        ("file", file),
        ("link", link),
    ];
    let mut row: Vec<_> = problem.into_iter().map(|(key, cell)| (key.to_owned(), cell)).collect();
    let questions = set.task.questions(scene)?;
    for column in set.task.columns(set.dimension) {
        if row.iter().all(|cell| cell.0 != column) {
            let question = questions.iter().find(|question| question.column == column);
            row.push((column, question.map(|it| it.answer(set.dimension, 6)).unwrap_or_default()));
        }
    }
    row.extend(record.map(|(key, cell)| (key.to_owned(), cell.to_owned())));
    Ok(row)
}

/// The heading in the key of a column of the roster.
pub(crate) fn own_heading(heading: &str) -> String {
    format!("{OWN} {heading}")
}

/// The points of A and of B.
pub(super) fn shapes(scene: &Scene) -> [String; 2] {
    scene.pair([0, 0]).map(|part| {
        let points = part.shape.given_points().into_iter().map(|p| point(scene, p));
        points.collect::<Vec<_>>().join(" ")
    })
}

fn point(scene: &Scene, p: DVec3) -> String {
    let coordinates = scene.dimension.coordinates(p).into_iter().map(short);
    format!("({})", coordinates.collect::<Vec<_>>().join(", "))
}

fn short(x: f64) -> String {
    ((x * 1e9).round() / 1e9 + 0.0).to_string()
}
