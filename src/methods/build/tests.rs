use super::*;
use crate::methods::Run;
use crate::methods::tests::example;
use glam::DVec3;

#[test]
fn each_vertex_of_a_has_a_frame_and_the_hull_stands_in_for_a_lost_one() {
    let timeline = &Run::of(&example("pentagon-triangle", "build")).timeline;
    assert_eq!(timeline.resolve(DIFFERENCES.at(4)), DIFFERENCES.at(4));
    assert_eq!(timeline.resolve(DIFFERENCES.at(5)), HULL.first());
}

#[test]
fn the_trial_points_stay_in_the_rounded_shapes() {
    let mut scene = crate::methods::parse(
        "a = { points = [[0, 0]], radius = 2 }\nb = { points = [[3, 0]], radius = 2 }
         view = { method = 'build', trial.a = [0, 9] }",
    )
    .unwrap();
    scene.view.frame = TRIAL.first();
    let run = Run::of(&scene);
    let shown = run.at(scene.view.frame, scene.view.layers);
    assert_eq!(
        crate::figure::places(&shown.controls().single_points()),
        [DVec3::Y * 2.0, DVec3::X * 3.0]
    );
    assert!(shown.caption().prose.contains("never leaves $K^r$"));
}
