use std::f64::consts::TAU;

use super::*;
use crate::geometry::Pose;

/// Turns a profile of (radius, height) about z, tilts it, and writes it with `decimals` decimals.
fn lathe(profile: &[(f64, f64)], steps: usize, decimals: usize) -> String {
    let pose = Pose::new(DVec3::new(3.0, -2.0, 1.0), DVec3::new(10.0, 20.0, 30.0));
    let mut text = String::new();
    for (ring, &(radius, height)) in profile.iter().enumerate() {
        for step in 0..steps {
            let (sin, cos) = (TAU * step as f64 / steps as f64).sin_cos();
            let DVec3 { x, y, z } = pose.apply(DVec3::new(radius * cos, radius * sin, height));
            text += &format!("v {x:.decimals$} {y:.decimals$} {z:.decimals$}\n");
            let (i, j) = (ring * steps + step + 1, ring * steps + (step + 1) % steps + 1);
            if ring > 0 {
                text += &format!("f {i} {j} {} {}\n", j - steps, i - steps);
            }
        }
    }
    text
}

fn is_concave(text: &str) -> bool {
    read("m.obj", text).unwrap().part.truly_concave().is_some()
}

#[test]
fn rounding_is_no_dent() {
    let ball = (0..=20).map(|i| (TAU * f64::from(i) / 40.0).sin_cos()).collect::<Vec<_>>();
    let cylinder = [(0., 0.), (1., 0.), (1., 1.), (1., 2.), (0.5, 2.), (0., 2.)];
    let cone = [(0., 0.), (1., 0.), (0., 2.)];
    for profile in [&ball[..], &cylinder, &cone] {
        for (steps, decimals) in [(4, 6), (60, 6), (60, 16)] {
            assert!(!is_concave(&lathe(profile, steps, decimals)), "{profile:?} {decimals}");
        }
    }
}

#[test]
fn dents_holes_and_openings_are_concave_but_not_their_vertices_alone() {
    let dented = [(0., 0.), (1., 0.), (1., 1.), (0.1, 1.), (0., 0.98)];
    // Every vertex of the tube is a vertex of its hull.
    let tube = [(0.5, 0.), (1., 0.1), (1., 0.9), (0.5, 1.), (0.5, 0.)];
    let cup = [(0., 0.), (1., 0.), (1., 1.)];
    let washer = [(0.5, 0.), (1., 0.)];
    for profile in [&dented[..], &tube, &cup, &washer] {
        let text = lathe(profile, 24, 6);
        assert!(is_concave(&text), "{profile:?}");
        assert!(!is_concave(&text.replace('f', "#")), "{profile:?}");
    }
}

#[test]
fn reversed_and_doubled_faces_do_not_matter() {
    assert!(!is_concave(&obj().replace("f 1 2 3", "f 3 2 1")));
    assert!(!is_concave(&(obj() + &face_lines("f", 1))));
}
