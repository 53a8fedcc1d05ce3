//! What a step of someone else's run did, and whether it was right.

use super::Judged;
use crate::checking::Claim;
use crate::figure::symbol::ETA;
use crate::figure::{Caption, FrameContext};
use crate::gjk::Status;
use crate::text::{Numbers, tr};

pub(super) fn of(cx: &FrameContext<'_>, judged: &Judged) -> Caption {
    let (n, fault) = (cx.numbers(), judged.judgement.fault.as_ref());
    let plain = Numbers::plain(cx.analysis.dimension, cx.analysis.size).with_decimals(2);
    let step = judged.step(cx.frame);
    let printed =
        step.filter(|it| it.1.d.is_finite() && it.1.w.is_finite()).map(|(number, step)| {
            format!(
                r"{ETA} = {}, \quad \cW{{w_{{{}}}}} = {}",
                n.direction(step.d),
                number,
                n.point(step.w)
            )
        });
    let printed = printed.unwrap_or_default();
    if let Some(fault) = judged.fault_on(cx.frame) {
        let arithmetic = fault.finding.arithmetic(&n, r" \cdot ");
        return Caption::new(fault.finding.words(&plain), arithmetic.unwrap_or(printed));
    }
    let prose = match (step, fault) {
        (Some((number, _)), Some(fault)) if fault.step.is_some_and(|wrong| wrong < number) => {
            tr!("replay.after", step = fault.step.unwrap_or(0))
        }
        (Some((number, _)), _) => match judged.expansion_on(cx.frame) {
            Some(expansion) if expansion.start + 1 == number => {
                tr!("replay.epa_begins", step = number)
            }
            Some(_) => tr!("replay.valid_epa", step = number),
            None => tr!("replay.valid", step = number),
        },
        (None, Some(fault)) => match &fault.outcome {
            Some(outcome) => outcome.words(&plain),
            None => tr!("replay.ends_anyway", step = fault.step.unwrap_or(0)),
        },
        (None, None) => {
            let (run, status) = (&judged.run, judged.judgement.truth.status);
            let answer = match run.claim() {
                Some(Claim::Depth(_)) if run.normal().is_some() => tr!("replay.right_normal"),
                Some(Claim::Depth(_)) => tr!("replay.right_depth"),
                _ if status == Status::Overlapping => tr!("replay.right_overlap"),
                Some(Claim::Distance(_)) if run.points().is_some() => tr!("replay.right_points"),
                Some(Claim::Distance(_)) => tr!("replay.right_distance"),
                _ => tr!("replay.right_answer"),
            };
            let steps =
                tr!(if run.steps.is_empty() { "replay.no_steps" } else { "replay.right_steps" });
            format!("{answer} {steps}")
        }
    };
    Caption::new(prose, printed)
}
