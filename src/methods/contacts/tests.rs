use fastrand::Rng;

use super::*;
use crate::geometry::tests::{DIMENSIONS, random_curved, random_polytope, v3};
use crate::geometry::{Convex, Pose};
use crate::geometry::{DVec3, Dimension};
use crate::gjk::Status;
use crate::gjk::{Settings, contact};
use crate::scene::Side;

fn manifold(a: &Convex, b: &Convex, m: Dimension) -> (Manifold, Contact) {
    let truth = contact(Pair::new(a, b), Settings::default(), m, 10.0);
    (Manifold::of(Pair::new(a, b), &truth, m, 10.0), truth)
}

#[test]
fn a_box_resting_on_a_box_has_two_points_in_2d_and_four_in_3d() {
    for (m, thickness, count) in [(Dimension::Two, 0.0, 2), (Dimension::Three, 1.0, 4)] {
        let cuboid = |side: f64| Convex::cuboid(v3(side, 2.0, side * thickness));
        // Smaller, equal, larger and overhanging; sunk in, and only touching.
        for (side, x, depth) in [
            (1.0, 0.2, 0.1),
            (4.0, 0.0, 0.1),
            (6.0, 0.3, 0.1),
            (2.0, 1.5, 0.1),
            (4.0, 0.0, 0.0),
            (1.0, 0.0, 0.0),
        ] {
            let (run, _) = manifold(
                &cuboid(4.0),
                &cuboid(side).with_pose(Pose::at(v3(x, 2.0 - depth, 0.0))),
                m,
            );
            assert_eq!((run.points.len(), run.normal), (count, DVec3::Y), "{m:?} {side} {depth}");
            assert!(
                run.points
                    .iter()
                    .all(|it| (it.depth - depth).abs() < 1e-12 && it.at.x.abs() <= 2.0)
            );
        }
    }
}

#[test]
fn a_capsule_lying_on_a_box_has_two_points() {
    let capsule = Convex::hull([v3(-1.0, 1.4, 0.0), v3(1.0, 1.4, 0.0)]).unwrap().with_radius(0.5);
    let (run, _) = manifold(&Convex::cuboid(v3(4.0, 2.0, 4.0)), &capsule, Dimension::Three);
    assert!(run.points.len() == 2 && run.points.iter().all(|it| (it.at.y - 0.9).abs() < 1e-12));
}

#[test]
fn each_point_is_on_one_surface_and_its_depth_leads_to_the_other() {
    let (mut rng, mut counts) = (Rng::with_seed(3), [0; 3]);
    for round in 0..3000 {
        let m = DIMENSIONS[round % 2];
        let [a, b] = [(); 2].map(|()| match rng.u8(..10) {
            0 => random_curved(&mut rng, m),
            1 => random_polytope(&mut rng, m).with_radius(0.3),
            _ => random_polytope(&mut rng, m),
        });
        let (run, truth) = manifold(&a, &b, m);
        counts[run.points.len().min(2)] += 1;
        assert_eq!(run.points.is_empty(), truth.status == Status::Separated, "{round}");
        let (reference, incident, outward) =
            match run.clipping.as_ref().map(|it| Side::BOTH[it.owner]) {
                Some(Side::B) => (&b, &a, -run.normal),
                _ => (&a, &b, run.normal),
            };
        let off = |shape: &Convex, at: DVec3| {
            let point = Convex::hull([at]).unwrap();
            contact(Pair::new(shape, &point), Settings::default(), m, 10.0).signed()
        };
        for point in &run.points {
            // A rounded shape's tilted face is offset along the reference normal, and so a little inwards.
            let inside = if run.clipping.is_some() { incident.radius } else { 0.0 };
            assert!((-inside - 1e-6..1e-6).contains(&off(incident, point.at)), "{round}");
            assert!(off(reference, point.at + point.depth * outward).abs() < 1e-5, "{round}");
        }
        let deepest = run.points.iter().map(|it| it.depth).fold(0.0, f64::max);
        assert!((deepest - truth.depth()).abs() < 1e-7, "{round}");
    }
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}
