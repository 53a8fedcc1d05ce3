//! Captions for the η dial, building K, the simplex bench and motion.

use super::symbol::{self, ETA, S_A, S_B};
use super::{Caption, listed};
use crate::analysis::{Bench, Build, Dial, Finish, Flight, MOMENTS, SLIDES, SWEEPS, Solid};
use crate::figure::Shot;
use crate::geometry::Dimension;
use crate::scene::{BenchStep, Frame, Side};
use crate::text::tr;

pub(super) fn dial(shot: &Shot<'_>, dial: &Dial) -> Caption {
    let (analysis, n, eta) = (shot.analysis, shot.numbers(), dial.eta_at(shot.frame));
    let vertex = analysis.stepped().support(eta, 0);
    let h = |x: f64| n.scaled(eta.length()).length(x);
    let (h_a, h_b, h_k) = (h(vertex.a.dot(eta)), h(-vertex.b.dot(eta)), h(vertex.w.dot(eta)));
    let tied = |solid: &Solid, eta| {
        solid.finish == Finish::Faceted && Dial::attaining(solid, eta).len() > 1
    };
    let or_tie =
        |tied: bool, usual: &'static str| if tied { tr!("caption.dial_tie") } else { usual };
    let (given, opposite) = (n.direction(eta), n.direction(-eta));
    match shot.frame {
        Frame::DialA => Caption::new(
            or_tie(tied(&analysis.solid(Side::A).core, eta), tr!("caption.dial_a")),
            format!(r"\cA{{h_A(\eta)}} = \max_{{x \in A}} x \cdot {ETA} = {S_A} \cdot {ETA} = {} \cdot {given} = {h_a}", n.point(vertex.a)),
        )
        .equation("15–17"),
        Frame::DialB => Caption::new(
            or_tie(tied(&analysis.solid(Side::B).core, -eta), tr!("caption.dial_b")),
            format!(r"\cB{{h_B(-\eta)}} = {S_B} \cdot (-{ETA}) = {} \cdot {opposite} = {h_b}", n.point(vertex.b)),
        )
        .equation("15–17"),
        Frame::Sweep(i) => {
            let prose = match analysis.dimension {
                _ if i == SWEEPS => tr!("caption.sweep_done").to_owned(),
                Dimension::Two => tr!("caption.sweep", degrees = 360 * i / SWEEPS),
                Dimension::Three => tr!("caption.sweep_3d", degrees = n.exact(180.0 * i as f64 / SWEEPS as f64)),
            };
            let formula = format!(r"{ETA} = {given}, \quad \cW{{s_K(\eta)}} = {S_A} - {S_B} = {}", n.point(vertex.w));
            Caption::new(prose, formula).equation("21")
        }
        _ => Caption::new(
            or_tie(tied(&analysis.k().core, eta), tr!("caption.dial_k")),
            format!(
                r"h_K({ETA}) = \cA{{h_A(\eta)}} + \cB{{h_B(-\eta)}} = {} = {h_k}, \quad \cW{{s_K(\eta)}} = {}",
                symbol::sum([h_a, h_b]),
                n.point(vertex.w),
            ),
        )
        .equation("21"),
    }
}

pub(super) fn build(shot: &Shot<'_>, build: &Build) -> Caption {
    let (analysis, n) = (shot.analysis, shot.numbers());
    let [of_a, of_b] = &build.samples;
    let complete = of_a.complete && of_b.complete;
    let all = r"K = \cA{A} - \cB{B} = \{\cA{x} - \cB{y} : \cA{x} \in \cA{A},\ \cB{y} \in \cB{B}\}"
        .to_owned();
    match shot.frame {
        Frame::Reflect => Caption::new(tr!("caption.reflect"), r"K = \cA{A} - \cB{B} = \cA{A} + (\cB{-B}), \quad \cB{-B} = \{\cB{-y} : \cB{y} \in \cB{B}\}".into()).equation("18"),
        Frame::Differences(i) => {
            let x = format!(r"\cA{{x_{{{}}}}}", i + 1);
            let key = if complete { "caption.differences" } else { "caption.differences_sample" };
            let prose = tr!(key, x = x, count = (i + 1) * of_b.points.len(), total = of_a.points.len() * of_b.points.len());
            Caption::new(prose, format!(r"{x} = {}, \quad {x} - \cB{{B}} \subseteq K", n.point(of_a.points[i])))
        }
        Frame::Hull if complete => {
            let (total, corners) = (of_a.points.len() * of_b.points.len(), analysis.k().core.hull.corners.len());
            Caption::new(tr!("caption.hull", total = total, corners = corners), r"K = \operatorname{co}\{\cA{x_i} - \cB{y_j}\}".into()).equation("18")
        }
        Frame::Hull => Caption::new(tr!("caption.hull_sample"), all).equation("18"),
        Frame::Slide(i) => {
            let prose = if i == SLIDES { tr!("caption.slide_done") } else { tr!("caption.slide") };
            Caption::new(prose, r"K = \bigcup_{\cA{x} \in \cA{A}} (\cA{x} - \cB{B})".into()).equation("18")
        }
        _ => {
            let ([x, y], least) = (build.trial, analysis.answer.contact.near.distance);
            let best = x.distance(y) - least <= 1e-3 * analysis.size;
            let (tried, least) = n.distinct(x.distance(y), least);
            let formula = format!(r"|\cA{{x}} - \cB{{y}}| = |{} - {}| = {tried} \ge {least} = d(A, B)", n.point(x), n.point(y));
            Caption::new(if best { tr!("caption.trial_best") } else { tr!("caption.trial") }, formula).equation("1")
        }
    }
}

pub(super) fn bench(shot: &Shot<'_>, bench: &Bench, step: BenchStep) -> Caption {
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

pub(super) fn motion(shot: &Shot<'_>, flight: &Flight, moment: usize) -> Caption {
    let (n, now) = (shot.numbers(), flight.moments[moment]);
    let key = if moment == 0 { "caption.motion_start" } else { "caption.motion" };
    let prose = tr!(key, body = flight.motion.side.letter(), cold = now.cold, warm = now.warm);
    let (t, d) = (
        n.ratio(moment as f64 / MOMENTS as f64),
        n.length(shot.analysis.answer.contact.near.distance),
    );
    Caption::new(prose, format!(r"t = {t}, \quad d(A, B) = {d}"))
}
