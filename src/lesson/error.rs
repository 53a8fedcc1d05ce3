//! What is wrong with a lesson file, and where.

use std::fmt;

use crate::scene::SceneError;
use crate::scene::reader::Field;
use crate::text::{excerpt, located, tr};

pub(super) type Read<T> = Result<T, LessonError>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LessonError {
    file: Option<String>,
    /// Line and column, from 1.
    place: Option<(usize, usize)>,
    /// The words at fault, which may stand some lines into a long value.
    culprit: Option<String>,
    cause: String,
}

impl LessonError {
    pub(crate) fn new(cause: String) -> Self {
        Self { file: None, place: None, culprit: None, cause }
    }

    pub(super) fn at(field: &Field<'_>, cause: String) -> Self {
        Self { place: Some(field.place()), ..Self::new(cause) }
    }

    /// A fault in the words `culprit` of a field, for which the message `key` has a `%{word}`.
    pub(super) fn in_words(field: &Field<'_>, key: &str, culprit: &str) -> Self {
        let cause = tr!(key, word = excerpt(culprit));
        Self { culprit: culprit.lines().next().map(str::to_owned), ..Self::at(field, cause) }
    }

    pub(super) fn suggesting(mut self, near: Option<&str>) -> Self {
        self.cause.extend(near.map(|near| tr!("course.error.suggestion", near = near)));
        self
    }

    /// Moves the place from the start of the value to the words at fault.
    pub(super) fn pinpointed(mut self, source: &str) -> Self {
        if let (Some((first, _)), Some(culprit)) = (self.place, self.culprit.take()) {
            // With escapes the words are written otherwise, and a later page is no answer.
            let in_page =
                |&(number, line): &(usize, &str)| number == first || !line.starts_with("[[");
            let mut lines = (1..).zip(source.lines()).skip(first - 1).take_while(in_page);
            let found = lines.find_map(|(number, line)| {
                Some((number, line[..line.find(&culprit)?].chars().count() + 1))
            });
            self.place = found.or(self.place);
        }
        self
    }

    pub(crate) fn in_file(self, file: &str) -> Self {
        Self { file: Some(file.to_owned()), ..self }
    }
}

impl From<SceneError> for LessonError {
    fn from(error: SceneError) -> Self {
        let place = error.place;
        Self { place, ..Self::new(SceneError { place: None, ..error }.to_string()) }
    }
}

impl fmt::Display for LessonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&located(self.file.as_deref(), self.place, self.cause.clone()))
    }
}
