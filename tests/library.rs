//! The whole public API, used as a crate that depends on this one would use it.
//!
//! What is released must keep compiling. A change to what is here needs its step in docs/changelog.md.

use std::collections::HashSet;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use gjk_lab::geometry::{Convex, DMat3, DQuat, DVec3, Dimension, Pose, Support};
use gjk_lab::gjk::{Distance, Gjk, Iteration, Penetration, Solver, Stop, Tracker};
use gjk_lab::gjk::{distance, intersects, penetration};
#[cfg(feature = "scene")]
use gjk_lab::scene::{Scene, SceneError};

/// Two cubes that are 3 apart.
fn cubes() -> (Convex, Convex) {
    let cube = Convex::cuboid(DVec3::splat(2.0));
    (cube.clone(), cube.with_pose(Pose::at(DVec3::new(5.0, 1.0, 0.5))))
}

fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn every_shape_and_pose() {
    let quarter_turn = Pose::new(DVec3::X, DVec3::new(0.0, 0.0, 90.0));
    for (shape, top) in [
        (Convex::hull(vec![DVec3::ZERO, DVec3::Y]).unwrap(), 1.0),
        (Convex::cuboid(DVec3::new(1.0, 4.0, 1.0)), 2.0),
        (Convex::ellipsoid(DVec3::new(1.0, 3.0, 1.0)), 3.0),
        (Convex::cylinder(1.0, 8.0), 4.0),
        (Convex::cone(1.0, 10.0), 5.0),
    ] {
        assert_eq!(shape.clone().with_pose(Pose::IDENTITY).with_radius(0.0), shape);
        assert_close(shape.support(DVec3::Y).y, top);
        assert_close(shape.with_pose(quarter_turn).support(DVec3::NEG_X).x, 1.0 - top);
    }
    assert_eq!(Convex::hull([]), None);
}

#[test]
fn a_distance_has_its_points_and_its_normal() {
    let (a, b) = cubes();
    assert!(distance(&a, &b).normal.unwrap().distance(DVec3::X) < 1e-12);
    assert_eq!(distance(&a, &a).normal, None);

    let pointer: fn(&Convex, &Convex) -> Distance = distance;
    let Distance { distance, lower_bound, point_a, point_b, iterations, stop, .. } =
        pointer(&a, &b);
    assert_close(distance, 3.0);
    assert_close(lower_bound, 3.0);
    assert_close(point_a.distance(point_b), 3.0);
    assert!(iterations > 0 && stop == Stop::Converged);
}

#[test]
fn a_pose_comes_from_glam_and_is_changed_in_place() {
    let quarter = std::f64::consts::FRAC_PI_2;
    let (ball, mut capsule) = (Convex::ball(1.0), Convex::capsule(0.5, 4.0));
    capsule.pose = Pose::from_quat(DVec3::X * 5.0, DQuat::from_rotation_z(quarter));
    assert_close(distance(&ball, &capsule).distance, 1.5);
    capsule.pose.rotation = DMat3::IDENTITY;
    capsule.pose.position.x += 1.0;
    assert_eq!(capsule.pose, Pose { position: DVec3::X * 6.0, rotation: DMat3::IDENTITY });
    assert_close(distance(&ball, &capsule).distance, 4.5);
}

#[test]
fn a_tracker_gives_the_same_distances_in_fewer_iterations() {
    let ((a, mut b), mut tracker, mut iterations) = (cubes(), Tracker::default(), [0, 0]);
    for frame in 0..100 {
        b.pose = Pose::new(b.pose.position, DVec3::new(0.3, 0.5, 0.7) * f64::from(frame));
        let [warm, cold] = [tracker.distance(&a, &b), distance(&a, &b)];
        assert_close(warm.distance, cold.distance);
        iterations = [iterations[0] + warm.iterations, iterations[1] + cold.iterations];
    }
    assert!(iterations[0] < iterations[1], "{iterations:?}");
}

