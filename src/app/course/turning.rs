//! One key forward and one back: through a page's steps, its solution, the pages and the lessons.

use egui::Context;

use super::{Action, Solution};
use crate::app::Command;
use crate::app::state::{Refit, State, Tab};
use crate::figure::ease;
use crate::lesson::built_in;
use crate::scene::{Camera, Frame};

const SOLUTION_SECONDS: f64 = 1.2;

/// Frames that make a film rather than steps.
fn is_film(frame: Frame) -> bool {
    matches!(frame, Frame::Sweep(_) | Frame::Slide(_) | Frame::Time(_))
}

impl State {
    /// Carries out what means something else in a lesson, and says whether that was all of it.
    pub(in crate::app) fn run_in_lesson(&mut self, command: Command) -> bool {
        let Some((frames, now)) = self.page_frames() else { return false };
        let last = frames.len() - 1;
        match command {
            Command::Step(count) if count > 0 => self.forward(&frames, now),
            Command::Step(_) => self.back(&frames, now),
            Command::Leap(count) => self.turn_page(count, false),
            Command::First => self.show_frame(frames[0]),
            Command::Last => self.show_frame(frames[last]),
            Command::Goto(frame) if frames.contains(&frame) => self.show_frame(frame),
            Command::Goto(_) => {}
            Command::TogglePlay if self.playing.is_some() || last == 0 => self.playing = None,
            Command::TogglePlay if now == last => {
                self.show_frame(frames[0]);
                self.playing = Some(f64::MAX);
            }
            Command::TogglePlay => self.playing = Some(f64::MIN),
            // Another instrument is no longer this page.
            Command::Mode(_) | Command::TogglePractice => {
                self.act(Action::Sandbox);
                return false;
            }
            Command::ToggleTab(Tab::Code) => {}
            _ => return false,
        }
        true
    }

    /// The open page's frames, and which of them is shown.
    pub(super) fn page_frames(&mut self) -> Option<(Vec<Frame>, usize)> {
        self.course.open.as_ref()?;
        let analysis = self.analysis();
        let frames = self.course.open.as_ref()?.page().frames(&analysis.timeline);
        let shown = self.shot(&analysis).frame;
        let now = frames.partition_point(|&frame| frame < shown).min(frames.len() - 1);
        Some((frames, now))
    }

    /// Keeps to the page's frames, plays a solution, and notices a task being solved.
    pub(super) fn follow_page(&mut self, ctx: &Context) {
        self.play_solution(ctx);
        let Some((frames, now)) = self.page_frames() else { return };
        let analysis = self.analysis();
        if self.shot(&analysis).frame != frames[now] {
            self.view().frame = frames[now];
        }
        if now + 1 == frames.len() {
            self.playing = None;
        }
        // Only the reader's own solution counts.
        if let Some(open) =
            self.course.open.as_ref().filter(|open| open.solution == Solution::Hidden)
            && open
                .page()
                .task
                .as_ref()
                .is_some_and(|task| task.is_solved(&open.reading(&analysis)))
        {
            let saved = self.course.progress.solve(&open.lesson, open.page);
            self.report(saved);
        }
    }

    fn play_solution(&mut self, ctx: &Context) {
        let (now, at_once) = (ctx.input(|input| input.time), self.settings.reduced_motion);
        let Some(open) = &mut self.course.open else { return };
        let began = match open.solution {
            Solution::Hidden | Solution::Shown => return,
            Solution::Asked => now,
            Solution::Moving(began) => began,
        };
        let t = if at_once { 1.0 } else { ((now - began) / SOLUTION_SECONDS).clamp(0.0, 1.0) };
        let mut setting = open.page().solved(ease(t as f32).into());
        let (old, new) = (&open.document.scene.view, &mut setting.scene.view);
        new.camera = Camera { yaw: new.camera.yaw, pitch: new.camera.pitch, ..old.camera };
        new.frame = old.frame;
        (open.document.scene, open.staging) = (setting.scene, setting.staging);
        open.solution = if t < 1.0 { Solution::Moving(began) } else { Solution::Shown };
        if t >= 1.0 {
            self.select(None);
            self.ask_refit(Refit::Glide);
        }
        ctx.request_repaint();
    }

    fn forward(&mut self, frames: &[Frame], now: usize) {
        let (analysis, presenting) = (self.analysis(), self.presenting);
        let Some(open) = &mut self.course.open else { return };
        let unsolved =
            open.page().task.as_ref().is_some_and(|task| !task.is_solved(&open.reading(&analysis)));
        match (frames.get(now + 1), open.solution) {
            (Some(&next), _) if !is_film(next) => self.show_frame(next),
            (Some(_), _) if self.playing.is_none() && !self.settings.reduced_motion => {
                self.playing = Some(f64::MIN);
            }
            (Some(_), _) => self.show_frame(frames[frames.len() - 1]),
            // A lecturer with a clicker cannot drag, so the page does it.
            (None, Solution::Hidden) if presenting && unsolved => open.solution = Solution::Asked,
            (None, Solution::Asked | Solution::Moving(_)) => {
                open.solution = Solution::Moving(f64::MIN)
            }
            (None, _) => self.turn_page(1, false),
        }
    }

    fn back(&mut self, frames: &[Frame], now: usize) {
        if self.course.open.as_ref().is_some_and(|open| open.solution != Solution::Hidden) {
            self.turn_page(0, true);
        } else if now == 0 {
            self.turn_page(-1, true);
        } else {
            self.show_frame(frames[if is_film(frames[now]) { 0 } else { now - 1 }]);
        }
    }

    /// Goes `count` pages on, into the next or the previous lesson if need be.
    fn turn_page(&mut self, count: isize, to_last_step: bool) {
        let Some(open) = &self.course.open else { return };
        let within =
            open.page.checked_add_signed(count).filter(|&page| page < open.lesson.pages.len());
        let neighbour = || {
            let place =
                built_in::position(open.lesson.name?)?.checked_add_signed(count.signum())?;
            let lesson = built_in::all().get(place)?.clone();
            let page = if count > 0 { 0 } else { lesson.pages.len() - 1 };
            Some((lesson, page))
        };
        let Some((lesson, page)) =
            within.map(|page| (open.lesson.clone(), page)).or_else(neighbour)
        else {
            return;
        };
        self.open_page(lesson, page);
        if to_last_step {
            self.run(Command::Last);
        }
    }

    fn show_frame(&mut self, frame: Frame) {
        (self.view().frame, self.playing) = (frame, None);
    }
}
