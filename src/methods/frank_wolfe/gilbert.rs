//! Gilbert's algorithm of 1966: GJK with a memory of one point.
//!
//! It is the Frank–Wolfe method with exact line search. Each iteration moves v along the segment to
//! the new support point w, as far as that brings it nearer to the origin. The squared distance at
//! v + t(w − v) is |v|² − 2tg + t²|w − v|², which is least at t = g/|w − v|².

use super::record::Descent;
use crate::gjk::{Pair, Settings, Stop, Vertex};
use crate::methods::search::Search;

pub(super) fn gilbert(pair: Pair<'_>, settings: Settings, trace: &mut Search<Descent>) -> Stop {
    let tolerances = settings.tolerances;
    for k in 0..tolerances.iterations {
        let v = trace.v();
        if v.w.length() <= tolerances.origin * pair.size {
            return Stop::OriginReached;
        }

        // direction
        let eta = -v.w;

        // support
        let w = pair.support(eta, k + 1);

        // test: the distance lies between the lower bound and |v|.
        let now = trace.begin(eta, w);
        if v.w.length() - now.own.lower <= tolerances.gap * pair.size {
            return Stop::Converged;
        }

        // nearest: the point of the segment from v to w that is nearest the origin.
        let t = share(v, w);
        now.own.next =
            Some(Vertex { a: v.a.lerp(w.a, t), b: v.b.lerp(w.b, t), w: v.w.lerp(w.w, t), ..w });
    }
    Stop::IterationLimit
}

/// The t of the line search.
pub(super) fn share(v: Vertex, w: Vertex) -> f64 {
    (v.w.dot(v.w - w.w) / v.w.distance_squared(w.w).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
}
