//! Seeded shapes and poses, in our types and in parry's.

use std::f64::consts::TAU;
use std::ops::Range;

use fastrand::Rng;
use gjk_lab::geometry::{Convex, DVec3, Pose};
use parry2d_f64::math as flat;
use parry3d_f64::math as solid;

/// How far apart the centres are. The shapes have a radius of about 1, so some pairs overlap.
pub const MIXED: Range<f64> = 1.2..3.2;

/// How many different shapes a workload draws its pairs from.
pub const SHAPES: usize = 8;

/// Every workload starts afresh, so that its inputs do not depend on which others ran.
pub fn seeded() -> Rng {
    Rng::with_seed(1988)
}

pub fn on_circle(rng: &mut Rng) -> DVec3 {
    let (sin, cos) = (TAU * rng.f64()).sin_cos();
    DVec3::new(cos, sin, 0.0)
}

pub fn on_sphere(rng: &mut Rng) -> DVec3 {
    let z = 2.0 * rng.f64() - 1.0;
    (on_circle(rng) * (1.0 - z * z).sqrt()).with_z(z)
}

pub fn in_ball(rng: &mut Rng) -> DVec3 {
    on_sphere(rng) * rng.f64().cbrt()
}

pub fn cloud(rng: &mut Rng, count: usize, point: fn(&mut Rng) -> DVec3) -> Vec<DVec3> {
    (0..count).map(|_| point(rng)).collect()
}

pub fn hull(rng: &mut Rng, vertices: usize) -> Convex {
    Convex::hull(cloud(rng, vertices, on_sphere)).unwrap()
}

pub fn ellipsoid(rng: &mut Rng) -> Convex {
    Convex::ellipsoid(DVec3::new(1.0, 0.5 + 0.5 * rng.f64(), 0.5 + 0.5 * rng.f64()))
}

pub fn for_parry(points: &[DVec3]) -> Vec<solid::Vector> {
    points.iter().map(|p| p.to_array().into()).collect()
}

/// A pose that both libraries can be given.
#[derive(Clone, Copy)]
pub struct Placement {
    pub position: DVec3,
    /// About x, then y, then z.
    pub radians: DVec3,
}

impl Placement {
    /// Every rotation is equally likely.
    pub fn in_space(rng: &mut Rng, distance: f64) -> Self {
        let radians = DVec3::new(TAU * rng.f64(), (2.0 * rng.f64() - 1.0).asin(), TAU * rng.f64());
        Self { position: on_sphere(rng) * distance, radians }
    }

    pub fn in_plane(rng: &mut Rng, distance: f64) -> Self {
        Self { position: on_circle(rng) * distance, radians: DVec3::Z * TAU * rng.f64() }
    }

    pub fn ours(self) -> Pose {
        Pose::new(self.position, self.radians * 360.0 / TAU)
    }

    pub fn parry3d(self) -> solid::Pose {
        let rotation = solid::Rotation::from_rotation_z(self.radians.z)
            * solid::Rotation::from_rotation_y(self.radians.y)
            * solid::Rotation::from_rotation_x(self.radians.x);
        solid::Pose::from_parts(self.position.to_array().into(), rotation)
    }

    pub fn parry2d(self) -> flat::Pose {
        flat::Pose::new(flat::Vector::new(self.position.x, self.position.y), self.radians.z)
    }
}

/// For A and for B: which of the shapes it is, and where.
pub type Case = [(usize, Placement); 2];

/// A stays at the origin, and B's centre is `apart` from it.
pub fn cases(
    rng: &mut Rng,
    count: usize,
    apart: Range<f64>,
    place: fn(&mut Rng, f64) -> Placement,
) -> Vec<Case> {
    let case = |_| {
        let distance = apart.start + (apart.end - apart.start) * rng.f64();
        [0.0, distance].map(|distance| (rng.usize(..SHAPES), place(rng, distance)))
    };
    (0..count).map(case).collect()
}

pub fn posed(shapes: &[Convex], cases: &[Case]) -> Vec<[Convex; 2]> {
    let pose = |(i, at): (usize, Placement)| shapes[i].clone().with_pose(at.ours());
    cases.iter().map(|case| case.map(pose)).collect()
}
