//! The simplex of each frame, and what is known by then of where the origin is.

use super::{Place, Recording, Step};
use crate::figure::{Drawing, Finding, Focus, FrameContext};
use crate::gjk::{Simplex, Stop};

pub(super) fn of(cx: &FrameContext<'_>, run: &Recording) -> Option<Focus> {
    let trace = &run.trace;
    let solved = |simplex: Simplex, k: usize| {
        let focus = Focus::of(simplex.vertices());
        if trace.outcome.stop == Stop::OriginReached && k == trace.iterations.len() {
            focus.finding(Finding::Contained)
        } else {
            focus.solved(simplex.nearest, Some(format!("v_{{{k}}}")))
        }
    };
    Some(match run.place(cx.frame) {
        Place::Start => solved(trace.start, 0),
        Place::Iteration(now, step) => {
            let next = now.next.unwrap_or(now.simplex);
            match step {
                Step::Direction | Step::Support => solved(now.simplex, now.k),
                Step::Subtract | Step::Test => {
                    solved(now.simplex, now.k).with_candidate(now.vertex)
                }
                Step::Extend => Focus::of(next.vertices()),
                Step::Nearest => solved(next, now.k + 1),
                Step::Reduce => solved(next.reduced(), now.k + 1),
            }
        }
        Place::Result | Place::Radii => {
            let moved = trace.iterations.iter().filter(|it| it.next.is_some()).count();
            solved(trace.outcome.simplex, moved)
        }
        Place::Bodies => return None,
        Place::Depth(search) => return search.focus(cx),
    })
}
