//! What is on the screen: the workspace, as the mode lets it be seen.

use super::Model;
use crate::figure::Caption;
use crate::geometry::Dimension;
use crate::methods::{Run, RunFrame};
use crate::scene::{Frame, Layer};

impl Model {
    /// The frame on the screen. `run` must be the present one.
    pub(crate) fn shown<'a>(&self, run: &'a Run) -> RunFrame<'a> {
        let view = self.view();
        let mut layers = view.layers;
        if self.mode.is_practising() || self.hides_answer() {
            // These would give the answers away.
            layers.set(Layer::Answer, false);
            layers.set(Layer::AllIterations, false);
        }
        run.at(view.frame, layers)
    }

    /// The frames that can be stepped through: a lesson's page offers only some of the timeline's.
    pub(crate) fn offered_frames(&self) -> Vec<Frame> {
        let timeline = &self.run().timeline;
        match self.mode.page() {
            Some(open) if self.live().is_none() => open.frames(timeline),
            _ => timeline.frames.clone(),
        }
    }

    /// The open page's frames, and the index of the one that is shown.
    pub(crate) fn page_frames(&self) -> Option<(Vec<Frame>, usize)> {
        self.mode.page()?;
        // The steps of the reader's own program are not the page's, and have a timeline of their own.
        if self.live().is_some() {
            return Some((vec![self.shown_frame()], 0));
        }
        let (frames, shown) = (self.offered_frames(), self.shown_frame());
        let order = |frame: Frame| self.method().order(frame);
        let now =
            frames.partition_point(|&frame| order(frame) < order(shown)).min(frames.len() - 1);
        Some((frames, now))
    }

    /// The frame's caption or, in practice, the open question.
    pub(crate) fn caption(&self) -> Caption {
        let run = self.run();
        let usual = || match self.page(&run) {
            Some((page, reading)) => page.caption_of(&self.shown(&run), &reading),
            None => self.shown(&run).caption(),
        };
        (self.caption_without_answer().or_else(|| self.asked()?.caption())).unwrap_or_else(usual)
    }

    pub(crate) fn is_rocking(&self) -> bool {
        self.rocking && !self.settings.reduced_motion && self.dimension() == Dimension::Three
    }

    pub(crate) fn has_close_up(&self) -> bool {
        self.staging().has_close_up() && self.shown(&self.run()).focus().is_some()
    }

    pub(crate) fn shows_close_up(&self) -> bool {
        self.view().camera.close_up && self.has_close_up()
    }
}
