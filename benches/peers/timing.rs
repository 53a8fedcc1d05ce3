//! The stopwatch.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// A race has at least this many rounds, and goes on until this much time has passed.
const LEAST: (usize, Duration) = (3, Duration::from_millis(400));

/// Seconds an input, for one pass over all of them.
pub fn pass<T, R>(inputs: &[T], mut work: impl FnMut(&T) -> R) -> f64 {
    let start = Instant::now();
    for input in inputs {
        black_box(work(black_box(input)));
    }
    start.elapsed().as_secs_f64() / inputs.len() as f64
}

/// Each runner's best time. They take turns, so that a busy spell slows them all.
pub fn race<const N: usize>(runners: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let (start, mut rounds, mut best) = (Instant::now(), 0, [f64::INFINITY; N]);
    while rounds < LEAST.0 || start.elapsed() < LEAST.1 {
        for (runner, best) in runners.iter().zip(&mut best) {
            *best = best.min(runner());
        }
        rounds += 1;
    }
    best
}

/// One line: both times, and the second over the first.
pub fn report(name: &str, [first, second]: [&str; 2], [p, q]: [f64; 2]) {
    println!("{name:<19} {first} {}  {second} {}  ratio {:.2}", time(p), time(q), q / p);
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:6.0} ns", seconds * 1e9),
        ..1e-3 => format!("{:6.2} µs", seconds * 1e6),
        _ => format!("{:6.2} ms", seconds * 1e3),
    }
}
