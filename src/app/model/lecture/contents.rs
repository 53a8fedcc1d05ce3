//! The table of contents: every page, example and method that can be gone to while presenting.

use std::rc::Rc;

use crate::app::model::Model;
use crate::geometry::Dimension;
use crate::lesson::examples;
use crate::lesson::{Lesson, built_in};
use crate::methods::{METHODS, Method};
use crate::text::{example_title, tr};

/// A place in the table of contents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub(crate) section: usize,
    /// `None` while the cursor is on the section itself.
    pub(crate) entry: Option<usize>,
}

pub(crate) struct Section {
    pub(crate) title: String,
    /// At least one.
    pub(crate) entries: Vec<Entry>,
}

pub(crate) struct Entry {
    pub(crate) title: String,
    target: Target,
}

enum Target {
    Page(Rc<Lesson>, usize),
    Example(&'static str),
    Method(&'static dyn Method),
}

impl Section {
    fn of_lesson(lesson: &Rc<Lesson>) -> Self {
        let numbered =
            |place: usize, title: &str| tr!("course.numbered", number = place + 1, title = title);
        let entries = lesson.pages.iter().enumerate().map(|(index, page)| Entry {
            title: numbered(index, page.title.get()),
            target: Target::Page(lesson.clone(), index),
        });
        Self { title: lesson.numbered_title(), entries: entries.collect() }
    }

    fn of_examples(title: &str, dimension: Dimension) -> Self {
        let entry =
            |name| Entry { title: example_title(name).into(), target: Target::Example(name) };
        Self { title: title.into(), entries: examples::names_in(dimension).map(entry).collect() }
    }

    fn of_methods() -> Self {
        let entry = |&method: &&'static dyn Method| Entry {
            title: method.title().into(),
            target: Target::Method(method),
        };
        let entries = METHODS.iter().map(entry).collect();
        Self { title: tr!("lecture.contents.methods").into(), entries }
    }
}

impl Model {
    pub(crate) fn contents(&self) -> Vec<Section> {
        let mut sections: Vec<_> = self.course.files.iter().map(Section::of_lesson).collect();
        sections.extend([
            Section::of_examples(tr!("lecture.contents.examples_2d"), Dimension::Two),
            Section::of_examples(tr!("lecture.contents.examples_3d"), Dimension::Three),
            Section::of_methods(),
        ]);
        sections.extend(built_in::all().iter().map(Section::of_lesson));
        sections
    }

    /// It opens with the cursor on what is being shown.
    pub(super) fn open_contents(&mut self) {
        let on_screen = |(section, Section { entries, .. }): (usize, &Section)| {
            let entry = entries.iter().position(|entry| self.is_on_screen(&entry.target))?;
            Some(Cursor { section, entry: Some(entry) })
        };
        let cursor = self.contents().iter().enumerate().find_map(on_screen);
        self.apply_lecture(super::LectureCommand::MoveCursor(cursor.unwrap_or_default()));
        self.workspace.player.pause();
    }

    fn is_on_screen(&self, target: &Target) -> bool {
        match (target, self.mode.page()) {
            (Target::Page(lesson, index), Some(open)) => {
                Rc::ptr_eq(lesson, &open.lesson) && *index == open.index
            }
            (Target::Example(name), None) => self.document().example == Some(name),
            _ => false,
        }
    }

    pub(super) fn open_entry(&mut self, Cursor { section, entry }: Cursor) {
        let section = self.contents().into_iter().nth(section);
        let entry = section.and_then(|it| it.entries.into_iter().nth(entry.unwrap_or(0)));
        match entry.map(|entry| entry.target) {
            Some(Target::Page(lesson, index)) => self.open_page(lesson, index),
            Some(Target::Example(name)) => self.open_example(name),
            Some(Target::Method(method)) => self.set_method(method),
            None => {}
        }
    }
}
