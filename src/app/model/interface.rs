//! Which parts of the interface are shown, and its switches. None of this is stored.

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
    /// Whether drags snap to the grid.
    pub(crate) snap: bool,
    /// Whether a presented screen has room for the tables beside both panes.
    pub(super) is_wide: bool,
    /// No room is kept round the figure for buttons.
    pub(super) fills_panes: bool,
}

impl Interface {
    pub(super) fn toggle_tab(&mut self, tab: Tab) {
        self.tab = if self.tab == tab { Tab::Steps } else { tab };
    }
}
