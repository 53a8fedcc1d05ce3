//! What can be chosen about a run.

use glam::DVec3;

use super::{Nearest, johnson, regions};

/// How the point of a simplex nearest the origin is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solver {
    /// Finds the origin's Voronoi region from signed areas and volumes. Accurate on slivers.
    #[default]
    Regions,
    /// Johnson's subalgorithm, as published. It can lose accuracy on slivers.
    Johnson,
}

impl Solver {
    /// Each solver with its name in files and on the command line.
    pub(crate) const NAMES: [(&str, Self); 2] =
        [("regions", Self::Regions), ("johnson", Self::Johnson)];

    #[inline(always)]
    pub(crate) fn nearest(self, y: &[DVec3]) -> Nearest {
        match self {
            Self::Regions => regions::nearest(y),
            Self::Johnson => johnson::Table::of(y).nearest(),
        }
    }
}

/// When a search stops. Lengths are shares of `Pair::size`; in a scene's verdict, `touching` is a
/// share of the size of that scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tolerances {
    /// GJK and the depth search have converged when their two bounds are this close.
    pub(crate) gap: f64,
    /// A v this short is the origin. It is some thousands of rounding errors.
    pub(crate) origin: f64,
    /// Shapes this near, or this little overlapped, are touching.
    pub(crate) touching: f64,
    /// How many iterations in a row may leave |v| no shorter. On almost parallel faces v can
    /// move for real while |v| changes by less than its last digit (test `almost_parallel_faces`).
    pub(crate) stalls: usize,
    /// A safety net for GJK, which needs far fewer (test `curved_shapes_converge`).
    pub(crate) iterations: usize,
    /// The depth search ends here on curved shapes (test `concentric_balls_stop_with_bounds`).
    pub(crate) expansions: usize,
    /// How often its best normal may then be improved (test `nearly_concentric_balls`).
    pub(crate) descents: usize,
}

impl Tolerances {
    pub(crate) const DEFAULT: Self = Self {
        gap: 1e-12,
        origin: 1e-12,
        touching: 1e-10,
        stalls: 3,
        iterations: 1000,
        expansions: 2000,
        descents: 32,
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) solver: Solver,
    pub(crate) tolerances: Tolerances,
    /// By default, from A's centre to B's.
    pub(crate) start_direction: Option<DVec3>,
    /// Yes/no mode: stop at the first plane that separates the shapes.
    pub(crate) yes_no: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let tolerances = Tolerances::DEFAULT;
        Self { solver: Solver::Regions, tolerances, start_direction: None, yes_no: false }
    }
}
