//! The floor in 3D: a plate of grid with numbers on its two near sides, and the shadows on it.

use glam::DVec3;

use super::backdrop::multiples;
use crate::analysis::Solid;
use crate::figure::silhouette::shadow;
use crate::figure::{Background, Canvas, FrameContext, Level, Pane, Rank};
use crate::text::Ink;

/// From the middle of the plate to a side, as a share of the pane.
const REACH: f32 = 0.36;
/// The plate's nearest corner stays this far above the foot of the pane, for its numbers.
const RAISED: f32 = 30.0;

/// Just under K and the origin, so that every drop line goes down.
pub(super) fn height_under_k(canvas: &Canvas, cx: &FrameContext<'_>) -> f64 {
    let pair = cx.analysis.stepped();
    (-pair.h(DVec3::NEG_Y) - pair.radii()).min(0.0) - canvas.projection(Pane::K).length(4.0)
}

/// The floor below the middle of the pane, with the shadows of A and B.
pub(super) fn draw(
    canvas: &mut Canvas,
    cx: &FrameContext<'_>,
    background: &Background,
    pane: Pane,
) {
    let (analysis, projection) = (cx.analysis, canvas.projection(pane));
    let middle = projection.centre.with_y(match (pane, background.replacement) {
        (Pane::K, None) => height_under_k(canvas, cx),
        _ => projection.centre.y - projection.length(0.31 * projection.rect.size().min_elem()),
    });
    plate(canvas, cx, pane, middle);
    let casting: Vec<&Solid> = match (pane, background.replacement) {
        (Pane::K, _) | (_, Some(_)) => Vec::new(),
        // The hull of a concave surface would cast a false shadow.
        _ => {
            let members = analysis.bodies.iter().flat_map(|body| &body.members);
            let convex =
                members.zip(analysis.solids.iter().flatten()).filter(|it| it.0.concave.is_none());
            convex.map(|it| it.1.outer()).collect()
        }
    };
    for (n, solid) in casting.into_iter().enumerate() {
        let mut ring = shadow(solid, &projection);
        ring.iter_mut().for_each(|vertex| vertex.y = middle.y);
        canvas.mark(pane, "shadow", Ink::K).index(n).level(Level::Floor).fill(&ring, 0.09);
    }
}

/// A piece of the floor round `middle`, whose sides are lines of the grid.
pub(super) fn plate(canvas: &mut Canvas, cx: &FrameContext<'_>, pane: Pane, middle: DVec3) {
    let projection = canvas.projection(pane);
    let (step, out) = (projection.grid_step(), projection.out);
    let reach = projection.length(REACH * projection.rect.size().min_elem());
    // The diagonal that leads down the screen.
    let down = DVec3::new(out.x.signum(), 0.0, out.z.signum()) * out.y.signum();
    let room = projection.length(projection.rect.bottom() - RAISED - projection.project(middle).y);
    let forward = (room / (-down.dot(projection.up)).max(1e-6)).clamp(0.0, reach);
    let snapped = |at: DVec3| ((at / step).round() * step).with_y(middle.y);
    let [near, far] = [forward, -reach].map(|far| snapped(middle + down * far));
    let n =
        cx.numbers().in_decimals().with_decimals((-step.log10().floor()).clamp(2.0, 12.0) as usize);
    for (axis, name) in [(0, "x"), (2, "z")] {
        let at = |corner: DVec3, value: f64| corner + DVec3::AXES[axis] * (value - corner[axis]);
        let half = (near[axis] - far[axis]).abs() / 2.0 + step / 4.0;
        let values = || multiples(step, near[axis].midpoint(far[axis]), half);
        let mark = canvas.mark(pane, "floor", Ink::K).index(axis).level(Level::Floor).width(1.0);
        let mark = mark.opacity(0.16).lines(values().map(|it| vec![at(near, it), at(far, it)]));
        mark.opacity(0.4).line(&[near, at(near, far[axis])]);
        // Seen end on, a side has no room for numbers.
        if projection.heading(DVec3::AXES[axis]).length() < 0.3 {
            continue;
        }
        let outward = projection.heading(down - DVec3::AXES[axis] * down[axis]).normalized();
        let outward = projection.lift(outward * 13.0 * canvas.emphasis);
        let count = |value: f64| (value / step).round().rem_euclid(1e6) as usize;
        let end = at(near, far[axis] - down[axis] * 0.9 * step);
        let numbers =
            values().filter(|&it| count(it) % 2 == 0 && (it - near[axis]).abs() > step / 2.0);
        let numbers = numbers.map(|it| (1 + count(it), at(near, it), n.length(it)));
        for (index, place, tex) in [(0, end, name.to_owned())].into_iter().chain(numbers) {
            let mark = canvas.mark(pane, "axes", Ink::Muted).index(4 * index + 10 + axis);
            mark.opacity(0.8).rank(Rank::Scale).label_on(place + outward, &tex);
        }
    }
}
