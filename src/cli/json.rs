//! The `--json` output. Its field names are a promise to users.

use serde_json::{Value, json};

use crate::geometry::Dimension;
use crate::gjk::{Iteration, Simplex};
use crate::scene::{Answer, Scene};

pub(super) fn solve(scene: &Scene, answer: &Answer) -> String {
    result(scene.dimension, answer).to_string()
}

pub(super) fn trace(scene: &Scene, answer: &Answer, iterations: &[Iteration]) -> String {
    let m = scene.dimension;
    let record = |iteration: &Iteration| {
        json!({
            "k": iteration.k,
            "v": m.coordinates(iteration.v),
            "simplex": points(m, &iteration.simplex),
            "weights": iteration.simplex.weights(),
            "eta": m.coordinates(-iteration.v),
            "support_a": m.coordinates(iteration.vertex.a),
            "support_b": m.coordinates(iteration.vertex.b),
            "w": m.coordinates(iteration.w),
            "g": iteration.g + 0.0,
        })
    };
    let iterations: Vec<Value> = iterations.iter().map(record).collect();
    json!({ "iterations": iterations, "result": result(m, answer) }).to_string()
}

fn result(m: Dimension, Answer { parts, contact, .. }: &Answer) -> Value {
    json!({
        "status": contact.status.name(),
        "distance": contact.near.distance + 0.0,
        "lower_bound": contact.near.lower_bound + 0.0,
        "point_a": m.coordinates(contact.near.point_a),
        "point_b": m.coordinates(contact.near.point_b),
        "depth": contact.depth() + 0.0,
        "depth_bounds": contact.depth_bounds.map(|bound| bound + 0.0),
        "normal": m.coordinates(contact.normal),
        "parts": parts,
        "iterations": contact.near.iterations,
        "stop": contact.near.stop.name(),
        "simplex": points(m, &contact.cores.simplex),
        "weights": contact.cores.simplex.weights(),
    })
}

fn points(m: Dimension, simplex: &Simplex) -> Vec<Vec<f64>> {
    simplex.points().into_iter().map(|w| m.coordinates(w)).collect()
}