#[test]
fn the_stepper_can_be_named_stored_and_cloned() {
    #[derive(Clone, Debug)]
    struct Stored<'a>(Gjk<'a>);

    fn start<'a>(a: &'a Convex, b: &'a Convex) -> Stored<'a> {
        let new: fn(&'a Convex, &'a Convex, Solver) -> Gjk<'a> = Gjk::<'a>::new;
        Stored(new(a, b, Solver::Johnson))
    }

    let (a, b) = cubes();
    let mut stored = start(&a, &b);
    let fresh = stored.clone();
    let first: Result<Iteration, Stop> = Gjk::step(&mut stored.0);
    let Iteration { k, v, w, g, .. } = first.unwrap();
    assert_eq!((k, first.unwrap().simplex().collect()), (0, vec![(v, 1.0)]));
    assert_close(g, v.dot(v) - v.dot(w));
    while stored.0.step().is_ok() {}
    assert_eq!(stored.0.step().unwrap_err(), Stop::Converged);
    assert_eq!(Gjk::distance(stored.0), fresh.0.distance());
}

#[test]
fn the_enums_keep_their_variants() {
    let stops = [
        Stop::OriginReached,
        Stop::Converged,
        Stop::RepeatedVertex,
        Stop::NoProgress,
        Stop::IterationLimit,
        Stop::SeparatingPlane,
    ];
    assert_eq!(stops.map(|stop| stop as u8), [0, 1, 2, 3, 4, 5]);
    assert_eq!(HashSet::from(stops).len(), 6);
    assert_eq!(HashSet::from([Solver::Regions, Solver::Johnson, Solver::default()]).len(), 2);
}

#[test]
#[cfg(feature = "scene")]
fn scenes_and_their_errors() {
    let scene: Scene = Scene::parse("a.box = [2, 2]\nb.points = [[4, 5]]").unwrap();
    assert_eq!(scene.clone(), scene);
    assert_close(scene.distance().distance, 5.0);

    let error: SceneError = Scene::parse("a.box = [2, 2]\nb.pionts = [[4, 5]]").unwrap_err();
    assert_eq!(error.line(), Some(2));
    let error: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(error.to_string().contains("pionts"), "{error}");
}

#[test]
fn a_shape_of_ones_own() {
    struct Ball(DVec3, f64);

    impl Support for Ball {
        fn support(&self, _eta: DVec3) -> DVec3 {
            self.0
        }

        fn radius(&self) -> f64 {
            self.1
        }
    }

    let (cube, far) = cubes();
    let ball = Ball(DVec3::new(0.0, 0.75, 0.0), 0.5);
    let shapes: [&dyn Support; 2] = [&cube, &far];
    assert_eq!(shapes.map(|shape| intersects(shape, &ball)), [true, false]);
    assert_close(distance(&ball, &far).distance, 3.5);
    assert_close(Gjk::new(&ball, shapes[1], Solver::Johnson).distance().distance, 3.5);
    for dimension in [Dimension::Two, Dimension::Three] {
        let Penetration { depth, lower_bound, normal, .. } =
            penetration(&cube, &ball, dimension).unwrap();
        assert_close(depth, 0.75);
        assert_close(lower_bound, 0.75);
        assert_close(normal.y, 1.0);
    }
}

// The traits that each type has. These are checked by compiling.
const _: () = {
    const fn plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn value<T: Copy + PartialEq>() {}
    const fn copy<T: Copy>() {}

    plain::<(Convex, Pose, Dimension)>();
    #[cfg(feature = "scene")]
    plain::<(Scene, SceneError)>();
    plain::<(Gjk<'static>, Iteration, Distance, Penetration, Solver, Stop)>();
    value::<(Pose, Dimension, Distance, Penetration, Solver, Stop)>();
    copy::<Iteration>();
};

#[cfg(feature = "app")]
const _: fn() -> std::process::ExitCode = gjk_lab::run_program;
