//! What the user is doing. Each case has its own state, and its own meaning for the keys.

use super::course::OpenPage;
use super::lecture::Lecture;
use super::practice::Practice;
use super::{Command, Model, Outline, Refit, Tab};
use crate::figure::Subject;
use crate::geometry::Dimension;
use crate::lesson::examples;
use crate::methods::Method;
use crate::scene::Scene;

#[derive(Default)]
pub(crate) struct Mode {
    pub(crate) activity: Activity,
    /// `Some` while the activity is presented to a room.
    pub(crate) lecture: Option<Lecture>,
}

#[derive(Default)]
pub(crate) enum Activity {
    #[default]
    Exploring,
    Drawing(Outline),
    Practising(Practice),
    Reading(OpenPage),
}

impl Mode {
    pub(crate) fn page(&self) -> Option<&OpenPage> {
        if let Activity::Reading(page) = &self.activity { Some(page) } else { None }
    }

    pub(super) fn page_mut(&mut self) -> Option<&mut OpenPage> {
        if let Activity::Reading(page) = &mut self.activity { Some(page) } else { None }
    }

    pub(crate) fn outline(&self) -> Option<&Outline> {
        if let Activity::Drawing(outline) = &self.activity { Some(outline) } else { None }
    }

    pub(crate) fn is_presenting(&self) -> bool {
        self.lecture.is_some()
    }

    pub(crate) fn is_practising(&self) -> bool {
        matches!(self.activity, Activity::Practising(_))
    }
}

impl Model {
    /// What a general command, such as the step that → asks for, means now. What lies in front has
    /// the first say: the help, then the lecture, then the activity.
    pub(super) fn interpret(&self, command: Command) -> Command {
        let command = match command {
            Command::Escape if self.interface.help => Command::ToggleHelp,
            _ if self.mode.is_presenting() => Lecture::interpret(command, || self.is_answer_due()),
            _ => command,
        };
        match self.mode.activity {
            Activity::Exploring => command,
            Activity::Drawing(_) => Outline::interpret(command),
            Activity::Practising(_) => Practice::interpret(command),
            Activity::Reading(_) => OpenPage::interpret(command),
        }
    }

    /// Ends the present activity, and begins `next`. Practice only pauses.
    pub(super) fn begin(&mut self, next: Activity) {
        self.judge_task();
        self.commit();
        let subject = if let Activity::Reading(open) = &next { open.selected() } else { None };
        match std::mem::replace(&mut self.mode.activity, next) {
            Activity::Reading(open) => {
                (self.interface.snap, self.interface.tab) = (open.sandbox_snap, Tab::Steps);
                self.course.closed = Some(open.lesson);
            }
            Activity::Practising(_) => self.exercises.is_paused = true,
            Activity::Exploring | Activity::Drawing(_) => {}
        }
        if let Some(open) = self.mode.page_mut() {
            let snap = open.page().snap;
            open.sandbox_snap = std::mem::replace(&mut self.interface.snap, snap);
            self.interface.tab = Tab::Steps;
        }
        let scene = self.mode.page().map(|open| open.page().setting.scene.clone());
        self.workspace.documents.set_page(scene);
        self.workspace.cache.given = None;
        self.start_afresh(subject);
    }

    /// Shows the sandbox's scene of this dimension.
    pub(super) fn switch_to(&mut self, dimension: Dimension) {
        self.begin(Activity::Exploring);
        self.workspace.documents.dimension = dimension;
        self.follow_practice();
    }

    /// Shows `scene` in place of the sandbox's scene of its dimension.
    pub(super) fn open_scene(&mut self, mut scene: Scene, example: Option<&'static str>) {
        std::mem::take(&mut self.workspace.next_view).apply(&mut scene.view);
        self.switch_to(scene.dimension);
        self.workspace.documents.current_mut().open(scene, example);
        self.follow_practice();
    }

    pub(super) fn open_example(&mut self, name: &'static str) {
        match examples::load(name) {
            Ok(scene) => self.open_scene(scene, Some(name)),
            Err(error) => self.messages.notify(error.to_string()),
        }
    }

    pub(super) fn set_method(&mut self, method: &'static dyn Method) {
        self.close_live();
        // A lesson's page is written for its own method.
        self.take_page_to_sandbox();
        self.workspace.set_method(method);
        self.interface.tab = Tab::Steps;
        self.follow_practice();
    }

    pub(super) fn toggle_presenting(&mut self) {
        match self.mode.lecture.take() {
            Some(_) => self.leave_slides(),
            None => self.mode.lecture = Some(Lecture::default()),
        }
        self.interface.tab = Tab::Steps;
        self.start_afresh(None);
    }

    /// While a solution plays, the scene changes with no edit.
    pub(super) fn commit(&mut self) {
        if !self.mode.page().is_some_and(OpenPage::is_playing_solution) {
            self.workspace.commit();
        }
    }

    fn start_afresh(&mut self, selected: Option<Subject>) {
        self.workspace.player.pause();
        self.workspace.selection.reset(selected);
        self.workspace.request_refit(Refit::Immediate);
    }
}
