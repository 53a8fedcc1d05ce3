//! The two faces, the cut by each side, and the contact points. K shows where the normal comes from.

use glam::DVec3;

use super::clipping::{self, Clipping, Point};
use super::{CLIP, DEPTHS, FACES, NAMED_POINTS, Recording};
use crate::figure::marks::{self, O, POINT};
use crate::figure::{AnswerMark, Background, Canvas, Dot, Drawing, FrameContext, Interaction};
use crate::figure::{Level, Pane, Rank, ink_of};
use crate::geometry::mean;
use crate::methods::RESULT;
use crate::scene::Side;
use crate::text::{Ink, tr};

impl Drawing for Recording {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, _: &Interaction<'_>) {
        let manifold = &self.manifold;
        if cx.frame.step == RESULT {
            points(canvas, self.touches.iter().map(|it| (it.point, it.outward)), true);
            for (i, touch) in self.touches.iter().enumerate().take(NAMED_POINTS) {
                let mark = canvas.mark(Pane::World, "eta", Ink::Eta).index(i).rank(Rank::Aside);
                marks::direction(mark, touch.point.at, touch.normal, "n");
            }
        }
        if manifold.points.is_empty() {
            return;
        }
        let nearest = manifold.normal * cx.analysis.contact.depth();
        marks::tie(canvas, Pane::K, Ink::Eta, cx.analysis.k().outer(), manifold.normal);
        marks::k_direction(canvas, nearest, manifold.normal, "n");
        let mark = canvas.mark(Pane::K, "v", Ink::V).width(2.8).line(&[O, nearest]);
        mark.dot(nearest, 4.5, Dot::Solid).rank(Rank::Aside).label_along(O, nearest, r"\delta");

        match (cx.frame.step, &manifold.clipping) {
            (FACES | CLIP | DEPTHS, Some(clipping)) => step(canvas, cx, clipping),
            (RESULT, _) => {}
            _ => {
                let deepest = clipping::deepest_point(cx.analysis.stepped(), &cx.analysis.contact);
                points(canvas, [(deepest, manifold.normal)].into_iter(), false);
                marks::direction(
                    canvas.mark(Pane::World, "eta", Ink::Eta),
                    deepest.at,
                    manifold.normal,
                    "n",
                );
            }
        }
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        let answer = if self.manifold.points.is_empty() {
            AnswerMark::Prominent
        } else {
            AnswerMark::Hidden
        };
        let all_parts =
            cx.frame.step == RESULT && self.touches.iter().any(|it| it.parts != cx.analysis.pair);
        Background { answer, all_parts, with_radii: true, ..Background::default() }
    }
}

fn step(canvas: &mut Canvas, cx: &FrameContext<'_>, clipping: &Clipping) {
    let Clipping { owner, reference, incident, clips, candidates } = clipping;
    let owner = &Side::BOTH[*owner];
    let (other, step) = (if *owner == Side::A { Side::B } else { Side::A }, cx.frame.step);
    let faces = [
        (*owner, reference, "contacts.reference", -1.0),
        (other, incident, "contacts.incident", 1.0),
    ];
    for (side, face, key, inward) in faces {
        let is_lit = step == FACES || side == *owner;
        let mark = canvas.mark(Pane::World, "face", ink_of(side)).index(side as usize);
        let mark = mark.opacity(if is_lit { 1.0 } else { 0.4 }).level(Level::Lines);
        let mark = mark.fill(&face.vertices, 0.2).width(5.0).ring(&face.vertices);
        if step == FACES {
            let at = face.vertices[0].lerp(mean(&face.vertices), 0.3);
            mark.level(Level::Words).label_size(16.0).words(
                at,
                inward * reference.normal,
                tr!(key),
            );
        }
    }
    let left = match step {
        CLIP => &clips[cx.frame.number].left,
        DEPTHS => clips.last().map_or(&incident.vertices, |last| &last.left),
        _ => {
            let mark = canvas.mark(Pane::World, "eta", Ink::Eta);
            marks::direction(mark, mean(&reference.vertices), reference.normal, "n_R");
            return;
        }
    };
    let mark = canvas.mark(Pane::World, "clipped", Ink::Simplex).level(Level::Arrows);
    let mark = mark.fill(left, 0.3).width(4.0).ring(left).level(Level::Points);
    if step == DEPTHS {
        return points(canvas, candidates.iter().map(|&point| (point, reference.normal)), true);
    }
    left.iter().fold(mark, |mark, &point| mark.dot(point, 5.0, Dot::Solid));

    let clip = &clips[cx.frame.number];
    let ([p, q], projection) = (clip.through, canvas.projection(Pane::World));
    let up = projection.along(reference.normal, if canvas.is_flat() { 110.0 } else { 55.0 });
    let sheet = if p == q { vec![p - up, p + up] } else { vec![p - up, q - up, q + up, p + up] };
    let mark =
        canvas.mark(Pane::World, "side", Ink::Eta).fill(&sheet, 0.12).dashed(true).ring(&sheet);
    marks::direction(mark.dashed(false), p.lerp(q, 0.5) + 0.7 * up, clip.outward, "s");
}

/// Each point with its depth, which leads along the direction beside it to the other shape's surface.
fn points(
    canvas: &mut Canvas,
    points: impl Iterator<Item = (Point, DVec3)> + Clone,
    are_named: bool,
) {
    let centre = mean(&points.clone().map(|it| it.0.at).collect::<Vec<_>>());
    for (i, (Point { at, depth }, outward)) in points.enumerate() {
        let mark =
            canvas.mark(Pane::World, "contact", Ink::V).index(i).width(2.8).level(Level::Points);
        let style = if depth >= 0.0 { Dot::Solid } else { Dot::Hollow };
        let mark =
            mark.dashed(depth < 0.0).line(&[at, at + depth * outward]).dot(at, POINT - 1.0, style);
        if are_named && i < NAMED_POINTS {
            mark.label(at, (at - centre).normalize_or_zero() - outward, &format!("p_{}", i + 1));
        }
    }
}
