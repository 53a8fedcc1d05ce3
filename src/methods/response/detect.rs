//! Collision detection for the simulation: the boxes, GJK and EPA, and the contact points.

use std::collections::HashMap;

use glam::DVec3;

use super::body::Body;
use super::impulse::Touch;
use super::mass::Mass;
use super::simulation::Parameters;
use crate::geometry::{Aabb, Convex, Dimension, Member, Pose, Union};
use crate::gjk::contacts::clipping;
use crate::gjk::{Answer, Bodies, Contact, Gjk, Pair, PairQueue, Settings, Status, Tracker};
use crate::gjk::{contact_after, distance};

/// A face is clipped if its normal is within this angle of the contact's. A box that is about to
/// come to rest is never quite level.
const ALIGNED: f64 = 0.04;

/// The lengths that the simulation works to. All are shares of B's size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lengths {
    pub(super) size: f64,
    /// B is pushed out to this distance, at which GJK gives the normal without EPA. A point, a
    /// segment or a sheet has more, since any overlap would put it on the far side of a thin wall.
    pub(super) skin: f64,
    /// A point is in contact if it is no farther than this beyond the skin.
    pub(super) touch: f64,
    /// The cast lets B sink in this far, which is too little for it to come out on the wrong side.
    pub(super) sink: f64,
}

/// A pair of convex parts whose boxes meet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Near {
    pub(super) parts: [usize; 2],
    pub(super) contact: Contact,
    /// From A towards B, unless the switch reverses it.
    pub(super) normal: DVec3,
    /// The distance or minus the depth, less the skin.
    pub(super) gap: f64,
}

pub(super) struct Detector {
    /// A, and B where it was last placed.
    bodies: [Union; 2],
    pub(super) b_at_start: Union,
    dimension: Dimension,
    pub(super) lengths: Lengths,
    parameters: Parameters,
    trackers: HashMap<[usize; 2], Tracker>,
    /// The runs of GJK so far, and what is about as much work.
    pub(super) work: usize,
}

impl Detector {
    pub(super) fn new(
        bodies: [Union; 2],
        dimension: Dimension,
        mass: &Mass,
        parameters: Parameters,
    ) -> Self {
        let of_a = bodies[0].bounds(Union::ROOT).diagonal();
        // A point has no size of its own.
        let size = if mass.reach > 0.0 { (2.0 * mass.reach).max(1e-6 * of_a) } else { of_a / 20.0 };
        let size = if size > 0.0 { size } else { 1.0 };
        let skin = (5e-4 * size).max(3e-3 * size - mass.thickness);
        let sink = 0.25 * mass.thickness + 0.4 * skin;
        let lengths = Lengths { size, skin, touch: 4e-3 * size, sink };
        let (b_at_start, trackers) = (bodies[1].clone(), HashMap::new());
        Self { bodies, b_at_start, dimension, lengths, parameters, trackers, work: 0 }
    }

