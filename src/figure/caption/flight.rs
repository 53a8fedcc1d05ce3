//! Captions for motion.

use super::Caption;
use crate::analysis::{Flight, MOMENTS};
use crate::figure::Shot;
use crate::text::tr;

pub(super) fn frame(shot: &Shot<'_>, flight: &Flight, moment: usize) -> Caption {
    let (n, now) = (shot.numbers(), flight.moments[moment]);
    let key = if moment == 0 { "caption.motion_start" } else { "caption.motion" };
    let prose = tr!(key, body = flight.motion.side.letter(), cold = now.cold, warm = now.warm);
    let (t, d) = (
        n.ratio(moment as f64 / MOMENTS as f64),
        n.length(shot.analysis.answer.contact.near.distance),
    );
    Caption::new(prose, format!(r"t = {t}, \quad d(A, B) = {d}"))
}
