//! Everything that keys, menus, panels, dialogs and the stage can ask for, as plain data.

use super::{
    CameraCommand, CourseCommand, Edit, FileCommand, PracticeCommand, Preset, Refit, Settings, Tab,
};
use super::{
    CheckCommand, DialogCommand, HomeworkCommand, LectureCommand, OutlineCommand, SlideCommand,
};
use crate::figure::{Subject, Symbol};
use crate::geometry::Dimension;
use crate::gjk::Vertex;
use crate::methods::Method;
use crate::scene::{Camera, Frame, Layer, Scene, Side, ViewChoice};
use crate::text::Language;

#[derive(Clone)]
pub(crate) enum Command {
    /// The start of a frame of the window.
    BeginFrame {
        pointer_down: bool,
        /// Whether a presented screen has room for the tables beside both panes.
        is_wide: bool,
    },
    /// Moves on whatever is playing or being worked on, to this time in seconds.
    AdvanceTo(f64),
    /// The end of a frame in which no button is held.
    Idle,
    /// The end of a frame of the window. What is on the screen is noted under this name.
    NotePlace(String),
    /// Shows what was noted under a name or, if that is gone, the link.
    ComeBack {
        place: String,
        link: Option<String>,
    },

    /// Goes this many steps forward, or back. `Model::interpret` gives this and the commands down
    /// to `TogglePlay` the meaning that they have in the present mode.
    Step(isize),
    /// The same in whole iterations or, in a lesson, in pages.
    Skip(isize),
    /// Moves up or down a list of choices.
    Choose(isize),
    Confirm,
    First,
    Last,
    Goto(Frame),
    TogglePlay,
    /// An index into `SPEEDS`.
    Speed(usize),
    Faster(isize),

    Edit(Edit),
    /// Makes the edits since the last commit one undo step.
    Commit,
    Undo,
    Redo,
    Dimension(Dimension),
    Example(&'static str),
    /// Shows a scene that can be had again, and so is no unsaved work.
    Open(Box<Scene>),
    Replace(Side, Preset),
    AddPart(Side, Preset),
    RemovePart(Side, usize),
    DeleteVertex,
    Outline(OutlineCommand),

    Select(Option<Subject>),
    /// A vertex of the selected part, by its index.
    SelectVertex(Option<usize>),
    /// The pointer is on this row of the simplex table, for this frame.
    HoverVertex(Vertex),
    /// The pointer is on this symbol of a text, for this frame.
    HoverSymbol(Symbol),
    /// Adds the η dial's support point to the trail, unless the trail has one this near.
    ExtendTrail {
        spacing: f64,
    },

    Method(&'static dyn Method),
    /// Applies the command line's choice, now or to the scene that is opened next.
    ChooseView {
        choice: ViewChoice,
        later: bool,
    },
    ToggleLayer(Layer),
    Refit(Refit),
    /// The stage has done the refit that was asked for, and this is the camera.
    Refitted(Camera),
    Zoom(f64),
    Camera(CameraCommand),

    ToggleSnap,
    Tab(Tab),
    ToggleTab(Tab),
    ToggleHelp,
    TogglePresenting,
    Escape,
    Notify(String),
    DismissNotice,
    Settings(Settings),
    Language(Language),

    Course(CourseCommand),
    Practice(PracticeCommand),
    Lecture(LectureCommand),
    Slides(SlideCommand),
    File(FileCommand),
    Dialog(DialogCommand),
    Check(CheckCommand),
    Live(super::LiveCommand),
    Homework(HomeworkCommand),
}

impl Command {
    /// Whether it can change something that a lesson's page may have locked.
    pub(super) fn is_edit(&self) -> bool {
        matches!(
            self,
            Self::Edit(_)
                | Self::Replace(..)
                | Self::AddPart(..)
                | Self::RemovePart(..)
                | Self::DeleteVertex
                | Self::Course(CourseCommand::Conditions(_))
        )
    }
}

/// The commands that one part of the interface has asked for, in order.
#[derive(Default)]
pub(crate) struct Commands(Vec<Command>);

impl Commands {
    pub(crate) fn push(&mut self, command: impl Into<Command>) {
        self.0.push(command.into());
    }
}

impl IntoIterator for Commands {
    type Item = Command;
    type IntoIter = std::vec::IntoIter<Command>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl From<Edit> for Command {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<CameraCommand> for Command {
    fn from(command: CameraCommand) -> Self {
        Self::Camera(command)
    }
}

impl From<CourseCommand> for Command {
    fn from(command: CourseCommand) -> Self {
        Self::Course(command)
    }
}

impl From<PracticeCommand> for Command {
    fn from(command: PracticeCommand) -> Self {
        Self::Practice(command)
    }
}

impl From<LectureCommand> for Command {
    fn from(command: LectureCommand) -> Self {
        Self::Lecture(command)
    }
}

impl From<SlideCommand> for Command {
    fn from(command: SlideCommand) -> Self {
        Self::Slides(command)
    }
}

impl From<FileCommand> for Command {
    fn from(command: FileCommand) -> Self {
        Self::File(command)
    }
}
