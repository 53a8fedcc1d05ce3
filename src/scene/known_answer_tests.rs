//! Scenes whose answers were found without GJK. `tests/cases/README.md` says how.

use serde_json::{Value, json};

use super::Scene;
use crate::gjk::{Solver, Status, Stop};

fn check(cases: &str) {
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (a, b) = (&case["scene"]["a"], &case["scene"]["b"]);
        for (scene, order) in
            [(json!({ "a": a, "b": b }), "as given"), (json!({ "a": b, "b": a }), "swapped")]
        {
            judge(
                &case,
                Scene::parse(&scene.to_string()).unwrap(),
                &format!("{}, {order}", case["id"]),
            );
        }
    }
}

fn judge(case: &Value, mut scene: Scene, name: &str) {
    let size = case["size"].as_f64().unwrap_or(scene.size());
    let tolerance = case["tolerance"].as_f64().unwrap_or(1e-9) * size;
    let (found, distance) =
        (scene.solve(Solver::Regions).contact, case["distance"].as_f64().unwrap());
    let (closest, depth) = (found.closest, found.depth());
    assert!(
        (closest.distance - distance).abs() <= tolerance,
        "{name}: the distance is {}, not {distance}",
        closest.distance
    );
    assert!(
        closest.lower_bound <= distance + tolerance,
        "{name}: the lower bound is above the distance"
    );
    assert_ne!(closest.stop, Stop::IterationLimit, "{name}: the run did not converge");
    let between = closest.point_a.distance(closest.point_b);
    assert!(
        (between - distance).abs() <= 2.0 * tolerance,
        "{name}: the closest points are {between} apart, not {distance}"
    );
    assert!(
        distance <= tolerance || found.status == Status::Separated,
        "{name}: the shapes are not found apart"
    );

    let is_union = scene.bodies.iter().any(|body| body.is_union());
    match case["depth"].as_f64() {
        Some(least) if is_union => assert!(
            depth >= least - tolerance,
            "{name}: the depth {depth} is below the deepest pair's, {least}"
        ),
        Some(known) => {
            let tolerance = if scene.is_convex() { tolerance } else { 100.0 * tolerance };
            assert!(
                (depth - known).abs() <= tolerance,
                "{name}: the depth is {depth}, not {known}"
            );
        }
        None => assert!(
            distance > 0.0 || found.status == Status::Overlapping,
            "{name}: no overlap is found"
        ),
    }
    scene.bodies[1].placement.position += found.normal * depth;
    let left = scene.solve(Solver::Regions).contact.depth();
    assert!(
        left <= 1000.0 * tolerance,
        "{name}: the depth along the normal leaves an overlap of {left}"
    );
}

#[test]
fn reported_cases() {
    check(include_str!("../../tests/cases/reported.jsonl"));
}

#[test]
fn hard_cases() {
    check(include_str!("../../tests/cases/hard.jsonl"));
}

#[test]
fn unions() {
    check(include_str!("../../tests/cases/unions.jsonl"));
}

#[test]
fn curved_shapes() {
    check(include_str!("../../tests/cases/curved.jsonl"));
}

#[test]
fn concave_shapes() {
    check(include_str!("../../tests/cases/concave.jsonl"));
}
