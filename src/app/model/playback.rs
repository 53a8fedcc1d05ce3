//! Stepping along the frames that the mode offers.

use super::messages::Offer;
use super::{Activity, Model};
use crate::scene::Frame;

impl Model {
    pub(super) fn step(&mut self, count: isize) {
        self.go_to(self.run().timeline.step(self.shown_frame(), count));
    }

    pub(super) fn go_to_first(&mut self) {
        self.go_to(self.offered_frames()[0]);
    }

    pub(super) fn go_to_last(&mut self) {
        let frames = self.offered_frames();
        self.go_to(frames[frames.len() - 1]);
    }

    pub(super) fn go_to_if_offered(&mut self, frame: Frame) {
        if !self.in_lesson() || self.offered_frames().contains(&frame) {
            self.go_to(frame);
        }
    }

    pub(super) fn go_to(&mut self, frame: Frame) {
        self.workspace.go_to(frame);
        // Whoever steps on has read it.
        self.messages.toast.take_if(|toast| matches!(toast.offer, Some(Offer::BringBack(_))));
        if let Activity::Practising(practice) = &mut self.mode.activity {
            practice.close_question();
        }
        self.follow_practice();
        self.show_answer_if_reached();
    }
}
