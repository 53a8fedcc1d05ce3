//! Practice mode: stepping forward first opens a question, and only then shows the step.

mod score;

use std::rc::Rc;

use super::{Activity, Command, Model, Tab, Workspace};
use crate::analysis::Analysis;
use crate::figure::Caption;
use crate::lesson::practice::homework::{self, Case};
use crate::lesson::practice::{exercise, number_of};
use crate::methods::{self, Question};
use crate::scene::{Frame, Scene};
use crate::text::tr;
use score::{Outcome, Score, Scores};

#[derive(Clone, Copy)]
pub(crate) enum PracticeCommand {
    Toggle,
    /// Sets the number in the exercise field.
    SetNumber(u32),
    /// Opens the exercise with this number.
    Exercise(u32),
    /// Opens a problem whose shapes overlap. The number chooses which.
    Overlap(u32),
    /// Puts the focus on one of the question's choices.
    Focus(usize),
    MoveFocus(isize),
    /// Asks the next question, or shows the open one's answer, or else steps on.
    Forward,
    Answer(usize),
    /// Answers with the choice in focus or, once that has been done, goes on.
    Confirm,
}

/// What outlasts practice.
#[derive(Default)]
pub(crate) struct Exercises {
    /// The number in the exercise field.
    pub(crate) number: u32,
    pub(super) scores: Scores,
    /// Practice has given way to something else, and goes on as soon as it can.
    pub(super) is_paused: bool,
}

#[derive(Default)]
pub(crate) struct Practice {
    open: Option<Open>,
}

