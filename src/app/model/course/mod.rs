//! Taking the course: the open page, opening and closing lessons, and progress.

mod locks;
mod navigation;
mod number;
mod progress;
mod reload;
mod task;

use std::rc::Rc;

pub(crate) use number::Number;
pub(crate) use task::{Solution, TaskState};

use super::stored::StoredTable;
use super::{Activity, Command, Model, Tab, files};
use crate::figure::{Conditions, Sketch, Staging};
use crate::lesson::examples;
use crate::lesson::{Lesson, Page, Reading, Reply, built_in};
use crate::methods::{Run, Timeline};
use crate::scene::Frame;
use crate::text::tr;
use progress::Progress;

#[derive(Clone)]
pub(crate) enum CourseCommand {
    /// Goes into the course where it was left, or out of it.
    Toggle,
    /// Opens a built-in lesson where it was left. The number is its place in the course.
    Begin(usize),
    /// Opens any lesson at its first page.
    Open(Rc<Lesson>),
    /// The same at the page with this index, which it must have.
    OpenAt(Rc<Lesson>, usize),
    /// Opens a page of the open lesson, counted from 0.
    Page(usize),
    /// Goes on or back by one key press: through the page's steps, its solution and the pages.
    Step(isize),
    /// Goes this many pages on. With 0, the page starts again.
    Turn(isize),
    /// Moves up or down the choices of the page's question.
    Choose(isize),
    /// Answers with the choice in focus.
    Confirm,
    Reset,
    ShowSolution,
    /// What was typed for the page's question, or the number of a choice.
    Answer(String),
    /// The app was started with nothing to open, so a newcomer is offered the tour.
    OfferTour,
    SkipTour,
    /// Sets the conditions on λ, on a page that has switches for them.
    Conditions(Conditions),
    /// Says what may be changed on this page, to a reader who has tried something else.
    ExplainLocks,
    /// Leaves the course, and takes the page's scene along.
    Sandbox,
    SaveProgress,
    AskForProgress,
}

#[derive(Default)]
pub(crate) struct Course {
    progress: Progress,
    /// The lesson that was closed last, which may be from a file.
    pub(super) closed: Option<Rc<Lesson>>,
    /// The lessons from files that have been opened, so that a lecturer can go back to them.
    pub(super) files: Vec<Rc<Lesson>>,
    watch: reload::Watch,
    pub(super) may_offer_tour: bool,
}

/// The page that is being read.
pub(crate) struct OpenPage {
    pub(crate) lesson: Rc<Lesson>,
    pub(crate) index: usize,
    pub(crate) solution: Solution,
    /// What the last answer to the page's question was found to be.
    pub(crate) reply: Option<Reply>,
    /// The wrong answers so far. The same one given again is no further attempt.
    wrong: Vec<String>,
    /// The choice that the arrow keys are on.
    pub(crate) focus: Option<usize>,
    /// Whether the task's goal held when the last gesture ended.
    met_goal: bool,
    /// The figure of the question's answer has taken the place of the page's.
    shows_answer: bool,
    staging: Staging,
    /// Whether the sandbox had snapping on, since each page sets its own.
    pub(super) sandbox_snap: bool,
}

impl OpenPage {
    pub(crate) fn page(&self) -> &Page {
        &self.lesson.pages[self.index]
    }

    /// The frames to step through. The figure of an answer has one.
    pub(crate) fn frames(&self, timeline: &Timeline) -> Vec<Frame> {
        match self.page().answer_figure().filter(|_| self.shows_answer) {
            Some(setting) => vec![timeline.resolve(setting.scene.view.frame)],
            None => self.page().frames(timeline),
        }
    }

    pub(crate) fn misses(&self) -> usize {
        self.wrong.len()
    }

    pub(super) fn interpret(command: Command) -> Command {
        match command {
            Command::Step(count) => CourseCommand::Step(count).into(),
            Command::Skip(count) => CourseCommand::Turn(count).into(),
            Command::Choose(by) => CourseCommand::Choose(by).into(),
            Command::Confirm => CourseCommand::Confirm.into(),
            // A page has no room for these two tabs.
            Command::ToggleTab(Tab::Code | Tab::Table) => Command::Tab(Tab::Steps),
            other => other,
        }
    }

    fn set_conditions(&mut self, conditions: Conditions) {
        if let Some(Sketch::Combinations(old)) = &mut self.staging.sketch {
            *old = conditions;
        }
    }
}

