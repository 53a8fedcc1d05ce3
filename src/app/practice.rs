//! Practice mode: stepping forward first opens a question, and only then shows the step.

use std::collections::HashMap;
use std::rc::Rc;

use egui::{Rect, Vec2};

use super::Command;
use super::state::{State, Tab};
use crate::analysis::Analysis;
use crate::figure::{Caption, Lens};
use crate::lesson::practice::{Question, Topic, number_of};
use crate::scene::{Camera, Frame, Mode};
use crate::text::tr;

const MARKER: f32 = 24.0;

#[derive(Default)]
pub(super) struct Practice {
    on: bool,
    /// The number in the exercise field.
    pub(super) seed: u32,
    open: Option<Open>,
    /// Whether the first answer to each question was right.
    record: HashMap<(Frame, Topic), Option<bool>>,
}

struct Open {
    frame: Frame,
    topic: Topic,
    /// The choice that the arrow keys or the pointer are on.
    focus: Option<usize>,
    /// The answer, which only stands while the scene is the one that it was given for.
    reply: Option<(Reply, Rc<Analysis>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reply {
    Chose(usize),
    /// The student stepped on, and was shown the answer.
    Passed,
}

/// The question on the screen.
pub(super) struct Asked {
    pub(super) question: Question,
    pub(super) focus: Option<usize>,
    pub(super) reply: Option<Reply>,
}

impl Practice {
    pub(super) fn next_seed(&self) -> u32 {
        self.seed.wrapping_add(1)
    }

    /// How many questions were passed over.
    pub(super) fn shown(&self) -> usize {
        self.record.values().filter(|answer| answer.is_none()).count()
    }

    /// How many first answers were right, and out of how many.
    pub(super) fn score(&self) -> (usize, usize) {
        let answers = self.record.values().flatten();
        (answers.clone().filter(|&&right| right).count(), answers.count())
    }
}

impl State {
    pub(super) fn is_practising(&self) -> bool {
        self.practice.on && self.scene().view.mode.steps_gjk()
    }

    pub(super) fn toggle_practice(&mut self) {
        if self.is_practising() {
            self.practice.on = false;
        } else {
            self.start_practice(number_of(self.scene()));
        }
    }

    pub(super) fn start_practice(&mut self, seed: Option<u32>) {
        if !self.scene().view.mode.steps_gjk() {
            self.run(Command::Mode(Mode::Distance));
        }
        self.run(Command::First);
        self.practice =
            Practice { on: true, seed: seed.unwrap_or(self.practice.seed), ..Practice::default() };
        self.tab = Tab::Steps;
    }

    pub(super) fn close_question(&mut self) {
        self.practice.open = None;
    }

    pub(super) fn asked(&mut self) -> Option<Asked> {
        let analysis = self.analysis();
        let shot = self.shot(&analysis);
        let open = self
            .practice
            .open
            .as_ref()
            .filter(|open| self.is_practising() && open.frame == shot.frame)?;
        let question = Question::on(&shot, open.topic)?;
        let reply = open
            .reply
            .as_ref()
            .filter(|reply| Rc::ptr_eq(&reply.1, &analysis))
            .map(|reply| reply.0);
        Some(Asked {
            focus: open.focus.filter(|&focus| focus < question.choices.len()),
            reply,
            question,
        })
    }

    /// Takes a step forward for itself if there is a question to ask or an answer to show.
    pub(super) fn practice_intercepts(&mut self) -> bool {
        if !self.is_practising() {
            return false;
        }
        let asked = self.asked();
        if asked.as_ref().is_some_and(|asked| asked.reply.is_none()) {
            self.reply(Reply::Passed);
            return true;
        }
        let analysis = self.analysis();
        let shot = self.shot(&analysis);
        let (due, done) =
            (Topic::due(&shot), asked.and(self.practice.open.as_ref()).map(|open| open.topic));
        let next = due.iter().position(|&topic| Some(topic) == done).map_or(0, |done| done + 1);
        let topic = due[next..].iter().find(|&&topic| Question::on(&shot, topic).is_some());
        self.practice.open =
            topic.map(|&topic| Open { frame: shot.frame, topic, focus: None, reply: None });
        topic.is_some()
    }

    pub(super) fn reply(&mut self, reply: Reply) {
        let (Some(asked), analysis) = (self.asked(), self.analysis()) else { return };
        if let Some(open) = &mut self.practice.open {
            // A question that was passed counts neither way, now or when it is answered after.
            let chosen =
                if let Reply::Chose(i) = reply { asked.question.choices.get(i) } else { None };
            self.practice
                .record
                .entry((open.frame, open.topic))
                .or_insert(chosen.map(|choice| choice.right));
            open.reply = Some((reply, analysis));
        }
    }

    pub(super) fn focus_choice(&mut self, choice: usize) {
        if let Some(open) = &mut self.practice.open {
            open.focus = Some(choice);
        }
    }

    pub(super) fn move_choice(&mut self, by: isize) {
        if let Some(Asked { question, focus, .. }) = self.asked() {
            let from = focus.map_or(if by > 0 { -1 } else { 0 }, |focus| focus as isize);
            self.focus_choice((from + by).rem_euclid(question.choices.len() as isize) as usize);
        }
    }

    /// Takes the choice in focus; once it has been taken, goes on.
    pub(super) fn confirm_choice(&mut self) {
        match self.asked() {
            Some(Asked { focus: Some(choice), reply, .. })
                if reply != Some(Reply::Chose(choice)) =>
            {
                self.reply(Reply::Chose(choice))
            }
            Some(Asked { reply: Some(_), .. }) => self.run(Command::Step(1)),
            _ => {}
        }
    }

    /// The question or the verdict on its answer, in place of the frame's caption.
    pub(super) fn practice_caption(&mut self) -> Option<Caption> {
        let Asked { question, reply, .. } = self.asked()?;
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
        Some(Caption::new(
            tr!(key, name = choice.name, reason = choice.reason),
            choice.working.clone(),
        ))
    }

    /// The choices that are points in sight, each with the square that can be clicked.
    pub(super) fn choice_places(
        &mut self,
        camera: &Camera,
        panes: [Rect; 2],
    ) -> Vec<(usize, Rect)> {
        let choices = self.asked().map(|asked| asked.question.choices).unwrap_or_default();
        let places = choices.iter().enumerate().filter_map(|(i, choice)| {
            let (pane, point) = choice.place?;
            let square = Rect::from_center_size(
                Lens::new(camera, panes, pane).project(point),
                Vec2::splat(MARKER),
            );
            panes[pane as usize].contains_rect(square).then_some((i, square))
        });
        places.collect()
    }
}
