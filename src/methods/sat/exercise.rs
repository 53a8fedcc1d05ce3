//! SAT as an exercise on paper.

use glam::DVec3;

use super::{MAX_AXES_DRAWN, Recording, axes, report};
use crate::gjk::{Pair, Status};
use crate::methods::{Exercise, RESULT, Refusal};
use crate::scene::{Answer, Frame, Scene};
use crate::text::{Numbers, tr};

pub(super) fn of(scene: &Scene, answer: &Answer, n: &Numbers) -> Result<Exercise, Refusal> {
    let [a, b] = scene.pair(answer.parts);
    let pair = Pair::new(&a, &b);
    let run = Recording::of(pair, scene.dimension, scene.size(), MAX_AXES_DRAWN)?;
    let Ok(axes) = axes::of(pair, scene.dimension, MAX_AXES_DRAWN) else {
        return Err(Refusal(tr!("sat.curved").into()));
    };
    if axes.len() > Exercise::MAX_ROWS {
        let limit = Exercise::MAX_ROWS;
        return Err(Refusal(tr!("homework.sat.too_many", count = axes.len(), limit = limit)));
    }
    let written = |(k, axis): (usize, &axes::Axis)| {
        format!("$u_{{{k}}} = {}$", n.with_decimals(4).direction(in_whole_numbers(axis.direction)))
    };
    let listed: Vec<String> = axes.iter().enumerate().map(written).collect();
    let task = vec![
        tr!("homework.sat.task").to_owned(),
        tr!("homework.sat.start", axes = listed.join(tr!("word.comma"))),
        tr!("homework.sat.stop").to_owned(),
    ];
    let (k, normal) = (run.best, n.direction(run.trials[run.best].n));
    let key = match run.status {
        Status::Separated => tr!("homework.sat.apart", k = k),
        _ => tr!("homework.sat.overlap", k = k, depth = n.length(run.depth()), normal = normal),
    };
    Ok(Exercise {
        task,
        table: report::table(&run),
        most_rows: axes.len(),
        finish: tr!("homework.sat.finish").into(),
        key: vec![key],
        frames: [Frame::START, RESULT.first()],
    })
}

/// The shortest multiple of a unit vector that has small whole coordinates, or else that vector.
fn in_whole_numbers(direction: DVec3) -> DVec3 {
    let multiples = (1..100).map(|n| direction * f64::from(n) / direction.abs().max_element());
    let mut whole = multiples.filter(|it| it.abs_diff_eq(it.round(), 1e-9));
    whole.next().map_or(direction, DVec3::round)
}
