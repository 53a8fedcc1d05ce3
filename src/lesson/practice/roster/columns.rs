//! Which columns of a roster have the names, and which the IDs. Their cells count for more than
//! their headings, which may be in any language.

use std::collections::HashSet;

use super::{Doubt, id_key, is_east_asian};
use crate::lesson::practice::table::{folded, unguarded};
use crate::scene::import::table::text::{Heading, TextRow, TextTable, is_value};
use crate::scene::import::table::{ends_as_number, is_label};

const FULL_NAME: [&str; 11] = [
    "name",
    "names",
    "fullname",
    "studentname",
    "姓名",
    "学生姓名",
    "student",
    "students",
    "学生",
    "名字",
    "名单",
];
const FIRST_NAME: [&str; 5] = ["firstname", "givenname", "forename", "first", "名"];
const LAST_NAME: [&str; 5] = ["lastname", "familyname", "surname", "last", "姓"];

pub(crate) fn knows(heading: &str) -> Heading {
    let is_listed =
        [&FULL_NAME[..], &FIRST_NAME, &LAST_NAME].iter().any(|it| is_among(it, heading));
    match () {
        _ if is_listed => Heading::Known,
        _ if is_of_a_name(heading) || is_label(heading) && heading.len() > 1 => Heading::Likely,
        _ => Heading::Unknown,
    }
}

fn letters(heading: &str) -> String {
    let heading = folded(heading);
    heading
        .split('(')
        .next()
        .unwrap_or_default()
        .replace(|c: char| !c.is_alphanumeric() && c != '#', "")
}

fn is_among(headings: &[&str], heading: &str) -> bool {
    headings.contains(&&*letters(heading))
}

/// Whether a heading is one word that is built on the word for a name, as `Vorname` and `姓氏` are.
fn is_of_a_name(heading: &str) -> bool {
    let word = letters(heading);
    !heading.contains([' ', '_']) && word.ends_with("name") || word.starts_with(['姓', '名'])
}

/// Whether a cell could be a name or a part of one.
pub(super) fn is_wordy(cell: &str) -> bool {
    let letters = cell.chars().filter(|c| c.is_alphabetic()).map(char::len_utf8).sum::<usize>();
    letters > 1 && !cell.contains(|c: char| c.is_numeric() || c == '@')
}

/// Whether a cell has both a given name and a family name, by its length.
pub(super) fn is_whole_name(cell: &str) -> bool {
    cell.contains([' ', ',']) || is_east_asian(cell) && cell.chars().count() > 1
}

/// The cells of a column that are not empty.
struct Column<'a> {
    index: usize,
    heading: &'a str,
    cells: Vec<&'a str>,
}

impl<'a> Column<'a> {
    fn all(table: &'a TextTable) -> Vec<Self> {
        let column = |index: usize| {
            let cells = table.body().iter().map(|row| unguarded(row.cell(index)));
            Self {
                index,
                heading: table.heading(index),
                cells: cells.filter(|it| !it.is_empty()).collect(),
            }
        };
        (0..table.width()).map(column).filter(|column| !column.cells.is_empty()).collect()
    }

    fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.cells.iter().filter(|cell| test(cell)).count() > self.cells.len()
    }

    /// Whether it tells students apart, as a group or a course does not.
    fn varies(&self) -> bool {
        2 * self.cells.iter().map(|cell| id_key(cell)).collect::<HashSet<_>>().len()
            > self.cells.len()
    }

    /// Whether it only numbers the rows.
    fn counts(&self) -> bool {
        let numbers = self
            .cells
            .iter()
            .filter_map(|cell| id_key(cell.trim_end_matches('.')).parse::<usize>().ok());
        let numbers: Vec<usize> = numbers.collect();
        numbers.first().is_some_and(|&first| {
            first <= 1 && numbers.iter().copied().eq(first..first + numbers.len())
        })
    }
}

