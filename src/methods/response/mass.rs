//! The centre of mass and the inertia of a body whose mass of 1 is spread evenly.
//!
//! The body is cut into tetrahedra, triangles, segments or points, whose moments are known.

use glam::{DMat3, DVec3};

use crate::geometry::{Concave, Convex, Dimension, Hull, Union, mean, unit};

/// A round part is taken as the hull of its support points in this many directions along each side
/// of a cube. A body of many parts gets the second number.
const SAMPLES: [u8; 2] = [14, 4];
const FEW_PARTS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Mass {
    pub(super) centre: DVec3,
    /// I, about the centre, as the body lies at the start.
    pub(super) inertia: DMat3,
    pub(super) inverse_inertia: DMat3,
    /// No point of the body is farther than this from the centre.
    pub(super) reach: f64,
    /// Every convex part holds a ball with this radius.
    pub(super) thickness: f64,
}

/// The integrals of 1, x and xxᵀ.
#[derive(Clone, Copy)]
struct Moments(f64, DVec3, DMat3);

/// For points, segments, triangles and tetrahedra in turn.
struct Sums([Moments; 4]);

impl Mass {
    pub(super) fn of(body: &Union, dimension: Dimension) -> Self {
        let origin = body.bounds(Union::ROOT).centre();
        let mut sums = Sums([Moments(0.0, DVec3::ZERO, DMat3::ZERO); 4]);
        let samples = SAMPLES[usize::from(body.part_count() > FEW_PARTS)];
        let mut thickness = f64::INFINITY;
        for (index, member) in body.members.iter().enumerate() {
            let (pose, radius) = (member.hull.pose, member.hull.radius);
            let placed = |point: DVec3| pose.rotation * point + (pose.position - origin);
            let Some(concave) = &member.concave else {
                let hull = hull_of(&member.hull, dimension, samples);
                sums.add_hull(&hull, placed);
                thickness = thickness.min(inner_radius(&hull, dimension));
                continue;
            };
            // The margins of a concave shape's parts overlap, so its mass is all in its core.
            for part in 0..concave.part_count() {
                let mut inner = 0.0;
                if let Some(&triangle) = concave.triangle(part) {
                    sums.add_face(concave, triangle, pose.apply_inverse(origin), placed);
                } else if let Some(hull) = body.part(body.first_part(index) + part).shape.hull() {
                    sums.add_hull(&hull, placed);
                    inner = inner_radius(&hull, dimension);
                }
                thickness = thickness.min(inner + radius);
            }
        }

        // Beside a solid, a sheet weighs nothing.
        let Moments(size, first, second) =
            sums.0.into_iter().rfind(|sum| sum.0 > 0.0).unwrap_or(sums.0[0]);
        let (offset, centre) = (first / size, origin + first / size);
        let spread = second * size.recip() - outer(offset);
        let trace = spread.x_axis.x + spread.y_axis.y + spread.z_axis.z;
        // A segment has no inertia about itself, and a point has none at all.
        let inertia = DMat3::IDENTITY * trace * (1.0 + 1e-9) - spread;
        let inverse_inertia = if trace > 0.0 { inertia.inverse() } else { DMat3::ZERO };
        let reach = body.members.iter().map(|it| reach(&it.hull, centre) + it.hull.radius);
        Self { centre, inertia, inverse_inertia, reach: reach.fold(0.0, f64::max), thickness }
    }
}

/// No point of the part's core is farther than this from `centre`.
pub(super) fn reach(part: &Convex, centre: DVec3) -> f64 {
    let centre = part.pose.apply_inverse(centre);
    match part.shape.vertices() {
        Some(vertices) => vertices.iter().map(|it| it.distance(centre)).fold(0.0, f64::max),
        None => centre.length() + part.shape.bounding_radius(),
    }
}

impl Sums {
    /// Adds a simplex whose length, area or volume is `size`.
    fn add(&mut self, vertices: &[DVec3], size: f64) {
        let (count, sum) = (vertices.len() as f64, vertices.iter().sum::<DVec3>());
        let squares = vertices.iter().map(|&vertex| outer(vertex)).sum::<DMat3>() + outer(sum);
        let moments = &mut self.0[vertices.len() - 1];
        moments.0 += size;
        moments.1 += sum * (size / count);
        moments.2 += squares * (size / (count * (count + 1.0)));
    }

