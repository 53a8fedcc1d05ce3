//! The concave mesh of the benchmarks.

use std::f64::consts::TAU;

use gjk_lab::geometry::DVec3;

/// The points and triangles of a ring of radius 2 about the z axis. Its tube is about 0.5 in
/// radius, and ridged like a rope. It has `count` triangles, to within 1%.
pub fn ring(count: u32) -> (Vec<DVec3>, Vec<[u32; 3]>) {
    let across = (f64::from(count) / 5.0).sqrt().round() as u32;
    let along = (count + across) / (2 * across);
    let grid = || (0..along).flat_map(|i| (0..across).map(move |j| (i, j)));
    let point = |(i, j): (u32, u32)| {
        let [u, v] = [(i, along), (j, across)].map(|(n, all)| TAU * f64::from(n) / f64::from(all));
        let tube = 0.5 + 0.08 * (5.0 * u + 3.0 * v).sin();
        (DVec3::new(u.cos(), u.sin(), 0.0) * (2.0 + tube * v.cos())).with_z(tube * v.sin())
    };
    let at = |i: u32, j: u32| i % along * across + j % across;
    let halves = |(i, j): (u32, u32)| {
        [[at(i, j), at(i + 1, j), at(i + 1, j + 1)], [at(i, j), at(i + 1, j + 1), at(i, j + 1)]]
    };
    (grid().map(point).collect(), grid().flat_map(halves).collect())
}
