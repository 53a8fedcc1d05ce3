use super::*;
use crate::geometry::Dimension;
use crate::gjk::Solver;

#[test]
fn exercises_are_small_whole_and_short() {
    for (seed, dimension) in (0..30)
        .map(|seed| (seed, Dimension::Two))
        .chain((0..6).map(|seed| (seed, Dimension::Three)))
    {
        let scene = exercise(seed, dimension);
        assert!((3..=5).contains(&scene.trace(Solver::Regions).1.len()));
        let mut points = scene.bodies.iter().flat_map(|body| body.parts[0].shape.given_points());
        assert!(points.all(|p| p == p.round() && p.abs().max_element() <= 7.0));
        assert_ne!(scene.bodies, exercise(seed + 1, dimension).bodies);
    }
}

#[test]
fn a_seed_keeps_its_exercise() {
    let spelt = |dimension: Dimension| {
        let scene = exercise(1, dimension);
        let points = scene.bodies.each_ref().map(|body| body.parts[0].shape.given_points());
        format!(
            "{:?}",
            points
                .map(|points| points.iter().map(|&p| dimension.coordinates(p)).collect::<Vec<_>>())
        )
        .replace(".0", "")
    };
    assert_eq!(
        spelt(Dimension::Two),
        "[[[-1, -2], [-1, 1], [-5, 1], [-4, 0]], [[4, 3], [4, -3], [0, -2]]]"
    );
    assert_eq!(
        spelt(Dimension::Three),
        "[[[0, 0, 0], [-3, 3, -1], [0, 3, -2], [-4, 1, -2]], [[2, -2, -3], [3, 1, -3], [4, -1, -2], [2, 2, 0]]]"
    );
}

#[test]
fn an_exercise_knows_its_number_until_it_is_edited() {
    let mut scene = exercise_named("exercise-3d-41").unwrap();
    assert_eq!(number_of(&scene), Some(41));
    scene.bodies.swap(0, 1);
    assert_eq!(number_of(&scene), None);
}

/// These must never change: an exercise number keeps its scene in every release.
#[test]
fn an_exercise_number_keeps_its_scene() {
    let large = [999, 1234, 2026, 31_415, 99_999, 1_000_000, 123_456_789, u32::MAX - 1, u32::MAX];
    let mut all = String::new();
    for dimension in [Dimension::Two, Dimension::Three] {
        let written = |points: Vec<glam::DVec3>| -> String {
            points
                .iter()
                .map(|&it| {
                    format!("{:?}", dimension.coordinates(it)).replace(".0", "").replace(' ', "")
                })
                .collect()
        };
        for number in (0..191).chain(large) {
            let scene = exercise(number, dimension);
            let [a, b] = scene.parts().map(|parts| written(parts[0].shape.given_points()));
            let eta = written(scene.start_direction.into_iter().collect());
            all += &format!("{}D {number}: A {a}  B {b}  η {eta}\n", dimension.m());
        }
    }
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("exercise-numbers", all);
    });
}
