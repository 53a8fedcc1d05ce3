//! Everything that the viewer remembers. It is read through `&Model`, and changed only by
//! `Model::apply`. Each part has a file or a folder of its own, and none of them draws.

mod apply;
mod camera;
mod command;
mod course;
mod document;
mod documents;
mod edit;
pub(super) mod files;
mod interface;
mod lecture;
mod outline;
mod playback;
mod practice;
mod presets;
mod run;
mod selection;
mod settings;
mod slides;
mod stored;

pub(super) use camera::{CameraCommand, Refit};
pub(super) use command::{Command, Commands};
pub(super) use course::Solution;
pub(super) use course::{CourseCommand, OpenPage, TaskState};
pub(super) use edit::Edit;
pub(super) use files::FileCommand;
pub(super) use interface::Tab;
pub(super) use lecture::{Cursor, LectureCommand, Text, Tool};
pub(super) use playback::SPEEDS;
pub(super) use practice::{Asked, PracticeCommand, Reply};
pub(super) use presets::Preset;
pub(super) use settings::Settings;
pub(super) use slides::SlideCommand;

use super::platform::{self, Opened};
use crate::geometry::Dimension;
use crate::scene::{Scene, View, ViewChoice};
use crate::text::Language;
use course::Course;
use document::Document;
use documents::Documents;
pub(crate) use documents::Sandbox;
use files::Files;
use interface::Interface;
pub(crate) use outline::{Outline, OutlineCommand};
use playback::Player;
use practice::Practice;
use run::RunCache;
use selection::Selection;
use stored::StoredTable;

pub(crate) struct Model {
    documents: Documents,
    cache: RunCache,
    /// To be applied to the scene that is opened next.
    next_view: ViewChoice,
    /// What the camera has yet to do. The stage does it, since it knows the size of the panes.
    pub(crate) refit: Refit,
    pub(crate) player: Player,
    pub(crate) selection: Selection,
    pub(crate) interface: Interface,
    pub(crate) settings: Settings,
    settings_file: StoredTable,
    /// It differs from the saved one if the command line asked for another, or a font is missing.
    language: Language,
    pub(crate) course: Course,
    pub(crate) practice: Practice,
    pub(crate) lecture: lecture::Lecture,
    pub(crate) slides: slides::Slides,
    pub(crate) files: Files,
}

impl Model {
    pub(crate) fn new(opened: Option<Opened>, language: Option<Language>, present: bool) -> Self {
        let interface = Interface { presenting: present, ..Interface::default() };
        let first = opened.map(|Opened { scene, example, contents }| {
            let mut document = Document::new(scene, example);
            document.file_info_mut().contents = contents;
            document
        });
        let settings_file = settings::open_file();
        let settings = Settings::of(&settings_file);
        Self {
            documents: Documents::new(first),
            cache: RunCache::default(),
            next_view: ViewChoice::default(),
            refit: Refit::Immediate,
            player: Player::default(),
            selection: Selection::default(),
            interface,
            settings,
            settings_file,
            language: language.or(settings.language).unwrap_or_else(platform::system_language),
            course: Course::default(),
            practice: Practice::default(),
            lecture: Default::default(),
            slides: Default::default(),
            files: Files::default(),
        }
    }

    /// The document on the screen: a lesson's page, or else the sandbox's.
    pub(crate) fn document(&self) -> &Document {
        self.documents.current()
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.document().scene
    }

    pub(crate) fn view(&self) -> &View {
        &self.scene().view
    }

    pub(crate) fn dimension(&self) -> Dimension {
        self.scene().dimension
    }

    /// Whether time alone will change something, so that the window must stay awake.
    pub(crate) fn is_running(&self) -> bool {
        self.player.is_playing() || self.course.is_playing_solution() || self.files.is_working()
    }

    fn scene_mut(&mut self) -> &mut Scene {
        &mut self.documents.current_mut().scene
    }

    fn view_mut(&mut self) -> &mut View {
        &mut self.scene_mut().view
    }

    fn notify(&mut self, message: impl Into<String>) {
        self.interface.notices.push(message.into());
    }
}
