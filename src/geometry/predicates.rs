//! Areas, volumes and normals that stay right on slivers.

use glam::{DVec2, DVec3};
use robust::{Coord, Coord3D};

/// Twice the area of the triangle, positive if it runs anticlockwise. The sign is exact.
pub(super) fn area(a: DVec2, b: DVec2, c: DVec2) -> f64 {
    let [a, b, c] = [a, b, c].map(|p| Coord { x: p.x, y: p.y });
    robust::orient2d(a, b, c)
}

/// Six times the volume, positive if `d` is on the side of (b − a) × (c − a). The sign is exact.
#[inline(always)]
pub(crate) fn volume(a: DVec3, b: DVec3, c: DVec3, d: DVec3) -> f64 {
    let (p, q, r) = (a - d, b - d, c - d);
    let rounded = -p.dot(q.cross(r));
    // Rounding cannot have moved it by this much, so nearly always the sign is settled.
    let error_bound = 1e-15 * p.abs().element_sum() * q.abs().element_sum() * r.abs().element_sum();
    if rounded.abs() > error_bound { rounded } else { exact_volume(a, b, c, d) }
}

#[cold]
fn exact_volume(a: DVec3, b: DVec3, c: DVec3, d: DVec3) -> f64 {
    let [a, b, c, d] = [a, b, c, d].map(|p| Coord3D { x: p.x, y: p.y, z: p.z });
    -robust::orient3d(a, b, c, d)
}

/// (b − a) × (c − a), accurate in direction even when the three points are nearly in line.
#[inline(always)]
pub(crate) fn triangle_normal(a: DVec3, b: DVec3, c: DVec3) -> DVec3 {
    let (e, f) = (b - a, c - a);
    let normal = e.cross(f);
    // Above about 2° between the edges, cancellation costs no more than five bits.
    if normal.length_squared() > 1e-3 * e.length_squared() * f.length_squared() {
        normal
    } else {
        compensated_normal(a, b, c)
    }
}

/// The z of `triangle_normal(a, b, O)` for two points of the plane z = 0.
#[inline(always)]
pub(crate) fn plane_area(a: DVec2, b: DVec2) -> f64 {
    let (e, f) = (b - a, -a);
    let area = e.perp_dot(f);
    if area * area > 1e-3 * e.length_squared() * f.length_squared() {
        area
    } else {
        compensated_normal(a.extend(0.0), b.extend(0.0), DVec3::ZERO).z
    }
}

/// The same cross product with the rounding of each subtraction and product added back.
#[cold]
fn compensated_normal(a: DVec3, b: DVec3, c: DVec3) -> DVec3 {
    let (e, f) = (b - a, c - a);
    let lost = |p: DVec3, difference: DVec3| {
        let minus_a = difference - p;
        (p - (difference - minus_a)) - (a + minus_a)
    };
    let minor = |i: usize, j: usize| {
        let product = e[j] * f[i];
        e[i].mul_add(f[j], -product) - e[j].mul_add(f[i], -product)
    };
    let leading = DVec3::new(minor(1, 2), minor(2, 0), minor(0, 1));
    leading + (lost(b, e).cross(f) + e.cross(lost(c, f)))
}
