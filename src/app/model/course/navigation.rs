//! One key forward and one back: through a page's steps, its solution, the pages and the lessons.

use super::Solution;
use crate::app::model::Model;
use crate::lesson::built_in;
use crate::methods::Tempo;
use crate::scene::Frame;

impl Model {
    /// Whether `frame` is one of the many in an animation, which a single key press plays.
    pub(crate) fn is_continuous(&self, frame: Frame) -> bool {
        matches!(
            self.method().tempo(frame.step),
            Tempo::Sweeping | Tempo::Continuous | Tempo::RealTime
        )
    }

    pub(in crate::app::model) fn step_in_lesson(&mut self, count: isize) {
        match self.page_frames() {
            Some((frames, now)) if count > 0 => self.step_forward(&frames, now),
            Some((frames, now)) => self.step_back(&frames, now),
            None => {}
        }
    }

    /// Keeps to the page's frames, plays a solution, and judges the task.
    pub(in crate::app::model) fn follow_page(&mut self, time: f64) {
        self.play_solution(time);
        self.draw_answer();
        let Some((frames, now)) = self.page_frames() else { return };
        if self.shown_frame() != frames[now] {
            self.workspace.view_mut().frame = frames[now];
        }
        if now + 1 == frames.len() && self.live().is_none() {
            self.workspace.player.pause();
        }
        self.keep_handles_out();
        self.judge_task();
    }

    /// Goes `count` pages on, into the route's next or previous lesson if need be. Says whether there
    /// is such a page.
    pub(in crate::app::model) fn turn_page(&mut self, count: isize) -> bool {
        let Some(open) = self.mode.page() else { return false };
        let within =
            open.index.checked_add_signed(count).filter(|&page| page < open.lesson.pages.len());
        let neighbour = || {
            let place = built_in::neighbour(open.lesson.name?, count.signum())?;
            let lesson = built_in::all().get(place)?.clone();
            let page = if count > 0 { 0 } else { lesson.pages.len() - 1 };
            Some((lesson, page))
        };
        let found = within.map(|page| (open.lesson.clone(), page)).or_else(neighbour);
        found.map(|(lesson, page)| self.open_page(lesson, page)).is_some()
    }

    fn step_forward(&mut self, frames: &[Frame], now: usize) {
        let unsolved = self.meets_goal() == Some(false);
        let plays = frames.get(now + 1).is_some_and(|&next| self.is_continuous(next));
        let is_presenting = self.mode.is_presenting();
        let Some(open) = self.mode.page_mut() else { return };
        match (frames.get(now + 1), open.solution) {
            (Some(&next), _) if !plays => self.go_to(next),
            (Some(_), _)
                if !self.workspace.player.is_playing() && !self.settings.reduced_motion =>
            {
                self.workspace.player.resume();
            }
            (Some(_), _) => self.go_to_last(),
            // A lecturer with a clicker cannot drag, so the page shows the solution.
            (None, Solution::Hidden) if is_presenting && unsolved => {
                open.solution = Solution::Asked;
            }
            // This jumps to the end of the solution.
            (None, Solution::Asked | Solution::Playing(_)) => {
                open.solution = Solution::Playing(f64::MIN);
            }
            (None, _) => _ = self.turn_page(1),
        }
    }

    fn step_back(&mut self, frames: &[Frame], now: usize) {
        let shown = self.mode.page().is_some_and(|open| open.solution != Solution::Hidden);
        if shown || now == 0 {
            // A solution is taken back by opening its page again.
            if self.turn_page(if shown { 0 } else { -1 }) {
                self.go_to_last();
            }
        } else {
            self.go_to(frames[if self.is_continuous(frames[now]) { 0 } else { now - 1 }]);
        }
    }
}
