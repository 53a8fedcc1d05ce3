//! What each frame says.

use super::record::Descent;
use super::{DIRECTION, FrankWolfe, Recording, SHOWN_ITERATIONS, SUPPORT, TEST, gilbert, nesterov};
use crate::figure::caption::{plane, subjects, tr_pair};
use crate::figure::symbol::{self, ETA};
use crate::figure::{Caption, FrameContext};
use crate::methods::search::Query;
use crate::methods::{Method, RESULT};
use crate::text::tr;

pub(super) fn of(cx: &FrameContext<'_>, run: &Recording) -> Caption {
    match run.iteration(cx.frame) {
        Some(now) => step(cx, run, now),
        None if cx.frame.step == RESULT => result(cx, run),
        None => Caption::new(
            tr_pair!(cx, &format!("frank_wolfe.start_{}", run.method.name())),
            format!("{} = {}", symbol::v(0), symbol::subtraction(&cx.numbers(), &run.trace.first)),
        ),
    }
}

fn step(cx: &FrameContext<'_>, run: &Recording, now: &Query<Descent>) -> Caption {
    let (n, k) = (cx.numbers(), cx.frame.number);
    let (v, w, next) = (symbol::v(k), symbol::w(&now.found), symbol::v(k + 1));
    let after = now.own.next.unwrap_or(now.own.v).w;
    let (key, formula) = match (cx.frame.step, now.own.has_momentum) {
        (DIRECTION, true) => (
            if k == 0 { "frank_wolfe.first_momentum" } else { "frank_wolfe.momentum" },
            format!(
                r"m = \tfrac{{k + 2}}{{k + 4}} = {}, \quad y = m\,{v} + (1 - m)\,\cW{{w_{{{k}}}}}, \quad {ETA} = -e = {}",
                n.ratio(nesterov::momentum(k)),
                n.direction(now.eta)
            ),
        ),
        (DIRECTION, false) => {
            ("frank_wolfe.direction", format!("{ETA} = -{v} = {}", n.point(now.eta)))
        }
        (SUPPORT, _) => ("frank_wolfe.support", symbol::subtraction(&n, &now.found)),
        (TEST, has_momentum) => {
            let (lower, upper) = n.distinct(now.own.lower, now.own.v.w.length());
            let key = match (has_momentum, now.own.next.is_some()) {
                (true, true) => "frank_wolfe.test_momentum",
                (true, false) => "frank_wolfe.momentum_ends",
                (false, true) => "frank_wolfe.test",
                (false, false) => "frank_wolfe.test_stops",
            };
            let bounds =
                format!(r"\cEta{{{lower}}} \le {} \le \cV{{{upper}}}", symbol::core_distance(cx));
            (key, format!(r"g = {v} \cdot ({v} - {w}) = {}, \quad {bounds}", n.area(now.own.g)))
        }
        _ if run.method == FrankWolfe::Gilbert => (
            "frank_wolfe.line_search",
            format!(
                r"t = \min(1,\ g / |{w} - {v}|^2) = {}, \quad {next} = {v} + t({w} - {v}) = {}",
                n.ratio(gilbert::share(now.own.v, now.found)),
                n.point(after)
            ),
        ),
        _ => (
            "frank_wolfe.nearest",
            format!(r"{next} = {}, \quad |{next}| = {}", n.point(after), n.length(after.length())),
        ),
    };
    Caption::new(tr_pair!(cx, key, v = v, w = w, next = next, plane = plane(cx)), formula)
}

fn result(cx: &FrameContext<'_>, run: &Recording) -> Caption {
    let [lower, upper] = run.bounds();
    let key = match run.stop {
        crate::gjk::Stop::OriginReached => "frank_wolfe.origin",
        crate::gjk::Stop::IterationLimit => "frank_wolfe.limit",
        _ => "frank_wolfe.result",
    };
    let (name, (lower, upper)) = (symbol::core_distance(cx), cx.numbers().distinct(lower, upper));
    let formula = match lower == upper {
        true => format!(r"{name} = \cV{{{upper}}}"),
        false => format!(r"\cEta{{{lower}}} \le {name} \le \cV{{{upper}}}"),
    };
    let count = run.trace.iterations.len();
    let mut prose = tr_pair!(cx, key, count = count, subjects = subjects(cx));
    if count > SHOWN_ITERATIONS && run.stop != crate::gjk::Stop::IterationLimit {
        prose += &tr!("frank_wolfe.not_all_shown", shown = SHOWN_ITERATIONS);
    }
    Caption::new(prose, formula)
}
