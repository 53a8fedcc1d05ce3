//! Captions for the start and the seven steps.

use super::{Recording, Step, working};
use crate::figure::caption::{listed, plane, simplex_name, subjects, tr_pair};
use crate::figure::symbol::{self, ETA, S_A, S_B};
use crate::figure::{Caption, FrameContext};
use crate::geometry::Shape;
use crate::gjk::{Iteration, Simplex, Solver, Stop, Vertex, johnson};
use crate::scene::Side;
use crate::text::Numbers;

pub(super) fn start(cx: &FrameContext<'_>, run: &Recording) -> Caption {
    let (analysis, n) = (cx.analysis, cx.numbers());
    let first = run.trace.start.vertices()[0];
    let is_surface = |side: Side| matches!(analysis.part(side).shape, Shape::Triangle(_));
    let key = if Side::BOTH.into_iter().any(is_surface) {
        "caption.start_surface"
    } else if analysis.has_union() {
        "caption.start_union"
    } else if run.rounded {
        "caption.start_rounded"
    } else {
        "caption.start"
    };
    let prose = tr_pair!(cx, key);
    let formula = format!(
        r"{ETA} = {}, \quad {} = {} = {S_A} - {S_B} = {}",
        n.direction(analysis.start_direction),
        symbol::v(0),
        symbol::w(&first),
        n.point(first.w),
    );
    Caption::new(prose, formula)
}

pub(super) fn step(
    cx: &FrameContext<'_>,
    run: &Recording,
    iteration: &Iteration,
    step: Step,
) -> Caption {
    let (n, Iteration { k, vertex, simplex, .. }) = (cx.numbers(), *iteration);
    let (v, w, next) = (symbol::v(k), symbol::w(&vertex), iteration.next.unwrap_or(simplex));
    match step {
        Step::Direction => Caption::new(
            tr_pair!(cx, "caption.direction", v = v),
            format!("{ETA} = -{v} = {}", n.point(-iteration.v)),
        ),
        Step::Support => Caption::new(
            tr_pair!(
                cx,
                if cx.ties(-iteration.v) == [0, 0] {
                    "caption.support"
                } else {
                    "caption.support_tie"
                },
                plane = plane(cx)
            ),
            format!(r"{S_A} = {}, \quad {S_B} = {}", n.point(vertex.a), n.point(vertex.b)),
        )
        .equation("15–17"),
        Step::Subtract => {
            Caption::new(tr_pair!(cx, "caption.subtract", w = w), symbol::subtraction(&n, &vertex))
                .equation("21")
        }
        Step::Test => test(cx, run, iteration),
        Step::Extend => {
            let count = next.vertices().len();
            let (from, to) = (simplex_name(count - 1), simplex_name(count));
            let formula = format!(
                r"V_{{{}}} = \hat V_{{\!{k}}} \cup \{{{w}\}} = {}",
                k + 1,
                symbol::set(next.vertices())
            );
            Caption::new(tr_pair!(cx, "caption.extend", w = w, from = from, to = to), formula)
        }
        Step::Nearest => nearest(cx, run, iteration, &next),
        Step::Reduce => {
            let kept = next.reduced();
            let leaving: Vec<&Vertex> =
                next.vertices().iter().filter(|vertex| !kept.contains(vertex.w)).collect();
            let (v, names) =
                (symbol::v(k + 1), listed(leaving.iter().map(|vertex| symbol::w(vertex))));
            let prose = match leaving.len() {
                0 => tr_pair!(cx, "caption.reduce_none", v = v),
                1 => tr_pair!(cx, "caption.reduce_one", v = v, names = names),
                _ => tr_pair!(cx, "caption.reduce_many", v = v, names = names),
            };
            Caption::new(
                prose,
                format!(r"\hat V_{{\!{}}} = {}", k + 1, symbol::set(kept.vertices())),
            )
        }
    }
}

/// g_K(v_k) as the paper defines it, and as it is worked out from the new support point.
fn g(k: usize, new: &Vertex) -> String {
    format!(
        r"g_K({v}) = |{v}|^2 + h_K(-{v}) = |{v}|^2 - {v} \cdot {}",
        symbol::w(new),
        v = symbol::v(k)
    )
}

/// The same with its two terms as numbers, if they can show its value, and how to write that value.
pub(super) fn g_worked(n: &Numbers, iteration: &Iteration, is_zero: bool) -> (Numbers, String) {
    let Iteration { k, v, vertex, .. } = *iteration;
    let (square, product) = (v.length_squared(), v.dot(vertex.w));
    let n = n.adding_up(square, -product);
    if !is_zero && n.hides_sum(square, -product) {
        return (n, g(k, &vertex));
    }
    let terms = symbol::difference(&n.exact(square), &n.scaled(v.length()).number(product));
    (n, format!("{} = {terms}", g(k, &vertex)))
}

