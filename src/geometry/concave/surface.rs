//! From points and faces to convex parts: a convex piece is one part, and any other is its triangles.

use std::ops::ControlFlow;

use glam::DVec3;

use super::convexity::fills_its_hull;
use super::faces::add_triangles;
use super::pieces::{pieces, weld};
use super::{Boundary, Concave, Faces, Interior, tree_of};
use crate::geometry::{BoxTree, Shape};

/// A connected piece, in triangles.
struct Shell {
    /// Those of its faces, and then those of its walls.
    triangles: Vec<[u32; 3]>,
    /// How many of them enclose something: none if it is open.
    enclosing: usize,
    /// Its hull, if it is nothing else.
    as_convex: Option<Shape>,
}

impl Concave {
    /// The surface with these faces, which must name only these points; `None` if no face has an area.
    pub(crate) fn surface(points: Vec<DVec3>, faces: Faces) -> Option<Self> {
        Self::watched_surface(points, faces, &|_| ControlFlow::Continue(())).continue_value()?
    }

    /// The same, telling `watcher` what share of the work is done. It can break the work off.
    pub(crate) fn watched_surface(
        points: Vec<DVec3>,
        faces: Faces,
        watcher: &dyn Fn(f32) -> ControlFlow<()>,
    ) -> ControlFlow<(), Option<Self>> {
        let welded = weld(&points, &faces);
        watcher(0.1)?;
        let mut shells = Vec::new();
        for piece in pieces(&points, &faces, &faces.renumbered(&welded)) {
            let mut triangles = Vec::new();
            piece
                .faces
                .iter()
                .for_each(|&face| add_triangles(&points, faces.get(face), &mut triangles));
            let enclosing = if piece.is_closed { triangles.len() } else { 0 };
            piece
                .walls
                .iter()
                .for_each(|&face| add_triangles(&points, faces.get(face), &mut triangles));
            shells.extend((!triangles.is_empty()).then_some(Shell {
                triangles,
                enclosing,
                as_convex: None,
            }));
        }
        if shells.is_empty() {
            return ControlFlow::Continue(None);
        }
        watcher(0.35)?;

        let all: Vec<[u32; 3]> =
            shells.iter().flat_map(|shell| &shell.triangles).copied().collect();
        let (hull, is_alone) = (hull_of(&points, &all), shells.len() == 1);
        watcher(0.65)?;
        let is_nested = match shells.iter().filter(|shell| shell.enclosing > 0).count() {
            0 | 1 => vec![false; shells.len()],
            _ => arranged(&points, &shells, &[]).2.nested(shells.len()),
        };
        for (shell, is_nested) in shells.iter_mut().zip(is_nested) {
            if !is_nested && shell.triangles.len() > 1 {
                let own = if is_alone { hull.clone() } else { hull_of(&points, &shell.triangles) };
                let triangles: Vec<_> = shell.triangles.iter().map(|it| at(&points, it)).collect();
                shell.as_convex =
                    fills_its_hull(&triangles, shell.enclosing > 0, &own).then_some(own);
            }
        }
        watcher(0.8)?;

        let convex: Vec<Shape> =
            shells.iter().filter_map(|shell| shell.as_convex.clone()).collect();
        let (triangles, tree, interior) = arranged(&points, &shells, &convex);
        let piece_points = shells.iter().map(|shell| at(&points, &shell.triangles[0])[0]).collect();
        let boundary = Boundary::Surface {
            faces,
            triangles: all.iter().map(|it| it.map(|i| welded[i as usize])).collect(),
            is_closed: shells.iter().all(|shell| shell.enclosing > 0),
        };
        let triangles = triangles.into();
        ControlFlow::Continue(Some(Self {
            points,
            boundary,
            hull,
            triangles,
            convex,
            tree,
            interior,
            piece_points,
        }))
    }
}

fn at(points: &[DVec3], triangle: &[u32; 3]) -> [DVec3; 3] {
    triangle.map(|i| points[i as usize])
}

fn hull_of(points: &[DVec3], triangles: &[[u32; 3]]) -> Shape {
    let mut used = triangles.concat();
    used.sort_unstable();
    used.dedup();
    Shape::hull_alone(used.into_iter().map(|i| points[i as usize]).collect())
}

/// The triangles of the shells that are not convex, the tree of all parts, and what is enclosed.
fn arranged(
    points: &[DVec3],
    shells: &[Shell],
    convex: &[Shape],
) -> (Vec<[DVec3; 3]>, BoxTree, Interior) {
    let (mut triangles, mut piece_of) = (Vec::new(), Vec::new());
    for (shell, number) in shells.iter().zip(0..).filter(|it| it.0.as_convex.is_none()) {
        triangles.extend(shell.triangles.iter().map(|it| at(points, it)));
        piece_of
            .extend((0..shell.triangles.len()).map(|n| (n < shell.enclosing).then_some(number)));
    }
    let tree = tree_of(&triangles, convex);
    let interior = Interior::of(&triangles, piece_of, &tree);
    (triangles, tree, interior)
}
