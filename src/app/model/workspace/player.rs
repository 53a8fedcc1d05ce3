//! Going to a frame, and playing from one to the next.

use super::Workspace;
use crate::methods::Tempo;
use crate::scene::Frame;

pub(crate) const SPEEDS: [f64; 5] = [0.25, 0.5, 1.0, 2.0, 4.0];

/// In seconds.
const LONGEST_SKIP: f64 = 0.5;

pub(crate) struct Player {
    /// When to move on. `None` while paused.
    next: Option<Next>,
    /// An index into `SPEEDS`.
    speed: usize,
}

#[derive(Clone, Copy)]
enum Next {
    AtOnce,
    /// After the present frame has had its full time, which has yet to start.
    AfterThisFrame,
    /// The same, for a frame that has been shown since this time.
    Since(f64),
}

impl Default for Player {
    fn default() -> Self {
        Self { next: None, speed: 2 }
    }
}

impl Player {
    pub(crate) fn is_playing(&self) -> bool {
        self.next.is_some()
    }

    pub(crate) fn speed(&self) -> usize {
        self.speed
    }

    /// How many seconds a frame is shown for while playing.
    pub(crate) fn duration(&self, tempo: Tempo) -> f64 {
        let seconds = match tempo {
            Tempo::RealTime => 1.0 / 60.0,
            Tempo::Continuous => 0.08,
            Tempo::Sweeping => 0.25,
            Tempo::Reading | Tempo::Carrying => 1.8,
        };
        seconds / SPEEDS[self.speed]
    }

    pub(crate) fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
    }

    pub(crate) fn change_speed(&mut self, by: isize) {
        self.set_speed(self.speed.saturating_add_signed(by));
    }

    pub(crate) fn resume(&mut self) {
        self.next = Some(Next::AtOnce);
    }

    pub(crate) fn pause(&mut self) {
        self.next = None;
    }
}

impl Workspace {
    pub(crate) fn go_to(&mut self, frame: Frame) {
        self.view_mut().frame = frame;
        self.player.pause();
    }

    /// From the last of `frames` it starts again, and from anywhere else it moves on at once.
    pub(crate) fn toggle_play(&mut self, frames: &[Frame]) {
        if self.player.is_playing() || frames.len() == 1 {
            self.player.pause();
        } else if self.shown_frame() == frames[frames.len() - 1] {
            self.go_to(frames[0]);
            self.player.next = Some(Next::AfterThisFrame);
        } else {
            self.player.resume();
        }
    }

    /// Moves on to the next frame when it is time, and says whether it did.
    pub(crate) fn play(&mut self, now: f64) -> bool {
        let Some(next) = self.player.next else { return false };
        let (run, frame) = (self.run(), self.shown_frame());
        let tempo = run.method.tempo(frame.step);
        let duration = self.player.duration(tempo);
        let (count, since) = match next {
            Next::AfterThisFrame => (0.0, now),
            Next::Since(since) if now - since < duration => (0.0, since),
            // After a long stall it goes on from where it was.
            Next::Since(since) if tempo == Tempo::RealTime && now - since < LONGEST_SKIP => {
                let count = ((now - since) / duration).floor();
                (count, since + count * duration)
            }
            Next::Since(_) | Next::AtOnce => (1.0, now),
        };
        self.player.next = Some(Next::Since(since));
        if count > 0.0 {
            let frame = run.timeline.step(frame, count as isize);
            self.view_mut().frame = frame;
            self.player.next.take_if(|_| frame == run.timeline.last());
        }
        count > 0.0
    }
}
