//! A, B and K themselves, and the answer that is always in sight.

use glam::DVec3;

use super::marks::{self, farthest};
use super::world::core_and_rounding;
use crate::analysis::{Sample, Solid};
use crate::figure::canvas::{Canvas, Mark};
use crate::figure::labels::Rank;
use crate::figure::model::{Occluder, Sight};
use crate::figure::picture::Level;
use crate::figure::silhouette::{difference_silhouette, silhouette};
use crate::figure::{AnswerMark, Background, KLook, symbol};
use crate::figure::{Dot, FrameContext, Interaction, Pane, ink_of};
use crate::geometry::Pose;
use crate::gjk::{Pair, Status};
use crate::scene::{Layer, Side};
use crate::text::Ink;

/// With more pairs than this, only the stepped one's difference is named.
const MAX_NAMED: usize = 6;
/// With more than this in 2D, their union is drawn without them.
const MAX_OUTLINED: usize = 12;

pub(super) fn draw(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    background: &Background,
    interaction: &Interaction<'_>,
) {
    super::world::draw(canvas, cx, background, interaction, &Side::BOTH);
    if cx.shows(Layer::Difference) && background.k_opacity > 0.0 {
        difference(canvas, cx, background);
    }
    if cx.shows(Layer::AllDifferences) {
        let [of_a, of_b] = Side::BOTH.map(|side| Sample::of(&cx.analysis.solid(side).core).points);
        let all = of_a.iter().flat_map(|&x| of_b.iter().map(move |&y| x - y));
        let mark = canvas.mark(Pane::K, "all differences", Ink::K).level(Level::Vertices);
        all.fold(mark, |mark, w| mark.dot(w, 2.8, Dot::Solid));
    }
    if cx.shows(Layer::Answer) && background.answer != AnswerMark::Hidden {
        let style = if interaction.dragging { AnswerMark::Prominent } else { background.answer };
        answer(canvas, cx, style, background.with_radii);
    }
    single_hulls(canvas, cx);
}

pub(super) fn single_hulls(canvas: &mut Canvas, cx: &FrameContext<'_>) {
    let Some(single) = &cx.analysis.single_hull else { return };
    let outline = |mark: Mark<'_>, hull: &Solid, body: f32, name: &str| {
        let (ring, up) = (silhouette(hull, &mark.projection), mark.projection.up);
        let name = format!(r"\operatorname{{co}} {name}");
        mark.dashed(true).fill(&ring, body).ring(&ring).label(farthest(&ring, up), up, &name);
    };
    outline(canvas.mark(Pane::K, "single hull", Ink::Muted), &single.difference, 0.1, "K");
    for side in
        Side::BOTH.into_iter().filter(|&side| cx.analysis.bodies[side as usize].part_count() > 1)
    {
        let mark = canvas.mark(Pane::World, "single hull", ink_of(side)).index(side as usize);
        outline(mark, &single.solids[side as usize], 0.08, side.letter());
    }
}

fn difference(canvas: &mut Canvas, cx: &FrameContext<'_>, background: &Background) {
    let analysis = cx.analysis;
    let (presence, rounded_first) = (background.k_opacity, background.with_radii);
    // During a run, the names of what it has set aside would crowd the simplex.
    let names_all = background.all_parts || background.answer == AnswerMark::Prominent;
    if background.k_look == KLook::Outline {
        return outline_of_k(canvas, cx, presence);
    }
    if analysis.has_union() {
        other_differences(canvas, cx, presence, names_all && background.shows_pair);
    }
    if !background.shows_pair {
        return;
    }
    let mark = canvas.mark(Pane::K, "K", Ink::K).index(id(analysis.pair)).opacity(presence);
    let mark = core_and_rounding(mark, analysis.k(), 0.13, 2.0, rounded_first);
    let mark = mark.rank(if analysis.has_union() { Rank::Needed } else { Rank::Name });
    mark.label_on(analysis.k().core.centre(), &symbol::k(cx, analysis.pair));
    if background.k_look == KLook::Edges {
        super::notation::edges_of_k(canvas, cx, presence);
    }
    if let Some(rounded) = analysis.k().rounded.as_ref().filter(|_| rounded_first || names_all) {
        let (projection, name) = (canvas.projection(Pane::K), symbol::k(cx, analysis.pair));
        let corner = projection.up - projection.right;
        let top = farthest(&rounded.vertices(), corner);
        let mark = canvas.mark(Pane::K, "rounded K", Ink::K).opacity(presence);
        let mark = mark.rank(if rounded_first { Rank::Needed } else { Rank::Aside });
        mark.label(top, corner, &format!("{name}^{{r}}"));
    }
}

