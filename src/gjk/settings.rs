//! What can be chosen about a run.

use glam::DVec3;

use super::{Nearest, Tolerances, johnson, plane, regions};

/// How the point of a simplex nearest the origin is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// Finds the origin's Voronoi region from signed areas and volumes. It stays accurate on nearly
    /// degenerate simplices.
    #[default]
    Regions,
    /// Johnson's subalgorithm, as published. It can lose accuracy on nearly degenerate simplices.
    Johnson,
}

impl Solver {
    /// Each solver with its name in files and on the command line.
    pub(crate) const NAMES: [(&str, Self); 2] =
        [("regions", Self::Regions), ("johnson", Self::Johnson)];

    #[inline(always)]
    pub(crate) fn nearest(self, y: &[DVec3]) -> Nearest {
        match self {
            Self::Regions => match plane::nearest(y) {
                Some(nearest) => nearest,
                None => regions::nearest(y),
            },
            Self::Johnson => johnson::Table::of(y).nearest(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) solver: Solver,
    pub(crate) tolerances: Tolerances,
    /// By default, from A's centre to B's.
    pub(crate) start_direction: Option<DVec3>,
    /// The intersection test: stop at the first plane that separates the shapes.
    pub(crate) intersection_test: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let tolerances = Tolerances::DEFAULT;
        Self {
            solver: Solver::Regions,
            tolerances,
            start_direction: None,
            intersection_test: false,
        }
    }
}
