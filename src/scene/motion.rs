//! A path for one body to move and turn along.

use glam::DVec3;

use super::{Placement, Side};
use crate::geometry::Pose;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Motion {
    pub(crate) side: Side,
    /// At least one waypoint. Each is a move from where the body is, and a turn about its centre.
    pub(crate) path: Vec<Placement>,
}

impl Motion {
    pub(crate) const MAX_WAYPOINTS: usize = 64;

    /// What to do to a body centred on `centre` to bring it to time `t`, from 0 to 1. Every leg
    /// takes the same time.
    pub(crate) fn at(&self, t: f64, centre: DVec3) -> Pose {
        let along = t.clamp(0.0, 1.0) * self.path.len() as f64;
        let leg = (along as usize).min(self.path.len() - 1);
        let from = leg.checked_sub(1).map_or_else(Placement::default, |last| self.path[last]);
        let (to, share) = (self.path[leg], along - leg as f64);
        let turn = Pose::new(DVec3::ZERO, from.degrees.lerp(to.degrees, share));
        let position = centre - turn.apply(centre) + from.position.lerp(to.position, share);
        Pose { position, ..turn }
    }
}
