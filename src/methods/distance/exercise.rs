//! The distance, and the intersection test, as exercises on paper.

use super::report;
use crate::gjk::{Contact, Pair, Settings, Status, Stop, Trace};
use crate::methods::{Exercise, RESULT, Refusal};
use crate::scene::{Answer, Frame, Scene};
use crate::text::{Numbers, tr};

pub(super) fn of(
    scene: &Scene,
    answer: &Answer,
    n: &Numbers,
    intersection_test: bool,
) -> Result<Exercise, Refusal> {
    let [a, b] = scene.pair(answer.parts);
    let pair = Pair::new(&a, &b);
    let trace = Trace::of(pair, Settings { intersection_test, ..scene.view_settings() });
    let mut table = report::table(&trace, pair);
    Exercise::check_length(&table, pair)?;
    let stop = trace.outcome.stop;
    if !matches!(stop, Stop::Converged | Stop::OriginReached | Stop::SeparatingPlane) {
        return Err(Refusal(tr!("worksheet.refusal.rounding").into()));
    }

    let (rounded, tolerance) = (pair.radii() > 0.0, Exercise::tolerance(scene, pair, n));
    let eta = pair.start_direction(scene.start_direction);
    let mut task = vec![
        tr!(if intersection_test { "worksheet.yes_no.task" } else { "worksheet.distance.task" })
            .to_owned(),
        tr!("worksheet.gjk.start", eta = n.direction(eta), w = n.point(trace.start.v())),
    ];
    let convergence = match &tolerance {
        Some(tolerance) => tr!("worksheet.gjk.stop_within", tolerance = tolerance),
        None => tr!("worksheet.gjk.stop").to_owned(),
    };
    match (intersection_test, rounded) {
        (true, false) => task.push(tr!("worksheet.yes_no.stop").into()),
        (true, true) => task.extend([tr!("worksheet.yes_no.stop_rounded").into(), convergence]),
        (false, _) => task.push(convergence),
    }

    let (finish, key) = if intersection_test {
        table.layout.worksheet = report::INTERSECTION_TEST_WORKSHEET;
        let verdict = match answer.contact.status {
            Status::Separated if stop == Stop::SeparatingPlane => "worksheet.yes_no.apart",
            // A loose tolerance has ended the run before it had a proof.
            Status::Separated => return Err(Refusal(tr!("worksheet.refusal.undecided").into())),
            _ if stop == Stop::OriginReached => "worksheet.yes_no.origin",
            _ => "worksheet.yes_no.radii",
        };
        ("worksheet.yes_no.finish", vec![tr!(verdict).to_owned()])
    } else {
        let finish =
            if rounded { "worksheet.distance.finish_rounded" } else { "worksheet.distance.finish" };
        (finish, distance_key(&trace, &answer.contact, pair, n, tolerance.is_some()))
    };
    let frames = [Frame::START, RESULT.first()];
    Ok(Exercise { task, table, most_rows: 0, finish: tr!(finish).into(), key, frames })
}

/// From the end of the table to the answer for the whole shapes, at full accuracy.
fn distance_key(
    trace: &Trace,
    contact: &Contact,
    pair: Pair<'_>,
    n: &Numbers,
    has_tolerance: bool,
) -> Vec<String> {
    let (v, near) = (trace.outcome.simplex.v(), contact.closest);
    let mut key = Vec::new();
    if trace.outcome.stop == Stop::OriginReached {
        key.push(tr!("worksheet.distance.origin").to_owned());
    } else {
        let (x, y) = trace.outcome.simplex.closest_points();
        let [v, length, x, y] = [n.point(v), n.length(v.length()), n.point(x), n.point(y)];
        key.push(tr!("worksheet.distance.end", v = v, length = length, x = x, y = y));
        key.extend(has_tolerance.then(|| tr!("worksheet.distance.full_accuracy").to_owned()));
        if pair.radii() > 0.0 {
            let [cores, r_a, r_b] =
                [contact.cores.simplex.v().length(), pair.a.radius, pair.b.radius]
                    .map(|length| n.length(length));
            let d = n.length(near.distance);
            key.push(tr!("worksheet.distance.radii", cores = cores, r_a = r_a, r_b = r_b, d = d));
        }
    }
    let [d, x, y] = [n.length(near.distance), n.point(near.point_a), n.point(near.point_b)];
    key.push(match contact.status {
        Status::Separated => tr!("worksheet.distance.apart", d = d, x = x, y = y),
        _ => tr!("worksheet.distance.meet", point = x),
    });
    key
}