impl Course {
    /// With no progress, and none is stored.
    pub(super) fn in_memory() -> Self {
        let (closed, files, watch, may_offer_tour) = Default::default();
        let progress = Progress { file: StoredTable::in_memory(), warned: false };
        Self { progress, closed, files, watch, may_offer_tour }
    }

    /// Whether a page has been read, and its task, if it has one, solved.
    pub(crate) fn is_done(&self, lesson: &Lesson, page: &Page) -> bool {
        self.progress.is_done(lesson, page)
    }

    /// Whether any lesson has been opened, in this run or an earlier one.
    pub(crate) fn is_started(&self) -> bool {
        self.closed.is_some() || self.progress.last().is_some()
    }

    pub(crate) fn lesson_to_resume(&self) -> Option<Rc<Lesson>> {
        let saved = || built_in::load(self.progress.last()?).ok();
        self.closed.clone().or_else(saved).or_else(|| built_in::all().first().cloned())
    }

    pub(super) fn progress_file(&mut self) -> &mut StoredTable {
        &mut self.progress.file
    }
}

impl Model {
    pub(super) fn apply_course(&mut self, command: CourseCommand) {
        match (command, self.mode.page_mut()) {
            (CourseCommand::Toggle, Some(_)) => self.begin(Activity::Exploring),
            (CourseCommand::Toggle, None) => self.resume_course(),
            (CourseCommand::Begin(place), _) => self.begin_lesson(place),
            (CourseCommand::Open(lesson), _) => self.open_lesson_at(lesson, 0),
            (CourseCommand::OpenAt(lesson, index), _) => self.open_page(lesson, index),
            (CourseCommand::OfferTour, _) => self.course.may_offer_tour = true,
            (CourseCommand::SkipTour, _) => self.skip_tour(),
            (CourseCommand::SaveProgress, _) => files::export::progress(self),
            (CourseCommand::AskForProgress, _) => files::open::ask_for_progress(self),
            (_, None) => {}
            (CourseCommand::Page(page), _) => self.go_to_page(page),
            (CourseCommand::Step(count), _) => self.step_in_lesson(count),
            (CourseCommand::Turn(count), _) => _ = self.turn_page(count),
            (CourseCommand::Reset, _) => _ = self.turn_page(0),
            (CourseCommand::ShowSolution, Some(open)) => open.ask_for_solution(),
            (CourseCommand::Choose(by), Some(open)) => open.move_focus(by),
            (CourseCommand::Confirm, Some(&mut OpenPage { focus, .. })) => {
                focus.inspect(|choice| self.answer_question(&(choice + 1).to_string()));
            }
            (CourseCommand::Answer(typed), _) => self.answer_question(&typed),
            (CourseCommand::Conditions(conditions), Some(open)) => open.set_conditions(conditions),
            (CourseCommand::ExplainLocks, _) => self.explain_locks(),
            (CourseCommand::Sandbox, _) => self.take_page_to_sandbox(),
        }
    }

    pub(crate) fn in_lesson(&self) -> bool {
        self.mode.page().is_some()
    }

    /// Whether a lesson or practice has a question on the screen, answered or not.
    pub(crate) fn shows_question(&self) -> bool {
        self.mode.page().is_some_and(|open| open.page().question().is_some())
            || self.asked().is_some()
    }

    /// Whether a field waits for an answer. An audience answers a lesson's question aloud.
    pub(crate) fn awaits_typed_answer(&self) -> bool {
        let is_typed =
            |open: &OpenPage| open.page().question().is_some_and(|it| it.choices.is_empty());
        let on_a_page = self.mode.page().is_some_and(is_typed) && !self.mode.is_presenting();
        on_a_page && self.meets_goal() == Some(false)
            || self
                .asked()
                .is_some_and(|asked| asked.question.typed.is_some() && asked.reply.is_none())
    }

    /// Until a lesson is opened or the offer is declined, and only on the opening screen.
    pub(crate) fn offers_tour(&self) -> bool {
        let is_new = self.course.may_offer_tour
            && !self.course.is_started()
            && !self.course.progress.has_skipped_tour();
        let is_opening =
            self.document().example == Some(examples::OPENING[0]) && self.document().is_as_opened();
        is_new
            && is_opening
            && self.view().frame == Frame::START
            && !self.in_lesson()
            && self.wanted_live().is_none()
            && !self.mode.is_presenting()
    }

    pub(super) fn skip_tour(&mut self) {
        self.course.may_offer_tour = false;
        let saved = self.course.progress.skip_tour();
        self.report_progress_error(saved);
    }

    /// The open built-in lesson's name, and the page, counted from 0.
    pub(crate) fn lesson_page(&self) -> Option<(&str, usize)> {
        let open = self.mode.page()?;
        Some((open.lesson.name?, open.index))
    }