    fn add_hull(&mut self, hull: &Hull, placed: impl Fn(DVec3) -> DVec3) {
        let vertices: Vec<DVec3> = hull.vertices.iter().map(|&vertex| placed(vertex)).collect();
        match vertices[..] {
            [p] => return self.add(&[p], 1.0),
            [p, q] => return self.add(&[p, q], p.distance(q)),
            _ => {}
        }
        let inside = mean(&vertices);
        for face in &hull.faces {
            for side in face.vertices[1..].windows(2) {
                let [p, q, r] = [face.vertices[0], side[0], side[1]].map(|i| vertices[i]);
                let area = (q - p).cross(r - p) / 2.0;
                match hull.rank {
                    2 => self.add(&[p, q, r], area.length()),
                    _ => self.add(&[inside, p, q, r], area.dot(p - inside).abs() / 3.0),
                }
            }
        }
    }

    /// A triangle of a surface. If it bounds a solid, its tetrahedron to `apex` counts too, and is
    /// negative if it lies on the outer side. A file's own order of vertices cannot be trusted for that.
    fn add_face(
        &mut self,
        surface: &Concave,
        [p, q, r]: [DVec3; 3],
        apex: DVec3,
        placed: impl Fn(DVec3) -> DVec3,
    ) {
        let (area, middle) = ((q - p).cross(r - p) / 2.0, (p + q + r) / 3.0);
        let off = 1e-6 * area.length().sqrt() * unit(area).unwrap_or_default();
        let [behind, in_front] = [-off, off].map(|it| f64::from(surface.encloses(middle + it)));
        self.add(&[p, q, r].map(&placed), area.length());
        self.add(&[apex, p, q, r].map(placed), (behind - in_front) * area.dot(p - apex) / 3.0);
    }
}

/// In the part's local frame. A round part's samples have its symmetries, and so its centre.
fn hull_of(part: &Convex, dimension: Dimension, samples: u8) -> Hull {
    if let Some(hull) = part.shape.hull().filter(|_| part.radius == 0.0) {
        return hull;
    }
    let (count, depths) = match dimension {
        Dimension::Two => (4 * samples, 1),
        Dimension::Three => (samples, samples),
    };
    let on_side = |n: u8, of: u8| f64::from(2 * n + 1) / f64::from(of) - 1.0;
    let mut points = Vec::new();
    for (i, j) in (0..count).flat_map(|i| (0..depths).map(move |j| (i, j))) {
        let (s, t) = (on_side(i, count), on_side(j, depths));
        for eta in &[[1.0, s, t], [s, 1.0, t], [s, t, 1.0]][..dimension.m()] {
            // The cube is a little uneven, so that no direction is a tie along a diagonal.
            let eta = (DVec3::from(*eta) * DVec3::new(1.0, 1.003, 1.007)).normalize();
            points.extend([eta, -eta].map(|eta| part.shape.support(eta) + part.radius * eta));
        }
    }
    Hull::of(&points)
}

/// The distance from the mean of a hull's vertices to its boundary.
fn inner_radius(hull: &Hull, dimension: Dimension) -> f64 {
    let (vertices, centre) = (&hull.vertices, mean(&hull.vertices));
    let to_edge =
        |[i, j]: [usize; 2]| (vertices[i] - centre).reject_from(vertices[j] - vertices[i]);
    let distances: Vec<f64> = match (hull.rank, dimension) {
        (2, Dimension::Two) => hull.edges.iter().map(|it| to_edge(it.ends).length()).collect(),
        (3, _) => (hull.faces.iter())
            .map(|face| face.normal.dot(vertices[face.vertices[0]] - centre).abs())
            .collect(),
        _ => Vec::new(),
    };
    distances.into_iter().reduce(f64::min).unwrap_or(0.0)
}

/// xxᵀ.
fn outer(x: DVec3) -> DMat3 {
    DMat3::from_cols(x * x.x, x * x.y, x * x.z)
}
