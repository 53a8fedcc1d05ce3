//! A task whose answer is a number, a vector, one of a few choices, or a mark in the figure.

use glam::DVec3;

use super::error::Read;
use super::quantity::Quantity;
use super::{LessonError, Reading, Setting, Words};
use crate::figure::Pane;
use crate::methods::Value;
use crate::scene::Expected;
use crate::scene::import::table::typed_number;
use crate::scene::reader::Field;

#[derive(Clone, Debug)]
pub(crate) struct Question {
    /// If there are any, an answer is the number of one, from 1.
    pub(crate) choices: Vec<Words>,
    /// Points of the figure that can be clicked, in place of typing them.
    pub(crate) marks: Vec<DVec3>,
    pub(crate) marks_in: Pane,
    pub(super) answer: Answer,
    /// The figure with the answer in it. Its scene's view has the frame.
    pub(super) solved: Option<Box<Setting>>,
    pub(crate) hint: Option<Words>,
    /// Common wrong answers, each with its own explanation.
    pub(crate) mistakes: Vec<(Vec<f64>, Words)>,
}

#[derive(Clone, Debug)]
pub(super) enum Answer {
    Numbers(Vec<f64>),
    Quantity(Quantity),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Right,
    /// The mistake with this index.
    Mistake(usize),
    Wrong,
    /// It is not as many numbers as this, and so is no attempt.
    Unread(usize),
}

impl Answer {
    pub(super) fn read(field: &Field<'_>) -> Read<Self> {
        let Ok(name) = field.text() else { return Ok(Self::Numbers(numbers(field)?)) };
        Quantity::named(name).map(Self::Quantity).ok_or_else(|| {
            LessonError::in_words(field, "course.error.placeholder", name)
                .suggesting(Quantity::suggestion(name))
        })
    }
}

/// One number, or a list of up to four.
pub(super) fn numbers(field: &Field<'_>) -> Read<Vec<f64>> {
    match field.list(Expected::Coordinates, 4) {
        Ok(list) if !list.is_empty() => list.iter().map(|it| Ok(it.number()?)).collect(),
        _ => Ok(vec![field.number()?]),
    }
}

impl Question {
    /// `None` if it is a quantity that the scene does not have.
    pub(crate) fn answer(&self, reading: &Reading<'_>) -> Option<Vec<f64>> {
        Some(match &self.answer {
            Answer::Numbers(numbers) => numbers.clone(),
            Answer::Quantity(quantity) => match quantity.value(reading)? {
                Value::Number(x) => vec![x],
                Value::Point(point) => reading.analysis.dimension.coordinates(point),
            },
        })
    }

    pub(crate) fn judge(&self, typed: &str, reading: &Reading<'_>) -> Reply {
        let Some(answer) = self.answer(reading) else { return Reply::Wrong };
        let Some(given) = read(typed, answer.len()) else { return Reply::Unread(answer.len()) };
        let stands_for = |exact: &[f64]| {
            exact.len() == given.len()
                && given.iter().zip(exact).all(|(&x, &y)| is_rounding_of(x, y))
        };
        match self.mistakes.iter().position(|mistake| stands_for(&mistake.0)) {
            Some(index) => Reply::Mistake(index),
            None if stands_for(&answer) => Reply::Right,
            None => Reply::Wrong,
        }
    }
}

/// `count` numbers, in any brackets or none.
pub(crate) fn read(typed: &str, count: usize) -> Option<Vec<f64>> {
    let typed = typed.rsplit('=').next()?.trim();
    if count == 1 {
        return Some(vec![typed_number(typed).ok()?]);
    }
    let inside = typed
        .strip_prefix(['(', '[', '（'])
        .and_then(|it| it.strip_suffix([')', ']', '）']))
        .unwrap_or(typed);
    // With semicolons between them, the numbers may have decimal commas.
    let separators: [&[char]; 3] = [&[';', '；'], &[',', '，'], &[' ']];
    let separator = separators.into_iter().find(|it| inside.contains(*it))?;
    let pieces = inside.split(separator).map(str::trim).filter(|piece| !piece.is_empty());
    pieces
        .map(|piece| typed_number(piece).ok())
        .collect::<Option<Vec<f64>>>()
        .filter(|all| all.len() == count)
}

/// Whether `given` has two decimals of `exact` or, from 1 on, is `exact` rounded to one decimal.
pub(crate) fn is_rounding_of(given: f64, exact: f64) -> bool {
    let error = (given - exact).abs();
    let has_two = error < 0.0099 && error <= 0.1 * exact.abs() + 1e-9;
    has_two || (exact.abs() >= 1.0 && (given - (10.0 * exact).round() / 10.0).abs() < 1e-9)
}

#[test]
fn fractions_and_sensible_roundings_are_accepted() {
    let accepts = |typed: &str, exact: &[f64]| {
        read(typed, exact.len())
            .is_some_and(|given| given.iter().zip(exact).all(|(&x, &y)| is_rounding_of(x, y)))
    };
    for typed in ["7/9", "63/81", "0.78", "0.77", "0,778", "t = 0.7778"] {
        assert!(accepts(typed, &[7.0 / 9.0]), "{typed}");
    }
    for typed in ["0.8", "1", "-7/9", "0.79", "", "seven"] {
        assert!(!accepts(typed, &[7.0 / 9.0]), "{typed}");
    }
    for typed in ["(-2.4, 1.2)", "-12/5 6/5", "[−2,4; 1,2]", "v = （-2.4，1.2）"] {
        assert!(accepts(typed, &[-2.4, 1.2]), "{typed}");
    }
    assert!(
        accepts("2.7", &[7.2_f64.sqrt()])
            && !accepts("3", &[7.2_f64.sqrt()])
            && !accepts("0", &[0.004])
    );
}
