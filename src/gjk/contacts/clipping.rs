//! A contact manifold: the points at which two overlapping shapes push on each other.
//!
//! GJK and EPA give one point, and a box cannot rest on one point. So take the face that the contact
//! normal belongs to, the *reference* face, and the face of the other shape that lies against it, the
//! *incident* face. Cut the incident face down to the part that is over the reference face, and keep
//! its vertices that are behind it. In 2D a face is an edge.

use glam::DVec3;

use crate::geometry::{Convex, Dimension, Pose, Shape, mean, unit};
use crate::gjk::{Contact, Pair, distance};

/// A face belongs to the contact normal if their directions differ by less than this angle.
pub(super) const ALIGNED: f64 = 1e-5;
/// The flat end of a cylinder or a cone is clipped as a polygon with this many vertices.
const RIM_POINTS: u8 = 8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    /// On the surface of the incident shape.
    pub(crate) at: DVec3,
    pub(crate) depth: f64,
}

pub(crate) struct Face {
    /// In order round it. A point or a segment with no face of its own stands for one.
    pub(crate) vertices: Vec<DVec3>,
    /// Outwards, and of length 1.
    pub(crate) normal: DVec3,
}

/// One side of the reference face, and what is left of the incident face after it.
pub(crate) struct Clip {
    pub(crate) through: [DVec3; 2],
    /// Away from the reference face.
    pub(crate) outward: DVec3,
    pub(crate) left: Vec<DVec3>,
}

pub(crate) struct Clipping {
    /// The shape that has the reference face: 0 for A, and 1 for B.
    pub(crate) owner: usize,
    pub(crate) reference: Face,
    pub(crate) incident: Face,
    pub(crate) clips: Vec<Clip>,
    /// Each vertex that is left, with its depth, which is negative in front of the reference face.
    pub(crate) candidates: Vec<Point>,
}

/// `None` if no face is within the angle `aligned` of the contact normal and no two edges lie along each
/// other, as when two edges cross in 3D or a shape is an ellipsoid. Rounded shapes are clipped by their cores.
pub(crate) fn clip(
    pair: Pair<'_>,
    normal: DVec3,
    dimension: Dimension,
    tolerance: f64,
    aligned: f64,
) -> Option<Clipping> {
    // faces: of the two that face each other, the one with the contact normal is the reference.
    let of_a = facing(pair.a, normal, dimension, tolerance)?;
    let of_b = facing(pair.b, -normal, dimension, tolerance)?;
    let is_a_aligned = of_a.normal.distance(normal) < aligned;
    let is_b_aligned = of_b.normal.distance(-normal) < aligned;
    // A flat face is a better reference than a polygon that stands for a disc.
    let prefers_b = pair.a.shape.is_curved() && !pair.b.shape.is_curved() && is_b_aligned;
    let (owner, reference, incident, radius) = if is_a_aligned && !prefers_b {
        (0, of_a, of_b, pair.b.radius)
    } else if is_b_aligned {
        (1, of_b, of_a, pair.a.radius)
    } else {
        let [of_a, of_b] = parallel_edges([of_a, of_b], normal, tolerance)?;
        (0, of_a, of_b, pair.b.radius)
    };

    // clip: cut off what lies beyond each side of the reference face.
    let (mut left, mut clips) = (incident.vertices.clone(), Vec::new());
    for (through, outward) in reference.sides() {
        left = behind_plane(&left, through[0], outward, tolerance);
        clips.push(Clip { through, outward, left: left.clone() });
    }

    // depths: each point has its own, measured along the reference face's normal.
    let point = |vertex: DVec3| Point {
        at: vertex - radius * reference.normal,
        depth: (reference.vertices[0] - vertex).dot(reference.normal) + pair.radii(),
    };
    let candidates = left.into_iter().map(point).collect();
    Some(Clipping { owner, reference, incident, clips, candidates })
}

/// The one point that EPA gives: B's deepest in A.
pub(crate) fn deepest_point(pair: Pair<'_>, contact: &Contact) -> Point {
    // B is taken well clear along the normal, where its closest point is that one and is well defined.
    let away = contact.normal * (contact.depth() + 0.01 * (pair.size + pair.radii()));
    Point { at: distance(pair.a, &pair.b.translated(away)).point_b - away, depth: contact.depth() }
}

/// Of each face, the edge that lies farthest towards the other, if those two are parallel. Each then
/// stands for a face with the contact normal, as for two capsules side by side.
fn parallel_edges([of_a, of_b]: [Face; 2], normal: DVec3, tolerance: f64) -> Option<[Face; 2]> {
    let edge = |Face { mut vertices, .. }: Face, normal: DVec3| {
        let top = vertices.iter().map(|vertex| vertex.dot(normal)).fold(f64::MIN, f64::max);
        vertices.retain(|vertex| vertex.dot(normal) >= top - tolerance);
        let [p, q] = vertices[..] else { return None };
        Some((unit(q - p)?, Face { vertices, normal }))
    };
    let ((along_a, of_a), (along_b, of_b)) = (edge(of_a, normal)?, edge(of_b, -normal)?);
    (along_a.cross(along_b).length() < ALIGNED).then_some([of_a, of_b])
}