/// The stepped pair's K, with its name where it is farthest from the origin and so from the simplex.
fn outline_of_k(canvas: &mut Canvas, cx: &FrameContext<'_>, presence: f32) {
    let (k, pair) = (&cx.analysis.k().core, cx.analysis.pair);
    let mark = canvas.mark(Pane::K, "K", Ink::K).index(id(pair)).level(Level::Back);
    let (ring, out) = (silhouette(k, &mark.projection), mark.projection.out);
    let away =
        k.centre().reject_from_normalized(out) + mark.projection.along(mark.projection.up, 20.0);
    let mark =
        mark.opacity(presence).fill(&ring, 0.045).opacity(0.6 * presence).width(1.5).ring(&ring);
    let rounded = cx.analysis.k().rounded.as_ref().map(|it| silhouette(it, &mark.projection));
    let mark =
        rounded.iter().fold(mark.opacity(0.3 * presence).width(1.0), |mark, it| mark.ring(it));
    let mark = mark.opacity(presence).rank(Rank::Name).label_size(24.0);
    mark.label(farthest(&ring, away), away, &symbol::k(cx, pair));
}

fn id([i, j]: [usize; 2]) -> usize {
    i.rotate_left(usize::BITS / 2) ^ j
}

/// The whole of K where that can be drawn, and otherwise the outline of each K_ij.
fn other_differences(canvas: &mut Canvas, cx: &FrameContext<'_>, presence: f32, are_named: bool) {
    let (analysis, to_file, is_flat) =
        (cx.analysis, canvas.staging.output.to_file, canvas.is_flat());
    let whole = canvas.mark(Pane::K, "whole K", Ink::K).level(Level::Back).opacity(presence);
    if let Some((facets, pose)) = analysis.k_as_surface() {
        let sight = Sight::of(whole.projection, to_file, &[Some(Occluder::Surface(facets, pose))]);
        whole
            .faded(0.5)
            .polygons(sight.faces[0].clone())
            .surface_lines(&sight, facets, &pose, 0.0, 1.4);
        return;
    }
    if is_flat {
        whole.width(1.8).region(analysis.whole_k(), &Pose::IDENTITY, 0.12);
    }
    // Many overlapping pieces must not add up to a blot.
    let count = analysis.others.len();
    let faintness = (MAX_NAMED as f32 / count.max(MAX_NAMED) as f32).sqrt();
    for &parts in analysis.others.iter().filter(|_| !is_flat || count < MAX_OUTLINED) {
        let [a, b] = analysis.both().pair(parts);
        let mark = canvas.mark(Pane::K, "K", Ink::K).index(id(parts)).level(Level::Back);
        let ring = difference_silhouette(Pair::new(&a, &b), &mark.projection);
        match is_flat {
            true => mark.opacity(0.3 * presence).width(1.0).ring(&ring),
            false => {
                mark.opacity(0.6 * presence * faintness).fill(&ring, 0.1).width(1.2).ring(&ring)
            }
        };
        if count < MAX_NAMED && are_named {
            let mark =
                canvas.mark(Pane::K, "K", Ink::Muted).index(id(parts)).opacity(0.8 * presence);
            mark.rank(Rank::Aside).label_on(a.centre() - b.centre(), &symbol::k(cx, parts));
        }
    }
}

/// v(K) and the closest points, on frames that have not reached them yet.
fn answer(canvas: &mut Canvas, cx: &FrameContext<'_>, style: AnswerMark, with_radii: bool) {
    let contact = &cx.analysis.contact;
    let (near, (v, name)) = (contact.closest, marks::answer_in_k(cx, with_radii));
    let prominent = style == AnswerMark::Prominent;
    let opacity = if prominent { 1.0 } else { 0.4 };
    let mark = canvas.mark(Pane::K, "answer", Ink::V).opacity(opacity).level(Level::Vertices);
    let mark = mark.dot(v, if v == DVec3::ZERO { 9.0 } else { 5.0 }, Dot::Ring);
    if !prominent {
        let mark = mark.explained("legend.answer");
        if style == AnswerMark::Faint {
            mark.rank(Rank::Aside).label(v, v, &name);
        }
        return;
    }
    mark.width(1.6).dashed(true).level(Level::Lines).line(&[DVec3::ZERO, v]).label(v, v, &name);
    let ends = [near.point_a, near.point_b];
    let mark = canvas.mark(Pane::World, "answer", Ink::V).width(1.6).dashed(true).line(&ends);
    let mark =
        mark.level(Level::Vertices).dot(ends[0], 5.0, Dot::Ring).dot(ends[1], 5.0, Dot::Ring);
    if contact.status == Status::Separated && near.distance > mark.projection.length(30.0) {
        mark.rank(Rank::Aside).label_along(ends[0], ends[1], "d");
    }
}
