//! Telling a caller how far a long import has come, and letting it cancel.

use std::ops::ControlFlow;

use super::MeshFault;
use crate::scene::reader::Read;

/// The stages of an import, in order. A number is the share of the stage that is done, 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    /// From the disk.
    Loading(f32),
    Parsing(f32),
    /// Finding the pieces, the hull and the tree of boxes.
    Building(f32),
}

/// Called on the importing thread. `Break` cancels the import.
pub(crate) type Watcher<'a> = &'a dyn Fn(Progress) -> ControlFlow<()>;

pub(super) fn report(watcher: Watcher<'_>, progress: Progress) -> Read<()> {
    watcher(progress).continue_value().ok_or_else(|| MeshFault::Cancelled.into())
}

/// Reports on a loop now and then, so that a watcher may be slow without slowing the loop.
pub(super) struct Meter<'a> {
    watcher: Watcher<'a>,
    stage: fn(f32) -> Progress,
    total: usize,
    due: usize,
}

impl<'a> Meter<'a> {
    const REPORTS: usize = 200;

    pub(super) fn new(watcher: Watcher<'a>, stage: fn(f32) -> Progress, total: usize) -> Self {
        Self { watcher, stage, total: total.max(1), due: 0 }
    }

    pub(super) fn reach(&mut self, done: usize) -> Read<()> {
        if done < self.due {
            return Ok(());
        }
        self.due = done + self.total.div_ceil(Self::REPORTS);
        report(self.watcher, (self.stage)(done as f32 / self.total as f32))
    }
}
