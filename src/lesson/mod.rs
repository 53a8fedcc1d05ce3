//! Teaching material as data, and the checking of answers. A lesson's page is some text, a scene
//! and perhaps a task; `docs/lessons.md` has the format.

pub(crate) mod built_in;
mod change;
mod doubts;
mod error;
pub(crate) mod examples;
mod figures;
mod generated;
pub(crate) mod glossary;
mod goal;
pub(crate) mod link;
#[cfg(test)]
mod link_tests;
mod markup;
mod permissions;
pub(crate) mod practice;
mod quantity;
pub(crate) mod question;
mod read;
#[cfg(test)]
mod tests;

pub(crate) use error::LessonError;
pub(crate) use quantity::Reading;
pub(crate) use question::{Question, Reply};
pub(crate) use read::MAX_BYTES;

use crate::checking::starter;
use crate::checking::suite::Part;
use std::path::PathBuf;

use crate::figure::{Caption, Property, Staging};
use crate::methods::{RunFrame, Timeline};
use crate::scene::{Frame, Scene, Side};
use crate::text::{Language, tr};
use change::Change;
use goal::Condition;

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    /// Its name, if it is built in.
    pub(crate) name: Option<&'static str>,
    /// The file that it was read from, and which version of that file it was.
    pub(crate) file: Option<(PathBuf, u128)>,
    /// The text of that file, which a link or a book can carry.
    pub(crate) source: std::sync::Arc<str>,
    pub(crate) title: Words,
    /// At least one.
    pub(crate) pages: Vec<Page>,
}

#[derive(Clone, Debug)]
pub(crate) struct Page {
    /// What progress and links call it, however its title or its place may change.
    id: Option<String>,
    pub(crate) was: Option<FormerPage>,
    pub(crate) title: Words,
    pub(crate) text: Words,
    /// A longer proof, which is folded away.
    pub(crate) more: Option<Words>,
    /// TeX, a line each.
    pub(crate) formulas: Vec<String>,
    /// The paper's number for them.
    pub(crate) equation: Option<String>,
    pub(crate) setting: Setting,
    /// The first and the last frame to step through.
    pub(crate) steps: [Frame; 2],
    /// If there are any, the page has only these frames, each with its sentence for a caption.
    says: Vec<(Frame, Words)>,
    /// The line of the file that says so.
    steps_line: usize,
    /// Whether a caption stands under the figure.
    pub(crate) caption: bool,
    pub(crate) tools: Vec<Tool>,
    /// Its steps play as soon as it opens.
    pub(crate) plays: bool,
    pub(crate) snap: bool,
    /// While presenting, the answer waits for one more key press.
    pub(crate) hide_answer: bool,
    /// The body whose handles are out from the start.
    pub(crate) select: Option<Side>,
    /// `None` if everything may be changed.
    may_change: Option<Vec<Property>>,
    pub(crate) task: Option<Task>,
}

/// The page that one replaces, which had no id.
#[derive(Clone, Debug)]
pub(crate) struct FormerPage {
    pub(crate) title: String,
    /// From 1.
    number: usize,
    /// Without a task, it was done once it had been read.
    pub(crate) had_task: bool,
}

/// All that a reader can change on a page.
#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub(crate) scene: Scene,
    pub(crate) staging: Staging,
}

#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub(crate) ask: Words,
    /// What to take from it, once it is solved.
    pub(crate) done: Words,
    /// Why an attempt at the goal falls short.
    pub(crate) not_yet: Option<Words>,
    /// If there is one, the task has no goal.
    pub(crate) question: Option<Question>,
    /// Nor has it one with this.
    code: Option<CodeTask>,
    goal: Vec<Condition>,
    solution: Change,
    /// Attempts that the page must refuse.
    wrong: Vec<Change>,
}

/// What the reader's own program must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CodeTask {
    pub(crate) part: Part,
    /// The task of its starter.
    pub(crate) program: starter::Task,
}

/// A piece of the sandbox's side panel that a page can borrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Pairs,
    Algorithm,
    Simplex,
    Bounds,
    Johnson,
    Tolerance,
    Iterations,
    /// A button for each route of the course.
    Routes,
    Chart,
    Settings,
}

/// One text in each language that it was written in; there is at least one.
#[derive(Clone, Debug)]
pub(crate) struct Words([Option<String>; Language::NAMES.len()]);

