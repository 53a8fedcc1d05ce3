//! The frames that a run has, and moving among them.

use super::Method;
use crate::scene::{Frame, StepName};
use crate::text::tr;

/// The step on which an algorithm gives its answer.
pub(crate) const RESULT: StepName = StepName("result");

/// How many frames a leap takes on a timeline that is all one group.
const LONG_STEP: isize = 10;

/// One step, or the steps of one iteration.
pub(crate) struct Section {
    pub(crate) steps: &'static [StepName],
    /// Its name under the timeline, given the number of the iteration.
    pub(crate) label: fn(usize) -> String,
}

impl Section {
    pub(super) const START: Self =
        Self { steps: &[Frame::START.step], label: |_| tr!("timeline.start").into() };
    pub(super) const RESULT: Self =
        Self { steps: &[RESULT], label: |_| tr!("timeline.result").into() };

    pub(super) const fn iterations(steps: &'static [StepName]) -> Self {
        Self { steps, label: |k| tr!("timeline.iteration", k = k) }
    }
}

/// How a step is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tempo {
    /// It stays for long enough to read its caption.
    Reading,
    /// The same, after a longer animation that carries an arrow from one pane to the other.
    Carrying,
    /// One of many small steps, with a short animation between them.
    Sweeping,
    /// A picture of a film, with no animation between.
    Continuous,
    /// The same at sixty a second. A slow screen leaves some out, and so keeps time.
    RealTime,
}

/// At least one frame, in order.
pub(crate) struct Timeline {
    pub(super) method: &'static dyn Method,
    pub(crate) frames: Vec<Frame>,
}

impl Timeline {
    /// Where `wanted` is. If a drag has taken that frame away, the method names a stand-in.
    pub(crate) fn position(&self, wanted: Frame) -> usize {
        let stand_ins = self.method.stand_ins(wanted.step).iter().map(|step| step.first());
        let mut choices = std::iter::once(wanted).chain(stand_ins);
        choices.find_map(|choice| self.frames.iter().position(|&it| it == choice)).unwrap_or(0)
    }

    pub(crate) fn resolve(&self, wanted: Frame) -> Frame {
        self.frames[self.position(wanted)]
    }

    pub(crate) fn last(&self) -> Frame {
        self.frames[self.frames.len() - 1]
    }

    pub(crate) fn is_real_time(&self, frame: Frame) -> bool {
        self.method.tempo(frame.step) == Tempo::RealTime
    }

    /// The frames, but only a few of those that are played in real time.
    #[cfg(test)]
    pub(crate) fn sampled(&self) -> Vec<Frame> {
        let is_kept = |it: &Frame| !self.is_real_time(*it) || it.number.is_multiple_of(90);
        self.frames.iter().copied().filter(is_kept).collect()
    }

    /// The timeline as far as `frame`.
    pub(crate) fn up_to(&self, frame: Frame) -> Self {
        Self { method: self.method, frames: self.frames[..=self.position(frame)].to_vec() }
    }

    /// The frames from `first` to `last`, whether or not this run has those two.
    pub(crate) fn between(&self, [first, last]: [Frame; 2]) -> Vec<Frame> {
        let range = self.method.order(first)..=self.method.order(last);
        self.frames.iter().copied().filter(|&it| range.contains(&self.method.order(it))).collect()
    }

    /// Whether the run has `frame`. For either end of a range, any repetition of its step will do.
    pub(crate) fn has(&self, frame: Frame) -> bool {
        self.frames.iter().any(|&it| [it, it.step.first(), it.step.last()].contains(&frame))
    }

    /// The frame `count` places on, or the end.
    pub(crate) fn step(&self, from: Frame, count: isize) -> Frame {
        self.frames[self.position(from).saturating_add_signed(count).min(self.frames.len() - 1)]
    }

    /// The same step of the next or the previous iteration.
    pub(crate) fn leap(&self, from: Frame, count: isize) -> Frame {
        let (groups, from) = (self.groups(), self.resolve(from));
        if groups.len() == 1 {
            return self.step(from, LONG_STEP * count);
        }
        let now = groups.iter().position(|group| group.contains(&from)).unwrap_or(0);
        match now.checked_add_signed(count).and_then(|next| groups.get(next)) {
            Some(next) if self.is_in_an_iteration(from) => {
                let offset = groups[now].iter().position(|&frame| frame == from).unwrap_or(0);
                next[offset.min(next.len() - 1)]
            }
            Some(next) => next[0],
            None if count > 0 => self.last(),
            None => self.frames[0],
        }
    }

    /// The frames, an iteration or a sweep at a time.
    pub(crate) fn groups(&self) -> Vec<&[Frame]> {
        let together = |p: &Frame, q: &Frame| match self.section(*p) {
            Some(section) if section.steps.len() > 1 => {
                p.number == q.number && section.steps.contains(&q.step)
            }
            _ => p.step == q.step,
        };
        self.frames.chunk_by(together).collect()
    }

    /// The name of the group that has `frame`, with TeX between dollar signs.
    pub(crate) fn label(&self, frame: Frame) -> String {
        self.section(frame).map(|section| (section.label)(frame.number)).unwrap_or_default()
    }

    fn section(&self, frame: Frame) -> Option<&'static Section> {
        self.method.sections().iter().find(|section| section.steps.contains(&frame.step))
    }

    pub(crate) fn is_in_an_iteration(&self, frame: Frame) -> bool {
        self.section(frame).is_some_and(|section| section.steps.len() > 1)
    }
}
