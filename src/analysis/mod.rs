//! What follows from a scene whatever method is stepped on it: the true answer, and the boundaries
//! to draw. Nothing here knows about runs, pixels or words.

mod facets;
mod models;
mod outlines;
mod region;
mod sample;
mod seams;
mod solids;
mod studies;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::rc::Rc;

use glam::DVec3;

pub(crate) use facets::Facets;
pub(crate) use models::{Look, Model};
pub(crate) use outlines::Pace;
pub(crate) use region::Region;
pub(crate) use sample::Sample;
pub(crate) use seams::Seam;
pub(crate) use solids::{Finish, Solid, Solids};
pub(crate) use studies::linear_weights;

use crate::geometry::{Aabb, Convex, Detail, Dimension, Pose, Union, difference};
use crate::gjk::{Bodies, Contact, Pair, PairQueue, Solver, contact};
use crate::scene::{Answer, Layer, Scene, Side};
use models::Models;
use outlines::Outlines;

/// With more pairs of parts than this, only the nearest ones' differences are drawn.
const MAX_DIFFERENCES: usize = 256;
/// The same in 2D, where they are drawn as one shape.
const MAX_IN_REGION: usize = 1024;
/// The same for the triangles of a surface, whose differences would only make a blot.
const MAX_OF_SURFACE: usize = 12;

pub(crate) struct Analysis {
    pub(crate) dimension: Dimension,
    pub(crate) size: f64,
    /// A and B, where they are now. A `pair` is the numbers of two of their convex parts.
    pub(crate) bodies: [Union; 2],
    /// The parts as the scene lists them, where they are now. A concave one is its hull here and in
    /// `solids`, and is itself in `models`.
    pub(crate) parts: [Vec<Convex>; 2],
    pub(crate) solids: [Vec<Solids>; 2],
    models: [Vec<Option<Rc<Model>>>; 2],
    /// The stepped pair, and its K.
    stepped: [Convex; 2],
    stepped_solids: [Solids; 2],
    k: Solids,
    /// The other pairs whose differences are drawn.
    pub(crate) others: Vec<[usize; 2]>,
    whole_k: OnceCell<Region>,
    /// Some of K is left out of the picture.
    pub(crate) coarse: bool,
    /// Always at full accuracy, whatever solver and tolerance are being stepped.
    pub(crate) answer: Answer,
    /// The pair of parts that is being stepped, and its own answer at full accuracy.
    pub(crate) pair: [usize; 2],
    pub(crate) contact: Contact,
    /// Where a run on that pair starts, whether the scene gives it or not.
    pub(crate) start_direction: DVec3,
    /// What GJK would say of each body's single hull, if that layer is on.
    pub(crate) single_hull: Option<SingleHull>,
}

pub(crate) struct SingleHull {
    pub(crate) solids: [Solid; 2],
    pub(crate) difference: Solid,
    pub(crate) contact: Contact,
}

impl Analysis {
    /// The stepped part of one body.
    pub(crate) fn part(&self, side: Side) -> &Convex {
        &self.stepped[side as usize]
    }

    pub(crate) fn solid(&self, side: Side) -> &Solids {
        &self.stepped_solids[side as usize]
    }

    pub(crate) fn stepped(&self) -> Pair<'_> {
        Pair::new(self.part(Side::A), self.part(Side::B))
    }

    /// The stepped pair's K.
    pub(crate) fn k(&self) -> &Solids {
        &self.k
    }

    pub(crate) fn both(&self) -> Bodies<'_> {
        Bodies::new(&self.bodies, self.dimension)
    }

    /// The polygon or the concave surface that a listed part is, even if its hull is used.
    pub(crate) fn model(&self, side: Side, index: usize) -> Option<&Model> {
        self.models[side as usize][index].as_deref()
    }

    /// In 2D, the union of the differences that are drawn, radii included.
    pub(crate) fn whole_k(&self) -> &Region {
        let pairs = self.others.iter().chain([&self.pair]).map(|&pair| self.both().pair(pair));
        self.whole_k.get_or_init(|| Region::of_differences(pairs))
    }

    /// If one body is a concave surface and the other's core is a point, the K of their cores is that
    /// surface with this pose.
    pub(crate) fn k_as_surface(&self) -> Option<(&Facets, Pose)> {
        Side::BOTH.into_iter().find_map(|side| {
            let (own, other) = (side as usize, 1 - side as usize);
            let ([surface], [point]) = (&self.bodies[own].members[..], &self.solids[other][..])
            else {
                return None;
            };
            let facets = self
                .model(side, 0)?
                .facets()
                .filter(|_| surface.concave.is_some() && point.core.hull.rank == 0)?;
            let sign = if side == Side::A { 1.0 } else { -1.0 };
            let subtraction = Pose {
                rotation: glam::DMat3::IDENTITY * sign,
                position: -sign * point.core.centre(),
            };
            Some((facets, surface.hull.pose.then(&subtraction)))
        })
    }

    /// Whether there is more than one pair of convex parts.
    pub(crate) fn has_union(&self) -> bool {
        self.both().pair_count() > 1
    }

    pub(crate) fn is_curved(&self) -> bool {
        Side::BOTH.iter().any(|&side| self.part(side).shape.is_curved())
    }

    /// A point of the stepped part of A and one of B whose difference is `w`, a point of K.
    pub(crate) fn behind(&self, w: DVec3) -> [DVec3; 2] {
        let [a, b] = Side::BOTH.map(|side| self.part(side).clone().with_radius(0.0));
        let meeting = crate::gjk::distance(&a, &b.translated(w));
        [meeting.point_a, meeting.point_b - w]
    }
}

