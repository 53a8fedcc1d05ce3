//! What a student hands in, and what counts as right.

use glam::DVec3;

use crate::geometry::Dimension;
use crate::gjk::{Solver, Status};
use crate::lesson::practice::exercise::support_points;
use crate::lesson::practice::table::{folded, unguarded};
use crate::lesson::question::{is_rounding_of, read};
use crate::methods::{self, Cell, Method, Refusal, Row};
use crate::scene::Scene;
use crate::text::{Numbers, tr};

/// Every problem has this many rows to fill in, unless it is for SAT.
pub(super) const ROWS: usize = 3;
/// How many axes a problem for SAT has, in 2D and in 3D.
pub(super) const SAT_AXES: [usize; 2] = [7, 8];

const YES: [&str; 10] =
    ["yes", "y", "true", "1", "overlap", "overlapping", "intersect", "intersecting", "是", "相交"];
const NO: [&str; 8] = ["no", "n", "false", "0", "separated", "apart", "否", "不相交"];

/// The method that a set is worked with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Distance,
    Boolean,
    Depth,
    Sat,
}

/// One thing that is handed in.
pub(crate) struct Question {
    /// Its heading in a table of answers.
    pub(crate) column: String,
    /// Which step it is, in words.
    step: String,
    answer: Answer,
}

enum Answer {
    /// Any of these, which tie.
    Point(Vec<DVec3>),
    /// Any positive multiple of this.
    Direction(DVec3),
    Number(f64),
    YesNo(bool),
}

impl Task {
    /// Each with the name of its method, and then the other names that it goes by.
    pub(crate) const NAMES: [(&str, Self); 6] = [
        ("gjk", Self::Distance),
        ("boolean", Self::Boolean),
        ("depth", Self::Depth),
        ("sat", Self::Sat),
        ("distance", Self::Distance),
        ("epa", Self::Depth),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub(crate) fn title(self) -> &'static str {
        tr!(&format!("homework.method.{}", self.name()))
    }

    pub(super) fn method(self) -> &'static dyn Method {
        methods::named(self.name()).unwrap_or(methods::DEFAULT)
    }

    /// The headings of the working, in its order.
    pub(crate) fn working(self, dimension: Dimension) -> Vec<String> {
        let of = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
        match self {
            Self::Distance => of(&["w1", "v1", "w2", "v2", "w3"]),
            Self::Boolean => of(&["w1", "eta1", "w2", "eta2", "w3"]),
            Self::Depth => of(&["eta0", "support0", "eta1", "support1", "eta2", "support2"]),
            Self::Sat => (0..SAT_AXES[dimension.m() - 2]).map(|k| format!("gap{k}")).collect(),
        }
    }

    /// The headings of the result.
    pub(crate) fn results(self) -> &'static [&'static str] {
        match self {
            Self::Distance => &["distance"],
            Self::Boolean => &["intersect"],
            Self::Depth => &["depth"],
            Self::Sat => &["intersect", "depth"],
        }
    }

    pub(crate) fn columns(self, dimension: Dimension) -> Vec<String> {
        let results = self.results().iter().map(|&name| name.to_owned());
        self.working(dimension).into_iter().chain(results).collect()
    }

    /// In the order of the work. A run that ends early has fewer than there are columns.
    pub(crate) fn questions(self, scene: &Scene) -> Result<Vec<Question>, String> {
        let rows = self.method().solve(scene).map_err(|Refusal(reason)| reason)?.table.rows;
        let (mut all, contact) = (Vec::new(), scene.solve(Solver::Regions).contact);
        let mut ask = |column: String, key: &str, k: usize, answer| {
            all.push(Question { step: tr!(key, k = k, column = column), column, answer });
        };
        for (k, row) in rows.iter().enumerate() {
            let support = || Answer::Point(support_points(scene, point(row, "eta")));
            let direction = || Answer::Direction(point(row, "eta"));
            match self {
                Self::Distance if k > 0 => {
                    ask(
                        format!("v{k}"),
                        "homework.step.closest",
                        k,
                        Answer::Point(vec![point(row, "v")]),
                    );
                }
                Self::Boolean if k > 0 => {
                    ask(format!("eta{k}"), "homework.step.direction", k, direction())
                }
                Self::Depth => ask(format!("eta{k}"), "homework.step.normal", k, direction()),
                _ => {}
            }
            match self {
                Self::Sat => ask(
                    format!("gap{k}"),
                    "homework.step.gap",
                    k,
                    Answer::Number(number(row, "gap")),
                ),
                Self::Depth => ask(format!("support{k}"), "homework.step.support", k, support()),
                _ => ask(format!("w{}", k + 1), "homework.step.support", k, support()),
            }
        }
        let is_apart = contact.status == Status::Separated;
        for &column in self.results() {
            let answer = match column {
                "distance" => Answer::Number(contact.closest.distance),
                "intersect" => Answer::YesNo(!is_apart),
                _ if is_apart => continue,
                _ => Answer::Number(contact.depth()),
            };
            ask(column.to_owned(), &format!("homework.step.{column}"), 0, answer);
        }
        Ok(all)
    }
}

