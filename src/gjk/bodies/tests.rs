use std::f64::consts::TAU;
use std::sync::Arc;

use fastrand::Rng;

use super::*;
use crate::geometry::tests::*;
use crate::geometry::{Concave, Member, Pose};
use crate::gjk::{Contact, Pair, Settings, Status, contact, distance};

fn union(parts: impl IntoIterator<Item = Convex>) -> Union {
    Union::of(parts.into_iter().map(|hull| Member { hull, concave: None }).collect())
}

fn placed(concave: Concave, pose: Pose) -> Union {
    let hull = Convex::of(concave.hull.clone()).with_pose(pose);
    Union::of(vec![Member { hull, concave: Some(Arc::new(concave)) }])
}

fn ball(at: DVec3, radius: f64) -> Union {
    Convex::hull([at]).unwrap().with_radius(radius).into()
}

fn answer(both: &[Union; 2], m: Dimension) -> Answer {
    Answer::of(Bodies::new(both, m), Settings::default())
}

/// The least distance, or minus the greatest depth, over every pair of parts, with no tree.
fn by_every_pair([a, b]: &[Union; 2], shift: DVec3, m: Dimension) -> f64 {
    let of_b: Vec<Convex> = b.parts().map(|part| part.translated(shift)).collect();
    let signed =
        |a: &Convex, b: &Convex| contact(Pair::new(a, b), Settings::default(), m, 10.0).signed();
    a.parts().flat_map(|a| of_b.iter().map(move |b| signed(&a, b))).fold(f64::INFINITY, f64::min)
}

/// Moving B by the depth along the normal leaves the bodies touching, and no more.
#[track_caller]
fn assert_frees(both: &[Union; 2], found: &Contact, m: Dimension) {
    let [lower, upper] = found.depth_bounds;
    assert!(lower <= upper && found.depth() == upper);
    let after = by_every_pair(both, found.normal * upper, m);
    assert!(after.abs() < 1e-7, "{after}");
}

fn random_union(rng: &mut Rng, m: Dimension) -> Union {
    let part = |rng: &mut Rng| match rng.u8(0..4) {
        0 => random_curved(rng, m),
        _ => random_polytope(rng, m).with_radius(rng.f64() - 0.5),
    };
    union((0..rng.u8(1..6)).map(|_| part(rng)))
}

#[test]
fn the_tree_finds_the_pair_that_trying_them_all_finds() {
    let (mut rng, mut overlapping) = (Rng::with_seed(1), 0);
    for round in 0..200 {
        let m = DIMENSIONS[round % 2];
        let away = Pose::at(random_point(&mut rng, m, 6.0));
        let both = [random_union(&mut rng, m), random_union(&mut rng, m).moved(&away)];
        let found = answer(&both, m);
        assert!(
            (found.pair.signed() - by_every_pair(&both, DVec3::ZERO, m)).abs() < 1e-9,
            "{round}"
        );
        if found.contact.status == Status::Overlapping {
            assert_frees(&both, &found.contact, m);
            assert!(found.contact.depth_bounds[0] >= found.pair.depth_bounds[0] - 1e-9, "{round}");
            overlapping += 1;
        }
    }
    assert!((30..170).contains(&overlapping), "{overlapping}");
}

#[test]
fn two_linked_rings_need_gjk_for_few_of_their_pairs() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3 {
        let turned = v3(90.0, 0.0, 0.0) + random_point(&mut rng, Dimension::Three, 10.0);
        let poses = [Pose::at(DVec3::ZERO), Pose::new(v3(2.0, 0.1, 0.2), turned)];
        let both = poses.map(|pose| placed(Mesh::torus(12).surface(), pose));
        let bodies = Bodies::new(&both, Dimension::Three);
        let best = nearest(bodies, |_, _, _| ());
        let of_b: Vec<Convex> = both[1].parts().collect();
        let all = both[0].parts().flat_map(|a| of_b.iter().map(move |b| distance(&a, b).distance));
        assert!((best.distance - all.fold(f64::INFINITY, f64::min)).abs() < 1e-12);
        assert!(best.distance > 0.3 && best.gjk_runs < bodies.pair_count() / 20);
    }
}

#[test]
fn the_depth_of_two_polygons_is_the_shortest_way_out() {
    let (mut rng, m, mut deeper) = (Rng::with_seed(3), Dimension::Two, 0);
    for round in 0..40 {
        let both = [(); 2].map(|()| {
            placed(polygon(&random_star(&mut rng, 9)).unwrap(), random_pose(&mut rng, m, 0.7))
        });
        let Answer { contact, pair, .. } = answer(&both, m);
        assert_frees(&both, &contact, m);
        assert!(contact.depth() - contact.depth_bounds[0] < 1e-9, "{round}");
        for n in 0..60 {
            let (sin, cos) = (TAU * f64::from(n) / 60.0).sin_cos();
            let shift =
                v3(cos, sin, 0.0) * contact.depth() * [0.999, 0.999, rng.f64()][n as usize % 3];
            assert!(by_every_pair(&both, shift, m) < 0.0, "{round}: {shift} is shorter");
        }
        deeper += usize::from(contact.depth() > pair.depth() + 1e-6);
    }
    assert!(deeper > 20, "{deeper}");
}

