//! Which rows of a table are points.

use super::words::{has_two_numbers, is_long_word, is_no_vertex};
use super::{Body, Header};
use crate::scene::import::table::number::unit;
use crate::scene::import::table::{Content, Doubt, DoubtKind, Form, Row, Table};

/// For each row, whether it counts. One that starts to be a point counts even if it is broken, so
/// that its fault is reported. Only the first doubt of each kind is kept.
pub(super) fn suggest(
    table: &Table,
    header: &Header,
    body: &Body<'_>,
    axes: &[usize],
    doubts: &mut Vec<Doubt>,
) -> Vec<bool> {
    let mut doubt = |kind: DoubtKind, row: &Row| {
        if doubts.iter().all(|doubt| doubt.kind != kind) {
            doubts.push(kind.at(row.line, row.text()));
        }
    };
    let rows = &table.rows;
    let last = rows.iter().rposition(Row::is_data).unwrap_or(0);
    let mut counted = vec![false; rows.len()];
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| !row.is_aside()) {
        let is_above = index < body.start;
        let is_whole = axes.iter().all(|&axis| row.has_number(axis));
        if is_above && is_scale(row) {
            doubt(DoubtKind::Stray, row);
        } else if Some(index) <= header.row {
            if row.numbers() >= 2 && row.numbers() == row.cells.len() && Some(index) < header.row {
                doubt(DoubtKind::LeftOut, row);
            }
        } else if is_whole
            && (0..axes[0]).any(|column| is_no_vertex(row.cell_text(column)))
            && index > body.start
        {
            doubt(DoubtKind::NoVertex, row);
        } else if is_whole || row.form != Form::Line && row.numbers() > 0 {
            counted[index] = true;
            if is_whole && row.pattern() != body.pattern && header.axes.is_empty() {
                doubt(DoubtKind::Uneven, row);
            }
        } else if is_above
            && header.row.is_none()
            && are_counts(&rows[index..body.start], body, axes.len())
        {
        } else if is_remark(
            row,
            axes,
            is_above && (table.spaced || row.cell_text(0).split(' ').nth(2).is_some()),
        ) {
            if !is_above && row.text().contains(['…']) || row.text().starts_with("...") {
                doubt(DoubtKind::Incomplete, row);
            } else if !is_above && index < last {
                doubt(DoubtKind::LeftOut, row);
            }
        } else if is_above && header.row.is_none() || !touches(row, axes) {
            doubt(DoubtKind::LeftOut, row);
        } else {
            counted[index] = true;
        }
    }
    if let Some(second) = second_group(body, axes) {
        doubt(DoubtKind::SeveralLists, second);
        let start = rows.iter().position(|row| std::ptr::eq(row, second)).unwrap_or(rows.len());
        counted[start..].fill(false);
    }
    let of_cells = body.rows.iter().flat_map(|&row| {
        let cells = row.cells.iter().skip(axes.first().copied().unwrap_or(0));
        cells.filter_map(move |cell| Some((unit(&cell.text)?, row)))
    });
    // A heading gives its unit in brackets, or as a word of its own.
    let of_heading = |&axis: &usize| {
        let words = header
            .heading(axis)
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty());
        let unit = words.skip(1).find_map(|word| unit(&word.to_lowercase()))?;
        Some((unit, &rows[header.row?]))
    };
    let mut units = axes.iter().filter_map(of_heading).chain(of_cells);
    let first = units.next().map(|(unit, _)| unit);
    if let Some((_, row)) = units.find(|(unit, _)| Some(*unit) != first) {
        doubt(DoubtKind::MixedUnits, row);
    }
    counted
}

/// Whether a coordinate's cell holds a number, or an attempt at one.
fn touches(row: &Row, axes: &[usize]) -> bool {
    axes.iter().any(|&axis| matches!(row.content(axis), Content::Number(_) | Content::Broken))
}

/// Whether a row is words and no point. A title that was cut at its spaces or at a comma may have
/// a number in the place of a coordinate.
fn is_remark(row: &Row, axes: &[usize], may_be_title: bool) -> bool {
    let is_worded =
        |&axis: &usize| row.content(axis) == Content::Word && is_long_word(row.cell_text(axis));
    let has_number = axes.iter().any(|&axis| row.has_number(axis));
    let all_broken = axes.iter().all(|&axis| row.content(axis) == Content::Broken);
    (!has_number || may_be_title && axes.iter().any(is_worded))
        && !all_broken
        && !has_two_numbers(&row.text())
}

/// Many programs write the number of points before them, and Qhull their dimension before that.
/// `rows` are those from such a line down to the points. In an xyz file, a remark comes between.
fn are_counts(rows: &[Row], body: &Body<'_>, dimension: usize) -> bool {
    let says = |index: usize, count: usize| {
        rows.get(index)
            .is_some_and(|row| row.cell_text(0) == row.text() && row.text() == count.to_string())
    };
    says(0, body.rows.len()) || says(0, dimension) && says(1, body.rows.len())
}

/// MATLAB prints a common factor above a matrix, as `1.0e+03 *`.
fn is_scale(row: &Row) -> bool {
    let text = row.text();
    text.ends_with('*') && text.starts_with(|first: char| first.is_ascii_digit())
}

/// The first row of the second shape, if a column before the coordinates reads A, A, A, B or A1, A2, B1.
fn second_group<'a>(body: &Body<'a>, axes: &[usize]) -> Option<&'a Row> {
    (0..*axes.iter().min()?).find_map(|column| {
        let name = |row: &Row| {
            let text = row.cell_text(column);
            let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
            if stem.is_empty() { text } else { stem }.to_owned()
        };
        let groups: Vec<_> = body.rows.chunk_by(|p, q| name(p) == name(q)).collect();
        let is_grouped =
            groups.iter().all(|it| it.len() > 1) || groups.len() == 2 && groups[0].len() > 2;
        groups.get(1).filter(|_| is_grouped).map(|second| second[0])
    })
}
