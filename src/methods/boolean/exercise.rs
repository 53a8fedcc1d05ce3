//! Boolean GJK as an exercise on paper.

use super::algorithm::{Recording, Stop};
use super::report;
use crate::gjk::{Pair, Status};
use crate::methods::{Exercise, RESULT, Refusal};
use crate::scene::{Answer, Frame, Scene};
use crate::text::{Numbers, tr};

pub(super) fn of(scene: &Scene, answer: &Answer, n: &Numbers) -> Result<Exercise, Refusal> {
    let [a, b] = scene.pair(answer.parts);
    let pair = Pair::new(&a, &b);
    let run = Recording::of(pair, scene.view_settings(), scene.dimension);
    let table = report::table(&run);
    if table.rows.len() > Exercise::MAX_ROWS {
        // This method has no tolerance, so a looser one is no advice.
        let (rows, limit) = (table.rows.len(), Exercise::MAX_ROWS);
        return Err(Refusal(tr!("worksheet.refusal.long", rows = rows, limit = limit)));
    }
    let key = match (run.stop, answer.contact.status == Status::Separated) {
        (Stop::SeparatingPlane, true) => tr!("worksheet.boolean.apart"),
        (Stop::OriginEnclosed | Stop::OriginOnSimplex, false) => tr!("worksheet.yes_no.origin"),
        _ => return Err(Refusal(tr!("worksheet.refusal.rounding").into())),
    };

    let eta = pair.start_direction(scene.start_direction);
    let mut task = vec![
        tr!("worksheet.boolean.task").to_owned(),
        tr!("worksheet.boolean.start", eta = n.direction(eta), w = n.point(run.search.first.w)),
    ];
    task.extend((pair.radii() > 0.0).then(|| tr!("worksheet.boolean.radii").to_owned()));
    task.push(tr!("worksheet.boolean.stop").into());
    let (finish, frames) = (tr!("worksheet.yes_no.finish").into(), [Frame::START, RESULT.first()]);
    Ok(Exercise { task, table, most_rows: 0, finish, key: vec![key.into()], frames })
}
