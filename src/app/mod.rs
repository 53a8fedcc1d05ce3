//! The viewer. It knows only egui, so tests can drive all of it with no window.

mod atlas;
mod command;
mod document;
mod drag;
mod gesture;
mod keys;
mod paint;
mod palette;
mod panels;
pub(crate) mod platform;
mod stage;
mod state;
mod style;
#[cfg(test)]
mod tests;
mod widgets;

use command::Command;
use platform::Opened;
use stage::Stage;
use state::State;

pub(crate) struct App {
    state: State,
    stage: Stage,
}

impl App {
    pub(crate) fn new(ctx: &egui::Context, opened: Option<Opened>) -> Self {
        style::install(ctx);
        Self { state: State::new(opened), stage: Stage::default() }
    }

    /// One frame: input first, so that every panel shows the same, newest scene.
    pub(crate) fn frame(&mut self, ctx: &egui::Context) {
        let Self { state, stage } = self;
        stage.take_input(ctx, state);
        for command in keys::commands(ctx) {
            stage.interrupt(state, &command);
            state.run(command);
        }
        state.play(ctx);

        panels::menu(ctx, state);
        panels::side(ctx, state);
        panels::bottom(ctx, state);
        stage.show(ctx, state);
        panels::help(ctx, state);

        // One undo step a gesture: nothing is recorded until the hand lets go.
        if !ctx.input(|input| input.pointer.any_down()) {
            state.settle();
        }
    }
}