impl Question {
    /// Whether `typed` is right, if it can be read.
    pub(super) fn judge(&self, typed: &str, dimension: Dimension) -> Option<bool> {
        let typed = folded(unguarded(typed));
        let typed = typed.rsplit('≈').next()?.trim_end_matches('.');
        let is_near = |given: &[f64], exact: DVec3| {
            given.iter().zip(exact.to_array()).all(|(&x, y)| is_rounding_of(x, y))
        };
        Some(match &self.answer {
            Answer::Point(tied) => {
                let given = read(typed, dimension.m())?;
                tied.iter().any(|&exact| is_near(&given, exact))
            }
            Answer::Direction(exact) => {
                let (given, exact) = (read(typed, dimension.m())?, exact.normalize());
                let vector = DVec3::from_slice(&[&given[..], &[0.0]].concat());
                is_near(&given, exact) || vector.normalize_or_zero().distance(exact) < 0.01
            }
            // No answer is in the thousands, so a comma is a decimal mark.
            Answer::Number(exact) => {
                let given = read(typed, 1).or_else(|| read(&typed.replace(',', "."), 1))?;
                is_rounding_of(given[0], *exact)
            }
            Answer::YesNo(exact) => {
                let is_yes = YES.contains(&typed);
                (is_yes || NO.contains(&typed)).then_some(is_yes == *exact)?
            }
        })
    }

    /// The right answer, with up to this many decimals.
    pub(crate) fn answer(&self, dimension: Dimension, decimals: usize) -> String {
        let n = Numbers::plain(dimension, 100.0).with_decimals(decimals);
        match &self.answer {
            Answer::Point(tied) => n.point(tied[0]),
            Answer::Direction(eta) => n.point(*eta),
            Answer::Number(x) => n.number(*x),
            Answer::YesNo(is_yes) => {
                tr!(if *is_yes { "homework.yes" } else { "homework.no" }).into()
            }
        }
    }

    /// What is wrong with `typed`, which may be empty.
    pub(super) fn fault(&self, typed: &str, dimension: Dimension) -> String {
        let key = if typed.is_empty() { "homework.step.blank" } else { "homework.step.wrong" };
        tr!(
            key,
            step = self.step,
            right = self.answer(dimension, 2),
            given = crate::text::excerpt(typed)
        )
    }
}

pub(super) fn point(row: &Row, key: &str) -> DVec3 {
    match row.cell(key) {
        Cell::Point(p) | Cell::Direction(p) => *p,
        _ => DVec3::NAN,
    }
}

pub(super) fn number(row: &Row, key: &str) -> f64 {
    match row.cell(key) {
        Cell::Length(x) | Cell::Product(x) => *x,
        _ => f64::NAN,
    }
}
