//! EPA: a polytope P grows inside K towards its nearest boundary.

use glam::DVec3;

use super::{DEPTH_RESULT, DEPTH_START, EXPAND, EpaRecording, SUPPORT};
use crate::analysis::{Analysis, Solid};
use crate::figure::marks::{self, O};
use crate::figure::silhouette::silhouette;
use crate::figure::{self, Background, Canvas, Dot, Drawing, Entrance, FrameContext, Interaction};
use crate::figure::{Finding, Focus, Level, Pane, Rank};
use crate::gjk::{Expansion, Vertex};
use crate::methods::{radii, whole_depth};
use crate::scene::{Layer, Side};
use crate::text::Ink;

/// Only the latest vertices of a large polytope are marked.
const MARKED: usize = 8;

impl Drawing for EpaRecording {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, _: &Interaction<'_>) {
        match (cx.frame.step, self.expansion(cx.frame)) {
            (_, Some(now)) => expansion(canvas, cx, self, now),
            (DEPTH_RESULT, _) => result(canvas, cx, self),
            (radii::RADII, _) => radii::draw(canvas, cx),
            (whole_depth::BODIES, _) => whole_depth::draw(canvas, cx),
            _ => drop(polytope(canvas, cx, self.seeds(), None, 1.0)),
        }
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        if cx.frame.step == whole_depth::BODIES {
            return whole_depth::background(cx.analysis);
        }
        Background { with_radii: cx.frame.step == radii::RADII, ..Background::default() }
    }

    fn focus(&self, cx: &FrameContext<'_>) -> Option<Focus> {
        let step = Some(cx.frame.step).filter(|&step| step != whole_depth::BODIES)?;
        let last = self.expansions.last().filter(|_| step != DEPTH_START);
        let Some(now) = self.expansion(cx.frame).or(last) else {
            return Some(Focus::of(self.seeds()).finding(Finding::Contained));
        };
        if step == EXPAND {
            return Some(Focus::of(&self.vertices[..=now.vertices]).finding(Finding::Contained));
        }
        let vertices = &self.vertices[..now.vertices];
        let face =
            Solid::hull_of(&Focus::of(vertices).positions()).attaining(now.normal).vertices();
        let index = |w: &DVec3| vertices.iter().position(|vertex| vertex.w == *w);
        let (feature, foot) = (face.iter().filter_map(index).collect(), now.normal * now.lower);
        let focus = Focus::of(vertices).finding(Finding::NearestFace { feature, foot });
        Some(if step == SUPPORT { focus.with_candidate(now.vertex) } else { focus })
    }

    fn extent(&self, analysis: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        extent(analysis, axes)
    }
}

/// The shapes and K, and B as it is once it has been moved clear of A.
pub(in crate::methods) fn extent(analysis: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
    let [mut world, k] = figure::extent(&analysis.parts, axes);
    let clear = analysis.contact.normal * analysis.contact.depth();
    world.extend(analysis.solid(Side::B).outer().vertices().into_iter().map(|y| y + clear));
    if whole_depth::applies(analysis) {
        let whole = analysis.answer.contact.normal * analysis.answer.contact.depth();
        let tips = axes
            .into_iter()
            .flat_map(|axis| [axis, -axis])
            .map(|eta| (analysis.bodies[1].support(eta), eta));
        world.extend(tips.map(|((tip, radius), eta)| tip + radius * eta + whole));
    }
    [world, k]
}

/// `nearest` is the normal of the face that the frame is about.
fn polytope(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    vertices: &[Vertex],
    nearest: Option<DVec3>,
    opacity: f32,
) -> Solid {
    let solid = Solid::hull_of(&vertices.iter().map(|vertex| vertex.w).collect::<Vec<_>>());
    let mark = canvas.mark(Pane::K, "P", Ink::Simplex).index(vertices.len()).opacity(opacity);
    let (out, is_solid) = (mark.projection.out, solid.hull.rank == 3);
    let mark = match is_solid {
        true => mark.solid(&solid, 0.0, 2.8).shaded(&solid, 0.15, nearest),
        false => mark.solid(&solid, 0.18, 2.8),
    };
    // The middle of P is where O is.
    let away = nearest.map_or(solid.centre(), |normal| -normal);
    let place = marks::farthest(&solid.vertices(), away).lerp(solid.centre(), 0.45);
    mark.rank(Rank::Aside).label_on(place, "P");
    for face in solid.hull.faces.iter().filter(|it| is_solid && it.normal.dot(out) > 0.0) {
        canvas.hide_behind(Pane::K, solid.hull.face_points(face));
    }
    // Once a tetrahedron has grown, only the vertices of its nearest face are marked.
    let face = nearest
        .filter(|_| is_solid && vertices.len() > 4)
        .map(|normal| solid.attaining(normal).vertices());
    let is_marked = |vertex: &&Vertex| face.as_ref().is_none_or(|face| face.contains(&vertex.w));
    for vertex in vertices.iter().rev().filter(is_marked).take(MARKED) {
        if opacity < 1.0 {
            marks::dropped_point(canvas, cx, vertex, None);
        } else {
            marks::w_point(canvas, cx, vertex, Dot::Solid, &marks::w_name(vertex));
        }
    }
    solid
}

