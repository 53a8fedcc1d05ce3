//! Everything that the viewer remembers. It is read through `&Model`, and changed only by
//! `Model::apply`. `workspace` has the scenes, and `mode` says what the user is doing with them.

mod apply;
pub(super) mod checking;
mod command;
mod course;
mod dialogs;
pub(super) mod files;
pub(super) mod homework;
mod interface;
pub(super) mod job;
mod lecture;
pub(super) mod live;
mod messages;
mod mode;
mod outline;
pub(super) mod place;
mod playback;
mod practice;
mod settings;
mod shown;
mod slides;
mod stored;
mod workspace;

use std::ops::Deref;

pub(super) use checking::CheckCommand;
pub(super) use command::{Command, Commands};
pub(super) use course::{Course, CourseCommand, Number, OpenPage, Solution, TaskState};
pub(super) use dialogs::{Dialog, DialogCommand};
pub(super) use files::FileCommand;
pub(super) use homework::HomeworkCommand;
pub(super) use interface::Tab;
pub(super) use lecture::{Cursor, Lecture, LectureCommand, Text, Tool};
pub(super) use live::LiveCommand;
pub(super) use mode::Activity;
pub(super) use outline::{Outline, OutlineCommand};
pub(super) use practice::{Asked, PracticeCommand, Reply};
pub(super) use settings::Settings;
pub(super) use slides::SlideCommand;
pub(super) use workspace::{CameraCommand, Edit, Preset, Refit, SPEEDS, Sandbox, Workspace};

use crate::platform::{self, Opened};
use crate::text::Language;

pub(crate) struct Model {
    workspace: Workspace,
    pub(crate) mode: mode::Mode,
    pub(crate) interface: interface::Interface,
    pub(crate) dialogs: dialogs::Dialogs,
    pub(crate) messages: messages::Messages,
    pub(crate) settings: Settings,
    settings_file: stored::StoredTable,
    /// It differs from the saved one if the command line asked for another, or a font is missing.
    language: Language,
    pub(crate) course: course::Course,
    pub(crate) exercises: practice::Exercises,
    pub(crate) slides: slides::Slides,
    pub(crate) files: files::Files,
    checking: checking::Checking,
    place: place::Place,
    /// Once the user has asked for their own program to be run.
    live: Option<live::Live>,
}

impl Model {
    pub(crate) fn new(opened: Option<Opened>, language: Option<Language>, present: bool) -> Self {
        Self::with(settings::open_file(), Course::default(), opened, language, present)
    }

    /// For one figure in a web page. It has the usual settings, and stores progress at most.
    pub(crate) fn for_a_figure(keeps_progress: bool) -> Self {
        let course = if keeps_progress { Course::default() } else { Course::in_memory() };
        let settings_file = stored::StoredTable::in_memory();
        let mut model = Self::with(settings_file, course, None, Some(Language::current()), false);
        model.interface.fills_panes = true;
        model
    }

    fn with(
        settings_file: stored::StoredTable,
        course: Course,
        opened: Option<Opened>,
        language: Option<Language>,
        present: bool,
    ) -> Self {
        let settings = Settings::of(&settings_file);
        let files = files::Files::new(opened.is_some());
        let (interface, dialogs, messages, exercises, slides, checking, place) = Default::default();
        Self {
            workspace: Workspace::new(opened),
            mode: mode::Mode {
                activity: Activity::Exploring,
                lecture: present.then(Lecture::default),
            },
            language: language.or(settings.language).unwrap_or_else(platform::system_language),
            interface,
            dialogs,
            messages,
            settings,
            settings_file,
            course,
            exercises,
            slides,
            files,
            checking,
            place,
            live: None,
        }
    }

    /// Whether time alone will change something, so that the window must stay awake.
    pub(crate) fn is_running(&self) -> bool {
        self.player.is_playing()
            || self.mode.page().is_some_and(OpenPage::is_playing_solution)
            || self.dialogs.is_working()
            || self.place.is_due
            || self.waits_for_program()
    }
}

/// What only reads the scenes takes a `&Workspace`, and can be given a `&Model`.
impl Deref for Model {
    type Target = Workspace;

    fn deref(&self) -> &Workspace {
        &self.workspace
    }
}
