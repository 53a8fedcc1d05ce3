//! Dividing a program's output into the lines of each run, before any of them is understood.

use super::line::{self, Entry, Word};
use super::numbers::scan;

/// The lines of one run.
#[derive(Clone, Debug, Default)]
pub(crate) struct Transcript(pub(super) Vec<Entry>);

/// What an answer line says, as far as that decides which lines belong together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Says {
    Apart,
    Overlap,
    Depth,
}

impl Entry {
    pub(super) fn says(&self) -> Option<Says> {
        Some(match self.word {
            Word::Apart => Says::Apart,
            Word::Overlap => Says::Overlap,
            Word::Depth => Says::Depth,
            Word::Distance => match scan(&self.rest.replacen(',', ".", 1)).first() {
                Some(distance) if distance.value < 0.0 => Says::Depth,
                Some(distance) if distance.value == 0.0 => Says::Overlap,
                _ => Says::Apart,
            },
            _ => return None,
        })
    }
}

impl Transcript {
    /// All of `text`, as one run.
    pub(crate) fn whole(text: &str) -> Self {
        Self(line::entries(text).collect())
    }

    pub(crate) fn all(text: &str) -> Vec<Self> {
        Self::divide(line::entries(text).collect())
    }

    /// A run ends with its answer. But a depth may follow an overlap, with EPA's steps between them,
    /// and the closest points may stand on either side. The whole output shows which the program does.
    pub(super) fn divide(entries: Vec<Entry>) -> Vec<Self> {
        let says: Vec<Option<Says>> = entries.iter().map(Entry::says).collect();
        let answers: Vec<Says> = says.iter().flatten().copied().collect();
        let depth_follows = (0..answers.len())
            .all(|i| answers[i] != Says::Depth || i > 0 && answers[i - 1] == Says::Overlap);
        let has_depths = answers.contains(&Says::Depth);
        let beside_apart = |answer: usize, points: usize| {
            let pairs = 0..entries.len().saturating_sub(1);
            let is_pair = |i: &usize| {
                says[i + answer] == Some(Says::Apart) && entries[i + points].word == Word::Points
            };
            pairs.filter(is_pair).count()
        };
        let points_follow = beside_apart(0, 1) >= beside_apart(1, 0);

        // For each line, the first answer from there on, unless new shapes come before it.
        let mut coming = vec![None; entries.len() + 1];
        for (i, entry) in entries.iter().enumerate().rev() {
            coming[i] = says[i].or(coming[i + 1]).filter(|_| !entry.word.is_header());
        }
        let (mut all, mut said, mut has_body) = (Vec::<Self>::new(), None, false);
        for (i, entry) in entries.into_iter().enumerate() {
            let is_expanding = said == Some(Says::Overlap)
                && match coming[i] {
                    Some(next) => next == Says::Depth && depth_follows,
                    None => has_depths || all.len() == 1,
                };
            let begins = match entry.word {
                word if word.is_header() => has_body,
                Word::Points if points_follow && says[i.saturating_sub(1)].is_some() => false,
                _ => said.is_some() && !is_expanding,
            };
            if begins || all.is_empty() {
                all.push(Self::default());
                (said, has_body) = (None, false);
            }
            (said, has_body) = (says[i].or(said), has_body || !entry.word.is_header());
            all.last_mut().into_iter().for_each(|last| last.0.push(entry.clone()));
        }
        all
    }

    /// Joins each run that does not print its shapes to the one before, if most runs print theirs.
    /// Then each transcript is about one scene, however many answers it has.
    pub(crate) fn by_shapes(all: &[Self]) -> Option<Vec<Self>> {
        let count = all.iter().filter(|it| it.has_shapes()).count();
        (all.first()?.has_shapes() && 3 * count > all.len()).then(|| {
            let scenes = all.chunk_by(|_, next| !next.has_shapes());
            scenes.map(|runs| Self(runs.iter().flat_map(|it| it.0.clone()).collect())).collect()
        })
    }

    fn has_shapes(&self) -> bool {
        self.0.iter().any(|entry| entry.word == Word::A)
    }

    pub(crate) fn has_steps(&self) -> bool {
        self.0.iter().any(|entry| entry.word == Word::Support)
    }

    pub(crate) fn is_answered(&self) -> bool {
        self.0.iter().any(|entry| entry.word.is_answer())
    }

    /// Whether its vectors have two numbers each.
    pub(crate) fn is_flat(&self) -> bool {
        self.0.iter().any(|entry| entry.word == Word::Support && line::count(&entry.rest) == 4)
    }
}