    pub(super) fn both(&self) -> Bodies<'_> {
        Bodies::new(&self.bodies, self.dimension)
    }

    /// Puts B there, and gives the pairs of parts whose boxes are near enough for a contact.
    pub(super) fn boxes(&mut self, pose: &Pose) -> Vec<[usize; 2]> {
        self.place(pose);
        let reach = self.lengths.skin + self.lengths.touch;
        let bound = |a: &Aabb, b: &Aabb| if a.grown(reach).meets(b) { 0.0 } else { f64::INFINITY };
        PairQueue::new(self.both(), bound).collect()
    }

    pub(super) fn place(&mut self, pose: &Pose) {
        self.work += 1 + self.b_at_start.part_count().min(256) / 4;
        self.bodies[1] = self.b_at_start.moved(pose);
    }

    /// GJK on each pair, and EPA if it overlaps. The deepest comes first.
    pub(super) fn measure(&mut self, pairs: &[[usize; 2]]) -> Vec<Near> {
        let mut near: Vec<Near> = pairs.iter().map(|&parts| self.measure_pair(parts)).collect();
        near.sort_by(|p, q| p.gap.total_cmp(&q.gap));
        near
    }

    fn measure_pair(&mut self, parts: [usize; 2]) -> Near {
        let ([a, b], settings) = (self.both().pair(parts), Settings::default());
        let pair = Pair::new(&a, &b);
        let cores = match self.parameters.warm_start {
            true => self.trackers.entry(parts).or_default().run(pair, settings).1,
            false => Gjk::cold(pair, settings).finish(),
        };
        self.work += 1 + cores.iterations / 4;
        let contact = contact_after(pair, cores, settings, self.dimension, pair.size);
        let normal =
            if self.parameters.normal_towards_b { contact.normal } else { -contact.normal };
        Near { parts, contact, normal, gap: contact.signed() - self.lengths.skin }
    }

    /// The contact of the whole bodies. A B with no inside is given its skin, or it could come to lie
    /// across a surface, on the edge between two triangles.
    pub(super) fn whole_bodies(&self) -> Contact {
        let [a, b] = &self.bodies;
        let mut members = b.members.clone();
        for Member { hull, .. } in &mut members {
            let is_thin = hull.radius == 0.0 && !hull.shape.is_solid(self.dimension);
            hull.radius += if is_thin { self.lengths.skin } else { 0.0 };
        }
        let bodies = [a.clone(), Union::of(members)];
        Answer::of(Bodies::new(&bodies, self.dimension), Settings::default()).contact
    }

    /// The points at which B, as it was last placed, touches A.
    pub(super) fn contacts(&mut self, near: &[Near], body: &Body) -> Vec<Touch> {
        let near = &near[..near.partition_point(|it| it.gap <= self.lengths.touch)];
        let (mut touches, same) = (Vec::<Touch>::new(), 1e-6 * self.lengths.size);
        for (rank, found) in near.iter().enumerate() {
            let [a, b] = self.both().pair(found.parts);
            let (pair, contact) = (Pair::new(&a, &b), &found.contact);
            let on_b = match contact.status {
                Status::Separated => contact.closest.point_b,
                _ => clipping::deepest_point(pair, contact).at,
            };
            let (arm, normal, gap) = (on_b - body.position, found.normal, found.gap);
            let nearest = Touch { arm, normal, gap, ..Touch::default() };
            let mut points = self.clipped(pair, found, body);
            if !self.parameters.all_contacts {
                return vec![
                    points.into_iter().min_by(|p, q| p.gap.total_cmp(&q.gap)).unwrap_or(nearest),
                ];
            }
            // The edge of the next tile of a floor is no obstacle, but its face may carry B too.
            let ends = [on_b - contact.signed() * contact.normal, on_b];
            if let Some(owner) = near[..rank].iter().find(|it| self.covers(it, found, ends)) {
                points.retain(|point| point.normal.distance(owner.normal) < ALIGNED);
            } else if points.iter().all(|point| point.gap > gap + same) {
                points.push(nearest);
            }
            self.work += 2 + rank / 8 + 4 * points.len();
            for point in points {
                let is_known = |it: &Touch| {
                    it.arm.distance(point.arm) <= same && it.normal.distance(point.normal) < ALIGNED
                };
                touches.extend((!touches.iter().any(is_known)).then_some(point));
            }
        }
        touches
    }

    /// The contact points of two faces that lie against each other, as in the method `contacts`.
    fn clipped(&self, pair: Pair<'_>, near: &Near, body: &Body) -> Vec<Touch> {
        let (Lengths { size, skin, touch, .. }, n) = (self.lengths, near.contact.normal);
        // A ball has no face.
        let clipping = (pair.a.shape.bounding_radius().min(pair.b.shape.bounding_radius()) > 0.0)
            .then(|| clipping::clip(pair, n, self.dimension, 1e-9 * size, ALIGNED));
        let Some(clipping) = clipping.flatten() else { return Vec::new() };
        let outward = clipping.reference.normal;
        let on_b = |point: &clipping::Point| Touch {
            arm: match clipping.owner {
                0 => point.at - body.position,
                _ => point.at + point.depth * outward - body.position,
            },
            normal: outward * outward.dot(near.normal).signum(),
            gap: -point.depth - skin,
            ..Touch::default()
        };
        clipping.candidates.iter().map(on_b).filter(|point| point.gap <= touch).collect()
    }

    /// Whether the closest points `ends` of the pair `found` also lie in the parts of `nearer`.
    fn covers(&self, nearer: &Near, found: &Near, ends: [DVec3; 2]) -> bool {
        let holds = |side: usize| {
            let part = self.bodies[side].part(nearer.parts[side]);
            let point = Convex::cuboid(DVec3::ZERO).with_pose(Pose::at(ends[side]));
            distance(&part, &point).distance <= 1e-6 * self.lengths.size
        };
        (0..2).all(|side| nearer.parts[side] == found.parts[side] || holds(side))
    }
}
