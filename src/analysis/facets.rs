//! A surface in a form that can be drawn: its triangles, and the edges that can show as lines.

use std::collections::HashMap;

use glam::DVec3;

use crate::geometry::{Aabb, triangle_normal, unit};

/// A surface with more triangles is drawn with its vertices merged on a grid, which leaves about
/// this many.
const MAX_TRIANGLES: usize = 60_000;
/// The least angle between the normals on the two sides of a crease, in radians.
const CREASE: f64 = 0.6;
/// A rough surface has more creases than this. They would blot it out, so none is drawn.
const MAX_CREASES: usize = 3000;

#[derive(Debug)]
pub(crate) struct Facets {
    pub(crate) vertices: Vec<DVec3>,
    pub(crate) triangles: Vec<[u32; 3]>,
    /// One for each triangle, of length 1. It may point inwards or outwards.
    pub(crate) normals: Vec<DVec3>,
    edges: Vec<FacetEdge>,
}

#[derive(Debug)]
struct FacetEdge {
    ends: [usize; 2],
    /// Of its two triangles, both to the same side of the surface; `None` if it has not just two.
    normals: Option<[DVec3; 2]>,
    is_crease: bool,
}

impl Facets {
    pub(super) fn of(points: &[DVec3], triangles: &[[u32; 3]]) -> Self {
        let (vertices, mut triangles) = match triangles.len() > MAX_TRIANGLES {
            true => simplified(points, triangles),
            false => (points.to_vec(), triangles.to_vec()),
        };
        let normal = |[a, b, c]: [u32; 3]| {
            unit(triangle_normal(vertices[a as usize], vertices[b as usize], vertices[c as usize]))
        };
        triangles.retain(|&triangle| normal(triangle).is_some());
        let normals = triangles.iter().filter_map(|&triangle| normal(triangle)).collect();

        // Each side of each triangle, with the vertex that is opposite it.
        let sides = triangles.iter().flat_map(|&[a, b, c]| [[a, b, c], [b, c, a], [c, a, b]]);
        let mut sides: Vec<[u32; 3]> = sides.map(|[i, j, k]| [i.min(j), i.max(j), k]).collect();
        sides.sort_unstable();
        sides.dedup();
        let edge = |sides: &[[u32; 3]]| {
            let normals = match *sides {
                [[i, j, p], [_, _, q]] => {
                    normal([i, j, p]).zip(normal([j, i, q])).map(<[DVec3; 2]>::from)
                }
                _ => None,
            };
            let is_crease = normals.is_some_and(|[m, n]| m.dot(n) < CREASE.cos());
            FacetEdge { ends: [sides[0][0] as usize, sides[0][1] as usize], normals, is_crease }
        };
        let mut edges: Vec<FacetEdge> = sides.chunk_by(|p, q| p[..2] == q[..2]).map(edge).collect();
        if edges.iter().filter(|edge| edge.is_crease).count() > MAX_CREASES {
            edges.iter_mut().for_each(|edge| edge.is_crease = false);
        }
        Self { vertices, triangles, normals, edges }
    }

    /// Seen from the direction `out`: the edges at which the surface ends or turns away, and the
    /// creases that are not among them.
    pub(crate) fn lines(&self, out: DVec3) -> [Vec<[usize; 2]>; 2] {
        let [mut contours, mut creases] = [Vec::new(), Vec::new()];
        for edge in &self.edges {
            // A face that is seen edge on is with neither side.
            let side = |normal: DVec3| {
                i8::from(normal.dot(out) > 1e-9) - i8::from(normal.dot(out) < -1e-9)
            };
            if edge.normals.is_none_or(|[m, n]| side(m) != side(n)) {
                contours.push(edge.ends);
            } else if edge.is_crease {
                creases.push(edge.ends);
            }
        }
        [contours, creases]
    }
}

/// All the vertices in one cell of a grid become one, at their mean.
fn simplified(points: &[DVec3], triangles: &[[u32; 3]]) -> (Vec<DVec3>, Vec<[u32; 3]>) {
    let area = |it: &[u32; 3]| {
        triangle_normal(points[it[0] as usize], points[it[1] as usize], points[it[2] as usize])
            .length()
            / 2.0
    };
    // The surface passes through about one and a half cells for each cell's face of its area, and each gives two triangles.
    let cell = (3.0 * triangles.iter().map(area).sum::<f64>() / MAX_TRIANGLES as f64).sqrt();
    let (low, mut cells, mut sums) =
        (Aabb::of(points.iter().copied()).low, HashMap::new(), Vec::new());
    let mut number = |&point: &DVec3| {
        let number = *cells.entry(((point - low) / cell).as_i64vec3()).or_insert(sums.len());
        sums.resize(sums.len().max(number + 1), (DVec3::ZERO, 0.0));
        sums[number] = (sums[number].0 + point, sums[number].1 + 1.0);
        number as u32
    };
    let numbers: Vec<u32> = points.iter().map(&mut number).collect();
    let renumbered = |triangle: &[u32; 3]| {
        let mut vertices = triangle.map(|i| numbers[i as usize]);
        vertices.sort_unstable();
        vertices
    };
    let mut kept: Vec<[u32; 3]> =
        triangles.iter().map(renumbered).filter(|[a, b, c]| a < b && b < c).collect();
    kept.sort_unstable();
    kept.dedup();
    (sums.into_iter().map(|(sum, count)| sum / count).collect(), kept)
}
