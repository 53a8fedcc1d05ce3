//! Giving each student of a roster a sheet: the one that they have already, or else a new one.

use std::collections::HashMap;

use super::key::MAX_SHEETS;
use super::{Set, Sheet, Task};
use crate::geometry::Dimension;
use crate::lesson::practice::roster::{Student, id_key, is_same_name, name_words};
use crate::lesson::practice::table::listed;
use crate::text::{excerpt, tr};

/// What the user has asked for. What is left open is as in the earlier set, or else as usual.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wishes {
    pub(crate) task: Option<Task>,
    pub(crate) dimension: Option<Dimension>,
    pub(crate) seed: Option<u64>,
    pub(crate) address: Option<String>,
}

impl Set {
    /// The set for `students`, and how it differs from the `earlier` one. Whatever would give
    /// somebody another problem than they have is an error.
    pub(crate) fn of(
        students: Vec<Student>,
        wishes: &Wishes,
        earlier: Option<Self>,
    ) -> Result<(Self, Vec<String>), String> {
        let is_new = earlier.is_none();
        let mut set = earlier.unwrap_or(Self {
            task: wishes.task.unwrap_or(Task::Distance),
            dimension: wishes.dimension.unwrap_or(Dimension::Two),
            seed: wishes.seed.unwrap_or(1),
            address: String::new(),
            sheets: Vec::new(),
        });
        for (is_other, option, value) in [
            (wishes.task.is_some_and(|it| it != set.task), "--method", set.task.name().to_owned()),
            (
                wishes.dimension.is_some_and(|it| it != set.dimension),
                "--dim",
                set.dimension.m().to_string(),
            ),
            (wishes.seed.is_some_and(|it| it != set.seed), "--seed", set.seed.to_string()),
        ] {
            if is_other {
                return Err(tr!("homework.refusal.option", option = option, value = value));
            }
        }
        if let Some(address) = &wishes.address {
            address.split('#').next().unwrap_or_default().trim().clone_into(&mut set.address);
        }

        let places = Matching::of(&students, &set.sheets)?;
        let mut notes = namesakes(&students);
        let (before, mut next) =
            (set.sheets.clone(), set.sheets.last().map_or(1, |it| it.number + 1));
        set.sheets.iter_mut().for_each(|sheet| sheet.has_left = true);
        for (student, place) in students.into_iter().zip(places) {
            if let Some(place) = place {
                (set.sheets[place].student, set.sheets[place].has_left) = (student, false);
            } else {
                set.sheets.push(Sheet { number: next, student, has_left: false, handed_out: None });
                next += 1;
            }
        }
        if next > MAX_SHEETS + 1 {
            return Err(tr!("homework.refusal.too_many", limit = MAX_SHEETS));
        }
        if !is_new {
            notes.extend(changes(&before, &set.sheets));
        }
        Ok((set, notes))
    }
}

fn namesakes(students: &[Student]) -> Vec<String> {
    let (mut counts, mut names) = (HashMap::new(), Vec::new());
    for student in students.iter().filter(|it| it.id.is_empty() && !it.name.is_empty()) {
        let count = counts.entry(&student.name).and_modify(|count| *count += 1).or_insert(1);
        names.extend((*count == 2).then(|| excerpt(&student.name)));
    }
    let names = listed(names);
    Vec::from_iter((!names.is_empty()).then(|| tr!("homework.change.namesakes", names = names)))
}

