//! The workloads that parry can do too. Each checks that the answers agree before it is timed.

use std::ops::Range;

use fastrand::Rng;
use gjk_lab::geometry::{Convex, DVec3};
use gjk_lab::gjk::{cast, distance, for_benchmarks as inside};
use parry2d_f64::shape::ConvexPolygon;
use parry3d_f64::math::{Pose, Vector};
use parry3d_f64::query;
use parry3d_f64::shape::{ConvexPolyhedron, Cylinder};
use parry3d_f64::transformation::convex_hull;

use crate::inputs::{self, Case, MIXED, Placement, SHAPES, cloud, for_parry, posed, seeded};
use crate::timing::{pass, race, report};

/// Enough that the processor cannot learn their branches by heart.
const PAIRS: usize = 4000;

/// How closely the answers must agree on polytopes.
pub const AGREE: f64 = 1e-6;

/// On cylinders parry stops sooner, up to 5e-6 from the distance that our two bounds enclose.
const AGREE_CURVED: f64 = 1e-5;

pub fn hulls(name: &str, vertices: usize) {
    let (ours, theirs, cases) = hull_pairs(vertices, PAIRS, MIXED);
    distances(name, &posed(&ours, &cases), &placed(&theirs, &cases, Placement::parry3d), AGREE);
}

/// We stop at the largest power of ten at which both our worst and our mean error are no larger
/// than parry's. Errors are measured from our full-accuracy answer, which its two bounds prove.
pub fn cylinders_at_equal_accuracy(name: &str) {
    let (ours, theirs, cases) = cylinder_pairs();
    let (ours, theirs) = (posed(&ours, &cases), placed(&theirs, &cases, Placement::parry3d));
    let exact: Vec<_> = ours.iter().map(|[a, b]| distance(a, b)).collect();
    assert!(exact.iter().all(|answer| answer.distance - answer.lower_bound <= 1e-10));
    let worst_and_mean = |found: Vec<f64>| {
        let errors = found.iter().zip(&exact).map(|(found, exact)| (found - exact.distance).abs());
        [errors.clone().fold(0.0, f64::max), errors.sum::<f64>() / found.len() as f64]
    };
    let our_errors = |gap: f64| {
        worst_and_mean(
            ours.iter().map(|[a, b]| inside::distance_within(a, b, gap).distance).collect(),
        )
    };
    let [worst, mean] = worst_and_mean(theirs.iter().map(parry_distance).collect());
    let is_as_accurate = |&gap: &f64| matches!(our_errors(gap), [w, m] if w <= worst && m <= mean);
    let gap = (1..=12).map(|power| 10f64.powi(-power)).find(is_as_accurate).unwrap();
    compare(
        name,
        (&ours, |[a, b]| inside::distance_within(a, b, gap)),
        (&theirs, parry_distance),
        |_, ours, theirs| (ours.distance - theirs).abs() <= AGREE_CURVED,
    );
    let [our_worst, our_mean] = our_errors(gap);
    println!(
        "  at tolerance {gap:.0e}, worst error: ours {our_worst:.1e}, parry {worst:.1e}; \
         mean: ours {our_mean:.1e}, parry {mean:.1e}"
    );
}

pub fn cylinders_at_full_accuracy(name: &str) {
    let (ours, theirs, cases) = cylinder_pairs();
    let theirs = placed(&theirs, &cases, Placement::parry3d);
    distances(name, &posed(&ours, &cases), &theirs, AGREE_CURVED);
}

pub fn polygons(name: &str, vertices: usize) {
    let rng = &mut seeded();
    let both = |_| {
        let points = cloud(rng, vertices, inputs::on_circle);
        let flat: Vec<_> = points.iter().map(|p| [p.x, p.y].into()).collect();
        (Convex::hull(points).unwrap(), ConvexPolygon::from_convex_hull(&flat).unwrap())
    };
    let (ours, theirs): (Vec<_>, Vec<_>) = (0..SHAPES).map(both).unzip();
    let cases = inputs::cases(rng, PAIRS, MIXED, Placement::in_plane);
    compare(
        name,
        (&posed(&ours, &cases), |[a, b]| distance(a, b).distance),
        (&placed(&theirs, &cases, Placement::parry2d), |[(a, at_a), (b, at_b)]| {
            parry2d_f64::query::distance(at_a, *a, at_b, *b).unwrap().distance
        }),
        |_, ours, theirs| (ours - theirs).abs() <= AGREE,
    );
}

