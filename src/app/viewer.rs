//! One frame of the viewer: input, then each panel in turn. Only this file holds a `&mut Model`.

use std::rc::Rc;

use egui::Context;

use super::dialogs::Dialogs;
use super::keyboard::{Keyboard, shortcuts};
use super::lecture::{self, Mouse};
use super::model::{Activity, Command, Commands, CourseCommand, LiveCommand, Model};
use super::stage::Stage;
use super::{course, dialogs, layout, live, number_field, panels, style, widgets};
use crate::lesson::Lesson;
use crate::platform::{self, Opened};
use crate::scene::ViewChoice;
use crate::text::{Language, Type};

/// What the viewer is asked to start with.
#[derive(Default)]
pub(crate) struct Launch {
    pub(crate) opened: Option<Opened>,
    pub(crate) lesson: Option<Rc<Lesson>>,
    /// Replaces the saved or the system's language, for this run.
    pub(crate) language: Option<Language>,
    pub(crate) present: bool,
    pub(crate) choice: ViewChoice,
    /// The scene that `choice` is meant for has yet to be read.
    pub(crate) scene_follows: bool,
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) watched: Option<super::model::live::Source>,
}

pub(super) struct App {
    model: Model,
    pub(super) stage: Stage,
    pub(super) keyboard: Keyboard,
    mouse: Mouse,
    dialogs: Dialogs,
}

type Panel = fn(&Context, &Model, &mut Commands);

impl App {
    pub(super) fn new(ctx: &Context, launch: Launch) -> Self {
        let model = Model::new(launch.opened, launch.language, launch.present);
        let (stage, keyboard, mouse, dialogs) = Default::default();
        let mut app = Self { model, stage, keyboard, mouse, dialogs };
        app.begin_frame(ctx, false);
        app.apply(Command::ChooseView { choice: launch.choice, later: launch.scene_follows });
        if let Some(lesson) = launch.lesson {
            app.apply(CourseCommand::Open(lesson));
        }
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(source) = launch.watched {
            app.apply(LiveCommand::Source(super::model::live::source::SourceCommand::Watch(
                source,
            )));
        }
        app
    }

    pub(super) fn model(&self) -> &Model {
        &self.model
    }

    #[cfg(test)]
    pub(super) fn model_mut(&mut self) -> &mut Model {
        &mut self.model
    }

    pub(super) fn apply(&mut self, command: impl Into<Command>) {
        self.model.apply(command.into());
    }

    /// Input comes first, so that the panels show its result in the same frame.
    pub(super) fn frame(&mut self, ctx: &Context) {
        let (now, pointer_down) = ctx.input(|input| (input.time, input.pointer.any_down()));
        self.begin_frame(ctx, pointer_down);
        self.keyboard.begin_frame(ctx);
        self.mouse.begin_frame(ctx, &self.model);
        let in_number_field = number_field::begin_frame(ctx);
        if !in_number_field {
            self.take_pointer(ctx);
        }
        self.take_keys(ctx, in_number_field);
        self.apply(LiveCommand::Room(live::has_room(ctx)));
        self.apply(Command::AdvanceTo(now));

        if !self.model.mode.is_presenting() {
            let bar = if layout::is_compact(ctx) { panels::compact::bar } else { panels::menu };
            self.show(ctx, bar);
        }
        for &panel in self.panels(ctx) {
            self.show(ctx, panel);
        }
        // The field has now finished its entry, before a press on the stage can select another shape.
        if in_number_field {
            self.apply(Command::Commit);
            self.take_pointer(ctx);
        }
        let figure = ctx.available_rect();
        self.run(ctx, |app, commands| app.stage.show(ctx, &app.model, commands));
        self.run(ctx, |app, commands| lecture::overlay(ctx, &app.model, commands, &app.mouse));
        if let Some(panes @ [_, k_pane]) = self.stage.panes {
            live::mark_if_old(ctx, &self.model, panes);
            self.run(ctx, |app, commands| course::offer_tour(ctx, &app.model, commands, k_pane));
        }
        self.show(ctx, panels::help);
        self.show(ctx, dialogs::take_input);
        self.run(ctx, |app, commands| {
            app.dialogs.show(ctx, &app.model, commands);
            panels::messages(ctx, &app.model, commands, figure);
        });
        self.show(ctx, live::end_frame);
        widgets::focus_ring(ctx);
        number_field::show_message(ctx);
        self.keyboard.end_frame(ctx);

        if !pointer_down {
            self.apply(Command::Idle);
        }
        if self.model.is_running()
            || self.stage.is_animating(&self.model)
            || self.dialogs.is_behind(&self.model)
        {
            ctx.request_repaint();
        }
    }

