//! The Explore menu: first what a course needs, and the rest one level down.

use egui::{Button, Ui};

use super::menu::{Contents, item};
use super::{controls, readouts};
use crate::app::model::{CheckCommand, Command, Commands, LiveCommand, Model, PracticeCommand};
use crate::app::{layout, widgets};
use crate::checking::gallery;
use crate::methods::{self, Group, METHODS, Method};
use crate::platform;
use crate::text::tr;

const COLUMN: f32 = 270.0;

pub(super) fn show(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    let both = |ui: &mut Ui| {
        for add in [algorithms as Contents, activities] {
            let layout = egui::Layout::top_down_justified(egui::Align::LEFT);
            ui.allocate_ui_with_layout(egui::vec2(COLUMN, 0.0), layout, |ui| {
                ui.set_width(COLUMN);
                add(ui, model, commands);
            });
        }
    };
    if layout::is_compact(ui.ctx()) {
        ui.vertical(both)
    } else {
        ui.horizontal_top(both)
    };
}

fn algorithms(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    widgets::menu_heading(ui, tr!("menu.algorithms"));
    let stops_early = model.view().method == methods::STOPPING_EARLY.name();
    let is_gjk = stops_early || model.view().method == methods::DEFAULT.name();
    let gjk = Button::new(methods::DEFAULT.title()).selected(is_gjk);
    item(ui, commands, gjk, true, Command::Method(methods::DEFAULT));
    ui.horizontal(|ui| {
        ui.add_space(18.0);
        if ui.checkbox(&mut { stops_early }, tr!("menu.stop_early")).clicked() {
            commands.push(Command::Method(if stops_early {
                methods::DEFAULT
            } else {
                methods::STOPPING_EARLY
            }));
        }
    });
    let is_another = |it: &dyn Method| {
        ![methods::DEFAULT, methods::STOPPING_EARLY].iter().any(|gjk| gjk.name() == it.name())
    };
    let is_elsewhere = |it: &dyn Method| {
        it.is_advanced() || matches!(it.group(), Group::Instrument | Group::Checking)
    };
    list(ui, model, commands, |it| is_another(it) && !is_elsewhere(it));
    ui.separator();
    widgets::submenu(ui, tr!("menu.instruments"), |ui| {
        list(ui, model, commands, |it| it.group() == Group::Instrument && !it.is_advanced());
    });
    widgets::submenu(ui, tr!("menu.advanced"), |ui| {
        ui.set_width(COLUMN);
        list(ui, model, commands, |it| it.is_advanced());
        widgets::menu_heading(ui, tr!("menu.solver"));
        controls::solver(ui, model, commands);
        readouts::tolerance(ui, commands, &model.shown(&model.run()));
    });
}

fn list(
    ui: &mut Ui,
    model: &Model,
    commands: &mut Commands,
    is_listed: impl Fn(&dyn Method) -> bool,
) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    for &method in METHODS.iter().filter(|&&method| is_listed(method)) {
        let button = Button::new(method.title()).selected(model.view().method == method.name());
        item(ui, commands, button, true, Command::Method(method));
    }
}

fn activities(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    widgets::menu_heading(ui, tr!("practice.menu"));
    let toggle =
        Button::new(tr!("practice.toggle")).shortcut_text(widgets::keys(tr!("key.practice")));
    item(
        ui,
        commands,
        toggle.selected(model.mode.is_practising()),
        true,
        PracticeCommand::Toggle.into(),
    );
    let next = model.exercises.next_number();
    item(
        ui,
        commands,
        Button::new(tr!("practice.new_exercise")),
        true,
        PracticeCommand::Exercise(next).into(),
    );
    item(
        ui,
        commands,
        Button::new(tr!("practice.new_overlap")),
        true,
        PracticeCommand::Overlap(next).into(),
    );

    widgets::menu_heading(ui, tr!("replay.menu"));
    checking(ui, model, commands);
}

/// These two methods need a log or a bug to be chosen first.
fn checking(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    if model.can_go_live() {
        let name = tr!(if platform::HAS_FILES { "live.menu_watched" } else { "live.menu" });
        let button = Button::new(name).shortcut_text(widgets::keys("W"));
        item(ui, commands, button, true, LiveCommand::Open.into());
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
