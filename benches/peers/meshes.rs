//! Concave meshes, against parry's `TriMesh`.

use std::f64::consts::TAU;

use gjk_lab::geometry::{DVec3, Dimension, Union};
use gjk_lab::gjk::for_benchmarks::tree_bounds;
use gjk_lab::gjk::proximity;
use parry3d_f64::query;
use parry3d_f64::shape::TriMesh;

use crate::inputs::{Placement, for_parry, in_ball, seeded};
use crate::ring::ring;
use crate::versus::{AGREE, compare};

const PAIRS: usize = 24;

/// Two rings that are linked as in a chain, with about 0.05 to 0.8 between them.
pub fn distance(name: &str, triangles: u32) {
    let ((points, triangles), rng) = (ring(triangles), &mut seeded());
    let ours = Union::surface(&points, &triangles).unwrap();
    let theirs = TriMesh::new(for_parry(&points), triangles).unwrap();
    let linked = |_| {
        let [turn, around] = [(); 2].map(|()| TAU * rng.f64());
        let away = DVec3::new(around.cos(), around.sin(), 0.0) * (2.05 + 0.6 * rng.f64());
        let upright = DVec3::new(TAU / 4.0, 0.0, around) + 0.15 * in_ball(rng);
        [
            Placement { position: DVec3::ZERO, radians: DVec3::Z * turn },
            Placement { position: away + 0.15 * in_ball(rng), radians: upright },
        ]
    };
    let cases: Vec<[Placement; 2]> = (0..PAIRS).map(linked).collect();
    let our_poses: Vec<_> = cases.iter().map(|case| case.map(Placement::ours)).collect();
    let their_poses: Vec<_> = cases.iter().map(|case| case.map(Placement::parry3d)).collect();
    compare(
        name,
        (&our_poses, |[a, b]| {
            proximity(&ours.moved(a), &ours.moved(b), Dimension::Three).closest.distance
        }),
        (&their_poses, |[a, b]| query::distance(a, &theirs, b, &theirs).unwrap().distance),
        |_, ours, theirs| ours > 0.0 && (ours - theirs).abs() <= AGREE,
    );
}

/// The tree of boxes of one ring. parry's mesh owns its lists, so it has to copy them too.
pub fn build(name: &str, triangles: u32) {
    let (points, triangles) = ring(triangles);
    compare(
        name,
        (&[&points], |points| tree_bounds(points, &triangles)),
        (&[for_parry(&points)], |points| {
            TriMesh::new(points.clone(), triangles.clone()).unwrap().local_aabb()
        }),
        |_, ours, theirs| {
            ours.map(|it| it.to_array()) == [theirs.mins, theirs.maxs].map(|it| it.to_array())
        },
    );
}
