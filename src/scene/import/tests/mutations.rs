//! Damaged input must be read or refused, and never cause a panic.

use fastrand::Rng;

use super::*;
use crate::scene::MAX_NUMBER;

const ROUNDS: usize = 2000;
const SPLINTERS: [&str; 24] = [
    "0",
    "9",
    "-",
    ".",
    ",",
    ";",
    " ",
    "\t",
    "\n",
    "\r",
    "\\",
    "#",
    "(",
    "]",
    "=",
    "\"",
    "\0",
    "é",
    "e-300",
    "nan",
    "4294967295",
    "-9223372036854775808",
    "float(",
    "x",
];

fn mutated(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.u8(1..4) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + rng.usize(..4));
        let patch = match rng.u8(..4) {
            0 => (start..end).map(|_| rng.u8(..)).collect(),
            1 => bytes[start..end].repeat(rng.usize(..4)),
            _ => rng.choice(SPLINTERS).unwrap().into(),
        };
        bytes.splice(start..end, patch);
    }
    bytes
}

/// Both outcomes must occur, or the mutations test too little.
fn survives(sample: &[u8], read: impl Fn(&[u8]) -> Read<Vec<DVec3>>) {
    let (mut rng, mut refused) = (Rng::with_seed(sample.len() as u64), 0);
    for _ in 0..ROUNDS {
        match read(&mutated(sample, &mut rng)) {
            Ok(points) => {
                let in_range = |p: &DVec3| p.abs().cmple(DVec3::splat(MAX_NUMBER)).all();
                assert!(!points.is_empty() && points.iter().all(in_range));
            }
            Err(error) => {
                assert!(error.to_string().ends_with('.'), "{error}");
                refused += 1;
            }
        }
    }
    assert!((20..ROUNDS - 20).contains(&refused), "{refused} refused");
}

#[test]
fn mutated_meshes() {
    for (name, sample) in samples() {
        survives(&sample, |bytes| read(name, bytes).map(|model| hull_vertices(&model)));
    }
}

#[test]
fn mutated_lists() {
    for sample in [
        "id;x;y\n1;1,5;2\n2;3;4,25\n",
        "A\t1\t2\t3\nB\t4\t5\t6",
        "p = np.array([[np.float64(1.5), 2], [3, 4]], dtype=float) # two",
        "v[0] = Vec3 { x: 1.0, y: 2.0, z: 3.0 };",
        "[1 2; 3 4]",
        "$A(\\frac{1}{2}, \\sqrt{3})$、点B（4，0）/* é */ <1, 2>",
        "# 点 x y\n1) 0,5 2 % é\n2) 1,5 3",
    ] {
        let points = |bytes: &[u8]| read_points(&String::from_utf8_lossy(bytes));
        survives(sample.as_bytes(), |bytes| points(bytes).map(|(points, _)| points));
    }
}
