//! The time and memory that `gjk-lab solve` takes on a large mesh. See docs/performance.md.

use std::f64::consts::{PI, TAU};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use fastrand::Rng;

/// A globe of `side` × `side` vertices as OBJ, with its radius off by up to `bumps` at each.
fn write_globe(path: &Path, side: u32, bumps: f64) -> io::Result<()> {
    let (mut file, mut rng) = (BufWriter::new(File::create(path)?), Rng::with_seed(1));
    let grid = |rows: u32| (0..rows).flat_map(|row| (0..side).map(move |column| (row, column)));
    for (row, column) in grid(side) {
        let down = PI * (f64::from(row) + 0.5) / f64::from(side);
        let (sin, cos) = (TAU * f64::from(column) / f64::from(side)).sin_cos();
        let r = 1.0 + bumps * rng.f64();
        let [x, y, z] = [down.sin() * cos, down.cos(), down.sin() * sin].map(|unit| r * unit);
        writeln!(file, "v {x:.8} {y:.8} {z:.8}")?;
    }
    for (row, column) in grid(side - 1) {
        let [p, q] = [column, (column + 1) % side].map(|column| row * side + column + 1);
        writeln!(file, "f {p} {q} {}\nf {p} {} {}", q + side, q + side, p + side)?;
    }
    file.flush()
}

/// The most megabytes that a process has held. Only Linux tells.
fn peak_memory(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    Some(line.split_whitespace().nth(1)?.parse::<u64>().ok()? / 1024)
}

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (scene, mesh) = (folder.join("globe.toml"), folder.join("globe.obj"));
    fs::write(&scene, "a.mesh = 'globe.obj'\nb.points = [[3, 0, 0]]")?;
    for (name, bumps) in [("bumpy", 0.05), ("smooth", 0.0)] {
        for side in [225, 708] {
            write_globe(&mesh, side, bumps)?;
            let (start, mut peak) = (Instant::now(), None);
            let mut solve = Command::new(env!("CARGO_BIN_EXE_gjk-lab"));
            let mut child = solve
                .arg("solve")
                .arg(&scene)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()?;
            while child.try_wait()?.is_none() {
                peak = peak.max(peak_memory(child.id()));
                std::thread::sleep(Duration::from_millis(5));
            }
            assert!(child.wait()?.success(), "the {name} globe was refused");
            let (name, seconds) =
                (format!("{name}-{}", 2 * side * (side - 1)), start.elapsed().as_secs_f64());
            let file = fs::metadata(&mesh)?.len() >> 20;
            let peak = peak.map_or("?".into(), |peak| peak.to_string());
            println!("{name:16} file {file:3} MB {seconds:6.1} s   peak {peak:>5} MB");
        }
    }
    fs::remove_file(mesh)
}
