//! Mistakes that only running a lesson's scenes can show. They are notes and not errors, so that a
//! lesson that opened once always opens.

use super::{Lesson, Page, Reading, Reply, Setting};
use crate::geometry::Dimension;
use crate::methods::Runner;
use crate::scene::{Body, Part};
use crate::text::tr;

/// How much checking, in the units of `Page::cost`, a reader does not notice.
const QUICK: usize = 2000;

impl Page {
    /// Asks about the page as it would be in `setting`.
    pub(crate) fn read_as<T>(
        &self,
        setting: &Setting,
        runner: &mut Runner,
        ask: impl FnOnce(&Reading<'_>) -> T,
    ) -> T {
        let run = runner.run(&setting.scene);
        ask(&Reading::new(&self.setting.scene, &setting.scene, &run, setting.staging))
    }

    /// Asks about the page when its solution has been played up to the share `t`.
    #[cfg(test)]
    pub(crate) fn read<T>(&self, t: f64, ask: impl FnOnce(&Reading<'_>) -> T) -> T {
        self.read_as(&self.solved(t), &mut Runner::default(), ask)
    }

    /// Whether a reader could reach `setting`, and would be told that it solves the task.
    pub(super) fn accepts(&self, setting: &Setting, runner: &mut Runner) -> bool {
        let Some(task) = &self.task else { return false };
        self.allows(&self.setting, setting)
            && self.read_as(setting, runner, |reading| task.is_solved(reading))
    }

    /// `number` is the page's, from 1. The runner is left with the page's opening scene.
    pub(crate) fn doubts(&self, number: usize, runner: &mut Runner) -> Vec<String> {
        let mut doubts = Vec::new();
        let solution = self.solved(1.0);
        if self.question().is_none() && !self.allows(&self.setting, &solution) {
            doubts.push(tr!("course.doubt.locked", page = number));
        } else if let Some(question) = self.question() {
            let is_sound = |reading: &Reading<'_>| {
                let Some(answer) = question.answer(reading) else { return false };
                let is_choice = |number: usize| answer == [number as f64];
                let typed = answer.iter().map(f64::to_string).collect::<Vec<_>>().join("; ");
                question.judge(&typed, reading) == Reply::Right
                    && (question.choices.is_empty() || (1..=question.choices.len()).any(is_choice))
            };
            if !self.read_as(&self.setting, runner, is_sound) {
                doubts.push(tr!("course.doubt.answer", page = number));
            }
        } else if self.has_goal() && !self.accepts(&solution, runner) {
            doubts.push(tr!("course.doubt.unsolved", page = number));
        }
        for (setting, attempt) in self.wrong_attempts().zip(1..) {
            if self.accepts(&setting, runner) {
                doubts.push(tr!("course.doubt.accepted", page = number, attempt = attempt));
            }
        }
        if self.accepts(&self.setting, runner) {
            doubts.push(tr!("course.doubt.solved", page = number));
        }
        let own =
            self.says.iter().map(|said| said.0).chain(self.steps).map(|step| (&self.setting, step));
        let mut wanted =
            self.answer_figure().map(|it| (it, it.scene.view.frame)).into_iter().chain(own);
        let missing = wanted.find_map(|(setting, step)| {
            let timeline = &runner.run(&setting.scene).timeline;
            // A figure's own last step is whichever the run ends with.
            (!timeline.has(step) && step != step.step.last()).then(|| (step, timeline.last()))
        });
        if let Some((step, last)) = missing {
            let line = self.steps_line;
            doubts.push(tr!(
                "course.doubt.steps",
                page = number,
                line = line,
                step = step,
                last = last
            ));
        }
        doubts
    }

    /// Roughly how long `doubts` takes. A pair of small polygons is 1.
    fn cost(&self) -> usize {
        let scene = &self.setting.scene;
        let of_part = |part: &Part| {
            let is_round = part.shape.is_curved() || part.radius > 0.0;
            let curves = if is_round && scene.dimension == Dimension::Three { 8 } else { 1 };
            curves + part.shape.given_points().len() / 32
        };
        let of_body = |body: &Body| body.parts.iter().map(of_part).sum::<usize>();
        let runs = self.task.as_ref().map_or(1, |task| 2 + task.wrong.len());
        scene.bodies.iter().map(of_body).fold(runs, usize::saturating_mul).saturating_add(4 * runs)
    }
}

impl Lesson {
    /// How many of the first pages can be checked without keeping the reader waiting.
    pub(crate) fn quick_pages(&self) -> usize {
        let totals = self.pages.iter().scan(0, |total: &mut usize, page| {
            *total = total.saturating_add(page.cost());
            Some(*total)
        });
        totals.take_while(|&total| total <= QUICK).count()
    }

    /// The notes on the first `count` pages.
    pub(crate) fn doubts(&self, count: usize) -> Vec<String> {
        let (mut doubts, mut runner) = (Vec::new(), Runner::default());
        for (page, number) in self.pages.iter().take(count).zip(1..) {
            doubts.extend(page.doubts(number, &mut runner));
        }
        let is_garbled = |page: &Page| {
            [&page.title, &page.text].iter().any(|words| words.get().contains('\u{FFFD}'))
        };
        let garbled = self.pages.iter().position(is_garbled);
        doubts.extend(garbled.map(|index| tr!("course.doubt.not_utf8", page = index + 1)));
        doubts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locked_solution_or_an_accepted_wrong_attempt_gets_a_note() {
        let doubts = |free: &str| {
            let text = format!(
                "format = 1\ntitle = 't'\n[[pages]]\ntitle = 'p'\ntext = 'x'\nmay_change = {free}\n\
                 [pages.task]\nask = 'a'\ndone = 'b'\ngoal = 'd > 2.5'\nsolution.move_b = [1, 0]\n\
                 wrong = [{{ move_b = [-1, 0] }}, {{ move_a = [-1, 0] }}]"
            );
            Lesson::from_bytes(text.as_bytes()).unwrap().doubts(1).concat()
        };
        assert_eq!(doubts("'move_b'"), "");
        assert!(doubts("'turn_b'").contains("`may_change` does not list"));
        assert!(doubts("['move_a', 'move_b']").contains("number 2 of"));
    }

    #[test]
    fn a_task_or_a_step_that_cannot_work_gets_a_note() {
        let doubts = |goal: &str, step: &str| {
            let task = format!(
                "task = {{ ask = 'a', done = 'b', goal = '{goal}', solution.move_b = [1, 0] }}"
            );
            let text = format!(
                "format = 1\ntitle = 't'\n[[pages]]\ntitle = 'p'\ntext = 'x'\nfigure = 'run'\nsteps = '{step}'\n{task}"
            );
            Lesson::from_bytes(text.as_bytes()).unwrap().doubts(1).concat()
        };
        assert_eq!(doubts("d > 2.5", "test 1"), "");
        assert!(doubts("d > 1", "test 1").contains("holds from the start"));
        assert!(doubts("d > 9", "test 1").contains("does not reach"));
        assert!(
            doubts("d > 2.5", "test 9").contains("line 7: this scene's run has no step `test 9`")
        );
    }

    #[test]
    fn text_in_another_encoding_gets_a_note() {
        let bytes = b"format = 1\ntitle = 't'\n[[pages]]\ntitle = 'caf\xE9'\ntext = 'x'";
        assert!(Lesson::from_bytes(bytes).unwrap().doubts(1).concat().contains("UTF-8"));
    }
}
