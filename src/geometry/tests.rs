//! Tests of shapes and hulls, and the seeded random shapes that other tests share.

use fastrand::Rng;

pub(crate) use super::concave::tests::{Mesh, U, polygon, random_star};
use super::*;

pub(crate) const DIMENSIONS: [Dimension; 2] = [Dimension::Two, Dimension::Three];

pub(crate) fn v3(x: f64, y: f64, z: f64) -> DVec3 {
    DVec3::new(x, y, z)
}

pub(crate) fn random_point(rng: &mut Rng, m: Dimension, reach: f64) -> DVec3 {
    m.axes().iter().map(|&axis| axis * reach * (2.0 * rng.f64() - 1.0)).sum()
}

pub(crate) fn random_pose(rng: &mut Rng, m: Dimension, reach: f64) -> Pose {
    let degrees = random_point(rng, Dimension::Three, 180.0);
    let degrees = if m == Dimension::Two { DVec3::Z * degrees.z } else { degrees };
    Pose::new(random_point(rng, m, reach), degrees)
}

/// Clouds, boxes, lattices full of ties, flat shapes and slivers, down to a single point.
pub(crate) fn random_polytope(rng: &mut Rng, m: Dimension) -> Convex {
    let cloud: Vec<_> = (0..rng.usize(1..12)).map(|_| random_point(rng, m, 2.0)).collect();
    let squash = |by| Convex::hull(cloud.iter().map(|&p| p * v3(1.0, by, 1.0))).unwrap();
    let shape = match rng.u8(0..6) {
        0 => Convex::cuboid(random_point(rng, m, 4.0)),
        1 => {
            let lattice = Convex::hull(cloud.iter().map(|p| p.round())).unwrap();
            return lattice.with_pose(Pose::at(random_point(rng, m, 2.0).round()));
        }
        2 => squash(0.0),
        3 => squash(10f64.powi(-rng.i32(3..14))),
        _ => squash(1.0),
    };
    shape.with_pose(random_pose(rng, m, 1.8))
}

pub(crate) fn random_curved(rng: &mut Rng, m: Dimension) -> Convex {
    let sizes = random_point(rng, m, 2.0);
    let shape = match rng.u8(0..3) {
        1 if m == Dimension::Three => Convex::cylinder(sizes.x, 2.0 * sizes.y),
        2 if m == Dimension::Three => Convex::cone(sizes.x, 2.0 * sizes.y),
        _ => Convex::ellipsoid(sizes),
    };
    shape.with_pose(random_pose(rng, m, 1.8))
}

pub(crate) fn world_points(convex: &Convex) -> Vec<DVec3> {
    convex.shape.given_points().into_iter().map(|p| convex.pose.apply(p)).collect()
}

fn height(points: &[DVec3], eta: DVec3) -> f64 {
    points.iter().map(|p| p.dot(eta)).fold(f64::MIN, f64::max)
}

fn counts(hull: &Hull) -> [usize; 4] {
    [hull.rank, hull.vertices.len(), hull.edges.len(), hull.faces.len()]
}

#[test]
fn ties_go_to_the_lowest_index() {
    let edge = [v3(1.0, 0.0, 0.0), v3(1.0, 1.0, 0.0), v3(1.0, -1.0, 0.0), DVec3::ZERO];
    assert_eq!(Convex::hull(edge).unwrap().support(DVec3::X), edge[0]);
    let turned =
        Convex::cuboid(v3(2.0, 4.0, 0.0)).with_pose(Pose::new(DVec3::ZERO, DVec3::Z * 90.0));
    assert_eq!(turned.support(DVec3::Y), v3(2.0, 1.0, 0.0));
}

#[test]
fn ties_survive_rounding_in_eta() {
    let points = [v3(0.0, 3.0, 0.0), v3(1.0, 0.0, 0.0), v3(-2.0, -2.0, 0.0)];
    assert_eq!(Convex::hull(points).unwrap().support(v3(0.1 + 0.2, 0.1, 0.0)), points[0]);
}

