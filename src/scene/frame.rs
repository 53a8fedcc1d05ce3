//! Places on the timeline. A frame names a step, not a position, so it survives a drag.

/// The seven steps of one GJK iteration, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Step {
    Direction,
    Support,
    Subtract,
    Test,
    Extend,
    Nearest,
    Reduce,
}

impl Step {
    pub(crate) const ALL: [Self; 7] = [
        Self::Direction,
        Self::Support,
        Self::Subtract,
        Self::Test,
        Self::Extend,
        Self::Nearest,
        Self::Reduce,
    ];
}

/// The three steps of one expansion of the depth search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum DepthStep {
    Face,
    Support,
    Expand,
}

impl DepthStep {
    pub(crate) const ALL: [Self; 3] = [Self::Face, Self::Support, Self::Expand];
}

/// What the simplex bench is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum BenchStep {
    Affine,
    Convex,
    Regions,
}

impl BenchStep {
    pub(crate) const ALL: [Self; 3] = [Self::Affine, Self::Convex, Self::Regions];
}

/// Within one mode, frames are ordered as they are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Frame {
    #[default]
    Start,
    /// A step of iteration k.
    Gjk(usize, Step),
    Result,
    DepthStart,
    Depth(usize, DepthStep),
    DepthResult,
    /// The radii are applied (eq. 6).
    Radii,

    /// The η dial: the support of A, of B, of K, then a full turn.
    DialA,
    DialB,
    DialK,
    Sweep(usize),

    /// Building K: −B, one corner of A at a time, the hull, −B sliding round A, trial points.
    Reflect,
    Differences(usize),
    Hull,
    Slide(usize),
    Trial,

    Bench(BenchStep),

    /// A moment of the motion.
    Time(usize),
}
