//! Whether two bodies overlap, and do more than touch.
//!
//! Mostly a pair of parts shows it. But a body can lie inside a closed surface without meeting any of
//! its triangles. And where all the pairs only touch, as for two copies of one model, the bodies may
//! still share an inside. Points are tested for both.

use std::f64::consts::PI;

use glam::DVec3;

use super::{Bodies, directions};
use crate::geometry::{Aabb, Convex, Dimension, Node, Pose, Shape, Union};
use crate::gjk::{Distance, Epa, Gjk, Pair, Settings, Stop, Tolerances, distance, intersects};

/// The inside is looked for this far from a point of contact, as a share of the shapes' size.
const PROBE: f64 = 1e-6;
/// It is looked for round this many points of contact.
const MAX_PROBED: usize = 64;
/// A point is surrounded if this many directions all lead into the body.
const ALL_ROUND: u16 = 200;

/// The work of a run of GJK, and of a test of one point, as so many pairs of boxes.
pub(super) const RUN: u32 = 8;
const POINT_TEST: u32 = 30;

#[derive(Clone, Copy, Debug)]
pub(super) enum Overlap {
    Parts([usize; 2]),
    /// No pair of parts overlaps, but this point is in both bodies.
    Point(DVec3),
}

enum Meeting {
    Apart,
    Touching(DVec3),
    Overlapping,
}

impl Bodies<'_> {
    /// Whether the bodies have a point in common.
    pub(crate) fn meet(self) -> bool {
        let mut pairs = self.candidates().map(|parts| self.pair(parts));
        pairs.any(|[a, b]| intersects(&a, &b)) || self.buried_point().is_some()
    }

    /// Adds what it costs to `work`.
    pub(super) fn overlap(self, work: &mut u32) -> Option<Overlap> {
        let (mut candidates, mut contacts) = (self.candidates(), Vec::new());
        let overlapping = candidates.find(|&parts| {
            *work += RUN;
            let [a, b] = self.pair(parts);
            match meeting(Pair::new(&a, &b), self.dimension, self.touching(parts)) {
                Meeting::Overlapping => return true,
                Meeting::Touching(point) if self.is_thin(&a) || self.is_thin(&b) => {
                    contacts.push((parts, point))
                }
                _ => {}
            }
            false
        });
        *work += candidates.measured;
        let mut point = || self.shared_inside(&contacts, work).or_else(|| self.buried_point());
        overlapping.map(Overlap::Parts).or_else(|| point().map(Overlap::Point))
    }

    /// A point of one body that is inside a closed surface of the other, and clear of its triangles.
    /// A connected piece that meets no triangle is all inside or all outside, so one point tells.
    pub(crate) fn buried_point(self) -> Option<DVec3> {
        let margin = self.margin();
        let is_buried = |body: &Union, point: DVec3| {
            body.encloses(point) && !is_within(body, Union::ROOT, point, margin)
        };
        let mut of_b = self.b.piece_points().map(|point| point + self.shift);
        let in_b = || self.a.piece_points().find(|&point| is_buried(self.b, point - self.shift));
        of_b.find(|&point| is_buried(self.a, point)).or_else(in_b)
    }

    fn is_thin(&self, part: &Convex) -> bool {
        part.radius == 0.0 && !part.shape.is_solid(self.dimension)
    }

    /// One of these points of contact, if the bodies overlap right beside it.
    fn shared_inside(self, contacts: &[([usize; 2], DVec3)], work: &mut u32) -> Option<DVec3> {
        // Tilted, so that no probe runs along a face of an upright model.
        let tilt = if self.dimension == Dimension::Two {
            DVec3::Z * 7.0
        } else {
            DVec3::new(5.0, 11.0, 7.0)
        };
        let (tilt, mut probed) = (Pose::new(DVec3::ZERO, tilt), Vec::<DVec3>::new());
        for &(parts, point) in contacts {
            let reach = PROBE * self.size(parts);
            if probed.len() == MAX_PROBED
                || probed.iter().any(|other| other.distance(point) < reach)
            {
                continue;
            }
            probed.push(point);
            let mut is_inside = |side: usize, direction: DVec3| {
                *work += POINT_TEST;
                let (body, at) = [(self.a, point), (self.b, point - self.shift)][side];
                contains(body, at + reach * direction)
            };
            if directions(self.dimension)
                .map(|it| tilt.apply(it))
                .any(|it| is_inside(0, it) && is_inside(1, it))
            {
                return Some(point);
            }
            // A thin part has no inside to share. It overlaps a body that is all round it.
            for side in [0, 1].into_iter().filter(|&side| self.is_thin(&self.pair(parts)[1 - side]))
            {
                // The triangles round a narrow pit show the way up it.
                let here = contacts.iter().filter(|other| other.1.distance(point) < reach);
                let up: DVec3 = here
                    .map(|it| (self.pair(it.0)[side].centre() - point).normalize_or_zero())
                    .sum();
                if all_round(self.dimension).chain(up.try_normalize()).all(|it| is_inside(side, it))
                {
                    return Some(point);
                }
            }
        }
        None
    }
}

/// GJK and EPA, each only for as long as the answer is open.
fn meeting(pair: Pair<'_>, dimension: Dimension, touching: f64) -> Meeting {
    let cores =
        Gjk::cold(pair, Settings { intersection_test: true, ..Settings::default() }).finish();
    let mut depth = pair.radii() - cores.simplex.v().length();
    if cores.stop == Stop::SeparatingPlane || depth < -touching {
        return Meeting::Apart;
    }
    if cores.normal.is_none() && depth <= touching {
        let mut epa = Epa::new(pair, &cores, dimension, Tolerances::DEFAULT);
        let mut steps = std::iter::from_fn(|| epa.step().ok());
        depth +=
            steps.find(|it| it.lower > touching || it.upper <= touching).map_or(0.0, |it| it.lower);
    }
    if depth > touching {
        Meeting::Overlapping
    } else {
        Meeting::Touching(Distance::of(&pair, &cores).point_a)
    }
}

pub(crate) fn contains(body: &Union, point: DVec3) -> bool {
    body.encloses(point) || is_within(body, Union::ROOT, point, 0.0)
}

/// Whether a part under `node` is within `reach` of `point`.
fn is_within(body: &Union, node: Node, point: DVec3, reach: f64) -> bool {
    if !body.bounds(node).meets(&Aabb::at(point).grown(reach)) {
        return false;
    }
    match body.children(node) {
        Some(children) => children.into_iter().any(|child| is_within(body, child, point, reach)),
        None => distance(&body.part(body.part_at(node)), &point_at(point)).distance <= reach,
    }
}

pub(super) fn point_at(point: DVec3) -> Convex {
    Convex::of(Shape::Box(DVec3::ZERO)).with_pose(Pose::at(point))
}

/// Directions that are evenly spread, each a golden angle on from the last.
fn all_round(dimension: Dimension) -> impl Iterator<Item = DVec3> {
    (1..=ALL_ROUND).map(f64::from).map(move |n| {
        let (sin, cos) = libm::sincos(n * PI * (3.0 - 5_f64.sqrt()));
        let z = if dimension == Dimension::Two {
            0.0
        } else {
            (2.0 * n - 1.0) / f64::from(ALL_ROUND) - 1.0
        };
        (DVec3::new(cos, sin, 0.0) * (1.0 - z * z).sqrt()).with_z(z)
    })
}