impl Words {
    /// In the present language if possible.
    pub(crate) fn get(&self) -> &str {
        self.0[Language::current() as usize].as_deref().unwrap_or(self.original())
    }

    /// In the first language that it has, whatever the present one is.
    pub(crate) fn original(&self) -> &str {
        self.0.iter().flatten().next().map_or("", String::as_str)
    }
}

impl Lesson {
    /// The page that a link names: by its id, or by the number that it had before it had an id.
    pub(crate) fn page_named(&self, name: &str) -> Option<usize> {
        let Ok(number) = name.parse::<usize>() else {
            return self.pages.iter().position(|page| page.key() == name);
        };
        let former = self
            .pages
            .iter()
            .position(|page| page.was.as_ref().is_some_and(|was| was.number == number));
        former.or(number.checked_sub(1).filter(|&index| index < self.pages.len()))
    }

    /// With its number in the course, if it has one. The tour comes before the first.
    pub(crate) fn numbered_title(&self) -> String {
        match self.name.and_then(built_in::position) {
            Some(number @ 1..) => tr!("course.numbered", number = number, title = self.title.get()),
            _ => self.title.get().to_owned(),
        }
    }
}

impl Page {
    /// Its id or, without one, its title.
    pub(crate) fn key(&self) -> &str {
        self.id.as_deref().unwrap_or(self.title.original())
    }

    /// Whether stored progress means this page by `key`.
    pub(crate) fn is_called(&self, key: &str) -> bool {
        key == self.key() || self.was.as_ref().is_some_and(|was| was.title == key)
    }

    pub(crate) fn question(&self) -> Option<&Question> {
        self.task.as_ref()?.question.as_ref()
    }

    pub(crate) fn code_task(&self) -> Option<CodeTask> {
        self.task.as_ref()?.code
    }

    /// Whether its task is solved by changing the scene.
    pub(crate) fn has_goal(&self) -> bool {
        self.task.as_ref().is_some_and(|task| task.question.is_none() && task.code.is_none())
    }

    /// The frames to step through; at least one. A drag can take away all that were asked for.
    pub(crate) fn frames(&self, timeline: &Timeline) -> Vec<Frame> {
        let mut frames = timeline.between(self.steps);
        frames.retain(|&frame| self.says.is_empty() || self.sentence(frame).is_some());
        if frames.is_empty() { vec![timeline.resolve(self.steps[0])] } else { frames }
    }

    pub(crate) fn sentences(&self) -> impl Iterator<Item = &Words> {
        self.says.iter().map(|said| &said.1)
    }

    /// What the page itself says about a frame.
    pub(crate) fn sentence(&self, frame: Frame) -> Option<&Words> {
        self.says.iter().find(|said| said.0 == frame).map(|said| &said.1)
    }

    /// Its own sentence for the frame, or else the method's caption.
    pub(crate) fn caption_of(&self, frame: &RunFrame<'_>, reading: &Reading<'_>) -> Caption {
        match self.sentence(frame.frame) {
            Some(words) => Caption::new(reading.prose(words.get()).join(" "), String::new()),
            None => frame.caption(),
        }
    }

    /// The figure that takes the place of the page's once its question is answered.
    pub(crate) fn answer_figure(&self) -> Option<&Setting> {
        self.question()?.solved.as_deref()
    }

    /// Whether it is only a figure under a title, as a lecturer's slide is.
    pub(crate) fn is_bare(&self) -> bool {
        self.text.get().is_empty()
            && self.formulas.is_empty()
            && self.tools.is_empty()
            && self.task.is_none()
    }

    /// The page after the share `t` of the way to its task's solution.
    pub(crate) fn solved(&self, t: f64) -> Setting {
        let mut setting = self.answer_figure().filter(|_| t > 0.0).unwrap_or(&self.setting).clone();
        if let Some(task) = &self.task {
            task.solution.apply(&mut setting, t);
        }
        setting
    }

    /// The page after each of its task's wrong attempts.
    pub(crate) fn wrong_attempts(&self) -> impl Iterator<Item = Setting> {
        self.task.iter().flat_map(|task| &task.wrong).map(|attempt| {
            let mut setting = self.setting.clone();
            attempt.apply(&mut setting, 1.0);
            setting
        })
    }
}

impl Task {
    pub(crate) fn is_solved(&self, reading: &Reading<'_>) -> bool {
        self.question.is_none()
            && self.code.is_none()
            && self.goal.iter().all(|condition| condition.holds(reading))
    }
}
