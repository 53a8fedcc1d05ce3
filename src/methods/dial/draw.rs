//! The η dial: every vertex's projection, h and s, ties, and the sweep that traces K.

use super::ETA;
use crate::scene::setting::Value;
use glam::DVec3;

use super::{ON_A, ON_B, ON_K, SWEEP, Sweep};
use crate::analysis::{Analysis, Finish, Solid};
use crate::figure::marks::{self, O, tie};
use crate::figure::{self, Background, Canvas, Controls, Dot, Drawing, FrameContext, Handle};
use crate::figure::{Interaction, Level, NumberLine, Pane, ink_of};
use crate::gjk::Vertex;
use crate::scene::{Frame, Layer, Side};
use crate::text::Ink;

impl Drawing for Sweep {
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>) {
        draw(canvas, cx, interaction, self);
    }

    fn background(&self, cx: &FrameContext<'_>) -> Background {
        // The dial takes the bodies one at a time.
        let faded = match cx.frame.step {
            ON_A => Some(Side::B),
            ON_B => Some(Side::A),
            _ => None,
        };
        // K is faint while the sweep is still tracing it.
        let k_opacity = if cx.frame.step == ON_K { 1.0 } else { 0.3 };
        Background { k_opacity, faded, cores_note: true, ..Background::default() }
    }

    fn extent(&self, analysis: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        let [world, mut k] = figure::extent(&analysis.parts, axes);
        let reach = self.eta.length().min(analysis.size);
        k.extend(axes[..2].iter().flat_map(|&axis| [axis * reach, -axis * reach]));
        [world, k]
    }

    fn controls(&self, frame: Frame) -> Controls {
        let leads_to = (frame.step == SWEEP).then_some(ON_K.first());
        Controls { leads_to, ..Controls::of([(ETA, Value::Point(self.eta_at(frame)))]) }
    }
}

fn draw(canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>, dial: &Sweep) {
    let (analysis, eta) = (cx.analysis, dial.eta_at(cx.frame));
    let vertex = analysis.stepped().support(eta, 0);
    let mark = canvas
        .mark(Pane::K, "eta", Ink::Eta)
        .width(2.8)
        .arrow(O, eta, 0.0)
        .label(eta, eta, r"\eta");
    marks::knob(mark.index(1), interaction, Handle::Setting(ETA, 0), eta);
    let sides: &[Side] = match cx.frame.step {
        ON_A => &[Side::A],
        ON_B => &[Side::B],
        _ => &Side::BOTH,
    };
    for &side in sides {
        let (at, outward) = if side == Side::A { (vertex.a, eta) } else { (vertex.b, -eta) };
        let core = &analysis.solid(side).core;
        marks::support_point(canvas, side, at, eta);
        match cx.shows(Layer::SupportLines) {
            true => marks::world_plane(canvas, cx, side, at, eta, 1.0),
            false => marks::direction_at_support(canvas, side, at, eta),
        }
        tie(canvas, Pane::World, ink_of(side), core, outward);
        if sides.len() == 1 {
            let line = NumberLine::beside(&canvas.projection(Pane::World), core, outward);
            line.draw(canvas, cx, Pane::World, ink_of(side), core, at);
        }
    }
    if sides.len() == 2 {
        on_k(canvas, cx, &vertex, eta);
    }
    match cx.frame.step {
        SWEEP => traced(canvas, &dial.traced(analysis, cx.frame.number), cx.frame.number),
        ON_K => {
            if cx.shows(Layer::SupportLines) {
                let k = &analysis.k().core;
                let line = NumberLine::beside(&canvas.projection(Pane::K), k, eta);
                line.draw(canvas, cx, Pane::K, Ink::Muted, k, vertex.w);
            }
            let mark = canvas.mark(Pane::K, "trail", Ink::Simplex).level(Level::Vertices);
            interaction.trail.iter().fold(mark, |mark, &w| mark.dot(w, 4.0, Dot::Solid));
        }
        _ => {}
    }
}

fn on_k(canvas: &mut Canvas, cx: &FrameContext<'_>, vertex: &Vertex, eta: DVec3) {
    marks::w_point(canvas, cx, vertex, Dot::Solid, r"s_K(\eta)");
    marks::twin_arrows(canvas, vertex, r"s_K(\eta)", 1.0);
    if cx.shows(Layer::SupportLines) {
        marks::k_plane(canvas, vertex.w, eta, 1.0);
    }
    tie(canvas, Pane::K, Ink::Simplex, &cx.analysis.k().core, eta);
}

fn traced(canvas: &mut Canvas, points: &[DVec3], sweeps: usize) {
    let mark = canvas.mark(Pane::K, "traced", Ink::Simplex).index(sweeps);
    let mark = if mark.is_flat() {
        mark.width(3.4).line(points)
    } else {
        let finish = if points.len() > 200 { Finish::Smooth } else { Finish::Faceted };
        mark.solid(&Solid { finish, ..Solid::hull_of(points) }, 0.14, 2.2)
    };
    let few = points.iter().filter(|_| points.len() <= 60);
    few.fold(mark.level(Level::Vertices), |mark, &w| mark.dot(w, 4.0, Dot::Solid));
}
