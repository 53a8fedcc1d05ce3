//! The frames that a scene has, and moving among them.

use super::{Instrument, MOMENTS, Run, SLIDES, SWEEPS};
use crate::gjk::Stop;
use crate::scene::{BenchStep, DepthStep, Frame, Step};

/// At least one frame, in order.
pub(crate) struct Timeline {
    pub(crate) frames: Vec<Frame>,
}

impl Timeline {
    pub(super) fn of(run: &Run, instrument: &Instrument, rounded: bool) -> Self {
        let frames = match instrument {
            Instrument::None => run_frames(run, rounded),
            Instrument::Dial(_) => {
                let supports = [Frame::DialA, Frame::DialB, Frame::DialK];
                supports.into_iter().chain((1..=SWEEPS).map(Frame::Sweep)).collect()
            }
            Instrument::Build(build) => {
                let mut frames = vec![Frame::Reflect];
                frames.extend((0..build.samples[0].points.len()).map(Frame::Differences));
                frames.push(Frame::Hull);
                frames.extend((0..=SLIDES).map(Frame::Slide).chain([Frame::Trial]));
                frames
            }
            Instrument::Bench(_) => BenchStep::ALL.map(Frame::Bench).to_vec(),
            Instrument::Motion(_) => (0..=MOMENTS).map(Frame::Time).collect(),
        };
        Self { frames }
    }

    /// Where `wanted` is. If a drag has taken that frame away, the nearest result stands in.
    pub(crate) fn position(&self, wanted: Frame) -> usize {
        let stand_ins: &[Frame] = match wanted {
            Frame::Gjk(..) | Frame::DepthStart => &[Frame::Result],
            Frame::Depth(..) | Frame::Radii => &[Frame::DepthResult, Frame::Result],
            Frame::DepthResult => &[Frame::Radii, Frame::Result],
            Frame::Differences(_) => &[Frame::Hull],
            _ => &[],
        };
        let mut choices = std::iter::once(&wanted).chain(stand_ins);
        choices.find_map(|frame| self.frames.binary_search(frame).ok()).unwrap_or(0)
    }

    pub(crate) fn resolve(&self, wanted: Frame) -> Frame {
        self.frames[self.position(wanted)]
    }

    pub(crate) fn last(&self) -> Frame {
        self.frames[self.frames.len() - 1]
    }

    /// The frame `count` places on, or the end.
    pub(crate) fn step(&self, from: Frame, count: isize) -> Frame {
        self.frames[self.position(from).saturating_add_signed(count).min(self.frames.len() - 1)]
    }

    /// The same step of the next or the previous iteration.
    pub(crate) fn leap(&self, from: Frame, count: isize) -> Frame {
        if let [.., Frame::Time(_)] = self.frames[..] {
            return self.step(from, 10 * count);
        }
        let (groups, from) = (self.groups(), self.resolve(from));
        let now = groups.iter().position(|group| group.contains(&from)).unwrap_or(0);
        match now.checked_add_signed(count).and_then(|next| groups.get(next)) {
            Some(next) if matches!(from, Frame::Gjk(..) | Frame::Depth(..)) => {
                let offset = groups[now].partition_point(|&frame| frame < from);
                next[offset.min(next.len() - 1)]
            }
            Some(next) => next[0],
            None if count > 0 => self.last(),
            None => self.frames[0],
        }
    }

    /// The frames, an iteration or a sweep at a time.
    pub(crate) fn groups(&self) -> Vec<&[Frame]> {
        let together = |p: &Frame, q: &Frame| match (p, q) {
            (Frame::Gjk(i, _), Frame::Gjk(j, _)) | (Frame::Depth(i, _), Frame::Depth(j, _)) => {
                i == j
            }
            (Frame::Bench(_), _) => false,
            _ => std::mem::discriminant(p) == std::mem::discriminant(q),
        };
        self.frames.chunk_by(together).collect()
    }
}

fn run_frames(run: &Run, rounded: bool) -> Vec<Frame> {
    let mut frames = vec![Frame::Start];
    for iteration in &run.iterations {
        let last = match iteration.next {
            None => Step::Test,
            Some(_) if run.ends_at(iteration.k) && run.outcome.stop != Stop::IterationLimit => {
                Step::Nearest
            }
            Some(_) => Step::Reduce,
        };
        let steps = Step::ALL.into_iter().filter(|&step| step <= last);
        frames.extend(steps.map(|step| Frame::Gjk(iteration.k, step)));
    }
    frames.push(Frame::Result);
    if let Some(depth) = &run.depth {
        frames.push(Frame::DepthStart);
        for (i, expansion) in depth.expansions.iter().enumerate() {
            let steps = DepthStep::ALL.into_iter().take(if expansion.expands { 3 } else { 2 });
            frames.extend(steps.map(|step| Frame::Depth(i, step)));
        }
        frames.push(Frame::DepthResult);
    }
    if rounded && run.outcome.stop != Stop::SeparatingPlane {
        frames.push(Frame::Radii);
    }
    frames
}
