//! Cutting a polygon into few convex parts, by the method of Hertel and Mehlhorn: triangulate it,
//! and then remove every diagonal whose two neighbours make a convex polygon together. The parts
//! have only the polygon's own vertices, so their union is exactly the polygon.

use std::collections::HashMap;

use glam::{DVec2, DVec3};

use super::{Boundary, Concave, Interior, tree_of};
use crate::geometry::predicates::area;
use crate::geometry::{Aabb, BoxTree, Shape};

pub(crate) const MAX_POLYGON_VERTICES: usize = 20_000;

/// Why a list of points is no polygon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PolygonFault {
    /// Its points are all in one line.
    NoArea,
    TooManyVertices,
    /// These two edges cross or touch. Each end is its place in the list, from 0, and its point.
    Crossing([[(usize, DVec2); 2]; 2]),
}

impl Concave {
    /// The polygon with these vertices, in either direction. A point may be given twice in a row,
    /// and the first may come again at the end.
    pub(crate) fn polygon(given: &[DVec3]) -> Result<Self, PolygonFault> {
        let mut ring: Vec<(usize, DVec2)> =
            given.iter().map(|it| it.truncate()).enumerate().collect();
        ring.dedup_by_key(|vertex| vertex.1);
        if ring.len() > 1 && ring[0].1 == ring[ring.len() - 1].1 {
            ring.pop();
        }
        if ring.len() > MAX_POLYGON_VERTICES {
            return Err(PolygonFault::TooManyVertices);
        }
        let flat: Vec<DVec2> = ring.iter().map(|vertex| vertex.1).collect();
        if flat.len() < 3 || flat.iter().all(|&point| area(flat[0], flat[1], point) == 0.0) {
            return Err(PolygonFault::NoArea);
        }
        if let Some(edges) = first_crossing(&flat) {
            return Err(PolygonFault::Crossing(
                edges.map(|i| [ring[i], ring[(i + 1) % ring.len()]]),
            ));
        }

        let in_space = |ring: &[DVec2]| ring.iter().map(|it| it.extend(0.0)).collect::<Vec<_>>();
        let (parts, cuts) = convex_parts(&flat);
        if parts.is_empty() {
            return Err(PolygonFault::NoArea);
        }
        let convex: Vec<Shape> = parts.iter().map(|part| Shape::points(in_space(part))).collect();
        Ok(Self {
            points: in_space(&flat),
            boundary: Boundary::Polygon { cuts },
            hull: Shape::points(in_space(&flat)),
            triangles: [].into(),
            tree: tree_of(&[], &convex),
            interior: Interior::default(),
            piece_points: vec![convex[0].centre()],
            convex,
        })
    }
}

/// Two edges that have a point in common which they should not have. Edge i starts at vertex i.
fn first_crossing(ring: &[DVec2]) -> Option<[usize; 2]> {
    let count = ring.len();
    let edge = |i: usize| [ring[i], ring[(i + 1) % count]];
    let boxes: Vec<Aabb> =
        (0..count).map(|i| Aabb::of(edge(i).map(|end| end.extend(0.0)))).collect();
    let folds_back =
        |[p, q]: [DVec2; 2], r: DVec2| area(p, q, r) == 0.0 && (p - q).dot(r - q) > 0.0;
    let straddles = |[p, q]: [DVec2; 2], ends: [DVec2; 2]| {
        let [s, t] = ends.map(|end| area(p, q, end));
        s.min(t) <= 0.0 && s.max(t) >= 0.0
    };
    // Edges in one line straddle each other's lines, and meet just if their boxes do.
    let meet = |i: usize, j: usize| match j - i {
        1 => folds_back(edge(i), edge(j)[1]),
        gap if gap == count - 1 => folds_back(edge(j), edge(i)[1]),
        _ => straddles(edge(i), edge(j)) && straddles(edge(j), edge(i)),
    };
    let tree = BoxTree::of(&boxes);
    (0..count).find_map(|i| {
        let near = tree.find(|bounds| bounds.meets(&boxes[i]));
        Some([i, near.filter(|&j| j > i && meet(i, j)).min()?])
    })
}

/// Anticlockwise triangles that fill a polygon, as indices of its vertices.
pub(super) fn triangulate(ring: &[DVec2]) -> Vec<[usize; 3]> {
    let (vertices, mut indices): (Vec<[f64; 2]>, Vec<usize>) =
        (ring.iter().map(DVec2::to_array).collect(), Vec::new());
    earcut::Earcut::new().earcut_slice(&vertices, &[], &mut indices);
    // Delaunay triangles are the least thin ones, and merge into the best parts.
    earcut::refine(&mut indices, &vertices);
    let anticlockwise = |&[a, b, c]: &[usize; 3]| match area(ring[a], ring[b], ring[c]) {
        0.0 => None,
        ..0.0 => Some([a, c, b]),
        _ => Some([a, b, c]),
    };
    indices.as_chunks().0.iter().filter_map(anticlockwise).collect()
}

/// The parts, each anticlockwise, and the diagonals that are left between them.
fn convex_parts(ring: &[DVec2]) -> (Vec<Vec<DVec2>>, Vec<[DVec3; 2]>) {
    // Each side of a triangle knows the vertex that it starts at, and the sides before and after it.
    let start = triangulate(ring).concat();
    let sides = 0..start.len();
    let mut next: Vec<usize> = sides.clone().map(|s| s - s % 3 + (s + 1) % 3).collect();
    let mut before: Vec<usize> = sides.clone().map(|s| s - s % 3 + (s + 2) % 3).collect();
    let at = |side: usize| ring[start[side]];
    let by_ends: HashMap<[usize; 2], usize> =
        sides.clone().map(|s| ([start[s], start[next[s]]], s)).collect();
    let twin = |s: usize| by_ends.get(&[start[next[s]], start[s]]).map(|&t| [s, t]);
    let mut diagonals: Vec<[usize; 2]> =
        sides.clone().filter_map(twin).filter(|[s, t]| s < t).collect();
    // The longest go first, so that the cuts which remain are short.
    let length = |&[s, t]: &[usize; 2]| at(s).distance_squared(at(t));
    diagonals.sort_by(|p, q| length(q).total_cmp(&length(p)));

    let (mut is_done, mut cuts) = (vec![false; start.len()], Vec::new());
    for [s, t] in diagonals {
        let stays_convex =
            |s: usize, t: usize| area(at(before[s]), at(s), at(next[next[t]])) >= 0.0;
        if stays_convex(s, t) && stays_convex(t, s) {
            for (from, to) in [(before[s], next[t]), (before[t], next[s])] {
                (next[from], before[to]) = (to, from);
            }
            (is_done[s], is_done[t]) = (true, true);
        } else {
            cuts.push([at(s).extend(0.0), at(t).extend(0.0)]);
        }
    }
    let mut parts = Vec::new();
    for mut side in sides {
        let mut part = Vec::new();
        while !std::mem::replace(&mut is_done[side], true) {
            part.push(at(side));
            side = next[side];
        }
        parts.extend((!part.is_empty()).then_some(part));
    }
    // They are numbered from left to right, as a reader would.
    let centre = |part: &Vec<DVec2>| part.iter().sum::<DVec2>() / part.len() as f64;
    parts.sort_by(|p, q| {
        centre(p).x.total_cmp(&centre(q).x).then(centre(p).y.total_cmp(&centre(q).y))
    });
    (parts, cuts)
}
