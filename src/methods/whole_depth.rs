//! The last step on bodies of several parts that overlap: from the depth of one pair of parts to that
//! of the whole bodies. The distance and the depth both end with it.

use super::Section;
use crate::analysis::Analysis;
use crate::figure::caption::tr_pair;
use crate::figure::marks::O;
use crate::figure::{Background, Canvas, Caption, Entrance, FrameContext, Pane};
use crate::geometry::{Pose, Shape};
use crate::gjk::Status;
use crate::scene::{Side, StepName};
use crate::text::{Ink, tr};

pub(super) const BODIES: StepName = StepName("bodies");
pub(super) const SECTION: Section =
    Section { steps: &[BODIES], label: |_| tr!("whole.step").into() };

pub(super) fn applies(analysis: &Analysis) -> bool {
    analysis.has_union() && analysis.answer.contact.status == Status::Overlapping
}

/// The K of a surface is not drawn whole, so the pair's own K shows what contains the origin.
pub(super) fn background(analysis: &Analysis) -> Background {
    let is_surface = |side: Side| matches!(analysis.part(side).shape, Shape::Triangle(_));
    Background { shows_pair: Side::BOTH.into_iter().any(is_surface), ..Background::whole_bodies() }
}

pub(super) fn caption(cx: &FrameContext<'_>) -> Caption {
    let (answer, n) = (&cx.analysis.answer, cx.numbers());
    let [lower, upper] = answer.contact.depth_bounds.map(|bound| n.length(bound));
    let why = match answer.pair.depth() {
        _ if answer.is_contained() => tr!("whole.contained").to_owned(),
        of_pair if of_pair == answer.contact.depth() => tr!("whole.same").to_owned(),
        of_pair => tr_pair!(cx, "whole.deeper", depth = n.length(of_pair)),
    };
    let (key, depth) = match lower == upper {
        true => ("whole.exact", format!(r"\cV{{\delta}} = {upper}")),
        false => ("whole.bounds", format!(r"{lower} \le \cV{{\delta}} \le {upper}")),
    };
    let formula = format!(r"{depth}, \quad \cEta{{n}} = {}", n.direction(answer.contact.normal));
    Caption::new(tr!(key, why = why, lower = lower, upper = upper), formula)
}

pub(super) fn draw(canvas: &mut Canvas, cx: &FrameContext<'_>) {
    let contact = &cx.analysis.answer.contact;
    let (shift, length) = (contact.normal * contact.depth(), cx.numbers().length(contact.depth()));
    let mark = canvas.mark(Pane::World, "ghost", Ink::B).dashed(true);
    mark.outline_of_body(cx.analysis, Side::B, &Pose::at(shift), 0.07);
    for (pane, tail) in [(Pane::World, contact.closest.point_b), (Pane::K, O)] {
        let mark = canvas.mark(pane, "push", Ink::V).width(2.6).entrance(Entrance::Grow);
        mark.arrow(tail, tail + shift, 0.0).label_along(tail, tail + shift, &length);
    }
}
