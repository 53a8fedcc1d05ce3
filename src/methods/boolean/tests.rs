use std::collections::HashSet;

use fastrand::Rng;

use super::algorithm::Stop;
use super::cases::{Case, Feature};
use super::*;
use crate::geometry::tests::{DIMENSIONS, random_curved, random_polytope, v3};
use crate::geometry::{Convex, Dimension};
use crate::gjk::{Pair, Settings, Status, Vertex, contact, regions};
use crate::methods::Run;
use crate::methods::tests::{check_every_frame, example, frame};

fn trace(scene: &Scene) -> Recording {
    let [a, b] = scene.pair([0, 0]);
    Recording::of(Pair::new(&a, &b), scene.view_settings(), scene.dimension)
}

fn random_shape(rng: &mut Rng, m: Dimension) -> Convex {
    match rng.u8(0..4) {
        0 => random_curved(rng, m),
        1 => random_polytope(rng, m).with_radius(rng.f64()),
        _ => random_polytope(rng, m),
    }
}

#[test]
fn it_agrees_with_the_distance_even_very_near_contact() {
    let (mut rng, settings, mut seen) = (Rng::with_seed(1), Settings::default(), HashSet::new());
    for round in 0..1500 {
        let m = DIMENSIONS[round % 2];
        let (a, b) = (random_shape(&mut rng, m), random_shape(&mut rng, m));
        let size = Pair::new(&a, &b).size;
        let first = contact(Pair::new(&a, &b), settings, m, size);
        for gap in [first.signed(), 1e-3, -1e-3, 1e-8, -1e-8, 0.0] {
            let b = b.translated(first.normal * (gap - first.signed()));
            let pair = Pair::new(&a, &b);
            let (stop, truth) =
                (Recording::of(pair, settings, m).stop, contact(pair, settings, m, size));
            assert_ne!(stop, Stop::IterationLimit, "{round} {gap}");
            if truth.status != Status::Touching {
                let apart = truth.status == Status::Separated;
                assert_eq!(stop == Stop::SeparatingPlane, apart, "{round} {gap}");
                seen.insert((apart, m.m()));
            }
        }
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn every_case_keeps_the_part_that_is_nearest_to_the_origin() {
    let (mut rng, mut asked) = (Rng::with_seed(2), HashSet::new());
    for round in 0..20_000 {
        // Whole coordinates give many ties, and thin shapes give tetrahedra that face O twice.
        let m = DIMENSIONS[round % 2];
        let mut whole = |most: i32| f64::from(rng.i32(-most..=most));
        let depth = if m == Dimension::Two { 0 } else { 20 };
        let points: Vec<DVec3> =
            (0..8).map(|_| v3(whole(3) + 1.0, whole(20), whole(depth))).collect();
        let (a, b) = (Convex::hull(points).unwrap(), Convex::hull([DVec3::ZERO]).unwrap());
        let run = Recording::of(Pair::new(&a, &b), Settings::default(), m);
        for (case, kept) in run.search.iterations.iter().filter_map(|it| it.own.as_ref()) {
            let distance = |feature: Feature| {
                regions::nearest(&Vec::from_iter(case.points_of(feature).iter().map(|it| it.w))).v
            };
            let v = distance(Feature::Inside);
            assert!(distance(*kept).distance(v) < 1e-12, "{round}");
            assert!(case.direction_from(*kept).normalize_or_zero().dot(v) < 1e-12 - v.length());
            asked.extend(case.tests.iter().map(|test| (test.question.word(), test.passed())));
        }
    }
    // A point a that has passed O leaves O beside its edges, so that answer has its own test.
    asked.insert(("along", false));
    assert_eq!(asked.len(), 12, "each of the six questions gets both answers: {asked:?}");
}

#[test]
fn an_origin_behind_the_newest_point_keeps_that_point_alone() {
    let [a, b, c] = [v3(1.0, 1.0, 0.0), v3(3.0, 1.0, 0.0), v3(1.0, 3.0, 0.0)]
        .map(|w| Vertex { w, ..Vertex::default() });
    for older in [&[b][..], &[b, c], &[c, b]] {
        assert_eq!(Case::new(a, older, Dimension::Two).solve(), Feature::Vertex);
    }
}

#[test]
fn equal_cubes_intersect_although_the_direction_is_zero() {
    let run = trace(&example("equal-cubes", "boolean"));
    let (case, kept) = run.search.iterations.last().unwrap().own.as_ref().unwrap();
    assert_eq!((run.stop, case.direction_from(*kept)), (Stop::OriginOnSimplex, DVec3::ZERO));
}

#[test]
fn the_scene_that_cycles_ends_by_passing_over_a_face() {
    let run = trace(&example("boolean-cycle", "boolean"));
    // The example's note says that it happens at k = 4.
    let mut tests = run.search.iterations[4].own.as_ref().unwrap().0.tests.iter();
    assert!(tests.any(|test| matches!(test.question, Question::Nearer(..)) && test.passed()));
    assert_eq!(run.stop, Stop::SeparatingPlane);
}

#[test]
fn a_run_worked_by_hand() {
    let scene = crate::methods::parse(
        "a.points = [[-3, -1], [4, -2], [0, 3]]
        b.points = [[0, 0]]
        start_direction = [1, 0]
        view.method = 'boolean'",
    )
    .unwrap();
    let run = Run::of(&scene);
    let formula = |name: &str| run.at(frame(name), scene.view.layers).caption().formula;
    for (name, working) in [
        ("test 0", r"(-3, -1) \cdot (-4, 2) = 10 > 0"),
        ("sign_1 0", r"(7, -1) \cdot (3, 1) = 20 > 0"),
        ("cross 0", r"(7, -1, 0) \times (3, 1, 0) = (0, 0, 10)"),
        ("direction 1", r"(0, 0, 10) \times (7, -1, 0) = (10, 70)"),
        ("extend 1", "(0, 0, 31)"),
        ("sign_1 1", r"(155, 124) \cdot (0, -3) = -372 < 0"),
        ("sign_2 1", r"(-124, 93) \cdot (0, -3) = -279 < 0"),
    ] {
        assert!(formula(name).ends_with(working), "{name}: {}", formula(name));
    }
    assert_eq!(run.timeline.step(frame("sign_2 1"), 1), RESULT.first());
    assert_eq!(Boolean.solve(&scene).unwrap().json["stop"], "origin_enclosed");
}

#[test]
fn unions_intersect_if_any_pair_of_parts_does() {
    let answer = |x: f64| {
        let text = format!(
            "a.parts = [{{ box = [1, 1] }}, {{ box = [1, 1], position = [4, 0] }}]
            b = {{ box = [1, 1], position = [{x}, 0.2] }}"
        );
        Boolean.solve(&crate::methods::parse(&text).unwrap()).unwrap().json
    };
    assert_eq!(answer(2.0)["status"], "separated");
    assert_eq!(answer(3.5)["status"], "overlapping");
    assert_eq!(answer(3.5)["parts"], serde_json::json!([1, 0]));
}

#[test]
fn every_kind_of_ending_is_drawn_and_lights_its_own_code() {
    let at_origin = "a.points = [[1, 1]]\nb.points = [[1, 1]]\nview.method = 'boolean'";
    let examples = ["boolean-cycle", "equal-cubes", "touching", "overlap"];
    for scene in examples
        .map(|it| example(it, "boolean"))
        .into_iter()
        .chain(crate::methods::parse(at_origin))
    {
        let (trace, run) = (trace(&scene), Run::of(&scene));
        for &frame in &run.timeline.frames {
            let code = match trace.place(frame) {
                Place::Sign(case, i) => {
                    let question = format!("{:?}", case.tests[i].question);
                    format!("Question::{}(", question.split('(').next().unwrap())
                }
                Place::Direction(_) => "OriginOnSimplex".into(),
                Place::Support(_) | Place::Subtract(_) => "support(pair".into(),
                Place::Test(_) => "SeparatingPlane".into(),
                Place::Extend(_) => "Case::new".into(),
                Place::Reduce(..) => "(kept, next)".into(),
                _ => continue,
            };
            assert!(
                run.at(frame, scene.view.layers).source().lit_code().contains(&code),
                "{frame}"
            );
        }
        check_every_frame("boolean", scene);
    }
}
