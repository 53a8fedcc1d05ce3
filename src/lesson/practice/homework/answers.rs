//! Which columns of a table of answers say who answered, and which have which answer.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::{Set, Task};
use crate::geometry::Dimension;
use crate::lesson::practice::roster::{self, id_key, is_same_name, name_words};
use crate::lesson::practice::table::{column_title, folded, listed};
use crate::scene::import::table::text::{Heading, TextRow, TextTable};
use crate::text::tr;

/// How a question may be put, other than by the name of its column.
const WORDS: [(&str, &str); 7] = [
    ("距离", " distance "),
    ("深度", " depth "),
    ("相交", " intersect "),
    ("intersection", "intersect"),
    ("intersects", "intersect"),
    ("overlap", "intersect"),
    ("η", "eta"),
];

/// A table, with a reading of it that the user may change.
#[derive(Clone, Debug)]
pub(crate) struct Answers {
    pub(crate) table: TextTable,
    /// The column that says who answered.
    pub(crate) id: Option<usize>,
    /// Each answer that the set asks for, with the column that has it.
    pub(crate) columns: Vec<(String, Option<usize>)>,
    pub(crate) doubts: Vec<Doubt>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Doubt {
    /// These columns could each say who answered, and they disagree.
    Id(Vec<usize>),
    /// These columns could each have this answer.
    Answer(String, Vec<usize>),
}

pub(crate) fn knows(heading: &str) -> Heading {
    let is_asked = |task: Task| asked_in(heading, &task.columns(Dimension::Three)).is_some();
    match heading.len() < 400 && Task::NAMES[..4].iter().any(|task| is_asked(task.1)) {
        true => Heading::Known,
        false => roster::knows(heading),
    }
}

/// The first of the `answers` that a heading names, as `Q2. What is w₁?` does.
fn asked_in(heading: &str, answers: &[String]) -> Option<usize> {
    let plain = folded(&heading.nfkc().collect::<String>()).replace(['{', '}'], "");
    let plain = WORDS.iter().fold(plain, |text, (word, name)| text.replace(word, name));
    let words: Vec<&str> =
        plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    (0..words.len()).find_map(|at| {
        let joined = words[at..].iter().take(2).copied().collect::<String>();
        answers.iter().position(|answer| answer == words[at] || *answer == joined)
    })
}

impl Answers {
    pub(crate) fn of(table: TextTable, set: &Set) -> Self {
        let (names, mut doubts) = (set.task.columns(set.dimension), Vec::new());
        let asked: Vec<_> =
            (0..table.width()).map(|i| asked_in(table.heading(i), &names)).collect();
        let mut columns = Vec::new();
        for (index, name) in names.iter().enumerate() {
            let found: Vec<usize> = (0..asked.len()).filter(|&i| asked[i] == Some(index)).collect();
            // A quiz adds columns such as "Points - distance" to each question's own.
            let heading = |column: usize| folded(table.heading(column));
            let is_own = |&column: &usize| {
                let is_in = |&other: &usize| {
                    heading(other) != heading(column) && heading(other).contains(&heading(column))
                };
                found.iter().filter(|&&other| other != column).all(is_in)
            };
            let own = found.iter().copied().find(is_own);
            if own.is_none() && !found.is_empty() {
                doubts.push(Doubt::Answer(name.clone(), found));
            }
            columns.push((name.clone(), own));
        }
        let others = (0..asked.len()).filter(|&column| asked[column].is_none());
        let id = id_column(&table, others, &Directory::of(set), &mut doubts);
        Self { table, id, columns, doubts }
    }

    pub(crate) fn choose_id(&mut self, column: usize) {
        self.id = Some(column);
        self.doubts.retain(|doubt| !matches!(doubt, Doubt::Id(_)));
    }

    /// Says whether the set asks for an answer of this name.
    pub(crate) fn choose(&mut self, answer: &str, column: Option<usize>) -> bool {
        self.doubts.retain(|doubt| !matches!(doubt, Doubt::Answer(name, _) if name == answer));
        self.columns.iter_mut().find(|it| it.0 == answer).map(|it| it.1 = column).is_some()
    }

    pub(super) fn column(&self, answer: &str) -> Option<usize> {
        self.columns.iter().find(|it| it.0 == answer)?.1
    }

    /// What has to be settled before the table can be marked.
    pub(crate) fn obstacle(&self) -> Option<String> {
        let titles =
            |columns: &[usize]| listed(columns.iter().map(|&i| column_title(&self.table, i)));
        Some(match self.doubts.first() {
            _ if self.table.body().is_empty() => tr!("homework.answers.empty").into(),
            Some(Doubt::Id(columns)) => tr!("homework.answers.two_ids", columns = titles(columns)),
            Some(Doubt::Answer(name, columns)) => {
                tr!("homework.answers.two_columns", answer = name, columns = titles(columns))
            }
            None if self.id.is_none() => tr!("homework.answers.no_id").into(),
            None if self.columns.iter().all(|it| it.1.is_none()) => {
                tr!(
                    "homework.answers.no_columns",
                    answers = listed(self.columns.iter().map(|it| &it.0))
                )
            }
            None => return None,
        })
    }