    /// Follows a frame, once the browser has the history entry that it belongs to.
    pub(super) fn note_place(&mut self, ctx: &Context, name: String) {
        self.apply(Command::NotePlace(name));
        if self.model.is_running() {
            ctx.request_repaint();
        }
    }

    fn begin_frame(&mut self, ctx: &Context, pointer_down: bool) {
        self.apply(Command::BeginFrame { pointer_down, is_wide: lecture::is_wide(ctx) });
        platform::find_font_for(&self.model.scene().title);
        // egui takes a new font only on the next frame, so the language waits for that too.
        let font_ready = style::has_chinese(ctx);
        // Menus and buttons grow half as much as captions, or they would leave no room for them.
        style::apply(ctx, self.model.settings.theme, self.model.text_scale().sqrt());
        if font_ready { self.model.language() } else { Language::English }.make_current();
    }

    /// Events are applied one at a time, since on a slow machine a whole drag can fall in one frame.
    fn take_pointer(&mut self, ctx: &Context) {
        for event in ctx.input(|input| input.events.clone()) {
            self.run(ctx, |app, commands| app.stage.take_event(ctx, &app.model, commands, event));
        }
        self.run(ctx, |app, commands| app.stage.take_wheel(ctx, &app.model, commands));
    }

    fn take_keys(&mut self, ctx: &Context, in_number_field: bool) {
        if self.model.dialogs.shown().is_none() {
            for command in shortcuts::commands(ctx, &self.model, in_number_field) {
                self.run(ctx, |app, commands| {
                    if let Some(command) = lecture::redirect(ctx, &app.model, command) {
                        app.stage.pass_key(&app.model, commands, command);
                    }
                });
            }
        }
    }

    /// The panels round the stage. Each takes its room from what the earlier ones have left.
    fn panels(&self, ctx: &Context) -> &'static [Panel] {
        let is_live = self.model.live().is_some() && !layout::is_compact(ctx);
        match self.model.mode.activity {
            _ if self.model.mode.is_presenting() => &[lecture::panels],
            Activity::Reading(_) if is_live => {
                &[live::panel, course::panel, live::banner, panels::bottom]
            }
            Activity::Reading(_) => &[course::panel, course::caption],
            _ if layout::is_compact(ctx) => &[panels::compact::dock],
            _ if is_live => &[live::panel, live::banner, panels::bottom],
            _ => &[panels::side, panels::bottom],
        }
    }

    fn show(&mut self, ctx: &Context, panel: Panel) {
        self.run(ctx, |app, commands| panel(ctx, &app.model, commands));
    }

    /// Applies the commands that `part` of the interface queues.
    fn run(&mut self, ctx: &Context, part: impl FnOnce(&mut Self, &mut Commands)) {
        let mut commands = Commands::default();
        let least = if self.model.mode.is_presenting() { style::LEAST_PRESENTED_TYPE } else { 0.0 };
        Type::at_least(least, || part(self, &mut commands));
        for command in commands {
            // What is drawn already may be out of date. A hover is sent on every frame, and must
            // not keep the window awake.
            if !matches!(command, Command::HoverVertex(_) | Command::HoverSymbol(_)) {
                ctx.request_repaint();
            }
            self.apply(command);
        }
    }
}