pub fn depth(name: &str, vertices: usize) {
    let (ours, theirs, cases) = hull_pairs(vertices, PAIRS / 4, 0.6..1.4);
    compare(
        name,
        (&posed(&ours, &cases), |[a, b]| inside::signed_distance(a, b)),
        (&placed(&theirs, &cases, Placement::parry3d), |[(a, at_a), (b, at_b)]| {
            query::contact(at_a, *a, at_b, *b, 10.0).unwrap().unwrap().dist
        }),
        // parry's search has a step limit. Where it differs, its own hull of all pairs decides.
        |pair, ours, theirs| {
            (ours - theirs).abs() <= AGREE || (ours + depth_in_k(pair)).abs() <= AGREE
        },
    );
}

/// B starts clear of A, and is aimed at it so roughly that some casts miss.
pub fn casts(name: &str, vertices: usize) {
    let ((ours, theirs, cases), rng) = (hull_pairs(vertices, PAIRS, 3.0..6.0), &mut seeded());
    let aim = |case: &Case| 2.5 * inputs::on_sphere(rng) - 1.5 * case[1].1.position;
    let moves: Vec<DVec3> = cases.iter().map(aim).collect();
    let ours: Vec<_> = posed(&ours, &cases).into_iter().zip(&moves).collect();
    let theirs: Vec<_> =
        placed(&theirs, &cases, Placement::parry3d).into_iter().zip(&moves).collect();
    let options = query::ShapeCastOptions::with_max_time_of_impact(1.0);
    compare(
        name,
        (&ours, |([a, b], r)| cast(a, b, **r).map(|impact| impact.time)),
        (&theirs, |([(a, at_a), (b, at_b)], r)| {
            let hit =
                query::cast_shapes(at_a, Vector::ZERO, *a, at_b, r.to_array().into(), *b, options);
            hit.unwrap().map(|hit| hit.time_of_impact)
        }),
        |_, ours, theirs| (ours.unwrap_or(2.0) - theirs.unwrap_or(2.0)).abs() <= AGREE,
    );
}

/// All of K, against parry's hull of every difference of two vertices.
pub fn difference(name: &str, vertices: usize) {
    let (ours, theirs, cases) = hull_pairs(vertices, 20, MIXED);
    compare(
        name,
        (&posed(&ours, &cases), |[a, b]| inside::difference_vertices(a, b, usize::MAX)),
        (&placed(&theirs, &cases, Placement::parry3d), |pair| all_pairs_hull(pair).0),
        |_, ours, theirs| hulls_differ_by(ours, theirs) <= AGREE,
    );
}

/// The hull of one cloud of points.
pub fn build(name: &str, count: usize, point: fn(&mut Rng) -> DVec3) {
    let points = cloud(&mut seeded(), count, point);
    compare(
        name,
        (&[&points], |points| inside::hull_vertices(points)),
        (&[for_parry(&points)], |points| convex_hull(points).0),
        |_, ours, theirs| hulls_differ_by(ours, theirs) <= AGREE,
    );
}

fn hull_pairs(
    vertices: usize,
    count: usize,
    apart: Range<f64>,
) -> (Vec<Convex>, Vec<ConvexPolyhedron>, Vec<Case>) {
    let rng = &mut seeded();
    let both = |_| {
        let points = cloud(rng, vertices, inputs::on_sphere);
        let theirs = ConvexPolyhedron::from_convex_hull(&for_parry(&points)).unwrap();
        (Convex::hull(points).unwrap(), theirs)
    };
    let (ours, theirs) = (0..SHAPES).map(both).unzip();
    (ours, theirs, inputs::cases(rng, count, apart, Placement::in_space))
}