    /// Which columns are used.
    pub(crate) fn summary(&self) -> String {
        let used = self
            .columns
            .iter()
            .filter_map(|(name, column)| Some(format!("{name} = {}", (*column)? + 1)));
        let id = self.id.map(|column| column_title(&self.table, column)).unwrap_or_default();
        tr!("homework.answers.summary", id = id, columns = listed(used))
    }
}

/// The ways in which a cell can name a student, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum By {
    Id,
    /// Another code from the roster, such as a mail address.
    Code,
    Name,
}

/// Finds the sheets of a set, as their indices.
pub(super) struct Directory {
    ids: HashMap<String, Vec<usize>>,
    codes: HashMap<String, Vec<usize>>,
    /// By their sorted letters, which all spellings of one name share.
    names: HashMap<Vec<char>, Vec<(usize, Vec<String>)>>,
}

impl Directory {
    pub(super) fn of(set: &Set) -> Self {
        let mut it = Self { ids: HashMap::new(), codes: HashMap::new(), names: HashMap::new() };
        for (index, sheet) in set.sheets.iter().enumerate() {
            it.ids.entry(id_key(&set.id_of(sheet))).or_default().push(index);
            let cells = sheet.student.own.iter().map(|cell| id_key(&cell.1));
            // A short number is more likely to be a score, or to count the rows.
            let is_code = |key: &String| key.len() > 3 || key.contains(char::is_alphabetic);
            for code in cells.filter(is_code).collect::<HashSet<_>>() {
                it.codes.entry(code).or_default().push(index);
            }
            let name = name_words(&sheet.student.name);
            it.names.entry(sorted_letters(&name)).or_default().push((index, name));
        }
        it
    }

    /// The one student that `cell` names in this way.
    pub(super) fn find(&self, cell: &str, by: By) -> Option<usize> {
        let found = match by {
            By::Id => self.ids.get(&id_key(cell))?.clone(),
            By::Code if cell.contains(' ') => return None,
            By::Code => self.codes.get(&id_key(cell))?.clone(),
            By::Name => {
                let name = name_words(cell);
                let alike = self.names.get(&sorted_letters(&name))?.iter();
                alike.filter(|it| is_same_name(&it.1, &name)).map(|it| it.0).collect()
            }
        };
        (found.len() == 1).then(|| found[0])
    }

    pub(super) fn find_any(&self, cell: &str) -> Option<(usize, By)> {
        [By::Id, By::Code, By::Name].into_iter().find_map(|by| Some((self.find(cell, by)?, by)))
    }
}

fn sorted_letters(name: &[String]) -> Vec<char> {
    let mut letters: Vec<char> = name.concat().chars().collect();
    letters.sort_unstable();
    letters
}

/// The column that names the most students, and does so in the surest way.
fn id_column(
    table: &TextTable,
    columns: impl Iterator<Item = usize>,
    directory: &Directory,
    doubts: &mut Vec<Doubt>,
) -> Option<usize> {
    let mut found = Vec::new();
    for column in columns {
        let find = |row: &TextRow| directory.find_any(row.cell(column));
        let named: Vec<Option<(usize, By)>> = table.body().iter().map(find).collect();
        let count = named.iter().flatten().map(|it| it.0).collect::<HashSet<_>>().len();
        let mut ways: Vec<By> = named.iter().flatten().map(|it| it.1).collect();
        ways.sort_unstable();
        found.extend(ways.get(ways.len() / 2).map(|&by| (by, count, column, named)));
    }
    let most = found.iter().map(|it| it.1).max()?;
    found.retain(|it| 2 * it.1 > most);
    // That is the heading in `answers.csv`.
    found.sort_by_key(|&(by, count, column, _)| {
        (table.heading(column) != "id", by, usize::MAX - count)
    });
    let (_, _, best, named) = &found[0];
    // A form numbers its responses, and those numbers can pass for IDs.
    let disagrees = |other: &[Option<(usize, By)>]| {
        let both =
            named.iter().zip(other).filter_map(|(p, q)| Some(p.as_ref()?.0 != q.as_ref()?.0));
        let differences: Vec<bool> = both.collect();
        3 * differences.iter().filter(|&&differs| differs).count() > differences.len()
    };
    // Names that disagree with our own column are listed row by row.
    let is_ours = table.heading(*best) == "id";
    let rivals = found.iter().filter(|it| disagrees(&it.3) && !(is_ours && it.0 == By::Name));
    let rivals: Vec<usize> = rivals.map(|it| it.2).collect();
    if !rivals.is_empty() {
        doubts.push(Doubt::Id([&[*best], &rivals[..]].concat()));
    }
    Some(*best)
}
