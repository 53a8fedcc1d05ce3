use super::*;
use crate::methods::Run;
use crate::methods::tests::example;

#[test]
fn alone_it_has_the_frames_and_captions_that_follow_the_distance() {
    for name in ["overlap", "containment", "overlap-3d", "touching"] {
        let [alone, after] = ["depth", "gjk"].map(|method| Run::of(&example(name, method)));
        assert!(after.timeline.frames.ends_with(&alone.timeline.frames), "{name}");
        for &frame in &alone.timeline.frames {
            let said = |run: &Run| run.at(frame, Default::default()).caption().prose;
            assert_eq!(said(&alone), said(&after));
        }
    }
}

#[test]
fn shapes_that_are_apart_get_the_reason() {
    for (name, reason) in [("pentagon-triangle", "shapes are apart"), ("capsule", "two radii")] {
        let scene = example(name, "depth");
        let run = Run::of(&scene);
        assert!(run.at(DEPTH_RESULT.first(), scene.view.layers).caption().prose.contains(reason));
        assert!(Depth.solve(&scene).is_err_and(|refusal| refusal.0.contains(reason)));
    }
}

#[test]
fn the_last_row_of_the_table_has_the_depth() {
    let scene =
        crate::methods::parse("a.box = [4, 4]\nb = { box = [2, 2], position = [2.5, 0.2] }")
            .unwrap();
    let report = Depth.solve(&scene).unwrap();
    let rows = report.table.json(scene.dimension);
    let last = rows.as_array().unwrap().last().unwrap();
    assert_eq!([&report.json["depth"], &last["lower"], &last["upper"]], [0.5; 3].each_ref());
}

#[test]
fn each_step_lights_its_own_lines() {
    let run = Run::of(&example("overlap", "depth"));
    for (step, code) in [(FACE, "nearest_first"), (SUPPORT, ".support("), (EXPAND, ".insert(")] {
        assert!(run.at(step.first(), Default::default()).source().lit_code().contains(code));
    }
}
