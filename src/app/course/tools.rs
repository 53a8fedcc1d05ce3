//! Tables and controls beside a page's text.

use egui::{Button, Id, RichText, Sense, Ui, vec2};

use crate::app::model::{Commands, CourseCommand, Model};
use crate::app::panels::{self, readouts};
use crate::app::{layout, widgets};
use crate::figure::{Property, Sketch};
use crate::lesson::{Page, Tool, built_in};
use crate::text::{Ink, Type, tr};

/// The room that a page's tools take in the plane, before they are drawn.
pub(super) fn height(page: &Page) -> f32 {
    let each = page.tools.iter().map(|tool| match tool {
        Tool::Pairs => 112.0,
        Tool::Algorithm => 226.0,
        Tool::Simplex => 140.0,
        Tool::Bounds => 140.0,
        Tool::Johnson => 280.0,
        Tool::Tolerance => 50.0,
        Tool::Iterations | Tool::Chart => 180.0,
        Tool::Routes => 290.0,
        Tool::Settings => 32.0 * page.free_settings() as f32,
    });
    let switches = matches!(page.setting.staging.sketch, Some(Sketch::Combinations(_)));
    each.sum::<f32>() + if switches { 40.0 } else { 0.0 }
}

/// The tools, as large as the text where `room`, a height, allows.
pub(super) fn show(ui: &mut Ui, model: &Model, commands: &mut Commands, page: &Page, room: f32) {
    let run = model.run();
    let shown = model.shown(&run);
    conditions(ui, model, commands);
    // In tenths, so that a line more or less of text seldom changes it.
    let fitting = (10.0 * room / height(page).max(1.0)).floor() / 10.0;
    widgets::magnify(
        ui,
        fitting.min(model.text_scale() + 0.15).min(ui.available_width() / 280.0).max(1.0),
    );
    ui.spacing_mut().item_spacing.y = 1.0;
    for tool in &page.tools {
        match tool {
            Tool::Pairs => panels::pairs(ui, commands, &shown),
            Tool::Algorithm => {
                readouts::pseudocode(ui, commands, &shown, shown.readout(|it| it.pseudocode))
            }
            Tool::Simplex => readouts::points(ui, commands, &shown, shown.readout(|it| it.points)),
            Tool::Bounds => readouts::bounds(ui, &shown, shown.readout(|it| it.bounds), true),
            Tool::Johnson => readouts::grid(ui, shown.readouts().grid),
            Tool::Tolerance => {
                let is_free = model.locks().allows(Property::Tolerance);
                ui.add_enabled_ui(is_free, |ui| readouts::tolerance(ui, commands, &shown));
            }
            Tool::Routes => routes(ui, commands),
            Tool::Chart => shown
                .readouts()
                .charts
                .iter()
                .for_each(|it| readouts::chart(ui, commands, &shown, it)),
            Tool::Settings => {
                let controls = shown.controls();
                ui.scope(|ui| {
                    panels::controls(ui, model, commands, &controls, panels::Editing::ValuesOnly)
                });
            }
            Tool::Iterations => {
                for chart in shown.readouts().charts.iter().filter(|it| it.name == "iterations") {
                    readouts::chart(ui, commands, &shown, chart);
                }
            }
        }
    }
}

/// The ways on from the tour, each with what it is for.
fn routes(ui: &mut Ui, commands: &mut Commands) {
    let [_, paper, writing, neighbours] = built_in::ROUTES;
    for (name, places) in [writing, paper, neighbours] {
        let (width, zoom) = (ui.available_width(), widgets::zoom(ui));
        let title = RichText::new(tr!(&format!("course.route.{name}"))).size(14.0 * zoom);
        let button = Button::new(title)
            .shortcut_text("→")
            .min_size(vec2(width, layout::target(30.0 * zoom)));
        ui.add_space(4.0);
        if ui.add(button).clicked() {
            commands.push(CourseCommand::Begin(places.start));
        }
        ui.add_space(3.0);
        let note = Type::new(13.0, Ink::Muted).times(zoom).within(width);
        widgets::block(ui, &note.prose(tr!(&format!("course.route.{name}_note"))));
        ui.add_space(6.0);
    }
}

/// A switch for each condition on λ.
pub(super) fn conditions(ui: &mut Ui, model: &Model, commands: &mut Commands) {
    let style = Type::new(18.0 * model.text_scale(), Ink::Text);
    let Some(Sketch::Combinations(before)) = model.staging().sketch else { return };
    let mut conditions = before;
    let switches = [
        (&mut conditions.sum_to_one, Property::SumToOne, r"\sum \lambda^i = 1"),
        (&mut conditions.non_negative, Property::NonNegative, r"\lambda^i \ge 0"),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().icon_width = 20.0;
        ui.spacing_mut().icon_width_inner = 12.0;
        for (on, property, tex) in switches {
            ui.add_enabled_ui(model.locks().allows(property), |ui| {
                let size = vec2(24.0, widgets::field_height(ui).max(30.0));
                ui.add_sized(size, egui::Checkbox::without_text(on));
                let label = widgets::block(ui, &style.formula(tex)).rect.expand(4.0);
                *on ^= ui.interact(label, Id::new(tex), Sense::CLICK).clicked();
            });
            ui.add_space(24.0);
        }
    });
    if conditions != before {
        commands.push(CourseCommand::Conditions(conditions));
    }
}
