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
#[inline]
pub(crate) fn nearest(y: &[DVec3]) -> Nearest {
    match y.len() {
        1 => corner(y, 0),
        2 => segment(y, [0, 1]),
        3 => triangle(y, [0, 1, 2]),
        _ => tetrahedron(y),
    }
}

fn corner(y: &[DVec3], i: usize) -> Nearest {
    inside(y[i], [i], [1.0])
}

fn segment(y: &[DVec3], [i, j]: [usize; 2]) -> Nearest {
    let edge = y[j] - y[i];
    let lengths = [y[j].dot(edge), -y[i].dot(edge)];
    if lengths[1] <= 0.0 || edge.length_squared() < f64::MIN_POSITIVE {
        corner(y, i)
    } else if lengths[0] <= 0.0 {
        corner(y, j)
    } else {
        let v = edge.cross(triangle_normal(O, y[i], y[j])) / edge.length_squared();
        inside(v, [i, j], lengths)
    }
}

fn triangle(y: &[DVec3], [i, j, k]: [usize; 3]) -> Nearest {
    let normal = triangle_normal(y[i], y[j], y[k]);
    let flat = normal.length_squared() < f64::MIN_POSITIVE;
    let sides = [[j, k], [k, i], [i, j]];
    let area = |[p, q]: [usize; 2]| normal.dot(triangle_normal(O, y[p], y[q]));
    let areas = if flat { [0.0; 3] } else { sides.map(area) };
    let facing = (0..3).filter(|&n| areas[n] <= 0.0).map(|n| segment(y, sides[n]));
    facing.reduce(nearer).unwrap_or_else(|| {
        inside(normal * normal.dot(y[i]) / normal.length_squared(), [i, j, k], areas)
    })
}

fn tetrahedron(y: &[DVec3]) -> Nearest {
    let sides = [[1, 3, 2], [0, 2, 3], [0, 3, 1], [0, 1, 2]];
    let whole = volume(y[0], y[1], y[2], y[3]);
    let sign = if whole == 0.0 { 0.0 } else { whole.signum() };
    let volumes = sides.map(|[p, q, r]| sign * volume(y[p], y[q], y[r], O));
    let facing = (0..4).filter(|&n| volumes[n] <= 0.0).map(|n| triangle(y, sides[n]));
    facing.reduce(nearer).unwrap_or_else(|| inside(O, [0, 1, 2, 3], volumes))
}

/// v lies inside the face on `indices`, with λ proportional to `sizes`.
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
    let both = p.carriers() | q.carriers();
    if both == p.carriers() {
        p
    } else if both == q.carriers() || q.v.length_squared() < p.v.length_squared() {
        q
    } else {
        p
    }
}
