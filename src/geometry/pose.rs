//! Rigid motions.

use glam::{DMat3, DQuat, DVec3};

/// A rotation R followed by a translation p: x ↦ Rx + p.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// R, which must be a rotation, with no scaling or shear.
    pub rotation: DMat3,
    /// p.
    pub position: DVec3,
}

impl Pose {
    /// No rotation and no translation.
    pub const IDENTITY: Self = Self { rotation: DMat3::IDENTITY, position: DVec3::ZERO };

    /// Rotates by `degrees` about the fixed x, then y, then z axis, and then translates by `position`.
    pub fn new(position: DVec3, degrees: DVec3) -> Self {
        let [(sx, cx), (sy, cy), (sz, cz)] = degrees.to_array().map(sin_cos_degrees);
        let x = DMat3::from_cols_array(&[1.0, 0.0, 0.0, 0.0, cx, sx, 0.0, -sx, cx]);
        let y = DMat3::from_cols_array(&[cy, 0.0, -sy, 0.0, 1.0, 0.0, sy, 0.0, cy]);
        let z = DMat3::from_cols_array(&[cz, sz, 0.0, -sz, cz, 0.0, 0.0, 0.0, 1.0]);
        Self { rotation: z * y * x, position }
    }

    /// Rotates by a quaternion, which need not have the length 1, and then translates by `position`.
    pub fn from_quat(position: DVec3, rotation: DQuat) -> Self {
        Self { rotation: DMat3::from_quat(rotation.normalize()), position }
    }

    /// A translation with no rotation.
    pub fn at(position: DVec3) -> Self {
        Self { position, ..Self::IDENTITY }
    }

    /// Rx + p: from the local frame to the world.
    #[inline]
    pub(crate) fn apply(&self, local: DVec3) -> DVec3 {
        self.rotation * local + self.position
    }

    /// Rᵀ(x − p): from the world to the local frame.
    pub(crate) fn apply_inverse(&self, world: DVec3) -> DVec3 {
        self.inverse_rotate(world - self.position)
    }

    /// Rᵀη: a world direction in the local frame.
    #[inline]
    pub(crate) fn inverse_rotate(&self, eta: DVec3) -> DVec3 {
        self.rotation.transpose() * eta
    }

    /// The motion that undoes this one.
    pub(crate) fn inverse(&self) -> Self {
        Self { rotation: self.rotation.transpose(), position: self.apply_inverse(DVec3::ZERO) }
    }

    /// This pose, and then `outer`.
    pub(crate) fn then(&self, outer: &Self) -> Self {
        Self { rotation: outer.rotation * self.rotation, position: outer.apply(self.position) }
    }

    /// The angles that [`Pose::new`] turns into this rotation.
    pub(crate) fn degrees(&self) -> DVec3 {
        let DMat3 { x_axis, y_axis, z_axis } = self.rotation;
        let cos_y = x_axis.truncate().length();
        let y = (-x_axis.z).atan2(cos_y);
        // At y = ±90° the x and z axes coincide, and z alone can say it all.
        let (x, z) = if cos_y > 1e-9 {
            (y_axis.z.atan2(z_axis.z), x_axis.y.atan2(x_axis.x))
        } else {
            (0.0, (-y_axis.x).atan2(y_axis.y))
        };
        DVec3::new(x.to_degrees(), y.to_degrees(), z.to_degrees())
    }
}

/// Exact at quarter turns, so that a box turned by 90° still has its ties.
fn sin_cos_degrees(degrees: f64) -> (f64, f64) {
    let degrees = degrees % 360.0;
    let quarters = (degrees / 90.0).round();
    let (sin, cos) = libm::sincos((degrees - 90.0 * quarters).to_radians());
    match (quarters as i32).rem_euclid(4) {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}