#[test]
fn the_centre_ignores_interior_and_repeated_points() {
    let points = [(0, 0), (4, 0), (4, 0), (1, 0), (4, 2), (0, 2), (3, 1)];
    let shape = Convex::hull(points.map(|(x, y)| v3(x.into(), y.into(), 0.0))).unwrap();
    assert_eq!(shape.centre(), v3(2.0, 1.0, 0.0));
}

#[test]
fn rotations_go_about_x_then_y_then_z_and_can_be_read_back() {
    assert_eq!(Pose::new(DVec3::ZERO, v3(90.0, 90.0, 0.0)).apply(DVec3::Y), DVec3::X);
    let mut rng = Rng::with_seed(1);
    let random = (0..100).map(|_| random_pose(&mut rng, Dimension::Three, 0.0));
    for pose in random.chain([90.0, -90.0].map(|y| Pose::new(DVec3::ZERO, v3(30.0, y, 50.0)))) {
        let again = Pose::new(DVec3::ZERO, pose.degrees());
        assert!(again.rotation.abs_diff_eq(pose.rotation, 1e-12));
    }
}

#[test]
fn hulls_of_every_rank() {
    let lattice = |sides: [i32; 3]| {
        let cell = |i: i32| DVec3::from_array([i % 3, i / 3 % 3, i / 9].map(f64::from));
        Hull::of(
            &(0..27).map(|i| cell(i) * DVec3::from_array(sides.map(f64::from))).collect::<Vec<_>>(),
        )
    };
    assert_eq!(counts(&lattice([0, 0, 0])), [0, 1, 0, 0]);
    assert_eq!(counts(&lattice([0, 2, 0])), [1, 2, 1, 0]);
    assert_eq!(counts(&lattice([1, 0, 3])), [2, 4, 4, 1]);
    assert_eq!(counts(&lattice([1, 2, 3])), [3, 8, 12, 6]);
}

#[test]
fn rotated_boxes_keep_six_faces() {
    let mut rng = Rng::with_seed(2);
    let detail = Detail { dimension: Dimension::Three, budget: 1000 };
    for _ in 0..200 {
        let pose = random_pose(&mut rng, Dimension::Three, 5.0);
        let [a, b] =
            [v3(1.0, 2.0, 3.0), v3(2.0, 0.5, 1.0)].map(|s| Convex::cuboid(s).with_pose(pose));
        assert_eq!(counts(&Hull::of(&world_points(&a))), [3, 8, 12, 6]);
        assert_eq!(counts(&difference(&a, &b, 0.0, detail).hull), [3, 8, 12, 6]);
    }
}

#[test]
fn a_triangle_minus_itself_is_a_hexagon() {
    let triangle = Convex::hull([DVec3::ZERO, DVec3::X, DVec3::Y]).unwrap();
    let detail = Detail { dimension: Dimension::Two, budget: 100 };
    assert_eq!(counts(&difference(&triangle, &triangle, 0.0, detail).hull), [2, 6, 6, 1]);
}

#[test]
fn k_is_the_hull_of_all_differences() {
    let mut rng = Rng::with_seed(3);
    for round in 0..400 {
        let m = DIMENSIONS[round % 2];
        // Every tenth pair has so many vertices that K is built from its support function.
        let mut shape = || match round % 20 {
            0 | 1 => {
                Convex::hull((0..40).map(|_| random_point(&mut rng, m, 1.0).normalize())).unwrap()
            }
            _ => random_polytope(&mut rng, m),
        };
        let (a, b) = (shape(), shape());
        let k = difference(&a, &b, 0.0, Detail { dimension: m, budget: 5000 });
        let shift = a.pose.position - b.pose.position;
        let vertices: Vec<_> = k.hull.vertices.iter().map(|&w| w + shift).collect();
        let of_b = world_points(&b);
        let all: Vec<_> =
            world_points(&a).iter().flat_map(|&x| of_b.iter().map(move |&y| x - y)).collect();
        assert!(!k.coarse);
        assert!(
            vertices.iter().all(|w| all.iter().any(|x| x.distance(*w) < 1e-12)),
            "round {round}"
        );
        let random: Vec<_> = (0..30).map(|_| random_point(&mut rng, m, 1.0)).collect();
        for eta in random.into_iter().chain(k.hull.faces.iter().map(|face| face.normal)) {
            assert!(height(&all, eta) - height(&vertices, eta) < 1e-8, "round {round}");
        }
    }
}

