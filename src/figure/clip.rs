//! Cutting paths and polygons down to a rectangle, in f64: at a high zoom, their far ends would
//! not fit an f32, and would take for ever to dash.

use emath::{Pos2, Rect, pos2};
use glam::DVec2;

/// How far inside each of the four sides a point is.
fn insides(rect: Rect, p: DVec2) -> [f64; 4] {
    let [left, right, top, bottom] =
        [rect.min.x, rect.max.x, rect.min.y, rect.max.y].map(f64::from);
    [p.x - left, right - p.x, p.y - top, bottom - p.y]
}

fn holds(rect: Rect, points: &[DVec2]) -> bool {
    points.iter().all(|&p| insides(rect, p).iter().all(|&inside| inside >= 0.0))
}

fn narrow(rect: Rect, points: &[DVec2]) -> Vec<Pos2> {
    points.iter().map(|p| rect.clamp(pos2(p.x as f32, p.y as f32))).collect()
}

/// The part of a segment that is in `rect`.
pub(super) fn segment(rect: Rect, [p, q]: [DVec2; 2]) -> Option<[Pos2; 2]> {
    let (mut from, mut to) = (0.0_f64, 1.0_f64);
    for (at_p, at_q) in insides(rect, p).into_iter().zip(insides(rect, q)) {
        match (at_p >= 0.0, at_q >= 0.0) {
            (true, true) => {}
            (false, true) => from = from.max(at_p / (at_p - at_q)),
            (true, false) => to = to.min(at_p / (at_p - at_q)),
            (false, false) => return None,
        }
    }
    let ends = narrow(rect, &[p.lerp(q, from), p.lerp(q, to)]);
    (from <= to).then_some([ends[0], ends[1]])
}

/// The pieces of a path that are in `rect`.
pub(super) fn path(rect: Rect, points: &[DVec2]) -> Vec<Vec<Pos2>> {
    if points.len() >= 2 && holds(rect, points) {
        return vec![narrow(rect, points)];
    }
    let mut pieces: Vec<Vec<Pos2>> = Vec::new();
    for [p, q] in points.windows(2).filter_map(|ends| segment(rect, [ends[0], ends[1]])) {
        match pieces.last_mut() {
            Some(piece) if piece.last() == Some(&p) => piece.push(q),
            _ => pieces.push(vec![p, q]),
        }
    }
    pieces
}

/// The part of a convex polygon that is in `rect`.
pub(super) fn polygon(rect: Rect, mut ring: Vec<DVec2>) -> Vec<Pos2> {
    for side in 0..4 {
        if holds(rect, &ring) {
            break;
        }
        let mut kept = Vec::new();
        for (&p, &q) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let (at_p, at_q) = (insides(rect, p)[side], insides(rect, q)[side]);
            if at_p >= 0.0 {
                kept.push(p);
            }
            if (at_p >= 0.0) != (at_q >= 0.0) {
                kept.push(p.lerp(q, at_p / (at_p - at_q)));
            }
        }
        ring = kept;
    }
    narrow(rect, &ring)
}
