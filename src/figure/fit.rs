//! Choosing a camera that shows everything, on every frame.

use emath::{Rect, Vec2, vec2};
use glam::DVec3;

use super::{Lens, Pane, Staging};
use crate::analysis::{Analysis, Instrument, MOMENTS, Solids};
use crate::geometry::Convex;
use crate::scene::{Camera, Side};

/// Room round the marks for their labels and the pane's title.
const MARGIN: Vec2 = vec2(40.0, 62.0);
/// What is left of it in a small pane.
const LEAST_MARGIN: Vec2 = vec2(16.0, 44.0);
/// More of it round the origin.
const ETA_ROOM: f64 = 44.0;

/// `camera` with new centres and a new span, looking the same way.
pub(crate) fn fit(
    analysis: &Analysis,
    staging: Staging,
    camera: &Camera,
    panes: [Rect; 2],
) -> Camera {
    let lens @ Lens { right, up, out, .. } = Lens::new(camera, panes, Pane::World);
    let margin = (MARGIN * lens.roominess().powi(2)).max(LEAST_MARGIN);
    let room = (panes[0].size() - 2.0 * margin).max(panes[0].size() / 2.0).max(Vec2::splat(1.0));
    let mut contents = staging.contents(analysis, contents(analysis, [right, up, out]));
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
    let reach = ETA_ROOM * f64::from(lens.roominess()) * frame(&contents).1;
    if staging.only != Some(Pane::World) {
        contents[1].extend([right, -right, up * 0.5, -up * 0.5].map(|side| side * reach));
    }
    let (centres, span) = frame(&contents);
    let span = (span * f64::from(panes[0].size().min_elem().max(1.0))).max(analysis.size / 2.0);
    // A pane on its own has room to spare, and a task needs somewhere to drag to.
    let span = if staging.only.is_some() { 1.25 * span } else { span };
    Camera { centres, span: if span > 1e-40 { span } else { 10.0 }, fitted: true, ..*camera }
}

/// Whether everything is inside its pane, and not lost in it.
pub(crate) fn fits(
    analysis: &Analysis,
    staging: Staging,
    camera: &Camera,
    panes: [Rect; 2],
) -> bool {
    let lenses = Pane::BOTH.map(|pane| Lens::new(camera, panes, pane));
    let contents = contents(analysis, [lenses[0].right, lenses[0].up, lenses[0].out]);
    let contents = staging.contents(analysis, contents);
    let inside = |(lens, points): (&Lens, &Vec<DVec3>)| {
        points.iter().all(|&point| lens.rect.shrink(10.0).contains(lens.project(point)))
    };
    lenses.iter().zip(&contents).all(inside)
        && camera.span < 2.5 * fit(analysis, staging, camera, panes).span
}

/// Points that span what each pane must show; at least one for each.
fn contents(analysis: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
    let directions: Vec<DVec3> = axes.into_iter().flat_map(|axis| [axis, -axis]).collect();
    let extremes = |parts: &[Convex], sign: f64| -> Vec<DVec3> {
        let extreme = |eta: DVec3| {
            let tips = parts.iter().map(|part| part.support(eta) + part.radius * eta);
            tips.max_by(|p, q| p.dot(eta).total_cmp(&q.dot(eta))).unwrap_or_default()
        };
        directions.iter().map(|&eta| extreme(sign * eta)).collect()
    };
    let (mut world, mut k) = (Vec::new(), vec![DVec3::ZERO]);
    let mut add = |[a, b]: &[Vec<Convex>; 2]| {
        let (of_a, of_b) = (extremes(a, 1.0), extremes(b, -1.0));
        k.extend(of_a.iter().zip(&of_b).map(|(&x, &y)| x - y));
        world.extend(of_a.into_iter().chain(of_b));
    };
    match &analysis.instrument {
        Instrument::Motion(flight) => {
            (0..=MOMENTS).step_by(2).for_each(|t| add(&flight.parts_at(t)))
        }
        _ => add(&analysis.parts),
    }
    let corners_of_b = || Solids::outer(analysis.solid(Side::B)).corners().into_iter();
    match &analysis.instrument {
        Instrument::None => {
            let clear = analysis.contact.normal * analysis.contact.depth();
            world.extend(corners_of_b().map(|y| y + clear));
        }
        Instrument::Dial(dial) => k.extend(axes[..2].iter().flat_map(|&axis| {
            let reach = dial.eta.length().min(analysis.size);
            [axis * reach, -axis * reach]
        })),
        // In a far-away scene −B is far from K too, and K matters more.
        Instrument::Build(_) => {
            k.extend(corners_of_b().map(|y| -y).filter(|y| y.length() < 3.0 * analysis.size))
        }
        Instrument::Bench(bench) => {
            world = bench.points.iter().copied().chain([bench.probe, bench.foot]).collect();
            k = world.iter().map(|&y| y - bench.probe).collect();
        }
        Instrument::Motion(_) => {}
    }
    [world, k]
}
