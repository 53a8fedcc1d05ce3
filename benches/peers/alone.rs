//! The workloads that compare GJK Lab only with itself.

use fastrand::Rng;
use gjk_lab::geometry::Convex;
use gjk_lab::gjk::distance;
use gjk_lab::gjk::{Tracker, for_benchmarks as inside};

use crate::inputs::{self, MIXED, Placement, SHAPES, cases, cloud, posed, seeded};
use crate::timing::{pass, race, report, time};

/// Seconds a distance, between two hulls with this many vertices in all.
pub struct Cost {
    pub vertices: usize,
    pub scanning: f64,
    pub climbing: f64,
}

/// Two hulls that turn by about a degree a frame while B circles A.
pub fn warm(name: &str, vertices: usize) {
    let rng = &mut seeded();
    let shapes = [(); 2].map(|()| inputs::hull(rng, vertices));
    let spins = [(); 2].map(|()| inputs::on_sphere(rng) * 1f64.to_radians());
    let frame = |n: u32| {
        let (sin, cos) = (0.005 * f64::from(n)).sin_cos();
        let positions = [[0.0; 3], [2.5 * cos, 2.5 * sin, 0.0]];
        let radians = spins.map(|spin| spin * f64::from(n));
        [0, 1].map(|i| (i, Placement { position: positions[i].into(), radians: radians[i] }))
    };
    let frames = posed(&shapes, &(0..4000).map(frame).collect::<Vec<_>>());
    let mut tracker = Tracker::default();
    for [a, b] in &frames {
        assert!((tracker.distance(a, b).distance - distance(a, b).distance).abs() < 1e-10);
    }
    let warm = || {
        let mut tracker = Tracker::default();
        pass(&frames, |[a, b]| tracker.distance(a, b))
    };
    report(name, ["warm", "cold"], race([&warm, &|| pass(&frames, |[a, b]| distance(a, b))]));
}

/// K to a budget of 1,000 vertices, as the viewer builds it while a shape turns.
pub fn outline(name: &str, shape: fn(&mut Rng) -> Convex) {
    let rng = &mut seeded();
    let shapes: Vec<_> = (0..SHAPES).map(|_| shape(rng)).collect();
    let pairs = posed(&shapes, &cases(rng, 20, MIXED, Placement::in_space));
    let [seconds] = race([&|| pass(&pairs, |[a, b]| inside::difference_vertices(a, b, 1000))]);
    println!("{name:<19} ours {}", time(seconds));
}

/// The paper's experiment: how the cost of a distance grows with the number of vertices.
pub fn growth() -> Vec<Cost> {
    let cost = |each: usize| {
        let rng = &mut seeded();
        let both = |_| inside::scanned_and_climbed(&cloud(rng, each, inputs::on_sphere));
        let (scanned, climbed): (Vec<_>, Vec<_>) = (0..SHAPES).map(both).unzip();
        let cases = cases(rng, 2000, MIXED, Placement::in_space);
        let (scanned, climbed) = (posed(&scanned, &cases), posed(&climbed, &cases));
        let run = |[a, b]: &[Convex; 2]| distance(a, b);
        assert!(scanned.iter().map(run).eq(climbed.iter().map(run)), "climbing changed an answer");
        let [climbing, scanning] = race([&|| pass(&climbed, run), &|| pass(&scanned, run)]);
        report(&format!("growth-{}", 2 * each), ["climb", "scan"], [climbing, scanning]);
        Cost { vertices: 2 * each, scanning, climbing }
    };
    (3..=12).map(|power| cost(1 << power)).collect()
}
