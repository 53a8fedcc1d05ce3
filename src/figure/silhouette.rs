//! The outline of a convex set as it is seen from one side.

use glam::{DVec2, DVec3};

use super::Projection;
use crate::analysis::Solid;
use crate::geometry::{Convex, convex_hull_2d, unit};
use crate::gjk::Pair;

const MAX_VERTICES: usize = 500;

/// The vertices of a solid's outline as `projection` sees it, anticlockwise.
pub(crate) fn silhouette(solid: &Solid, projection: &Projection) -> Vec<DVec3> {
    if solid.hull.rank < 3 { solid.vertices() } else { outline(solid, projection) }
}

/// The same seen from above.
pub(crate) fn shadow(solid: &Solid, projection: &Projection) -> Vec<DVec3> {
    outline(solid, &Projection { right: DVec3::X, up: DVec3::NEG_Z, out: DVec3::Y, ..*projection })
}

/// The outline of a pair's rounded difference, with no solid built.
pub(crate) fn difference_silhouette(pair: Pair<'_>, projection: &Projection) -> Vec<DVec3> {
    traced(|eta| pair.support(eta, 0).w + pair.radii() * eta, projection)
}

/// The same for one rounded shape.
pub(crate) fn convex_silhouette(convex: &Convex, projection: &Projection) -> Vec<DVec3> {
    traced(|eta| convex.support(eta) + convex.radius * eta, projection)
}

/// Where the hull only approximates a set, the outline is still that of the set itself.
fn outline(solid: &Solid, projection: &Projection) -> Vec<DVec3> {
    match &solid.exact {
        Some(set) => {
            traced(|eta| solid.pose.apply(set.support(solid.pose.inverse_rotate(eta))), projection)
        }
        None => hull_silhouette(solid, projection),
    }
}

/// The outline of the very faces that are drawn.
pub(crate) fn hull_silhouette(solid: &Solid, projection: &Projection) -> Vec<DVec3> {
    let (hull, out) = (&solid.hull, solid.pose.inverse_rotate(projection.out));
    // Only where a front face meets a back one, which saves sorting all the vertices.
    let facing: Vec<f64> = hull.faces.iter().map(|face| face.normal.dot(out)).collect();
    let mut on_rim = vec![hull.rank < 3; hull.vertices.len()];
    for edge in hull.edges.iter().filter(|_| hull.rank == 3) {
        let [f, g] = edge.faces;
        if facing[f] * facing[g] <= 1e-9 || f == g {
            edge.ends.iter().for_each(|&end| on_rim[end] = true);
        }
    }
    let rim = hull.vertices.iter().zip(on_rim).filter(|vertex| vertex.1);
    let vertices: Vec<DVec3> = rim.map(|vertex| solid.pose.apply(*vertex.0)).collect();
    let seen: Vec<DVec2> = vertices.iter().map(|&vertex| projection.exact(vertex)).collect();
    convex_hull_2d(&seen).into_iter().map(|i| vertices[i]).collect()
}

/// From a support function: each side is split at the point that sticks out most, until none does
/// by as much as a third of a pixel.
fn traced(support: impl Fn(DVec3) -> DVec3, projection: &Projection) -> Vec<DVec3> {
    let [right, up, left, down] =
        [projection.right, projection.up, -projection.right, -projection.up].map(&support);
    let size = (right - left).dot(projection.right).max((up - down).dot(projection.up));
    // This keeps a circle under `MAX_VERTICES` at any zoom.
    let enough = projection.length(0.3).max(5e-5 * size);
    let (mut ring, mut ahead) = (vec![right], vec![right, down, left, up]);
    while let (Some(&from), Some(&to)) = (ring.last(), ahead.last()) {
        let eta = unit((to - from).cross(projection.out))
            .filter(|_| ring.len() + ahead.len() < MAX_VERTICES);
        match eta
            .map(|eta| (eta, support(eta)))
            .filter(|&(eta, tip)| (tip - from).dot(eta) > enough)
        {
            Some((_, tip)) => ahead.push(tip),
            None => ring.extend(ahead.pop()),
        }
    }
    ring.pop();
    ring
}
