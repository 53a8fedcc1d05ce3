//! The bar across the top.

use egui::{
    Align, Button, Context, Frame, Label, Layout, Margin, RichText, TopBottomPanel, Ui, vec2,
};

use super::side::tolerance;
use crate::app::paint::colour;
use crate::app::palette::Preset;
use crate::app::state::{State, Tab};
use crate::app::{Command, course, files, layout, platform, settings, widgets};
use crate::geometry::Dimension;
use crate::gjk::Solver;
use crate::scene::{Body, Layer, MAX_PARTS, Mode, Side, examples};
use crate::text::{Ink, Type, example_note, example_title, tr};

pub(super) type Contents = fn(&mut Ui, &mut State);

pub(in crate::app) fn show(ctx: &Context, state: &mut State) {
    let frame = Frame::new().fill(colour(Ink::Panel)).inner_margin(Margin::symmetric(16, 0));
    TopBottomPanel::top("menu").exact_height(46.0).frame(frame).show(ctx, |ui| {
        ui.spacing_mut().interact_size.y = layout::target(28.0);
        ui.add_space((46.0 - ui.spacing().interact_size.y) / 2.0);
        egui::menu::bar(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding = vec2(9.0, 5.0);
            widgets::block(ui, &Type::new(15.0, Ink::Text).bold().prose(tr!("menu.name")));
            ui.add_space(14.0);
            dimensions(ui, state);
            ui.add_space(6.0);
            for (name, add) in menus() {
                ui.menu_button(name, |ui| contents(ui, state, add));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.button(tr!("menu.help")).clicked() {
                    state.run(Command::ToggleHelp);
                }
                // It takes a key to come back from presenting.
                if !platform::is_touch_screen()
                    && ui
                        .button(tr!("menu.present"))
                        .on_hover_text(tr!("menu.present_hint"))
                        .clicked()
                {
                    state.run(Command::TogglePresenting);
                }
                ui.add_space(10.0);
                if !state.in_lesson() {
                    title(ui, state);
                }
            });
        });
    });
}

pub(super) fn menus() -> [(&'static str, Contents); 8] {
    [
        (tr!("menu.file"), files::menu),
        (tr!("course.menu"), course::menu),
        (tr!("menu.examples"), examples),
        (tr!("menu.shapes"), shapes),
        (tr!("menu.edit"), edit),
        (tr!("menu.layers"), layers),
        (tr!("menu.explore"), explore),
        (tr!("menu.view"), settings::menu),
    ]
}

pub(super) fn contents(ui: &mut Ui, state: &mut State, add: Contents) {
    ui.spacing_mut().button_padding = vec2(8.0, 3.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    add(ui, state);
}

pub(super) fn dimensions(ui: &mut Ui, state: &mut State) {
    let dimensions = [(Dimension::Two, tr!("menu.two")), (Dimension::Three, tr!("menu.three"))];
    if let Some(dimension) = widgets::segmented(ui, 90.0, state.dimension, &dimensions) {
        state.run(Command::Dimension(dimension));
    }
}

/// The scene's name, and what an example is there to show, for as long as it is unedited.
fn title(ui: &mut Ui, state: &mut State) {
    let document = state.document();
    let file = document.home().file.as_deref().map(files::file_name);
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
            tr!("menu.edited", title = files::one_line(&document.scene.title))
        }
        (None, None) => files::one_line(&document.scene.title),
    };
    ui.add(Label::new(RichText::new(text).size(13.0).color(colour(Ink::Muted))).truncate());
}

