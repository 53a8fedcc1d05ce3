//! Captions for the simplex bench.

use super::{Caption, listed, symbol};
use crate::analysis::Bench;
use crate::figure::Shot;
use crate::geometry::Dimension;
use crate::scene::BenchStep;
use crate::text::tr;

pub(super) fn frame(shot: &Shot<'_>, bench: &Bench, step: BenchStep) -> Caption {
    let (n, dimension) = (shot.numbers(), shot.analysis.dimension);
    let y = |i: usize| format!(r"\cW{{y_{}}}", i + 1);
    let sum = |weights: &[f64]| {
        let used = weights.iter().enumerate().filter(|&(_, &lambda)| lambda != 0.0);
        symbol::sum(used.map(|(i, &lambda)| format!(r"{}\,{}", n.ratio(lambda), y(i))))
    };
    let spans =
        [tr!("word.a_point"), tr!("word.a_line"), tr!("word.a_plane"), tr!("word.all_space")];
    let whole_plane = dimension == Dimension::Two && bench.span.rank() == 2;
    let span = if whole_plane { tr!("word.whole_plane") } else { spans[bench.span.rank()] };
    let negative =
        |weights: &[f64]| (0..weights.len()).filter(|&i| weights[i] < -1e-12).collect::<Vec<_>>();
    let below = bench.affine.as_deref().map(negative).unwrap_or_default();
    let key = match (step, &bench.affine) {
        (BenchStep::Affine, None) if bench.is_crowded(dimension) => "caption.affine_crowded",
        (BenchStep::Affine, None) => "caption.affine_dependent",
        (BenchStep::Affine, _) if bench.probe_in_span() => "caption.affine",
        (BenchStep::Affine, _) => "caption.affine_off",
        (BenchStep::Convex, None) if bench.probe_in_hull() => "caption.caratheodory",
        (BenchStep::Convex, None) => "caption.convex_missed",
        (BenchStep::Convex, _) if bench.probe_in_hull() => "caption.convex_inside",
        (BenchStep::Convex, _) if below.is_empty() => "caption.convex_off",
        (BenchStep::Convex, _) => "caption.convex_outside",
        (BenchStep::Regions, _) if bench.probe_in_hull() => "caption.regions_inside",
        (BenchStep::Regions, None) => "caption.regions_dependent",
        (BenchStep::Regions, _) => "caption.regions",
    };
    let prose = tr!(
        key,
        span = span,
        most = dimension.m() + 1,
        m = dimension.m(),
        carriers = listed(bench.carriers().into_iter().map(y)),
        negative = listed(below.iter().map(|i| format!(r"\cV{{\lambda^{}}}", i + 1))),
    );
    let point = if bench.probe_in_span() { "p" } else { r"\cEta{q}" };
    let (conditions, equation) = match step {
        BenchStep::Affine => {
            (r"\operatorname{aff} Y = \{\sum \lambda^i y_i : \sum \lambda^i = 1\}", "11")
        }
        BenchStep::Convex => (
            r"\operatorname{co} Y = \{\sum \lambda^i y_i : \sum \lambda^i = 1,\ \lambda^i \ge 0\}",
            "12",
        ),
        BenchStep::Regions => {
            let v = n.point(bench.nearest - bench.probe);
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
