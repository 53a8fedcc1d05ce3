//! The names that a lesson has for figures and for steps of a run.

use super::LessonError;
use super::error::Read;
use crate::analysis::{MOMENTS, SLIDES, SWEEPS};
use crate::figure::{Conditions, Pane, Sketch, Staging};
use crate::scene::reader::Field;
use crate::scene::{BenchStep, DepthStep, Frame, Mode, Step};

/// What a page shows unless it says otherwise.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub(super) mode: Mode,
    pub(super) steps: [Frame; 2],
    pub(super) staging: Staging,
}

const WORLD: Option<Pane> = Some(Pane::World);
const AFFINE: Frame = Frame::Bench(BenchStep::Affine);
const FREE: Conditions = Conditions { sum_to_one: false, non_negative: false };

pub(super) const SHAPES: Figure = sketch(Sketch::Shapes, Mode::Distance, Frame::Start, WORLD);

pub(super) const FIGURES: [(&str, Figure); 25] = [
    ("shapes", SHAPES),
    ("distance", sketch(Sketch::Distance, Mode::Distance, Frame::Start, WORLD)),
    ("chord", sketch(Sketch::Chord, Mode::Bench, AFFINE, WORLD)),
    ("trial", still(Mode::Build, Frame::Trial, WORLD)),
    ("open", sketch(Sketch::Open, Mode::Build, Frame::Trial, WORLD)),
    ("unbounded", sketch(Sketch::Unbounded, Mode::Bench, AFFINE, WORLD)),
    ("combinations", sketch(Sketch::Combinations(FREE), Mode::Bench, AFFINE, WORLD)),
    ("span", sketch(Sketch::Span, Mode::Bench, AFFINE, WORLD)),
    ("affine_hull", still(Mode::Bench, AFFINE, WORLD)),
    ("convex_hull", still(Mode::Bench, Frame::Bench(BenchStep::Convex), WORLD)),
    ("regions", still(Mode::Bench, Frame::Bench(BenchStep::Regions), None)),
    ("nearest", sketch(Sketch::Nearest, Mode::Distance, Frame::Start, WORLD)),
    ("support", sketch(Sketch::Support, Mode::Dial, Frame::DialA, WORLD)),
    ("opposite", sketch(Sketch::Opposite, Mode::Dial, Frame::DialA, WORLD)),
    ("own_frame", sketch(Sketch::OwnFrame, Mode::Dial, Frame::DialA, None)),
    ("support_b", still(Mode::Dial, Frame::DialB, None)),
    ("support_k", still(Mode::Dial, Frame::DialK, None)),
    ("sweep", stepped(Mode::Dial, Frame::DialK, Frame::Sweep(SWEEPS))),
    ("reflect", still(Mode::Build, Frame::Reflect, None)),
    ("differences", stepped(Mode::Build, Frame::Reflect, Frame::Hull)),
    ("slide", stepped(Mode::Build, Frame::Slide(0), Frame::Slide(SLIDES))),
    ("run", stepped(Mode::Distance, Frame::Start, Frame::Result)),
    ("yes_no", stepped(Mode::YesNo, Frame::Start, Frame::Result)),
    ("depth", stepped(Mode::Distance, Frame::DepthStart, Frame::DepthResult)),
    ("motion", stepped(Mode::Motion, Frame::Time(0), Frame::Time(MOMENTS))),
];

const STEPS: [&str; 7] =
    ["direction", "support", "subtract", "test", "extend", "nearest", "reduce"];
const DEPTH_STEPS: [&str; 3] = ["face", "support", "expand"];

const fn sketch(sketch: Sketch, mode: Mode, frame: Frame, only: Option<Pane>) -> Figure {
    Figure { mode, steps: [frame; 2], staging: Staging { sketch: Some(sketch), only } }
}

const fn still(mode: Mode, frame: Frame, only: Option<Pane>) -> Figure {
    Figure { mode, steps: [frame; 2], staging: Staging { sketch: None, only } }
}

const fn stepped(mode: Mode, first: Frame, last: Frame) -> Figure {
    Figure { mode, steps: [first, last], staging: Staging { sketch: None, only: None } }
}

impl Figure {
    /// Whether its steps are those of GJK, which a page can choose among.
    pub(super) fn is_run(&self) -> bool {
        self.mode.steps_gjk() && self.staging.sketch.is_none()
    }

    pub(super) fn needs_plane(&self) -> bool {
        use Sketch::{Combinations, Open, Span, Unbounded};
        matches!(self.staging.sketch, Some(Open | Unbounded | Combinations(_) | Span))
    }
}

/// Such as `start`, `2.test` or `depth.0.face`.
pub(super) fn step(field: &Field<'_>) -> Read<Frame> {
    let name = field.text()?;
    let place = |names: &[&str], name: &str| names.iter().position(|&known| known == name);
    let frame = || match name.split('.').collect::<Vec<_>>()[..] {
        ["start"] => Some(Frame::Start),
        ["result"] => Some(Frame::Result),
        ["radii"] => Some(Frame::Radii),
        ["depth", "start"] => Some(Frame::DepthStart),
        ["depth", "result"] => Some(Frame::DepthResult),
        ["depth", i, step] => {
            Some(Frame::Depth(i.parse().ok()?, DepthStep::ALL[place(&DEPTH_STEPS, step)?]))
        }
        [k, step] => Some(Frame::Gjk(k.parse().ok()?, Step::ALL[place(&STEPS, step)?])),
        _ => None,
    };
    frame().ok_or_else(|| LessonError::in_words(field, "course.error.step", name))
}