fn expansion(canvas: &mut Canvas, cx: &FrameContext<'_>, run: &EpaRecording, now: &Expansion) {
    let step = cx.frame.step;
    let Expansion { normal, lower, vertex, .. } = *now;
    let before = &run.vertices[..now.vertices];
    if step == EXPAND {
        polytope(canvas, cx, &run.vertices[..=now.vertices], None, 1.0);
        let old = Solid::hull_of(&before.iter().map(|vertex| vertex.w).collect::<Vec<_>>());
        let face = old.attaining(normal);
        canvas
            .mark(Pane::K, "nearest face", Ink::V)
            .opacity(0.45)
            .width(1.4)
            .dashed(true)
            .silhouette(&face)
            .explained("legend.replaced");
        return marks::support_points(canvas, &vertex, normal);
    }
    if step == SUPPORT {
        marks::w_point(canvas, cx, &vertex, Dot::Hollow, &marks::w_name(&vertex));
    }
    let solid = polytope(canvas, cx, before, Some(normal), 1.0);
    let face = silhouette(&solid.attaining(normal), &canvas.projection(Pane::K));
    let foot = normal * lower;
    let mark = canvas.mark(Pane::K, "nearest face", Ink::V);
    let mark = match mark.is_flat() {
        true => mark.width(4.0).ring(&face).explained("legend.nearest_edge"),
        false => {
            let mark = mark.level(Level::Lines).fill(&face, 0.26).explained("legend.nearest_face");
            mark.width(4.0).ring(&face)
        }
    };
    let mark = mark.width(2.2).line_in_depth(O, foot).rank(Rank::Aside);
    let mark = mark.label_along(O, foot, &cx.numbers().length(lower));
    if !mark.is_flat() && mark.projection.length(12.0) < lower {
        mark.level(Level::Vertices).dot(foot, 3.5, Dot::Solid);
    } else if !mark.is_flat() {
        // So near the face, the eye cannot tell which side O is on.
        canvas.mark(Pane::K, "inside", Ink::Text).label(O, -normal, r"O \in \cW{P}");
    }
    marks::k_direction(canvas, foot, normal, r"\eta");
    if step == SUPPORT {
        marks::support_points(canvas, &vertex, normal);
        marks::twin_arrows(canvas, &vertex, &marks::w_name(&vertex), 1.0);
        if cx.shows(Layer::SupportLines) {
            marks::world_plane(canvas, cx, Side::A, vertex.a, normal, 1.0);
            marks::world_plane(canvas, cx, Side::B, vertex.b, normal, 1.0);
            marks::k_plane(canvas, vertex.w, normal, 1.0);
        }
    }
}

fn result(canvas: &mut Canvas, cx: &FrameContext<'_>, run: &EpaRecording) {
    polytope(canvas, cx, &run.vertices, None, 0.4);
    let (normal, length) = (run.depth.normal, cx.numbers().length(run.depth.upper));
    let shift: DVec3 = normal * run.depth.upper;
    if cx.shows(Layer::SupportLines) {
        marks::k_plane(canvas, shift, normal, 0.55);
    }
    if run.depth.upper <= run.negligible(cx.analysis) {
        let at = run.simplex.closest_points().0;
        canvas.mark(Pane::World, "near", Ink::V).dot(at, 5.0, Dot::Solid);
        marks::v_at_origin(canvas);
    } else {
        let mark = canvas.mark(Pane::K, "depth", Ink::V).width(2.6).entrance(Entrance::Grow);
        mark.arrow(O, shift, 0.0).label_along(O, shift, &length);
        marks::ghost(canvas, cx, false, shift);
    }
}
