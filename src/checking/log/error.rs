//! Why a log cannot be judged.

use std::fmt;

use super::doubt::Doubt;
use super::{MAX_BYTES, MAX_LINES, MAX_VERTICES, Word};
use crate::scene::Side;
use crate::text::{excerpt, tr};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LogError {
    Empty,
    /// It goes past a limit, and has no fault before that.
    TooLong,
    /// The run that starts on this line has no shapes.
    NoShapes(usize),
    /// A line, from 1, with its word and its text from there on.
    Line {
        line: usize,
        word: Word,
        text: String,
        cause: LineFault,
    },
    /// The texts of both, which are for one scene.
    TwoAnswers([String; 2]),
    /// A scene with a body that is not one convex part.
    NotConvex,
    /// The run on this line has a concave outline, with this reflex vertex.
    Concave {
        line: usize,
        side: Side,
        vertex: String,
    },
    /// The scenes are in 3D, and the vectors in 2D.
    FlatProgram,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LineFault {
    /// It has this many numbers.
    Count(usize),
    /// Its numbers may go in twos or in threes.
    Ambiguous,
    /// The run is wrong in one reading, and right in the other.
    Doubt(Doubt),
    OutOfRange,
    TooManyVertices,
}

impl fmt::Display for LogError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |text: &str| excerpt(&format!("gjk {text}"));
        f.write_str(&match self {
            Self::Empty => tr!("log.empty").into(),
            Self::TooLong => tr!("log.too_long", megabytes = MAX_BYTES >> 20, lines = MAX_LINES),
            Self::NoShapes(line) => tr!("log.no_shapes", line = line),
            Self::TwoAnswers([first, second]) => {
                tr!("log.two_answers", first = quoted(first), second = quoted(second))
            }
            Self::NotConvex => tr!("log.not_convex").into(),
            Self::Concave { line, side, vertex } => {
                tr!("log.concave", line = line, side = side.letter(), vertex = vertex)
            }
            Self::FlatProgram => tr!("log.flat_program").into(),
            Self::Line { line, word, text, cause } => {
                let (needs, example) = match word {
                    Word::Support => (tr!("log.needs_support"), "(0, 1) (-4, 7)"),
                    Word::Points => (tr!("log.needs_pair"), "(0, 1) (2.5, 1)"),
                    Word::Depth => (tr!("log.needs_depth"), "2.5 (0, 1)"),
                    Word::Radii => (tr!("log.needs_radii"), "0.5 0"),
                    Word::A | Word::B | Word::Simplex => {
                        (tr!("log.needs_points"), "(0, 0) (4, 0) (0, 3)")
                    }
                    _ => (tr!("log.needs_distance"), "2.5"),
                };
                let cause = match cause {
                    LineFault::Count(count) => tr!("log.count", count = count, needs = needs),
                    LineFault::Ambiguous => tr!("log.ambiguous").into(),
                    LineFault::Doubt(doubt) => doubt.words().into(),
                    LineFault::OutOfRange => tr!("log.out_of_range").into(),
                    LineFault::TooManyVertices => tr!("log.too_many", limit = MAX_VERTICES),
                };
                let (text, example) = (quoted(text), format!("gjk {} {example}", word.name()));
                tr!("log.bad_line", line = line, text = text, cause = cause, example = example)
            }
        })
    }
}
