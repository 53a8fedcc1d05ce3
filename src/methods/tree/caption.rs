//! What each frame says.

use super::BOUND;
use super::run::{Recording, Round};
use crate::figure::{Caption, FrameContext, symbol};
use crate::gjk::{Decision, distance};
use crate::methods::RESULT;
use crate::scene::Side;
use crate::text::tr;

pub(super) fn of(cx: &FrameContext<'_>, run: &Recording) -> Caption {
    let (n, bodies) = (cx.numbers(), cx.analysis.both());
    match run.round(cx.frame) {
        Some(round) if cx.frame.step == BOUND => bound(cx, run, round),
        Some(round) => decision(cx, run, round),
        None if cx.frame.step == RESULT => {
            let ([a, b], runs) = (names(run.best.parts), run.best.gjk_runs);
            let key = match run.best.distance > 0.0 {
                _ if cx.analysis.answer.is_contained() => "tree.result_contained",
                true => "tree.result",
                false => "tree.result_meet",
            };
            let prose =
                tr!(key, a = a, b = b, runs = runs, pairs = run.pairs, spared = run.pairs - runs);
            let formula = format!(
                r"\min d_{{ij}} = d{} = \cV{{{}}}",
                symbol::pair(cx.analysis, run.best.parts),
                n.length(run.best.distance)
            );
            Caption::new(prose, formula).equation("2–4")
        }
        None => {
            let formula = format!(
                r"\cA{{{}}} \times \cB{{{}}} = {}",
                bodies.a.part_count(),
                bodies.b.part_count(),
                run.pairs
            );
            Caption::new(
                tr!(
                    if run.pairs == 1 { "tree.start_convex" } else { "tree.start" },
                    pairs = run.pairs
                ),
                formula,
            )
        }
    }
}

fn names(parts: [usize; 2]) -> [String; 2] {
    Side::BOTH.map(|side| format!(r"\c{0}{{{0}_{{{1}}}}}", side.letter(), parts[side as usize] + 1))
}

fn bound(cx: &FrameContext<'_>, run: &Recording, round: &Round) -> Caption {
    let (n, [a, b]) = (cx.numbers(), round.boxes);
    let [of_a, of_b] = [0, 1].map(|side| cx.analysis.bodies[side].count_under(round.nodes[side]));
    let mut prose = tr!(
        if round.bound > 0.0 { "tree.bound" } else { "tree.bound_zero" },
        of_a = of_a,
        of_b = of_b
    );
    if let skipped @ 1.. = run.skipped_before(round) {
        prose = tr!("tree.skipped", count = skipped, text = prose);
    }
    let (gaps, length) = (a.gaps(&b).max(glam::DVec3::ZERO), n.length(round.bound));
    let equals = symbol::equals(n.length(n.shown_point(gaps).length()) == length);
    Caption::new(
        prose,
        format!(r"d_{{ij}} \ge |\cEta{{g}}| = |{}| {equals} {length}", n.point(gaps)),
    )
}

fn decision(cx: &FrameContext<'_>, run: &Recording, round: &Round) -> Caption {
    let (n, before) = (cx.numbers(), round.before.best.distance);
    match round.decision {
        Decision::Discard => {
            let (bound, best) = n.distinct(round.bound, before);
            let prose = tr!(
                "tree.discard",
                count = run.pairs - round.before.best.gjk_runs - round.before.ruled_out
            );
            Caption::new(prose, format!(r"\cEta{{{bound}}} \ge \cV{{{best}}}"))
        }
        Decision::Split(halves) => {
            let side = if halves[0].nodes[0] == round.nodes[0] { Side::B } else { Side::A };
            let key = ["tree.split", "tree.split_one_discarded", "tree.split_both_discarded"]
                [halves.iter().filter(|it| it.bound >= before).count()];
            let best = if before.is_finite() { n.length(before) } else { String::new() };
            let [first, second] = halves.map(|half| n.length(half.bound));
            let body = format!(r"\c{0}{{{0}}}", side.letter());
            Caption::new(
                tr!(key, body = body, best = best),
                format!(r"|\cEta{{g}}| = {first}, \quad |\cEta{{g}}| = {second}"),
            )
        }
        Decision::Gjk(parts) => {
            let ([a, b], [p, q]) = (names(parts), cx.analysis.both().pair(parts));
            let key = match round.after.best.distance < before {
                _ if before.is_infinite() => "tree.leaves_first",
                true => "tree.leaves_better",
                false => "tree.leaves_worse",
            };
            let formula = format!(
                "d{} = {}",
                symbol::pair(cx.analysis, parts),
                n.length(distance(&p, &q).distance)
            );
            Caption::new(
                tr!(key, a = a, b = b, best = n.length(round.after.best.distance)),
                formula,
            )
        }
    }
}
