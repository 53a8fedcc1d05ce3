//! Drawing a convex body: translucent shaded faces, silhouette, creases and dashed hidden edges.

use std::collections::HashMap;

use glam::DVec3;

use super::Projection;
use super::canvas::Mark;
use super::depth_buffer::Path;
use super::picture::Level;
use super::silhouette::silhouette;
use crate::analysis::{Finish, Seam, Solid};

/// A polyhedron with more edges than this shows only its creases; they would blot it out.
const MAX_EDGES: usize = 600;

impl Mark<'_> {
    /// A solid whose faces have about the opacity `body`, outlined `width` wide.
    pub(crate) fn solid(self, solid: &Solid, body: f32, width: f32) -> Self {
        let ring = silhouette(solid, &self.projection);
        if solid.hull.rank < 3 {
            let width = if solid.hull.rank == 1 { 1.4 * width } else { width };
            let body = if self.is_flat() { body } else { 1.5 * body };
            return self
                .level(Level::Back)
                .fill(&ring, body)
                .level(Level::Front)
                .width(width)
                .ring(&ring);
        }
        let (hull, vertices, projection) = (&solid.hull, solid.vertices(), self.projection);
        let normals: Vec<DVec3> =
            hull.faces.iter().map(|face| solid.pose.rotation * face.normal).collect();
        let in_front = |face: usize| normals[face].dot(projection.out) > 1e-9;
        let shaded = (0..normals.len()).filter(|&f| in_front(f)).map(|f| {
            (
                hull.faces[f].vertices.iter().copied(),
                body * (0.1 + 1.35 * shade(normals[f], &projection)),
            )
        });
        let [seen, hidden] = lines(solid, &vertices, &projection);
        let thin = 0.5 * width;
        self.level(Level::Back)
            .fill(&ring, 0.35 * body)
            .width(0.6 * thin)
            .dashed(true)
            .lines(hidden)
            .level(Level::Front)
            .fills(&vertices, shaded)
            .dashed(false)
            .width(thin)
            .lines(seen)
            .width(width)
            .ring(&ring)
    }

    /// Only the faces in front, with no lines. One with the normal `except` is left for another colour.
    pub(crate) fn shaded(self, solid: &Solid, body: f32, except: Option<DVec3>) -> Self {
        let projection = self.projection;
        let faces = solid.hull.faces.iter().filter_map(|face| {
            let normal = solid.pose.rotation * face.normal;
            let opacity = body * (0.5 + shade(normal, &projection));
            (normal.dot(projection.out) > 1e-9
                && except.is_none_or(|it| it.dot(normal) < 1.0 - 1e-9))
            .then(|| (face.vertices.iter().copied(), opacity))
        });
        self.fills(&solid.vertices(), faces)
    }

    /// Only a solid's outline.
    pub(crate) fn silhouette(self, solid: &Solid) -> Self {
        let ring = silhouette(solid, &self.projection);
        self.ring(&ring)
    }
}

/// How dark a face with this unit normal is: 0 if it is towards the light, and at most 1.2.
#[inline]
pub(super) fn shade(normal: DVec3, projection: &Projection) -> f32 {
    let light = projection.up * 0.75 - projection.right * 0.4 + projection.out * 0.55;
    1.0 - (normal.dot(light) / light.length()).max(-0.2) as f32
}

pub(super) fn lines_in_front(solid: &Solid, projection: &Projection) -> Vec<Path> {
    let [seen, _] = lines(solid, &solid.vertices(), projection);
    seen
}

/// A solid's edges or seams in front, and those behind.
fn lines(solid: &Solid, vertices: &[DVec3], projection: &Projection) -> [Vec<Path>; 2] {
    let out = solid.pose.inverse_rotate(projection.out);
    let in_front = |face: usize| solid.hull.faces[face].normal.dot(out) > 1e-9;
    match &solid.seams {
        Some(seams) => by_side(solid, seams, projection),
        None => {
            [true, false].map(|front| edges(solid, vertices, projection, |f| in_front(f) == front))
        }
    }
}

/// The seams in front, and those behind. A difference has too many to show both.
fn by_side(solid: &Solid, seams: &[Seam], projection: &Projection) -> [Vec<Path>; 2] {
    let out = solid.pose.inverse_rotate(projection.out);
    let see_through = solid.exact.as_ref().is_some_and(|set| !set.is_difference());
    let mut sides: [Vec<Path>; 2] = Default::default();
    for seam in seams {
        let mut last: Option<bool> = None;
        for ends in seam.windows(2) {
            let behind = (ends[0].normal + ends[1].normal).dot(out) <= 1e-9;
            let [from, to] = [ends[0], ends[1]].map(|end| solid.pose.apply(end.point));
            let paths = &mut sides[usize::from(behind)];
            match paths.last_mut() {
                Some(path) if last == Some(behind) => path.push(to),
                _ if behind && !see_through => {}
                _ => paths.push(vec![from, to]),
            }
            last = Some(behind);
        }
    }
    sides
}

/// The hull's real edges that have a `wanted` face on both sides.
fn edges(
    solid: &Solid,
    vertices: &[DVec3],
    projection: &Projection,
    wanted: impl Fn(usize) -> bool,
) -> Vec<Path> {
    if solid.finish == Finish::Smooth {
        return Vec::new();
    }
    let is_whole = solid.finish == Finish::Faceted && solid.exact.is_none();
    let all = is_whole && solid.hull.edges.len() <= MAX_EDGES;
    let drawn = solid
        .hull
        .edges
        .iter()
        .filter(|edge| edge.faces.into_iter().all(&wanted) && (all || solid.is_crease(edge)));
    let paths = chains(drawn.map(|edge| edge.ends).collect());
    let paths = paths.into_iter().map(|path| path.into_iter().map(|i| vertices[i]).collect());
    // A scrap of crease would look like a flaw.
    let is_long = |path: &Path| {
        path.windows(2).map(|ends| ends[0].distance(ends[1])).sum::<f64>() > projection.length(24.0)
    };
    paths.filter(|path| all || is_long(path)).collect()
}

/// Joins edges end to end wherever only two meet, so that the dashes run on round a rim.
pub(super) fn chains(edges: Vec<[usize; 2]>) -> Vec<Vec<usize>> {
    let mut meeting: HashMap<usize, Vec<usize>> = HashMap::new();
    for (e, ends) in edges.iter().enumerate() {
        ends.iter().for_each(|&end| meeting.entry(end).or_default().push(e));
    }
    let (mut used, mut paths) = (vec![false; edges.len()], Vec::new());
    for first in 0..edges.len() {
        if std::mem::replace(&mut used[first], true) {
            continue;
        }
        let mut path = edges[first].to_vec();
        for _end in 0..2 {
            while let Some(&end) = path.last()
                && let [e, f] = meeting[&end][..]
                && let Some(next) = [e, f].into_iter().find(|&e| !used[e])
            {
                used[next] = true;
                path.push(edges[next][usize::from(edges[next][0] == end)]);
            }
            path.reverse();
        }
        paths.push(path);
    }
    paths
}
