//! What the figure asks of a method. The figure itself knows no method and no step.

use glam::DVec3;

use super::{Canvas, Controls, Focus, FrameContext, Interaction, extent};
use crate::analysis::Analysis;
use crate::gjk::Vertex;
use crate::scene::{Frame, Side};

/// The picture of each frame of a run.
pub(crate) trait Drawing {
    /// Draws the marks of this frame. The grid, the origin, A, B and K are drawn for it.
    fn draw(&self, canvas: &mut Canvas, cx: &FrameContext<'_>, interaction: &Interaction<'_>);

    /// How A, B and K are to look on this frame.
    fn background(&self, _cx: &FrameContext<'_>) -> Background {
        Background::default()
    }

    /// Points that each pane must have in sight throughout, for a camera with these `axes`.
    fn extent(&self, analysis: &Analysis, axes: [DVec3; 3]) -> [Vec<DVec3>; 2] {
        extent(&analysis.parts, axes)
    }

    /// The simplex that this frame is about, if it has one.
    fn focus(&self, _cx: &FrameContext<'_>) -> Option<Focus> {
        None
    }

    /// What the user can set on this frame, apart from the shapes.
    fn controls(&self, _frame: Frame) -> Controls {
        Controls::default()
    }
}

/// Everything in a figure but the step's own marks.
#[derive(Clone, Debug)]
pub(crate) struct Background {
    /// For a figure that is not about A and B, and shows neither them nor K.
    pub(crate) replacement: Option<Replacement>,
    /// The title of K's pane, if the method draws that pane itself, with no K and no origin given.
    pub(crate) own_k: Option<&'static str>,
    /// The method draws everything itself, with no grid, title or origin.
    pub(crate) is_blank: bool,
    /// From 0 for hidden to 1.
    pub(crate) k_opacity: f32,
    pub(crate) k_look: KLook,
    /// The frame compares all the vertices of A and of B, so in 3D too they all have their names.
    pub(crate) names_every_vertex: bool,
    /// Whether the frame is about the shapes with their radii, and not about their cores.
    pub(crate) with_radii: bool,
    /// Says in the pane that the radii are set aside.
    pub(crate) cores_note: bool,
    /// Whether the frame is about all parts of a union, and not only the stepped pair.
    pub(crate) all_parts: bool,
    /// Whether the K of the stepped pair is drawn.
    pub(crate) shows_pair: bool,
    /// A body that plays no part in this frame.
    pub(crate) faded: Option<Side>,
    /// A body that is away from where the scene has it, and so has no handles.
    pub(crate) displaced: Option<Side>,
    pub(crate) answer: AnswerMark,
    /// The points of the run so far, which the pointer snaps to.
    pub(crate) found: Vec<Vertex>,
    /// The start and the waypoints of a path.
    pub(crate) route: Vec<DVec3>,
    /// The frame is about a plane, which in 3D is best seen edge on.
    pub(crate) about_a_plane: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Replacement {
    pub(crate) titles: [&'static str; 2],
    /// The direction in which the origin's label has no room.
    pub(crate) beside_origin: DVec3,
}

/// How much of K is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KLook {
    /// In 3D, on every frame that is about a simplex.
    Outline,
    Solid,
    /// Each edge has the colour of the shape that it comes from.
    Edges,
}

/// How v(K) and the closest points are shown on a frame that has not reached them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnswerMark {
    Hidden,
    /// A faint ring.
    Unnamed,
    /// A faint ring with its name.
    Faint,
    Prominent,
}

impl Default for Background {
    fn default() -> Self {
        Self {
            replacement: None,
            own_k: None,
            is_blank: false,
            k_opacity: 1.0,
            k_look: KLook::Solid,
            names_every_vertex: false,
            with_radii: false,
            cores_note: false,
            all_parts: false,
            shows_pair: true,
            faded: None,
            displaced: None,
            answer: AnswerMark::Hidden,
            found: Vec::new(),
            route: Vec::new(),
            about_a_plane: false,
        }
    }
}

impl Background {
    /// The bodies as they are, with all their parts and their radii.
    pub(crate) fn whole_bodies() -> Self {
        Self { with_radii: true, all_parts: true, ..Self::default() }
    }
}
