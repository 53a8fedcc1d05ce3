//! Small files that every running copy of the program shares, such as the settings.
//!
//! A copy never writes what it read earlier. It reads the file again, makes its own changes to
//! that, and writes the result. A file with something unreadable in it is first copied aside.

use std::fmt;

use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value};

use crate::platform::storage;
use crate::scene::decode::decode;
use crate::text::tr;

const FORMAT: i64 = 1;
/// A file with more bad lines than this is taken to be no TOML at all.
const MAX_BAD_LINES: usize = 50;
/// Nor is a longer file, and parsing it for each of its bad lines would hold up the start.
const MAX_BYTES: usize = 1 << 20;

/// Why a stored file could not be used as it was.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Problem {
    /// Some of it was left out, and the whole of it is now in `copy`.
    Damaged {
        file: &'static str,
        copy: String,
    },
    /// It has been left alone.
    Unreadable {
        file: &'static str,
        reason: String,
    },
    Newer {
        file: &'static str,
    },
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Damaged { file, copy } => {
                tr!("files.stored.damaged", file = file, copy = storage::location(copy))
            }
            Self::Unreadable { file, reason } => {
                tr!("files.stored.unreadable", file = storage::location(file), reason = reason)
            }
            Self::Newer { file } => tr!("files.stored.newer", file = storage::location(file)),
        })
    }
}

/// Stores `bytes` under a name that nothing else will replace, and gives that name.
pub(super) fn set_aside(name: &str, bytes: &[u8]) -> Result<String, String> {
    let mut number = 1;
    loop {
        let copy = format!("damaged-{number}-{name}");
        match storage::load(&copy)? {
            None => return storage::store(&copy, bytes).map(|()| copy),
            Some(earlier) if earlier == bytes => return Ok(copy),
            Some(_) => number += 1,
        }
    }
}

/// The text of a stored file, with U+FFFD for each bad byte, and whether it had none.
pub(super) fn text_of(bytes: &[u8]) -> (String, bool) {
    let text = decode(bytes).into_owned();
    let is_whole = !text.contains(char::REPLACEMENT_CHARACTER);
    (text, is_whole)
}

/// A file of plain text, or `None` if there is none or it cannot be read.
pub(super) fn read_text(file: &str) -> Option<String> {
    storage::load(file).ok().flatten().map(|bytes| text_of(&bytes).0)
}

/// Replaces a file of plain text by what `change` makes of it. The error is the reason why not.
pub(super) fn update_text(
    file: &'static str,
    change: impl FnOnce(&str) -> String,
) -> Result<Option<Problem>, String> {
    let _lock = storage::lock();
    let bytes = storage::load(file)?.unwrap_or_default();
    let (text, whole) = text_of(&bytes);
    let copy = if whole { None } else { Some(set_aside(file, &bytes)?) };
    storage::store(file, change(&text).as_bytes())?;
    Ok(copy.map(|copy| Problem::Damaged { file, copy }))
}

/// A TOML file. Comments, and keys that a newer release has added, are kept.
pub(super) struct StoredTable {
    file: &'static str,
    /// Removes the values that are of the wrong type.
    remove_invalid: fn(&mut Table),
    /// The file as it was last read, with `unwritten` applied.
    document: DocumentMut,
    unwritten: Vec<Change>,
    problem: Option<Problem>,
    told: Option<Problem>,
    is_stored: bool,
}

struct Change {
    tables: Vec<String>,
    key: String,
    kind: ChangeKind,
}

enum ChangeKind {
    Set(Value),
    /// Adds a string to a list, unless the list has it.
    Add(String),
}

impl StoredTable {
    pub(super) fn open(file: &'static str, remove_invalid: fn(&mut Table)) -> Self {
        let mut table = Self { file, remove_invalid, is_stored: true, ..Self::in_memory() };
        // This writes only if the file has to be repaired. If that fails, it is tried again later.
        let _ = table.save();
        table
    }

    /// An empty table that is never read from a file or written to one.
    pub(super) fn in_memory() -> Self {
        let (file, document, unwritten, problem, told, is_stored) = Default::default();
        Self { file, remove_invalid: |_| (), document, unwritten, problem, told, is_stored }
    }

    pub(super) fn get(&self, path: &[&str]) -> Option<&Item> {
        path.iter().try_fold(self.document.as_item(), |item, key| item.get(key))
    }

    /// The file as it would be written now.
    pub(super) fn text(&self) -> String {
        self.document.to_string()
    }

    pub(super) fn set(&mut self, tables: &[&str], key: &str, value: impl Into<Value>) {
        self.unwritten.retain(|change| change.tables != tables || change.key != key);
        self.change(tables, key, ChangeKind::Set(value.into()));
    }

