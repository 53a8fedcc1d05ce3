//! The public queries, on built-in shapes and on shapes known only by their support functions.

use std::cell::RefCell;

use super::*;
use crate::geometry::Support;

/// Hides everything about a shape but its support function and radius.
struct Opaque<'a>(&'a Convex);

impl Support for Opaque<'_> {
    fn support(&self, eta: DVec3) -> DVec3 {
        assert_ne!(eta, DVec3::ZERO);
        self.0.support(eta)
    }

    fn radius(&self) -> f64 {
        self.0.radius
    }
}

struct Function<F>(F);

impl<F: Fn(DVec3) -> DVec3> Support for Function<F> {
    fn support(&self, eta: DVec3) -> DVec3 {
        self.0(eta)
    }
}

#[test]
fn intersection_and_penetration_agree_with_the_status() {
    let mut seen = [0; 3];
    for (round, (a, b, m)) in pairs(31, 4000).enumerate() {
        let found = solve(&a, &b, m);
        let overlap = penetration(&a, &b, m);
        assert_eq!(intersects(&a, &b), found.status != Status::Separated, "{round}");
        assert_eq!(overlap.is_some(), intersects(&a, &b), "{round}");
        if let Some(Penetration { depth, lower_bound, normal }) = overlap {
            assert!((overlap_along(&a, &b, normal) - depth).abs() < 1e-9, "{round}");
            assert!((0.0..1e-9).contains(&(depth - lower_bound)), "{round}");
            let touching = b.translated(normal * depth);
            assert!(intersects(&a, &touching), "{round}");
            seen[solve(&a, &touching, m).status as usize] += 1;
            assert!(!intersects(&a, &b.translated(normal * (depth + 1e-6))), "{round}");
        }
        seen[found.status as usize] += 1;
    }
    assert!(seen.iter().all(|&count| count > 500), "{seen:?}");
}

#[test]
fn a_support_function_alone_gives_the_same_answers() {
    let mut rng = Rng::with_seed(32);
    for (round, (a, b, m)) in pairs(32, 2000).enumerate() {
        let a = if round % 10 < 2 { random_curved(&mut rng, m) } else { a };
        let (own_a, own_b): (&dyn Support, _) = (&Opaque(&a), Opaque(&b));
        let (known, own) = (distance(&a, &b), distance(own_a, &own_b));
        assert!((own.distance - known.distance).abs() < 1e-9, "{round}");
        assert!((own.point_a.distance(own.point_b) - own.distance).abs() < 1e-9, "{round}");
        assert_eq!(Gjk::new(own_a, &own_b, Solver::Regions).distance(), own, "{round}");
        assert_eq!(intersects(own_a, &b), intersects(&a, &b), "{round}");
        let depth = |found: Option<Penetration>| found.map_or(-1.0, |found| found.depth);
        let difference = depth(penetration(own_a, &own_b, m)) - depth(penetration(&a, &b, m));
        assert!(difference.abs() < 1e-7, "{round}");
    }
}

#[test]
fn in_two_dimensions_solids_are_seen_along_z() {
    let cube = Convex::cuboid(DVec3::splat(2.0));
    let above = cube.translated(v3(0.25, 1.5, 7.0));
    let found = penetration(&cube, &above, Dimension::Two).unwrap();
    assert_eq!((found.depth, found.normal), (0.5, DVec3::Y));
    assert_eq!(penetration(&cube, &above, Dimension::Three), None);
}

/// A disc's support function is often written so that it gives NaN along z.
#[test]
fn a_disc_need_not_answer_along_z() {
    let disc = |centre: DVec3| Function(move |eta: DVec3| centre + eta.with_z(0.0).normalize());
    let (a, near, far) = (disc(DVec3::ZERO), disc(v3(0.9, 1.2, 0.0)), disc(v3(3.0, 4.0, 0.0)));
    assert!((distance(&a, &far).distance - 3.0).abs() < 1e-10);
    assert!(intersects(&a, &near) && !intersects(&a, &far));
    assert!((penetration(&a, &near, Dimension::Two).unwrap().depth - 0.5).abs() < 1e-10);
}

#[test]
fn every_query_ends_on_a_wrong_support_function() {
    let rng = RefCell::new(Rng::with_seed(33));
    let cube = Convex::cuboid(DVec3::splat(2.0));
    for round in 0..600 {
        let odd = [f64::NAN, f64::INFINITY, 1e200, 0.0, 1.0][round % 5];
        let wrong = Function(|eta: DVec3| {
            let rng = &mut *rng.borrow_mut();
            let point = random_point(rng, Dimension::Three, 1.0) + eta.normalize();
            if rng.usize(..=round / 20) == 0 { point * odd } else { point }
        });
        for solver in [Solver::Regions, Solver::Johnson] {
            let iterations = Gjk::new(&wrong, &cube, solver).distance().iterations;
            assert!(iterations <= Tolerances::DEFAULT.iterations);
        }
        intersects(&cube, &wrong);
        penetration(&wrong, &cube, DIMENSIONS[round % 2]);
    }
}
