//! The GJK ray cast of van den Bergen (2004): when does a moving shape first touch another?
//!
//! Translating B by x gives the difference K − x, which contains the origin just if x is in K. So
//! while B moves by t·r, the first contact is where the ray x = t·r enters K.
//!
//! The cast runs GJK for the distance from x to K. Each support point p gives a plane with all of K
//! behind it. If x is in front of that plane, the ray cannot enter K before it crosses the plane, so
//! x advances to there. So t never passes the time of contact.

use glam::DVec3;

use super::{Gjk, Pair, Settings, Tolerances, regions};
use crate::geometry::{Support, unit};

/// The first contact of a moving shape with one that is at rest.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// The share of the translation after which they touch, from 0 to 1.
    pub time: f64,
    /// From A towards B at that time, of length 1; `None` if they intersect from the start.
    pub normal: Option<DVec3>,
}

/// The first contact while B moves by `translation`, radii included; `None` if there is none.
/// It does not allocate.
///
/// ```
/// use gjk_lab::geometry::{Convex, DVec3, Pose};
/// use gjk_lab::gjk::cast;
///
/// let wall = Convex::cuboid(DVec3::new(0.2, 4.0, 4.0));
/// let ball = Convex::hull([DVec3::X * 5.0]).unwrap().with_radius(0.9);
/// let impact = cast(&wall, &ball, DVec3::X * -10.0).unwrap();
/// assert!((impact.time - 0.4).abs() < 1e-9);
/// assert_eq!(impact.normal, Some(DVec3::X));
/// assert_eq!(cast(&wall, &ball, DVec3::Y * 10.0), None);
/// ```
pub fn cast(
    a: &(impl Support + ?Sized),
    b: &(impl Support + ?Sized),
    translation: DVec3,
) -> Option<Impact> {
    ray_cast(Pair::new(a, b), translation, |_| ())
}

/// What the cast reports as it goes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum CastEvent<'a> {
    /// p = s_K(n), for n of length 1. The ray's point is `gap` in front of the plane through p.
    Support {
        n: DVec3,
        p: DVec3,
        gap: f64,
    },
    Advance {
        t: f64,
    },
    /// The points of K that are kept, and the vector from the nearest point of their hull to x.
    Nearest {
        points: &'a [DVec3],
        v: DVec3,
    },
}

#[inline(always)] // A caller that ignores the events then does not pay for them.
pub(crate) fn ray_cast(
    pair: Pair<'_, impl Support + ?Sized, impl Support + ?Sized>,
    r: DVec3,
    mut report: impl FnMut(CastEvent<'_>),
) -> Option<Impact> {
    let Tolerances { touching, iterations, stalls, .. } = Tolerances::DEFAULT;
    let (tolerance, radii) = (touching * pair.size, pair.radii());
    let (mut t, mut normal, mut simplex) = (0.0, None, Points::default());
    let (mut v, mut shortest, mut stalled) = (pair.default_direction(), f64::INFINITY, 0);
    for k in 0..iterations {
        // support
        let n = unit(v).unwrap_or(DVec3::X);
        let p = pair.support(n, k).w;
        let gap = n.dot(t * r - p) - radii;
        report(CastEvent::Support { n, p, gap });

        // advance: to the plane, unless even the end of the ray is in front of it.
        let speed = -n.dot(r);
        if gap > tolerance && gap - (1.0 - t) * speed > tolerance {
            return None;
        }
        if gap > 0.0 && speed > 0.0 && (gap > tolerance || normal.is_some()) {
            t = (t + gap / speed).min(1.0);
            report(CastEvent::Advance { t });
        }
        if gap > tolerance {
            (normal, shortest) = (Some(n), f64::INFINITY);
        }

        // nearest: the simplex holds points of K, which stay right when x moves.
        v = simplex.nearest_with(p, t * r);
        report(CastEvent::Nearest { points: simplex.all(), v });
        let distance = v.length();
        stalled = if distance < shortest { 0 } else { stalled + 1 };
        shortest = shortest.min(distance);
        if distance <= radii + tolerance {
            return Some(Impact { time: t, normal }); // x is on K.
        }
        if simplex.len == 4 || stalled >= stalls {
            break; // Rounding keeps v from getting shorter, which proves no contact.
        }
    }
    advance_by_distances(pair, r, Impact { time: t, normal })
}

/// Finishes a cast from a time that is known to be safe. Each step is a whole run of GJK, which is
/// slower but guards against rounding. It advances to the plane that GJK proves, and a contact is
/// given only where there is no such plane.
#[cold]
fn advance_by_distances(
    pair: Pair<'_, impl Support + ?Sized, impl Support + ?Sized>,
    r: DVec3,
    mut safe: Impact,
) -> Option<Impact> {
    let tolerance = Tolerances::DEFAULT.touching * pair.size;
    // The distance is a convex function of t, so these steps of Newton's method need a few dozen at most.
    for _ in 0..Tolerances::DEFAULT.iterations {
        let cores = Gjk::cold(pair.with_b_translated(safe.time * r), Settings::default()).finish();
        let gap = cores.lower - pair.radii();
        let Some(n) = cores.normal.filter(|_| gap > tolerance) else { return Some(safe) };
        let speed = -n.dot(r);
        if gap - (1.0 - safe.time) * speed > tolerance {
            break;
        }
        safe = Impact { time: (safe.time + gap / speed).min(1.0), normal: Some(n) };
    }
    None
}

#[derive(Default)]
struct Points {
    points: [DVec3; 4],
    len: usize,
}

impl Points {
    fn all(&self) -> &[DVec3] {
        &self.points[..self.len]
    }

    /// Adds `p`, keeps only the points that are needed, and gives `x` minus their nearest point to it.
    #[inline(always)]
    fn nearest_with(&mut self, p: DVec3, x: DVec3) -> DVec3 {
        // After an advance, the same point can rightly come again.
        if !self.all().contains(&p) {
            self.points[self.len] = p;
            self.len += 1;
        }
        let nearest = regions::nearest(&self.points.map(|point| point - x)[..self.len]);
        let old = std::mem::take(self);
        for i in nearest.face().members() {
            self.points[self.len] = old.points[i];
            self.len += 1;
        }
        -nearest.v
    }
}
