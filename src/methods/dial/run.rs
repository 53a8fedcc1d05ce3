//! η as it was set and as it sweeps round, and the support points that the sweep finds.

use super::ETA;
use std::f64::consts::{PI, TAU};

use glam::{DQuat, DVec3};

use super::{SWEEP, SWEEPS};
use crate::analysis::{Analysis, Solid};
use crate::geometry::{Dimension, unit};
use crate::gjk::Pair;
use crate::scene::{Frame, Scene};

pub(super) struct Sweep {
    /// The η that the user set, where a sweep starts.
    pub(super) eta: DVec3,
    dimension: Dimension,
}

impl Sweep {
    pub(super) fn of(scene: &Scene, pair: Pair<'_>) -> Self {
        // Small whole numbers, at about the scene's scale, square to nothing obvious, and across
        // the usual view.
        let scale =
            10f64.powf(if pair.size > 0.0 { (pair.size / 3.0).log10().floor() } else { 0.0 });
        let default = scale * DVec3::new(2.0, 1.0, 2.0 - scene.dimension.m() as f64);
        Self { eta: scene.view.settings.point(ETA).unwrap_or(default), dimension: scene.dimension }
    }

    pub(super) fn eta_at(&self, frame: Frame) -> DVec3 {
        match frame.step {
            SWEEP => self.swept(frame.number as f64 / SWEEPS as f64),
            _ => self.eta,
        }
    }

    /// η after the share `t` of a sweep: round a circle in 2D, and in 3D along a spiral that
    /// widens until it reaches the opposite direction.
    fn swept(&self, t: f64) -> DVec3 {
        if self.dimension == Dimension::Two {
            return DQuat::from_rotation_z(TAU * t) * self.eta;
        }
        let pole = unit(self.eta).unwrap_or(DVec3::X);
        let tilted = DQuat::from_axis_angle(pole.any_orthonormal_vector(), PI * t) * self.eta;
        DQuat::from_axis_angle(pole, 3.0 * TAU * t) * tilted
    }

    /// The share of a sweep after which it has passed the direction `eta`.
    fn passed(&self, eta: DVec3) -> f64 {
        let (cross, dot) = (self.eta.cross(eta), self.eta.dot(eta));
        match self.dimension {
            Dimension::Two => cross.z.atan2(dot).rem_euclid(TAU) / TAU,
            Dimension::Three => cross.length().atan2(dot) / PI,
        }
    }

    /// s_K of every direction that the first `sweeps` frames have passed, in that order.
    pub(super) fn traced(&self, analysis: &Analysis, sweeps: usize) -> Vec<DVec3> {
        let now = sweeps as f64 / SWEEPS as f64;
        let normals = vertex_normals(&analysis.k().core).into_iter();
        let mut directions: Vec<(f64, DVec3)> =
            normals.map(|eta| (self.passed(eta), eta)).collect();
        directions.retain(|&(t, _)| t <= now);
        directions
            .extend((0..=sweeps).map(|i| i as f64 / SWEEPS as f64).map(|t| (t, self.swept(t))));
        directions.sort_by(|p, q| p.0.total_cmp(&q.0));
        let pair = analysis.stepped();
        let mut points: Vec<DVec3> =
            directions.iter().map(|&(_, eta)| pair.support(eta, 0).w).collect();
        points.dedup();
        points
    }
}

/// For each vertex, a direction whose support point it is.
fn vertex_normals(solid: &Solid) -> Vec<DVec3> {
    let hull = &solid.hull;
    let mut normals = vec![DVec3::ZERO; hull.vertices.len()];
    if hull.rank == 3 {
        for face in &hull.faces {
            face.vertices.iter().for_each(|&i| normals[i] += face.normal);
        }
    } else {
        for &[i, j] in hull.edges.iter().map(|edge| &edge.ends) {
            let along = unit(hull.vertices[j] - hull.vertices[i]).unwrap_or_default();
            normals[j] += along;
            normals[i] -= along;
        }
    }
    normals.into_iter().filter_map(|normal| unit(solid.pose.rotation * normal)).collect()
}
