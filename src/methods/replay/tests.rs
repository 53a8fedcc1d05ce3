use crate::checking::gallery::ENTRIES;
use crate::checking::{Log, Verdict, replay};
use crate::lesson::link::Link;
use crate::methods::Run;
use crate::methods::tests::check_every_frame;
use crate::scene::Scene;
use crate::text::{Ink, Type};

const LOG: &str = "gjk a (-4, 1) (0, -1) (1, 3) (-3, 4) (-5, 3)\ngjk b (1, -3) (5, -2) (4, 1)\n\
    gjk support (0,1) (-4,7)\ngjk support (4,-7) (-4,-2)\ngjk apart\n\
    gjk support (0,-1) (4,-7)\ngjk support (-4,7) (4,2)\ngjk support (8,0) (10,-5)\ngjk distance 4\n\
    gjk support (0,1) (nan,7)\ngjk overlap";

fn replayed(log: &str) -> Scene {
    replay::scene_of(&Verdict::of(Log::read(log, None).unwrap()).unwrap()).unwrap()
}

#[test]
fn a_replay_opens_on_the_first_wrong_step_and_travels_in_a_link() {
    let scene = replayed(LOG);
    let Ok(Link::Scene(linked)) =
        Link::read(&Link::Scene(Box::new(scene.clone())).write().unwrap())
    else {
        panic!()
    };
    let run = Run::of(&linked);
    let shown = run.at(linked.view.frame, linked.view.layers);
    assert_eq!(
        (shown.frame.to_string(), shown.verdict().amount),
        ("step 3".into(), "Step 3 is wrong".into())
    );
    assert!(shown.caption().formula.ends_with("= -32 < 0"));
    // This program works on B − A, so the figure has its shapes the other way round.
    assert_eq!(scene.pair([0, 0])[0].shape.given_points().len(), 3);

    let next = shown.readouts().links.pop().unwrap().scene;
    assert_eq!(next.view.frame.to_string(), "step 1");
    [scene, next].into_iter().for_each(|scene| check_every_frame("replay", scene));
}

#[test]
fn a_log_is_not_judged_against_shapes_that_have_been_moved() {
    let mut scene = replayed(LOG);
    scene.bodies[0].placement.position.x += 1.0;
    assert!(Run::of(&scene).refusal.is_some());
}

#[test]
fn every_page_of_the_gallery_opens_on_its_fault_and_is_drawn_whole() {
    for entry in &ENTRIES {
        let scene = entry.bug.page();
        let run = Run::of(&scene);
        let shown = run.at(scene.view.frame, scene.view.layers);
        let lit =
            shown.readouts().listing.unwrap().rows.into_iter().find(|row| row.frame == shown.frame);
        assert_eq!(lit.unwrap().is_right, Some(false), "{}", entry.name);
        assert!(!Type::new(14.0, Ink::Text).prose(entry.bug.explanation()).faulty);
        check_every_frame(entry.name, scene);
    }
}

#[test]
fn a_replay_opens_on_the_wrong_step_of_epa_and_names_its_point_by_the_step() {
    let scene = replayed(
        "gjk a (-3, -2) (4, -2) (5, 2) (0, 4) (-4, 1)\ngjk b (0, 0)\n\
         gjk support (1, 0) (5, 2)\ngjk support (-5, -2) (-3, -2)\ngjk support (-1, 2) (0, 4)\n\
         gjk support (2, 5) (0, 4)\ngjk depth 3.71 (2, 5)",
    );
    let run = Run::of(&scene);
    let shown = run.at(scene.view.frame, scene.view.layers);
    let caption = shown.caption();
    assert_eq!(shown.frame.to_string(), "step 4");
    assert!(
        caption.formula.contains("w_{4}")
            && caption.prose.contains("EPA must expand the one that is nearest")
    );
    check_every_frame("replay of EPA", scene);
}