#[test]
fn a_box_in_a_square_of_two_halves_must_leave_the_whole_square() {
    for (m, z) in [(Dimension::Two, 0.0), (Dimension::Three, 1.0)] {
        let half = |x: f64| Convex::cuboid(v3(2.0, 4.0, 4.0 * z)).translated(DVec3::X * x);
        let both = [union([half(-1.0), half(1.0)]), Convex::cuboid(v3(1.0, 1.0, z)).into()];
        let found = answer(&both, m);
        assert_eq!(found.pair.depth(), 0.5);
        assert!((found.contact.depth() - 2.5).abs() < 1e-9, "{m:?}");
    }
}

#[test]
fn a_peg_in_a_notch_that_it_fits_only_touches_but_a_point_on_a_cut_is_inside() {
    let u = || placed(polygon(&U).unwrap(), Pose::at(DVec3::ZERO));
    let peg = |y: f64| Convex::cuboid(v3(2.0, 2.0, 0.0)).translated(v3(2.0, y, 0.0)).into();
    assert_eq!(answer(&[u(), peg(2.0)], Dimension::Two).contact.status, Status::Touching);
    let sunk = answer(&[u(), peg(1.75)], Dimension::Two).contact;
    assert_eq!((sunk.depth_bounds, sunk.normal), ([0.25; 2], DVec3::Y));
    let on_cut = answer(&[u(), ball(v3(0.5, 0.5, 0.0), 0.0)], Dimension::Two).contact;
    assert!(on_cut.status == Status::Overlapping && (on_cut.depth() - 0.5).abs() < 1e-9);
}

#[test]
fn a_ball_inside_a_solid_overlaps_it_and_one_in_its_notch_does_not() {
    let (m, solid) =
        (Dimension::Three, || placed(Mesh::prism(&U, 4.0).surface(), Pose::at(DVec3::ZERO)));
    let clear = answer(&[solid(), ball(v3(2.0, 3.0, 2.0), 0.25)], m);
    assert!((clear.contact.closest.distance - 0.75).abs() < 1e-12);
    let mut both = [solid(), ball(v3(0.4, 3.0, 2.0), 0.25)];
    for way in [DVec3::NEG_X, DVec3::X] {
        let found = answer(&both, m);
        assert!(found.is_contained() && found.contact.normal.distance(way) < 1e-6);
        assert!(found.contact.depth_bounds.iter().all(|bound| (bound - 0.65).abs() < 1e-6));
        both.reverse();
    }
}

#[test]
fn two_copies_of_a_solid_at_one_place_overlap_and_side_by_side_they_touch() {
    let at = |x: f64| placed(Mesh::prism(&U, 2.0).surface(), Pose::at(DVec3::X * x));
    let both = [at(0.0), at(0.0)];
    let found = answer(&both, Dimension::Three).contact;
    assert!(found.status == Status::Overlapping && found.depth() <= 2.0 + 1e-9);
    assert_frees(&both, &found, Dimension::Three);
    let beside = answer(&[at(0.0), at(4.0)], Dimension::Three).contact;
    assert!(beside.status == Status::Touching && beside.normal.x > 0.1);
}

#[test]
fn a_far_part_does_not_change_the_verdict() {
    let at = |x: f64| Convex::cuboid(v3(1.0, 1.0, 0.0)).translated(DVec3::X * x);
    let found = answer(&[union([at(0.0), at(1e9)]), at(1.05).into()], Dimension::Two).contact;
    assert!(found.status == Status::Separated && (found.closest.distance - 0.05).abs() < 1e-12);
}

#[test]
fn the_first_of_equally_deep_pairs_wins() {
    let at = |x: f64| Convex::cuboid(v3(2.0, 2.0, 2.0)).translated(DVec3::X * x);
    let found =
        answer(&[at(0.0).into(), union([1.5, 1.0, -1.0, 1.0, 1.0].map(at))], Dimension::Three);
    assert_eq!((found.parts, found.pair.depth()), ([0, 1], 1.0));
}

#[test]
fn curved_pairs_that_differ_only_by_rounding_tie() {
    let (mut rng, m) = (Rng::with_seed(2), Dimension::Three);
    let mut copy = || Convex::ellipsoid(DVec3::ONE).with_pose(random_pose(&mut rng, m, 0.0));
    let found = answer(&[(); 2].map(|()| union((0..32).map(|_| copy()))), m);
    assert_eq!(found.parts, [0, 0]);
    assert!((found.contact.depth() - 2.0).abs() < 1e-9);
}

#[test]
fn the_deepest_of_many_nearly_coincident_ellipsoids() {
    let at = |x: f64| Convex::ellipsoid(v3(1.0, 1.1, 1.2)).translated(DVec3::X * 1e-5 * x);
    let body = |sign: f64| union((1..=64).rev().map(|n| at(sign * f64::from(n))));
    let found = answer(&[body(-1.0), body(1.0)], Dimension::Three);
    assert_eq!(found.parts, [63, 63]);
    assert!((found.contact.depth() - (2.0 - 2e-5)).abs() < 1e-9);
}
