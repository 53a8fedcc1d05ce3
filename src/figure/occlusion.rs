//! What is behind a face of the simplex looks behind it: paler, and dashed if it is a line.

use glam::DVec3;

use super::canvas::Mark;
use super::{Dot, Level, Projection};

/// The opacity that is left to a mark behind a face.
const VEILED: f32 = 0.8;
/// A line is judged in this many pieces.
const PIECES: u32 = 24;

/// Whether the convex `face` lies between `point` and the viewer.
pub(super) fn hides(face: &[DVec3], point: DVec3, projection: &Projection) -> bool {
    let [p, q, r, ..] = *face else { return false };
    let normal = (q - p).cross(r - p);
    let facing = normal.dot(projection.out);
    // A point on the face itself, or on its outline, is in sight.
    let margin = projection.length(0.5);
    let within = |i: usize| {
        let along = (face[(i + 1) % face.len()] - face[i]).normalize_or_zero();
        along.cross(point - face[i]).dot(projection.out) * facing.signum() > margin
    };
    (0..face.len()).all(within) && normal.dot(p - point) / facing > margin
}

impl Mark<'_> {
    /// A dot that is drawn under the simplex if it is behind it.
    pub(crate) fn dot_in_depth(self, at: DVec3, radius: f32, style: Dot) -> Self {
        if self.is_hidden(at) {
            self.within(|mark| mark.level(Level::Back).faded(VEILED).dot(at, radius, style))
        } else {
            self.dot(at, radius, style)
        }
    }

    /// A segment whose part behind the simplex is dashed.
    pub(crate) fn line_in_depth(self, from: DVec3, to: DVec3) -> Self {
        let at = |n: f64| from.lerp(to, n / f64::from(PIECES));
        let hidden: Vec<u32> =
            (0..PIECES).filter(|&n| self.is_hidden(at(f64::from(n) + 0.5))).collect();
        // The simplex is convex, so what it hides is one stretch.
        let (Some(&first), Some(&last)) = (hidden.first(), hidden.last()) else {
            return self.line(&[from, to]);
        };
        let (enters, leaves) = (at(first.into()), at((last + 1).into()));
        let seen = [(first > 0, [from, enters]), (last + 1 < PIECES, [leaves, to])];
        self.lines(seen.into_iter().filter(|part| part.0).map(|part| part.1.to_vec()))
            .within(|mark| mark.faded(0.75).dashed(true).line(&[enters, leaves]))
    }
}
