use fastrand::Rng;
use glam::DVec3;

use super::*;
use crate::geometry::tests::{DIMENSIONS, random_curved, random_polytope};
use crate::geometry::{Convex, Pose};
use crate::gjk::distance;
use crate::methods::tests::example;

#[test]
fn the_bounds_hold_the_true_distance_in_every_iteration() {
    let (mut rng, mut apart) = (Rng::with_seed(66), 0);
    for round in 0..1200 {
        let shape = if round % 3 == 0 { random_curved } else { random_polytope };
        let [a, b] = [(); 2].map(|()| shape(&mut rng, DIMENSIONS[round % 2]));
        let truth = distance(&a, &b).distance;
        apart += usize::from(truth > 0.0);
        for method in [FrankWolfe::Gilbert, FrankWolfe::Nesterov] {
            let run = Recording::of(method, Pair::new(&a, &b), Settings::default());
            let each = run.trace.iterations.iter().map(|it| [it.own.lower, it.own.v.w.length()]);
            for [lower, upper] in each.chain([run.bounds()]) {
                assert!(
                    lower <= truth + 1e-9 && truth <= upper + 1e-9,
                    "{round}: {lower} {truth} {upper}"
                );
            }
            assert!(method == FrankWolfe::Gilbert || run.bounds()[1] - truth < 1e-9, "{round}");
        }
    }
    assert!((200..1000).contains(&apart));
}

#[test]
fn gilbert_zigzags_where_gjk_ends_and_momentum_helps_on_close_curves() {
    let count = |name: &str, method: &'static str| {
        let scene = example(name, method);
        let [a, b] = scene.pair([0, 0]);
        crate::methods::of_view(&scene.view).effort(&scene, Pair::new(&a, &b)).unwrap().len()
    };
    assert!(count("zigzag", "gilbert") > 5 * count("zigzag", "gjk"));
    assert!(count("close-ellipsoids", "nesterov") < count("close-ellipsoids", "gjk"));
}

#[test]
fn momentum_saves_over_a_third_of_the_support_calls_on_random_close_ellipsoids() {
    let (mut rng, mut calls) = (Rng::with_seed(2022), [0, 0]);
    for _ in 0..100 {
        let mut vector = |least: f64, most: f64| {
            DVec3::from([(); 3].map(|()| least + (most - least) * rng.f64()))
        };
        let [a, b] = [(); 2].map(|()| Convex::ellipsoid(vector(0.05, 0.5)));
        let (far, turn) = (3.0 * vector(-1.0, 1.0).normalize(), vector(0.0, 360.0));
        let apart = distance(&a, &b.clone().with_pose(Pose::new(far, turn)));
        let near = far + (apart.point_a - apart.point_b) * (1.0 - 0.01 / apart.distance);
        let (b, mut settings) = (b.with_pose(Pose::new(near, turn)), Settings::default());
        settings.tolerances.gap = 1e-6;
        let pair = Pair::new(&a, &b);
        let mut gjk = crate::gjk::Gjk::cold(pair, settings);
        calls[0] += std::iter::from_fn(|| gjk.step().ok()).count();
        calls[1] += Recording::of(FrankWolfe::Nesterov, pair, settings).trace.iterations.len();
    }
    assert!(3 * calls[1] < 2 * calls[0], "{calls:?}");
}
