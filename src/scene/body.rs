//! Bodies: unions of parts (eq. 2).

use glam::{DMat3, DVec3};

use super::Part;
use crate::geometry::{Convex, Member, Pose, Union, mean};

pub(crate) const MAX_PARTS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Side {
    A,
    B,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::A, Self::B];

    /// Each body with its key in files.
    pub(super) const NAMES: [(&str, Self); 2] = [("a", Self::A), ("b", Self::B)];

    pub(crate) fn letter(self) -> &'static str {
        ["A", "B"][self as usize]
    }
}

/// A pose as it is written down. In 2D only the rotation about z is used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Placement {
    pub(crate) position: DVec3,
    pub(crate) degrees: DVec3,
}

impl Placement {
    pub(crate) fn pose(&self) -> Pose {
        Pose::new(self.position, self.degrees)
    }

    /// This placement and then a turn about `pivot`, which stays where it is.
    pub(crate) fn turned(&self, turn: DMat3, pivot: DVec3) -> Self {
        let pose = self.pose();
        // Whole angles stay whole, so that a turn by 90° keeps its exact ties.
        let degrees = Pose { rotation: turn * pose.rotation, ..pose }.degrees();
        let degrees = (degrees * 1e9).round() / 1e9 + 0.0;
        Self {
            position: pivot - Pose::new(DVec3::ZERO, degrees).apply(pose.apply_inverse(pivot)),
            degrees,
        }
    }
}

/// At least one part, and a placement applied after each part's own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Body {
    pub(crate) parts: Vec<Part>,
    pub(crate) placement: Placement,
}

impl Body {
    pub(crate) fn single(part: Part) -> Self {
        Self { parts: vec![part], placement: Placement::default() }
    }

    pub(crate) fn is_union(&self) -> bool {
        self.parts.len() > 1
    }

    /// The last part stays.
    pub(crate) fn remove(&mut self, index: usize) {
        if self.is_union() && index < self.parts.len() {
            self.parts.remove(index);
        }
    }

    /// Part `index` where it is in the world. For a concave one, this is its hull.
    pub(crate) fn part(&self, index: usize) -> Convex {
        let Part { shape, radius, placement, .. } = &self.parts[index];
        Convex {
            shape: shape.clone(),
            radius: *radius,
            pose: placement.pose().then(&self.placement.pose()),
        }
    }

    pub(crate) fn placed(&self) -> Vec<Convex> {
        (0..self.parts.len()).map(|index| self.part(index)).collect()
    }

    /// All its convex parts, where they are in the world.
    pub(crate) fn union(&self) -> Union {
        let member = |(index, part): (usize, &Part)| Member {
            hull: self.part(index),
            concave: part.concave_in_use().cloned(),
        };
        Union::of(self.parts.iter().enumerate().map(member).collect())
    }

    /// The mean of the parts' centres.
    pub(crate) fn centre(&self) -> DVec3 {
        mean(&self.placed().iter().map(Convex::centre).collect::<Vec<_>>())
    }
}
