//! Captions for the η dial.

use glam::DVec3;

use super::Caption;
use super::symbol::{self, ETA, S_A, S_B};
use crate::analysis::{Dial, SWEEPS, Solid};
use crate::figure::Shot;
use crate::geometry::Dimension;
use crate::scene::{Frame, Side};
use crate::text::tr;

const H_A: &str = r"\cA{h_A(\eta)}";
const H_B: &str = r"\cB{h_B(-\eta)}";
const S_K: &str = r"\cW{s_K(\eta)}";

pub(super) fn frame(shot: &Shot<'_>, dial: &Dial) -> Caption {
    let (analysis, n, eta) = (shot.analysis, shot.numbers(), dial.eta_at(shot.frame));
    let vertex = analysis.stepped().support(eta, 0);
    let [a, b, w] = [vertex.a, vertex.b, vertex.w].map(|point| n.point(point));
    let [h_a, h_b, h_k] =
        [vertex.a, -vertex.b, vertex.w].map(|s| n.scaled(eta.length()).length(s.dot(eta)));
    let (given, opposite) = (n.direction(eta), n.direction(-eta));
    let prose = |solid: &Solid, eta: DVec3, usual: &str| {
        tr!(if solid.tie(eta).is_some() { "caption.dial_tie" } else { usual })
    };
    match shot.frame {
        Frame::DialA => Caption::new(
            prose(&analysis.solid(Side::A).core, eta, "caption.dial_a"),
            format!(
                r"{H_A} = \max_{{x \in A}} x \cdot {ETA} = {}",
                format_args!(r"{S_A} \cdot {ETA} = {a} \cdot {given} = {h_a}"),
            ),
        )
        .equation("15–17"),
        Frame::DialB => Caption::new(
            prose(&analysis.solid(Side::B).core, -eta, "caption.dial_b"),
            format!(r"{H_B} = {S_B} \cdot (-{ETA}) = {b} \cdot {opposite} = {h_b}"),
        )
        .equation("15–17"),
        Frame::Sweep(i) => Caption::new(
            sweep(shot, i),
            format!(r"{ETA} = {given}, \quad {S_K} = {S_A} - {S_B} = {w}"),
        )
        .equation("21"),
        _ => {
            let sum = symbol::sum([h_a, h_b]);
            let formula = format!(r"h_K({ETA}) = {H_A} + {H_B} = {sum} = {h_k}, \quad {S_K} = {w}");
            Caption::new(prose(&analysis.k().core, eta, "caption.dial_k"), formula).equation("21")
        }
    }
}

fn sweep(shot: &Shot<'_>, i: usize) -> String {
    let degrees = |whole: f64| shot.numbers().exact(whole * i as f64 / SWEEPS as f64);
    match shot.analysis.dimension {
        _ if i == SWEEPS => tr!("caption.sweep_done").to_owned(),
        Dimension::Two => tr!("caption.sweep", degrees = degrees(360.0)),
        Dimension::Three => tr!("caption.sweep_3d", degrees = degrees(180.0)),
    }
}
