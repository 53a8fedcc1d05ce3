//! What each frame says.

use super::{CLIP, DEPTHS, FACES, Recording};
use crate::figure::caption::{plane, tr_pair};
use crate::figure::{Caption, FrameContext, symbol};
use crate::geometry::Dimension;
use crate::methods::RESULT;
use crate::scene::Side;
use crate::text::tr;

pub(super) fn of(cx: &FrameContext<'_>, whole: &Recording) -> Caption {
    let (run, touches) = (&whole.manifold, &whole.touches);
    if cx.frame.step == RESULT && touches.iter().any(|it| it.parts != cx.analysis.pair) {
        let pairs = touches.chunk_by(|p, q| p.parts == q.parts).count();
        let formula = format!(
            r"\max \cV{{\delta_i}} = {}",
            cx.numbers().length(cx.analysis.answer.pair.depth())
        );
        return Caption::new(
            tr!("contacts.result_of_bodies", count = touches.len(), pairs = pairs),
            formula,
        );
    }
    let (n, contact) = (cx.numbers(), &cx.analysis.contact);
    let face =
        tr!(if cx.analysis.dimension == Dimension::Two { "boolean.edge" } else { "boolean.face" });
    let normal = format!(
        r"\cEta{{n}} = {}, \quad \cV{{\delta}} = {}",
        n.direction(run.normal),
        n.length(contact.depth())
    );
    let (prose, formula) = match (cx.frame.step, &run.clipping) {
        _ if run.points.is_empty() => {
            (tr_pair!(cx, "contacts.apart"), format!("d = {}", n.length(contact.closest.distance)))
        }
        (FACES, Some(clipping)) => {
            let other = if Side::BOTH[clipping.owner] == Side::A { Side::B } else { Side::A };
            let [owner, other] =
                [Side::BOTH[clipping.owner], other].map(|side| symbol::part(cx, side));
            let normal = format!(r"\cEta{{n_R}} = {}", n.direction(clipping.reference.normal));
            (tr!("contacts.faces", face = face, owner = owner, other = other), normal)
        }
        (CLIP, Some(clipping)) => {
            let (k, clip) = (cx.frame.number, &clipping.clips[cx.frame.number]);
            let before =
                k.checked_sub(1).map_or(&clipping.incident.vertices, |k| &clipping.clips[k].left);
            let key = if *before == clip.left { "contacts.clip_nothing" } else { "contacts.clip" };
            let heights =
                before.iter().map(|point| n.length((*point - clip.through[0]).dot(clip.outward)));
            let mut heights: Vec<String> = heights.take(7).collect();
            heights.iter_mut().skip(6).for_each(|last| *last = r"\ldots".into());
            let formula = format!(
                r"\cEta{{s}} = {}, \quad q = {}, \quad (p - q) \cdot \cEta{{s}} = {}",
                n.direction(clip.outward),
                n.point(clip.through[0]),
                heights.join(r",\ ")
            );
            (tr!(key, face = face, plane = plane(cx)), formula)
        }
        (DEPTHS, Some(clipping)) => {
            let radii = if cx.analysis.stepped().radii() > 0.0 { " + r_A + r_B" } else { "" };
            let dropped = clipping.candidates.len() - run.points.len();
            let key = if dropped == 0 { "contacts.depths" } else { "contacts.depths_dropped" };
            let q = n.point(clipping.reference.vertices[0]);
            (
                tr!(key, face = face),
                format!(r"\cV{{\delta_i}} = (q - p_i) \cdot \cEta{{n_R}}{radii}, \quad q = {q}"),
            )
        }
        (RESULT, Some(_)) => (tr_pair!(cx, "contacts.result", count = run.points.len()), normal),
        (RESULT, None) => {
            let point = format!(r"p_1 = {}, \quad {normal}", n.point(run.points[0].at));
            (tr_pair!(cx, "contacts.one_point", face = face), point)
        }
        _ => (tr_pair!(cx, "contacts.start"), normal),
    };
    Caption::new(prose, formula)
}
