//! The cells of an Excel workbook.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use crate::platform::Worksheet;
use crate::scene::import::table::text::{MAX_COLUMNS, MAX_ROWS};
use crate::text::{composed, tr};

/// Each worksheet that is not hidden, up to just past the limits of a table.
pub(in crate::platform) fn read_workbook(bytes: &[u8]) -> Result<Vec<Worksheet>, String> {
    worksheets(bytes).map_err(|reason| tr!("homework.table.bad_workbook", reason = reason))
}

fn worksheets(bytes: &[u8]) -> Result<Vec<Worksheet>, XlsxError> {
    let (mut workbook, mut all) = (Xlsx::new(Cursor::new(bytes))?, Vec::new());
    for sheet in workbook.sheets_metadata().to_vec() {
        if (sheet.visible, sheet.typ) != (SheetVisible::Visible, SheetType::WorkSheet) {
            continue;
        }
        // Cell by cell, since one stray cell far away would make a whole range huge.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name)?;
        let mut rows = BTreeMap::<usize, Vec<String>>::new();
        while let Some(cell) = cells.next_cell()?.filter(|_| rows.len() <= MAX_ROWS) {
            let ((line, column), text) =
                (cell.get_position(), text(cell.get_value().clone().into()));
            if !text.is_empty() {
                let column = MAX_COLUMNS.min(column as usize);
                let row = rows.entry(line as usize + 1).or_default();
                row.resize(row.len().max(column + 1), String::new());
                row[column] = text;
            }
        }
        all.push((sheet.name, rows.into_iter().collect()));
    }
    Ok(all)
}

fn text(cell: Data) -> String {
    match cell {
        // Excel makes a date of 7/9, and its serial number must not pass for an answer.
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        cell => composed(&cell.to_string()),
    }
}
