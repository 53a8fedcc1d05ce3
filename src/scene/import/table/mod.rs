//! Tables and lists of points: typed, pasted from a spreadsheet or a program, or in a file.
//!
//! Reading one has three parts. `find` cuts the text into a [`Table`] and drops no line of it. A
//! [`Reading`] says which of the table's cells are coordinates. `suggest` gives the usual reading,
//! with a [`Doubt`] wherever the text could mean something else. The window shows all three and
//! lets the user change the reading. Where nothing can be shown, a doubt is an error.
//!
//! `text` reads tables of words, such as rosters, with the same separators.

mod arrange;
mod fault;
mod find;
mod number;
mod suggest;
#[cfg(test)]
mod tests;
pub(crate) mod text;

use glam::DVec3;

pub(crate) use fault::{Doubt, DoubtKind, TableFault};
pub(in crate::scene) use number::in_cell;
pub(crate) use number::{Mark, NumberFault, typed_number};
pub(crate) use suggest::{ends_as_number, is_label, is_total};

use crate::geometry::Dimension;
use crate::scene::MAX_NUMBER;
use crate::scene::reader::Read;

pub(crate) const MAX_TABLE_BYTES: usize = 32 << 20;
pub(crate) const MAX_CELLS: usize = 5_000_000;

/// Everything that was found in a text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    pub(crate) rows: Vec<Row>,
    /// The cells stood between spaces, so a title has been cut into words.
    spaced: bool,
    /// The text ended in a sign of transposition, such as `.T`.
    transposed: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// Where it starts in the text, from 1.
    pub(crate) line: usize,
    pub(crate) cells: Vec<Cell>,
    form: Form,
}

/// How a row was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// A line of a table.
    Line,
    /// In brackets that usually hold a point: `(1, 2)`, or an inner `[1, 2]`.
    Point,
    /// `[1, 2, 3]` by itself.
    Vector,
    /// `[1, 2, 3]` as an argument of a function.
    Argument,
    /// A row of `[1 2; 3 4]`.
    Matrix,
    /// In a comment, or in another list than the first.
    Aside,
    /// Text outside the brackets, as one cell.
    Note,
}

#[derive(Clone, Debug)]
pub(crate) struct Cell {
    pub(crate) text: Box<str>,
    pub(crate) content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Content {
    Empty,
    Word,
    /// It starts as a number does, and is none.
    Broken,
    /// NaN stands for a missing value, such as `#N/A`.
    Number(f64),
}

/// How the numbers of a text make points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Rows,
    Columns,
    /// One long run of numbers, taken two or three at a time.
    Run(Dimension),
}

/// Which cells are coordinates. The table is arranged by `layout` so that each point is a row.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub(crate) mark: Mark,
    pub(crate) layout: Layout,
    /// The columns of x, y and z.
    pub(crate) axes: [Option<usize>; 3],
    /// For each row, whether it is a point.
    pub(crate) counted: Vec<bool>,
}

/// A table with a reading of it.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    pub(crate) table: Table,
    pub(crate) reading: Reading,
    /// Where the suggested reading may be wrong.
    pub(crate) doubts: Vec<Doubt>,
}

/// At least one point, and their dimension. In 2D, z is 0.
pub(crate) type Points = (Vec<DVec3>, Dimension);

/// The points of `text`, if there is no doubt about them.
pub(crate) fn read_points(text: &str) -> Read<Points> {
    Listing::of(text)?.certain_points()
}

impl Listing {
    /// `text` with the suggested reading. Only a text that is too large is refused.
    pub(crate) fn of(text: &str) -> Read<Self> {
        Self::chosen(text, None, None)
    }

    /// The same, with the decimal mark or the layout as the user has chosen them.
    pub(crate) fn chosen(text: &str, mark: Option<Mark>, layout: Option<Layout>) -> Read<Self> {
        let text = find::prepared(text)?;
        let with = |mark| suggest::listing(find::table(&text, mark), mark, layout);
        Ok(mark.map_or_else(|| suggest::with_better_mark(&text, with), with))
    }

    /// The reading of an xyz file, which has a point a line and may add colours or normals.
    pub(super) fn of_xyz(text: &str) -> Read<Self> {
        let mut listing = Self::chosen(text, None, Some(Layout::Rows))?;
        listing.doubts.retain(|doubt| doubt.kind != DoubtKind::ManyColumns);
        Ok(listing)
    }

    /// How many rows are counted as points.
    pub(crate) fn count(&self) -> usize {
        self.reading.counted.iter().filter(|&&counted| counted).count()
    }

