use fastrand::Rng;

use super::*;
use crate::geometry::tests::{
    DIMENSIONS, random_curved, random_point, random_polytope, v3, world_points,
};
use crate::geometry::{Convex, Dimension};
use crate::gjk::{cast, distance};
use crate::methods::tests::example;
use crate::scene::{Motion, Placement};

fn shape(rng: &mut Rng, m: Dimension) -> Convex {
    match rng.u8(..5) {
        0 => random_curved(rng, m),
        1 => random_polytope(rng, m).with_radius(0.4),
        _ => random_polytope(rng, m),
    }
}

/// The distance along a translation is convex, so its least value and its first zero can be searched for.
fn first_contact(gap: impl Fn(f64) -> f64) -> Option<f64> {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..70 {
        let (p, q) = ((2.0 * low + high) / 3.0, (low + 2.0 * high) / 3.0);
        if gap(p) <= gap(q) { high = q } else { low = p }
    }
    let (mut apart, mut touching) = (0.0, Some(high).filter(|&t| gap(t) < 1e-9)?);
    for _ in 0..45 {
        let middle = (apart + touching) / 2.0;
        if gap(middle) < 1e-9 { touching = middle } else { apart = middle }
    }
    Some(touching)
}

#[test]
fn the_ray_cast_agrees_with_bisection_on_the_distance() {
    let (mut rng, mut hits) = (Rng::with_seed(2004), 0);
    for round in 0..800 {
        let m = DIMENSIONS[round % 2];
        let away = random_point(&mut rng, m, 6.0);
        let (a, b, r) = (
            shape(&mut rng, m),
            shape(&mut rng, m).translated(away),
            random_point(&mut rng, m, 2.0) - 1.5 * away,
        );
        let (impact, expected) =
            (cast(&a, &b, r), first_contact(|t| distance(&a, &b.translated(t * r)).distance));
        assert_eq!(impact.is_some(), expected.is_some(), "{round}");
        let Some((impact, expected)) = impact.zip(expected) else { continue };
        assert!((impact.time - expected).abs() < 1e-6, "{round}: {impact:?}, not {expected}");
        assert_eq!(impact.normal.is_none(), expected < 1e-9, "{round}");
        if let Some(n) = impact.normal {
            // The normal is that of a plane which both shapes touch.
            let moved = b.translated(impact.time * r);
            assert!((Pair::new(&a, &moved).h(n) + a.radius + b.radius).abs() < 1e-6, "{round}");
            hits += 1;
        }
    }
    assert!((200..700).contains(&hits), "{hits}");
}

#[test]
fn the_ray_cast_agrees_with_parry() {
    use parry3d_f64::math::{Pose, Vector};
    use parry3d_f64::query::{ShapeCastOptions, cast_shapes};
    use parry3d_f64::shape::ConvexPolyhedron;

    let (mut rng, m, mut hits) = (Rng::with_seed(5), Dimension::Three, 0);
    for round in 0..300 {
        let away = random_point(&mut rng, m, 8.0);
        let [a, b] = [DVec3::ZERO, away]
            .map(|at| Convex::hull((0..12).map(|_| at + random_point(&mut rng, m, 1.5))).unwrap());
        let r = random_point(&mut rng, m, 3.0) - away;
        let vector = |p: DVec3| Vector::from(p.to_array());
        let [p, q] = [&a, &b].map(|it| {
            ConvexPolyhedron::from_convex_hull(&Vec::from_iter(
                world_points(it).into_iter().map(vector),
            ))
            .unwrap()
        });
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        let theirs =
            cast_shapes(&Pose::IDENTITY, Vector::ZERO, &p, &Pose::IDENTITY, vector(r), &q, options)
                .unwrap();
        let times = [cast(&a, &b, r).map(|it| it.time), theirs.map(|it| it.time_of_impact)];
        assert!(
            (times[0].unwrap_or(2.0) - times[1].unwrap_or(2.0)).abs() < 1e-6,
            "{round}: {times:?}"
        );
        hits += usize::from(times[0].is_some());
    }
    assert!((50..290).contains(&hits), "{hits}");
}

#[test]
fn a_cast_that_ends_touching_or_slides_along_a_face_is_a_contact() {
    let cube = Convex::cuboid(DVec3::splat(2.0));
    let time = |at: DVec3, r: DVec3| cast(&cube, &cube.translated(at), r).map(|it| it.time);
    assert_eq!(time(v3(6.0, 0.5, 0.0), v3(-4.0, 0.0, 0.0)), Some(1.0));
    assert!((time(v3(6.0, 2.0, 0.0), v3(-8.0, 0.0, 0.0)).unwrap() - 0.5).abs() < 1e-9);
    assert_eq!(time(v3(6.0, 2.001, 0.0), v3(-8.0, 0.0, 0.0)), None);
    assert_eq!([2.0, 3.0].map(|x| time(DVec3::X * x, DVec3::ZERO)), [Some(0.0), None]);
}

#[test]
fn along_any_path_the_shapes_are_apart_until_the_time_and_touch_then() {
    let (mut rng, mut hits) = (Rng::with_seed(7), 0);
    for round in 0..200 {
        let (m, side) = (DIMENSIONS[round % 2], Side::BOTH[round / 2 % 2]);
        let mut at_rest = [shape(&mut rng, m), shape(&mut rng, m)];
        at_rest[side as usize] = at_rest[side as usize].translated(DVec3::X * 7.0);
        let waypoint = |_| Placement {
            position: random_point(&mut rng, m, 4.0) - DVec3::X * 5.0,
            degrees: v3(if m == Dimension::Two { 0.0 } else { 70.0 }, 0.0, -160.0)
                * f64::from(rng.u8(..3)),
        };
        let motion = Motion { side, path: (0..1 + round % 3).map(waypoint).collect() };
        let path = Path { motion, centre: at_rest[side as usize].centre() };
        let gap = |time: f64| {
            let [a, b] = path.shapes_at(&at_rest, time);
            distance(&a, &b).distance
        };
        let outcome = Recording::of_pair(&path, at_rest.clone(), 1.0).outcome;
        let end = (outcome.time() - 1e-6).min(1.0);
        assert!(end < 0.0 || (0..=200).all(|i| gap(end * f64::from(i) / 200.0) > 0.0), "{round}");
        assert!(outcome == Outcome::Miss || gap(outcome.time()) < 1e-7, "{round}: {outcome:?}");
        hits += usize::from(outcome != Outcome::Miss);
    }
    assert!((50..190).contains(&hits), "{hits}");
}

#[test]
fn the_cast_finds_the_wall_that_every_frame_misses() {
    let run = Recording::of(&example("tunnelling", "cast"));
    assert!(run.samples().all(|it| !it.1) && matches!(run.outcome, Outcome::Contact { .. }));
}

#[test]
fn in_a_union_the_pair_that_meets_first_decides() {
    let text = "a.parts = [{ box = [2, 2], position = [8, 3] }, { box = [2, 2] }]\n\
                b.points = [[9, 0]]\nmotion.path = [{ position = [-16, 0] }]";
    let report = Cast.solve(&crate::methods::parse(text).unwrap()).unwrap();
    assert_eq!(report.json.to_string().matches("0.5").count(), 1);
    assert_eq!(report.json["parts"].to_string(), "[1,0]");
}
