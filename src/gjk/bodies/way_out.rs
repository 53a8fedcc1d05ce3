//! The penetration depth of two whole bodies: the shortest translation of B that ends their overlap.
//!
//! Freeing the deepest pair of parts may only push B into another part, so that pair gives a lower
//! bound. Any translation that frees all of B gives an upper one. For polygons in the plane
//! `way_out_2d.rs` finds the shortest. Otherwise some directions are tried, and the best is improved.

use std::f64::consts::PI;

use glam::DVec3;

use super::overlap::{Overlap, RUN, point_at};
use super::{Bodies, PairQueue, directions, nearest, way_out_2d};
use crate::geometry::{Aabb, Dimension, Union, unit};
use crate::gjk::{
    Contact, Epa, Gjk, Pair, Settings, Stop, Tolerances, contact, distance, ray_cast,
};

/// No new direction is tried once this many pairs of boxes have been measured, a few milliseconds' worth.
const MAX_WORK: u32 = 60_000;
/// Nor once the bounds are within this share of each other.
const CLOSE_ENOUGH: f64 = 1e-4;
/// B leaves this many pairs one after another. Then it takes strides, which may skip a narrow gap.
const SINGLE_STEPS: usize = 12;
/// The most points of a body that are tried for the lower bound.
const MAX_SAMPLES: usize = 32;

#[derive(Clone, Copy, Debug)]
pub(super) struct WayOut {
    /// No shorter translation ends the overlap.
    pub(super) lower: f64,
    /// Translating B this far along `normal` leaves the bodies touching.
    pub(super) upper: f64,
    pub(super) normal: DVec3,
}

struct Search<'a> {
    bodies: Bodies<'a>,
    best: WayOut,
    /// The normal of the contact that the best translation ends with, if it is known.
    last_contact: Option<DVec3>,
    work: u32,
}

/// The bodies must overlap. `deepest` is their deepest pair of parts, or else the nearest.
pub(super) fn way_out(bodies: Bodies<'_>, parts: [usize; 2], deepest: &Contact) -> WayOut {
    let ([lower, depth], normal) = (deepest.depth_bounds, deepest.normal);
    if depth > 0.0 && bodies.shifted(normal * depth).overlap(&mut 0).is_none() {
        return WayOut { lower, upper: depth, normal };
    }
    let best = WayOut { lower, upper: f64::INFINITY, normal };
    let (mut search, mut promising) =
        (Search { bodies, best, last_contact: None, work: 0 }, Vec::new());
    if bodies.dimension == Dimension::Two
        && let Some(exit) =
            way_out_2d::exit(bodies, Tolerances::DEFAULT.origin * bodies.size(parts))
    {
        if exit.is_exact {
            return WayOut { lower: exit.depth, upper: exit.depth, normal: exit.normal };
        }
        search.best.lower = lower.max(exit.depth);
        promising.push(exit.normal);
    }
    if let Some((depth, normal)) = most_buried(bodies).filter(|it| it.0 > lower) {
        search.best.lower = depth;
        promising.push(normal);
    }
    promising.extend(out_of_the_hull(bodies).into_iter().chain([normal]));
    for direction in promising {
        search.walk(direction);
        search.follow_contact();
    }
    // The best so far may be out of a hollow altogether, where a short way leads into it.
    directions(bodies.dimension).for_each(|direction| search.walk(direction));
    search.improve();
    WayOut { lower: search.best.lower.min(search.best.upper), ..search.best }
}

impl Search<'_> {
    fn is_over(&self) -> bool {
        let WayOut { lower, upper, .. } = self.best;
        upper.is_finite() && (self.work > MAX_WORK || upper - lower <= CLOSE_ENOUGH * upper)
    }

    /// Moves B along `direction` until it is free, unless that is no shorter than the best way.
    fn walk(&mut self, direction: DVec3) {
        let (tip_a, r_a) = self.bodies.a.support(direction);
        let (tip_b, r_b) = self.bodies.b.support(-direction);
        // From there on a plane separates the bodies.
        let clear = (tip_a - tip_b).dot(direction) + r_a + r_b;
        let (mut t, mut is_touching) = (self.best.lower, false);
        for step in 0.. {
            if t >= self.best.upper || self.is_over() {
                return;
            }
            let moved = self.bodies.shifted(direction * t);
            let Some(overlap) = (t < clear).then(|| moved.overlap(&mut self.work)).flatten() else {
                break;
            };
            let past = match overlap {
                Overlap::Parts(parts) => self.past(parts, direction).filter(|&past| past > t),
                Overlap::Point(_) => None,
            };
            let stride = (1.2 * t + 0.02 * clear).min(clear);
            let single = past.filter(|&past| step < SINGLE_STEPS || past >= stride);
            (t, is_touching) = (single.unwrap_or(stride), single.is_some());
        }
        self.accept(direction, t, is_touching);
    }

    /// How far along `direction` B must go to leave one pair of parts behind.
    fn past(&mut self, parts: [usize; 2], direction: DVec3) -> Option<f64> {
        self.work += 2 * RUN;
        let [a, b] = self.bodies.pair(parts);
        let pair = Pair::new(&a, &b);
        let beyond = 2.0 * (pair.size + pair.radii());
        let impact =
            ray_cast(pair.with_b_translated(direction * beyond), -direction * beyond, |_| ())?;
        self.last_contact = impact.normal;
        Some(beyond * (1.0 - impact.time))
    }

    /// B is free at `t` along `direction`. It slides back from there until it touches.
    fn accept(&mut self, direction: DVec3, t: f64, is_touching: bool) {
        let (moved, back, margin) =
            (self.bodies.shifted(direction * t), -direction * t, self.bodies.margin());
        let mut time = if is_touching { 0.0 } else { 1.0_f64 };
        let mut queue = PairQueue::new(moved, |a: &Aabb, b: &Aabb| {
            a.minus(b).grown(margin).entry(DVec3::ZERO, back).unwrap_or(f64::INFINITY)
        });
        while let Some(parts) = queue.next_below(time) {
            self.work += RUN;
            let [a, b] = moved.pair(parts);
            if let Some(impact) =
                ray_cast(Pair::new(&a, &b), back, |_| ()).filter(|it| it.time < time)
            {
                (time, self.last_contact) = (impact.time, impact.normal);
            }
        }
        self.work += queue.measured;
        self.best = WayOut { upper: t * (1.0 - time), normal: direction, ..self.best };
    }

    /// Whether B is free along `direction` a little short of the best way.
    fn beats_the_best(&mut self, direction: DVec3) -> bool {
        let t = self.best.upper * (1.0 - CLOSE_ENOUGH);
        let is_free =
            !self.is_over() && self.bodies.shifted(direction * t).overlap(&mut self.work).is_none();
        if is_free {
            self.accept(direction, t, false);
        }
        is_free
    }

    /// The shortest way out through a flat face is along its normal.
    fn follow_contact(&mut self) {
        while let Some(normal) = self.last_contact.take()
            && self.beats_the_best(normal)
        {}
    }

    /// Tries directions beside the best one, and nearer ones whenever none of them is better.
    fn improve(&mut self) {
        self.follow_contact();
        let (mut angle, mut turn) = (0.3_f64, 0.0_f64);
        while angle > 0.002 && !self.is_over() {
            let normal = self.best.normal;
            let (u, v) = normal.any_orthonormal_pair();
            turn += 1.0;
            let sideways: Vec<DVec3> = match self.bodies.dimension {
                Dimension::Two => vec![normal.cross(DVec3::Z), DVec3::Z.cross(normal)],
                Dimension::Three => (0..6)
                    .map(|n| turn + f64::from(n) * PI / 3.0)
                    .map(|it| u * libm::cos(it) + v * libm::sin(it))
                    .collect(),
            };
            if sideways
                .into_iter()
                .any(|side| self.beats_the_best((normal + angle * side).normalize()))
            {
                self.follow_contact();
            } else {
                angle *= 0.6;
            }
        }
    }
}

