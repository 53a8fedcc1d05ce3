//! Choosing a camera that shows everything, on every frame.

use emath::{Rect, Vec2, vec2};
use glam::DVec3;

use super::{Drawing, Pane, Projection, Staging};
use crate::analysis::Analysis;
use crate::geometry::Convex;
use crate::scene::Camera;

/// Room round the marks for their labels, the pane's title and the buttons.
const MARGIN: Vec2 = vec2(40.0, 62.0);
/// What is left of it in a small pane.
const LEAST_MARGIN: Vec2 = vec2(18.0, 36.0);
/// What a presented figure keeps: to the left and above, and to the right and below.
const TIGHT_MARGINS: [Vec2; 2] = [vec2(20.0, 44.0), vec2(20.0, 24.0)];
/// The same for a low pane, which has its buttons at the side.
const LOW_MARGINS: [Vec2; 2] = [vec2(30.0, 40.0), vec2(118.0, 18.0)];
/// More of it round the origin.
const ETA_ROOM: f64 = 44.0;

/// Whether a pane has more room to spare beside its figure than under it, as on a phone.
pub(crate) fn is_low(pane: Rect) -> bool {
    pane.height() < 300.0 && pane.width() > pane.height() + 60.0
}

/// `camera` with new centres and a new span, looking the same way.
pub(crate) fn fit(
    drawing: &dyn Drawing,
    analysis: &Analysis,
    staging: Staging,
    camera: &Camera,
    panes: [Rect; 2],
) -> Camera {
    let projection @ Projection { right, up, out, .. } =
        Projection::new(camera, panes, Pane::World);
    let margin = (MARGIN * projection.roominess().powi(2)).max(LEAST_MARGIN);
    let [before, after] = match staging.output.to_file {
        _ if staging.tight => TIGHT_MARGINS,
        true => [margin; 2],
        false if is_low(panes[0]) => LOW_MARGINS,
        false => [margin, vec2(margin.x, MARGIN.y)],
    };
    let room = (panes[0].size() - before - after).max(panes[0].size() / 2.0).max(Vec2::splat(1.0));
    let mut contents = staging.extent(drawing, analysis, [right, up, out]);
    let frame = |contents: &[Vec<DVec3>; 2]| -> ([DVec3; 2], f64) {
        let mut span: f64 = 0.0;
        let centres = contents.each_ref().map(|points| {
            let seen = |p: &DVec3| [right, up, out].map(|axis| (*p - points[0]).dot(axis)).into();
            let low = points.iter().map(seen).fold(DVec3::MAX, DVec3::min);
            let high = points.iter().map(seen).fold(DVec3::MIN, DVec3::max);
            let (size, middle) = (high - low, low.lerp(high, 0.5));
            span = span.max(size.x / f64::from(room.x)).max(size.y / f64::from(room.y));
            points[0] + right * middle.x + up * middle.y + out * middle.z
        });
        (centres, span)
    };
    // η is drawn from the origin at a fixed length on the screen, and needs room for its name.
    let reach = ETA_ROOM * f64::from(projection.roominess()) * frame(&contents).1;
    if staging.only != Some(Pane::World) {
        contents[1].extend([right, -right, up * 0.5, -up * 0.5].map(|side| side * reach));
    }
    let asked = staging.asked.map(|direction| direction.normalize_or_zero() * 2.0 * reach);
    contents[staging.only.unwrap_or(Pane::K) as usize].extend(asked);
    let (centres, span) = frame(&contents);
    let shift = (after - before) / 2.0;
    let centres =
        centres.map(|at| at + (right * f64::from(shift.x) - up * f64::from(shift.y)) * span);
    // Only what has no size of its own, such as one point, takes its scale from the scene.
    let least = analysis.size / if span > 0.0 { 8.0 } else { 2.0 };
    let span = (span * f64::from(panes[0].size().min_elem().max(1.0))).max(least);
    // A pane on its own has room to spare, and a task needs somewhere to drag to.
    let span = if staging.only.is_some() && !staging.tight && !is_low(panes[0]) {
        1.12 * span
    } else {
        span
    };
    Camera { centres, span: if span > 1e-40 { span } else { 10.0 }, fitted: true, ..*camera }
}

/// Whether everything is inside its pane, and not lost in it.
pub(crate) fn fits(
    drawing: &dyn Drawing,
    analysis: &Analysis,
    staging: Staging,
    camera: &Camera,
    panes: [Rect; 2],
) -> bool {
    let projections = Pane::BOTH.map(|pane| Projection::new(camera, panes, pane));
    let axes = [projections[0].right, projections[0].up, projections[0].out];
    let contents = staging.extent(drawing, analysis, axes);
    let inside = |(projection, points): (&Projection, &Vec<DVec3>)| {
        points.iter().all(|&point| projection.rect.shrink(10.0).contains(projection.project(point)))
    };
    projections.iter().zip(&contents).all(inside)
        && camera.span < 2.5 * fit(drawing, analysis, staging, camera, panes).span
}

/// The outermost points along `axes` of A and B, and of K with the origin.
pub(crate) fn extent([a, b]: &[Vec<Convex>; 2], axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
    let directions: Vec<DVec3> = axes.into_iter().flat_map(|axis| [axis, -axis]).collect();
    let extremes = |parts: &[Convex], sign: f64| -> Vec<DVec3> {
        let extreme = |eta: DVec3| {
            let tips = parts.iter().map(|part| part.support(eta) + part.radius * eta);
            tips.max_by(|p, q| p.dot(eta).total_cmp(&q.dot(eta))).unwrap_or_default()
        };
        directions.iter().map(|&eta| extreme(sign * eta)).collect()
    };
    let (of_a, of_b) = (extremes(a, 1.0), extremes(b, -1.0));
    let of_k = of_a.iter().zip(&of_b).map(|(&x, &y)| x - y);
    let k = std::iter::once(DVec3::ZERO).chain(of_k).collect();
    [[of_a, of_b].concat(), k]
}