struct Open {
    frame: Frame,
    topic: &'static str,
    /// The choice that the arrow keys or the pointer are on.
    focus: Option<usize>,
    /// The answer, which only stands while the scene is the one that it was given for.
    reply: Option<(Reply, Rc<Analysis>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reply {
    Chose(usize),
    /// The student stepped on, and was shown the answer.
    Passed,
}

/// The question on the screen.
pub(crate) struct Asked {
    pub(crate) question: Question,
    pub(crate) focus: Option<usize>,
    pub(crate) reply: Option<Reply>,
    /// The student had been shown the answer before they gave one.
    pub(crate) was_seen: bool,
}

impl Exercises {
    pub(crate) fn next_number(&self) -> u32 {
        self.number.wrapping_add(1)
    }

    /// Of the run on the screen.
    pub(crate) fn score(&self, workspace: &Workspace) -> Score {
        self.scores.of(workspace)
    }
}

impl Practice {
    pub(super) fn interpret(command: Command) -> Command {
        match command {
            // Practice goes one step at a time, so it does not play.
            Command::Step(1) | Command::TogglePlay => PracticeCommand::Forward.into(),
            Command::Choose(by) => PracticeCommand::MoveFocus(by).into(),
            Command::Confirm => PracticeCommand::Confirm.into(),
            other => other,
        }
    }

    pub(super) fn close_question(&mut self) {
        self.open = None;
    }

    fn asked(&self, workspace: &Workspace, scores: &Scores) -> Option<Asked> {
        let run = workspace.run();
        let shown = workspace.frame_of(&run);
        let open = self.open.as_ref().filter(|open| open.frame == shown.frame)?;
        let question = shown.questions().into_iter().find(|it| it.topic == open.topic)?;
        let reply = open.reply.as_ref().filter(|reply| Rc::ptr_eq(&reply.1, &run.analysis));
        Some(Asked {
            focus: open.focus.filter(|&focus| focus < question.choices.len()),
            reply: reply.map(|reply| reply.0),
            was_seen: scores.outcome(workspace, (open.frame, open.topic)) == Some(Outcome::Seen),
            question,
        })
    }

    /// Opens the frame's question after the one that is `done`, and says whether there is one.
    fn ask_next(&mut self, workspace: &Workspace, done: Option<&str>) -> bool {
        let (frame, due) =
            (workspace.shown_frame(), workspace.frame_of(&workspace.run()).questions());
        let next = due.iter().position(|it| Some(it.topic) == done).map_or(0, |done| done + 1);
        self.open =
            due.get(next).map(|it| Open { frame, topic: it.topic, focus: None, reply: None });
        self.open.is_some()
    }

    fn reply(&mut self, workspace: &Workspace, scores: &mut Scores, reply: Reply) {
        let Some((asked, open)) = self.asked(workspace, scores).zip(self.open.as_mut()) else {
            return;
        };
        let chosen = if let Reply::Chose(i) = reply { asked.question.choices.get(i) } else { None };
        let outcome = match chosen {
            Some(choice) if choice.right => Outcome::Right,
            Some(_) => Outcome::Wrong,
            None => Outcome::Seen,
        };
        scores.note(workspace, (open.frame, open.topic), outcome);
        open.reply = Some((reply, workspace.analysis()));
    }

    fn focus(&mut self, choice: Option<usize>) {
        if let Some(open) = &mut self.open {
            open.focus = choice;
        }
    }
}

impl Asked {
    /// The question or the verdict on its answer, in place of the frame's caption.
    pub(super) fn caption(self) -> Option<Caption> {
        let Self { question, reply, .. } = self;
        let (key, choice) = match reply {
            None => return Some(Caption::new(question.prompt, question.given)),
            Some(Reply::Passed) => {
                ("practice.shown", question.choices.iter().find(|choice| choice.right)?)
            }
            Some(Reply::Chose(i)) => {
                let choice = question.choices.get(i)?;
                (if choice.right { "practice.right" } else { "practice.wrong" }, choice)
            }
        };
        let prose = tr!(key, name = choice.name, reason = choice.reason);
        Some(Caption::new(prose, choice.working.clone()))
    }
}

/// Where the arrow keys lead among `count` choices. They go round at the ends.
pub(super) fn moved_focus(focus: Option<usize>, by: isize, count: usize) -> Option<usize> {
    let from = focus.map_or(if by > 0 { -1 } else { 0 }, |focus| focus as isize);
    (from + by).checked_rem_euclid(count as isize).map(|choice| choice as usize)
}

impl Model {
    pub(crate) fn asked(&self) -> Option<Asked> {
        let Activity::Practising(practice) = &self.mode.activity else { return None };
        practice.asked(self, &self.exercises.scores)
    }

    pub(super) fn apply_practice(&mut self, command: PracticeCommand) {
        match command {
            PracticeCommand::Toggle if self.mode.is_practising() => {
                self.mode.activity = Activity::Exploring
            }
            PracticeCommand::Toggle => {
                self.take_page_to_sandbox();
                self.start_practice(number_of(self.scene()).unwrap_or(self.exercises.number));
            }
            PracticeCommand::SetNumber(number) => self.exercises.number = number,
            PracticeCommand::Exercise(number) => {
                self.open_problem(exercise(number, self.dimension()), number)
            }
            PracticeCommand::Overlap(number) => {
                let mut problems = homework::problems(number.into(), self.dimension());
                if let Some((_, scene)) = problems.find(|problem| problem.0 == Case::Overlap) {
                    let title = tr!("practice.overlap_title", number = number);
                    self.open_problem(Scene { title, ..scene }, number);
                }
            }
            about_the_question => self.answer_in_practice(about_the_question),
        }
    }

    /// Pauses while the method has no questions, and notes what the frame gives away.
    pub(super) fn follow_practice(&mut self) {
        match (&self.mode.activity, self.method().has_questions()) {
            (Activity::Exploring, true) if self.exercises.is_paused => {
                (self.mode.activity, self.exercises.is_paused) =
                    (Activity::Practising(Practice::default()), false);
            }
            (Activity::Practising(_), true) => self.exercises.scores.follow(&self.workspace),
            (Activity::Practising(_), false) => {
                (self.mode.activity, self.exercises.is_paused) = (Activity::Exploring, true)
            }
            _ => {}
        }
    }

    fn answer_in_practice(&mut self, command: PracticeCommand) {
        let (asked, workspace, scores) =
            (self.asked(), &self.workspace, &mut self.exercises.scores);
        let Activity::Practising(practice) = &mut self.mode.activity else { return };
        match (command, asked) {
            (PracticeCommand::Focus(choice), _) => practice.focus(Some(choice)),
            (PracticeCommand::MoveFocus(by), Some(asked)) if asked.question.typed.is_none() => {
                practice.focus(moved_focus(asked.focus, by, asked.question.choices.len()));
            }
            (PracticeCommand::Answer(choice), _) => {
                practice.reply(workspace, scores, Reply::Chose(choice))
            }
            (PracticeCommand::Confirm, Some(Asked { focus: Some(choice), reply, .. }))
                if reply != Some(Reply::Chose(choice)) =>
            {
                practice.reply(workspace, scores, Reply::Chose(choice));
            }
            (PracticeCommand::Forward, Some(Asked { reply: None, .. })) => {
                practice.reply(workspace, scores, Reply::Passed)
            }
            (PracticeCommand::Forward, asked)
            | (PracticeCommand::Confirm, asked @ Some(Asked { reply: Some(_), .. })) => {
                let is_asking =
                    practice.ask_next(workspace, asked.map(|asked| asked.question.topic));
                if !is_asking {
                    self.step(1);
                }
            }
            _ => {}
        }
    }

    /// A new problem keeps the chosen method, if that can be practised.
    fn open_problem(&mut self, mut scene: Scene, number: u32) {
        if !self.in_lesson() && self.method().has_questions() {
            scene.view.method = self.method().name();
        }
        self.open_scene(scene, None);
        self.start_practice(number);
    }

    fn start_practice(&mut self, number: u32) {
        self.mode.activity = Activity::Exploring;
        (self.exercises.number, self.exercises.is_paused) = (number, false);
        if !self.method().has_questions() {
            self.set_method(methods::DEFAULT);
        }
        self.go_to_first();
        (self.mode.activity, self.interface.tab) =
            (Activity::Practising(Practice::default()), Tab::Steps);
        self.follow_practice();
    }
}
