//! A run as an exercise on paper. The worksheet adds the shapes and the figures.

use super::{Refusal, Table};
use crate::gjk::Pair;
use crate::scene::{Frame, Scene};
use crate::text::{Numbers, tr};

/// The texts are paragraphs of words, with TeX between dollar signs.
pub(crate) struct Exercise {
    /// What to do, where to start and when to stop.
    pub(crate) task: Vec<String>,
    pub(crate) table: Table,
    /// How many rows a student can tell that it has at most, or else 0.
    pub(crate) most_rows: usize,
    /// What to find once the table is full.
    pub(crate) finish: String,
    /// The answer, which is that of `solve`.
    pub(crate) key: Vec<String>,
    /// The frames that the task and the answer show.
    pub(crate) frames: [Frame; 2],
}

impl Exercise {
    /// Nobody works through more iterations than this by hand.
    pub(super) const MAX_ROWS: usize = 12;

    /// Refuses a table that is too long to work by hand.
    pub(super) fn check_length(table: &Table, pair: Pair<'_>) -> Result<(), Refusal> {
        let key =
            if pair.is_curved() { "worksheet.refusal.curved" } else { "worksheet.refusal.long" };
        match table.rows.len() {
            0..=Self::MAX_ROWS => Ok(()),
            rows => Err(Refusal(tr!(key, rows = rows, limit = Self::MAX_ROWS))),
        }
    }

    /// How near the bounds must come, as a length, if the scene sets a tolerance.
    pub(super) fn tolerance(scene: &Scene, pair: Pair<'_>, n: &Numbers) -> Option<String> {
        scene.view.tolerance.map(|share| n.with_decimals(4).exact(share * pair.size))
    }
}