    /// The points as the reading has them, whatever the doubts.
    pub(crate) fn points(&self) -> Read<Points> {
        let Reading { axes, counted, .. } = &self.reading;
        let dimension = match axes {
            _ if !counted.contains(&true) => return Err(TableFault::Empty.into()),
            [Some(_), Some(_), None] => Dimension::Two,
            [Some(_), Some(_), Some(_)] => Dimension::Three,
            _ => return Err(TableFault::NoAxes.into()),
        };
        let point = |row: &Row| {
            let [x, y, z] = axes.map(|axis| axis.map_or(Ok(0.0), |column| row.coordinate(column)));
            Ok(DVec3::new(x?, y?, z?))
        };
        let rows = self.table.rows.iter().zip(counted).filter(|(_, counted)| **counted);
        Ok((rows.map(|(row, _)| point(row)).collect::<Read<_>>()?, dimension))
    }

    /// The points, unless there is a doubt about them.
    pub(crate) fn certain_points(&self) -> Read<Points> {
        match self.doubts.first() {
            Some(doubt) => Err(TableFault::Doubt(doubt.clone()).at(doubt.line)),
            None => self.points(),
        }
    }
}

impl Row {
    /// Whether it is plain text, with no cells to choose from.
    pub(crate) fn is_note(&self) -> bool {
        self.form == Form::Note
    }

    pub(crate) fn text(&self) -> String {
        let texts = self.cells.iter().map(|cell| &*cell.text).filter(|text| !text.is_empty());
        texts.collect::<Vec<_>>().join(" ")
    }

    fn note(line: usize, text: &str) -> Self {
        Self { line, cells: vec![Cell::word(text)], form: Form::Note }
    }

    fn content(&self, column: usize) -> Content {
        self.cells.get(column).map_or(Content::Empty, |cell| cell.content)
    }

    fn cell_text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    fn has_number(&self, column: usize) -> bool {
        matches!(self.content(column), Content::Number(_))
    }

    fn numbers(&self) -> usize {
        (0..self.cells.len()).filter(|&column| self.has_number(column)).count()
    }

    fn is_aside(&self) -> bool {
        matches!(self.form, Form::Aside | Form::Note)
    }

    /// Whether it has numbers enough for a point, and is not set aside.
    fn is_data(&self) -> bool {
        !self.is_aside() && self.numbers() >= 2
    }

    /// Which of the first 64 cells are numbers, a bit each.
    fn pattern(&self) -> u64 {
        (0..self.cells.len().min(64)).filter(|&i| self.has_number(i)).map(|i| 1 << i).sum()
    }

    fn coordinate(&self, column: usize) -> Read<f64> {
        let word = || self.cell_text(column).to_owned();
        let fault = match self.content(column) {
            Content::Number(x) if x.abs() <= MAX_NUMBER => return Ok(x),
            Content::Number(x) if !x.is_nan() => TableFault::OutOfRange { word: word() },
            Content::Empty => TableFault::EmptyCell,
            _ => TableFault::NotANumber { word: word() },
        };
        Err(fault.at(self.line))
    }
}

impl Cell {
    fn new(text: &str, mark: Mark) -> Self {
        let text = text.trim().trim_end_matches([',', ';']).trim_matches(['"', ' ']);
        let content = match number::in_cell(text, mark) {
            Some(x) => Content::Number(x),
            None if text.is_empty() => Content::Empty,
            None if number::is_attempt(text) => Content::Broken,
            None => Content::Word,
        };
        Self { text: text.into(), content }
    }

    /// A name or other text, even if it reads as a number.
    fn word(text: &str) -> Self {
        let content = if text.is_empty() { Content::Empty } else { Content::Word };
        Self { text: text.into(), content }
    }
}

/// The most common pattern of numbers among the rows that could be points, with how many have it.
fn usual_pattern(rows: &[Row]) -> Option<(u64, usize)> {
    most_common(rows.iter().filter(|row| row.is_data()).map(Row::pattern))
}

/// What most rows have, and how many. Of two that are as common, it is the one that reaches lower
/// down: titles come first.
fn most_common<T: Eq + std::hash::Hash>(of_rows: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut seen = std::collections::HashMap::new();
    for (index, value) in of_rows.enumerate() {
        let (count, last) = seen.entry(value).or_insert((0, 0));
        (*count, *last) = (*count + 1, index);
    }
    let usual = seen.into_iter().max_by_key(|&(_, rank)| rank);
    usual.map(|(value, (count, _))| (value, count))
}
