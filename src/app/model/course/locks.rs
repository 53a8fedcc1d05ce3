//! Keeping the reader to what the open page lets them change.

use super::OpenPage;
use crate::app::model::Model;
use crate::figure::{Locks, Subject};
use crate::lesson::Setting;

impl Model {
    pub(crate) fn locks(&self) -> Locks<'_> {
        self.mode.page().map(|open| open.page().locks()).unwrap_or_default()
    }

    /// Makes `edit`, and takes it back if it changed something that is locked. The figure and the
    /// panels offer no such edit, but menus and keys do not know about pages.
    pub(in crate::app::model) fn edit_unless_locked(&mut self, edit: impl FnOnce(&mut Self)) {
        if self.locks().except.is_none() {
            return edit(self);
        }
        let (before, selected) = (self.setting(), self.workspace.selection.subject);
        edit(self);
        let after = self.setting();
        let Some(open) = self.mode.page_mut() else { return };
        if !open.page().allows(&before, &after) {
            open.staging = before.staging;
            *self.workspace.scene_mut() = before.scene;
            self.workspace.selection.select(selected);
            self.explain_locks();
        }
    }

    pub(in crate::app::model) fn explain_locks(&mut self) {
        if let Some(text) = self.mode.page().and_then(|open| open.page().what_may_change()) {
            self.messages.show_toast(text);
        }
    }

    /// A page with locks may have no other handles than those of the body that it selects.
    pub(super) fn keep_handles_out(&mut self) {
        if self.workspace.selection.subject.is_none() && self.locks().except.is_some() {
            self.workspace.selection.select(self.mode.page().and_then(OpenPage::selected));
        }
    }

    fn setting(&self) -> Setting {
        Setting { scene: self.scene().clone(), staging: self.staging() }
    }
}

impl OpenPage {
    /// What is selected when the page opens.
    pub(in crate::app::model) fn selected(&self) -> Option<Subject> {
        let side = self.page().select?;
        let is_union = self.page().setting.scene.body(side).is_union();
        Some(if is_union { Subject::Body(side, 0) } else { Subject::Part(side, 0) })
    }
}
