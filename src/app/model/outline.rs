//! Drawing a polygon by clicking its vertices.

use glam::DVec3;

use super::{Activity, Command, Model, Refit};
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

impl Outline {
    pub(super) fn interpret(command: Command) -> Command {
        match command {
            Command::DeleteVertex | Command::Undo => OutlineCommand::RemoveLast.into(),
            Command::Confirm => OutlineCommand::Finish.into(),
            Command::Escape => OutlineCommand::Cancel.into(),
            other => other,
        }
    }
}

impl Model {
    pub(super) fn apply_outline(&mut self, command: OutlineCommand) {
        match (command, &mut self.mode.activity) {
            (OutlineCommand::Begin(side), _) => {
                self.switch_to(Dimension::Two);
                if !self.method().group().is_algorithm() {
                    self.set_method(methods::DEFAULT);
                }
                self.begin(Activity::Drawing(Outline { side, points: Vec::new(), fault: None }));
            }
            (OutlineCommand::Add(point), Activity::Drawing(outline)) => {
                // A double click is one vertex.
                outline
                    .points
                    .extend(Some(point).filter(|point| outline.points.last() != Some(point)));
                outline.fault = None;
            }
            (OutlineCommand::RemoveLast, Activity::Drawing(outline)) => {
                outline.points.pop();
                outline.fault = None;
            }
            (OutlineCommand::Finish, Activity::Drawing(outline)) => {
                match Concave::polygon(&outline.points) {
                    Ok(polygon) => {
                        let side = outline.side;
                        self.mode.activity = Activity::Exploring;
                        *self.workspace.scene_mut().body_mut(side) = Body::single(polygon.into());
                        self.workspace.selection.select(Some(Subject::Part(side, 0)));
                        self.workspace.request_refit(Refit::IfOutOfView);
                    }
                    Err(fault) => outline.fault = Some(fault),
                }
            }
            (OutlineCommand::Cancel, Activity::Drawing(_)) => {
                self.mode.activity = Activity::Exploring
            }
            _ => {}
        }
    }
}
