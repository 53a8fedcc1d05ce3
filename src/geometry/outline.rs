//! Boundaries built from a support function alone, and with them K = A − B (eq. 18, 21).
//!
//! These are for drawing. GJK itself always uses the exact support functions.

use std::collections::BinaryHeap;
use std::f64::consts::TAU;

use glam::DVec3;

use super::{Convex, Dimension, Hull, IncrementalHull, QueuedFacet, unit};

/// Up to this many pairs of vertices, the hull of all differences is the quicker way to K.
const FEW_PAIRS: usize = 1000;

/// An edge is sharp if the normals on its two sides have a dot product below this, which is 120°.
const SHARP: f64 = -0.5;

/// How closely a boundary is followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Detail {
    pub(crate) dimension: Dimension,
    /// The most vertices to spend on it.
    pub(crate) budget: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Outline {
    pub(crate) hull: Hull,
    /// The budget ran out.
    pub(crate) cut_short: bool,
    /// And a visible part of the set was then still missing.
    pub(crate) coarse: bool,
}

impl Outline {
    fn whole(hull: Hull) -> Self {
        Self { hull, cut_short: false, coarse: false }
    }
}

/// The boundary of one shape in its local frame, rounded by `radius`.
pub(crate) fn outline(convex: &Convex, radius: f64, detail: Detail) -> Outline {
    let shape = &convex.shape;
    let curved = radius > 0.0 || shape.is_curved();
    let fits = !curved && shape.vertices().is_some_and(|all| all.len() <= detail.budget);
    match fits.then(|| shape.hull()).flatten() {
        Some(hull) => Outline::whole(hull),
        None => refine(|eta| shape.support(eta), radius, curved, detail),
    }
}

/// The boundary of A − B rounded by `radius`, with both positions left out: they only shift it.
pub(crate) fn difference(a: &Convex, b: &Convex, radius: f64, detail: Detail) -> Outline {
    if radius == 0.0
        && let (Some(of_a), Some(of_b)) = (a.shape.vertices(), b.shape.vertices())
        && of_a.len().saturating_mul(of_b.len()) <= FEW_PAIRS
    {
        let pairs = of_a
            .iter()
            .flat_map(|&x| of_b.iter().map(move |&y| a.pose.rotation * x - b.pose.rotation * y));
        return Outline::whole(Hull::of(&pairs.collect::<Vec<_>>()));
    }
    let curved = radius > 0.0 || a.shape.is_curved() || b.shape.is_curved();
    refine(|eta| a.rotated_support(eta) - b.rotated_support(-eta), radius, curved, detail)
}

/// A support point that is not yet in the hull.
#[derive(Clone, Copy, Default)]
struct Missing {
    point: DVec3,
    /// A facet that it is beyond.
    facet: usize,
    /// How far it sticks out of the hull, at least.
    height: f64,
}

/// Grows an incremental hull by the support points along its facets' normals, until none sticks out.
fn refine(core: impl Fn(DVec3) -> DVec3, radius: f64, curved: bool, detail: Detail) -> Outline {
    let support = |eta: DVec3| core(eta) + radius * eta;
    let width = |&axis: &DVec3| (support(axis) - support(-axis)).dot(axis);
    let size = detail.dimension.axes().iter().map(width).fold(1e-50, f64::max);
    let tolerance = size
        * match (curved, detail.dimension) {
            (false, _) => 1e-11,
            (true, Dimension::Two) => 4e-5,
            (true, Dimension::Three) => 6e-4,
        };
    let first = [support(DVec3::X), support(-DVec3::X)];
    let mut boundary =
        match IncrementalHull::seed(&first, detail.dimension, 1e-9 * size, |&p| p, support) {
            Ok(simplex) => IncrementalHull::simplex(simplex),
            Err(normal) => return flat(support, normal, tolerance, detail),
        };
    // A vertex makes about six facets; making room once saves copying them all again and again.
    boundary.facets.reserve(6 * detail.budget.min(1000));
    let missing = |boundary: &IncrementalHull, facet: usize| {
        let point = support(boundary.facets[facet].normal);
        let height = -boundary.distance(facet, point);
        if height > tolerance && boundary.sees(facet, point) {
            Some(Missing { point, facet, height })
        } else {
            curved.then(|| beyond_sharp_edge(boundary, facet, support, tolerance)).flatten()
        }
    };
    // Every vertex of a polytope is wanted, so while the budget is far off any order will do.
    // Taking facets in turn halves the support queries: many are removed before their turn.
    let mut next = 0;
    while !curved && next < boundary.facets.len() && boundary.points.len() < detail.budget / 2 {
        if boundary.facets[next].alive
            && let Some(Missing { point, facet, .. }) = missing(&boundary, next)
        {
            boundary.insert(point, facet);
        }
        next += 1;
    }
    let left_out = add_farthest_first(&mut boundary, next, missing, detail.budget);
    let hull = match detail.dimension {
        Dimension::Two => Hull::of(&boundary.points),
        Dimension::Three => Hull::of_boundary(&boundary),
    };
    let visible = if curved { 5e-3 * size } else { 0.0 };
    Outline { hull, cut_short: left_out > 0.0, coarse: left_out > visible }
}

