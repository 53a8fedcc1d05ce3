//! Taking the course: the open page, moving through steps, pages and lessons, and tasks.

mod caption;
mod menu;
mod page;
mod panel;
mod progress;
mod sheet;
#[cfg(test)]
mod tests;
mod tools;
mod turning;

use std::rc::Rc;

use egui::Context;

pub(super) use menu::show as menu;

use super::document::Document;
use super::state::{Refit, State, Tab};
use crate::analysis::Analysis;
use crate::figure::{Staging, Subject, Symbol};
use crate::geometry::Dimension;
use crate::lesson::{Lesson, Page, Reading, built_in};
use crate::text::tr;
use progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    /// Into the course where it was left, or out of it.
    Toggle,
    /// A built-in lesson, by its place in the course.
    Lesson(usize),
    Page(usize),
    Reset,
    ShowSolution,
    /// Out of the course, taking the page's scene along.
    Sandbox,
}

#[derive(Default)]
pub(super) struct Course {
    pub(super) open: Option<Open>,
    progress: Progress,
    /// The lesson that was closed last, which may be from a file.
    closed: Option<Rc<Lesson>>,
    /// The symbol under the pointer.
    pub(super) pointed: Option<Symbol>,
}

/// The page that is being read.
pub(super) struct Open {
    lesson: Rc<Lesson>,
    page: usize,
    /// Its own, so that the sandbox's scenes stay as they are.
    pub(super) document: Document,
    staging: Staging,
    solution: Solution,
    /// The sandbox's dimension and snapping, to come back to.
    sandbox: (Dimension, bool),
    /// Some text did not fit its panel on the last frame.
    overflows: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Solution {
    Hidden,
    Asked,
    /// Being played since this time.
    Moving(f64),
    Shown,
}

impl Open {
    fn page(&self) -> &Page {
        &self.lesson.pages[self.page]
    }

    fn reading<'a>(&'a self, analysis: &'a Analysis) -> Reading<'a> {
        let (opening, scene) = (&self.page().setting.scene, &self.document.scene);
        Reading { opening, scene, analysis, staging: self.staging }
    }
}

/// The lesson's panels, in place of the sandbox's.
pub(super) fn show(ctx: &Context, state: &mut State) {
    state.follow_page(ctx);
    panel::show(ctx, state);
    caption::show(ctx, state);
}

impl State {
    /// The open built-in lesson's name, and the page from 0.
    pub(super) fn lesson_page(&self) -> Option<(&str, usize)> {
        let open = self.course.open.as_ref()?;
        Some((open.lesson.name?, open.page))
    }

    /// Opens a page, from 0, of a built-in lesson. Says whether there is such a page.
    pub(super) fn open_lesson_page(&mut self, name: &str, page: usize) -> bool {
        let lesson = built_in::load(name).ok().filter(|lesson| page < lesson.pages.len());
        lesson.map(|lesson| self.open_page(lesson, page)).is_some()
    }

    pub(super) fn open_lesson(&self) -> Option<Rc<Lesson>> {
        self.course.open.as_ref().map(|open| open.lesson.clone())
    }

    /// The open page, of a built-in lesson or any other, and how its values are read.
    pub(super) fn page<'a>(&'a self, analysis: &'a Analysis) -> Option<(&'a Page, Reading<'a>)> {
        self.course.open.as_ref().map(|open| (open.page(), open.reading(analysis)))
    }

    pub(super) fn in_lesson(&self) -> bool {
        self.course.open.is_some()
    }

    pub(super) fn staging(&self) -> Staging {
        self.course.open.as_ref().map(|open| open.staging).unwrap_or_default()
    }

    /// `page` must be one of the lesson's.
    pub(super) fn open_page(&mut self, lesson: Rc<Lesson>, page: usize) {
        let sandbox = match self.course.open.take() {
            Some(open) => open.sandbox,
            None => {
                self.settle();
                (self.dimension, self.snap)
            }
        };
        let Page { setting, snap, select, .. } = &lesson.pages[page];
        (self.dimension, self.snap) = (setting.scene.dimension, *snap);
        let (document, staging) = (Document::new(setting.scene.clone(), None), setting.staging);
        let subject = select.map(|side| match setting.scene.body(side).is_union() {
            true => Subject::Body(side, 0),
            false => Subject::Part(side, 0),
        });
        let saved = self.course.progress.visit(&lesson, page);
        let (solution, overflows) = (Solution::Hidden, false);
        self.course.open =
            Some(Open { lesson, page, document, staging, solution, sandbox, overflows });
        self.change_scenery(subject);
        self.report(saved);
    }

    /// Back to the sandbox as it was left.
    pub(super) fn close_lesson(&mut self) {
        if let Some(open) = self.course.open.take() {
            (self.dimension, self.snap) = open.sandbox;
            (self.course.closed, self.course.pointed) = (Some(open.lesson), None);
            self.change_scenery(None);
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let Some(open) = &mut self.course.open else {
            return match action {
                Action::Toggle => self.resume(),
                Action::Lesson(place) => self.begin(place),
                _ => {}
            };
        };
        let (lesson, page) = (open.lesson.clone(), open.page);
        match action {
            Action::Toggle => self.close_lesson(),
            Action::Lesson(place) => self.begin(place),
            Action::Page(page) if page < lesson.pages.len() => self.open_page(lesson, page),
            Action::Reset => self.open_page(lesson, page),
            Action::ShowSolution if open.page().task.is_some() => open.solution = Solution::Asked,
            Action::Sandbox => {
                let mut scene = open.document.scene.clone();
                open.page().title.get().clone_into(&mut scene.title);
                scene.view.camera.fitted = true;
                self.close_lesson();
                self.dimension = scene.dimension;
                self.document().open(scene, None);
            }
            Action::Page(_) | Action::ShowSolution => {}
        }
    }

    /// Opens a built-in lesson where it was left, or at its start if it was read to the end.
    fn begin(&mut self, place: usize) {
        if let Some(lesson) = built_in::all().get(place) {
            let page = self.course.progress.bookmark(lesson);
            self.open_page(lesson.clone(), if page + 1 == lesson.pages.len() { 0 } else { page });
        }
    }

    fn resume(&mut self) {
        if let Some(lesson) = self.course.to_resume() {
            let page = self.course.progress.bookmark(&lesson);
            self.open_page(lesson, page);
        }
    }

    fn change_scenery(&mut self, selected: Option<Subject>) {
        (self.playing, self.lit, self.tab) = (None, None, Tab::Steps);
        self.close_question();
        self.select(selected);
        self.trail.clear();
        self.ask_refit(Refit::Jump);
    }

    /// Progress that cannot be kept is worth one notice, not one a page.
    fn report(&mut self, saved: Result<(), String>) {
        if let Err(reason) = saved
            && !std::mem::replace(&mut self.course.progress.warned, true)
        {
            self.notices.push(tr!("course.unsaved", reason = reason));
        }
    }
}

impl Course {
    fn to_resume(&self) -> Option<Rc<Lesson>> {
        let saved = || built_in::load(self.progress.last()?).ok();
        self.closed.clone().or_else(saved).or_else(|| built_in::all().first().cloned())
    }

    /// While a solution plays, the scene changes with no hand on it.
    pub(super) fn is_moving(&self) -> bool {
        self.open.as_ref().is_some_and(|open| matches!(open.solution, Solution::Moving(_)))
    }
}
