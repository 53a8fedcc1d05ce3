//! From a scene to B's shortest path.

use glam::{DVec2, DVec3};

use super::grown;
use super::search::{Obstacles, Search, shortest_path};
use crate::geometry::{Aabb, Dimension, Union};
use crate::gjk::Bodies;
use crate::scene::{Scene, Side};

/// The path keeps this share of the bodies' size away from K.
const CLEARANCE: f64 = 1e-7;
/// As many as the picture of K can have.
const MAX_PAIRS: u64 = 1024;
/// The search takes the square of this.
const MAX_VERTICES: usize = 4000;

pub(super) struct Plan {
    /// B's centre, and where it is to go.
    pub(super) start: DVec3,
    pub(super) goal: DVec3,
    pub(super) outcome: Outcome,
    /// The box round A, B and K.
    pub(super) bounds: Aabb,
    pub(super) clearance: f64,
    /// The K_ij that have no area, and so are missing from the picture of their union.
    pub(super) thin: Vec<Vec<DVec3>>,
    pub(super) edges: Vec<[DVec3; 2]>,
    /// It is empty if there is none.
    pub(super) path: Vec<DVec3>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Path,
    NoPath,
    StartBlocked,
    GoalBlocked,
}

/// Why there is no plan.
#[derive(Clone, Copy, Debug)]
pub(super) enum Unfit {
    Space,
    Pairs(u64),
    Vertices(usize),
}

impl Plan {
    /// With no `goal`, B is to go to the far side of A.
    pub(super) fn of(scene: &Scene, goal: Option<DVec3>) -> Result<Self, Unfit> {
        let (bodies, start) = (scene.unions(), scene.body(Side::B).centre());
        let pairs = Bodies::new(&bodies, scene.dimension).pair_count();
        if scene.dimension != Dimension::Two {
            return Err(Unfit::Space);
        } else if pairs > MAX_PAIRS {
            return Err(Unfit::Pairs(MAX_PAIRS));
        }
        let [of_a, of_b] = bodies.each_ref().map(|body| body.bounds(Union::ROOT));
        let size =
            Some(of_a.diagonal() + of_b.diagonal()).filter(|&size| size > 0.0).unwrap_or(1.0);
        // Far from the origin, the coordinates' own rounding needs room too.
        let clearance = CLEARANCE * size + 1e-13 * (of_a.centre().length() + start.length());
        let mut polygons = Vec::new();
        for a in bodies[0].parts() {
            polygons.extend(
                bodies[1].parts().map(|b| grown::polygon(&a, &b, start.truncate(), clearance)),
            );
        }
        let obstacles = Obstacles::new(polygons, clearance);

        let k = obstacles.bounds();
        let side = if start.x > k.centre().x { -1.0 } else { 1.0 };
        let goal = goal
            .unwrap_or_else(|| k.centre() + DVec3::X * side * (k.sides().x / 2.0 + size / 16.0));
        let ends = [start, goal].map(DVec3::truncate);
        let nodes = Some(obstacles.nodes(ends)).filter(|nodes| nodes.len() <= MAX_VERTICES);
        let nodes = nodes.ok_or(Unfit::Vertices(MAX_VERTICES))?;
        let are_free = ends.map(|end| obstacles.is_free([end; 2]));
        let search = if are_free == [true; 2] {
            shortest_path(&obstacles, &nodes)
        } else {
            Search::default()
        };
        let outcome = match are_free {
            [false, _] => Outcome::StartBlocked,
            [_, false] => Outcome::GoalBlocked,
            _ if search.path.is_empty() => Outcome::NoPath,
            _ => Outcome::Path,
        };

        let lifted = |point: DVec2| point.extend(0.0);
        let rings = obstacles.polygons.iter().filter(|polygon| {
            let centre = polygon.edges.iter().map(|edge| edge.ends[0]).sum::<DVec2>();
            !polygon.contains(centre / polygon.edges.len() as f64, -10.0 * clearance)
        });
        Ok(Self {
            start,
            goal,
            outcome,
            bounds: k.union(of_a).union(of_b),
            clearance,
            thin: rings
                .map(|it| it.edges.iter().map(|edge| lifted(edge.ends[0])).collect())
                .collect(),
            edges: search.edges.iter().map(|ends| ends.map(lifted)).collect(),
            path: search.path.into_iter().map(lifted).collect(),
        })
    }

    pub(super) fn legs(&self) -> impl Iterator<Item = f64> {
        self.path.windows(2).map(|leg| leg[0].distance(leg[1]))
    }

    pub(super) fn length(&self) -> Option<f64> {
        (self.outcome == Outcome::Path).then(|| self.legs().sum())
    }

    /// B's centre when it has this share of the path behind it.
    pub(super) fn place(&self, share: f64) -> DVec3 {
        let mut left = share * self.length().unwrap_or_default();
        for (leg, length) in self.path.windows(2).zip(self.legs()) {
            if left < length {
                return leg[0].lerp(leg[1], left / length);
            }
            left -= length;
        }
        self.path.last().copied().unwrap_or(self.start)
    }
}
