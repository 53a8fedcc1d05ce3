//! Drawing a polygon by clicking its vertices.

use glam::DVec3;

use super::{Command, Model, Refit};
use crate::figure::Subject;
use crate::geometry::{Concave, Dimension, PolygonFault};
use crate::methods;
use crate::scene::{Body, Side};

#[derive(Clone, Copy)]
pub(crate) enum OutlineCommand {
    /// It is to replace this body.
    Begin(Side),
    Add(DVec3),
    RemoveLast,
    Finish,
    Cancel,
}

pub(crate) struct Outline {
    pub(crate) side: Side,
    pub(crate) points: Vec<DVec3>,
    /// Why it could not be finished as it is.
    pub(crate) fault: Option<PolygonFault>,
}

impl From<OutlineCommand> for Command {
    fn from(command: OutlineCommand) -> Self {
        Self::Outline(command)
    }
}

impl Model {
    /// The outline that is being drawn. It waits while something else is on the screen.
    pub(crate) fn outline(&self) -> Option<&Outline> {
        self.interface.outline.as_ref().filter(|_| !self.in_lesson() && !self.interface.presenting)
    }

    pub(super) fn apply_outline(&mut self, command: OutlineCommand) {
        match (command, &mut self.interface.outline) {
            (OutlineCommand::Begin(side), _) => {
                self.switch_to(Dimension::Two);
                if !self.method().group().is_algorithm() {
                    self.set_method(methods::DEFAULT);
                }
                self.interface.outline = Some(Outline { side, points: Vec::new(), fault: None });
            }
            (OutlineCommand::Add(point), Some(outline)) => {
                // A double click is one vertex.
                outline
                    .points
                    .extend(Some(point).filter(|point| outline.points.last() != Some(point)));
                outline.fault = None;
            }
            (OutlineCommand::RemoveLast, Some(outline)) => {
                outline.points.pop();
                outline.fault = None;
            }
            (OutlineCommand::Finish, Some(outline)) => match Concave::polygon(&outline.points) {
                Ok(polygon) => {
                    let side = outline.side;
                    self.interface.outline = None;
                    *self.scene_mut().body_mut(side) = Body::single(polygon.into());
                    self.selection.select(Some(Subject::Part(side, 0)));
                    self.request_refit(Refit::IfOutOfView);
                }
                Err(fault) => outline.fault = Some(fault),
            },
            (OutlineCommand::Cancel, _) | (_, None) => self.interface.outline = None,
        }
    }
}
