//! The faces and edges of a simplex, and the cues that show in 3D where the origin O is.

use glam::DVec3;

use super::marks::O;
use crate::analysis::Solid;
use crate::figure::silhouette::shadow;
use crate::figure::solid::shade;
use crate::figure::{Canvas, Dot, Entrance, Finding, Focus, Level, Pane};
use crate::gjk::Vertex;
use crate::text::Ink;

/// Which faces stand out in 3D, on a frame that is about the nearest feature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tint {
    /// The nearest face is darker.
    NearestFace,
    /// Those that O is outside of have the colour of v.
    FacesThatSeeO,
}

/// Each face and each edge is a mark of its own, so that new ones grow and old ones fade.
///
/// `nearest` is the feature nearest to O, on a frame that is about it. It is drawn thick.
pub(super) fn body(
    canvas: &mut Canvas,
    pane: Pane,
    vertices: &[Vertex],
    nearest: Option<&[usize]>,
    tint: Tint,
) {
    let points: Vec<DVec3> = vertices.iter().map(|vertex| vertex.w).collect();
    let (hull, projection) = (Solid::hull_of(&points).hull, canvas.projection(pane));
    let out = projection.out;
    let in_front = |normal: DVec3| hull.rank < 3 || normal.dot(out) > 1e-9;
    for face in &hull.faces {
        let ring = hull.face_points(face);
        // A lone triangle has two sides, and we see the one that is towards us.
        let outward = if hull.rank < 3 { face.normal * face.normal.dot(out) } else { face.normal };
        let is_solved = nearest.is_some() && !canvas.is_flat();
        let sees_o = outward.dot(O - ring[0]) > 0.0;
        let is_nearest = nearest.is_some_and(|feature| {
            face.vertices.iter().all(|&i| feature.contains(&hull.sources[i]))
        });
        let lit = if canvas.is_flat() { 0.18 } else { 0.13 + 0.2 * shade(outward, &projection) };
        // Two tints over each other would be mud, so a face at the back has none.
        let (ink, opacity) = match tint {
            _ if !in_front(face.normal) => continue,
            Tint::FacesThatSeeO if is_solved && sees_o => (Ink::V, lit),
            Tint::NearestFace if is_solved && is_nearest => (Ink::Simplex, 0.5),
            Tint::NearestFace if is_solved => (Ink::Simplex, 0.6 * lit),
            _ => (Ink::Simplex, lit),
        };
        let name = |&i: &usize| 1 << (vertices[hull.sources[i]].name % 28);
        let index = face.vertices.iter().map(name).fold(0, |all, bit| all | bit);
        let mark = canvas.mark(pane, "face", ink).index(index).fill(&ring, opacity);
        if ink == Ink::V {
            mark.explained("legend.sees_origin");
        }
        canvas.hide_behind(pane, ring);
    }
    for (j, newer) in vertices.iter().enumerate() {
        for (i, older) in vertices[..j].iter().enumerate() {
            let is_this = |ends: [usize; 2]| {
                let ends = ends.map(|end| hull.vertices[end]);
                ends.contains(&older.w) && ends.contains(&newer.w)
            };
            let edge = hull.edges.iter().find(|edge| is_this(edge.ends));
            // A polytope that is no simplex has diagonals, which are not its edges.
            if edge.is_none() && vertices.len() > canvas.dimension.m() + 1 {
                continue;
            }
            let hidden = hull.rank == 3
                && edge
                    .is_none_or(|edge| !edge.faces.iter().any(|&f| in_front(hull.faces[f].normal)));
            let width = match nearest {
                Some(feature) if feature.contains(&i) && feature.contains(&j) => 5.5,
                Some(_) => 1.8,
                None => 3.2,
            };
            let mark = canvas.mark(pane, "edge", Ink::Simplex).index(older.name << 16 | newer.name);
            let mark = mark.width(if hidden { 0.5 * width } else { width }).dashed(hidden);
            let mark = mark.entrance(Entrance::Grow).line(&[older.w, newer.w]);
            if hidden {
                mark.explained("legend.hidden_edge");
            }
        }
    }
}

/// Where O is in depth. Inside a solid, it lies in the level slice through it. Otherwise it has a
/// drop line to the floor, at the height `floor`, where the simplex has its shadow.
pub(super) fn depth_cues(canvas: &mut Canvas, pane: Pane, focus: &Focus, floor: f64) {
    let (projection, down) = (canvas.projection(pane), |point: DVec3| point.with_y(floor));
    let solid = Solid::hull_of(&focus.positions());
    if solid.hull.rank == 3
        && matches!(focus.finding, Finding::Contained | Finding::NearestFace { .. })
    {
        let ends =
            solid.hull.edges.iter().map(|edge| edge.ends.map(|end| solid.hull.vertices[end]));
        let crossing = ends.filter(|[p, q]| p.y * q.y <= 0.0 && p.y != q.y);
        let points: Vec<DVec3> =
            crossing.map(|[p, q]| p.lerp(q, p.y / (p.y - q.y)).with_y(0.0)).collect();
        if !points.is_empty() {
            let slice =
                shadow(&Solid::hull_of(&points), &projection).into_iter().map(|it| it.with_y(0.0));
            let slice: Vec<DVec3> = slice.collect();
            let mark = canvas.mark(pane, "slice", Ink::Text).level(Level::Back).fill(&slice, 0.13);
            mark.explained("legend.slice").opacity(0.45).width(1.1).ring(&slice);
        }
        return;
    }
    let outline: Vec<DVec3> = shadow(&solid, &projection).into_iter().map(down).collect();
    let mark = canvas.mark(pane, "simplex shadow", Ink::K).level(Level::Floor);
    mark.fill(&outline, 0.14).opacity(0.25).width(1.2).ring(&outline);
    let mark = canvas.mark(pane, "drop line", Ink::Text).level(Level::Floor);
    mark.opacity(0.45).width(1.1).dashed(true).line(&[O, down(O)]).dot(down(O), 2.4, Dot::Solid);
}
