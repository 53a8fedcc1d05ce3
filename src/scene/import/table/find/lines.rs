//! A table with a row for each line, as spreadsheets and most programs write one.

use super::records::{best_separator, each_record, is_blank};
use super::{Found, cells, comment_start};
use crate::scene::import::table::number::is_count;
use crate::scene::import::table::{Cell, Content, Form, Mark, Row, Table, usual_pattern};

pub(super) fn table(text: &str, mark: Mark) -> Found {
    let separator = separator(text, mark);
    let mut rows = listed_points(text, mark).unwrap_or_else(|| rows(text, separator, mark));
    set_faces_aside(&mut rows);
    (Table { rows, spaced: separator == b' ', transposed: false }, Vec::new())
}

/// The separator that gives the most lines with numbers in the same places.
fn separator(text: &str, mark: Mark) -> u8 {
    let misfit = |sample: &str, separator: u8| {
        let rows = rows(sample, separator, mark);
        let (pattern, count) = usual_pattern(&rows).unwrap_or_default();
        let cells = rows.iter().filter(|row| row.pattern() == pattern).flat_map(|row| &row.cells);
        (std::cmp::Reverse(count), cells.filter(|cell| cell.content == Content::Broken).count())
    };
    let separators = if mark == Mark::Point { b"\t;|, " } else { b"\t;| ," };
    best_separator(text, separators, misfit).unwrap_or(b' ')
}

fn rows(text: &str, separator: u8, mark: Mark) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut add = |line: usize, cells: Vec<&str>| rows.extend(row(line, &cells, mark));
    if separator == b' ' {
        (1..).zip(text.lines()).for_each(|(line, text)| add(line, words(text)));
        return rows;
    }
    each_record(text, separator, |line, mut cells| {
        if let Some((label, number)) = cells.first().and_then(|first| labelled(first, mark)) {
            cells.splice(..1, [label, number]);
        }
        add(line, cells);
    });
    rows
}

/// The words of a line. All those before its first number are one cell: a name may have spaces.
fn words(line: &str) -> Vec<&str> {
    let is_number = |word: &str| {
        [Mark::Point, Mark::Comma]
            .into_iter()
            .any(|mark| Cell::new(word, mark).content != Content::Word)
    };
    let words: Vec<&str> = line.split_whitespace().collect();
    match words.iter().position(|word| is_number(word)) {
        Some(first @ 2..) => {
            let length = words[first].as_ptr().addr() - line.as_ptr().addr();
            [&[&line[..length]], &words[first..]].concat()
        }
        _ => words,
    }
}

/// The two parts of a first cell such as `P1: 3`, `1. 3`, `- 3` or `A 3`. `Point 3` is a name.
fn labelled(cell: &str, mark: Mark) -> Option<(&str, &str)> {
    let (label, number) = cell.split_at(cell.trim_end().rfind([' ', ':', '='])? + 1);
    let (label, mut letters) = (label.trim(), label.trim().chars());
    let is_letter = letters.next().is_some_and(|first| !first.is_ascii_digit())
        && letters.all(|c| c.is_ascii_digit() || c == '\'');
    let is_label =
        (is_letter || label.ends_with([':', '=', '.', ')'])) && comment_start(label).is_none();
    let is_number = matches!(Cell::new(number, mark).content, Content::Number(_));
    (is_label && is_number).then_some((label, number))
}

/// `None` for an empty row, or the rule under a header.
fn row(line: usize, texts: &[&str], mark: Mark) -> Option<Row> {
    if is_blank(texts) {
        return None;
    }
    let first = texts[0].trim_start();
    let is_comment = comment_start(first) == Some(0);
    let mut cells: Vec<Cell> = Vec::with_capacity(texts.len());
    for (index, &text) in texts.iter().enumerate() {
        let after_number =
            cells.iter().rev().take(1).any(|cell| matches!(cell.content, Content::Number(_)));
        let is_remark = |&at: &usize| {
            (at == 0 && after_number && text.len() <= 2)
                || text[..at].trim_end().ends_with(|c: char| c.is_ascii_digit())
        };
        if index == 0 && is_comment {
            cells.push(Cell::new(first.trim_start_matches(['#', '%', '/']), mark));
        } else if let Some(at) = comment_start(text).filter(is_remark) {
            cells.extend((at > 0).then(|| Cell::new(&text[..at], mark)));
            cells.push(Cell::word(&[&[&text[at..]], &texts[index + 1..]].concat().join(" ")));
            break;
        } else {
            cells.push(Cell::new(text, mark));
        }
    }
    Some(Row { line, cells, form: if is_comment { Form::Aside } else { Form::Line } })
}

/// The rows of a text whose lines name their coordinates, or hold several points each.
fn listed_points(text: &str, mark: Mark) -> Option<Vec<Row>> {
    let has_digit = |line: &&str| line.contains(|c: char| c.is_ascii_digit());
    // In a table of several lines, a semicolon separates cells.
    let is_one_line = text.lines().filter(has_digit).nth(1).is_none();
    let separators: &[char] = if is_one_line { &[';', ',', ' '] } else { &[',', ' '] };
    let points = |line: &str| {
        if let Some(cells) = cells::named(line, mark) {
            return Some((Cell::word(""), vec![cells]));
        }
        let (label, list) = line.rsplit_once([':', '=']).unwrap_or(("", line));
        let list = list.trim_matches(['"', '\'', '/', '>', ' ']);
        let pieces = cells::several_points(list, separators, mark)?;
        let points = pieces.into_iter().map(|piece| cells::of_point(piece, mark));
        Some((Cell::word(label.trim()), points.collect::<Vec<_>>()))
    };
    text.lines().filter(has_digit).take(8).find_map(points)?;
    let mut rows = Vec::new();
    for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        let alone = || (Cell::word(""), vec![cells::of_point(text, mark)]);
        let (label, points) = points(text).unwrap_or_else(alone);
        let form =
            if comment_start(text.trim_start()) == Some(0) { Form::Aside } else { Form::Line };
        let label = Cell::word(&label.text.chars().take(40).collect::<String>());
        let labelled = |cells| Row { line, cells: [vec![label.clone()], cells].concat(), form };
        rows.extend(points.into_iter().map(labelled));
    }
    Some(rows)
}

/// In lines copied from an OBJ or STL file, faces and normals look just like vertices.
fn set_faces_aside(rows: &mut [Row]) {
    let has = |keywords: &[&str]| rows.iter().any(|row| keywords.contains(&row.cell_text(0)));
    let has_faces = has(&["vn", "vt", "facet normal"])
        || rows.iter().any(|row| {
            row.cell_text(0) == "f"
                && row.cell_text(3).split('/').all(|index| is_count(index) || index.is_empty())
        });
    if has(&["v", "vertex"]) && has_faces {
        let others = rows.iter_mut().filter(|row| !["v", "vertex"].contains(&row.cell_text(0)));
        others.for_each(|row| row.form = Form::Aside);
    }
}
