//! The support function of one shape (eq. 15–17).

use glam::DVec3;

use super::origin;
use crate::analysis::Solid;
use crate::figure::canvas::Canvas;
use crate::figure::draw::NumberLine;
use crate::figure::draw::marks::{self, O, POINT};
use crate::figure::labels::Rank;
use crate::figure::{Dot, FrameContext, Interaction, Knob, Pane};
use crate::geometry::Pose;
use crate::scene::Side;
use crate::text::Ink;

/// η from the origin, with every vertex's projection on it.
pub(super) fn of_a(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    interaction: &Interaction<'_>,
    knob @ Knob { at: eta, .. }: Knob,
) {
    let top = cx.analysis.support_of(Side::A, eta);
    eta_in_hand(canvas, interaction, knob);
    contact(canvas, (Pane::World, 0), top, eta, r"s_A(\eta)");
    let line = NumberLine::through_origin(&canvas.projection(Pane::World), eta);
    let cores = || cx.analysis.solids[0].iter().map(|part| &part.core);
    match cores().collect::<Vec<_>>()[..] {
        [core] => {
            marks::tie(canvas, Pane::World, Ink::A, core, eta);
            line.draw(canvas, cx, Pane::World, Ink::A, core, top);
        }
        _ => {
            let hull = Solid::hull_of(&cores().flat_map(Solid::vertices).collect::<Vec<_>>());
            line.draw(canvas, cx, Pane::World, Ink::A, &hull, top);
        }
    }
}

/// The two sides of A that η and −η find.
pub(super) fn opposite(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    interaction: &Interaction<'_>,
    knob @ Knob { at: eta, .. }: Knob,
) {
    eta_in_hand(canvas, interaction, knob);
    origin(canvas, eta.cross(DVec3::Z));
    let mark = canvas.mark(Pane::World, "minus eta", Ink::Eta).width(2.0);
    mark.arrow(O, -eta, 0.0).label(-eta, -eta, r"-\eta");
    for (i, (eta, name)) in [(eta, r"\eta"), (-eta, r"-\eta")].into_iter().enumerate() {
        let top = cx.analysis.support_of(Side::A, eta);
        let h = cx.numbers().scaled(eta.length()).length(top.dot(eta));
        contact(canvas, (Pane::World, i), top, eta, &format!("h_A({name}) = {h}"));
    }
}

/// A with η on the left; on the right the same shape before it was moved, with Rᵀη.
pub(super) fn own_frame(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    interaction: &Interaction<'_>,
    knob @ Knob { at: eta, .. }: Knob,
) {
    let (core, top) = (&cx.analysis.solid(Side::A).core, cx.analysis.part(Side::A).support(eta));
    eta_in_hand(canvas, interaction, knob);
    origin(canvas, -eta);
    contact(canvas, (Pane::World, 0), top, eta, r"s_A(\eta)");
    let (own, own_eta) =
        (Solid { pose: Pose::IDENTITY, ..core.clone() }, core.pose.inverse_rotate(eta));
    let mark = canvas.mark(Pane::K, "A", Ink::A).solid(&own, 0.15, 2.4);
    mark.rank(Rank::Name).label_on(own.centre(), "X");
    let mark = canvas.mark(Pane::K, "eta", Ink::Eta).width(2.8).arrow(O, own_eta, 0.0);
    mark.dot(O, 3.0, Dot::Solid).label(own_eta, own_eta, r"R^T\eta");
    contact(canvas, (Pane::K, 0), core.pose.apply_inverse(top), own_eta, r"s_X(R^T\eta)");
}

fn eta_in_hand(canvas: &mut Canvas, interaction: &Interaction<'_>, Knob { handle, at: eta }: Knob) {
    let mark = canvas.mark(Pane::World, "eta", Ink::Eta).width(2.8).arrow(O, eta, 0.0);
    marks::knob(mark.label(eta, eta, r"\eta"), interaction, handle, eta);
}

/// A support point with its line or plane.
fn contact(canvas: &mut Canvas, (pane, index): (Pane, usize), at: DVec3, eta: DVec3, name: &str) {
    let reach = canvas.projection(pane).length(if canvas.is_flat() { 170.0 } else { 66.0 });
    let mark = marks::plane(canvas.mark(pane, "support", Ink::A).index(index), at, eta, reach);
    mark.dot(at, POINT, Dot::Solid).label(at, eta, name);
}
