//! The lists of keys, gestures and symbols.

use egui::{Context, Frame, Id, Modal, ScrollArea, Sense, Ui, Vec2, vec2};

use crate::app::model::{Command, Commands, Model};
use crate::app::{paint, widgets};
use crate::platform;
use crate::text::{Ink, Type, tr};

const KEYS: [&str; 24] = [
    "step",
    "leap",
    "ends",
    "play",
    "speed",
    "undo",
    "dimension",
    "fit",
    "close_up",
    "look",
    "axes",
    "follow",
    "snap",
    "problem",
    "inspector",
    "table",
    "code",
    "lessons",
    "page",
    "practice",
    "present",
    "slide",
    "tab",
    "escape",
];
const LECTURE_KEYS: [&str; 9] =
    ["present", "step", "blank", "contents", "pen", "pointer", "pane", "text", "answer"];
const GESTURES: [&str; 11] =
    ["move", "select", "vertex", "add", "delete", "part", "pan", "orbit", "zoom", "hover", "scrub"];

/// Each with its key in the catalogue.
const SYMBOLS: [(&str, &str); 13] = [
    ("k", r"K = \cA{A} - \cB{B}"),
    ("v_of_k", r"\cV{v(K)}"),
    ("eta", r"\cEta{\eta}"),
    ("s", r"s_X(\cEta{\eta})"),
    ("h", r"h_X(\cEta{\eta})"),
    ("w", r"\cW{w_k}"),
    ("simplex", r"V_k,\ \hat V_{\!k}"),
    ("v", r"\cV{v_k}"),
    ("lambda", r"\lambda^i"),
    ("g", r"g_K(\cV{v})"),
    ("hulls", r"\operatorname{co} X,\ \operatorname{aff} X"),
    ("rounded", r"K^r"),
    ("clamp", r"(t)^+"),
];

pub(in crate::app) fn show(ctx: &Context, model: &Model, commands: &mut Commands) {
    if !model.interface.help {
        return;
    }
    let frame = Frame::popup(&ctx.style()).inner_margin(24).corner_radius(12);
    let room = (ctx.screen_rect().size() - Vec2::splat(64.0)).max(Vec2::splat(100.0));
    let modal = Modal::new(Id::new("help")).frame(frame).show(ctx, |ui| {
        ui.set_width(room.x.min(960.0 * model.text_scale()));
        let height = room.y - 50.0;
        let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        scroll.show(ui, |ui| contents(ui, model.text_scale()));
        ui.add_space(6.0);
        ui.button(tr!("help.close")).clicked()
    });
    if modal.inner || modal.backdrop_response.clicked() {
        commands.push(Command::ToggleHelp);
    }
}

fn contents(ui: &mut Ui, zoom: f32) {
    let width = ui.available_width();
    let style = Type::new(16.0, Ink::Text).times(zoom);
    widgets::block(ui, &style.within(width).prose(tr!("help.intro")));
    ui.add_space(6.0);
    let id = Id::new("help page");
    let page: usize = ui.data(|data| data.get_temp(id)).unwrap_or(0);
    let pages = [(0, tr!("help.controls")), (1, tr!("help.symbols")), (2, tr!("lecture.help.tab"))];
    if let Some(chosen) = widgets::segmented(ui, width.min(480.0), page, &pages) {
        ui.data_mut(|data| data.insert_temp(id, chosen));
    }
    widgets::magnify(ui, zoom);
    ui.spacing_mut().item_spacing.y = 2.0;
    [controls, symbols, presenting][page](ui);
}

fn presenting(ui: &mut Ui) {
    list(ui, tr!("lecture.help.keys"), ["lecture", "key"], &LECTURE_KEYS);
    ui.add_space(6.0);
    widgets::note(ui, tr!("lecture.help.note"));
}

fn symbols(ui: &mut Ui) {
    let zoom = widgets::zoom(ui);
    let (style, narrow) =
        (Type::new(15.0, Ink::Text).times(zoom), ui.available_width() < 600.0 * zoom);
    ui.add_space(10.0);
    for (key, tex) in SYMBOLS {
        let (name, x) = (style.prose(&format!("${tex}$")), if narrow { 0.0 } else { 150.0 * zoom });
        let meaning =
            style.within(ui.available_width() - x).prose(tr!(&format!("help.symbol.{key}")));
        let offset = vec2(x, if narrow { name.size.y } else { 0.0 });
        let (row, _) = widgets::row(ui, offset.y + meaning.size.y + 7.0, Sense::hover());
        paint::text(ui.painter(), row.min, &name);
        paint::text(ui.painter(), row.min + offset, &meaning);
    }
    widgets::note(ui, tr!("help.paper"));
}

fn controls(ui: &mut Ui) {
    let keys = |ui: &mut Ui| list(ui, tr!("help.keys"), ["help", "key"], &KEYS);
    let gestures = |ui: &mut Ui| {
        if platform::is_touch_screen() {
            list(ui, tr!("web.touch.title"), ["web", "touch"], &["one", "pinch", "two"]);
        }
        list(ui, tr!("help.pointer"), ["help", "gesture"], &GESTURES);
    };
    if ui.available_width() > 900.0 * widgets::zoom(ui) {
        ui.columns_const(|[left, right]| (keys(left), gestures(right)));
    } else {
        gestures(ui);
        keys(ui);
    }
}

fn list(ui: &mut Ui, title: &str, [group, table]: [&str; 2], names: &[&str]) {
    widgets::heading(ui, title);
    let zoom = widgets::zoom(ui);
    let (style, narrow) =
        (Type::new(14.0, Ink::Text).times(zoom), ui.available_width() < 450.0 * zoom);
    for name in names {
        let input = platform::key_names(tr!(&format!("{group}.{table}.{name}.input")));
        let input = style.bold().prose(&input);
        let effect = tr!(&format!("{group}.{table}.{name}.effect"));
        let (row, _) = widgets::row(ui, 22.0 * zoom, Sense::hover());
        widgets::in_row(ui, row, 0.0, &input);
        if narrow {
            widgets::note(ui, effect);
        } else {
            widgets::in_row(ui, row, 180.0 * zoom, &style.prose(effect));
        }
    }
}
