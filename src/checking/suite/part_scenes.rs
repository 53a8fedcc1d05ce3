//! Small scenes that each need one more part of a program than the scenes before them.
//!
//! They are sorted by what the starter's loop does on them. Another program may do otherwise, and is
//! still judged only by its own steps.

use std::collections::HashMap;

use fastrand::Rng;
use glam::DVec3;

use super::maker::{Maker, Points, moved};
use super::problem::signed_distance;
use super::{Part, Problem, Suite, USUAL_SEED, shrink};
use crate::geometry::{Dimension, Hull, volume};
use crate::gjk::regions;

/// How many random hulls are looked at, and how many are kept for each way through `closest`.
const TRIED: usize = 1500;
const FOR_EACH_CASE: usize = 3;

/// The simplest first. There are none if the part has no work in this dimension.
pub(super) fn of(part: Part, dimension: Dimension) -> Vec<Problem> {
    let (suite, m) = (Suite::usual(dimension), dimension.m());
    let mut maker = Maker { rng: Rng::with_seed(USUAL_SEED), dimension };
    let first_family =
        |suite: Suite| suite.families().take(1).flat_map(|it| it.problems).take(20).collect();
    let mut made = |count: usize,
                    make: fn(&mut Maker) -> [Points; 2],
                    is_wanted: &dyn Fn(&Problem) -> bool| {
        let all = std::iter::repeat_with(|| suite.problem(make(&mut maker)));
        all.filter(|it| it.is_fair() && is_wanted(it)).take(count).collect::<Vec<_>>()
    };
    let overlap = |it: &mut Maker| it.whole_hulls(-3.0..-0.02);
    let ends_whole = |it: &Problem| simplices(it).last().is_some_and(|last| last.len() > m);
    let mut problems: Vec<Problem> = match (part, dimension) {
        (Part::Support, _) => made(5 - m, scattered, &changes_both_vertices),
        (Part::Segment, _) => by_case(&mut maker, 2),
        (Part::Triangle, _) => by_case(&mut maker, 3),
        (Part::Tetrahedron, Dimension::Three) => by_case(&mut maker, 4),
        (Part::Stopping, _) => {
            let makers: [fn(&mut Maker) -> [Points; 2]; 5] = [
                Maker::whole_boxes,
                Maker::vertex_on_vertex,
                Maker::parallel_faces,
                |it| it.whole_hulls(-1.0..1.0),
                |it| [it.round(0.0), it.round(5.0)],
            ];
            makers.into_iter().flat_map(|make| made(5, make, &|_| true)).collect()
        }
        (Part::Gjk, _) => made(20, |it| it.whole_hulls(0.02..3.0), &|_| true),
        (Part::Epa2, Dimension::Two) => made(30, overlap, &ends_whole),
        (Part::Perpendicular, Dimension::Two) => made(15, overlap, &|it| !ends_whole(it)),
        (Part::Epa3, Dimension::Three) => {
            [made(25, overlap, &|_| true), made(10, Maker::whole_boxes, &|_| true)].concat()
        }
        (Part::Disc, _) => first_family(Suite { is_rounded: true, ..suite }),
        (Part::Placed, _) => first_family(Suite { is_placed: true, ..suite }),
        _ => Vec::new(),
    };
    // A scene whose shapes only touch has a tie in it, and explains least.
    problems.sort_by_cached_key(|it| {
        (signed_distance(&it.shapes()).abs() < 1e-9, shrink::complexity(it))
    });
    problems
}

/// Two shapes, on any side of each other and of the origin.
fn scattered(maker: &mut Maker) -> [Points; 2] {
    maker.whole_hulls(-3.0..3.0).map(|points| moved(points, maker.point(5.0).round()))
}

/// Whether the second direction picks other vertices than the first, and a dot product is negative at best.
fn changes_both_vertices(problem: &Problem) -> bool {
    let [a, b] = &problem.points;
    let d = farthest(b, -DVec3::X) - farthest(a, DVec3::X);
    farthest(a, d) != farthest(a, DVec3::X)
        && farthest(b, -d) != farthest(b, -DVec3::X)
        && farthest(a, d).dot(d).min(farthest(b, -d).dot(-d)) < 0.0
}

/// Hulls beside the origin whose largest simplex has `size` points, a few for each answer that
/// `closest` can give for it. B is the origin, so K is A.
fn by_case(maker: &mut Maker, size: usize) -> Vec<Problem> {
    let (suite, mut seen) = (Suite::usual(maker.dimension), HashMap::new());
    let mut problems = Vec::new();
    for _ in 0..TRIED {
        let count = maker.rng.usize(size..=size + 2);
        let hull = Hull::of(&(0..count).map(|_| maker.point(5.0).round()).collect::<Points>());
        let problem = suite.problem([hull.vertices, vec![DVec3::ZERO]]);
        let all = simplices(&problem);
        let largest = all.iter().rev().max_by_key(|it| it.len()).filter(|it| it.len() == size);
        let Some(held) = largest else { continue };
        let nearest = regions::nearest(held);
        let is_mirrored = match held[..] {
            [a, b, c] => (b - a).cross(c - a).z < 0.0,
            [a, b, c, e] => volume(a, b, c, e) < 0.0,
            _ => false,
        };
        let case =
            (nearest.face().members().collect::<Vec<_>>(), nearest.v.length() < 1e-9, is_mirrored);
        let count = seen.entry(case).or_insert(0);
        // Where the origin is on the boundary of K either verdict is right, so that would test less.
        if *count < FOR_EACH_CASE
            && problem.is_fair()
            && signed_distance(&problem.shapes()).abs() > 1e-9
        {
            *count += 1;
            problems.push(problem);
        }
    }
    problems
}

fn farthest(points: &[DVec3], d: DVec3) -> DVec3 {
    let better = |best: DVec3, point: DVec3| if point.dot(d) > best.dot(d) { point } else { best };
    points.iter().copied().reduce(better).unwrap_or_default()
}

/// Each list of points that the starter's loop gives to `closest`.
fn simplices(problem: &Problem) -> Vec<Points> {
    let support = |d: DVec3| farthest(&problem.points[0], d) - farthest(&problem.points[1], -d);
    let (mut v, mut all) = (support(DVec3::X), Vec::new());
    let mut simplex = vec![v];
    while v.length_squared() > 1e-10 && v.dot(v - support(-v)) > 1e-6 * v.length_squared() {
        simplex.push(support(-v));
        let nearest = regions::nearest(&simplex);
        let kept = nearest.face().members().map(|i| simplex[i]).collect();
        all.push(std::mem::replace(&mut simplex, kept));
        v = nearest.v;
    }
    all
}
