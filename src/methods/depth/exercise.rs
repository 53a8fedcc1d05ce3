//! EPA as an exercise on paper.

use super::run::gjk_first;
use super::{DEPTH_RESULT, DEPTH_START, EpaRecording, report};
use crate::figure::caption::listed;
use crate::figure::symbol;
use crate::gjk::{Pair, Stop};
use crate::methods::{Exercise, Refusal};
use crate::scene::{Answer, Scene};
use crate::text::{Numbers, tr};

pub(super) fn of(scene: &Scene, answer: &Answer, n: &Numbers) -> Result<Exercise, Refusal> {
    let ([a, b], settings) = (scene.pair(answer.parts), scene.view_settings());
    let pair = Pair::new(&a, &b);
    let search =
        EpaRecording::of(pair, &gjk_first(pair, settings)?, scene.dimension, settings.tolerances);
    let table = report::table(&search);
    Exercise::check_length(&table, pair)?;
    if table.rows.is_empty() {
        return Err(Refusal(table.if_empty.into()));
    }
    if search.depth.stop != Stop::Converged {
        return Err(Refusal(tr!("worksheet.refusal.rounding").into()));
    }

    let seeds = search.seeds().iter().map(|w| format!("{} = {}", symbol::w(w), n.point(w.w)));
    let tolerance = Exercise::tolerance(scene, pair, n);
    let stop = match &tolerance {
        Some(tolerance) => tr!("worksheet.depth.stop_within", tolerance = tolerance),
        None => tr!("worksheet.depth.stop").to_owned(),
    };
    let start = tr!("worksheet.depth.start", points = listed(seeds));
    let task = vec![tr!("worksheet.depth.task").to_owned(), start, stop];

    let (contact, mut key) = (&answer.pair, Vec::new());
    key.push(tr!("worksheet.depth.end", depth = n.length(search.depth.upper)));
    key.extend(tolerance.map(|_| tr!("worksheet.distance.full_accuracy").to_owned()));
    if search.rounded {
        key.push(tr!("worksheet.depth.radii", r_a = n.length(a.radius), r_b = n.length(b.radius)));
    }
    let (depth, normal) = (n.length(contact.depth()), n.direction(contact.normal));
    key.push(tr!("worksheet.depth.answer", depth = depth, normal = normal));
    if !scene.is_convex() {
        let ([lower, depth], normal) = (
            answer.contact.depth_bounds.map(|it| n.length(it)),
            n.direction(answer.contact.normal),
        );
        key.push(tr!("worksheet.whole", depth = depth, normal = normal, lower = lower));
    }
    let finish =
        if search.rounded { "worksheet.depth.finish_rounded" } else { "worksheet.depth.finish" };
    let frames = [DEPTH_START.first(), DEPTH_RESULT.first()];
    Ok(Exercise { task, table, most_rows: 0, finish: tr!(finish).into(), key, frames })
}
