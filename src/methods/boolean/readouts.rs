//! The side panel: the algorithm, the sign tests made so far, and the simplex.

use super::algorithm::Recording;
use super::cases::{Case, Question};
use super::notation::{self, named};
use super::steps::{DIRECTION, EXTEND, Place, REDUCE, SIGNS, SUBTRACT, SUPPORT, TEST};
use crate::figure::caption::simplex_name;
use crate::figure::{FrameContext, symbol};
use crate::gjk::Vertex;
use crate::methods::readout::{PointRow, Points, Pseudocode, Test, Tests};
use crate::methods::{Readouts, support_table};
use crate::text::tr;

pub(super) fn of(cx: &FrameContext<'_>, run: &Recording) -> Readouts {
    let place = run.place(cx.frame);
    let (case, tests) = match place {
        Place::Sign(case, i) => (Some(case), Some(tests(cx, case, Some(i)))),
        Place::Reduce(case, _) => (Some(case), Some(tests(cx, case, None))),
        Place::Extend(case) | Place::Cross(case, _) => (Some(case), None),
        Place::Direction(from) => (from.map(|(case, _)| case), None),
        _ => (None, None),
    };
    let row = |vertex: Vertex| {
        let name =
            case.map_or_else(|| symbol::w(&vertex), |case| notation::letter_of(case, &vertex));
        let value = case.map(|_| format!("= {}", symbol::w(&vertex))).unwrap_or_default();
        PointRow { name, vertex, source: cx.source_of(&vertex), value }
    };
    let points = Points {
        title: tr!("side.simplex"),
        rows: run.simplex_at(place).into_iter().map(row).collect(),
        most: cx.analysis.dimension.m() + 1,
        changed: matches!(place, Place::Extend(_) | Place::Reduce(..)),
    };
    let working = match place {
        Place::Support(now) => support_table::of(cx, now.eta, &now.found),
        _ => None,
    };
    Readouts {
        working,
        pseudocode: Some(pseudocode(cx, place)),
        tests,
        points: Some(points),
        ..Readouts::default()
    }
}

fn pseudocode(cx: &FrameContext<'_>, place: Place<'_>) -> Pseudocode {
    let (k, title) = (cx.frame.number, tr!("boolean.title"));
    let lines = [
        (tr!("algorithm.direction"), tr!("boolean.direction_line"), DIRECTION),
        (tr!("algorithm.support"), Pseudocode::SUPPORT, SUPPORT),
        (tr!("algorithm.subtract"), Pseudocode::SUBTRACT, SUBTRACT),
        (tr!("algorithm.test"), tr!("boolean.test_line"), TEST),
        (tr!("algorithm.extend"), r"$S \leftarrow S \cup \{\cW{w}\}$", EXTEND),
        (tr!("boolean.signs"), tr!("boolean.signs_line"), SIGNS[0]),
        (tr!("algorithm.reduce"), tr!("boolean.reduce_line"), REDUCE),
    ];
    let now = match place {
        Place::Sign(..) => SIGNS[0],
        Place::Cross(..) => DIRECTION,
        _ => cx.frame.step,
    };
    let title =
        if now.repeats() { tr!("algorithm.at", title = title, k = k) } else { title.into() };
    Pseudocode::new(title, lines.map(|(name, text, step)| (name, text, step.at(k))), now)
}

/// The tests as far as the one that is `lit`, or all of them.
fn tests(cx: &FrameContext<'_>, case: &Case, lit: Option<usize>) -> Tests {
    let made = &case.tests[..lit.map_or(case.tests.len(), |i| i + 1)];
    let rows = made.iter().enumerate().map(|(i, test)| {
        let key = match test.question {
            Question::Along(_) => "boolean.is_beside",
            Question::Above(..) => "boolean.is_above",
            Question::Nearer(..) => "boolean.is_nearer",
            _ => "boolean.is_outside",
        };
        Test {
            question: tr!(key, name = named(&test.question.subject())),
            numbers: None,
            working: symbol::signed(&cx.numbers(), test.product()),
            passed: test.passed(),
            lit: lit == Some(i),
        }
    });
    let simplex = simplex_name(case.points.len()).to_uppercase();
    Tests { title: tr!("boolean.tests", simplex = simplex), rows: rows.collect(), note: None }
}