/// Makes analyses, and keeps what the next one can use again.
#[derive(Default)]
pub(crate) struct AnalysisCache {
    outlines: Outlines,
    models: Models,
    last: Option<(Scene, Displacement, Rc<Analysis>)>,
}

/// A body, and a motion that takes it away from where the scene has it.
type Displacement = Option<(Side, Pose)>;

pub(crate) fn displaced(mut bodies: [Union; 2], by: Displacement) -> [Union; 2] {
    if let Some((side, pose)) = by {
        bodies[side as usize] = bodies[side as usize].moved(&pose);
    }
    bodies
}

impl AnalysisCache {
    #[cfg(test)]
    pub(crate) fn analyse(&mut self, scene: &Scene) -> Rc<Analysis> {
        self.analyse_at(Pace::Resting, scene, None)
    }

    pub(crate) fn analyse_at(
        &mut self,
        pace: Pace,
        scene: &Scene,
        by: Displacement,
    ) -> Rc<Analysis> {
        let key = scene.without_viewpoint();
        let fine_enough = pace == Pace::Dragging || !self.outlines.has_draft();
        match &self.last {
            Some(last) if fine_enough && (&last.0, last.1) == (&key, by) => last.2.clone(),
            _ => {
                let analysis = Rc::new(self.afresh(pace, &key, displaced(key.unions(), by)));
                self.last = Some((key, by, analysis.clone()));
                analysis
            }
        }
    }

    fn afresh(&mut self, pace: Pace, scene: &Scene, bodies: [Union; 2]) -> Analysis {
        let (dimension, size, view) = (scene.dimension, scene.size(), &scene.view);
        let (both, settings) = (Bodies::new(&bodies, dimension), scene.settings(Solver::Regions));
        let answer = Answer::of(both, settings);
        let pair = view.pair.filter(|&pair| both.has_pair(pair)).unwrap_or(answer.parts);
        let stepped = both.pair(pair);
        let as_pair = Pair::new(&stepped[0], &stepped[1]);

        let (models, parts) = (self.models.of(scene), bodies.each_ref().map(Union::hulls));
        let (solids, stepped_solids, k) = self.outlines.of(&bodies, pair, as_pair, dimension, pace);
        let wanted = view.layers.has(Layer::SingleHull) && both.pair_count() > 1;
        let mut analysis = Analysis {
            dimension,
            size,
            coarse: k.core.coarse || k.outer().coarse,
            k,
            others: other_pairs(both, pair),
            whole_k: OnceCell::new(),
            contact: if pair == answer.parts {
                answer.pair
            } else {
                contact(as_pair, settings, dimension, both.size(pair))
            },
            start_direction: as_pair.start_direction(scene.start_direction),
            single_hull: wanted.then(|| single_hull(&solids, scene, size)).flatten(),
            solids,
            models,
            stepped,
            stepped_solids,
            answer,
            pair,
            parts,
            bodies,
        };
        let is_left_out = analysis.others.len() as u64 + 1 < analysis.both().pair_count();
        analysis.coarse |= is_left_out && analysis.k_as_surface().is_none();
        analysis
    }
}

/// The pairs whose differences are drawn beside that of `first`: all, or those with the nearest boxes.
fn other_pairs(bodies: Bodies<'_>, first: [usize; 2]) -> Vec<[usize; 2]> {
    let most = match bodies.dimension {
        Dimension::Two => MAX_IN_REGION,
        Dimension::Three if bodies.a.has_concave() || bodies.b.has_concave() => MAX_OF_SURFACE,
        Dimension::Three => MAX_DIFFERENCES,
    };
    let nearest_first = PairQueue::new(bodies, Aabb::distance).filter(|&pair| pair != first);
    let mut pairs: Vec<[usize; 2]> = nearest_first.take(most - 1).collect();
    pairs.sort_unstable();
    pairs
}

fn single_hull(solids: &[Vec<Solids>; 2], scene: &Scene, size: f64) -> Option<SingleHull> {
    let hull =
        |parts: &[Solids]| Convex::hull(parts.iter().flat_map(|part| part.outer().vertices()));
    let (a, b) = (hull(&solids[0])?, hull(&solids[1])?);
    let solid = |convex: &Convex, parts: &[Solids]| {
        let round = parts.iter().any(|part| part.outer().finish != Finish::Faceted);
        let finish = if round { Finish::Curved } else { Finish::Faceted };
        Some(Solid { finish, ..Solid::of(convex.shape.hull()?) })
    };
    let detail = Detail { dimension: scene.dimension, budget: 500 };
    Some(SingleHull {
        difference: Solid::of(difference(&a, &b, 0.0, detail).hull),
        contact: contact(Pair::new(&a, &b), scene.settings(Solver::Regions), scene.dimension, size),
        solids: [solid(&a, &solids[0])?, solid(&b, &solids[1])?],
    })
}
