//! The Voronoi regions of a simplex.

use glam::DVec3;

use super::{Hull, Span, affine_weights, members};

/// The points of `window` whose nearest point of the simplex `y` is carried by `subset`.
///
/// For such a point x, the foot of x on aff S has every λ ≥ 0, and no other point of the simplex
/// lies on x's side of that foot. These are Johnson's two sign tests, and both are affine in x.
pub(crate) fn voronoi_region(y: &[DVec3], subset: usize, window: &Hull) -> Hull {
    let face: Vec<DVec3> = members(subset).map(|i| y[i]).collect();
    let span = Span::of(&face, 0.0);
    let mut region = window.clone();
    for i in 0..face.len() {
        region = region.clipped(|x| -affine_weights(&face, x, 0.0)[i]);
    }
    for other in members(!subset).filter_map(|j| y.get(j)) {
        let towards = span.offset(*other);
        region = region.clipped(|x| (x - face[0]).dot(towards));
    }
    region
}
