//! The side panel of EPA: its three steps, and the bounds.

use super::{DEPTH_START, EXPAND, EpaRecording, FACE, SUPPORT};
use crate::figure::FrameContext;
use crate::methods::readout::{Bounds, Pseudocode, Tolerance};
use crate::methods::{Readouts, support_table};
use crate::scene::Frame;
use crate::text::tr;

pub(super) fn of(cx: &FrameContext<'_>, search: &EpaRecording) -> Readouts {
    let (title, i) = (tr!("algorithm.title_depth"), cx.frame.number);
    let title = match cx.frame.step.repeats() {
        true => tr!("algorithm.round", title = title, i = i + 1),
        false => title.into(),
    };
    let expand = r"$\cW{P} \leftarrow \operatorname{co}(\cW{P} \cup \{\cW{w}\})$";
    let lines = [
        (tr!("algorithm.face"), tr!("algorithm.face_line"), FACE.at(i)),
        (tr!("algorithm.support"), r"$\cW{w} \leftarrow s_K(\cEta{\eta})$", SUPPORT.at(i)),
        (tr!("algorithm.expand"), expand, EXPAND.at(i)),
    ];
    let tolerance = Tolerance {
        gap: search.tolerances.gap,
        iterations: search.expansions.len(),
        matters: cx.analysis.is_curved(),
    };
    let bounds_title = match (search.rounded, cx.analysis.has_union()) {
        (true, _) => tr!("side.core_depth_bounds"),
        (false, true) => tr!("side.pair_depth_bounds"),
        (false, false) => tr!("side.depth_bounds"),
    };
    Readouts {
        tolerance: Some(tolerance),
        working: (search.expansion(cx.frame).filter(|_| cx.frame.step == SUPPORT))
            .and_then(|now| support_table::of(cx, now.normal, &now.vertex)),
        pseudocode: Some(Pseudocode::new(title, lines, cx.frame.step)),
        bounds: Some(Bounds { title: bounds_title, ..bounds(cx.frame, search) }),
        ..Readouts::default()
    }
}

pub(super) fn bounds(Frame { step, number: i }: Frame, search: &EpaRecording) -> Bounds {
    let mut rounds: Vec<(f64, f64)> =
        search.expansions.iter().map(|round| (round.lower, round.upper)).collect();
    let known = match step {
        DEPTH_START => [0, 0],
        FACE => [i + 1, i],
        SUPPORT | EXPAND => [i + 1, i + 1],
        _ => {
            // On a curve, the search ends by improving its best normal.
            if let Some(last) = rounds.last_mut() {
                *last = (search.depth.lower, search.depth.upper);
            }
            [rounds.len(); 2]
        }
    };
    let (lower, upper) = rounds.iter().map(|round| (round.0.max(0.0), round.1.max(0.0))).unzip();
    let (title, name) = (tr!("side.depth_bounds"), tr!("side.depth").to_owned());
    Bounds { title, name, first: 1, lower, upper, known }
}
