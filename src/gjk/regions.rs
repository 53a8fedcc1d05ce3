//! The nearest point of a simplex, found from the origin's Voronoi region.
//!
//! Drop the origin onto the affine hull of the points. Its λⁱ there is proportional to the signed
//! size of the simplex that the origin makes with the side opposite yᵢ. If every λⁱ is positive,
//! that foot is v. If not, the origin is outside each side whose λⁱ is not, and v lies on one of
//! them: ask the same question of those sides.
//!
//! v comes from cross products, never from Σλⁱyᵢ. Near contact that sum is all rounding, and the
//! next η would point anywhere.

use glam::DVec3;

use super::Nearest;
use crate::geometry::{triangle_normal, volume};

const O: DVec3 = DVec3::ZERO;

/// v(co Y) for one to four points, affinely independent or not.
#[inline(always)]
pub(crate) fn nearest(y: &[DVec3]) -> Nearest {
    match y.len() {
        1 => corner(y, 0),
        2 => segment(y, [0, 1]),
        3 => triangle(y, [0, 1, 2]),
        _ => tetrahedron(y),
    }
}

#[inline(always)]
fn corner(y: &[DVec3], i: usize) -> Nearest {
    inside(y[i], [i], [1.0])
}

#[inline(always)]
fn segment(y: &[DVec3], [i, j]: [usize; 2]) -> Nearest {
    let edge = y[j] - y[i];
    // How far the origin's foot is from the other end, times |edge|.
    let shares = [y[j].dot(edge), -y[i].dot(edge)];
    if shares[1] <= 0.0 || edge.length_squared() < f64::MIN_POSITIVE {
        corner(y, i)
    } else if shares[0] <= 0.0 {
        corner(y, j)
    } else {
        // The foot, edge × (yᵢ × yⱼ)/|edge|², is square to the edge and in its plane with O.
        let v = edge.cross(triangle_normal(y[i], y[j], O)) / edge.length_squared();
        inside(v, [i, j], shares)
    }
}

#[inline(always)]
fn triangle(y: &[DVec3], [i, j, k]: [usize; 3]) -> Nearest {
    let normal = triangle_normal(y[i], y[j], y[k]);
    let flat = normal.length_squared() < f64::MIN_POSITIVE;
    let areas = [
        normal.dot(triangle_normal(y[j], y[k], O)),
        normal.dot(triangle_normal(y[k], y[i], O)),
        normal.dot(triangle_normal(y[i], y[j], O)),
    ];
    let sides = [[j, k], [k, i], [i, j]];
    match facing(if flat { [0.0; 3] } else { areas }) {
        0 => inside(normal * normal.dot(y[i]) / normal.length_squared(), [i, j, k], areas),
        facing => best_side(facing, 2, |n| segment(y, sides[n])),
    }
}

fn tetrahedron(y: &[DVec3]) -> Nearest {
    let whole = volume(y[0], y[1], y[2], y[3]);
    let sign = if whole == 0.0 { 0.0 } else { whole.signum() };
    let volumes = [
        sign * volume(y[1], y[3], y[2], O),
        sign * volume(y[0], y[2], y[3], O),
        sign * volume(y[0], y[3], y[1], O),
        sign * volume(y[0], y[1], y[2], O),
    ];
    let sides = [[1, 3, 2], [0, 2, 3], [0, 3, 1], [0, 1, 2]];
    match facing(volumes) {
        0 => inside(O, [0, 1, 2, 3], volumes),
        facing => best_side(facing, 3, |n| triangle(y, sides[n])),
    }
}

/// The sides that face the origin, with bit n set for the side opposite point n.
#[inline(always)]
fn facing<const N: usize>(sizes: [f64; N]) -> u32 {
    (0..N).map(|n| u32::from(sizes[n] <= 0.0) << n).sum()
}

/// The nearest answer among the `facing` sides, which have `corners` points each.
#[inline(always)]
fn best_side(mut facing: u32, corners: u32, side: impl Fn(usize) -> Nearest) -> Nearest {
    let mut best = None;
    loop {
        let next = side(facing.trailing_zeros() as usize);
        // The whole simplex lies behind a facing side, so a foot within that side is the nearest.
        if next.carrier_mask().count_ones() == corners {
            return next;
        }
        let next = best.map_or(next, |best| nearer(best, next));
        facing &= facing - 1;
        if facing == 0 {
            return next;
        }
        best = Some(next);
    }
}

/// v lies inside the face on `indices`, with λ proportional to `sizes`.
#[inline(always)]
fn inside<const N: usize>(v: DVec3, indices: [usize; N], sizes: [f64; N]) -> Nearest {
    let whole: f64 = sizes.iter().sum();
    let mut lambda = [0.0; 4];
    for (i, size) in indices.into_iter().zip(sizes) {
        lambda[i] = size / whole;
    }
    Nearest { v, lambda }
}

/// The better of two sides' answers. A face that contains the other's cannot be farther, which
/// settles it even when rounding makes the two lengths equal.
fn nearer(p: Nearest, q: Nearest) -> Nearest {
    let both = p.carrier_mask() | q.carrier_mask();
    if both == p.carrier_mask() {
        p
    } else if both == q.carrier_mask() || q.v.length_squared() < p.v.length_squared() {
        q
    } else {
        p
    }
}
