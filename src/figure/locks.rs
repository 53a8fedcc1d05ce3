//! What a lesson's page keeps the reader from changing.

use super::Handle;
use crate::scene::Side;
use crate::scene::setting::Key;

/// One thing about a page that can be changed. The camera, the step and the layers are not among
/// them, since they only change how it is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Property {
    Position(Side),
    Rotation(Side),
    Radius(Side),
    /// A body's vertices, its sizes, and how its parts are arranged.
    Shape(Side),
    StartDirection,
    /// One of the method's own or, if that is a list, the point with this index.
    Setting(&'static Key, usize),
    /// The length of such a list.
    Count(&'static Key),
    SumToOne,
    NonNegative,
    Tolerance,
    Solver,
    Motion,
}

/// The default locks nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Locks<'a> {
    /// If given, everything else is locked.
    pub(crate) except: Option<&'a [Property]>,
}

impl Locks<'_> {
    pub(crate) fn allows(self, property: Property) -> bool {
        self.except.is_none_or(|free| free.contains(&property))
    }

    pub(crate) fn allows_dragging(self, handle: Handle) -> bool {
        let property = match handle {
            Handle::Move(subject) | Handle::Slide(subject, _) => {
                subject.part().map_or(Property::Motion, |(side, _)| Property::Position(side))
            }
            Handle::Turn(subject, _) => {
                subject.part().map_or(Property::Motion, |(side, _)| Property::Rotation(side))
            }
            Handle::Vertex(side, ..) | Handle::NewVertex(side, ..) | Handle::Size(side, ..) => {
                Property::Shape(side)
            }
            Handle::Radius(side, _) => Property::Radius(side),
            Handle::Translate(side) => Property::Position(side),
            Handle::StartDirection => Property::StartDirection,
            Handle::Setting(key, index) => Property::Setting(key, index),
            Handle::Locked(_) => return false,
        };
        self.allows(property)
    }

    /// Whether selecting this body brings out any handle.
    pub(crate) fn leaves_handles_on(self, side: Side) -> bool {
        let properties = [Property::Rotation(side), Property::Radius(side), Property::Shape(side)];
        properties.into_iter().any(|property| self.allows(property))
    }

    /// `handle`, or what stands in for it on a body that may not be moved.
    pub(super) fn on_body(self, handle: Handle) -> Handle {
        match handle {
            Handle::Move(subject) if !self.allows_dragging(handle) => Handle::Locked(subject),
            _ => handle,
        }
    }
}
