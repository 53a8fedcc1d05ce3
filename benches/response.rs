//! Ten seconds of collision response between two hulls of 32 vertices. See docs/performance.md.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use fastrand::Rng;
use gjk_lab::geometry::DVec3;
use serde_json::{Value, json};

const SCENES: usize = 40;

fn main() {
    // Without friction B never comes to rest, and so every time step has a contact to work out.
    for (name, friction) in [("coming to rest", 0.5), ("sliding throughout", 0.0)] {
        let rng = &mut Rng::with_seed(26);
        let mut times: Vec<f64> =
            (0..SCENES).map(|_| milliseconds(&scene(rng, friction))).collect();
        times.sort_by(f64::total_cmp);
        let (median, slowest) = (times[SCENES / 2], times[SCENES - 1]);
        println!("{name:20} median {median:6.1} ms   slowest {slowest:6.1} ms   budget 100 ms");
    }
}

/// A is a wide, flat prism, so that B stays on it.
fn scene(rng: &mut Rng, friction: f64) -> Value {
    let of_a = (0..32).map(|n| {
        let (sin, cos) = (std::f64::consts::TAU * f64::from(n / 2) / 16.0).sin_cos();
        [20.0 * cos, -f64::from(n % 2), 20.0 * sin]
    });
    let mut on_sphere = || DVec3::from([(); 3].map(|()| rng.f64() - 0.5)).normalize().to_array();
    json!({
        "a": { "points": of_a.collect::<Vec<_>>() },
        "b": { "points": (0..32).map(|_| on_sphere()).collect::<Vec<_>>(), "position": [0, 4, 0] },
        "view": { "response": { "velocity": [1, 0, 0], "spin": 90, "friction": friction } },
    })
}

/// Of the whole command, with the start of the program and the reading of the scene.
fn milliseconds(scene: &Value) -> f64 {
    let mut solve = Command::new(env!("CARGO_BIN_EXE_gjk-lab"));
    solve.args(["solve", "-", "--json", "--method", "response"]);
    let (text, start) = (scene.to_string(), Instant::now());
    let mut child = solve.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let elapsed = start.elapsed().as_secs_f64() * 1e3;
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(answer["position"][1].as_f64().unwrap() > 0.0, "B has fallen off A");
    elapsed
}
