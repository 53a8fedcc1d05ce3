//! The point of a simplex nearest the origin O, found from the Voronoi region that contains O.
//!
//! The same two steps serve for a segment, a triangle and a tetrahedron with the points yᵢ.
//!
//! 1. Project O onto the line, plane or space of the points, and find the barycentric coordinates
//!    λⁱ of the projection. If all are positive, it lies inside the simplex, and it is v.
//! 2. Otherwise some λⁱ ≤ 0, which says that O is beyond the side opposite yᵢ. We say that this
//!    side *faces* O. Then v lies on a side that faces O, so solve those sides in the same way.
//!
//! v always comes from cross products, never from the sum Σλⁱyᵢ. Near contact that sum is mostly
//! rounding, and the next η would point anywhere.

use glam::DVec3;

use super::Nearest;
use crate::geometry::{Subset, triangle_normal, volume};

const O: DVec3 = DVec3::ZERO;

/// v(co Y) for one to four points, affinely independent or not.
#[inline(always)]
pub(crate) fn nearest(y: &[DVec3]) -> Nearest {
    match y.len() {
        1 => vertex(y, 0),
        2 => segment(y, [0, 1]),
        3 => triangle(y, [0, 1, 2]),
        _ => tetrahedron(y),
    }
}

fn vertex(y: &[DVec3], i: usize) -> Nearest {
    Nearest::inside(y[i], [i], [1.0])
}

/// The points of the line are yᵢ + t·`edge`. The nearest is perpendicular to the edge:
///
/// ```text
/// (yᵢ + t·edge)·edge = 0,   so   λʲ = t = −yᵢ·edge/|edge|²   and   λⁱ = 1 − t = yⱼ·edge/|edge|²
/// ```
///
/// `lengths` are the two numerators. The projection is also perpendicular to `normal` = yᵢ × yⱼ,
/// and its distance from O is |normal|/|edge|. So v = edge × normal/|edge|².
#[inline(always)]
fn segment(y: &[DVec3], [i, j]: [usize; 2]) -> Nearest {
    let edge = y[j] - y[i];
    let lengths = [y[j].dot(edge), -y[i].dot(edge)];
    if lengths[1] <= 0.0 || is_zero(edge) {
        vertex(y, i)
    } else if lengths[0] <= 0.0 {
        vertex(y, j)
    } else {
        let normal = triangle_normal(y[i], y[j], O);
        Nearest::inside(edge.cross(normal) / edge.length_squared(), [i, j], lengths)
    }
}

/// The projection of O onto the plane is p = `normal`·(normal·yᵢ)/|normal|². It cuts the triangle
/// in three, and λⁱ is the signed area of the part opposite yᵢ, divided by the whole area:
///
/// ```text
/// λⁱ = normal·((yⱼ − p) × (y_k − p))/|normal|² = normal·(yⱼ × y_k)/|normal|²
/// ```
///
/// p drops out because it is parallel to the normal. `areas` are the three numerators.
#[inline(always)]
fn triangle(y: &[DVec3], [i, j, k]: [usize; 3]) -> Nearest {
    let normal = triangle_normal(y[i], y[j], y[k]);
    let sides = [[j, k], [k, i], [i, j]];
    let areas = [
        normal.dot(triangle_normal(y[j], y[k], O)),
        normal.dot(triangle_normal(y[k], y[i], O)),
        normal.dot(triangle_normal(y[i], y[j], O)),
    ];
    // Three points in line have no inside, so every side must be tried.
    let facing = Subset::of(areas.map(|area| area <= 0.0 || is_zero(normal)));
    match nearest_side(facing, 2, |n| segment(y, sides[n])) {
        Some(on_side) => on_side,
        None => {
            Nearest::inside(normal * normal.dot(y[i]) / normal.length_squared(), [i, j, k], areas)
        }
    }
}

/// O is its own projection. It cuts the tetrahedron in four, and λⁱ is the signed volume of the
/// part opposite yᵢ, divided by the `whole` volume:
///
/// ```text
/// λ³ = volume(y₀, y₁, y₂, O)/volume(y₀, y₁, y₂, y₃),   and likewise for the other sides
/// ```
///
/// `volumes` are the four numerators, times the sign of the denominator.
fn tetrahedron(y: &[DVec3]) -> Nearest {
    let whole = volume(y[0], y[1], y[2], y[3]);
    // Four points in one plane have no inside, so every side must be tried.
    let sign = if whole == 0.0 { 0.0 } else { whole.signum() };
    let sides = [[1, 3, 2], [0, 2, 3], [0, 3, 1], [0, 1, 2]];
    let volumes = [
        sign * volume(y[1], y[3], y[2], O),
        sign * volume(y[0], y[2], y[3], O),
        sign * volume(y[0], y[3], y[1], O),
        sign * volume(y[0], y[1], y[2], O),
    ];
    let facing = Subset::of(volumes.map(|volume| volume <= 0.0));
    nearest_side(facing, 3, |n| triangle(y, sides[n]))
        .unwrap_or_else(|| Nearest::inside(O, [0, 1, 2, 3], volumes))
}

/// The nearest point of the `facing` sides, which have `points` points each; `None` if no side
/// faces O. `solve(n)` gives the nearest point of the side opposite point n.
#[inline(always)]
pub(super) fn nearest_side(
    facing: Subset,
    points: usize,
    solve: impl Fn(usize) -> Nearest,
) -> Option<Nearest> {
    let mut best = None;
    for n in facing.members() {
        let next = solve(n);
        // The whole simplex lies behind a facing side, so a projection inside that side is v.
        if next.face().len() == points {
            return Some(next);
        }
        best = Some(best.map_or(next, |best| nearer(best, next)));
    }
    best
}

/// The better of two sides' answers. A face that includes the other cannot be farther, which
/// settles it even when rounding makes the two lengths equal.
fn nearer(p: Nearest, q: Nearest) -> Nearest {
    if p.face().includes(q.face()) {
        p
    } else if q.face().includes(p.face()) || q.v.length_squared() < p.v.length_squared() {
        q
    } else {
        p
    }
}

/// Whether `vector` is too short to divide by.
fn is_zero(vector: DVec3) -> bool {
    vector.length_squared() < f64::MIN_POSITIVE
}
