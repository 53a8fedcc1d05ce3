//! What can be wrong with a scene file. The wording is in `text`.

use super::import::{FileKind, MeshFault, TableFault};
use super::slips::Slip;
use crate::geometry::{Dimension, PolygonFault};

/// A scene that cannot be read. Its message names the place, the cause and the remedy.
#[derive(Clone, Debug, PartialEq)]
pub struct SceneError {
    pub(crate) file: Option<String>,
    /// Line and column, from 1.
    pub(crate) place: Option<(usize, usize)>,
    pub(crate) cause: Box<Cause>,
}

impl SceneError {
    /// The line of the fault, from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|(line, _)| line)
    }

    pub(crate) fn new(cause: Cause) -> Self {
        Self { file: None, place: None, cause: Box::new(cause) }
    }

    /// A fault at byte `offset` of `text`.
    pub(crate) fn at(text: &str, offset: usize, cause: Cause) -> Self {
        Self { place: Some(place(text, offset)), ..Self::new(cause) }
    }

    /// Whether the user stopped an import, which needs no message.
    pub(crate) fn is_cancelled(&self) -> bool {
        match &*self.cause {
            Cause::InMesh(inner) => inner.is_cancelled(),
            cause => matches!(cause, Cause::Mesh { fault: MeshFault::Cancelled, .. }),
        }
    }

    /// Whether the file is a lesson, which the window can open as one.
    pub(crate) fn is_lesson(&self) -> bool {
        *self.cause == Cause::IsLesson
    }

    /// Whether the file is no scene, but a model or a table of points that can be imported.
    pub(crate) fn is_for_import(&self) -> bool {
        matches!(*self.cause, Cause::WrongKind(FileKind::Model(_) | FileKind::Table))
    }

    pub(crate) fn in_file(self, file: &str) -> Self {
        Self { file: Some(file.to_owned()), ..self }
    }
}

/// The line and the column, from 1, of byte `offset` of `text`.
pub(super) fn place(text: &str, offset: usize) -> (usize, usize) {
    let before = text.char_indices().take_while(|&(i, _)| i < offset);
    before.fold((1, 1), |(line, column), (_, character)| match character {
        '\n' => (line + 1, 1),
        _ => (line, column + 1),
    })
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    /// Neither a file nor a built-in example.
    NotFound {
        suggestion: Option<&'static str>,
    },
    Unreadable {
        reason: String,
    },
    TooLarge,
    TooManyPoints,
    TooManyKeys,
    TooDeep,
    NotText,
    /// A file of another kind than was asked for.
    WrongKind(FileKind),
    Syntax {
        language: &'static str,
        reason: String,
    },
    Slip {
        slip: Slip,
        /// The line as it should be written, if that can be told.
        spelling: Option<String>,
    },
    /// A Windows path in double quotes.
    Backslash,
    /// A key that names a shape which is written with other keys.
    OtherSpelling {
        key: String,
        spelling: &'static str,
    },
    NewerFormat {
        format: f64,
    },
    IsLesson,
    UnknownKey {
        key: String,
        suggestion: Option<&'static str>,
        known: Vec<&'static str>,
    },
    RepeatedKey {
        key: String,
    },
    MissingKey {
        key: &'static str,
        table: String,
    },
    MissingBody {
        key: &'static str,
    },
    WrongValue {
        key: String,
        expected: Expected,
    },
    UnknownName {
        key: String,
        name: String,
        known: Vec<&'static str>,
    },
    NotBetween {
        key: String,
        least: f64,
        most: f64,
    },
    NumberOutOfRange {
        key: String,
    },
    MixedDimensions {
        key: String,
        found: Dimension,
        first_key: String,
        first_line: usize,
    },
    NoShape {
        table: String,
    },
    TwoShapes {
        first: String,
        second: String,
    },
    Polygon(PolygonFault),
    PolygonInSpace,
    FacesInPlane,
    FacesWithoutPoints,
    NoFaceHasArea,
    /// `face` and `index` are counted from 0, among `count` points.
    NoSuchPoint {
        face: usize,
        index: f64,
        count: usize,
    },
    ZeroDirection {
        key: String,
    },
    TooMany {
        key: String,
        count: usize,
        limit: usize,
    },
    TooSmall,
    /// A `mesh` key in a scene that has no files round it.
    NoFiles,
    /// The fault is in the file that a `mesh` key names.
    InMesh(SceneError),
    Mesh {
        fault: MeshFault,
        /// The place, in a binary file.
        byte: Option<usize>,
    },
    Table(TableFault),
}

/// The kind of value that a key needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Table,
    Tables,
    Text,
    Path,
    Switch,
    Number,
    Length,
    Coordinates,
    Points,
    Faces,
    Rotation,
    Format,
    Tolerance,
    TwoMethods,
}
