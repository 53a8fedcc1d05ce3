//! Reading what is left of a damaged draft.

use std::collections::BTreeSet;

use crate::scene::{Cause, Scene, SceneError};

/// A draft with more faults than this is left for the user to repair.
const MAX_FAULTS: usize = 5;

/// `draft` with its damaged lines left blank, and their numbers, from 1. `None` if no scene is left.
/// A line goes whole, since a number that has lost a digit is still a number.
pub(super) fn without_bad_lines(draft: &str) -> Option<(String, BTreeSet<usize>)> {
    let lines: Vec<&str> = draft.lines().collect();
    let mut bad = BTreeSet::new();
    for _ in 0..=MAX_FAULTS {
        let kept = lines.iter().zip(1..).map(|(&line, n)| if bad.contains(&n) { "" } else { line });
        let text = kept.collect::<Vec<_>>().join("\n");
        let Err(error) = Scene::without_meshes(text.as_bytes(), crate::methods::view_names())
        else {
            return Some((text, bad));
        };
        let line = faulty_line(&error).filter(|&line| line <= lines.len())?;
        bad.insert(line);
        // A table's heading takes the table with it, or its keys would join the one before.
        if line > 1 && lines[line - 2].is_empty() {
            bad.extend((line..=lines.len()).take_while(|n| !lines[n - 1].is_empty()));
        }
    }
    None
}

fn faulty_line(error: &SceneError) -> Option<usize> {
    error.line().filter(|_| !matches!(*error.cause, Cause::NewerFormat { .. }))
}
