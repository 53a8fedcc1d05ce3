//! The list of keys and gestures.

use egui::{Context, Frame, Id, Modal, ScrollArea, Sense, Ui, Vec2};

use crate::app::state::State;
use crate::app::{Command, platform, widgets};
use crate::text::{Ink, Type, tr};

const KEYS: [&str; 17] = [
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
    "lessons",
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
    let room = (ctx.screen_rect().size() - Vec2::splat(64.0)).max(Vec2::splat(100.0));
    let modal = Modal::new(Id::new("help")).frame(frame).show(ctx, |ui| {
        ui.set_width(room.x.min(960.0));
        let height = room.y - 50.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
        ui.add_space(6.0);
        ui.button(tr!("help.close")).clicked()
    });
    if modal.inner || modal.backdrop_response.clicked() {
        state.run(Command::ToggleHelp);
    }
}

fn contents(ui: &mut Ui) {
    let width = ui.available_width();
    widgets::block(ui, &Type::new(16.0, Ink::Text).within(width).prose(tr!("help.intro")));
    ui.add_space(6.0);
    let keys = |ui: &mut Ui| list(ui, tr!("help.keys"), ["help", "key"], &KEYS);
    let gestures = |ui: &mut Ui| {
        if platform::is_touch_screen() {
            list(ui, tr!("web.touch.title"), ["web", "touch"], &["one", "pinch", "two"]);
        }
        list(ui, tr!("help.pointer"), ["help", "gesture"], &GESTURES);
    };
    if width > 900.0 {
        ui.columns_const(|[left, right]| (keys(left), gestures(right)));
    } else {
        gestures(ui);
        keys(ui);
    }
    ui.add_space(10.0);
    widgets::note(ui, tr!("help.paper"));
}

fn list(ui: &mut Ui, title: &str, [group, table]: [&str; 2], names: &[&str]) {
    widgets::heading(ui, title);
    let (style, narrow) = (Type::new(14.0, Ink::Text), ui.available_width() < 450.0);
    for name in names {
        let input = style.bold().prose(tr!(&format!("{group}.{table}.{name}.input")));
        let effect = tr!(&format!("{group}.{table}.{name}.effect"));
        let (row, _) = widgets::row(ui, 23.0, Sense::hover());
        widgets::in_row(ui, row, 0.0, &input);
        if narrow {
            widgets::note(ui, effect);
        } else {
            widgets::in_row(ui, row, 180.0, &style.prose(effect));
        }
    }
}
