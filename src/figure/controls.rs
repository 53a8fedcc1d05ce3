//! What the user can set on a frame, apart from the shapes.

use glam::DVec3;

use super::Handle;
use crate::scene::setting::{Key, Kind, Settings, Value};
use crate::scene::{Frame, Motion};

/// Dragging and typing both start from these.
#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    /// The present value of each of the method's own, whether it was set or follows the scene.
    pub(crate) settings: Settings,
    /// Where changing one leads, if this frame would not show the change.
    pub(crate) leads_to: Option<Frame>,
    /// The tail of the arrow that stands for a vector, and how many times longer the arrow is.
    pub(crate) arrow: Option<(DVec3, f64)>,
    pub(crate) motion: Option<Motion>,
    /// Whether the choice of solver makes a difference.
    pub(crate) solver: bool,
}

/// A point of a setting, and the handle that moves it.
#[derive(Clone, Copy)]
pub(crate) struct Knob {
    pub(crate) handle: Handle,
    pub(crate) at: DVec3,
}

impl Controls {
    pub(crate) fn of(settings: impl IntoIterator<Item = (&'static Key, Value)>) -> Self {
        Self { settings: Settings::of(settings), ..Self::default() }
    }

    pub(crate) fn direction(&self) -> Option<Knob> {
        self.knobs(|kind| matches!(kind, Kind::Direction)).pop()
    }

    /// Those that are each a setting of their own.
    pub(crate) fn single_points(&self) -> Vec<Knob> {
        self.knobs(|kind| matches!(kind, Kind::Point))
    }

    /// Those of a setting that is a list.
    pub(crate) fn listed_points(&self) -> Vec<Knob> {
        self.knobs(|kind| matches!(kind, Kind::Points { .. }))
    }

    fn knobs(&self, is_wanted: fn(Kind) -> bool) -> Vec<Knob> {
        let mut knobs = Vec::new();
        for (key, value) in self.settings.iter().filter(|entry| is_wanted(entry.0.kind)) {
            let knob =
                |(index, &at): (usize, &DVec3)| Knob { handle: Handle::Setting(key, index), at };
            knobs.extend(value.points().iter().enumerate().map(knob));
        }
        knobs
    }
}

pub(crate) fn places(knobs: &[Knob]) -> Vec<DVec3> {
    knobs.iter().map(|knob| knob.at).collect()
}
