//! The η dial: every corner's projection, h and s, ties, and the sweep that traces K.

use glam::DVec3;

use super::pieces::{self, O};
use super::ruler::Ruler;
use crate::analysis::{Dial, Finish, Solid};
use crate::figure::canvas::Canvas;
use crate::figure::picture::Level;
use crate::figure::{Dot, Handle, Pane, Shot, Touch, ink_of};
use crate::gjk::Vertex;
use crate::scene::{Frame, Side};
use crate::text::Ink;

pub(super) fn draw(canvas: &mut Canvas, shot: &Shot<'_>, touch: &Touch<'_>, dial: &Dial) {
    let (analysis, eta) = (shot.analysis, dial.eta_at(shot.frame));
    let vertex = analysis.stepped().support(eta, 0);
    let mark = canvas
        .mark(Pane::K, "eta", Ink::Eta)
        .width(2.8)
        .arrow(O, eta, 0.0)
        .label(eta, eta, r"\eta");
    pieces::knob(mark.index(1), touch, Handle::Eta, eta);
    let sides: &[Side] = match shot.frame {
        Frame::DialA => &[Side::A],
        Frame::DialB => &[Side::B],
        _ => &Side::BOTH,
    };
    for &side in sides {
        let (at, outward) = if side == Side::A { (vertex.a, eta) } else { (vertex.b, -eta) };
        let core = &analysis.solid(side).core;
        pieces::support_point(canvas, side, at, eta);
        pieces::world_plane(canvas, shot, side, at, eta, 1.0);
        tie(canvas, Pane::World, ink_of(side), core, outward);
        if sides.len() == 1 {
            let ruler = Ruler::beside(&canvas.lens(Pane::World), core, outward);
            ruler.draw(canvas, shot, Pane::World, ink_of(side), core, at);
        }
    }
    if sides.len() == 2 {
        on_k(canvas, shot, &vertex, eta);
    }
    match shot.frame {
        Frame::Sweep(i) => traced(canvas, &dial.traced(analysis, i), i),
        Frame::DialK => {
            let k = &analysis.k().core;
            Ruler::beside(&canvas.lens(Pane::K), k, eta).draw(
                canvas,
                shot,
                Pane::K,
                Ink::Muted,
                k,
                vertex.w,
            );
            let mark = canvas.mark(Pane::K, "trail", Ink::Simplex).level(Level::Corners);
            touch.trail.iter().fold(mark, |mark, &w| mark.dot(w, 4.0, Dot::Solid));
        }
        _ => {}
    }
}

fn on_k(canvas: &mut Canvas, shot: &Shot<'_>, vertex: &Vertex, eta: DVec3) {
    pieces::w_point(canvas, shot, vertex, Dot::Solid, r"s_K(\eta)");
    pieces::twin_arrows(canvas, vertex, r"s_K(\eta)", 1.0);
    pieces::k_plane(canvas, vertex.w, eta, 1.0);
    tie(canvas, Pane::K, Ink::Simplex, &shot.analysis.k().core, eta);
}

/// The whole edge or face that attains h, if it is more than a corner.
pub(super) fn tie(canvas: &mut Canvas, pane: Pane, ink: Ink, solid: &Solid, eta: DVec3) {
    if let Some(tie) = solid.tie(eta) {
        let ring = tie.corners();
        canvas.mark(pane, "tie", ink).index(ink as usize).fill(&ring, 0.3).width(6.0).ring(&ring);
    }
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
    few.fold(mark.level(Level::Corners), |mark, &w| mark.dot(w, 4.0, Dot::Solid));
}
