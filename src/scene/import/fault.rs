//! What can be wrong with a mesh file or a pasted list. The wording is in `text`.

use crate::scene::{Cause, SceneError};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MeshFault {
    NotFound,
    /// A directory, a device or a pipe.
    NotAFile,
    Unreadable {
        reason: String,
    },
    TooLarge,
    UnknownFormat,
    Compressed,
    /// A kind of OFF or PLY that is not read.
    Unsupported {
        word: String,
    },
    NoVertices,
    NoCoordinates,
    /// `word` is empty at the end of a line.
    Unexpected {
        word: String,
        wanted: Wanted,
    },
    OutOfRange {
        word: String,
    },
    NoSuchVertex {
        index: i64,
        count: usize,
    },
    CutOff {
        wanted: Wanted,
    },
    FalseCount {
        announced: usize,
        found: usize,
    },
    Surplus,
    Cancelled,
}

/// What should have come next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Number,
    Count,
    Index,
    Name,
    Type,
    EndOfLine,
    /// The start of a line in this format.
    Statement(&'static str),
    Keyword(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PasteFault {
    Empty,
    TooLarge,
    NotANumber {
        word: String,
    },
    OutOfRange {
        word: String,
    },
    EmptyCell,
    Coordinates {
        count: usize,
    },
    MixedDimensions {
        found: usize,
        first: usize,
    },
    Unbalanced,
    /// `...` stands for points that were left out.
    Shortened,
    /// Something between bracketed points that may move or add one.
    Stray {
        word: String,
    },
    /// Decimal commas, or separators?
    Commas {
        word: String,
    },
    /// 1,234: about one, or over a thousand?
    Thousands {
        word: String,
    },
    MixedMarks {
        comma: String,
        point: String,
    },
    /// Row numbers, or x?
    Numbered,
    /// A row of totals or means.
    Summary {
        word: String,
    },
    /// A list for each axis, not for each point.
    ByAxis,
    /// The header does not tell which columns are coordinates.
    Columns,
    Ragged {
        found: usize,
        first: usize,
    },
}

impl MeshFault {
    /// A binary file has no lines, so its faults are placed by byte.
    pub(super) fn at_byte(self, byte: usize) -> SceneError {
        SceneError::new(Cause::Mesh { fault: self, byte: Some(byte) })
    }
}

impl From<MeshFault> for SceneError {
    fn from(fault: MeshFault) -> Self {
        Self::new(Cause::Mesh { fault, byte: None })
    }
}
