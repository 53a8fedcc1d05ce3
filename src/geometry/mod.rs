//! Convex shapes, their poses and their support functions.
//!
//! Everything is a [`DVec3`]. The plane is z = 0, where the same formulas hold exactly, so 2D
//! needs no code of its own until a boundary has to be built.

mod climb;
#[cfg(test)]
mod climb_tests;
mod compass;
mod convex;
mod exact;
mod hull;
mod outline;
mod polytope;
mod pose;
mod quickhull;
mod ranked;
mod ring;
mod scan;
mod shape;
mod shell;
mod sieve;
mod skeleton;
mod span;
#[cfg(test)]
pub(crate) mod tests;
mod voronoi;

pub use convex::Convex;
pub use glam::DVec3;
pub use pose::Pose;

pub(crate) use exact::{triangle_normal, volume};
pub(crate) use hull::{Edge, Hull};
pub(crate) use outline::{Detail, difference, outline};
pub(crate) use ranked::Ranked;
pub(crate) use ring::convex_ring;
pub(crate) use shape::Shape;
pub(crate) use shell::Shell;
pub(crate) use span::{Span, affine_weights};
pub(crate) use voronoi::voronoi_region;

/// The paper's m.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Dimension {
    Two,
    Three,
}

impl Dimension {
    pub(crate) fn m(self) -> usize {
        match self {
            Self::Two => 2,
            Self::Three => 3,
        }
    }

    /// The coordinates of `p` that this dimension has, with no negative zeros.
    pub(crate) fn coordinates(self, p: DVec3) -> Vec<f64> {
        p.to_array()[..self.m()].iter().map(|x| x + 0.0).collect()
    }

    /// The axes of this dimension.
    pub(crate) fn axes(self) -> &'static [DVec3] {
        &DVec3::AXES[..self.m()]
    }
}

/// The mean of `points`, summed relative to the first so that a far-away cloud keeps its digits.
pub(crate) fn mean(points: &[DVec3]) -> DVec3 {
    let Some(&first) = points.first() else { return DVec3::ZERO };
    first + points.iter().map(|&p| p - first).sum::<DVec3>() / points.len() as f64
}

/// `v` scaled to length 1, however short it is; `None` for the zero vector.
#[inline]
pub(crate) fn unit(v: DVec3) -> Option<DVec3> {
    let squared = v.length_squared();
    if (1e-200..1e200).contains(&squared) {
        return Some(v / squared.sqrt());
    }
    (v / v.abs().max_element()).try_normalize()
}

/// The members of a subset of a simplex, which has bit i set for point i.
pub(crate) fn members(subset: usize) -> impl Iterator<Item = usize> + Clone {
    (0..4).filter(move |i| subset >> i & 1 == 1)
}