fn cylinder_pairs() -> (Vec<Convex>, Vec<Cylinder>, Vec<Case>) {
    let rng = &mut seeded();
    let sizes = cloud(rng, SHAPES, |rng| 0.5 + 0.4 * inputs::on_circle(rng).abs());
    let ours = sizes.iter().map(|size| Convex::cylinder(size.x, 2.0 * size.y)).collect();
    let theirs = sizes.iter().map(|size| Cylinder::new(size.y, size.x)).collect();
    (ours, theirs, inputs::cases(rng, PAIRS, MIXED, Placement::in_space))
}

fn placed<'a, S, P>(
    shapes: &'a [S],
    cases: &[Case],
    pose: fn(Placement) -> P,
) -> Vec<[(&'a S, P); 2]> {
    cases.iter().map(|case| case.map(|(i, at)| (&shapes[i], pose(at)))).collect()
}

fn distances(
    name: &str,
    ours: &[[Convex; 2]],
    theirs: &[[(&impl parry3d_f64::shape::Shape, Pose); 2]],
    agree: f64,
) {
    compare(name, (ours, |[a, b]| distance(a, b)), (theirs, parry_distance), |_, ours, theirs| {
        ours.distance - ours.lower_bound <= 1e-10 && (ours.distance - theirs).abs() <= agree
    });
}

fn parry_distance([(a, at_a), (b, at_b)]: &[(&impl parry3d_f64::shape::Shape, Pose); 2]) -> f64 {
    query::distance(at_a, *a, at_b, *b).unwrap().distance
}

/// parry's K, as vertices and triangles, with the positions left out.
fn all_pairs_hull(pair: &[(&ConvexPolyhedron, Pose); 2]) -> (Vec<Vector>, Vec<[u32; 3]>) {
    let [of_a, of_b] =
        pair.map(|(shape, at)| shape.points().iter().map(|&p| at.rotation * p).collect::<Vec<_>>());
    let all = of_a.iter().flat_map(|&x| of_b.iter().map(move |&y| x - y));
    convex_hull(&all.collect::<Vec<_>>())
}

/// From the origin to the nearest face of parry's K.
fn depth_in_k(pair: &[(&ConvexPolyhedron, Pose); 2]) -> f64 {
    let (vertices, triangles) = all_pairs_hull(pair);
    let shift = pair[0].1.translation - pair[1].1.translation;
    let height = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|i| vertices[i as usize] + shift);
        (b - a).cross(c - a).normalize().dot(a).abs()
    };
    triangles.iter().map(height).fold(f64::INFINITY, f64::min)
}

/// The largest difference between the two support functions, over many directions.
fn hulls_differ_by(ours: Vec<DVec3>, theirs: Vec<Vector>) -> f64 {
    let both = [ours, theirs.iter().map(|p| p.to_array().into()).collect()];
    let gap = |&eta: &DVec3| {
        let [h, k] = both.each_ref().map(|x| x.iter().map(|p| p.dot(eta)).fold(f64::MIN, f64::max));
        (h - k).abs()
    };
    cloud(&mut seeded(), 1000, inputs::on_sphere).iter().map(gap).fold(0.0, f64::max)
}

/// Each side is its inputs and what it does with one.
pub fn compare<S, T, P, Q>(
    name: &str,
    ours: (&[S], impl Fn(&S) -> P),
    theirs: (&[T], impl Fn(&T) -> Q),
    agree: impl Fn(&T, P, Q) -> bool,
) {
    for (n, (s, t)) in ours.0.iter().zip(theirs.0).enumerate() {
        assert!(agree(t, ours.1(s), theirs.1(t)), "{name}: the answers to input {n} differ");
    }
    let times = race([&|| pass(ours.0, &ours.1), &|| pass(theirs.0, &theirs.1)]);
    report(name, ["ours", "parry"], times);
}