/// A thin set, such as a coin, can reach far beyond a sharp edge of the hull and still lie close to
/// the planes of both its facets. So look along the direction halfway between their normals.
fn beyond_sharp_edge(
    boundary: &IncrementalHull,
    facet: usize,
    support: impl Fn(DVec3) -> DVec3,
    tolerance: f64,
) -> Option<Missing> {
    let (here, vertices) = (&boundary.facets[facet], boundary.vertices(facet));
    let beyond = |side: usize| {
        let neighbour = here.neighbours[side];
        let other = boundary.facets[neighbour].normal;
        let eta = (here.normal.dot(other) < SHARP).then(|| unit(here.normal + other))??;
        let (point, on_edge) = (support(eta), vertices[(side + 1) % vertices.len()]);
        let height = (point - boundary.points[on_edge]).dot(eta);
        let facet = [facet, neighbour].into_iter().find(|&f| boundary.sees(f, point))?;
        (height > tolerance).then_some(Missing { point, facet, height })
    };
    (0..vertices.len()).filter_map(beyond).max_by(|p, q| p.height.total_cmp(&q.height))
}

/// Always adds the `missing` point that sticks out most, among those of the facets from `first` on.
/// Gives the height of the next one if the budget ends that, and otherwise 0.
fn add_farthest_first(
    boundary: &mut IncrementalHull,
    first: usize,
    missing: impl Fn(&IncrementalHull, usize) -> Option<Missing>,
    budget: usize,
) -> f64 {
    let (mut queue, mut farthest) = (BinaryHeap::new(), Vec::new());
    let mut fresh = first..boundary.facets.len();
    loop {
        farthest.resize(fresh.end, Missing::default());
        let alive = fresh.filter(|&facet| boundary.facets[facet].alive);
        for found in alive.filter_map(|facet| missing(boundary, facet)) {
            if found.height > farthest[found.facet].height {
                farthest[found.facet] = found;
                queue.push(QueuedFacet { priority: found.height, facet: found.facet });
            }
        }
        match std::iter::from_fn(|| queue.pop()).find(|next| boundary.facets[next.facet].alive) {
            None => return 0.0,
            Some(next) if boundary.points.len() >= budget => return next.priority,
            Some(next) => fresh = boundary.insert(farthest[next.facet].point, next.facet),
        }
    }
}

/// As `refine`, for a set that is flat across `normal`: split each side until none sticks out.
fn flat(
    support: impl Fn(DVec3) -> DVec3,
    normal: DVec3,
    tolerance: f64,
    detail: Detail,
) -> Outline {
    let (u, v) = normal.any_orthonormal_pair();
    let around = |i: u8| f64::from(i) * TAU / 8.0;
    let mut points: Vec<DVec3> =
        (0..8).map(|i| support(u * libm::cos(around(i)) + v * libm::sin(around(i)))).collect();
    loop {
        let hull = Hull::of(&points);
        let up = hull.faces.first().map_or(normal, |face| face.normal);
        let sides = hull.vertices.iter().zip(hull.vertices.iter().cycle().skip(1));
        let beyond = sides.filter_map(|(&p, &q)| {
            let eta = unit((q - p).cross(up))?;
            Some(support(eta)).filter(|&tip| (tip - p).dot(eta) > tolerance)
        });
        let new: Vec<DVec3> = beyond.filter(|tip| !points.contains(tip)).collect();
        if new.is_empty() || points.len() >= detail.budget {
            return Outline { hull, cut_short: !new.is_empty(), coarse: !new.is_empty() };
        }
        points.extend(new);
    }
}
