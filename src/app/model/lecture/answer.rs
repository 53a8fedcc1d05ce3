//! Hiding the answer until the room has guessed.

use crate::app::model::Model;
use crate::figure::{Caption, Sketch};
use crate::text::tr;

impl Model {
    /// The verdict is hidden, and so is all that tells how the run will end.
    pub(crate) fn hides_answer(&self) -> bool {
        self.mode.lecture.as_ref().is_some_and(|lecture| lecture.answer_hidden)
    }

    /// The frame itself would give the answer, so its caption and its marks are hidden too.
    pub(crate) fn hides_frame(&self) -> bool {
        self.hides_answer() && self.frame_has_answer()
    }

    /// An algorithm has the answer from its result on. Any other figure always has it, and so
    /// does a page with only one frame.
    fn frame_has_answer(&self) -> bool {
        let run = self.run();
        let shown = self.shown(&run);
        !run.method.group().is_algorithm()
            || self.mode.page().is_some_and(|open| open.page().setting.staging.sketch.is_some())
            || self.page_frames().is_some_and(|(frames, _)| frames.len() == 1)
            || shown.has_answered()
            || shown.frame == run.timeline.last()
    }

    /// A finished run's simplex lies at the answer, so only the shapes are drawn.
    pub(super) fn sketch_without_answer(&self) -> Option<Sketch> {
        (self.hides_frame() && self.method().group().is_algorithm()).then_some(Sketch::Shapes)
    }

    pub(in crate::app::model) fn caption_without_answer(&self) -> Option<Caption> {
        self.hides_frame().then(|| Caption::new(tr!("lecture.guess.caption"), String::new()))
    }

    /// Whether the next step forward must show the answer, since it would otherwise be passed over.
    pub(in crate::app::model) fn is_answer_due(&self) -> bool {
        let page_ends = || self.page_frames().is_some_and(|(frames, now)| now + 1 == frames.len());
        self.hides_answer() && (self.frame_has_answer() || page_ends())
    }

    /// To be called after going to another frame.
    pub(in crate::app::model) fn show_answer_if_reached(&mut self) {
        if self.hides_frame()
            && let Some(lecture) = &mut self.mode.lecture
        {
            lecture.answer_hidden = false;
        }
    }
}
