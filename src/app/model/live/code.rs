//! The text of a program that is written in the page. It is stored at each change, and a text that
//! is replaced in any other way than by typing is kept as an earlier version.

use crate::checking::starter::{self, Language, Task};
use crate::platform::{self, storage};

pub(crate) struct Code {
    pub(crate) language: &'static Language,
    pub(crate) task: Task,
    pub(crate) text: String,
    /// What was in the storage when that was last read or written.
    stored: Option<String>,
    /// Why the text is not there.
    pub(crate) unsaved: Option<String>,
    /// The earlier versions that could not be stored.
    unstored: Vec<(u64, String)>,
}

fn load(name: &str) -> Option<String> {
    storage::load(name).ok().flatten().map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

impl Code {
    /// As it was left, or else the starter.
    pub(super) fn open(language: &'static Language, task: Task) -> Self {
        let text = starter::text(language, task, false);
        let mut code =
            Self { language, task, text, stored: None, unsaved: None, unstored: Vec::new() };
        code.adopt_stored();
        code
    }

    /// In the storage, so every later release must look for it.
    pub(super) fn name(&self) -> String {
        format!("program-{}-{}", self.task.name(), self.language.file)
    }

    pub(super) fn edit(&mut self, text: String) {
        // Another tab has been quicker.
        if let Some(theirs) = load(&self.name()).filter(|it| Some(it) != self.stored.as_ref()) {
            self.keep(theirs, platform::now());
        }
        self.unsaved = storage::store(&self.name(), text.as_bytes()).err();
        (self.stored, self.text) = (load(&self.name()), text);
    }

    /// Takes over what another tab has stored, and says whether there was any such.
    pub(super) fn adopt_stored(&mut self) -> bool {
        let Some(theirs) = load(&self.name()).filter(|it| Some(it) != self.stored.as_ref()) else {
            return false;
        };
        if self.unsaved.take().is_some() {
            self.keep(self.text.clone(), platform::now());
        }
        (self.stored, self.text) = (Some(theirs.clone()), theirs);
        true
    }

    /// Says whether the old text had to be kept. `now` is in seconds since 1970.
    pub(super) fn replace(&mut self, text: String, now: u64) -> bool {
        let is_kept = text != self.text && self.keep(self.text.clone(), now);
        self.edit(text);
        is_kept
    }

    /// The starter and the solution can be had again.
    fn keep(&mut self, text: String, now: u64) -> bool {
        if [false, true]
            .into_iter()
            .any(|solution| text == starter::text(self.language, self.task, solution))
        {
            return false;
        }
        let earlier = self.earlier();
        if earlier.iter().all(|it| it.1 != text) {
            // The time is its name, so no two may share one.
            let time = earlier.first().map_or(now, |newest| now.max(newest.0 + 1));
            if storage::store(&format!("{}.{time}", self.name()), text.as_bytes()).is_err() {
                self.unstored.push((time, text));
            }
        }
        true
    }

    /// Each with the time at which it was replaced, the newest first.
    pub(crate) fn earlier(&self) -> Vec<(u64, String)> {
        let prefix = self.name() + ".";
        let version =
            |name: String| Some((name.strip_prefix(&prefix)?.parse().ok()?, load(&name)?));
        let mut all: Vec<_> =
            storage::names().into_iter().filter_map(version).chain(self.unstored.clone()).collect();
        all.sort_by(|p, q| q.cmp(p));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open() -> Code {
        Code::open(&starter::LANGUAGES[0], Task::Distance)
    }

    fn earlier(code: &Code) -> Vec<String> {
        code.earlier().into_iter().map(|it| it.1).collect()
    }

    #[test]
    fn a_text_is_there_after_a_reload_under_the_name_that_releases_share() {
        open().edit("x = 1".into());
        assert_eq!(open().text, "x = 1");
        assert_eq!(load("program-distance-gjk.py").as_deref(), Some("x = 1"));
        assert!(Code::open(&starter::LANGUAGES[0], Task::Depth).text.contains("def epa_2d"));
    }

    #[test]
    fn starting_again_keeps_each_old_text_once() {
        let (mut code, starter) = (open(), open().text);
        assert!(!code.replace("first".into(), 5));
        for text in ["second", "first", &starter] {
            assert!(code.replace(text.into(), 5));
        }
        assert_eq!(earlier(&open()), ["second", "first"]);
    }

    #[test]
    fn two_tabs_follow_each_other_and_lose_neither_text() {
        let (mut one, mut two) = (open(), open());
        one.edit("a".into());
        assert!(two.adopt_stored() && two.text == "a" && !two.adopt_stored());
        one.edit("ab".into());
        two.edit("ac".into());
        assert!(one.adopt_stored() && one.text == "ac");
        assert_eq!(earlier(&one), ["ab"]);
    }
}