/// A point of one body that is δ inside a solid of the other must go at least δ. Gives the largest δ
/// among some points, and the way that B must go to take that point out.
fn most_buried(bodies: Bodies<'_>) -> Option<(f64, DVec3)> {
    let buried = |outer: &Union, inner: &Union, sign: f64| {
        let tips = directions(bodies.dimension).map(|eta| inner.support(eta));
        let mut samples: Vec<(DVec3, f64)> = Vec::new();
        for sample in tips.chain(inner.piece_points().map(|point| (point, 0.0)).take(MAX_SAMPLES)) {
            if samples.len() < MAX_SAMPLES
                && samples.iter().all(|it| it.0 != sample.0)
                && outer.encloses(sample.0)
            {
                samples.push(sample);
            }
        }
        let depth = |(point, radius): (DVec3, f64)| {
            let b = &Union::from(point_at(point));
            let both = Bodies { a: outer, b, ..bodies };
            let [part, _] = both.pair(nearest(both, |_, _, _| ()).parts);
            let gap = distance(&part, &point_at(point));
            Some((
                gap.distance + radius,
                sign * unit(gap.point_a - point).filter(|_| gap.distance > 0.0)?,
            ))
        };
        samples.into_iter().filter_map(depth).collect::<Vec<_>>()
    };
    let all = [buried(bodies.a, bodies.b, 1.0), buried(bodies.b, bodies.a, -1.0)];
    all.concat().into_iter().max_by(|p, q| p.0.total_cmp(&q.0))
}

/// About the shortest way to part the bodies' convex hulls, if each is one shape.
fn out_of_the_hull(bodies: Bodies<'_>) -> Option<DVec3> {
    let ([a], [b]) = (&bodies.a.members[..], &bodies.b.members[..]) else { return None };
    let pair = Pair::new(&a.hull, &b.hull);
    let cores = Some(Gjk::cold(pair, Settings::default()).finish())
        .filter(|it| it.stop == Stop::OriginReached)?;
    let mut epa = Epa::new(pair, &cores, bodies.dimension, Tolerances::DEFAULT);
    let steps = std::iter::from_fn(|| epa.step().ok()).take(64);
    steps
        .map(|it| (it.vertex.w.dot(it.normal), it.normal))
        .min_by(|p, q| p.0.total_cmp(&q.0))
        .map(|it| it.1)
}

/// For bodies that only touch: a direction in which B moves clear of A, if a pair that touches gives
/// one. The normal of a single pair may lead along the surface, or into it.
pub(super) fn parting_normal(bodies: Bodies<'_>, parts: [usize; 2], own: DVec3) -> DVec3 {
    let of_pair = |parts: [usize; 2]| {
        let [a, b] = bodies.pair(parts);
        let found =
            contact(Pair::new(&a, &b), Settings::default(), bodies.dimension, bodies.size(parts));
        (found.closest.distance == 0.0).then_some(found.normal)
    };
    let normals: Vec<DVec3> =
        [own].into_iter().chain(bodies.candidates().filter_map(of_pair).take(8)).collect();
    let step = 1e-6 * bodies.size(parts);
    let gap = |normal: DVec3| {
        let moved = bodies.shifted(normal * step);
        if moved.buried_point().is_some() { 0.0 } else { nearest(moved, |_, _, _| ()).distance }
    };
    let mut tried =
        normals.iter().flat_map(|&normal| [normal, -normal]).chain(unit(normals.iter().sum()));
    tried.find(|&normal| gap(normal) > 0.1 * step).unwrap_or(own)
}