    pub(super) fn add(&mut self, tables: &[&str], key: &str, text: &str) {
        self.change(tables, key, ChangeKind::Add(text.to_owned()));
    }

    /// Merges this copy's changes into the file. The error is the reason why that could not be
    /// written. A file that must be left alone is no error, since `take_problem` tells of it.
    pub(super) fn save(&mut self) -> Result<(), String> {
        if !self.is_stored {
            return Ok(());
        }
        let _lock = storage::lock();
        let repaired = match self.read() {
            Ok(repaired) => repaired,
            Err(problem) => {
                self.problem = Some(problem);
                return Ok(());
            }
        };
        if repaired || !self.unwritten.is_empty() {
            self.document.entry("format").or_insert(toml_edit::value(FORMAT));
            storage::store(self.file, self.document.to_string().as_bytes())?;
            self.unwritten.clear();
        }
        Ok(())
    }

    /// Tries again to write what an earlier `save` could not.
    pub(super) fn retry(&mut self) {
        if !self.unwritten.is_empty() {
            // The user has been told of the first failure.
            let _ = self.save();
        }
    }

    /// Gives each problem once.
    pub(super) fn take_problem(&mut self) -> Option<Problem> {
        let problem = self.problem.take().filter(|problem| Some(problem) != self.told.as_ref())?;
        Some(self.told.insert(problem).clone())
    }

    fn change(&mut self, tables: &[&str], key: &str, kind: ChangeKind) {
        let tables = tables.iter().map(|&name| name.to_owned()).collect();
        let change = Change { tables, key: key.to_owned(), kind };
        change.apply(&mut self.document);
        self.unwritten.push(change);
    }

    /// Says whether something was left out. After an error, the file must not be replaced.
    fn read(&mut self) -> Result<bool, Problem> {
        let file = self.file;
        let unreadable = |reason| Problem::Unreadable { file, reason };
        let bytes = storage::load(file).map_err(unreadable)?.unwrap_or_default();
        let (text, is_text) = text_of(&bytes);
        let (mut document, is_toml) = match text.len() {
            ..=MAX_BYTES => parse_good_lines(&text),
            _ => (DocumentMut::new(), false),
        };
        let parsed = document.to_string();
        let newer = document.get("format").and_then(Item::as_integer) > Some(FORMAT);
        document.retain(|key, item| key != "format" || item.is_integer());
        (self.remove_invalid)(&mut document);
        let damaged = !is_text || !is_toml || document.to_string() != parsed;

        self.unwritten.iter().for_each(|change| change.apply(&mut document));
        self.document = document;
        if newer {
            return Err(Problem::Newer { file });
        }
        if damaged {
            let copy = set_aside(file, &bytes).map_err(unreadable)?;
            self.problem = Some(Problem::Damaged { file, copy });
        }
        Ok(damaged)
    }
}

impl Change {
    fn apply(&self, document: &mut DocumentMut) {
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for name in &self.tables {
            if !table.contains_key(name) {
                let mut inner = Table::new();
                inner.set_implicit(true);
                table.insert(name, Item::Table(inner));
            }
            // `remove_invalid` has left nothing but tables on the way.
            let Some(inner) = table.get_mut(name).and_then(Item::as_table_like_mut) else { return };
            table = inner;
        }
        match (&self.kind, table.get_mut(&self.key).and_then(Item::as_value_mut)) {
            (ChangeKind::Set(new), Some(old)) => {
                let comments = old.decor().clone();
                *old = new.clone();
                *old.decor_mut() = comments;
            }
            (ChangeKind::Set(new), None) => _ = table.insert(&self.key, new.clone().into()),
            (ChangeKind::Add(text), Some(Value::Array(list))) => {
                if !list.iter().any(|item| item.as_str() == Some(text)) {
                    list.push(text);
                }
            }
            (ChangeKind::Add(text), _) => {
                table.insert(&self.key, toml_edit::value(Array::from_iter([text])));
            }
        }
    }
}

/// The document without the lines that cannot be read, and whether it had none.
fn parse_good_lines(text: &str) -> (DocumentMut, bool) {
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    for dropped in 0..MAX_BAD_LINES {
        let rest = lines.concat();
        let error = match rest.parse::<DocumentMut>() {
            Ok(document) => return (document, dropped == 0),
            Err(error) => error,
        };
        let offset = error.span().map_or(0, |span| span.start);
        let line = rest.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        let line = line.min(lines.len() - 1);
        // An unclosed list is noticed only on a later line, so the fault starts where the text
        // before it stops being whole.
        let is_whole = |&end: &usize| lines[..end].concat().parse::<DocumentMut>().is_ok();
        let start = (line.saturating_sub(3)..=line).rev().find(is_whole).unwrap_or(line);
        lines.remove(start);
    }
    (DocumentMut::new(), false)
}
