//! A log: the runs that a program has printed, among whatever else it prints.
//!
//! `line` picks out its lines, `transcript` divides them into runs, and `read` understands each run.

mod doubt;
mod error;
pub(crate) mod line;
mod numbers;
mod read;
mod shapes;
mod terms;
mod transcript;

use std::sync::Arc;

use glam::DVec3;

pub(crate) use error::LogError;
pub(crate) use line::Word;
pub(crate) use numbers::Precision;
pub(crate) use shapes::Shapes;
pub(crate) use terms::{Sense, Terms};
pub(crate) use transcript::Transcript;

use crate::scene::decode;

/// A longer log is read only this far, and so cannot pass.
pub(crate) const MAX_BYTES: usize = 256 << 20;
pub(super) const MAX_LINES: usize = 2_000_000;
const MAX_VERTICES: usize = 100_000;
/// The first steps of a run keep their text, to be shown and written out again.
pub(crate) const SHOWN_STEPS: usize = 200;

pub(crate) struct Log {
    /// At least one, unless the log is cut.
    pub(crate) runs: Vec<Run>,
    /// Whether it went past a limit.
    pub(crate) is_cut: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) shapes: Arc<Shapes>,
    /// The line that it starts on, from 1.
    pub(crate) line: usize,
    /// A simplex that was printed before the first step.
    pub(crate) opening: Option<Simplex>,
    pub(crate) steps: Vec<Step>,
    /// How many steps came before it said that the shapes overlap, if more came after.
    pub(crate) overlap_after: Option<usize>,
    pub(crate) answer: Option<Answer>,
    pub(crate) precision: Precisions,
    pub(crate) terms: Terms,
}

/// Each kind of number may be printed in a way of its own.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Precisions {
    pub(crate) direction: Precision,
    pub(crate) support: Precision,
    pub(crate) simplex: Precision,
    /// Of a distance or a depth.
    pub(crate) amount: Precision,
    pub(crate) normal: Precision,
    pub(crate) points: Precision,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) d: DVec3,
    pub(crate) w: DVec3,
    /// The points that were kept after it.
    pub(crate) simplex: Option<Box<Simplex>>,
    /// From its word on. It is empty after the first `SHOWN_STEPS`.
    pub(crate) text: Box<str>,
}

#[derive(Clone, Debug)]
pub(crate) struct Simplex {
    pub(crate) points: Vec<DVec3>,
    text: Box<str>,
}

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub(crate) claim: Claim,
    /// It comes with a depth.
    pub(crate) normal: Option<DVec3>,
    /// The closest points of A and of B, with the text of their line.
    pub(crate) points: Option<Box<([DVec3; 2], String)>>,
    /// That of the line that makes the claim.
    pub(crate) text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Claim {
    Apart,
    Overlap,
    /// It is not negative.
    Distance(f64),
    Depth(f64),
}

/// The text of a log's first `MAX_BYTES`, and whether there was more.
pub(crate) fn text_of(bytes: &[u8]) -> (String, bool) {
    let mut text = decode::decode(&bytes[..bytes.len().min(MAX_BYTES)]).into_owned();
    let is_cut = bytes.len() > MAX_BYTES;
    if is_cut {
        // Half a line would be misread.
        text.truncate(text.rfind('\n').unwrap_or(0));
    }
    (text, is_cut)
}

impl Log {
    /// Whether `text` has any of a log's lines near its start.
    pub(crate) fn is_meant(text: &str) -> bool {
        text.lines().take(10_000).any(|text| line::split(text).is_some())
    }

    /// `given` shapes take the place of any that the log has.
    pub(crate) fn read(text: &str, given: Option<Shapes>) -> Result<Self, LogError> {
        Self::read_start(text, false, given)
    }

    /// The same for a `text` that may be only the start of the log.
    pub(crate) fn read_start(
        text: &str,
        is_cut: bool,
        given: Option<Shapes>,
    ) -> Result<Self, LogError> {
        let mut entries = line::entries(text);
        let mut transcripts = Transcript::divide(entries.by_ref().take(MAX_LINES).collect());
        let is_cut = is_cut || entries.next().is_some();
        // A run that a limit has cut short has not failed to end, unless it is a long one itself.
        transcripts.pop_if(|last| is_cut && last.0.len() <= 2 * SHOWN_STEPS);
        let mut reader = read::Reader::new(given);
        let runs: Vec<Run> =
            transcripts.into_iter().map(|it| reader.run(it)).collect::<Result<_, _>>()?;
        if runs.is_empty() && !is_cut { Err(LogError::Empty) } else { Ok(Self { runs, is_cut }) }
    }
}

impl Run {
    /// Of a program that has printed nothing.
    pub(crate) fn empty(shapes: Arc<Shapes>) -> Self {
        let (opening, steps, overlap_after, answer, precision, terms) = Default::default();
        Self { shapes, line: 1, opening, steps, overlap_after, answer, precision, terms }
    }

    /// On `shapes`, or else on those that it prints.
    pub(crate) fn read(transcript: Transcript, shapes: Option<Shapes>) -> Result<Self, LogError> {
        read::Reader::new(shapes).run(transcript)
    }

    pub(crate) fn claim(&self) -> Option<Claim> {
        self.answer.as_ref().map(|answer| answer.claim)
    }

    pub(crate) fn normal(&self) -> Option<DVec3> {
        self.answer.as_ref()?.normal
    }

    pub(crate) fn points(&self) -> Option<[DVec3; 2]> {
        Some(self.answer.as_ref()?.points.as_ref()?.0)
    }

    /// A log of this run alone, with up to `steps` of its steps.
    pub(crate) fn write(&self, steps: usize) -> String {
        let mut lines = Vec::from_iter(self.opening.as_ref().map(|it| &*it.text));
        for (i, step) in self.steps.iter().take(steps.min(SHOWN_STEPS)).enumerate() {
            lines.extend((self.overlap_after == Some(i)).then_some("overlap"));
            lines.push(&step.text);
            lines.extend(step.simplex.as_ref().map(|it| &*it.text));
        }
        if let Some(answer) = &self.answer {
            lines.push(&answer.text);
            lines.extend(answer.points.as_ref().map(|it| &*it.1));
        }
        let lines: String = lines.into_iter().map(|line| format!("gjk {line}\n")).collect();
        self.shapes.write().unwrap_or_default() + &self.terms.write() + &lines
    }
}
