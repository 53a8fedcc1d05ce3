//! Fingers. The first is also the pointer; a second turns the two into a pinch, pan or orbit.

use egui::{Pos2, Rect, TouchId, TouchPhase, Vec2};

use super::gesture;
use crate::app::model::Model;
use crate::figure::{Handle, Pane, Picture, Target};
use crate::geometry::Dimension;
use crate::scene::Camera;

/// How much farther than a pointer a finger reaches for a handle, in points.
const REACH: f32 = 12.0;
/// Fingers that are closer than this say nothing reliable about scale.
const LEAST_SPREAD: f32 = 10.0;

#[derive(Default)]
pub(super) struct Touches {
    down: Vec<(TouchId, Pos2)>,
    /// The pane that two fingers have hold of.
    pub(super) pane: Option<Pane>,
}

impl Touches {
    /// The point between the first two fingers, and how far apart they are.
    pub(super) fn pair(&self) -> Option<(Pos2, f32)> {
        let [(_, p), (_, q), ..] = self.down[..] else { return None };
        Some((p.lerp(q, 0.5), p.distance(q).max(LEAST_SPREAD)))
    }

    pub(super) fn track(&mut self, id: TouchId, phase: TouchPhase, at: Pos2) {
        match (phase, self.down.iter_mut().find(|finger| finger.0 == id)) {
            (TouchPhase::Start | TouchPhase::Move, Some(finger)) => finger.1 = at,
            (TouchPhase::Start, None) => self.down.push((id, at)),
            _ => self.down.retain(|finger| finger.0 != id),
        }
        self.pane.take_if(|_| self.down.len() < 2);
    }

    /// The camera, moved as the two fingers have moved since they were at `before`.
    pub(super) fn moved_camera(
        &self,
        model: &Model,
        panes: [Rect; 2],
        before: (Pos2, f32),
    ) -> Option<Camera> {
        let (pane, (middle, spread)) = (self.pane?, self.pair()?);
        let (mut camera, by) = (model.view().camera, middle - before.0);
        match model.dimension() {
            Dimension::Two if model.shows_close_up() => {}
            Dimension::Two => gesture::pan(&mut camera, panes, pane, by),
            Dimension::Three => gesture::orbit(&mut camera, by),
        }
        gesture::zoom(&mut camera, model, panes, pane, middle, f64::from(spread / before.1));
        Some(camera)
    }
}

/// What a press at `at` takes hold of. A small handle close by beats the body under the pointer,
/// unless that is nearer to the body's middle: a small body is all within reach of its handles.
pub(super) fn target(picture: &Picture, at: Pos2) -> Option<&Target> {
    let gap = |target: &Target| target.middle().map_or(2.0 * REACH, |middle| middle.distance(at));
    let is_finger = crate::platform::is_touch_screen();
    let reached = if is_finger { within_reach(picture, at) } else { picture.pick(at) }?;
    // A mouse is exact enough for a method's own point, even one at a body's middle.
    if !is_finger
        && !matches!(
            reached.handle,
            Handle::Vertex(..) | Handle::NewVertex(..) | Handle::Radius(..) | Handle::Size(..)
        )
    {
        return Some(reached);
    }
    let bodies =
        picture.targets.iter().filter(|it| matches!(it.handle, Handle::Move(_)) && it.is_under(at));
    let is_body = matches!(reached.handle, Handle::Move(_));
    bodies
        .filter(|body| !is_body && gap(body) < gap(reached))
        .min_by(|p, q| gap(p).total_cmp(&gap(q)))
        .or(Some(reached))
}

fn within_reach(picture: &Picture, at: Pos2) -> Option<&Target> {
    let ring =
        (0..8u8).map(|n| at + REACH * Vec2::angled(f32::from(n) * std::f32::consts::FRAC_PI_4));
    let hits = std::iter::once(at).chain(ring).filter_map(|at| picture.pick(at));
    hits.min_by_key(|target| match target.handle {
        Handle::Locked(_) => 2,
        Handle::Move(_) => 1,
        _ => 0,
    })
}
