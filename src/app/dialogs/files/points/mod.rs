//! The dialogs that take points as text: a whole problem, or one list for a body.

mod list;
mod paste;
mod preview;
mod problem;
mod table;

use egui::{Ui, vec2};

pub(in crate::app::dialogs) use paste::Paste;
pub(in crate::app::dialogs) use problem::Problem;

/// The width that both dialogs would like.
const WIDTH: f32 = 840.0;

/// What is typed, and beside it what that makes. On a narrow screen, one is under the other.
fn two_columns(ui: &mut Ui, mut add: impl FnMut(&mut Ui, Column)) {
    const GAP: f32 = 22.0;
    let whole = ui.available_width();
    if whole < 560.0 {
        add(ui, Column::Input);
        return add(ui, Column::Preview { height: 126.0 });
    }
    let (right, left) = ((0.4 * whole).round(), whole - (0.4 * whole).round() - GAP);
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (width, column) in [(left, Column::Input), (right, Column::Preview { height: 270.0 })] {
            let layout = egui::Layout::top_down(egui::Align::LEFT);
            ui.allocate_ui_with_layout(vec2(width, 0.0), layout, |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.x = 6.0;
                add(ui, column);
            });
            ui.add_space(if matches!(column, Column::Input) { GAP } else { 0.0 });
        }
    });
}

#[derive(Clone, Copy)]
enum Column {
    Input,
    Preview { height: f32 },
}
