//! Captions for the start and the seven steps.

use super::symbol::{self, ETA, S_A, S_B};
use super::{Caption, listed, plane, simplex_name, subjects};
use crate::figure::Shot;
use crate::gjk::{Iteration, Simplex, Solver, Stop, Vertex, johnson};
use crate::scene::Step;
use crate::text::tr;

pub(super) fn start(shot: &Shot<'_>) -> Caption {
    let (analysis, n) = (shot.analysis, shot.numbers());
    let first = analysis.run.start.vertices()[0];
    let prose = if analysis.has_union() {
        let [i, j] = analysis.pair;
        tr!("caption.start_union", i = i + 1, j = j + 1, pair = symbol::pair(analysis.pair))
    } else if analysis.stepped().radii() > 0.0 {
        tr!("caption.start_rounded").to_owned()
    } else {
        tr!("caption.start").to_owned()
    };
    let formula = format!(
        r"{ETA} = {}, \quad {} = {} = {S_A} - {S_B} = {}",
        n.direction(analysis.run.start_direction),
        symbol::v(0),
        symbol::w(&first),
        n.point(first.w),
    );
    Caption::new(prose, formula)
}

pub(super) fn step(shot: &Shot<'_>, iteration: &Iteration, step: Step) -> Caption {
    let (n, Iteration { k, vertex, simplex, .. }) = (shot.numbers(), *iteration);
    let (v, w, next) = (symbol::v(k), symbol::w(&vertex), iteration.next.unwrap_or(simplex));
    match step {
        Step::Direction => Caption::new(
            tr!("caption.direction", v = v),
            format!("{ETA} = -{v} = {}", n.point(-iteration.v)),
        ),
        Step::Support => Caption::new(
            tr!(
                if shot.ties(-iteration.v) == [0, 0] {
                    "caption.support"
                } else {
                    "caption.support_tie"
                },
                plane = plane(shot)
            ),
            format!(r"{S_A} = {}, \quad {S_B} = {}", n.point(vertex.a), n.point(vertex.b)),
        )
        .equation("15–17"),
        Step::Subtract => {
            Caption::new(tr!("caption.subtract", w = w), subtraction(shot, &vertex)).equation("21")
        }
        Step::Test => test(shot, iteration),
        Step::Extend => {
            let count = next.vertices().len();
            let (from, to) = (simplex_name(count - 1), simplex_name(count));
            let formula = format!(
                r"V_{{{}}} = \hat V_{{\!{k}}} \cup \{{{w}\}} = {}",
                k + 1,
                symbol::set(next.vertices())
            );
            Caption::new(tr!("caption.extend", w = w, from = from, to = to), formula)
        }
        Step::Nearest => nearest(shot, iteration, &next),
        Step::Reduce => {
            let kept = next.reduced();
            let leaving: Vec<&Vertex> =
                next.vertices().iter().filter(|vertex| !kept.holds(vertex.w)).collect();
            let (v, names) =
                (symbol::v(k + 1), listed(leaving.iter().map(|vertex| symbol::w(vertex))));
            let prose = match leaving.len() {
                0 => tr!("caption.reduce_none", v = v),
                1 => tr!("caption.reduce_one", v = v, names = names),
                _ => tr!("caption.reduce_many", v = v, names = names),
            };
            Caption::new(
                prose,
                format!(r"\hat V_{{\!{}}} = {}", k + 1, symbol::set(kept.vertices())),
            )
        }
    }
}

/// w = s_A(η) − s_B(−η), with its numbers.
pub(super) fn subtraction(shot: &Shot<'_>, vertex: &Vertex) -> String {
    let [a, b, w] = [vertex.a, vertex.b, vertex.w].map(|point| shot.numbers().point(point));
    format!("{} = {S_A} - {S_B} = {a} - {b} = {w}", symbol::w(vertex))
}

fn test(shot: &Shot<'_>, iteration: &Iteration) -> Caption {
    let (run, n) = (&shot.analysis.run, shot.numbers());
    let Iteration { k, g, lower, vertex, .. } = *iteration;
    let (v, w) = (symbol::v(k), symbol::w(&vertex));
    let stop = iteration.next.is_none().then_some(run.outcome.stop);
    // Written as 0 only when it is nothing beside the two terms that it is the sum of.
    let zero = stop.is_some() && g.abs() <= 1e-14 * iteration.v.length() * shot.analysis.size;
    let proves = |lower: f64| lower > 0.0 && n.length(lower) != "0";
    let key = match stop {
        Some(Stop::SeparatingPlane) if shot.analysis.has_union() => "caption.test_separates_pair",
        Some(Stop::SeparatingPlane) => "caption.test_separates",
        Some(Stop::Converged) if zero => "caption.test_zero",
        Some(Stop::Converged) => "caption.test_within",
        Some(_) => "caption.test_repeated",
        None if !proves(iteration.best_lower) => "caption.test_no_bound",
        None if !proves(lower) => "caption.test_nothing_new",
        None if n.length(lower) != n.length(iteration.best_lower) => "caption.test_bound_weaker",
        None => "caption.test_bound",
    };
    let (finer, working) = symbol::g_worked(&n, iteration, zero);
    let gap = run.settings.tolerances.gap * shot.analysis.stepped().size;
    let [written, allowed] = [g, gap * iteration.v.length()].map(|x| finer.exact(x));
    let prose = tr!(
        key,
        v = v,
        w = w,
        allowed = allowed,
        plane = plane(shot),
        subjects = subjects(shot),
        lower = n.distinct(lower, iteration.v.length()).0,
        best = n.length(iteration.best_lower),
    );
    let value = match stop {
        _ if zero => "0".to_owned(),
        Some(Stop::Converged) => format!(r"{written} \le {allowed}"),
        _ if g > 0.0 => format!("{written} > 0"),
        _ => written,
    };
    Caption::new(prose, format!("{working} = {value}"))
}

fn nearest(shot: &Shot<'_>, iteration: &Iteration, next: &Simplex) -> Caption {
    let (run, n) = (&shot.analysis.run, shot.numbers());
    let (v, kept) = (symbol::v(iteration.k + 1), next.reduced());
    let stop = run.ends_at(iteration.k).then_some(run.outcome.stop);
    let johnson = run.settings.solver == Solver::Johnson;
    let key = match (stop, kept.vertices().len()) {
        (Some(Stop::OriginReached), _) => "caption.nearest_origin",
        (Some(Stop::NoProgress), _) => "caption.nearest_stuck",
        _ if johnson && johnson::Table::of(&next.points()).passing().is_none() => {
            "caption.nearest_backup"
        }
        _ if johnson => "caption.nearest_johnson",
        (_, 1) => "caption.nearest_corner",
        (_, 2) => "caption.nearest_edge",
        _ => "caption.nearest_face",
    };
    let (before, after) = n.distinct(iteration.v.length(), next.v().length());
    let prose = tr!(
        key,
        v = v,
        simplex = simplex_name(next.vertices().len()),
        face = kept.vertices().iter().map(symbol::w).collect::<String>(),
        set = symbol::set(kept.vertices()),
        before = before,
        after = after,
    );
    let at = if stop == Some(Stop::OriginReached) { glam::DVec3::ZERO } else { next.v() };
    let sum = symbol::combination(next, &n, symbol::w);
    let formula = format!(
        r"{v} = v(\operatorname{{co}} V_{{{}}}) = {sum} = {}",
        iteration.k + 1,
        n.point(at)
    );
    Caption::new(prose, formula).equation("13, 14")
}
