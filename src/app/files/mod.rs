//! Opening, saving, importing and exporting.

use super::stage::Stage;
use super::state::State;

#[derive(Default)]
pub(super) struct Files {}

/// The File menu.
pub(super) fn menu(_: &mut egui::Ui, _: &mut State) {}

/// Shortcuts, dropped files, dialogs and progress.
pub(super) fn show(_: &egui::Context, _: &mut State, _: &mut Stage) {}
