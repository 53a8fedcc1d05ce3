//! What each frame says.

use super::plan::{Outcome, Plan};
use super::{FOLLOW, GRAPH, share};
use crate::figure::caption::symbol;
use crate::figure::{Caption, FrameContext};
use crate::geometry::Dimension;
use crate::methods::RESULT;
use crate::text::{Numbers, tr};

/// A path with more legs than this is not written out as a sum.
const MAX_TERMS: usize = 6;

impl Plan {
    /// They write the clearance as 0.
    pub(super) fn numbers(&self) -> Numbers {
        Numbers::tex(Dimension::Two, 0.0).ignoring(100.0 * self.clearance)
    }
}

pub(super) fn of(cx: &FrameContext<'_>, plan: &Plan) -> Caption {
    let n = plan.numbers();
    let (t, g) = (n.point(plan.place(share(cx.frame))), n.point(plan.goal));
    let ends = format!(r"\cB{{t}} = {t}, \quad \cV{{g}} = {g}");
    match (cx.frame.step, plan.outcome) {
        (GRAPH, _) => Caption::new(tr!("robot.graph"), ends),
        (RESULT, Outcome::Path) => {
            let long = plan.legs().filter(|&leg| leg > 100.0 * plan.clearance);
            let terms: Vec<String> = long.map(|leg| n.length(leg)).collect();
            let total = n.length(plan.legs().sum());
            let written: f64 = terms.iter().filter_map(|term| term.parse::<f64>().ok()).sum();
            let sign = symbol::equals(n.length(written) == total);
            let sum = match terms.len() {
                2..=MAX_TERMS => format!("{} {sign} ", terms.join(" + ")),
                _ => String::new(),
            };
            let key = if plan.path.len() > 2 { "robot.result" } else { "robot.straight" };
            Caption::new(tr!(key), format!(r"\cW{{\ell}} = {sum}{total}"))
        }
        (RESULT, Outcome::NoPath) => Caption::new(tr!("robot.closed"), ends),
        (_, Outcome::StartBlocked) => Caption::new(tr!("robot.start_blocked"), ends),
        (_, Outcome::GoalBlocked) => Caption::new(tr!("robot.goal_blocked"), ends),
        (FOLLOW, _) => Caption::new(tr!("robot.follow"), ends),
        _ => Caption::new(tr!("robot.start"), ends),
    }
}
