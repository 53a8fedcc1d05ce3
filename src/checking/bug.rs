//! The classic bugs, which a fault's likely cause is one of.

use crate::text::tr;

macro_rules! bugs {
    ($($bug:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) enum Bug {
            $($bug,)*
        }

        /// In the order of `Bug`.
        pub(super) const NAMES: &[(Bug, &str)] = &[$((Bug::$bug, $name),)*];
    };
}

bugs! {
    MaximumFromZero "maximum-from-zero",
    NotNegated "not-negated",
    InverseForTranspose "inverse-for-transpose",
    Position "position",
    NotUnit "not-unit",
    DiscNormalised "disc-normalised",

    ZeroStart "zero-start",
    OriginOnSegment "origin-on-segment",
    StaleDirection "stale-direction",
    TripleProduct "triple-product",
    NormalAway "normal-away",

    WrongPointDropped "wrong-point-dropped",
    FarthestDropped "farthest-dropped",
    Winding "winding",
    TriangleInSpace "triangle-in-space",
    FlatSimplex "flat-simplex",
    FirstFace "first-face",
    NotClamped "not-clamped",
    SegmentTest "segment-test",
    TriangleTest "triangle-test",
    VolumeTest "volume-test",
    NoTolerance "no-tolerance",

    NormalReversed "normal-reversed",
    NormalNotUnit "normal-not-unit",
    AssumedWinding "assumed-winding",
    OriginOnEdge "origin-on-edge",
    FlatStart "flat-start",
    PointAppended "point-appended",
    OneFaceRemoved "one-face-removed",
    IntervalLength "interval-length",
}

impl Bug {
    /// In files, in JSON and in the catalogue.
    pub(crate) fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|it| it.1 == name).map(|it| it.0)
    }

    pub(crate) fn title(self) -> &'static str {
        tr!(&format!("bug.{}.title", self.name()))
    }

    /// What goes wrong, and how to mend it.
    pub(crate) fn explanation(self) -> &'static str {
        tr!(&format!("bug.{}.text", self.name()))
    }
}
