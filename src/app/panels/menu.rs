//! The bar across the top.

use egui::{Align, Button, Context, Label, Layout, Margin, RichText, TopBottomPanel, Ui, vec2};

use super::{explore_menu, file_menu, lessons_menu, view_menu};
use crate::app::model::files::{file_name, one_line};
use crate::app::model::{
    Command, Commands, DialogCommand, FileCommand, Model, OutlineCommand, Preset, Tab,
};
use crate::app::paint::colour;
use crate::app::{layout, widgets};
use crate::geometry::Dimension;
use crate::scene::{MAX_PARTS, Side};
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
                match add {
                    Some(add) => _ = ui.menu_button(name, |ui| contents(ui, model, commands, add)),
                    None if ui.button(name).clicked() => commands.push(DialogCommand::Examples),
                    None => {}
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if !model.in_lesson() {
                    title(ui, model);
                }
            });
        });
    });
}

/// The one with no contents opens the gallery of examples.
pub(super) fn menus() -> [(&'static str, Option<Contents>); 6] {
    [
        (tr!("menu.file"), Some(file_menu::show)),
        (tr!("course.menu"), Some(lessons_menu::show)),
        (tr!("menu.examples"), None),
        (tr!("menu.edit"), Some(edit)),
        (tr!("menu.explore"), Some(explore_menu::show)),
        (tr!("menu.view"), Some(view_menu::show)),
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

pub(super) fn item(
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

/// What can be done to one body.
fn body(ui: &mut Ui, model: &Model, commands: &mut Commands, side: Side) {
    ui.set_min_width(170.0);
    widgets::menu_heading(ui, &tr!("menu.replace", body = super::inspector::body_name(side)));
    presets(ui, model, commands, |preset| Command::Replace(side, preset));
    if model.dimension() == Dimension::Two {
        let draw = Button::new(tr!("outline.menu"));
        item(ui, commands, draw, !model.in_lesson(), OutlineCommand::Begin(side).into());
    }
    ui.separator();
    add_part(ui, model, commands, side);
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
    for (side, name) in [(Side::A, tr!("inspector.a")), (Side::B, tr!("inspector.b"))] {
        widgets::submenu(ui, name, |ui| body(ui, model, commands, side));
    }
    let button = Button::new(tr!("problem.menu")).shortcut_text(widgets::keys("T"));
    item(ui, commands, button, true, FileCommand::AskForProblem.into());
    let button =
        Button::new(tr!("menu.inspector")).shortcut_text(widgets::keys(tr!("key.inspector")));
    item(ui, commands, button, true, Command::Tab(Tab::Shapes));
    ui.separator();
    if ui.checkbox(&mut { model.interface.snap }, tr!("menu.snap")).clicked() {
        commands.push(Command::ToggleSnap);
    }
}
