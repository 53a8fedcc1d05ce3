//! The browser's Back and Forward buttons. Each link that is entered, and each lesson that is opened
//! or closed, is an entry of the history. Turning a page only changes the entry's address.

use std::collections::HashMap;

use crate::app::model::{Command, FileCommand, Model, Sandbox, place};
use crate::platform::HistoryEntry;

#[derive(Default)]
pub(super) struct History {
    /// The entry that the screen belongs to.
    shown: Option<u32>,
    /// The built-in lesson that this entry is for.
    lesson: Option<String>,
    /// The address of the sandbox, for when the lesson is closed.
    sandbox_fragment: String,
    /// What the sandbox held when an entry was left, edits and all. A lesson's address says enough.
    left: HashMap<u32, Sandbox>,
    /// The screen has changed because the browser has moved, which makes no new entry.
    has_moved: bool,
    /// That change takes several frames, as when a draft is read.
    is_arriving: bool,
}

#[derive(Debug, PartialEq)]
pub(super) enum NewAddress {
    Push(String),
    Replace(String),
}

impl History {
    /// Before a frame: what brings the screen to the entry that the browser is on.
    pub(super) fn follow(&mut self, model: &Model, entry: &HistoryEntry) -> Option<Command> {
        let before = self.shown.replace(entry.id);
        self.has_moved = before != Some(entry.id);
        let before = before.filter(|_| self.has_moved)?;
        self.remember(model, before);
        let (place, link) =
            (entry.id.to_string(), Some(entry.fragment.clone()).filter(|it| !it.is_empty()));
        Some(match self.left.remove(&entry.id) {
            Some(sandbox) => FileCommand::Return(sandbox).into(),
            None if link.is_some() || place::is_noted(&place) => Command::ComeBack { place, link },
            None => FileCommand::Return(model.sandbox()).into(),
        })
    }

    /// After a frame: what brings the address to the screen.
    pub(super) fn lead(&mut self, model: &Model, entry: &HistoryEntry) -> Option<NewAddress> {
        if model.is_coming_back() {
            self.is_arriving = true;
            return None;
        }
        self.has_moved |= std::mem::take(&mut self.is_arriving);
        let lesson = model.lesson_page().map(|(name, _)| name.to_owned());
        let is_new = lesson != self.lesson && !self.has_moved;
        if is_new {
            self.remember(model, entry.id);
        } else if lesson.is_none() {
            self.sandbox_fragment.clone_from(&entry.fragment);
        }
        self.lesson = lesson;
        let page = model.lesson_link().and_then(|link| link.write().ok());
        let fragment = page.unwrap_or_else(|| self.sandbox_fragment.clone());
        if is_new {
            return Some(NewAddress::Push(fragment));
        }
        (fragment != entry.fragment).then_some(NewAddress::Replace(fragment))
    }

    /// Takes note of the entry that a `Push` has made.
    pub(super) fn pushed(&mut self, entry: Option<HistoryEntry>) {
        self.shown = entry.map(|entry| entry.id);
    }

    fn remember(&mut self, model: &Model, id: u32) {
        if self.lesson.is_none() {
            self.left.insert(id, model.sandbox());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::model::{CourseCommand, DialogCommand};
    use crate::app::tests::Driver;
    use crate::lesson::link::Link;

    struct Browser {
        driver: Driver,
        history: History,
        entries: Vec<HistoryEntry>,
        place: usize,
    }

    impl Browser {
        fn new() -> Self {
            let entries = vec![HistoryEntry { id: 0, fragment: String::new() }];
            let mut browser =
                Self { driver: Driver::new(), history: History::default(), entries, place: 0 };
            browser.frame(|_| ());
            browser
        }

        fn frame(&mut self, act: impl FnOnce(&mut Driver)) {
            let entry = self.entries[self.place].clone();
            if let Some(command) = self.history.follow(self.driver.model(), &entry) {
                self.driver.app.apply(command);
            }
            act(&mut self.driver);
            match self.history.lead(self.driver.model(), &entry) {
                Some(NewAddress::Replace(fragment)) => self.entries[self.place].fragment = fragment,
                Some(NewAddress::Push(fragment)) => {
                    self.push(fragment);
                    self.history.pushed(self.entries.last().cloned());
                }
                None => {}
            }
        }

        fn push(&mut self, fragment: String) {
            let id = self.entries.last().unwrap().id + 1;
            self.place += 1;
            self.entries.splice(self.place.., [HistoryEntry { id, fragment }]);
        }

        fn go(&mut self, by: isize) -> (Option<usize>, f64) {
            self.place = self.place.strict_add_signed(by);
            self.frame(|_| ());
            (
                self.driver.model().lesson_page().map(|it| it.1),
                self.driver.scene().distance().distance,
            )
        }
    }

    #[test]
    fn back_and_forward_give_each_view_as_it_was_left() {
        let mut browser = Browser::new();
        browser.frame(|driver| driver.edit(|scene| scene.bodies[0].parts[0].radius = 0.5));
        browser.frame(|driver| driver.app.apply(CourseCommand::Begin(0)));
        browser.frame(|driver| driver.app.apply(CourseCommand::Page(2)));
        let scene = crate::methods::parse("a.points = [[0, 0]]\nb.points = [[7, 0]]").unwrap();
        let link = Link::Scene(Box::new(scene)).write().unwrap();
        browser.frame(|driver| driver.app.apply(DialogCommand::Contents));
        browser.push(link.clone());
        assert_eq!(browser.go(0), (None, 7.0));
        assert!(browser.driver.model().dialogs.shown().is_none());

        assert_eq!(browser.go(-1).0, Some(2));
        assert_eq!(browser.go(-1), (None, 1.5));
        assert_eq!(browser.go(2), (None, 7.0));
        assert_eq!(browser.entries.len(), 3);

        browser.frame(|driver| driver.type_text("l"));
        browser.frame(|driver| driver.type_text("l"));
        assert_eq!(browser.entries[4].fragment, link);
        assert_eq!(browser.go(-1).0, Some(2));
    }
}
