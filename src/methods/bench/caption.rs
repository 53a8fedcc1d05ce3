//! Captions for the simplex bench.

use super::{AFFINE, CONVEX, Hulls};
use crate::figure::caption::listed;
use crate::figure::{Caption, FrameContext, symbol};
use crate::geometry::Dimension;
use crate::text::tr;

pub(super) fn of(cx: &FrameContext<'_>, bench: &Hulls) -> Caption {
    let (n, dimension, step) = (cx.numbers(), cx.analysis.dimension, cx.frame.step);
    let y = |i: usize| format!(r"\cW{{y_{}}}", i + 1);
    let sum = |weights: &[f64]| {
        let used = weights.iter().enumerate().filter(|&(_, &lambda)| lambda != 0.0);
        symbol::sum(
            used.map(|(i, &lambda)| format!(r"{}\,{}", n.for_weights(weights).ratio(lambda), y(i))),
        )
    };
    let spans =
        [tr!("word.a_point"), tr!("word.a_line"), tr!("word.a_plane"), tr!("word.all_space")];
    let whole_plane = dimension == Dimension::Two && bench.span.rank() == 2;
    let span = if whole_plane { tr!("word.whole_plane") } else { spans[bench.span.rank()] };
    let negative =
        |weights: &[f64]| (0..weights.len()).filter(|&i| weights[i] < -1e-12).collect::<Vec<_>>();
    let below = bench.affine.as_deref().map(negative).unwrap_or_default();
    let key = match (step, &bench.affine) {
        (AFFINE, None) if bench.is_crowded(dimension) => "caption.affine_crowded",
        (AFFINE, None) => "caption.affine_dependent",
        (AFFINE, _) if bench.query_in_span() => "caption.affine",
        (AFFINE, _) => "caption.affine_off",
        (CONVEX, None) if bench.query_in_hull() => "caption.caratheodory",
        (CONVEX, None) => "caption.convex_missed",
        (CONVEX, _) if bench.query_in_hull() => "caption.convex_inside",
        (CONVEX, _) if below.is_empty() => "caption.convex_off",
        (CONVEX, _) => "caption.convex_outside",
        _ if bench.query_in_hull() => "caption.regions_inside",
        (_, None) => "caption.regions_dependent",
        _ => "caption.regions",
    };
    let prose = tr!(
        key,
        span = span,
        most = dimension.m() + 1,
        m = dimension.m(),
        carriers = listed(bench.face_indices().into_iter().map(y)),
        negative = listed(below.iter().map(|i| format!(r"\cV{{\lambda^{}}}", i + 1))),
    );
    let point = if bench.query_in_span() { "p" } else { r"\cEta{q}" };
    let (conditions, equation) = match step {
        AFFINE => (r"\operatorname{aff} Y = \{\sum \lambda^i y_i : \sum \lambda^i = 1\}", "11"),
        CONVEX => (
            r"\operatorname{co} Y = \{\sum \lambda^i y_i : \sum \lambda^i = 1,\ \lambda^i \ge 0\}",
            "12",
        ),
        _ => {
            let v = n.point(bench.nearest - bench.query);
            let formula = format!(
                r"\cV{{v}} = v(\operatorname{{co}} Y - p) = {} - p = {v}",
                sum(&bench.convex)
            );
            return Caption::new(prose, formula).equation("13, 14");
        }
    };
    let example = bench.weights(step).map(|weights| format!(r", \quad {point} = {}", sum(weights)));
    Caption::new(prose, format!("{conditions}{}", example.unwrap_or_default())).equation(equation)
}
