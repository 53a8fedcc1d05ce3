//! Reading an open lesson file again when its author has saved it.

use crate::app::model::Model;
use crate::lesson::Lesson;
use crate::platform;
use crate::text::tr;

/// What is known of the open lesson's file since it was opened.
#[derive(Default)]
pub(super) struct Watch {
    /// The last version that could not be read, so that it is reported once.
    refused: Option<u128>,
    /// The notices about the last version, which the next one takes back.
    pub(super) notices: Vec<String>,
}

impl Model {
    pub(crate) fn watches_a_file(&self) -> bool {
        self.mode.page().is_some_and(|open| open.lesson.file.is_some())
            || platform::HAS_FILES && self.live().is_some()
    }

    /// Stays on the same page and step. A version with a mistake in it leaves the old one open.
    pub(in crate::app::model) fn reload_lesson_if_saved(&mut self) {
        let Some(open) = self.mode.page() else { return };
        let Some((path, read)) = &open.lesson.file else { return };
        let is_new =
            |version: &u128| version != read && Some(*version) != self.course.watch.refused;
        let Some(version) = platform::version_of(path).filter(is_new) else { return };
        let (title, index) = (open.page().title.original().to_owned(), open.index);
        let (lesson, frame) = (platform::open_lesson(path), self.view().frame);
        let outdated = std::mem::take(&mut self.course.watch.notices);
        self.messages.notices.retain(|notice| !outdated.contains(notice));
        match lesson {
            Ok(lesson) => {
                let page = same_page(&lesson, &title, index);
                self.open_lesson_at(lesson, page);
                self.go_to_if_offered(frame);
            }
            Err(error) => {
                let notice = tr!("course.not_reloaded", error = error);
                self.course.watch = Watch { refused: Some(version), notices: vec![notice.clone()] };
                self.messages.notify(notice);
            }
        }
    }
}

/// The nearest page with this title or, if it has been renamed, the one in its place.
fn same_page(lesson: &Lesson, title: &str, index: usize) -> usize {
    let titled = (0..lesson.pages.len()).filter(|&i| lesson.pages[i].title.original() == title);
    titled.min_by_key(|i| i.abs_diff(index)).unwrap_or(index.min(lesson.pages.len() - 1))
}
