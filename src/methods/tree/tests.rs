use super::*;
use crate::gjk::{Bodies, distance};
use crate::methods::tests::{check_every_frame, example};

const CONCAVE: [&str; 3] = ["gear", "maze", "mug"];

#[test]
fn no_pair_of_parts_is_nearer_than_its_boxes_and_the_bounds_only_rise() {
    for name in CONCAVE {
        let scene = example(name, "tree");
        let unions = scene.unions();
        let bodies = Bodies::new(&unions, scene.dimension);
        let run = Recording::of(bodies);
        assert!(run.first_rounds.is_sorted_by(|p, q| p.bound <= q.bound + 1e-12), "{name}");
        for round in run.shown() {
            let [of_a, of_b] = [0, 1].map(|side| unions[side].parts_under(round.nodes[side]));
            for parts in of_a.iter().flat_map(|&i| of_b.iter().map(move |&j| [i, j])) {
                let [a, b] = bodies.pair(parts);
                assert!(distance(&a, &b).distance >= round.bound - 1e-12, "{name} {parts:?}");
            }
        }
        assert!((run.best.distance - scene.distance().distance).abs() < 1e-12, "{name}");
        assert!(run.best.distance > 0.05 && run.best.gjk_runs < run.pairs / 3, "{name}");
    }
}

#[test]
fn by_the_last_round_every_pair_has_had_gjk_or_been_ruled_out() {
    for name in CONCAVE {
        let scene = example(name, "tree");
        let run = Recording::of(Bodies::new(&scene.unions(), scene.dimension));
        let settled: Vec<u64> =
            run.shown().map(|round| round.after.ruled_out + round.after.best.gjk_runs).collect();
        assert!(settled.is_sorted() && settled.last() == Some(&run.pairs), "{name}: {settled:?}");
    }
}

#[test]
fn every_method_draws_concave_shapes_whole_when_they_overlap() {
    for (name, method) in ["gear", "mug"]
        .iter()
        .flat_map(|name| crate::methods::METHODS.iter().map(move |it| (name, it)))
    {
        let mut scene = example(name, method.name());
        scene.bodies[1].placement.position.x -= 1.3;
        assert_eq!(scene.distance().distance, 0.0);
        check_every_frame(&format!("{name} {}", method.name()), scene);
    }
}
