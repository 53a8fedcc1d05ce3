//! Questions that only the lessons ask of a scene.

use glam::DVec3;

use super::Analysis;
use crate::geometry::{AffineHull, Convex, affine_weights};
use crate::gjk::distance;
use crate::scene::Side;

/// A chord is tested at this many places.
const CHORD_SAMPLES: u32 = 96;

impl Analysis {
    /// Every point of A that is nearest to `target`. Only a union can have several.
    pub(crate) fn nearest_of_a(&self, target: DVec3) -> Vec<DVec3> {
        let Some(point) = Convex::hull([target]) else { return vec![target] };
        if self.bodies[0].encloses(target) {
            return vec![target];
        }
        let answers: Vec<_> = self.bodies[0].parts().map(|part| distance(&part, &point)).collect();
        let least = answers.iter().map(|answer| answer.distance).fold(f64::MAX, f64::min);
        let (zero, mut found) = (1e-9 * self.size, Vec::<DVec3>::new());
        for answer in answers.iter().filter(|answer| answer.distance <= least + zero) {
            if found.iter().all(|seen| seen.distance(answer.point_a) > zero) {
                found.push(answer.point_a);
            }
        }
        found
    }

    fn onto_a(&self, target: DVec3) -> DVec3 {
        self.nearest_of_a(target).first().copied().unwrap_or(target)
    }

    /// The support point of a whole body's cores, which for a union is the best of its parts'.
    pub(crate) fn support_of(&self, side: Side, eta: DVec3) -> DVec3 {
        let tips = self.parts[side as usize].iter().map(|part| part.support(eta));
        tips.reduce(|best, tip| if tip.dot(eta) > best.dot(eta) { tip } else { best })
            .unwrap_or_default()
    }

    /// Places along the segment between the first and the last of `points`, once both are moved
    /// into A. Each comes with its distance from A.
    pub(crate) fn chord(&self, points: &[DVec3]) -> Vec<(DVec3, f64)> {
        let [from, to] = [points.first(), points.last()]
            .map(|end| self.onto_a(end.copied().unwrap_or_default()));
        let places = (0..=CHORD_SAMPLES).map(|i| f64::from(i) / f64::from(CHORD_SAMPLES));
        places.map(|t| from.lerp(to, t)).map(|at| (at, self.onto_a(at).distance(at))).collect()
    }
}

/// The λ with Σλⁱyᵢ = p and no condition on them, if there is just one such choice.
pub(crate) fn linear_weights(y: &[DVec3], p: DVec3) -> Option<Vec<f64>> {
    let with_origin = [&[DVec3::ZERO], y].concat();
    let zero = 1e-9 * y.iter().map(|y| y.length()).fold(0.0, f64::max);
    let span = AffineHull::of(&with_origin, zero);
    (span.rank() == y.len() && span.offset(p).length() <= zero)
        .then(|| affine_weights(&with_origin, p, 0.0)[1..with_origin.len()].to_vec())
}
