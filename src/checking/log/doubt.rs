//! Lines that can be read in two ways. Each function here rewrites a line in its second reading.

use super::line::Entry;
use super::numbers::scan;
use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// `2,5` may be two numbers or one.
    DecimalCommas,
    /// The points of a matrix may be its rows or its columns.
    Columns,
}

impl Doubt {
    pub(super) const ALL: [Self; 2] = [Self::DecimalCommas, Self::Columns];

    /// `entries` in the second reading, and the first of them that has one.
    pub(super) fn reread(self, entries: &[Entry]) -> Option<(Vec<Entry>, &Entry)> {
        let rewrite = |entry: &Entry| match self {
            Self::DecimalCommas => with_decimal_points(&entry.rest),
            Self::Columns => transposed(&entry.rest),
        };
        let first = entries.iter().find(|entry| rewrite(entry).is_some())?;
        let rewritten = |entry: &Entry| Entry {
            rest: rewrite(entry).unwrap_or_else(|| entry.rest.clone()),
            ..*entry
        };
        Some((entries.iter().map(rewritten).collect(), first))
    }

    pub(super) fn words(self) -> &'static str {
        match self {
            Self::DecimalCommas => tr!("log.decimal_commas"),
            Self::Columns => tr!("log.columns"),
        }
    }
}

/// The places of `sign` between two digits.
fn between_digits(text: &str, sign: u8) -> impl Iterator<Item = usize> {
    let is_between =
        move |it: &[u8]| it[1] == sign && it[0].is_ascii_digit() && it[2].is_ascii_digit();
    text.as_bytes().windows(3).zip(1..).filter(move |it| is_between(it.0)).map(|it| it.1)
}

fn with_decimal_points(text: &str) -> Option<String> {
    between_digits(text, b',').next().filter(|_| between_digits(text, b'.').next().is_none())?;
    let mut rewritten = text.to_owned();
    between_digits(text, b',').for_each(|at| rewritten.replace_range(at..=at, "."));
    // In `(4,0)` and `1,2,3` the commas can only separate.
    let numbers = scan(&rewritten);
    let mut in_brackets = numbers.chunk_by(|p, q| p.group == q.group).filter(|it| it[0].group > 0);
    let is_chained = numbers.windows(2).any(|pair| pair[0].place[1] == pair[1].place[0]);
    (!is_chained && (text.contains(';') || in_brackets.all(|it| it.len() > 1))).then_some(rewritten)
}

/// Whether a vector has both kinds of comma, as `(2,5, 0)` has. Only decimal commas give that.
pub(super) fn has_two_kinds_of_comma(text: &str) -> bool {
    let mut vectors = text.split(['(', ')', '[', ']', '{', '}', '<', '>']);
    let is_mixed = |vector: &str| {
        between_digits(vector, b',').next().is_some()
            && vector.trim_matches([',', ' ']).contains(", ")
    };
    text.contains(['(', '[', '{', '<'])
        && vectors.any(is_mixed)
        && with_decimal_points(text).is_some()
}

fn transposed(text: &str) -> Option<String> {
    text.contains([';', '\n']).then_some(())?;
    let numbers = |row| scan(row).iter().map(|it| &row[it.place[0]..it.place[1]]).collect();
    let rows: Vec<Vec<&str>> = text.split([';', '\n']).map(numbers).collect();
    let rows: Vec<_> = rows.into_iter().filter(|row| !row.is_empty()).collect();
    let width = rows.first()?.len();
    let column =
        |i: usize| format!(" ({})", rows.iter().map(|row| row[i]).collect::<Vec<_>>().join(", "));
    (matches!(rows.len(), 2 | 3) && rows.iter().all(|row| row.len() == width))
        .then(|| (0..width).map(column).collect())
}
