//! The side panel of a replay: the log, the truth, and the likely cause.

use super::{Judged, Origin};
use crate::checking::Claim;
use crate::checking::gallery::{ENTRIES, Entry};
use crate::checking::replay::{self, STEP};
use crate::figure::{FrameContext, verdict};
use crate::methods::readout::{Listing, ListingRow, Passage, SceneLink};
use crate::methods::{RESULT, Readouts};
use crate::text::tr;

/// The lines of the log that are in sight, round the present one.
const LINES: usize = 7;

pub(super) fn of(cx: &FrameContext<'_>, judged: &Judged) -> Readouts {
    let (truth, fault) =
        (verdict(&judged.judgement.truth, &cx.numbers()), judged.judgement.fault.as_ref());
    let passage =
        |title: &str, text: String| Passage { title: title.into(), text, code: Vec::new() };
    let truth = passage(
        tr!("replay.truth"),
        tr!("replay.truth_text", word = truth.word, amount = truth.amount),
    );
    let (mut passages, mut links) = (Vec::new(), Vec::new());
    let title = match &judged.origin {
        Origin::Log { text, index, count, next } => {
            passages.push(truth);
            if let Some(expansion) = &judged.judgement.expansion {
                passages.push(passage(
                    tr!("replay.stages"),
                    tr!("replay.stages_text", step = expansion.start),
                ));
            }
            if judged.judgement.is_flipped {
                passages.push(passage(tr!("replay.flipped"), tr!("replay.flipped_text").into()));
            }
            if let Some(bug) = fault.and_then(|fault| fault.cause) {
                passages.push(passage(
                    tr!("replay.cause"),
                    format!(
                        "**{}** {}",
                        tr!("replay.cause_title", title = bug.title()),
                        bug.explanation()
                    ),
                ));
                links.extend(
                    bug.entry().map(|_| SceneLink {
                        title: tr!("replay.see_bug").into(),
                        scene: bug.page(),
                    }),
                );
            }
            let title =
                tr!(if fault.is_some() { "replay.next_failure" } else { "replay.next_run" })
                    .to_owned();
            links.extend(next.as_ref().map(|run| SceneLink {
                title,
                scene: replay::scene(run, text, (index + 1) % count),
            }));
            if *count > 1 {
                tr!("replay.log_of", number = index + 1, count = count)
            } else {
                tr!("replay.log").into()
            }
        }
        Origin::Live => {
            passages.push(truth);
            tr!("replay.log").into()
        }
        Origin::Sample => {
            passages.extend([truth, passage(tr!("replay.your_own"), tr!("replay.no_log").into())]);
            tr!("replay.sample_log").into()
        }
        &Origin::Gallery(&Entry { bug, lines: [wrong, right], .. }) => {
            let index = ENTRIES.iter().position(|entry| entry.bug == bug).unwrap_or(0);
            let explanation = passage(&bug.title().to_uppercase(), bug.explanation().into());
            passages.extend([
                Passage { code: vec![(false, wrong), (true, right)], ..explanation },
                truth,
            ]);
            for (key, by) in [("replay.previous_bug", ENTRIES.len() - 1), ("replay.next_bug", 1)] {
                links.push(SceneLink {
                    title: tr!(key).into(),
                    scene: ENTRIES[(index + by) % ENTRIES.len()].bug.page(),
                });
            }
            tr!("replay.bug_log", number = index + 1, count = ENTRIES.len())
        }
    };
    Readouts {
        listing: Some(Listing { title, rows: rows(cx, judged) }),
        passages,
        links,
        ..Readouts::default()
    }
}

fn rows(cx: &FrameContext<'_>, judged: &Judged) -> Vec<ListingRow> {
    let (wrong, count) = (judged.judgement.fault.as_ref().map(|it| it.step), judged.shown_steps());
    let now = judged.step(cx.frame).map_or(count, |it| it.0);
    let first = now.saturating_sub(LINES / 2).min((count + 1).saturating_sub(LINES)).max(1);
    let n = crate::text::Numbers::plain(cx.analysis.dimension, cx.analysis.size).with_decimals(2);
    let step = |number: usize| {
        let step = &judged.run.steps[number - 1];
        ListingRow {
            // Steps after a wrong one are not judged.
            is_right: wrong
                .flatten()
                .map_or(Some(true), |wrong| (number <= wrong).then_some(number < wrong)),
            text: format!("{number:<2} {} {}", n.direction(step.d), n.point(step.w))
                .replace(", ", ",")
                .replace('?', "NaN"),
            frame: STEP.at(number),
        }
    };
    let outcome =
        judged.judgement.fault.as_ref().map(|it| it.step.is_none() || it.outcome.is_some());
    let answer = ListingRow {
        is_right: outcome.map_or(Some(true), |is_wrong| is_wrong.then_some(false)),
        text: match (judged.run.claim(), &judged.run.answer) {
            _ if judged.has_wrong_points() => {
                let points = judged.run.points().unwrap_or_default().map(|point| n.point(point));
                format!("points {}", points.join(" ").replace(", ", ","))
            }
            (Some(Claim::Distance(distance)), _) => format!("distance {}", n.exact(distance)),
            (Some(Claim::Depth(depth)), _) => {
                let normal =
                    judged.run.normal().map(|normal| n.direction(normal).replace(", ", ","));
                format!("depth {} {}", n.exact(depth), normal.unwrap_or_default())
            }
            (_, Some(answer)) => answer.text.chars().take(24).collect(),
            (_, None) => tr!("replay.no_answer").into(),
        }
        .replace('?', "NaN"),
        frame: RESULT.first(),
    };
    (first..=count).take(LINES).map(step).chain([answer]).collect()
}
