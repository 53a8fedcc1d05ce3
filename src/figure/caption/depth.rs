//! Captions for the depth search.

use super::symbol::{self, ETA};
use super::{Caption, plane, simplex_name, subjects};
use crate::analysis::DepthRun;
use crate::figure::Shot;
use crate::geometry::Dimension;
use crate::gjk::{Expansion, Stop};
use crate::scene::{DepthStep, Frame};
use crate::text::tr;

pub(super) fn frame(shot: &Shot<'_>, run: &DepthRun) -> Caption {
    match shot.frame {
        Frame::Depth(i, step) => expansion(shot, run, &run.expansions[i], step),
        Frame::DepthResult => result(shot, run),
        _ => {
            let seeds = &run.vertices[..run.seeds()];
            let key = if run.expansions.is_empty() {
                "caption.depth_flat"
            } else if seeds.len() > shot.analysis.run.outcome.simplex.vertices().len() {
                "caption.depth_filled"
            } else {
                "caption.depth_start"
            };
            let formula = format!(r"\cW{{P}} = \operatorname{{co}}{}", symbol::set(seeds));
            Caption::new(tr!(key, simplex = simplex_name(seeds.len())), formula)
        }
    }
}

fn expansion(shot: &Shot<'_>, run: &DepthRun, now: &Expansion, step: DepthStep) -> Caption {
    let (n, w) = (shot.numbers(), symbol::w(&now.vertex));
    let face =
        if shot.analysis.dimension == Dimension::Two { tr!("word.edge") } else { tr!("word.face") };
    let (lower, h) = n.distinct(now.lower.max(0.0), now.vertex.w.dot(now.normal));
    let key = match step {
        DepthStep::Face => "caption.depth_face",
        DepthStep::Support if now.expands => "caption.depth_support",
        DepthStep::Support if run.depth.stop == Stop::Converged => "caption.depth_support_last",
        DepthStep::Support => "caption.depth_support_open",
        DepthStep::Expand => "caption.depth_expand",
    };
    let formula = match step {
        DepthStep::Face => {
            format!(r"{ETA} = {}, \quad h_P({ETA}) = {lower}", n.direction(now.normal))
        }
        DepthStep::Support => {
            format!(
                r"{w} = s_K({ETA}) = {}, \quad h_K({ETA}) = {w} \cdot {ETA} = {h}",
                n.point(now.vertex.w)
            )
        }
        DepthStep::Expand => {
            format!(r"\cW{{P}} \leftarrow \operatorname{{co}}(\cW{{P}} \cup \{{{w}\}})")
        }
    };
    Caption::new(
        tr!(key, face = face, plane = plane(shot), w = w, lower = lower, upper = h),
        formula,
    )
}

fn result(shot: &Shot<'_>, run: &DepthRun) -> Caption {
    let (n, depth) = (shot.numbers(), run.depth);
    let exact = depth.upper - depth.lower
        <= shot.analysis.run.settings.tolerances.touching * shot.analysis.size;
    let (lower, upper) = n.distinct(depth.lower, depth.upper);
    let least = format!(r"\min_{{|{ETA}| = 1}} h_K({ETA})");
    let (key, value) = if run.expansions.is_empty() && shot.analysis.k().core.hull.rank > 0 {
        ("caption.depth_touching_flat", format!("{least} = 0"))
    } else if shot.cores_only_touch() {
        ("caption.depth_touching", format!("{least} = 0"))
    } else if exact {
        ("caption.depth_result", format!("{least} = {}", n.length(depth.upper)))
    } else {
        ("caption.depth_bounds", format!(r"{lower} \le {least} \le {upper}"))
    };
    let prose = tr!(key, subjects = subjects(shot), depth = n.length(depth.upper));
    Caption::new(prose, format!(r"{value}, \quad {ETA} = {}", n.direction(depth.normal)))
}
