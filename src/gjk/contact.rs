//! The whole answer for one pair: GJK, then the depth search if need be, then the radii.

use glam::DVec3;

use super::{Distance, Epa, Gjk, Outcome, Pair, Settings, Solver};
use crate::geometry::Dimension;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Separated,
    Touching,
    Overlapping,
}

impl Status {
    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Separated => "separated",
            Self::Touching => "touching",
            Self::Overlapping => "overlapping",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub(crate) cores: Outcome,
    pub(crate) near: Distance,
    pub(crate) status: Status,
    /// The depth is the upper one, the move that is proved to be enough.
    pub(crate) depth_bounds: [f64; 2],
    /// From A towards B, of length 1.
    pub(crate) normal: DVec3,
}

impl Contact {
    pub(crate) fn depth(&self) -> f64 {
        self.depth_bounds[1]
    }

    /// The distance, or minus the depth.
    pub(crate) fn signed(&self) -> f64 {
        self.near.distance - self.depth()
    }
}

/// Apart, touching or overlapping, and by how much. `scene_size` sets what counts as touching.
pub(crate) fn contact(
    pair: Pair<'_>,
    settings: Settings,
    dimension: Dimension,
    scene_size: f64,
) -> Contact {
    let cores = Gjk::cold(pair, settings).finish();
    let mut near = Distance::of(&pair, &cores);
    let touching = settings.tolerances.touching * scene_size;
    // Johnson's bounds may leave it open whether the shapes meet, and "apart" needs a proof.
    if settings.solver == Solver::Johnson
        && near.lower_bound <= touching
        && near.distance > touching
    {
        let sure =
            contact(pair, Settings { solver: Solver::Regions, ..settings }, dimension, scene_size);
        if sure.status != Status::Separated {
            let near = Distance { iterations: near.iterations, stop: near.stop, ..sure.near };
            return Contact { cores, near, ..sure };
        }
    }
    // A distance is a negative depth, so its upper bound |v| gives the depth's lower one.
    let least_depth = -cores.simplex.v().length();
    let (normal, signed_depth) = match cores.normal {
        Some(normal) => (normal, [least_depth, -cores.lower]),
        // Unless GJK proved the cores apart, look inside K.
        None => {
            let depth = Epa::new(pair, &cores, dimension, settings.tolerances).finish();
            (depth.normal, [if depth.lower > 0.0 { depth.lower } else { least_depth }, depth.upper])
        }
    };
    let mut depth_bounds = signed_depth.map(|depth| (depth + pair.radii()).max(0.0));
    let status = if near.distance > touching && depth_bounds[0] <= touching {
        Status::Separated
    } else if depth_bounds[1] > touching {
        Status::Overlapping
    } else {
        Status::Touching
    };
    if status != Status::Overlapping {
        depth_bounds = [0.0; 2];
    }
    if status != Status::Separated {
        let common = near.point_a.lerp(near.point_b, 0.5);
        near =
            Distance { distance: 0.0, lower_bound: 0.0, point_a: common, point_b: common, ..near };
    }
    Contact { cores, near, status, depth_bounds, normal }
}
