//! Hill climbing and the vectorised scan, against the definition of a support point.

use std::f64::consts::TAU;

use fastrand::Rng;

use crate::geometry::polytope::Polytope;
use crate::geometry::tests::{random_point, random_pose, v3};
use crate::geometry::{DVec3, Dimension};

const KINDS: [&str; 12] = [
    "lattice",
    "flat lattice",
    "near repeats",
    "prism",
    "cone",
    "polygon",
    "nearly flat polygon",
    "nearly flat cloud",
    "nearly flat faces",
    "needle",
    "sphere",
    "solid cloud",
];

/// Points with many ties and near ties, in any order.
fn awkward_cloud(rng: &mut Rng, kind: &str) -> Vec<DVec3> {
    let (count, sides) = (rng.usize(1..150), rng.u32(3..60));
    let noise = 10f64.powi(-rng.i32(6..18));
    let mut point = || {
        let p = random_point(rng, Dimension::Three, 1.0);
        let (sin, cos) = (TAU * f64::from(rng.u32(0..sides)) / f64::from(sides)).sin_cos();
        let rim = v3(cos, sin, 0.0);
        match kind {
            "lattice" => (2.5 * p).round(),
            "flat lattice" => (4.5 * p).round().with_z(0.0),
            "near repeats" => (1.5 * p).round() + noise * p,
            "prism" => rim.with_z(p.z.round()),
            "cone" if p.z > 0.9 => DVec3::Z,
            "cone" | "polygon" => rim,
            "nearly flat polygon" => rim.with_z(noise * p.z),
            "nearly flat cloud" => p.with_z(noise * p.z),
            "nearly flat faces" => p.with_z(p.z.signum() + noise * rng.f64()),
            "needle" => p * v3(1.0, noise, noise),
            "sphere" => p.normalize(),
            _ => p,
        }
    };
    (0..count).map(|_| point()).collect()
}

#[test]
fn climbing_agrees_with_the_scan() {
    let mut rng = Rng::with_seed(1);
    for round in 0..600 {
        let mut points = awkward_cloud(&mut rng, KINDS[round % KINDS.len()]);
        let mut axes = DVec3::AXES;
        if rng.bool() {
            let reach = 10f64.powi(rng.i32(0..5));
            let pose = random_pose(&mut rng, Dimension::Three, reach);
            points.iter_mut().for_each(|p| *p = pose.apply(*p));
            axes = axes.map(|axis| pose.rotation * axis);
        }
        let both = [true, false].map(|climbs| Polytope::prepared(points.clone(), climbs));
        let faces = &both[0].hull.faces;
        for _ in 0..100 {
            let random = random_point(&mut rng, Dimension::Three, 1.0);
            let square = match rng.u8(0..3) {
                0 if !faces.is_empty() => faces[rng.usize(..faces.len())].normal,
                1 => (points[rng.usize(..points.len())] - points[0]).cross(random),
                _ => axes.iter().map(|&axis| axis * f64::from(rng.i8(-1..=1))).sum(),
            };
            let nudged = square + random * 10f64.powi(-rng.i32(10..17));
            for eta in [random, square, -square, nudged] {
                let expected = both[0].plain_support(eta);
                assert_eq!(both.each_ref().map(|p| p.support(eta)), [expected; 2], "{round} {eta}");
            }
        }
    }
}

#[test]
fn a_direction_that_is_not_finite_still_gives_a_point() {
    let points: Vec<_> = (0..100).map(f64::from).map(|t| v3(t.cos(), t.sin(), t)).collect();
    let polytope = Polytope::prepared(points.clone(), true);
    for eta in [DVec3::NAN, DVec3::INFINITY, v3(0.0, f64::NEG_INFINITY, 0.0)] {
        assert!(points.contains(&polytope.support(eta)));
    }
}
