//! The depth search: a polytope P grows inside K towards its nearest boundary.

use glam::DVec3;

use super::pieces::{self, O};
use crate::analysis::{DepthRun, Solid};
use crate::figure::canvas::Canvas;
use crate::figure::labels::Rank;
use crate::figure::picture::Entrance;
use crate::figure::silhouette::silhouette;
use crate::figure::{Dot, Pane, Shot};
use crate::gjk::{Expansion, Vertex};
use crate::scene::{DepthStep, Frame, Layer, Side};
use crate::text::Ink;

/// Only the latest vertices of a large polytope are marked.
const MARKED: usize = 8;

pub(super) fn draw(canvas: &mut Canvas, shot: &Shot<'_>, run: &DepthRun) {
    match shot.frame {
        Frame::Depth(i, step) => expansion(canvas, shot, run, &run.expansions[i], step),
        Frame::DepthResult => result(canvas, shot, run),
        _ => drop(polytope(canvas, shot, &run.vertices[..run.seeds()], 1.0)),
    }
}

fn polytope(canvas: &mut Canvas, shot: &Shot<'_>, vertices: &[Vertex], opacity: f32) -> Solid {
    let solid = Solid::hull_of(&vertices.iter().map(|vertex| vertex.w).collect::<Vec<_>>());
    let mark = canvas.mark(Pane::K, "P", Ink::Simplex).index(vertices.len()).opacity(opacity);
    mark.solid(&solid, 0.18, 2.8).rank(Rank::Aside).label_on(solid.centre(), "P");
    for vertex in vertices.iter().rev().take(MARKED) {
        if opacity < 1.0 {
            pieces::dropped_point(canvas, shot, vertex, None);
        } else {
            pieces::w_point(canvas, shot, vertex, Dot::Solid, &pieces::w_name(vertex));
        }
    }
    solid
}

fn expansion(
    canvas: &mut Canvas,
    shot: &Shot<'_>,
    run: &DepthRun,
    now: &Expansion,
    step: DepthStep,
) {
    let Expansion { normal, lower, vertex, .. } = *now;
    let before = &run.vertices[..now.vertices];
    if step == DepthStep::Expand {
        polytope(canvas, shot, &run.vertices[..=now.vertices], 1.0);
        let old = Solid::hull_of(&before.iter().map(|vertex| vertex.w).collect::<Vec<_>>());
        let face = old.attaining(normal);
        canvas
            .mark(Pane::K, "nearest face", Ink::V)
            .opacity(0.45)
            .width(1.4)
            .dashed(true)
            .silhouette(&face);
        return pieces::support_points(canvas, &vertex, normal);
    }
    if step == DepthStep::Support {
        pieces::w_point(canvas, shot, &vertex, Dot::Hollow, &pieces::w_name(&vertex));
    }
    let solid = polytope(canvas, shot, before, 1.0);
    let face = silhouette(&solid.attaining(normal), &canvas.lens(Pane::K));
    let foot = normal * lower;
    let mark = canvas.mark(Pane::K, "nearest face", Ink::V).fill(&face, 0.3).width(4.0).ring(&face);
    mark.width(1.8).line(&[O, foot]).rank(Rank::Aside).label_along(
        O,
        foot,
        &shot.numbers().length(lower),
    );
    pieces::direction(canvas.mark(Pane::K, "eta", Ink::Eta), foot, normal, r"\eta");
    if step == DepthStep::Support {
        pieces::support_points(canvas, &vertex, normal);
        pieces::twin_arrows(canvas, &vertex, &pieces::w_name(&vertex), 1.0);
        if shot.shows(Layer::SupportLines) {
            pieces::world_plane(canvas, shot, Side::A, vertex.a, normal, 1.0);
            pieces::world_plane(canvas, shot, Side::B, vertex.b, normal, 1.0);
            pieces::k_plane(canvas, vertex.w, normal, 1.0);
        }
    }
}

fn result(canvas: &mut Canvas, shot: &Shot<'_>, run: &DepthRun) {
    polytope(canvas, shot, &run.vertices, 0.4);
    let (normal, length) = (run.depth.normal, shot.numbers().length(run.depth.upper));
    let shift: DVec3 = normal * run.depth.upper;
    if shot.shows(Layer::SupportLines) {
        pieces::k_plane(canvas, shift, normal, 0.55);
    }
    if shot.cores_only_touch() {
        let at = shot.analysis.run.outcome.simplex.near_points().0;
        canvas.mark(Pane::World, "near", Ink::V).dot(at, 5.0, Dot::Solid);
        canvas.mark(Pane::K, "v", Ink::V).dot(O, 9.0, Dot::Ring);
    } else {
        let mark = canvas.mark(Pane::K, "depth", Ink::V).width(2.6).entrance(Entrance::Grow);
        mark.arrow(O, shift, 0.0).label_along(O, shift, &length);
        pieces::ghost(canvas, shot, &shot.analysis.solid(Side::B).core, shift);
    }
}
