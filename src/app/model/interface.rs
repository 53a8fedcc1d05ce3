//! Which parts of the interface are shown, and its switches. None of this is stored.

use super::{Model, Outline};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    #[default]
    Steps,
    Table,
    Shapes,
    Code,
}

#[derive(Default)]
pub(crate) struct Interface {
    pub(crate) tab: Tab,
    pub(crate) help: bool,
    pub(crate) presenting: bool,
    /// Whether drags snap to the grid.
    pub(crate) snap: bool,
    /// Whether the 3D view sways from side to side, which shows its depth.
    pub(super) rocking: bool,
    /// The polygon that is being drawn.
    pub(super) outline: Option<Outline>,
    /// Messages that wait to be dismissed, oldest first. They may contain a user's own words.
    pub(crate) notices: Vec<String>,
}

impl Interface {
    pub(super) fn toggle_tab(&mut self, tab: Tab) {
        self.tab = if self.tab == tab { Tab::Steps } else { tab };
    }

    pub(super) fn dismiss_notice(&mut self) {
        if !self.notices.is_empty() {
            self.notices.remove(0);
        }
    }
}

impl Model {
    pub(super) fn toggle_presenting(&mut self) {
        self.interface.presenting ^= true;
        self.interface.tab = Tab::Steps;
        self.selection.select(None);
        self.request_refit(super::Refit::Immediate);
    }

    /// Closes whatever is in front.
    pub(super) fn escape(&mut self) {
        if self.interface.help {
            self.interface.help = false;
        } else if self.interface.presenting {
            self.interface.presenting = self.escape_in_lecture();
        } else {
            self.selection.select(None);
            self.interface.notices.clear();
        }
    }
}
