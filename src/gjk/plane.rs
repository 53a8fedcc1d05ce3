//! The point nearest the origin O of a segment or a triangle in the plane: the two cases of 2D.
//!
//! `regions.rs` does the same in space, with the derivations. Here a cross product is one number,
//! and a triangle that contains O needs no projection, since O is then v itself.

use glam::{DVec2, DVec3};

use super::{Nearest, regions};
use crate::geometry::plane_area;

/// v(co Y) for two or three points with z = 0. `None` for anything else, and for points in one line.
#[inline(always)]
pub(super) fn nearest(y: &[DVec3]) -> Option<Nearest> {
    match *y {
        [p, q] if p.z == 0.0 && q.z == 0.0 => {
            Some(segment([p, q].map(DVec3::truncate), [0, 1], None))
        }
        [p, q, r] if p.z == 0.0 && q.z == 0.0 && r.z == 0.0 => {
            triangle([p, q, r].map(DVec3::truncate))
        }
        _ => None,
    }
}

/// The ends p and q have these `indices`. `area` is p × q, if that is known already.
#[inline(always)]
fn segment([p, q]: [DVec2; 2], [i, j]: [usize; 2], area: Option<f64>) -> Nearest {
    let edge = q - p;
    let lengths = [q.dot(edge), -p.dot(edge)];
    if lengths[1] <= 0.0 || edge.length_squared() < f64::MIN_POSITIVE {
        Nearest::inside(p.extend(0.0), [i], [1.0])
    } else if lengths[0] <= 0.0 {
        Nearest::inside(q.extend(0.0), [j], [1.0])
    } else {
        let v = -edge.perp() * area.unwrap_or_else(|| plane_area(p, q)) / edge.length_squared();
        Nearest::inside(v.extend(0.0), [i, j], lengths)
    }
}

/// O cuts the triangle in three. A part whose area has the wrong sign has O beyond its side.
#[inline(always)]
fn triangle(y: [DVec2; 3]) -> Option<Nearest> {
    let sides = [[1, 2], [2, 0], [0, 1]];
    let areas = [plane_area(y[1], y[2]), plane_area(y[2], y[0]), plane_area(y[0], y[1])];
    let (whole, bulk) =
        (areas[0] + areas[1] + areas[2], areas[0].abs() + areas[1].abs() + areas[2].abs());
    if whole.abs() <= 1e-9 * bulk || bulk * bulk < f64::MIN_POSITIVE {
        return None;
    }
    let facing = crate::geometry::Subset::of(areas.map(|area| area * whole <= 0.0));
    let side = |n: usize| segment(sides[n].map(|i| y[i]), sides[n], Some(areas[n]));
    Some(
        regions::nearest_side(facing, 2, side)
            .unwrap_or_else(|| Nearest::inside(DVec3::ZERO, [0, 1, 2], areas)),
    )
}