fn item(
    ui: &mut Ui,
    state: &mut State,
    button: Button<'_>,
    enabled: bool,
    command: Command,
) -> egui::Response {
    let response = ui.add_enabled(enabled, button);
    if response.clicked() {
        state.run(command);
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

fn examples(ui: &mut Ui, state: &mut State) {
    let heads =
        [(Dimension::Two, tr!("menu.two").into()), (Dimension::Three, tr!("menu.three").into())];
    columns(ui, 200.0, &heads, |ui, dimension| {
        for name in examples::names_in(dimension) {
            let button =
                Button::new(example_title(name)).selected(state.document().example == Some(name));
            item(ui, state, button, true, Command::Example(name)).on_hover_text(example_note(name));
        }
    });
}

fn shapes(ui: &mut Ui, state: &mut State) {
    let head = |side: Side| (side, tr!("menu.replace", body = super::inspector::body_name(side)));
    columns(ui, 150.0, &Side::BOTH.map(head), |ui, side| {
        presets(ui, state, |preset| Command::Replace(side, preset));
        ui.separator();
        add_part(ui, state, side);
    });
    ui.separator();
    let button = Button::new(tr!("menu.inspector")).shortcut_text(tr!("key.inspector"));
    item(ui, state, button, true, Command::Tab(Tab::Shapes));
}

pub(super) fn presets(ui: &mut Ui, state: &mut State, command: impl Fn(Preset) -> Command) {
    for &(preset, key) in Preset::offered(state.dimension) {
        item(ui, state, Button::new(tr!(key)), true, command(preset));
    }
}

pub(super) fn add_part(ui: &mut Ui, state: &mut State, side: Side) {
    ui.add_enabled_ui(state.scene().body(side).parts.len() < MAX_PARTS, |ui| {
        ui.menu_button(tr!("menu.add_part"), |ui| {
            presets(ui, state, |preset| Command::AddPart(side, preset))
        });
    });
}

fn edit(ui: &mut Ui, state: &mut State) {
    ui.set_min_width(230.0);
    let (undo, redo, corner) =
        (state.document().can_undo(), state.document().can_redo(), state.corner.is_some());
    for (name, key, enabled, command) in [
        (tr!("menu.undo"), tr!("key.undo"), undo, Command::Undo),
        (tr!("menu.redo"), tr!("key.redo"), redo, Command::Redo),
        (tr!("menu.delete_corner"), tr!("key.delete"), corner, Command::DeleteCorner),
    ] {
        item(ui, state, Button::new(name).shortcut_text(key), enabled, command);
    }
    ui.separator();
    if ui.checkbox(&mut { state.snap }, tr!("menu.snap")).clicked() {
        state.run(Command::ToggleSnap);
    }
}

fn layers(ui: &mut Ui, state: &mut State) {
    let unions = state.scene().bodies.iter().any(Body::is_union);
    for (name, layer) in Layer::NAMES {
        let mut on = state.view().layers.has(layer);
        let switch = egui::Checkbox::new(&mut on, tr!(&format!("layer.{name}")));
        if ui.add_enabled(unions || layer != Layer::SingleHull, switch).clicked() {
            state.run(Command::ToggleLayer(layer));
        }
    }
}

fn explore(ui: &mut Ui, state: &mut State) {
    ui.set_width(290.0);
    for (name, mode) in Mode::NAMES {
        match mode {
            Mode::Distance => widgets::menu_heading(ui, tr!("menu.algorithms")),
            Mode::Dial => widgets::menu_heading(ui, tr!("menu.instruments")),
            _ => {}
        }
        let button = Button::new(tr!(&format!("mode.{name}"))).selected(state.view().mode == mode);
        item(ui, state, button, true, Command::Mode(mode));
    }
    widgets::menu_heading(ui, tr!("practice.menu"));
    let button = Button::new(tr!("practice.toggle")).shortcut_text(tr!("key.practice"));
    item(ui, state, button.selected(state.is_practising()), true, Command::TogglePractice);
    let seed = state.practice.next_seed();
    item(ui, state, Button::new(tr!("practice.new_exercise")), true, Command::Exercise(seed));
    ui.separator();
    widgets::menu_heading(ui, tr!("menu.solver"));
    for (name, solver) in Solver::NAMES {
        if ui.radio(state.view().solver == solver, tr!(&format!("solver.{name}"))).clicked() {
            state.run(Command::Solver(solver));
        }
    }
    ui.separator();
    tolerance(ui, state);
}
