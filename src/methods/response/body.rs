//! B as a rigid body with a mass of 1: where it is, how it moves, and its energy.

use glam::{DMat3, DQuat, DVec3};

use super::mass::Mass;
use crate::geometry::{Pose, unit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Body {
    /// Of the centre of mass.
    pub(super) position: DVec3,
    /// Since the start.
    pub(super) rotation: DQuat,
    /// v.
    pub(super) velocity: DVec3,
    /// ω, in radians a second.
    pub(super) spin: DVec3,
}

/// A move during which the velocities change evenly from those of `from` to those of `to`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    pub(super) from: Body,
    pub(super) to: Body,
    pub(super) duration: f64,
}

impl Body {
    /// u = v + ω × r, for the point to which `arm` leads from the centre of mass.
    pub(super) fn velocity_at(&self, arm: DVec3) -> DVec3 {
        self.velocity + self.spin.cross(arm)
    }

    /// What takes B from where the scene has it to here.
    pub(super) fn pose(&self, mass: &Mass) -> Pose {
        let rotation = DMat3::from_quat(self.rotation);
        Pose { rotation, position: self.position - rotation * mass.centre }
    }

    /// I⁻¹, about the world's axes.
    pub(super) fn inverse_inertia(&self, mass: &Mass) -> DMat3 {
        let rotation = DMat3::from_quat(self.rotation);
        rotation * mass.inverse_inertia * rotation.transpose()
    }

    pub(super) fn kinetic_energy(&self, mass: &Mass) -> f64 {
        let spin = self.rotation.inverse() * self.spin;
        (self.velocity.length_squared() + spin.dot(mass.inertia * spin)) / 2.0
    }

    /// The potential energy counts from the height at which B starts.
    pub(super) fn energy(&self, mass: &Mass, gravity: f64) -> f64 {
        self.kinetic_energy(mass) + gravity * (self.position.y - mass.centre.y)
    }

    /// With `energy` less kinetic energy, or with none. It is taken from the motion along
    /// `direction` first, since that is what a lift in that direction has worked against.
    pub(super) fn slowed(mut self, mass: &Mass, energy: f64, direction: DVec3) -> Self {
        let wanted = (self.kinetic_energy(mass) - energy).max(0.0);
        let n = unit(direction).unwrap_or_default();
        let along = self.velocity.dot(n);
        let slower = (along * along - 2.0 * energy).max(0.0).sqrt().copysign(along);
        self.velocity += (slower - along) * n;
        let kinetic = self.kinetic_energy(mass);
        let share = if kinetic > wanted { (wanted / kinetic).sqrt() } else { 1.0 };
        Self { velocity: share * self.velocity, spin: share * self.spin, ..self }
    }
}

impl Flight {
    /// B after the time `t`. Under gravity alone this is the exact parabola.
    pub(super) fn at(&self, t: f64) -> Body {
        if t == 0.0 {
            return self.from;
        }
        let (from, share) = (self.from, t / self.duration);
        let velocity = from.velocity.lerp(self.to.velocity, share);
        let spin = from.spin.lerp(self.to.spin, share);
        let position = from.position + (from.velocity + velocity) * (t / 2.0);
        let turn = (from.spin + spin) * (t / 2.0);
        // Each system's own sine rounds in its own way, and a tumble would magnify the difference.
        let (sin, cos) = libm::sincos(turn.length() / 2.0);
        let turn = DQuat::from_vec4((unit(turn).unwrap_or_default() * sin).extend(cos));
        Body { position, rotation: (turn * from.rotation).normalize(), velocity, spin }
    }

    /// The acceleration of the centre of mass, and the most that the rotation adds to that of a
    /// point at a distance of 1 from it.
    pub(super) fn accelerations(&self) -> (DVec3, f64) {
        let turning = (self.to.spin - self.from.spin).length() / self.duration;
        (
            (self.to.velocity - self.from.velocity) / self.duration,
            turning + self.spin() * self.spin(),
        )
    }

    /// The largest |ω| on the way.
    pub(super) fn spin(&self) -> f64 {
        self.from.spin.length().max(self.to.spin.length())
    }
}