#[test]
fn a_k_beyond_its_budget_is_marked_coarse() {
    let mut rng = Rng::with_seed(6);
    let m = Dimension::Three;
    let [a, b] = [(); 2].map(|()| {
        Convex::hull((0..200).map(|_| random_point(&mut rng, m, 1.0).normalize())).unwrap()
    });
    for (budget, coarse) in [(100, true), (500, true), (usize::MAX, false)] {
        let k = difference(&a, &b, 0.0, Detail { dimension: m, budget });
        let [_, vertices, edges, faces] = counts(&k.hull);
        assert_eq!((k.coarse, vertices + faces), (coarse, edges + 2));
        assert!(vertices <= budget);
    }
}

#[test]
fn curved_outlines_follow_the_support_function() {
    let mut rng = Rng::with_seed(4);
    for round in 0..24 {
        let m = DIMENSIONS[round % 2];
        let flat_disc = (round == 1).then(|| Convex::cylinder(1.0, 0.0));
        let shape = flat_disc.unwrap_or_else(|| random_curved(&mut rng, m));
        let radius = if round % 3 == 0 { 0.5 } else { 0.0 };
        let drawn = outline(&shape, radius, Detail { dimension: m, budget: 1000 }).hull;
        for _ in 0..50 {
            let eta = random_point(&mut rng, m, 1.0).normalize();
            let missing = shape.shape.support(eta).dot(eta) + radius - height(&drawn.vertices, eta);
            assert!((-1e-12..0.02).contains(&missing), "round {round}: {missing}");
        }
    }
}

#[test]
fn voronoi_regions_hold_the_points_that_their_face_carries() {
    let mut rng = Rng::with_seed(5);
    for round in 0..100 {
        let m = DIMENSIONS[round % 2];
        let y: Vec<_> =
            (0..rng.usize(1..=m.m() + 1)).map(|_| random_point(&mut rng, m, 2.0)).collect();
        let window = Shape::Box(m.axes().iter().sum::<DVec3>() * 10.0).hull().unwrap();
        let face = crate::gjk::regions::nearest(&y).face();
        for subset in Subset::all(y.len()) {
            let region = Convex::hull(voronoi_region(&y, subset, &window).vertices);
            let origin = Convex::hull([DVec3::ZERO]).unwrap();
            let inside = region.is_some_and(|r| crate::gjk::distance(&r, &origin).distance < 1e-9);
            assert_eq!(inside, subset == face, "round {round}");
        }
    }
}

#[test]
fn thin_shapes_are_followed_all_round_their_rims() {
    let (mut rng, m) = (Rng::with_seed(9), Dimension::Three);
    for round in 0..300 {
        let (wide, thin) = (1.0 + 9.0 * rng.f64(), 10f64.powf(-9.0 * rng.f64()));
        let shape = match round % 4 {
            0 => Convex::cylinder(wide, thin),
            1 => Convex::cone(wide, thin),
            2 => Convex::ellipsoid(v3(wide, thin, 1.0 + rng.f64())),
            _ => Convex::ellipsoid(v3(thin, wide, thin)),
        };
        let shape = shape.with_pose(random_pose(&mut rng, m, 0.0));
        let (point, detail) = (Convex::cuboid(DVec3::ZERO), Detail { dimension: m, budget: 600 });
        let drawn = difference(&shape, &point, 0.0, detail).hull.vertices;
        for _ in 0..100 {
            let eta = random_point(&mut rng, m, 1.0).normalize();
            let reached = drawn.iter().map(|p| p.dot(eta)).fold(f64::MIN, f64::max);
            assert!(shape.support(eta).dot(eta) - reached < 5e-3 * wide, "{round}");
        }
    }
}
