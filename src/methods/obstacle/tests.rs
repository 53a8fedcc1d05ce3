use fastrand::Rng;
use glam::DVec3;

use super::*;
use crate::geometry::tests::{
    polygon, random_curved, random_point, random_polytope, random_star, v3,
};
use crate::geometry::{Convex, Dimension};
use crate::gjk::cast;
use crate::methods::parse;
use crate::methods::tests::example;
use crate::scene::{Body, Part, Placement};

const TWO: Dimension = Dimension::Two;

fn plan(text: &str, goal: [f64; 2]) -> Plan {
    Plan::of(&parse(text).unwrap(), Some(v3(goal[0], goal[1], 0.0))).unwrap()
}

/// Whether B touches nothing while its centre goes from one point to another. It does not use K.
fn is_free(scene: &Scene, [from, to]: [DVec3; 2]) -> bool {
    let ([a, b], centre) = (scene.unions(), scene.body(Side::B).centre());
    a.parts()
        .all(|a| b.parts().all(|b| cast(&a, &b.translated(from - centre), to - from).is_none()))
}

fn random_scene(rng: &mut Rng) -> Scene {
    let placed = |part: Part, position: DVec3, degrees: f64| Part {
        placement: Placement { position, degrees: DVec3::Z * degrees },
        ..part
    };
    let part = |rng: &mut Rng, reach: f64| {
        let convex = |Convex { shape, .. }: Convex, radius: f64| Part::new(shape, radius);
        let part = match rng.u8(..6) {
            0 => convex(random_curved(rng, TWO), 0.0),
            1 => convex(random_polytope(rng, TWO), 0.3),
            2 => polygon(&random_star(rng, 7)).unwrap().into(),
            _ => convex(random_polytope(rng, TWO), 0.0),
        };
        placed(part, random_point(rng, TWO, reach), 90.0 * f64::from(rng.u8(..8)) / 3.0)
    };
    let a =
        Body { parts: (0..4).map(|_| part(rng, 7.0)).collect(), placement: Placement::default() };
    Scene::of(TWO, [a, Body::single(part(rng, 12.0))])
}

#[test]
fn b_touches_nothing_along_its_path_and_cannot_cut_a_corner() {
    let (mut rng, mut bent) = (Rng::with_seed(1), 0);
    for round in 0..150 {
        let scene = random_scene(&mut rng);
        let plan = Plan::of(&scene, Some(-scene.body(Side::B).centre())).unwrap();
        assert!(plan.path.windows(2).all(|leg| is_free(&scene, [leg[0], leg[1]])), "{round}");
        let (start, goal) = (plan.start, plan.goal);
        let Some(length) = plan.length() else {
            assert!(!is_free(&scene, [start, goal]), "{round}");
            continue;
        };
        assert_eq!([plan.place(0.0), plan.path[plan.path.len() - 1]], [start, goal], "{round}");
        bent += usize::from(plan.path.len() > 2);
        // No way over one or two other points is shorter, but for the polygons round the curves.
        for _ in 0..100 {
            let over =
                [rng.f64(), rng.f64()].map(|t| plan.place(t) + random_point(&mut rng, TWO, 2.0));
            let legs = [[start, over[0]], over, [over[1], goal]];
            let is_shorter = legs.iter().map(|[p, q]| p.distance(*q)).sum::<f64>() < 0.998 * length;
            assert!(!(is_shorter && legs.iter().all(|&leg| is_free(&scene, leg))), "{round}");
        }
    }
    assert!(bent > 50, "{bent}");
}

#[test]
fn the_length_is_the_one_worked_by_hand() {
    // Two tangents of length √3 and an arc of 60°, round a K that is the unit disc.
    let round = 2.0 * 3f64.sqrt() + std::f64::consts::FRAC_PI_3;
    for (text, goal, length, error) in [
        ("a.box = [2, 4]\nb = { box = [2, 2], position = [-6, 0] }", 6.0, 14.0, 1e-5),
        ("a.points = [[0, -3], [0, 3]]\nb.points = [[-4, 0]]", 4.0, 10.0, 1e-5),
        ("a.points = [[0, 0]]\nb.points = [[-4, 0]]", 4.0, 8.0, 1e-5),
        (
            "a = { points = [[0, 0]], radius = 0.6 }\nb = { points = [[-2, 0]], radius = 0.4 }",
            2.0,
            round,
            1e-3,
        ),
        (
            "a.box = [2e-9, 4e-9]\nb = { box = [2e-9, 2e-9], position = [-6e-9, 0] }",
            6e-9,
            14e-9,
            1e-14,
        ),
    ] {
        let found = plan(text, [goal, 0.0]).length().unwrap();
        assert!((length..length + error).contains(&found), "{text}: {found}");
    }
}

#[test]
fn the_sofa_goes_through_only_when_it_is_turned() {
    let mut scene = example("sofa", "obstacle");
    for (degrees, outcome) in
        [(0.0, Outcome::NoPath), (20.0, Outcome::NoPath), (90.0, Outcome::Path)]
    {
        scene.body_mut(Side::B).parts[0].placement.degrees.z = degrees;
        assert_eq!(planned(&scene).unwrap().outcome, outcome, "{degrees}");
    }
}

#[test]
fn a_door_that_b_exactly_fills_is_closed_and_so_is_a_cut_between_two_parts() {
    let room = "a.polygon = [[-4, -4], [4, -4], [4, -1], [3, -1], [3, -3], [-3, -3], [-3, 3], [3, 3], \
                [3, 1], [4, 1], [4, 4], [-4, 4]]";
    let outcome = |b: &str, goal: [f64; 2]| plan(&format!("{room}\n{b}"), goal).outcome;
    assert_eq!(outcome("b.box = [1, 2]", [7.0, 0.0]), Outcome::NoPath);
    assert_eq!(outcome("b.box = [1, 1.999]", [7.0, 0.0]), Outcome::Path);
    assert_eq!(outcome("b.box = [1, 6]", [7.0, 0.0]), Outcome::StartBlocked);
    assert_eq!(outcome("b.box = [1, 1]", [-3.5, 0.0]), Outcome::GoalBlocked);
    let point = plan(&format!("{room}\nb.points = [[0, 0]]"), [-7.0, 7.0]);
    assert!(point.path.iter().any(|vertex| vertex.x > 4.0), "{:?}", point.path);
}

#[test]
fn space_is_refused() {
    assert!(planned(&example("mug", "obstacle")).is_err_and(|refusal| refusal.0.contains("2D")));
}