fn changes(before: &[Sheet], now: &[Sheet]) -> Vec<String> {
    let pairs = || before.iter().zip(now);
    let left = pairs().filter(|(was, is)| is.has_left && !was.has_left).map(|pair| pair.1.label());
    let renamed = pairs().filter(|(was, is)| {
        !was.student.name.is_empty()
            && !is_same_name(&name_words(&was.student.name), &name_words(&is.student.name))
    });
    let renamed =
        renamed.map(|(was, is)| format!("{} → {}", excerpt(&was.student.name), is.label()));
    let lists = [
        ("homework.change.joined", listed(now[before.len()..].iter().map(Sheet::label))),
        ("homework.change.left", listed(left)),
        ("homework.change.renamed", listed(renamed)),
    ];
    let kept = tr!("homework.change.kept", count = pairs().filter(|pair| !pair.1.has_left).count());
    let lists = lists.into_iter().filter(|list| !list.1.is_empty());
    [kept].into_iter().chain(lists.map(|(key, names)| tr!(key, names = names))).collect()
}

/// A student as they are compared.
struct Person<'a> {
    student: &'a Student,
    id: String,
    name: Vec<String>,
    /// Each cell of their row that could be an ID.
    codes: Vec<String>,
    /// The words of their whole row.
    words: Vec<String>,
}

impl<'a> Person<'a> {
    fn new(student: &'a Student) -> Self {
        let cells =
            || student.own.iter().map(|cell| cell.1.as_str()).chain([&*student.id, &student.name]);
        let codes = cells()
            .filter(|cell| cell.len() > 3 && cell.contains(|c: char| c.is_numeric() || c == '@'));
        let (codes, words) = (codes.map(id_key).collect(), cells().flat_map(name_words).collect());
        Self { student, id: id_key(&student.id), name: name_words(&student.name), codes, words }
    }

    fn has_name_of(&self, other: &Self) -> bool {
        is_same_name(&self.name, &other.name)
    }

    fn both_have_ids(&self, other: &Self) -> bool {
        !self.id.is_empty() && !other.id.is_empty()
    }

    /// Whether one name could be the other, corrected or completed.
    fn resembles(&self, other: &Self) -> bool {
        let is_part =
            |p: &[String], q: &[String]| !p.is_empty() && p.iter().all(|word| q.contains(word));
        let [p, q] = [self, other].map(|person| person.name.concat());
        let slips = if p.chars().count() < 6 { 1 } else { 2 };
        is_part(&self.name, &other.name)
            || is_part(&other.name, &self.name)
            || p.len().abs_diff(q.len()) < 8
                && p.len() < 200
                && strsim::osa_distance(&p, &q) <= slips
    }
}

