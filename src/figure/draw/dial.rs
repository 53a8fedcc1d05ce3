//! The η dial: every corner's projection, h and s, ties, and the sweep that traces K.

use glam::DVec3;

use super::pieces::{self, O, POINT};
use crate::analysis::{Dial, Finish, Sample, Solid};
use crate::figure::canvas::Canvas;
use crate::figure::labels::Rank;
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
        pieces::world_plane(canvas, side, at, eta, 1.0);
        tie(canvas, Pane::World, ink_of(side), core, outward);
        if sides.len() == 1 {
            projections(canvas, shot, Pane::World, ink_of(side), core, outward, at);
        }
    }
    if sides.len() == 2 {
        on_k(canvas, shot, &vertex, eta);
    }
    match shot.frame {
        Frame::Sweep(i) => traced(canvas, &dial.traced(analysis, i), i),
        Frame::DialK => {
            projections(canvas, shot, Pane::K, Ink::Muted, &analysis.k().core, eta, vertex.w);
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
    let tied = Dial::attaining(solid, eta);
    if tied.len() > 1 && solid.finish == Finish::Faceted {
        let ring = Solid::round(&tied).corners();
        canvas.mark(pane, "tie", ink).index(ink as usize).fill(&ring, 0.3).width(6.0).ring(&ring);
    }
}

/// An axis along η, and each corner dropped onto it with its y·η. The last of them is h.
pub(super) fn projections(
    canvas: &mut Canvas,
    shot: &Shot<'_>,
    pane: Pane,
    ink: Ink,
    solid: &Solid,
    eta: DVec3,
    top: DVec3,
) {
    let (lens, n) = (canvas.lens(pane), shot.numbers());
    let along = eta.normalize_or_zero();
    // Any parallel axis shows the same projections, so it may leave an origin that is out of sight.
    let zero = if lens.sees(O) { O } else { lens.centre.reject_from_normalized(along) };
    let foot = |y: DVec3| zero + along * y.dot(along);
    let reach = along * lens.length(lens.rect.size().length());
    let mark = canvas.mark(pane, "axis", Ink::Eta).opacity(0.55).width(1.2);
    let mark = mark.line(&[foot(lens.centre) - reach, foot(lens.centre) + reach]);
    let aside = along.cross(lens.out);
    if pane == Pane::World {
        mark.opacity(1.0).dot(zero, 3.0, Dot::Solid).rank(Rank::Aside).label(zero, aside, "0");
    }
    let value = |y: DVec3| n.scaled(eta.length()).length(y.dot(eta));
    let mark = canvas.mark(pane, "h", ink).width(1.4).line(&[top, foot(top)]);
    mark.dot(foot(top), POINT - 1.0, Dot::Hollow).label(
        foot(top),
        aside,
        &format!("h = {}", value(top)),
    );
    let mut named = vec![value(top)];
    for (i, y) in Sample::of(solid).points.into_iter().enumerate() {
        let mark =
            canvas.mark(pane, "projection", ink).index(i).opacity(0.5).width(1.0).dashed(true);
        let mark = mark.line(&[y, foot(y)]).opacity(1.0).level(Level::Corners).dot(
            foot(y),
            3.2,
            Dot::Solid,
        );
        if !named.contains(&value(y)) {
            mark.rank(Rank::Aside).label(foot(y), foot(y) - y, &value(y));
            named.push(value(y));
        }
    }
}

fn traced(canvas: &mut Canvas, points: &[DVec3], sweeps: usize) {
    let mark = canvas.mark(Pane::K, "traced", Ink::Simplex).index(sweeps);
    let mark = if mark.is_flat() {
        mark.width(3.4).line(points)
    } else {
        let finish = if points.len() > 200 { Finish::Smooth } else { Finish::Faceted };
        mark.solid(&Solid { finish, ..Solid::round(points) }, 0.14, 2.2)
    };
    let few = points.iter().filter(|_| points.len() <= 60);
    few.fold(mark.level(Level::Corners), |mark, &w| mark.dot(w, 4.0, Dot::Solid));
}
