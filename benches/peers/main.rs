//! Times GJK Lab beside parry on the same seeded inputs; docs/performance.md has the method.
//!
//! `cargo bench --bench peers -- [NAME] [--plot FILE.svg]` runs the rows whose name contains NAME.

mod alone;
mod inputs;
mod meshes;
mod plot;
#[path = "../common/ring.rs"]
mod ring;
mod timing;
mod versus;

use std::process::ExitCode;

const USAGE: &str = "usage: cargo bench --bench peers -- [NAME] [--plot FILE.svg]";

/// A workload's name, and what prints its line.
type Row = (&'static str, fn(&str));

const ROWS: &[Row] = &[
    ("hull-8", |name| versus::hulls(name, 8)),
    ("hull-32", |name| versus::hulls(name, 32)),
    ("hull-256", |name| versus::hulls(name, 256)),
    ("hull-2048", |name| versus::hulls(name, 2048)),
    ("difference-100", |name| versus::difference(name, 100)),
    ("polygon-8", |name| versus::polygons(name, 8)),
    ("polygon-256", |name| versus::polygons(name, 256)),
    ("cylinder", versus::cylinders_at_equal_accuracy),
    ("cylinder-full", versus::cylinders_at_full_accuracy),
    ("depth-32", |name| versus::depth(name, 32)),
    ("depth-256", |name| versus::depth(name, 256)),
    ("cast-32", |name| versus::casts(name, 32)),
    ("mesh-1k", |name| meshes::distance(name, 1000)),
    ("mesh-10k", |name| meshes::distance(name, 10_000)),
    ("mesh-100k", |name| meshes::distance(name, 100_000)),
    ("build-tree-100k", |name| meshes::build(name, 100_000)),
    ("build-ball-1000000", |name| versus::build(name, 1_000_000, inputs::in_ball)),
    ("build-sphere-20000", |name| versus::build(name, 20_000, inputs::on_sphere)),
    ("warm-32", |name| alone::warm(name, 32)),
    ("warm-2048", |name| alone::warm(name, 2048)),
    ("outline-hulls-2000", |name| alone::outline(name, |rng| inputs::hull(rng, 2000))),
    ("outline-rounded", |name| alone::outline(name, |rng| inputs::hull(rng, 8).with_radius(0.3))),
    ("outline-ellipsoids", |name| alone::outline(name, inputs::ellipsoid)),
];

fn main() -> ExitCode {
    let (mut filter, mut file) = (String::new(), None);
    // Cargo adds `--bench` by itself.
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        if !argument.starts_with('-') {
            filter = argument;
        } else if let ("--plot", Some(path)) = (argument.as_str(), arguments.next()) {
            file = Some(path);
        } else {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    }
    for (name, row) in ROWS.iter().filter(|(name, _)| name.contains(&filter)) {
        row(name);
    }
    if "growth".contains(&filter) || file.is_some() {
        let costs = alone::growth();
        if let Some(file) = file
            && let Err(error) = std::fs::write(&file, plot::svg(&costs))
        {
            eprintln!("cannot write {file}: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
