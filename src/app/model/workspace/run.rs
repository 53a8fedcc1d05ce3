//! The run of the scene on the screen, and the frame of it that the view asks for.

use std::cell::RefCell;
use std::rc::Rc;

use super::Workspace;
use crate::analysis::{Analysis, Pace};
use crate::methods::{self, Method, Playback, Run, RunFrame, Runner};
use crate::scene::Frame;

/// The last run of each of the three documents. Filling it changes nothing that can be seen,
/// so it is done through `&self`.
#[derive(Default)]
pub(crate) struct RunCache {
    runners: RefCell<[Runner; 3]>,
    /// During a drag, a coarser K is good enough.
    dragging: bool,
    /// A run of the user's own program, which is shown in place of the view's method.
    pub(in crate::app::model) given: Option<Rc<dyn Playback>>,
}

impl RunCache {
    pub(crate) fn set_dragging(&mut self, dragging: bool) {
        self.dragging = dragging;
    }
}

impl Workspace {
    /// Whether a button is held, so that the scene may be only on its way somewhere.
    pub(crate) fn is_mid_gesture(&self) -> bool {
        self.cache.dragging
    }

    /// Whether a drag is changing the shapes.
    pub(crate) fn is_editing(&self) -> bool {
        self.cache.dragging && self.document().has_uncommitted_edits()
    }

    pub(crate) fn method(&self) -> &'static dyn Method {
        if self.cache.given.is_some() { methods::GIVEN } else { methods::of_view(self.view()) }
    }

    pub(crate) fn analysis(&self) -> Rc<Analysis> {
        self.run().analysis.clone()
    }

    pub(crate) fn run(&self) -> Rc<Run> {
        let pace = if self.cache.dragging { Pace::Dragging } else { Pace::Resting };
        self.with_runner(|runner| match &self.cache.given {
            Some(playback) => runner.run_given(pace, self.scene(), playback),
            None => runner.run_at(pace, self.scene()),
        })
    }

    /// Lends the runner of the document on the screen.
    pub(crate) fn with_runner<T>(&self, ask: impl FnOnce(&mut Runner) -> T) -> T {
        ask(&mut self.cache.runners.borrow_mut()[self.documents.index()])
    }

    /// `run` must be the present one.
    pub(crate) fn frame_of<'a>(&self, run: &'a Run) -> RunFrame<'a> {
        run.at(self.view().frame, self.view().layers)
    }

    /// The view may ask for one that the timeline no longer has.
    pub(crate) fn shown_frame(&self) -> Frame {
        self.run().timeline.resolve(self.view().frame)
    }
}