/// What a cylinder or a cone turns towards `direction`: a flat end, as a polygon with a vertex at its
/// farthest point, or the straight line along its side, which has no normal of its own.
fn facing_of_round(shape: &Convex, direction: DVec3) -> Option<Face> {
    let (radius, height, top_radius) = match shape.shape {
        Shape::Cylinder { radius, height } => (radius, height, radius),
        Shape::Cone { radius, height } => (radius, height, 0.0),
        _ => return None,
    };
    let local = shape.pose.inverse_rotate(direction);
    let across =
        Some(local.with_y(0.0)).filter(|it| it.length() > 1e-12).and_then(unit).unwrap_or(DVec3::X);
    let on_rim = |up: f64, outwards: DVec3| {
        shape.pose.apply(
            outwards * if up > 0.0 { top_radius } else { radius } + DVec3::Y * up * height / 2.0,
        )
    };
    let (up, side_normal) =
        (local.y.signum(), unit(across * height + DVec3::Y * (radius - top_radius))?);
    if local.dot(side_normal) >= local.y.abs() || (up > 0.0 && top_radius == 0.0) {
        return Some(Face {
            vertices: vec![on_rim(-1.0, across), on_rim(1.0, across)],
            normal: DVec3::ZERO,
        });
    }
    let turned = |n: u8| {
        Pose::new(DVec3::ZERO, DVec3::Y * 360.0 * f64::from(n) / f64::from(RIM_POINTS))
            .apply(across)
    };
    let vertices = (0..RIM_POINTS).map(|n| on_rim(up, turned(n))).collect();
    Some(Face { vertices, normal: shape.pose.rotation * DVec3::Y * up })
}

/// Of the faces that have most of the shape's farthest vertices along `direction`, the one that is most
/// nearly perpendicular to it.
fn facing(shape: &Convex, direction: DVec3, dimension: Dimension, tolerance: f64) -> Option<Face> {
    let Some(hull) = shape.shape.hull() else { return facing_of_round(shape, direction) };
    let vertices: Vec<DVec3> =
        hull.vertices.iter().map(|&vertex| shape.pose.apply(vertex)).collect();
    let is_flat = hull.rank < dimension.m();
    let face = |indices: &[usize], normal: DVec3| {
        // A flat shape has a face on each side.
        let outward = if is_flat { direction } else { vertices[indices[0]] - mean(&vertices) };
        Face {
            vertices: indices.iter().map(|&i| vertices[i]).collect(),
            normal: normal * normal.dot(outward).signum(),
        }
    };
    let top = shape.support(direction).dot(direction) - tolerance;
    let farthest =
        |indices: &[usize]| indices.iter().filter(|&&i| vertices[i].dot(direction) >= top).count();
    let all: Vec<(&[usize], DVec3)> = match dimension {
        Dimension::Two => (hull.edges.iter())
            .filter_map(|edge| {
                Some((
                    &edge.ends[..],
                    unit((vertices[edge.ends[1]] - vertices[edge.ends[0]]).cross(DVec3::Z))?,
                ))
            })
            .collect(),
        Dimension::Three => hull
            .faces
            .iter()
            .map(|it| (&it.vertices[..], shape.pose.rotation * it.normal))
            .collect(),
    };
    let most = all.iter().map(|it| farthest(it.0)).max();
    let best = (all.into_iter().filter(|it| Some(farthest(it.0)) == most))
        .map(|(indices, normal)| face(indices, normal))
        .max_by(|p, q| p.normal.dot(direction).total_cmp(&q.normal.dot(direction)));
    Some(best.unwrap_or(Face { vertices, normal: DVec3::ZERO }))
}

impl Face {
    /// Each side's ends, and its outward normal within the face. In 2D a side is one end of the edge.
    fn sides(&self) -> Vec<([DVec3; 2], DVec3)> {
        let (centre, count) = (mean(&self.vertices), self.vertices.len());
        let side = |i: usize| {
            let (p, q) = (self.vertices[i], self.vertices[(i + 1) % count]);
            let (ends, outward) = if count == 2 {
                ([p, p], p - q)
            } else {
                ([p, q], (p - centre).reject_from(q - p))
            };
            Some((ends, unit(outward)?))
        };
        (0..count).filter_map(side).collect()
    }
}

/// The part of a polygon that is behind a plane, by the method of Sutherland and Hodgman.
fn behind_plane(polygon: &[DVec3], through: DVec3, outward: DVec3, tolerance: f64) -> Vec<DVec3> {
    let mut kept: Vec<DVec3> = Vec::new();
    let mut keep = |point: DVec3| {
        // A segment is gone round there and back, and so meets the plane twice.
        if kept.iter().all(|other| other.distance(point) > tolerance) {
            kept.push(point);
        }
    };
    for (&p, &q) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let [from, to] = [p, q].map(|end| (end - through).dot(outward));
        if from <= tolerance {
            keep(p);
        }
        if from.min(to) < -tolerance && from.max(to) > tolerance {
            keep(p.lerp(q, from / (from - to)));
        }
    }
    kept
}
