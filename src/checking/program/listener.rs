//! Taking in a program's output a line at a time, until it has said enough or too much.

use super::Ending;
use crate::checking::log::{Word, line};

/// A scene whose output goes past either of these is taken to go on for ever.
const MAX_STEPS: usize = 2000;
const MAX_BYTES: usize = 16 << 20;

#[derive(Default)]
pub(crate) struct Listener {
    pub(crate) text: String,
    answers: usize,
    /// Since the last answer.
    steps: usize,
    bytes: usize,
}

impl Listener {
    /// `text` has its line break, if it has come with one. Says whether it is an answer.
    pub(crate) fn hear(&mut self, text: &str) -> bool {
        let word = line::split(text).map(|it| it.0);
        let is_answer = word.is_some_and(Word::is_answer);
        self.steps += usize::from(word == Some(Word::Support));
        self.bytes += text.len();
        // A line that the program died in the middle of would be misread.
        if text.ends_with('\n') || is_answer {
            self.text += text;
        }
        if is_answer {
            (self.answers, self.steps, self.bytes) = (self.answers + 1, 0, 0);
        }
        is_answer
    }

    /// Why there is no need to listen on, if so many `answers` are waited for.
    pub(crate) fn ending(&self, answers: usize) -> Option<Ending> {
        match self.answers == answers {
            true => Some(Ending::Done),
            false => (self.steps > MAX_STEPS || self.bytes > MAX_BYTES).then_some(Ending::Flooded),
        }
    }
}
