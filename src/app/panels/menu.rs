//! The bar across the top.

use egui::{Align, Button, Context, Label, Layout, Margin, RichText, TopBottomPanel, Ui, vec2};

use super::{controls, readouts};
use super::{file_menu, lessons_menu, view_menu};
use crate::app::model::CheckCommand;
use crate::app::model::OutlineCommand;
use crate::app::model::files::{file_name, one_line};
use crate::app::model::{Command, Commands, FileCommand, Model, PracticeCommand, Preset, Tab};
use crate::app::paint::colour;
use crate::app::{layout, widgets};
use crate::checking::gallery;
use crate::geometry::Dimension;
use crate::lesson::examples;
use crate::methods::{Group, METHODS};
use crate::platform;
use crate::scene::{Layer, MAX_PARTS, Side};
use crate::text::{Ink, Type, composed, example_note, example_title, tr};

pub(super) type Contents = fn(&mut Ui, &Model, &mut Commands);

pub(in crate::app) fn show(ctx: &Context, model: &Model, commands: &mut Commands) {
    let frame = layout::panel_frame(Margin::symmetric(16, 0));
    TopBottomPanel::top("menu").exact_height(46.0).frame(frame).show(ctx, |ui| {
        ui.spacing_mut().interact_size.y = layout::target(28.0);
        ui.add_space((46.0 - ui.spacing().interact_size.y) / 2.0);
        egui::menu::bar(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding = vec2(9.0, 5.0);
            widgets::block(ui, &Type::new(15.0, Ink::Text).bold().prose(tr!("menu.name")));
            ui.add_space(14.0);
            dimensions(ui, model, commands);
            ui.add_space(6.0);
            for (name, add) in menus() {
                ui.menu_button(name, |ui| contents(ui, model, commands, add));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.button(tr!("menu.help")).clicked() {
                    commands.push(Command::ToggleHelp);
                }
                // It takes a key to come back from presenting.
                if !platform::is_touch_screen()
                    && ui
                        .button(tr!("menu.present"))
                        .on_hover_text(tr!("menu.present_hint"))
                        .clicked()
                {
                    commands.push(Command::TogglePresenting);
                }
                ui.add_space(10.0);
                if !model.in_lesson() {
                    title(ui, model);
                }
            });
        });
    });
}

