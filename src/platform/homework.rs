//! The files of a class: its roster, its answers, and the folder of a homework set.
//! Every error names its file.

use std::path::{Path, PathBuf};

use super::{exists, is_same_file, neighbours, read_file, read_start, read_workbook, write_folder};
use crate::export::Homework;
use crate::lesson::practice::homework::{Set, key};
use crate::lesson::practice::table::{self, MAX_BYTES, in_file, listed};
use crate::scene::import::table::text::{Knows, TextTable};
use crate::text::{excerpt, tr};

/// The extensions of tables.
pub(crate) const TABLES: &[&str] = &["csv", "xlsx", "tsv", "txt"];
/// A key has more to say about each student than a roster.
const MAX_KEY_BYTES: usize = 4 * MAX_BYTES;
const MAX_PDF_BYTES: usize = 256 << 20;

/// A text file's one table, or each worksheet of a workbook with its name. At least one.
pub(crate) fn read_tables(
    path: &Path,
    knows: Knows<'_>,
) -> Result<Vec<(String, TextTable)>, String> {
    read_up_to(path, MAX_BYTES, knows)
}

fn read_up_to(
    path: &Path,
    limit: usize,
    knows: Knows<'_>,
) -> Result<Vec<(String, TextTable)>, String> {
    let read = || {
        let bytes =
            read_start(path, limit).map_err(|it| tr!("homework.table.unreadable", reason = it))?;
        if bytes.len() > limit {
            return Err(tr!("homework.table.too_large", limit = limit >> 20));
        } else if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            return Err(tr!("homework.table.old_workbook").into());
        } else if !bytes.starts_with(b"PK\x03\x04") {
            return Ok(vec![(String::new(), table::read(&bytes, knows)?)]);
        }
        let mut tables = Vec::new();
        for (name, rows) in read_workbook(&bytes)? {
            tables.push((name, TextTable::of_cells(rows, knows).map_err(table::describe)?));
        }
        // Notes on a worksheet of their own are no table.
        let is_table =
            |(_, table): &(String, TextTable)| table.header.is_some() && !table.body().is_empty();
        tables.retain(|it| !it.1.rows.is_empty());
        if tables.iter().any(is_table) {
            tables.retain(|it| is_table(it) || it.1.rows.len() > 3);
        }
        if tables.is_empty() { Ok(vec![Default::default()]) } else { Ok(tables) }
    };
    read().map_err(|cause| in_file(path, cause))
}

/// The only table of a file, or the worksheet that is called `tab`.
pub(crate) fn read_table(
    path: &Path,
    tab: Option<&str>,
    knows: Knows<'_>,
) -> Result<TextTable, String> {
    let mut tables = read_tables(path, knows)?;
    let names = listed(tables.iter().map(|it| excerpt(&it.0)));
    tables.retain(|it| it.0.is_empty() || tab.is_none_or(|tab| tab.eq_ignore_ascii_case(&it.0)));
    match <[_; 1]>::try_from(tables) {
        Ok([(_, table)]) => Ok(table),
        Err(_) => Err(in_file(path, tr!("homework.table.which_tab", names = names))),
    }
}

/// A key as it is in its file, and the seed in the title of the PDF beside it.
#[derive(Clone)]
pub(crate) struct KeyFile {
    pub(crate) path: PathBuf,
    table: TextTable,
    printed_seed: Option<u64>,
}

impl KeyFile {
    pub(crate) fn read(path: &Path) -> Result<Self, String> {
        let (_, table) = read_up_to(path, MAX_KEY_BYTES, &key::knows)?.swap_remove(0);
        if !key::is_key(&table) {
            return Err(in_file(path, tr!("homework.key.no_key").into()));
        }
        let pdfs = [path.with_extension("pdf"), path.with_file_name(Homework::SHEETS)];
        let seed_in = |pdf: &PathBuf| key::seed_in(&read_start(pdf, MAX_PDF_BYTES).ok()?);
        let printed_seed = pdfs.iter().filter(|_| !key::has_seed(&table)).find_map(seed_in);
        Ok(Self { path: path.to_owned(), table, printed_seed })
    }

    /// The key in `folder`, if it has a set.
    pub(crate) fn in_folder(folder: &Path) -> Result<Option<Self>, String> {
        let path = folder.join(Homework::KEY);
        if exists(&path) {
            return Self::read(&path).map(Some);
        }
        // The first release's window named a key after its sheets.
        let mut others = neighbours(&path);
        others.retain(|other| other.to_string_lossy().ends_with("-key.csv"));
        let mut keys: Vec<Self> =
            others.iter().filter_map(|other| Self::read(other).ok()).collect();
        let has_sheets =
            [Homework::SHEETS, Homework::WORKED_KEY].iter().any(|it| exists(&folder.join(it)));
        match keys.len() {
            0 if has_sheets => Err(in_file(folder, tr!("homework.key.lost").into())),
            0 | 1 => Ok(keys.pop()),
            _ => Err(in_file(folder, tr!("homework.key.several").into())),
        }
    }

    pub(crate) fn has_seed(&self) -> bool {
        key::has_seed(&self.table) || self.printed_seed.is_some()
    }

    /// `seed` is tried if the key does not have its own.
    pub(crate) fn set(&self, seed: Option<u64>) -> Result<Set, String> {
        let seeds: Vec<u64> = [self.printed_seed, seed, Some(1)].into_iter().flatten().collect();
        key::read(&self.table, &seeds).map_err(|cause| in_file(&self.path, cause))
    }
}

/// Looks for the fonts that the names of a set need. Says whether none is still on its way.
pub(crate) fn find_fonts(set: &Set) -> bool {
    let labels: Vec<String> = set.sheets.iter().map(|sheet| sheet.student.label()).collect();
    super::find_fonts_for_name(&labels.join(" "))
}

/// The table of answers in `folder`, if it has one.
pub(crate) fn earlier_answers(folder: &Path) -> Result<Option<Vec<u8>>, String> {
    let path = folder.join(Homework::ANSWERS);
    read_file(&path, MAX_BYTES)
        .map_err(|it| in_file(&path, tr!("homework.table.unreadable", reason = it)))
}

/// Refuses a roster that is one of the files of the set in `folder`.
pub(crate) fn check_roster_is_kept(roster: &Path, folder: &Path) -> Result<(), String> {
    match [Homework::KEY, Homework::ANSWERS].iter().any(|it| is_same_file(roster, &folder.join(it)))
    {
        true => Err(tr!("cli.output_is_input", file = roster.display())),
        false => Ok(()),
    }
}

/// Writes all of a set or none of it, and says what was made.
pub(crate) fn write_set(
    folder: &Path,
    set: &Set,
    files: &[(String, Vec<u8>)],
) -> Result<String, String> {
    let written = write_folder(folder, files).map_err(|(path, reason)| {
        tr!("homework.not_written", file = path.display(), reason = reason)
    })?;
    Ok(tr!("homework.written", count = set.enrolled().count(), folder = written.display()))
}