/// The columns that make a name, in their order.
pub(super) fn names(table: &TextTable, doubts: &mut Vec<Doubt>) -> Vec<usize> {
    let columns = Column::all(table);
    let headed = |headings: &[&str]| {
        let with = |heading: &&str| {
            columns.iter().find(|it| letters(it.heading) == *heading && !it.is_mostly(is_value))
        };
        headings.iter().find_map(with)
    };
    let wordy: Vec<&Column<'_>> =
        columns.iter().filter(|column| column.is_mostly(is_wordy)).collect();
    // Logins are in lower case.
    let is_login = |cell: &str| is_value(cell) || cell.starts_with(char::is_lowercase);
    let is_part = |it: &&Column<'_>| is_of_a_name(it.heading) && !it.is_mostly(is_login);
    let parts: Vec<&Column<'_>> = columns.iter().filter(is_part).collect();
    let in_order = |given: &Column<'_>, family: &Column<'_>| match family.is_mostly(is_east_asian) {
        true => vec![family.index, given.index],
        false => vec![given.index, family.index],
    };
    let is_whole = |column: &Column<'_>| match column.is_mostly(is_east_asian) {
        // A given name may have two characters too.
        true => !parts
            .iter()
            .any(|it| it.index != column.index && it.is_mostly(|cell| cell.chars().count() == 1)),
        false => column.is_mostly(is_whole_name),
    };
    let is_within = |part: &Column<'_>, full: &Column<'_>| {
        let has_it = |row: &&TextRow| row.cell(full.index).contains(row.cell(part.index));
        2 * table.body().iter().filter(has_it).count() > table.body().len()
    };
    let full = headed(&FULL_NAME);
    match (headed(&FIRST_NAME), headed(&LAST_NAME), full, &parts[..]) {
        (Some(given), Some(family), ..) => return in_order(given, family),
        // Beside one part of a name, a column headed "name" may have only the other.
        (Some(given), None, Some(rest), _) if !is_within(given, rest) => {
            return in_order(given, rest);
        }
        (None, Some(family), Some(rest), _) if !is_within(family, rest) => {
            return in_order(rest, family);
        }
        (_, _, Some(full), _) if is_whole(full) => {
            // A family name can have two words as well.
            if parts.iter().any(|part| part.varies() && !is_within(part, full)) {
                doubts.push(Doubt::Names);
            }
            return vec![full.index];
        }
        (.., &[p, q]) => {
            let is_family = |it: &Column<'_>| match it.is_mostly(is_east_asian) {
                true => it.heading.starts_with('姓'),
                false => letters(it.heading) == "name",
            };
            return if is_family(p) { in_order(q, p) } else { in_order(p, q) };
        }
        _ => {}
    }
    let varied: Vec<&Column<'_>> = wordy.iter().copied().filter(|column| column.varies()).collect();
    let whole: Vec<&Column<'_>> =
        varied.iter().copied().filter(|it| is_whole(it) && !it.is_mostly(is_east_asian)).collect();
    match (full, &wordy[..], &varied[..], &whole[..]) {
        (Some(full), ..) if varied.iter().all(|it| it.index == full.index) => vec![full.index],
        (None, &[only], ..) | (None, _, &[only], &[_]) if !is_among(&LAST_NAME, only.heading) => {
            vec![only.index]
        }
        (None, [], ..) if table.width() == 1 => vec![0],
        _ => {
            doubts.push(Doubt::Names);
            varied.iter().take(2).map(|column| column.index).collect()
        }
    }
}

pub(super) fn family(table: &TextTable, names: &[usize]) -> Option<usize> {
    names.iter().copied().find(|&column| is_among(&LAST_NAME, table.heading(column)))
}

pub(super) fn id(table: &TextTable, names: &[usize], doubts: &mut Vec<Doubt>) -> Option<usize> {
    // The lower, the better.
    let rank = |column: &Column<'_>| {
        let heading = letters(column.heading);
        let is_code = |cell: &str| {
            is_value(cell) && cell.len() > 3 && id_key(cell).chars().all(char::is_alphanumeric)
        };
        let is_headed = ends_as_number(column.heading)
            || column.heading.ends_with("ID")
            || column.heading.ends_with("Id")
            || folded(column.heading).starts_with("id ");
        match () {
            _ if heading == "id" => Some(0),
            // A late student would change the numbers of the rows.
            _ if is_label(column.heading)
                && !column.heading.contains([' ', '_'])
                && !column.is_mostly(is_code) =>
            {
                None
            }
            _ if is_headed && !column.counts() => Some(1),
            _ if is_headed => Some(2),
            _ if column.is_mostly(is_code) => Some(3),
            _ if column.is_mostly(|cell| cell.contains('@')) => Some(4),
            _ => None,
        }
    };
    let columns = Column::all(table);
    let usable = columns.iter().filter(|it| {
        !names.contains(&it.index) && it.varies() && 2 * it.cells.len() >= table.body().len()
    });
    let mut ranked: Vec<(usize, usize)> =
        usable.filter_map(|it| Some((rank(it)?, it.index))).collect();
    ranked.sort_unstable();
    if matches!(ranked[..], [best, next, ..] if best.0 == next.0) {
        doubts.push(Doubt::Id);
    }
    ranked.first().map(|best| best.1)
}