pub(super) fn menus() -> [(&'static str, Contents); 8] {
    [
        (tr!("menu.file"), file_menu::show),
        (tr!("course.menu"), lessons_menu::show),
        (tr!("menu.examples"), examples),
        (tr!("menu.shapes"), shapes),
        (tr!("menu.edit"), edit),
        (tr!("menu.layers"), layers),
        (tr!("menu.explore"), explore),
        (tr!("menu.view"), view_menu::show),
    ]
}

pub(super) fn contents(ui: &mut Ui, model: &Model, commands: &mut Commands, add: Contents) {
    ui.spacing_mut().button_padding = vec2(8.0, 3.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    add(ui, model, commands);
}

pub(super) fn dimensions(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    let dimensions = [(Dimension::Two, tr!("menu.two")), (Dimension::Three, tr!("menu.three"))];
    if let Some(dimension) = widgets::segmented(ui, 90.0, model.dimension(), &dimensions) {
        commands.push(Command::Dimension(dimension));
    }
}

/// The scene's name, and what an example is there to show, for as long as it is unedited.
fn title(ui: &mut Ui, model: &Model) {
    let document = model.document();
    let file = document.file_info().file.as_deref().map(file_name);
    let text = match (file, document.example) {
        (Some(file), _) if document.unsaved().is_some() => tr!("menu.edited", title = file),
        (Some(file), _) => file,
        (None, Some(name)) if document.is_as_opened() => {
            let (title, note) = (example_title(name), example_note(name));
            let fits = |text: &String| {
                let galley = ui.painter().layout_no_wrap(
                    text.clone(),
                    egui::FontId::proportional(13.0),
                    colour(Ink::Muted),
                );
                galley.size().x <= ui.available_width()
            };
            let longest_first = [tr!("menu.title", title = title, note = note), note.to_owned()];
            longest_first.into_iter().find(fits).unwrap_or_else(|| title.to_owned())
        }
        (None, Some(name)) => tr!("menu.edited", title = example_title(name)),
        (None, None) if document.unsaved().is_some() => {
            let name = document.file_info().label.as_ref().unwrap_or(&document.scene.title);
            tr!("menu.edited", title = one_line(name))
        }
        (None, None) => one_line(&document.scene.title),
    };
    ui.add(
        Label::new(RichText::new(composed(&text)).size(13.0).color(colour(Ink::Muted))).truncate(),
    );
}

fn item(
    ui: &mut Ui,
    commands: &mut Commands,
    button: Button<'_>,
    enabled: bool,
    command: Command,
) -> egui::Response {
    let response = ui.add_enabled(enabled, button);
    if response.clicked() {
        commands.push(command);
        ui.close_menu();
    }
    response
}

/// Columns of items, each under its heading.
fn columns<T: Copy>(
    ui: &mut Ui,
    width: f32,
    heads: &[(T, String)],
    mut add: impl FnMut(&mut Ui, T),
) {
    let width = width.min((ui.ctx().screen_rect().width() - 32.0) / heads.len() as f32);
    ui.horizontal_top(|ui| {
        for (key, head) in heads {
            ui.allocate_ui_with_layout(
                vec2(width, 0.0),
                Layout::top_down_justified(Align::LEFT),
                |ui| {
                    ui.set_width(width);
                    widgets::menu_heading(ui, head);
                    add(ui, *key);
                },
            );
        }
    });
}

fn examples(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    let heads =
        [(Dimension::Two, tr!("menu.two").into()), (Dimension::Three, tr!("menu.three").into())];
    columns(ui, 200.0, &heads, |ui, dimension| {
        for name in examples::names_in(dimension) {
            let button =
                Button::new(example_title(name)).selected(model.document().example == Some(name));
            let button = if layout::is_compact(ui.ctx()) { button.wrap() } else { button };
            item(ui, commands, button, true, Command::Example(name))
                .on_hover_text(example_note(name));
        }
    });
}

fn shapes(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    let head = |side: Side| (side, tr!("menu.replace", body = super::inspector::body_name(side)));
    columns(ui, 150.0, &Side::BOTH.map(head), |ui, side| {
        presets(ui, model, commands, |preset| Command::Replace(side, preset));
        if model.dimension() == Dimension::Two {
            item(
                ui,
                commands,
                Button::new(tr!("outline.menu")),
                !model.in_lesson(),
                OutlineCommand::Begin(side).into(),
            );
        }
        ui.separator();
        add_part(ui, model, commands, side);
    });
    ui.separator();
    let button = Button::new(tr!("problem.menu")).shortcut_text(widgets::keys("T"));
    item(ui, commands, button, true, FileCommand::AskForProblem.into());
    let button =
        Button::new(tr!("menu.inspector")).shortcut_text(widgets::keys(tr!("key.inspector")));
    item(ui, commands, button, true, Command::Tab(Tab::Shapes));
}

pub(super) fn presets(
    ui: &mut Ui,
    model: &Model,
    commands: &mut Commands,
    command: impl Fn(Preset) -> Command,
) {
    for &(preset, key) in Preset::offered(model.dimension()) {
        item(ui, commands, Button::new(tr!(key)), true, command(preset));
    }
}

pub(super) fn add_part(ui: &mut Ui, model: &Model, commands: &mut Commands, side: Side) {
    ui.add_enabled_ui(model.scene().body(side).parts.len() < MAX_PARTS, |ui| {
        widgets::submenu(ui, tr!("menu.add_part"), |ui| {
            presets(ui, model, commands, |preset| Command::AddPart(side, preset))
        });
    });
}

fn edit(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    ui.set_min_width(230.0);
    let (undo, redo, vertex) = (
        model.document().can_undo(),
        model.document().can_redo(),
        model.selection.vertex.is_some(),
    );
    for (name, key, enabled, command) in [
        (tr!("menu.undo"), tr!("key.undo"), undo, Command::Undo),
        (tr!("menu.redo"), tr!("key.redo"), redo, Command::Redo),
        (tr!("menu.delete_vertex"), tr!("key.delete"), vertex, Command::DeleteVertex),
    ] {
        item(ui, commands, Button::new(name).shortcut_text(widgets::keys(key)), enabled, command);
    }
    ui.separator();
    if ui.checkbox(&mut { model.interface.snap }, tr!("menu.snap")).clicked() {
        commands.push(Command::ToggleSnap);
    }
}

fn layers(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    let unions = !model.scene().is_convex();
    for (name, layer) in Layer::NAMES {
        let mut on = model.view().layers.has(layer);
        let switch = egui::Checkbox::new(&mut on, tr!(&format!("layer.{name}")));
        let response = match layer {
            Layer::SingleHull => ui.add_enabled(unions, switch),
            Layer::Fractions => (ui.add_enabled(model.shown(&model.run()).is_whole(), switch))
                .on_disabled_hover_text(tr!("layer.fractions_hint")),
            _ => ui.add(switch),
        };
        if response.clicked() {
            commands.push(Command::ToggleLayer(layer));
        }
    }
}

/// These two methods need a log or a bug to be chosen first.
fn checking(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    if model.can_go_live() {
        let name = tr!(if crate::platform::HAS_FILES { "live.menu_watched" } else { "live.menu" });
        item(
            ui,
            commands,
            Button::new(name).shortcut_text(widgets::keys("W")),
            true,
            crate::app::model::LiveCommand::Open.into(),
        );
    }
    item(ui, commands, Button::new(tr!("replay.open")), true, CheckCommand::AskForLog.into());
    item(ui, commands, Button::new(tr!("replay.test.menu")), true, CheckCommand::AskToTest.into());
    widgets::submenu(ui, tr!("method.bugs"), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for entry in &gallery::ENTRIES {
            if ui.button(entry.bug.title()).clicked() {
                commands.push(Command::Open(Box::new(entry.bug.page())));
                ui.close_menu();
            }
        }
    });
}

/// The algorithms by the question that they answer, and beside them everything else.
fn explore(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    let column = |ui: &mut Ui, commands: &mut Commands, add: Contents| {
        ui.allocate_ui_with_layout(
            vec2(270.0, 0.0),
            Layout::top_down_justified(Align::LEFT),
            |ui| {
                ui.set_width(270.0);
                add(ui, model, commands);
            },
        );
    };
    let both =
        |ui: &mut Ui| [algorithms as Contents, instruments].map(|add| column(ui, commands, add));
    if layout::is_compact(ui.ctx()) {
        ui.vertical(both)
    } else {
        ui.horizontal_top(both)
    };
}

fn group(ui: &mut Ui, model: &Model, commands: &mut Commands, group: Group) {
    widgets::menu_heading(ui, group.title());
    for &method in METHODS.iter().filter(|method| method.group() == group) {
        let button = Button::new(method.title()).selected(model.view().method == method.name());
        item(ui, commands, button, true, Command::Method(method));
    }
}

fn algorithms(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    Group::QUESTIONS.into_iter().for_each(|question| group(ui, model, commands, question));
    ui.separator();
    widgets::menu_heading(ui, tr!("menu.solver"));
    controls::solver(ui, model, commands);
    readouts::tolerance(ui, commands, &model.shown(&model.run()));
}

fn instruments(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    group(ui, model, commands, Group::Instrument);
    widgets::menu_heading(ui, Group::Checking.title());
    checking(ui, model, commands);
    widgets::menu_heading(ui, tr!("practice.menu"));
    let button = Button::new(tr!("practice.toggle")).shortcut_text(tr!("key.practice"));
    item(
        ui,
        commands,
        button.selected(model.mode.is_practising()),
        true,
        Command::Practice(PracticeCommand::Toggle),
    );
    let next = Command::Practice(PracticeCommand::Exercise(model.exercises.next_number()));
    item(ui, commands, Button::new(tr!("practice.new_exercise")), true, next);
    let next = Command::Practice(PracticeCommand::Overlap(model.exercises.next_number()));
    item(ui, commands, Button::new(tr!("practice.new_overlap")), true, next);
}
