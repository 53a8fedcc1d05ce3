//! The open page's task: judging it, and showing its solution.

use super::OpenPage;
use crate::app::model::{Model, Refit};
use crate::figure::ease;
use crate::lesson::Reply;
use crate::scene::Camera;
use crate::text::tr;

/// A wrong answer is explained, the second gets a hint too, and after this many the solution is shown.
const MAX_MISSES: usize = 3;
const SOLUTION_SECONDS: f64 = 1.2;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Solution {
    Hidden,
    Asked,
    /// It began to play at this time.
    Playing(f64),
    Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TaskState {
    Open,
    /// The reader has tried something, and it is no solution.
    NotYet,
    /// The scene on the screen is the reader's own solution.
    Solved,
    /// It is a solution, but the reader asked to be shown one.
    Shown,
    /// It is no solution, but the reader has found one before.
    SolvedEarlier,
}

impl TaskState {
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Open => tr!("course.task"),
            Self::NotYet => tr!("course.not_yet"),
            Self::Solved => tr!("course.solved"),
            Self::Shown => tr!("course.shown"),
            Self::SolvedEarlier => tr!("course.solved_earlier"),
        }
    }

    /// Only then is the task's `done` text true of the scene on the screen.
    pub(crate) fn meets_goal(self) -> bool {
        matches!(self, Self::Solved | Self::Shown)
    }
}

impl OpenPage {
    /// While a solution plays, the scene changes with no button held.
    pub(in crate::app::model) fn is_playing_solution(&self) -> bool {
        matches!(self.solution, Solution::Playing(_))
    }

    pub(super) fn ask_for_solution(&mut self) {
        if self.page().task.is_some() {
            self.solution = Solution::Asked;
        }
    }

    pub(super) fn move_focus(&mut self, by: isize) {
        let count = self.page().question().map_or(0, |question| question.choices.len());
        self.focus = crate::app::model::practice::moved_focus(self.focus, by, count);
    }
}

impl Model {
    /// `None` if there is no task.
    pub(crate) fn task_state(&self) -> Option<TaskState> {
        let open = self.mode.page()?;
        let angle = |camera: Camera| (!camera.follows_steps).then_some([camera.yaw, camera.pitch]);
        // Where nothing can be edited, the task is to look from another side.
        let has_looked = open.page().is_fixed()
            && angle(self.view().camera) != angle(open.page().setting.scene.view.camera);
        let has_tried = self.document().can_undo() || has_looked;
        // A drag can leave a solution at once, but it reaches one only by ending there.
        Some(match (self.meets_goal()? && open.met_goal, open.solution) {
            (true, Solution::Hidden) => TaskState::Solved,
            (true, _) => TaskState::Shown,
            _ if open.misses() > 0 => TaskState::NotYet,
            _ if self.course.is_done(&open.lesson, open.page()) => TaskState::SolvedEarlier,
            _ if !open.page().has_goal() => TaskState::Open,
            _ if has_tried && !self.is_mid_gesture() => TaskState::NotYet,
            _ => TaskState::Open,
        })
    }

    /// What is wrong with the last answer to the page's question, and any hint, as prose.
    pub(crate) fn reply_to_answer(&self) -> Option<String> {
        let (open, run) = (self.mode.page()?, self.run());
        let (question, (_, reading)) = (open.page().question()?, self.page(&run)?);
        let explanation = match open.reply? {
            Reply::Unread(_) if !question.marks.is_empty() => tr!("book.choose_mark").to_owned(),
            Reply::Unread(1) => tr!("course.type_number").to_owned(),
            Reply::Unread(count) => tr!("course.type_vector", count = count),
            Reply::Mistake(index) => question.mistakes[index].1.get().to_owned(),
            Reply::Wrong => tr!("course.wrong").to_owned(),
            Reply::Right => return None,
        };
        let hint = question.hint.as_ref().filter(|_| open.misses() > 1);
        let hint = hint.map(|hint| tr!("course.hint", hint = hint.get()));
        let texts = [explanation].into_iter().chain(hint);
        Some(texts.flat_map(|text| reading.prose(&text)).collect::<Vec<_>>().join("\n\n"))
    }

    /// Whether the goal holds at this moment; `None` if there is no task.
    pub(super) fn meets_goal(&self) -> Option<bool> {
        let open = self.mode.page()?;
        if open.page().question().is_some() {
            return Some(open.reply == Some(Reply::Right) || open.solution != Solution::Hidden);
        }
        if let Some(task) = open.page().code_task() {
            return Some(self.passes(task) || open.solution != Solution::Hidden);
        }
        Some(open.page().task.as_ref()?.is_solved(&self.page(&self.run())?.1))
    }

    pub(in crate::app::model) fn answer_question(&mut self, typed: &str) {
        let run = self.run();
        let reply = self
            .page(&run)
            .and_then(|(page, reading)| Some(page.question()?.judge(typed, &reading)));
        let Some(open) = self.mode.page_mut() else { return };
        open.reply = reply;
        let answer: String = typed.split_whitespace().collect();
        if matches!(reply, Some(Reply::Wrong | Reply::Mistake(_))) && !open.wrong.contains(&answer)
        {
            open.wrong.push(answer);
        }
        if open.misses() >= MAX_MISSES {
            open.solution = Solution::Shown;
        }
    }

    /// Does nothing during a gesture. Only the reader's own solution is recorded.
    pub(in crate::app::model) fn judge_task(&mut self) {
        if self.is_mid_gesture() {
            return;
        }
        let met_goal = self.meets_goal() == Some(true);
        let Some(open) = self.mode.page_mut() else { return };
        open.met_goal = met_goal;
        if met_goal && open.solution == Solution::Hidden {
            let saved = self.course.progress.solve(&open.lesson, open.index);
            self.report_progress_error(saved);
        }
    }

    /// Once a question is answered, or its answer asked for, the figure shows that answer.
    pub(super) fn draw_answer(&mut self) {
        let is_due = self
            .mode
            .page()
            .is_some_and(|it| !it.shows_answer && it.page().answer_figure().is_some());
        if !is_due || self.meets_goal() != Some(true) {
            return;
        }
        let Some(open) = self.mode.page_mut() else { return };
        let mut setting = open.page().solved(1.0);
        (open.staging, open.shows_answer) = (setting.staging, true);
        setting.scene.view.camera = self.view().camera;
        *self.workspace.scene_mut() = setting.scene;
        self.workspace.request_refit(Refit::Animated);
    }

    pub(super) fn play_solution(&mut self, now: f64) {
        let Some(open) = self.mode.page_mut() else { return };
        let began = match open.solution {
            Solution::Hidden | Solution::Shown => return,
            // Any other task's solution is only words.
            _ if !open.page().has_goal() => return open.solution = Solution::Shown,
            Solution::Asked => now,
            Solution::Playing(began) => began,
        };
        let share = ((now - began) / SOLUTION_SECONDS).clamp(0.0, 1.0);
        let t = if self.settings.reduced_motion { 1.0 } else { share };
        let mut setting = open.page().solved(ease(t as f32).into());
        open.staging = setting.staging;
        open.solution = if t < 1.0 { Solution::Playing(began) } else { Solution::Shown };
        let (old, new) = (self.view(), &mut setting.scene.view);
        new.camera = Camera { yaw: new.camera.yaw, pitch: new.camera.pitch, ..old.camera };
        new.frame = old.frame;
        *self.workspace.scene_mut() = setting.scene;
        if t >= 1.0 {
            self.workspace.selection.select(None);
            self.workspace.request_refit(Refit::Animated);
        }
    }
}
