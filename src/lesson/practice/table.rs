//! What a roster, a key and a table of answers share: reading one, and naming its columns and rows.

use crate::scene::decode::{decode, plain, with_plain_line_ends};
use crate::scene::import::table::text::{Knows, MAX_COLUMNS, MAX_ROWS, TextFault, TextTable};
use crate::text::{composed, excerpt, located, tr};

pub(crate) const MAX_BYTES: usize = 4 << 20;

/// The error names the cause.
pub(crate) fn read(bytes: &[u8], knows: Knows<'_>) -> Result<TextTable, String> {
    let text = with_plain_line_ends(&decode(bytes));
    if let Some(line) = text.lines().position(|line| line.contains(['\u{FFFD}', '\0'])) {
        return Err(tr!("homework.table.not_utf8", line = line + 1));
    }
    TextTable::of(&composed(&text), knows).map_err(describe)
}

pub(crate) fn describe(fault: TextFault) -> String {
    match fault {
        TextFault::TooLarge => {
            tr!("homework.table.too_many_cells", rows = MAX_ROWS, columns = MAX_COLUMNS)
        }
        TextFault::OpenQuote(line) => tr!("homework.table.open_quote", line = line),
    }
}

/// `cause` after the name of the file that it is about.
pub(crate) fn in_file(file: &std::path::Path, cause: String) -> String {
    located(Some(&file.to_string_lossy()), None, cause)
}

/// In lower case and in plain signs, for comparing.
pub(super) fn folded(text: &str) -> String {
    text.trim().chars().map(plain).flat_map(char::to_lowercase).collect()
}

/// The column with this heading, or else with this number from 1.
pub(crate) fn column_named(table: &TextTable, name: &str) -> Result<usize, String> {
    let (columns, sought) = (0..table.width(), folded(&composed(name)));
    let exact: Vec<usize> = columns.clone().filter(|&i| table.heading(i) == name).collect();
    let alike: Vec<usize> =
        columns.clone().filter(|&i| folded(table.heading(i)) == sought).collect();
    let numbered = sought.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    match (&exact[..], &alike[..], numbered) {
        (&[column], ..) | (_, &[column], _) if !sought.is_empty() => Ok(column),
        (.., Some(column)) if columns.contains(&column) => Ok(column),
        _ => Err(tr!("homework.table.no_column", name = excerpt(name)) + &listed_columns(table)),
    }
}

/// A column by its number and its heading.
pub(crate) fn column_title(table: &TextTable, column: usize) -> String {
    match table.heading(column) {
        "" => (column + 1).to_string(),
        heading => tr!("homework.table.column", number = column + 1, heading = excerpt(heading)),
    }
}

/// A line for each column, with its last value as an example.
pub(crate) fn listed_columns(table: &TextTable) -> String {
    let line = |column: usize| {
        let mut cells = table.body().iter().rev().map(|row| row.cell(column));
        let example = cells.find(|cell| !cell.is_empty()).unwrap_or_default();
        format!("\n  {}  {}", column_title(table, column), excerpt(example))
    };
    format!(
        "\n{}{}",
        tr!("homework.table.columns"),
        (0..table.width()).map(line).collect::<String>()
    )
}

pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(tr!("homework.table.and"))
}

/// `cell` without the apostrophe that keeps a spreadsheet from taking it for a formula or a number.
pub(super) fn unguarded(cell: &str) -> &str {
    let is_guarded = |rest: &&str| !rest.starts_with(char::is_alphabetic);
    cell.strip_prefix('\'').filter(is_guarded).unwrap_or(cell)
}
