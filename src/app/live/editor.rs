//! In a browser: the editor's buttons, and the place that is kept free for the editor itself.

use super::overlay;

use egui::{
    Align, Align2, Area, Context, Frame, Id, Layout, Margin, ProgressBar, TopBottomPanel, Ui, vec2,
};

use super::parts;
use crate::app::layout;
use crate::app::model::live::source::{SourceCommand, languages};
use crate::app::model::live::{Live, Source};
use crate::app::model::{Commands, LiveCommand, Model};
use crate::app::paint::colour;
use crate::app::widgets::{self, BODY};
use crate::checking::starter::{self, Task};
use crate::platform::{self, editor, editor::Loading};
use crate::text::{Ink, Type, tr};

pub(in crate::app) fn has_room(ctx: &Context) -> bool {
    !layout::is_compact(ctx)
}

pub(super) fn width(ctx: &Context, model: &Model) -> f32 {
    (ctx.screen_rect().width() * if model.in_lesson() { 0.36 } else { 0.42 }).round().min(760.0)
}

pub(super) fn show(ui: &mut Ui, model: &Model, live: &Live, commands: &mut Commands) {
    let frame = layout::panel_frame(Margin::symmetric(12, 8));
    TopBottomPanel::top("file").frame(frame).show_inside(ui, |ui| {
        ui.horizontal(|ui| buttons(ui, model, &live.source, commands));
        state(ui, &live.source, commands);
    });
    let frame = frame.inner_margin(Margin { left: 14, right: 10, top: 0, bottom: 10 });
    TopBottomPanel::bottom("parts").frame(frame).show_inside(ui, |ui| {
        // An error has its message at its line.
        let errors =
            live.current.trial().filter(|trial| trial.failed.is_none() || trial.line.is_none());
        super::output(ui, live, errors.map_or("", |trial| &trial.errors), 84.0);
        parts::cause(ui, live);
        parts::show(ui, model, live, commands);
    });
    let place = ui.available_rect_before_wrap();
    ui.painter().rect_filled(place, 0.0, colour(Ink::Paper));
    overlay::reserve(ui.ctx(), place.shrink(1.0));
}

fn buttons(ui: &mut Ui, model: &Model, source: &Source, commands: &mut Commands) {
    let (language, task) = (source.code.language, source.code.task);
    let task_title = |task: Task| tr!(&format!("replay.test.{}", task.name()));
    let mut item = |ui: &mut Ui,
                    name: &str,
                    is_chosen: bool,
                    command: &dyn Fn() -> SourceCommand| {
        if ui
            .add(egui::Button::new(name).selected(is_chosen).wrap_mode(egui::TextWrapMode::Extend))
            .clicked()
        {
            commands.push(command());
            ui.close_menu();
        }
    };
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.menu_button(format!("{} ⏷", language.title), |ui| {
        for other in languages() {
            item(ui, other.title, other.name == language.name, &|| {
                SourceCommand::Choose(other, task)
            });
        }
    });
    // A lesson's page is about one task.
    if !model.in_lesson() {
        ui.menu_button(format!("{} ⏷", task_title(task)), |ui| {
            for (_, other) in Task::NAMES {
                item(ui, task_title(other), other == task, &|| {
                    SourceCommand::Choose(language, other)
                });
            }
        });
    }
    ui.menu_button(format!("{} ⏷", tr!("live.versions")), |ui| {
        for (key, solution) in [("live.start_again", false), ("live.solution", true)] {
            item(ui, tr!(key), false, &|| {
                SourceCommand::Replace(starter::text(language, task, solution))
            });
        }
        let earlier = source.code.earlier();
        if !earlier.is_empty() {
            widgets::menu_heading(ui, tr!("live.earlier"));
        }
        egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            for (time, text) in earlier {
                let name = tr!(
                    "live.version",
                    age = widgets::ago(platform::now().saturating_sub(time)),
                    lines = text.lines().count()
                );
                item(ui, &name, false, &|| SourceCommand::Replace(text.clone()));
            }
        });
    });
    item(ui, tr!("live.open"), false, &|| SourceCommand::AskForFile);
    item(ui, tr!("live.download"), false, &|| SourceCommand::Download);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| super::close_button(ui, commands));
}

/// How far the language has loaded, and whether the text is stored.
fn state(ui: &mut Ui, source: &Source, commands: &mut Commands) {
    let (language, warning) =
        (source.code.language.title, BODY.inked(Ink::V).within(ui.available_width()));
    match source.loading() {
        Loading::Ready => {}
        Loading::Share(share) => {
            widgets::note(ui, &tr!("live.loading", language = language));
            ui.add(ProgressBar::new(share).desired_height(5.0).fill(colour(Ink::A)));
        }
        Loading::Failed => {
            widgets::block(ui, &warning.plain(&tr!("live.not_loaded", language = language)));
            if ui.button(tr!("live.retry")).clicked() {
                commands.push(SourceCommand::Retry);
            }
        }
    }
    if let Some(reason) = &source.code.unsaved {
        widgets::block(ui, &warning.plain(&tr!("live.unsaved", reason = reason)));
    }
}

pub(super) fn line_button(ui: &mut Ui, commands: &mut Commands, line: usize) {
    if ui.button(tr!("live.line", line = line)).clicked() {
        commands.push(SourceCommand::ShowLine(line));
    }
}

/// It comes last, when all that may cover the editor is known.
pub(in crate::app) fn end_frame(ctx: &Context, model: &Model, commands: &mut Commands) {
    overlay::place(ctx, model);
    match editor::shortcut().as_deref() {
        Some("run") => commands.push(LiveCommand::Run),
        Some("download") => commands.push(SourceCommand::Download),
        _ => {}
    }
    if let Some(live) =
        model.wanted_live().filter(|_| !has_room(ctx) && !model.mode.is_presenting())
    {
        no_room(ctx, &live.source, commands);
    }
}

fn no_room(ctx: &Context, source: &Source, commands: &mut Commands) {
    let width = (ctx.screen_rect().width() - 60.0).clamp(100.0, 400.0);
    Area::new(Id::new("no room")).anchor(Align2::CENTER_TOP, vec2(0.0, 70.0)).show(ctx, |ui| {
        Frame::popup(ui.style()).inner_margin(16).show(ui, |ui| {
            ui.set_width(width);
            widgets::block(
                ui,
                &Type::new(15.0, Ink::Text).within(width).plain(tr!("live.no_room")),
            );
            ui.add_space(6.0);
            ui.horizontal_wrapped(|ui| {
                if ui
                    .add(super::dark_button(&tr!(
                        "live.download_file",
                        file = source.code.language.file
                    )))
                    .clicked()
                {
                    commands.push(SourceCommand::Download);
                }
                if ui.button(tr!("menu.dismiss")).clicked() {
                    commands.push(LiveCommand::Close);
                }
            });
        });
    });
}
