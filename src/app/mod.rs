//! The viewer. It knows only egui, so tests can drive all of it with no window.

mod atlas;
mod command;
mod course;
mod document;
mod drag;
mod files;
#[cfg(not(target_arch = "wasm32"))]
pub mod for_benchmarks;
mod gesture;
mod keys;
mod layout;
mod paint;
mod palette;
mod panels;
pub(crate) mod platform;
mod practice;
mod settings;
mod stage;
mod state;
mod style;
#[cfg(test)]
mod tests;
mod touch;
mod widgets;

use std::rc::Rc;

use command::Command;
use platform::Opened;
use stage::Stage;
use state::State;

use crate::analysis::Pace;
use crate::lesson::Lesson;
use crate::text::Language;

/// What the viewer is asked to start with.
#[derive(Default)]
pub(crate) struct Launch {
    pub(crate) opened: Option<Opened>,
    pub(crate) lesson: Option<Rc<Lesson>>,
    /// In place of the saved or the system's language, for this run.
    pub(crate) language: Option<Language>,
    pub(crate) present: bool,
}

pub(crate) struct App {
    state: State,
    stage: Stage,
}

impl App {
    pub(crate) fn new(ctx: &egui::Context, launch: Launch) -> Self {
        let mut state = State::new(launch.opened);
        (state.presenting, state.language) = (launch.present, launch.language);
        state.apply_settings(ctx);
        if let Some(lesson) = launch.lesson {
            let doubts = lesson.doubts();
            state.open_page(lesson, 0);
            state.notices.extend(doubts);
        }
        Self { state, stage: Stage::default() }
    }

    /// One frame: input first, so that every panel shows the same, newest scene.
    pub(crate) fn frame(&mut self, ctx: &egui::Context) {
        let Self { state, stage } = self;
        state.apply_settings(ctx);
        let held = ctx.input(|input| input.pointer.any_down());
        state.pace = if held { Pace::Dragging } else { Pace::Resting };
        stage.take_input(ctx, state);
        let commands = if state.files.is_asking() { Vec::new() } else { keys::commands(ctx) };
        for command in commands {
            stage.run(state, command);
        }
        state.play(ctx);

        let compact = layout::is_compact(ctx);
        match (state.presenting, compact) {
            (true, _) => {}
            (false, true) => panels::compact::bar(ctx, state),
            (false, false) => panels::menu(ctx, state),
        }
        if state.in_lesson() {
            course::show(ctx, state);
        } else if compact {
            panels::compact::dock(ctx, state);
        } else if state.presenting {
            // With the caption across the whole width.
            panels::bottom(ctx, state);
            panels::side(ctx, state);
        } else {
            panels::side(ctx, state);
            panels::bottom(ctx, state);
        }
        stage.show(ctx, state);
        panels::help(ctx, state);
        files::show(ctx, state, stage);
        widgets::focus_ring(ctx);

        // One undo step a gesture: nothing is recorded until the hand lets go.
        if !held {
            state.settle();
        }
    }
}
