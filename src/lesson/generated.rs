//! The concave examples, which have too many vertices to be written out.

use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};

use glam::DVec3;

use crate::geometry::{Concave, Dimension, Faces, Shape};
use crate::scene::{Body, Part, Placement, Scene};

/// `None` if there is no such example.
pub(super) fn example(name: &str) -> Option<Scene> {
    let at = |part: Part, [x, y, z]: [f64; 3], degrees: f64| Part {
        placement: Placement { position: DVec3::new(x, y, z), degrees: DVec3::Z * degrees },
        ..part
    };
    let ball = |radius: f64| Part::new(Shape::points(vec![DVec3::ZERO]), radius);
    let scene =
        |dimension: Dimension, parts: [Part; 2]| Scene::of(dimension, parts.map(Body::single));
    Some(match name {
        "gear" => {
            let gears = [at(gear(8)?, [-2.0, 0.0, 0.0], 0.0), at(gear(6)?, [3.3, 0.3, 0.0], 32.0)];
            let mut scene = scene(Dimension::Two, gears);
            scene.view.method = "tree";
            scene
        }
        "maze" => scene(Dimension::Two, [maze()?, at(ball(0.4), [0.9, 1.3, 0.0], 0.0)]),
        "mug" => {
            let mut scene =
                scene(Dimension::Three, [mug()?, at(ball(0.6), [-0.4, 1.8, -0.2], 0.0)]);
            let camera = &mut scene.view.camera;
            (camera.yaw, camera.pitch, camera.follows_steps) = (14.0, 40.0, false);
            scene
        }
        _ => return None,
    })
}

/// Two decimals are easy to read, and are the same on every system.
fn tidy(point: DVec3) -> DVec3 {
    (point * 100.0).round() / 100.0 + 0.0
}

/// Gears with any number of teeth have teeth of about one size, so they mesh.
fn gear(teeth: u8) -> Option<Part> {
    let pitch_radius = 0.35 * f64::from(teeth);
    let vertex = |tooth: u8, (share, out): (f64, f64)| {
        let (sin, cos) = (TAU * (f64::from(tooth) + share) / f64::from(teeth)).sin_cos();
        tidy(DVec3::new(cos, sin, 0.0) * (pitch_radius + out))
    };
    let profile = [(-0.26, -0.6), (-0.1, 0.55), (0.1, 0.55), (0.26, -0.6)];
    let outline: Vec<DVec3> =
        (0..teeth).flat_map(|tooth| profile.map(|it| vertex(tooth, it))).collect();
    Concave::polygon(&outline).ok().map(Part::from)
}

/// Posts on a square grid, with a wall round them that has one gap. Each inner post has a wall to its
/// left or below it, so all the walls hang together and make one polygon.
fn maze() -> Option<Part> {
    const LAST: i32 = 8;
    const WALL: f64 = 0.3;
    // Posts are at even places in both directions, and walls are between them.
    let goes_left = |x: i32, y: i32| (3 * x + 2 * y + x * y / 4) % 5 < 3;
    let is_wall = |x: i32, y: i32| match (x % 2, y % 2) {
        _ if !(0..=LAST).contains(&x) || !(0..=LAST).contains(&y) || (x, y) == (LAST, 1) => false,
        (0, 0) => true,
        (1, 0) => y == 0 || y == LAST || (x + 1 < LAST && goes_left(x + 1, y)),
        (0, 1) => x == 0 || x == LAST || (y + 1 < LAST && !goes_left(x, y + 1)),
        _ => false,
    };
    // Each side of a cell that has wall on its left and none on its right.
    let mut next = BTreeMap::new();
    for (x, y) in
        (0..=LAST).flat_map(|x| (0..=LAST).map(move |y| (x, y))).filter(|&(x, y)| is_wall(x, y))
    {
        let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
        for (side, (dx, dy)) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().enumerate() {
            next.extend(
                (!is_wall(x + dx, y + dy)).then_some((corners[side], corners[(side + 1) % 4])),
            );
        }
    }
    let ring: Vec<(i32, i32)> = std::iter::successors(Some((0, 0)), |at| next.get(at).copied())
        .take(next.len() + 2)
        .collect();
    let place = |n: i32| f64::from(n - n % 2 - LAST / 2) + WALL * (f64::from(n % 2) - 0.5);
    let turns = ring.windows(3).filter(|it| it[0].0 != it[2].0 && it[0].1 != it[2].1);
    let outline: Vec<DVec3> =
        turns.map(|it| tidy(DVec3::new(place(it[1].0), place(it[1].1), 0.0))).collect();
    Concave::polygon(&outline).ok().map(Part::from)
}

/// Two closed pieces: a cup, and a handle whose ends are inside the cup's wall.
fn mug() -> Option<Part> {
    let round =
        |steps: u8| (0..steps).map(move |n| (TAU * f64::from(n) / f64::from(steps)).sin_cos());
    let profile = [(2.3, -2.2), (2.3, 2.2), (2.0, 2.2), (2.0, -1.8)];
    let cup = profile.map(|(radius, y)| {
        round(24).map(|(sin, cos)| DVec3::new(radius * cos, y, radius * sin)).collect()
    });
    let handle = (0..=10).map(|n| {
        let (up, out) = (PI * (f64::from(n) / 10.0 - 0.5)).sin_cos();
        round(10)
            .map(|(sin, cos)| {
                DVec3::new(2.15, 0.0, 0.26 * sin) + DVec3::new(out, up, 0.0) * (1.35 + 0.26 * cos)
            })
            .collect()
    });
    let (mut points, mut faces) = (Vec::new(), Faces::default());
    add_tube(&mut points, &mut faces, cup.into());
    add_tube(&mut points, &mut faces, handle.collect());
    Concave::surface(points, faces).map(Part::from)
}

/// Joins each ring of points to the next by quadrilaterals, and closes the first and the last.
fn add_tube(points: &mut Vec<DVec3>, faces: &mut Faces, rings: Vec<Vec<DVec3>>) {
    let (first, count, last) = (points.len() as u32, rings[0].len() as u32, rings.len() as u32 - 1);
    let at = |ring: u32, n: u32| first + ring * count + n % count;
    for (ring, n) in (0..last).flat_map(|ring| (0..count).map(move |n| (ring, n))) {
        faces.push(&[at(ring, n), at(ring, n + 1), at(ring + 1, n + 1), at(ring + 1, n)]);
    }
    for ring in [0, last] {
        faces.push(&(0..count).map(|n| at(ring, n)).collect::<Vec<_>>());
    }
    points.extend(rings.concat().into_iter().map(tidy));
}
