//! The CPU work of a frame while a shape is turned: solving, K, the figure, labels, typesetting
//! and tessellation. See docs/performance.md.

#[path = "common/ring.rs"]
mod ring;

use std::hint::black_box;
use std::time::Instant;

use fastrand::Rng;
use gjk_lab::for_benchmarks::RotatingScene;
use gjk_lab::geometry::DVec3;
use gjk_lab::scene::Scene;
use serde_json::{Value, json};

/// The median and the 95th percentile of `count` frames, in milliseconds.
fn measure(mut table: RotatingScene, count: usize) -> [f64; 2] {
    let timed = |_| {
        let start = Instant::now();
        black_box(table.turn());
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<f64> = (0..count).map(timed).collect();
    times.sort_by(f64::total_cmp);
    [50, 95].map(|percent| times[count * percent / 100])
}

fn report(name: &str, [median, p95]: [f64; 2]) {
    println!("{name:40} median {median:7.2} ms   p95 {p95:7.2} ms");
}

/// Whether `name` contains every word on the command line.
fn is_wanted(name: &str) -> bool {
    std::env::args().skip(1).all(|word| word == "--bench" || name.contains(&word))
}

/// The three slowest of a family.
fn slowest(family: &str, tables: impl Iterator<Item = (String, RotatingScene)>, count: usize) {
    let mut rows: Vec<(String, [f64; 2])> = tables
        .filter(|(name, _)| is_wanted(name))
        .map(|(name, table)| (name, measure(table, count)))
        .collect();
    rows.sort_by(|p, q| q.1[1].total_cmp(&p.1[1]));
    println!("{} {family}, slowest first:", rows.len());
    rows.iter().take(3).for_each(|(name, times)| report(&format!("  {name}"), *times));
}

fn on_sphere(rng: &mut Rng, radius: f64) -> [f64; 3] {
    let (z, angle) = (2.0 * rng.f64() - 1.0, std::f64::consts::TAU * rng.f64());
    let across = (1.0 - z * z).sqrt();
    (DVec3::new(across * angle.cos(), across * angle.sin(), z) * radius).to_array()
}

fn hull(rng: &mut Rng, vertices: usize) -> Value {
    json!({ "points": (0..vertices).map(|_| on_sphere(rng, 2.0)).collect::<Vec<_>>() })
}

/// Boxes and capsules in turn, scattered over a sphere.
fn union(rng: &mut Rng, parts: usize) -> Value {
    let part = |n: usize| {
        let mut part = match n % 2 {
            0 => json!({ "box": [1.0, 0.6, 0.8] }),
            _ => json!({ "points": [[-0.5, 0, 0], [0.5, 0, 0]], "radius": 0.25 }),
        };
        part["position"] = json!(on_sphere(rng, 1.6));
        part["rotation"] = json!(on_sphere(rng, 180.0));
        part
    };
    json!({ "parts": (0..parts).map(part).collect::<Vec<_>>() })
}

fn apart(name: &str, body: fn(&mut Rng, usize) -> Value, size: usize, count: usize) {
    let (name, mut rng) = (format!("{name}-{size}"), Rng::with_seed(1));
    if !is_wanted(&name) {
        return;
    }
    let (a, mut b) = (body(&mut rng, size), body(&mut rng, size));
    b["position"] = json!([5.5, 0, 0]);
    let scene = Scene::parse(&json!({ "a": a, "b": b }).to_string()).expect("the scene is valid");
    report(&name, measure(RotatingScene::on(scene), count));
}

/// Two concave rings of 10,000 triangles, with B upright and `x` from A.
fn rings(name: &str, x: f64) {
    if !is_wanted(name) {
        return;
    }
    let (points, faces) = ring::ring(10_000);
    let a =
        json!({ "points": points.iter().map(DVec3::to_array).collect::<Vec<_>>(), "faces": faces });
    let mut b = a.clone();
    (b["position"], b["rotation"]) = (json!([x, 0, 0]), json!([90, 0, 0]));
    let scene = Scene::parse(&json!({ "a": a, "b": b }).to_string()).expect("the scene is valid");
    report(name, measure(RotatingScene::on(scene), 100));
}

fn main() {
    // The user's settings must not change the work, nor the lessons be ticked off as read.
    // SAFETY: no other thread has been started.
    unsafe { std::env::set_var("GJK_LAB_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/frame")) };
    slowest("examples", RotatingScene::examples(), 300);
    slowest("lesson pages", RotatingScene::pages(), 60);
    apart("hulls", hull, 2000, 200);
    apart("hulls", hull, 20_000, 60);
    rings("meshes-apart", 6.0);
    rings("meshes-linked", 2.0);
    rings("meshes-overlapping", 3.5);
    apart("parts", union, 16, 200);
    apart("parts", union, 160, 40);
}