    /// The open page, of a built-in lesson or any other, and what its values are read from.
    pub(crate) fn page<'a>(&'a self, run: &'a Run) -> Option<(&'a Page, Reading<'a>)> {
        let open = self.mode.page()?;
        let (page, scene) = (open.page(), self.scene());
        Some((page, Reading::new(&page.setting.scene, scene, run, open.staging)))
    }

    pub(crate) fn staging(&self) -> Staging {
        let staging = self.mode.page().map(|open| open.staging).unwrap_or_default();
        self.staged_for_lecture(Staging { tight: self.interface.fills_panes, ..staging })
    }

    /// Pages that would take long to check get their notes only when they are opened.
    pub(super) fn open_lesson_at(&mut self, lesson: Rc<Lesson>, page: usize) {
        // The tests have checked the built-in ones.
        if lesson.name.is_none() {
            self.course.watch.notices = lesson.doubts(lesson.quick_pages());
            self.messages.notices.extend_from_slice(&self.course.watch.notices);
            // A file that is opened again takes the place of its earlier version.
            self.course.files.retain(|file| file.title.original() != lesson.title.original());
            self.course.files.insert(0, lesson.clone());
        }
        self.open_page(lesson, page);
    }

    /// Opens a built-in lesson where it was left, or at its start if it was read to the end.
    pub(super) fn begin_lesson(&mut self, place: usize) {
        if let Some(lesson) = built_in::all().get(place) {
            let page = self.course.progress.bookmark(lesson);
            self.open_page(lesson.clone(), if page + 1 == lesson.pages.len() { 0 } else { page });
        }
    }

    pub(super) fn resume_course(&mut self) {
        if let Some(lesson) = self.course.lesson_to_resume() {
            let page = self.course.progress.bookmark(&lesson);
            self.open_page(lesson, page);
        }
    }

    pub(super) fn go_to_page(&mut self, index: usize) {
        if let Some(open) = self.mode.page().filter(|open| index < open.lesson.pages.len()) {
            self.open_page(open.lesson.clone(), index);
        }
    }

    /// `index` must be that of one of the lesson's pages.
    pub(super) fn open_page(&mut self, lesson: Rc<Lesson>, index: usize) {
        let (page, solution) = (&lesson.pages[index], Solution::Hidden);
        let (reply, wrong, focus, met_goal, sandbox_snap) = Default::default();
        let staging = page.setting.staging;
        let open = OpenPage {
            lesson: lesson.clone(),
            index,
            solution,
            reply,
            wrong,
            focus,
            met_goal,
            shows_answer: false,
            staging,
            sandbox_snap,
        };
        self.begin(Activity::Reading(open));
        if page.plays && !self.settings.reduced_motion {
            self.workspace.player.resume();
        }
        if lesson.name.is_none() && index >= lesson.quick_pages() {
            let doubts = self.with_runner(|runner| page.doubts(index + 1, runner));
            self.messages.notices.retain(|notice| !doubts.contains(notice));
            self.messages.notices.extend(doubts);
        }
        if let Some(lecture) = &mut self.mode.lecture {
            lecture.begin_page(page.hide_answer);
        }
        let saved = self.course.progress.visit(&lesson, index);
        self.report_progress_error(saved);
    }

    /// Does nothing outside a lesson.
    pub(super) fn take_page_to_sandbox(&mut self) {
        let Some(open) = self.mode.page() else { return };
        let (mut scene, edited) = (self.scene().clone(), self.document().unsaved().is_some());
        open.page().title.get().clone_into(&mut scene.title);
        scene.view.camera.fitted = true;
        self.open_scene(scene, None);
        if edited {
            // The page would not give these edits again.
            self.workspace.documents.current_mut().file_info_mut().saved = None;
        }
    }

    /// Nothing that has been done on this machine is undone by it.
    pub(super) fn add_saved_progress(&mut self, saved: &toml_edit::DocumentMut) {
        let stored = self.course.progress.add_saved(saved);
        self.report_progress_error(stored);
    }

    /// The user is told once that progress cannot be saved, and not on every page.
    fn report_progress_error(&mut self, saved: Result<(), String>) {
        if let Err(reason) = saved
            && !std::mem::replace(&mut self.course.progress.warned, true)
        {
            self.messages.notify(match crate::platform::HAS_FILES {
                true => tr!("course.unsaved", reason = reason),
                false => tr!("web.progress_unsaved", reason = reason),
            });
        }
    }
}
