//! The connected pieces of a surface, and which of them are closed.
//!
//! A piece is closed if it has no rim: every edge has an even number of faces. That asks nothing of
//! the way in which a face is wound, which real files get wrong.

use std::collections::HashMap;

use glam::DVec3;

use super::faces::{Faces, sides};
use crate::geometry::{Aabb, unit};

/// Points are at one place if they are nearer than both of these shares: of the model's size, and of
/// their own longest edge. A seam that was computed twice in f32 is that far off.
const SEAM: [f64; 2] = [1e-6, 1e-4];
/// Edges are in one line if the sine of their angle is below this.
const STRAIGHT: f64 = 1e-4;

pub(super) struct Piece {
    pub(super) faces: Vec<usize>,
    /// The faces between two solids that touch. They bound neither the inside nor the outside.
    pub(super) walls: Vec<usize>,
    pub(super) is_closed: bool,
}

/// For each point, the number of the one that stands for all the points at its place. Files repeat
/// a vertex for each normal or texture seam.
pub(super) fn weld(points: &[DVec3], faces: &Faces) -> Vec<u32> {
    let bounds = Aabb::of(points.iter().copied());
    let mut longest = vec![0.0_f64; points.len()];
    for [i, j] in faces.iter().flat_map(sides).map(|ends| ends.map(|end| end as usize)) {
        let length = points[i].distance_squared(points[j]);
        (longest[i], longest[j]) = (longest[i].max(length), longest[j].max(length));
    }
    // Along a direction that no model favours, only near points have nearly the same height.
    let height = |point: &DVec3| (*point - bounds.low).dot(DVec3::new(0.437_1, 0.711_3, 0.550_4));
    let mut sorted: Vec<(f64, u32)> = points.iter().map(height).zip(0..).collect();
    sorted.sort_unstable_by(|p, q| p.0.total_cmp(&q.0).then(p.1.cmp(&q.1)));
    let (mut numbers, mut kept) = (vec![0; points.len()], Vec::<(f64, u32)>::new());
    let most = SEAM[0] * bounds.diagonal();
    for (height, i) in sorted {
        let (point, near) = (points[i as usize], most.min(SEAM[1] * longest[i as usize].sqrt()));
        let mut candidates = kept.iter().rev().take_while(|other| height - other.0 <= near);
        let same =
            candidates.find(|other| points[other.1 as usize].distance(point) <= near).copied();
        numbers[i as usize] = same.map_or(i, |other| other.1);
        kept.extend(same.is_none().then_some((height, i)));
    }
    numbers
}

/// `welded` is `given` after `weld`. A face that is given twice is in its piece once.
///
/// Objects that touch or overlap are kept apart where they can be, since each may be convex. So
/// faces are joined in three rounds, each more willing than the last, and a piece that is closed
/// after one round takes no part in the next.
pub(super) fn pieces(points: &[DVec3], given: &Faces, welded: &Faces) -> Vec<Piece> {
    let (mut open, is_doubled) = distinct(given);
    let mut pieces = Vec::new();
    let rounds = [(given, along_edges as Join), (welded, along_edges), (welded, at_vertices)];
    for (round, (faces, join)) in rounds.into_iter().enumerate() {
        let mut groups = Groups((0..given.len()).collect());
        join(faces, &open, &mut groups);
        let mut labelled: Vec<(usize, usize)> =
            open.drain(..).map(|face| (groups.root(face), face)).collect();
        labelled.sort_unstable();
        for group in labelled.chunk_by(|p, q| p.0 == q.0) {
            let faces: Vec<usize> = group.iter().map(|member| member.1).collect();
            let is_closed = |faces: &[usize]| faces.len() >= 4 && has_no_rim(points, welded, faces);
            let (walls, single): (Vec<usize>, Vec<usize>) =
                faces.iter().partition(|&&face| is_doubled[face]);
            if is_closed(&faces) {
                pieces.push(Piece { faces, walls: Vec::new(), is_closed: true });
            } else if !walls.is_empty() && is_closed(&single) {
                pieces.push(Piece { faces: single, walls, is_closed: true });
            } else if round + 1 == rounds.len() {
                pieces.push(Piece { faces, walls: Vec::new(), is_closed: false });
            } else {
                open.extend(faces);
            }
        }
    }
    pieces.sort_by_key(|piece| piece.faces[0]);
    pieces
}

/// The first of each set of equal faces, and for each face whether it has an even number of copies.
fn distinct(faces: &Faces) -> (Vec<usize>, Vec<bool>) {
    let (mut firsts, mut is_doubled) = (Vec::new(), vec![false; faces.len()]);
    let mut seen = HashMap::with_capacity(faces.len());
    for (number, face) in faces.iter().enumerate() {
        let mut vertices = face.to_vec();
        vertices.sort_unstable();
        match *seen.entry(vertices).or_insert(number) {
            first if first == number => firsts.push(number),
            first => is_doubled[first] ^= true,
        }
    }
    (firsts, is_doubled)
}

/// Sets that can be merged: each member names another of its set, and the set's root names itself.
struct Groups(Vec<usize>);

impl Groups {
    fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    fn merge(&mut self, p: usize, q: usize) {
        let (p, q) = (self.root(p), self.root(q));
        self.0[p.max(q)] = p.min(q);
    }
}

type Join = fn(&Faces, &[usize], &mut Groups);

/// Joins the two faces of each edge that has just two.
fn along_edges(faces: &Faces, among: &[usize], groups: &mut Groups) {
    for edge in sorted_edges(faces, among).chunk_by(|p, q| p.0 == q.0) {
        if let [(_, p), (_, q)] = *edge {
            groups.merge(p, q);
        }
    }
}

fn at_vertices(faces: &Faces, among: &[usize], groups: &mut Groups) {
    let mut first_face = HashMap::new();
    for &face in among {
        for &vertex in faces.get(face) {
            groups.merge(*first_face.entry(vertex).or_insert(face), face);
        }
    }
}

/// Each side of each face, with that face, so that the sides of one edge are together.
fn sorted_edges(faces: &Faces, among: &[usize]) -> Vec<([u32; 2], usize)> {
    let of_face = |&face: &usize| {
        let real = sides(faces.get(face)).filter(|[i, j]| i != j);
        real.map(move |[i, j]| ([i.min(j), i.max(j)], face))
    };
    let mut edges: Vec<_> = among.iter().flat_map(of_face).collect();
    edges.sort_unstable_by_key(|&([i, j], _)| u64::from(i) << 32 | u64::from(j));
    edges
}

/// Where a long edge lies along two short ones, each of the three has only one face, and yet there
/// is no opening. So edges with an odd number of faces are a rim only if one of them has no partner
/// in its own line at one of its ends.
fn has_no_rim(points: &[DVec3], faces: &Faces, among: &[usize]) -> bool {
    let mut unpaired: HashMap<u32, Vec<DVec3>> = HashMap::new();
    for edge in
        sorted_edges(faces, among).chunk_by(|p, q| p.0 == q.0).filter(|it| it.len() % 2 == 1)
    {
        let ends = edge[0].0;
        let along = unit(points[ends[1] as usize] - points[ends[0] as usize]).unwrap_or_default();
        for end in ends {
            let lines = unpaired.entry(end).or_default();
            match lines.iter().position(|line| line.cross(along).length() < STRAIGHT) {
                Some(partner) => _ = lines.swap_remove(partner),
                None => lines.push(along),
            }
        }
    }
    unpaired.values().all(Vec::is_empty)
}
