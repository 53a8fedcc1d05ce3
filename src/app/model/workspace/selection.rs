//! What the user has selected or is pointing at.

use glam::DVec3;

use super::Workspace;
use crate::figure::{Subject, Symbol};
use crate::gjk::Vertex;
use crate::scene::Side;

#[derive(Default)]
pub(crate) struct Selection {
    pub(crate) subject: Option<Subject>,
    /// The vertex of the selected part that was last pressed, which the Delete key removes.
    pub(crate) vertex: Option<usize>,
    /// The row of the simplex table under the pointer.
    pub(crate) hovered_vertex: Option<Vertex>,
    /// The symbol of a lesson's text under the pointer.
    pub(crate) hovered_symbol: Option<Symbol>,
    /// The support points that the η dial has visited.
    pub(crate) trail: Vec<DVec3>,
}

impl Selection {
    pub(crate) fn part(&self) -> Option<(Side, usize)> {
        self.subject.and_then(Subject::part)
    }

    pub(crate) fn select(&mut self, subject: Option<Subject>) {
        (self.subject, self.vertex) = (subject, None);
    }

    /// Selects `subject`, and forgets everything that referred to the old scene.
    pub(crate) fn reset(&mut self, subject: Option<Subject>) {
        *self = Self { subject, ..Self::default() };
    }

    pub(crate) fn clear_hover(&mut self) {
        (self.hovered_vertex, self.hovered_symbol) = (None, None);
    }
}

impl Workspace {
    pub(crate) fn extend_trail(&mut self, spacing: f64) {
        let run = self.run();
        if let Some(eta) = self.frame_of(&run).controls().direction() {
            let w = run.analysis.stepped().support(eta.at, 0).w;
            if self.selection.trail.iter().all(|seen| seen.distance(w) > spacing) {
                self.selection.trail.push(w);
            }
        }
    }
}
