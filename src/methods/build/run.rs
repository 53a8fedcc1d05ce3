//! The points that are subtracted one by one, and the two trial points.

use super::TRIAL_POINTS;
use glam::DVec3;

use crate::analysis::{Analysis, Sample};
use crate::geometry::{Convex, Union};
use crate::gjk::{Bodies, distance, nearest};
use crate::scene::{Scene, Side};

pub(super) struct Construction {
    pub(super) samples: [Sample; 2],
    /// x in A and y in B.
    pub(super) trial: [DVec3; 2],
}

impl Construction {
    pub(super) fn of(scene: &Scene, analysis: &Analysis) -> Self {
        let trial = Side::BOTH.map(|side| {
            let wanted = scene.view.settings.point(TRIAL_POINTS[side as usize]);
            let wanted = wanted.unwrap_or(scene.body(side).centre());
            nearest_in(&analysis.bodies[side as usize], analysis, wanted)
        });
        Self { samples: Side::BOTH.map(|side| Sample::of(&analysis.solid(side).core)), trial }
    }
}

/// The point of a body that is nearest to `wanted`.
fn nearest_in(body: &Union, analysis: &Analysis, wanted: DVec3) -> DVec3 {
    let Some(point) = Convex::hull([wanted]).filter(|_| !body.encloses(wanted)) else {
        return wanted;
    };
    let both = [body.clone(), point.clone().into()];
    let [part, _] = nearest(Bodies::new(&both, analysis.dimension), |_, _, _| ()).parts;
    Some(distance(&body.part(part), &point))
        .filter(|near| near.distance > 0.0)
        .map_or(wanted, |near| near.point_a)
}
