//! Watching |v|. In exact arithmetic it decreases in every iteration, until v is v(K).

use glam::DVec3;

use super::Tolerances;

/// The shortest v so far, and how long ago it was found.
#[derive(Clone, Copy, Debug)]
pub(in crate::gjk) struct Progress {
    /// The least |v|².
    least: f64,
    /// How many iterations in a row have failed to lower it.
    stalls: usize,
    most_stalls: usize,
    /// A length up to this one is only rounding.
    zero: f64,
}

impl Progress {
    /// For a run that starts from `v`, on shapes of this `size`.
    pub(in crate::gjk) fn new(v: DVec3, tolerances: Tolerances, size: f64) -> Self {
        let (most_stalls, zero) = (tolerances.stalls, tolerances.origin * size);
        Self { least: v.length_squared(), stalls: 0, most_stalls, zero }
    }

    /// Whether `v` is the origin, as far as we can tell.
    pub(in crate::gjk) fn is_origin(&self, v: DVec3) -> bool {
        v.length_squared() <= self.zero * self.zero
    }

    /// Takes note of a new `v`. One that is clearly longer than the shortest so far, or is not a
    /// number, is refused, and the run has then stalled.
    pub(in crate::gjk) fn accepts(&mut self, v: DVec3) -> bool {
        if v.length_squared() < self.least {
            (self.least, self.stalls) = (v.length_squared(), 0);
            return true;
        }
        let is_accepted = self.is_about_as_short(v);
        self.stalls += if is_accepted { 1 } else { self.most_stalls + 1 };
        is_accepted
    }

    #[cold] // Or its square roots are worked out in every iteration.
    #[inline(never)]
    fn is_about_as_short(&self, v: DVec3) -> bool {
        v.length() <= self.least.sqrt() + self.zero
    }

    /// Whether v has failed to get shorter too many times in a row.
    pub(in crate::gjk) fn has_stalled(&self) -> bool {
        self.stalls > self.most_stalls
    }
}
