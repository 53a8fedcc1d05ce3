use super::*;
use crate::analysis::displaced;
use crate::gjk::{Answer, Bodies};
use crate::methods::tests::example;

#[test]
fn a_warm_start_gives_the_same_distances_in_fewer_iterations() {
    for name in ["fly-by", "tumbling-box", "robot-arm"] {
        let scene = example(name, "motion");
        let run = Trajectory::of(&scene);
        for (time, moment) in run.moments.iter().enumerate() {
            let now = displaced(scene.unions(), Some(run.path.displacement(time)));
            let cold = Answer::of(Bodies::new(&now, scene.dimension), Default::default());
            assert!(
                (moment.distance - cold.contact.closest.distance).abs() < 1e-9,
                "{name} {time}"
            );
        }
        assert!(run.total(|moment| moment.warm) < run.total(|moment| moment.cold), "{name}");
    }
}
