//! What the closed pieces of a surface enclose.
//!
//! A point is inside a closed piece if a ray from it crosses that piece an odd number of times.
//! Pieces that cut through each other are solids that overlap. A piece that lies wholly inside
//! another is a cavity in it.

use glam::DVec3;

use crate::geometry::{Aabb, BoxTree, volume};

/// No edge of a real model lies along this, so a ray does not pass through one.
const RAY: DVec3 = DVec3::new(0.548_813_503_9, 0.715_189_366_4, 0.432_763_376_1);

#[derive(Default)]
pub(super) struct Interior {
    /// For each triangle, the closed piece that it bounds.
    piece_of: Vec<Option<u32>>,
    /// For each piece, all those that it lies inside.
    containers: Vec<Vec<u32>>,
}

impl Interior {
    /// The triangles of each piece must be together, and `tree` must have them as its first items.
    pub(super) fn of(triangles: &[[DVec3; 3]], piece_of: Vec<Option<u32>>, tree: &BoxTree) -> Self {
        let count = piece_of.iter().flatten().max().map_or(0, |&last| last as usize + 1);
        let mut interior = Self { piece_of, containers: Vec::new() };
        let (mut containers, mut first) = (vec![Vec::new(); count], 0);
        for run in interior.piece_of.chunk_by(|p, q| p == q) {
            let own = &triangles[first..][..run.len()];
            first += run.len();
            let Some(piece) = run[0] else { continue };
            let mut outer = interior.pieces_round(triangles, tree, own[0][0]);
            outer.retain(|&other| other != piece);
            for edge in own.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]) {
                if outer.is_empty() {
                    break;
                }
                for met in interior.pieces_met(triangles, tree, edge) {
                    outer.retain(|&other| other != met);
                }
            }
            containers[piece as usize] = outer;
        }
        interior.containers = containers;
        interior
    }

    /// For each of `count` pieces, whether it is a cavity or has one.
    pub(super) fn nested(&self, count: usize) -> Vec<bool> {
        let mut is_nested = vec![false; count];
        for (piece, outer) in self.containers.iter().enumerate() {
            outer
                .iter()
                .for_each(|&other| (is_nested[piece], is_nested[other as usize]) = (true, true));
        }
        is_nested
    }

    pub(super) fn contains(&self, triangles: &[[DVec3; 3]], tree: &BoxTree, point: DVec3) -> bool {
        if self.containers.is_empty() || !tree.bounds(BoxTree::ROOT).meets(&Aabb::at(point)) {
            return false;
        }
        // From the outside in, solids and cavities take turns.
        let round = self.pieces_round(triangles, tree, point);
        let outer = |piece: u32| &self.containers[piece as usize];
        let is_innermost = |piece: u32| round.iter().all(|&other| !outer(other).contains(&piece));
        round.iter().any(|&piece| outer(piece).len().is_multiple_of(2) && is_innermost(piece))
    }

    /// The closed pieces that `point` is inside.
    fn pieces_round(&self, triangles: &[[DVec3; 3]], tree: &BoxTree, point: DVec3) -> Vec<u32> {
        let outside = point + RAY * 2.0 * tree.bounds(BoxTree::ROOT).diagonal();
        let mut crossed: Vec<u32> = self.pieces_met(triangles, tree, [point, outside]).collect();
        crossed.sort_unstable();
        crossed.chunk_by(|p, q| p == q).filter(|it| it.len() % 2 == 1).map(|it| it[0]).collect()
    }

    /// The piece of each triangle that a segment meets.
    fn pieces_met(
        &self,
        triangles: &[[DVec3; 3]],
        tree: &BoxTree,
        [p, q]: [DVec3; 2],
    ) -> impl Iterator<Item = u32> {
        tree.find(move |bounds| bounds.entry(p, q - p).is_some()).filter_map(move |index| {
            let (piece, [a, b, c]) = ((*self.piece_of.get(index)?)?, triangles[index]);
            let (from, to) = (volume(a, b, c, p), volume(a, b, c, q));
            let turns = || [[a, b], [b, c], [c, a]].map(|[r, s]| volume(p, q, r, s));
            let passes_within = |turns: [f64; 3]| {
                turns.iter().all(|&it| it >= 0.0) || turns.iter().all(|&it| it <= 0.0)
            };
            (from.min(to) <= 0.0 && from.max(to) >= 0.0 && passes_within(turns())).then_some(piece)
        })
    }
}