/// Which student of a roster is which of a key.
struct Matching<'a> {
    now: Vec<Person<'a>>,
    before: Vec<Person<'a>>,
    /// For each student of the roster, their place in the key.
    places: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl<'a> Matching<'a> {
    fn of(students: &'a [Student], sheets: &'a [Sheet]) -> Result<Vec<Option<usize>>, String> {
        let is_nobody = |student: &Student| student.id.is_empty() && student.name.is_empty();
        match (students.iter().all(is_nobody), sheets.iter().all(|it| is_nobody(&it.student))) {
            (true, true) => {
                return Ok((0..students.len()).map(|n| (n < sheets.len()).then_some(n)).collect());
            }
            (true, false) => return Err(tr!("homework.refusal.has_names").into()),
            (false, true) if !sheets.is_empty() => {
                return Err(tr!("homework.refusal.has_no_names").into());
            }
            (false, _) => {}
        }
        let mut it = Self {
            now: students.iter().map(Person::new).collect(),
            before: sheets.iter().map(|sheet| Person::new(&sheet.student)).collect(),
            places: vec![None; students.len()],
            is_taken: vec![false; sheets.len()],
        };
        it.pair(|new, old| new.both_have_ids(old) && new.id == old.id)?;
        it.check_ids()?;
        // Another column may have been taken for the ID.
        it.pair(|new, old| {
            new.has_name_of(old) && (new.codes.contains(&old.id) || old.codes.contains(&new.id))
        })?;
        let by_name =
            |new: &Person<'_>, old: &Person<'_>| !new.both_have_ids(old) && new.has_name_of(old);
        it.pair(|new, old| {
            by_name(new, old)
                && new.student.own == old.student.own
                && !old.student.own.is_empty()
                && old.words.len() > 2 * old.name.len()
        })?;
        it.pair(by_name)?;
        // The first release took a surname or a number for the whole name in some rosters.
        it.pair(|new, old| {
            let is_bare = old.id.is_empty() && old.student.own.is_empty() && !old.name.is_empty();
            is_bare && !new.student.own.is_empty() && is_a_cell_or_more(&old.name, new)
        })?;
        it.check_newcomers(sheets)?;
        Ok(it.places)
    }

    fn unplaced(&self) -> impl Iterator<Item = usize> {
        (0..self.now.len()).filter(|&new| self.places[new].is_none())
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.before.len()).filter(|&old| !self.is_taken[old])
    }

    /// Pairs those that are left and are the same by `is_same`. Namesakes keep their order.
    fn pair(&mut self, is_same: impl Fn(&Person<'_>, &Person<'_>) -> bool) -> Result<(), String> {
        for new in 0..self.now.len() {
            if self.places[new].is_some() {
                continue;
            }
            let olds: Vec<usize> =
                self.free().filter(|&old| is_same(&self.now[new], &self.before[old])).collect();
            let Some(&first) = olds.first() else { continue };
            let news: Vec<usize> = self
                .unplaced()
                .filter(|&new| is_same(&self.now[new], &self.before[first]))
                .collect();
            if news.len() != olds.len() {
                let name = excerpt(&self.before[first].student.label());
                return Err(tr!(
                    "homework.refusal.namesakes",
                    name = name,
                    now = news.len(),
                    before = olds.len()
                ));
            }
            for (new, old) in news.into_iter().zip(olds) {
                (self.places[new], self.is_taken[old]) = (Some(old), true);
            }
        }
        Ok(())
    }

    /// An ID must not have passed from one student to another, as the number of a row would.
    fn check_ids(&self) -> Result<(), String> {
        for (new, place) in self.now.iter().zip(&self.places) {
            let Some(old) = place.map(|old| &self.before[old]) else { continue };
            if old.name.is_empty() || new.name.is_empty() || new.has_name_of(old) {
                continue;
            }
            let has_moved = self.now.iter().any(|other| other.has_name_of(old))
                || self.before.iter().any(|other| other.has_name_of(new));
            let shares_a_word = new.name.iter().any(|word| old.name.contains(word));
            if !new.resembles(old) && (has_moved || !shares_a_word) {
                let [was, is] = [old, new].map(|person| excerpt(&person.student.name));
                return Err(tr!(
                    "homework.refusal.id_moved",
                    id = excerpt(&new.student.id),
                    was = was,
                    is = is
                ));
            }
        }
        Ok(())
    }

    /// Somebody who is new must not be somebody who seems to have left.
    fn check_newcomers(&self, sheets: &[Sheet]) -> Result<(), String> {
        for new in self.unplaced().map(|new| &self.now[new]) {
            let may_be = |&old: &usize| match &self.before[old] {
                _ if sheets[old].has_left => false,
                old if new.both_have_ids(old) => new.has_name_of(old),
                old => new.resembles(old),
            };
            if let Some(old) = self.free().find(may_be).map(|old| &sheets[old]) {
                let new = excerpt(&new.student.label());
                return Err(tr!(
                    "homework.refusal.same_person",
                    new = new,
                    old = old.label(),
                    sheet = old.number
                ));
            }
        }
        Ok(())
    }
}

/// Whether `name` is one cell of the row of `person`, or is all of it.
fn is_a_cell_or_more(name: &[String], person: &Person<'_>) -> bool {
    let mut cells = person.student.own.iter().flat_map(|cell| cell.1.split(',')).map(name_words);
    cells.any(|cell| cell == name)
        || person.name.iter().all(|word| name.contains(word))
            && name.iter().all(|word| person.words.contains(word))
}