/// The intersection test's own comparison, with its numbers. It is `None` where that did not decide:
/// in the distance, and where the run ended for another reason.
pub(super) fn separation_worked(
    cx: &FrameContext<'_>,
    run: &Recording,
    iteration: &Iteration,
) -> Option<String> {
    let Iteration { k, v, w, vertex, next, .. } = *iteration;
    let (product, needed) = (v.dot(w), cx.analysis.stepped().radii() * v.length());
    let n = cx.numbers().scaled(v.length());
    let (product_shown, needed_shown) = n.distinct(product, needed);
    let sign = match next {
        None if run.trace.outcome.stop == Stop::SeparatingPlane => ">",
        // A plane that clears the origin by only a rounding error proves nothing.
        Some(_)
            if run.settings.intersection_test
                && (product <= needed || product_shown == needed_shown) =>
        {
            r"\le"
        }
        _ => return None,
    };
    let (v_k, w_k) = (symbol::v(k), symbol::w(&vertex));
    Some(if run.rounded {
        let radii = format!(r"(\cA{{r_A}} + \cB{{r_B}})|{v_k}|");
        format!(r"{v_k} \cdot {w_k} = {product_shown} {sign} {radii} = {needed_shown}")
    } else {
        let equals = symbol::equals(n.is_dot_exact(v, w));
        let [v, w] = [v, w].map(|point| cx.numbers().point(point));
        format!(r"{v_k} \cdot {w_k} = {v} \cdot {w} {equals} {product_shown} {sign} 0")
    })
}

fn test(cx: &FrameContext<'_>, run: &Recording, iteration: &Iteration) -> Caption {
    let n = cx.numbers();
    let Iteration { k, g, lower, vertex, .. } = *iteration;
    let (v, w) = (symbol::v(k), symbol::w(&vertex));
    let stop = iteration.next.is_none().then_some(run.trace.outcome.stop);
    // Written as 0 only when it is nothing beside the two terms that it is the sum of.
    let zero = stop.is_some() && g.abs() <= 1e-14 * iteration.v.length() * cx.analysis.size;
    let proves = |lower: f64| lower > 0.0 && n.length(lower) != "0";
    let separation = separation_worked(cx, run, iteration);
    let key = match stop {
        Some(Stop::SeparatingPlane) if run.rounded => "caption.test_separates_rounded",
        Some(Stop::SeparatingPlane) if cx.analysis.has_union() => "caption.test_separates_pair",
        Some(Stop::SeparatingPlane) => "caption.test_separates",
        Some(Stop::Converged) if zero => "caption.test_zero",
        Some(Stop::Converged) => "caption.test_within",
        Some(_) => "caption.test_repeated",
        None if separation.is_some() && run.rounded => "caption.test_within_radii",
        None if !proves(iteration.best_lower) => "caption.test_no_bound",
        None if !proves(lower) => "caption.test_nothing_new",
        None if n.length(lower) != n.length(iteration.best_lower) => "caption.test_bound_weaker",
        None => "caption.test_bound",
    };
    let (finer, working) = g_worked(&n, iteration, zero);
    let gap = run.settings.tolerances.gap * cx.analysis.stepped().size;
    let [written, allowed] = [g, gap * iteration.v.length()].map(|x| finer.exact(x));
    let prose = tr_pair!(
        cx,
        key,
        v = v,
        w = w,
        allowed = allowed,
        plane = plane(cx),
        subjects = subjects(cx),
        lower = n.distinct(lower, iteration.v.length()).0,
        best = n.length(iteration.best_lower),
    );
    let value = match stop {
        _ if zero => "0".to_owned(),
        Some(Stop::Converged) => format!(r"{written} \le {allowed}"),
        _ if g > 0.0 => format!("{written} > 0"),
        _ => written,
    };
    Caption::new(prose, separation.unwrap_or_else(|| format!("{working} = {value}")))
}

fn nearest(
    cx: &FrameContext<'_>,
    run: &Recording,
    iteration: &Iteration,
    next: &Simplex,
) -> Caption {
    let n = cx.numbers();
    let (v, kept) = (symbol::v(iteration.k + 1), next.reduced());
    let stop = run.trace.ends_at(iteration.k).then_some(run.trace.outcome.stop);
    let johnson = run.settings.solver == Solver::Johnson;
    let key = match (stop, kept.vertices().len()) {
        (Some(Stop::OriginReached), _) => "caption.nearest_origin",
        (Some(Stop::NoProgress), _) => "caption.nearest_stuck",
        _ if johnson && johnson::Table::of(&next.points()).passing().is_none() => {
            "caption.nearest_backup"
        }
        _ if johnson => "caption.nearest_johnson",
        (_, 1) => "caption.nearest_vertex",
        (_, 2) => "caption.nearest_edge",
        _ => "caption.nearest_face",
    };
    let (before, after) = n.distinct(iteration.v.length(), next.v().length());
    let prose = tr_pair!(
        cx,
        key,
        v = v,
        simplex = simplex_name(next.vertices().len()),
        face = kept.vertices().iter().map(symbol::w).collect::<String>(),
        set = symbol::set(kept.vertices()),
        before = before,
        after = after,
    );
    let at = if stop == Some(Stop::OriginReached) { glam::DVec3::ZERO } else { next.v() };
    let is_projected = !johnson && stop.is_none_or(|stop| stop == Stop::IterationLimit);
    if let Some(formula) = working::projection(&n, next, &v).filter(|_| is_projected) {
        return Caption::new(prose, formula);
    }
    let sum = symbol::combination(next, &n, symbol::w);
    let formula = format!(
        r"{v} = v(\operatorname{{co}} V_{{{}}}) = {sum} = {}",
        iteration.k + 1,
        n.point(at)
    );
    Caption::new(prose, formula).equation("13, 14")
}
