//! The list of keys and gestures.

use egui::{Context, Frame, Id, Modal, Sense, Ui};

use crate::app::state::State;
use crate::app::{Command, widgets};
use crate::text::{Ink, Type, tr};

const KEYS: [&str; 16] = [
    "step",
    "leap",
    "ends",
    "play",
    "speed",
    "undo",
    "dimension",
    "fit",
    "look",
    "snap",
    "inspector",
    "code",
    "practice",
    "present",
    "tab",
    "escape",
];
const GESTURES: [&str; 11] =
    ["move", "select", "corner", "add", "delete", "part", "pan", "orbit", "zoom", "hover", "scrub"];

pub(in crate::app) fn show(ctx: &Context, state: &mut State) {
    if !state.help {
        return;
    }
    let frame = Frame::popup(&ctx.style()).inner_margin(24).corner_radius(12);
    let modal = Modal::new(Id::new("help")).frame(frame).show(ctx, |ui| {
        ui.set_width(960.0);
        widgets::block(ui, &Type::new(16.0, Ink::Text).within(960.0).prose(tr!("help.intro")));
        ui.add_space(6.0);
        ui.columns_const(|[keys, gestures]| {
            list(keys, tr!("help.keys"), "key", &KEYS);
            list(gestures, tr!("help.pointer"), "gesture", &GESTURES);
        });
        ui.add_space(10.0);
        widgets::note(ui, tr!("help.paper"));
        ui.add_space(6.0);
        ui.button(tr!("help.close")).clicked()
    });
    if modal.inner || modal.backdrop_response.clicked() {
        state.run(Command::ToggleHelp);
    }
}

fn list(ui: &mut Ui, title: &str, table: &str, names: &[&str]) {
    widgets::heading(ui, title);
    for name in names {
        let (row, _) = widgets::row(ui, 23.0, Sense::hover());
        let style = Type::new(14.0, Ink::Text);
        widgets::in_row(
            ui,
            row,
            0.0,
            &style.bold().prose(tr!(&format!("help.{table}.{name}.input"))),
        );
        widgets::in_row(ui, row, 180.0, &style.prose(tr!(&format!("help.{table}.{name}.effect"))));
    }
}
