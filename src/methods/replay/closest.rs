//! A wrong `closest`: the point that the program took for v, beside the true one.

use glam::DVec3;

use super::Judged;
use crate::figure::marks::{O, POINT};
use crate::figure::{Canvas, Dot, Pane, Rank};
use crate::gjk::regions;
use crate::text::{Ink, tr};

/// The test of `points` went wrong in the step with this `number`. The program searches along −v.
pub(super) fn both(canvas: &mut Canvas, judged: &Judged, number: usize, points: &[DVec3]) {
    let steps = &judged.run.steps;
    // If the step's own point was tested, only the next direction shows what came of it.
    let has_newest = points.contains(&steps[number - 1].w);
    let right = regions::nearest(points).v;
    let taken = steps.get(number - usize::from(!has_newest)).map(|step| -step.d);
    let (right, taken) = (judged.seen(right), taken.map(|it| judged.seen(it)));
    let reach = points.iter().map(|point| point.length()).fold(0.0, f64::max);
    let taken = taken.filter(|it| it.length() <= 2.0 * reach && it.distance(right) > 1e-6 * reach);
    if right != O {
        let mark = canvas
            .mark(Pane::K, "true closest", Ink::Simplex)
            .width(1.6)
            .dashed(true)
            .line(&[right, O]);
        let mark = mark.dashed(false).dot(right, POINT, Dot::Ring).rank(Rank::Name);
        mark.label_size(16.0).words(right, right, tr!("live.true_closest"));
    }
    if let Some(taken) = taken {
        let mark = canvas.mark(Pane::K, "taken closest", Ink::V).width(2.4).line(&[taken, O]);
        let mark = mark.dot(taken, POINT, Dot::Solid).rank(Rank::Name);
        mark.label_size(16.0).words(taken, taken - right, tr!("live.your_closest"));
    }
}
