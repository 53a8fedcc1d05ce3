//! The pair of parts that overlaps most deeply. Its depth is a lower bound on the whole bodies'.
//!
//! A depth can cost a thousand times more than a distance. But along any unit vector n, a pair's
//! depth is at most h_K(n) + r_A + r_B, so one good n is enough to rule a pair out.

use std::collections::HashMap;
use std::iter::from_fn;

use glam::DVec3;

use super::{Bodies, PairQueue};
use crate::geometry::{Aabb, Shape};
use crate::gjk::{
    Contact, Epa, Gjk, Outcome, Pair, Settings, Status, Stop, Tolerances, contact, contact_after,
};

/// The expansions of EPA that all the pairs share, a few seconds' worth.
const EXPANSIONS: usize = 1_000_000;
/// Two surfaces cross in thousands of pairs of triangles, none much deeper than the others. Only
/// this many are tried, those with the deepest boxes first.
const TRIANGLE_PAIRS: usize = 400;

struct Search<'a> {
    bodies: Bodies<'a>,
    parts: [usize; 2],
    best: Contact,
    /// For parts of A and of B, the normal of its last pair. It often serves the next one too.
    normals: [HashMap<usize, DVec3>; 2],
    expansions_left: usize,
}

/// `first` is a pair that touches or overlaps. Of equally deep pairs, the first is given.
pub(super) fn deepest(bodies: Bodies<'_>, first: [usize; 2]) -> [usize; 2] {
    let (settings, dimension, [a, b]) = (Settings::default(), bodies.dimension, bodies.pair(first));
    let best = contact(Pair::new(&a, &b), settings, dimension, bodies.size(first));
    let mut search = Search {
        bodies,
        parts: first,
        best,
        normals: Default::default(),
        expansions_left: EXPANSIONS,
    };
    let mut queue = PairQueue::new(bodies, |a: &Aabb, b: &Aabb| a.signed_distance(b, dimension));
    let (margin, mut triangle_pairs) = (bodies.margin(), 0);
    while let Some(parts) = queue.next_below(search.best.signed() + margin) {
        let shapes = bodies.pair(parts);
        let pair = Pair::new(&shapes[0], &shapes[1]);
        triangle_pairs +=
            usize::from(shapes.iter().all(|it| matches!(it.shape, Shape::Triangle(_))));
        let is_settled = search.best.status == Status::Overlapping;
        if triangle_pairs > TRIANGLE_PAIRS || (is_settled && search.expansions_left == 0) {
            break;
        }
        let cores = Gjk::cold(pair, settings).finish();
        if parts == first
            || (cores.stop == Stop::OriginReached && search.rules_out(parts, pair, &cores))
        {
            continue;
        }
        let contact = contact_after(pair, cores, settings, dimension, bodies.size(parts));
        search.remember(parts, contact.normal);
        if search.is_beaten_by(contact.signed(), parts, pair) {
            (search.parts, search.best) = (parts, contact);
        }
    }
    search.parts
}

impl Search<'_> {
    /// Whether a pair with this distance, or minus this depth, would be a better answer.
    fn is_beaten_by(&self, signed: f64, parts: [usize; 2], pair: Pair<'_>) -> bool {
        // A depth is only known to within the tolerance.
        let tie = Tolerances::DEFAULT.gap * pair.size;
        signed < self.best.signed() + if parts < self.parts { tie } else { -tie }
    }

    /// Whether a pair whose `cores` intersect can be left without finding its depth.
    fn rules_out(&mut self, parts: [usize; 2], pair: Pair<'_>, cores: &Outcome) -> bool {
        let loses =
            |search: &Self, h: f64| !search.is_beaten_by(-(h + pair.radii()).max(0.0), parts, pair);
        let remembered = [0, 1].map(|side| self.normals[side].get(&parts[side]).copied());
        if remembered
            .into_iter()
            .flatten()
            .chain([self.best.normal])
            .any(|n| loses(self, pair.h(n)))
        {
            return true;
        }
        let mut epa = Epa::new(pair, cores, self.bodies.dimension, Tolerances::DEFAULT);
        for step in from_fn(|| epa.step().ok()) {
            self.expansions_left = self.expansions_left.saturating_sub(1);
            if loses(self, step.upper) {
                self.remember(parts, step.normal);
                return true;
            }
        }
        false
    }

    fn remember(&mut self, parts: [usize; 2], normal: DVec3) {
        for (normals, part) in self.normals.iter_mut().zip(parts) {
            normals.insert(part, normal);
        }
    }
}
