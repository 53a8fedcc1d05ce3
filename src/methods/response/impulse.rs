//! Sequential impulses: the contact points take turns to correct B's velocity.
//!
//! An impulse j·n at the arm r adds j·n to v, and j·I⁻¹(r × n) to ω. So the point's own speed along n
//! grows by j·k, with k = 1/m + (r × n)·I⁻¹(r × n) and m = 1. To bring that speed from u·n to −e·u·n
//! takes j = −(1 + e) u·n / k.

use glam::{DMat3, DVec3};

use super::body::Body;
use crate::geometry::unit;

/// The points take at most this many turns each.
const ROUNDS: usize = 100;
/// They stop once no impulse of a round is more than this share of the largest so far.
const SETTLED: f64 = 1e-7;

/// A point of B that touches A, and what A does there.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Touch {
    /// r.
    pub(super) arm: DVec3,
    /// n, from A towards B.
    pub(super) normal: DVec3,
    /// How far the point may still move towards A.
    pub(super) gap: f64,
    /// The least u·n that it is to be left with.
    pub(super) target: f64,
    /// j, in all. It is never negative, since A can push and cannot pull.
    pub(super) impulse: f64,
    /// The impulse along the surface, which is at most μj long.
    pub(super) friction: DVec3,
}

/// k: the speed along a unit vector that a unit impulse along it gives to the point at `arm`.
pub(super) fn mobility(inverse_inertia: DMat3, arm: DVec3, along: DVec3) -> f64 {
    let lever = arm.cross(along);
    1.0 + lever.dot(inverse_inertia * lever)
}

/// B after the impulses that give each point its target. They are written into `touches`.
pub(super) fn apply(
    mut body: Body,
    inverse_inertia: DMat3,
    touches: &mut [Touch],
    mu: f64,
) -> Body {
    let kick = |body: &mut Body, arm: DVec3, impulse: DVec3| {
        body.velocity += impulse;
        body.spin += inverse_inertia * arm.cross(impulse);
        impulse.length_squared()
    };
    let mut largest = 0.0_f64;
    for _ in 0..ROUNDS {
        let mut change = 0.0_f64;
        for touch in touches.iter_mut() {
            let Touch { arm, normal: n, .. } = *touch;
            let lacking = touch.target - body.velocity_at(arm).dot(n);
            let total = (touch.impulse + lacking / mobility(inverse_inertia, arm, n)).max(0.0);
            change = change.max(kick(&mut body, arm, (total - touch.impulse) * n));
            touch.impulse = total;
        }
        for touch in touches.iter_mut() {
            let Touch { arm, normal: n, .. } = *touch;
            let slip = body.velocity_at(arm).reject_from_normalized(n);
            let k = mobility(inverse_inertia, arm, unit(slip).unwrap_or_default());
            let total = (touch.friction - slip / k).clamp_length_max(mu * touch.impulse);
            change = change.max(kick(&mut body, arm, total - touch.friction));
            touch.friction = total;
        }
        largest = largest.max(change);
        if change <= SETTLED * SETTLED * largest {
            break;
        }
    }
    body
}
