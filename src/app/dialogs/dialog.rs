//! What all the dialogs share. One is open at a time, and nothing behind it can be touched.

use egui::{
    Align, Align2, Button, Context, Event, Frame, Id, Key, Label, Layout, Modal, Pos2, Rect,
    Response, RichText, ScrollArea, Sense, TextEdit, Ui, vec2,
};

use crate::app::model::{Commands, Model};
use crate::app::paint::{colour, tint};
use crate::app::widgets;
use crate::text::{Ink, Type, tr};

const MARGIN: f32 = 22.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Stay,
    Close,
}

/// An open dialog, with whatever has been typed or chosen in it so far.
pub(super) trait Form {
    fn show(&mut self, ctx: &Context, model: &Model, commands: &mut Commands) -> Next;
}

/// A card in the middle of the window, which Escape closes.
pub(super) fn card(
    ctx: &Context,
    title: &str,
    width: f32,
    add: impl FnOnce(&mut Ui) -> Next,
) -> Next {
    // Ctrl+Enter is for the main button, wherever the focus is.
    let is_for_dialog = |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if modifiers.command);
    if ctx.input(|input| input.events.iter().any(is_for_dialog)) {
        ctx.memory_mut(|memory| memory.stop_text_input());
    }
    let room = ctx.screen_rect().size() - vec2(2.0, 2.0) * (MARGIN + 8.0);
    let frame = Frame::popup(&ctx.style()).inner_margin(MARGIN).corner_radius(12);
    let modal =
        Modal::new(Id::new(title)).frame(frame).backdrop_color(egui::Color32::from_black_alpha(70));
    let next = modal.show(ctx, |ui| {
        let width = width.min(room.x).max(100.0);
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.visuals_mut().widgets.inactive.bg_stroke.color = colour(Ink::Rule);
        ui.visuals_mut().extreme_bg_color = tint(Ink::K, 0.1);
        let scroll = ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y);
        let contents = |ui: &mut Ui| {
            widgets::block(
                ui,
                &Type::new(17.0, Ink::Text).bold().within(width - 24.0).plain(title),
            );
            add(ui)
        };
        let scrolled = scroll.show(ui, contents);
        widgets::more_below(ui, &scrolled);
        if cross(ui, scrolled.inner_rect.right_top()) { Next::Close } else { scrolled.inner }
    });
    if ctx.input(|input| input.key_pressed(Key::Escape)) { Next::Close } else { next.inner }
}

/// A way out that stays in sight when the buttons have scrolled away. The keyboard has Escape.
fn cross(ui: &Ui, corner: Pos2) -> bool {
    let place = Rect::from_center_size(corner + vec2(2.0, -2.0), vec2(40.0, 40.0));
    let response = ui.interact(place, ui.id().with("close"), Sense::CLICK);
    let ink = if response.hovered() { Ink::Text } else { Ink::Muted };
    widgets::aligned(ui, place.center(), Align2::CENTER_CENTER, &Type::new(20.0, ink).plain("×"));
    response.clicked()
}

/// Small print that may hold a user's own words, and so is not typeset.
pub(super) fn remark(ui: &mut Ui, text: &str, ink: Ink) {
    ui.add(Label::new(RichText::new(widgets::quoted(text)).size(13.0).color(colour(ink))).wrap());
}

/// A named choice among a few.
pub(super) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: &[(T, &str)],
) {
    ui.add_space(3.0);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().button_padding.x = 2.0;
        widgets::block(ui, &Type::new(12.0, Ink::Muted).bold().plain(name));
        *value = widgets::segmented(ui, ui.available_width(), *value, choices).unwrap_or(*value);
    });
}

/// A text field as wide as the dialog.
pub(super) fn field(ui: &mut Ui, field: TextEdit<'_>) -> Response {
    ui.add(field.desired_width(f32::INFINITY).margin(vec2(8.0, 6.0)))
}

/// The same, with the keyboard unless something else has it.
pub(super) fn focused_field(ui: &mut Ui, text: TextEdit<'_>) -> Response {
    let response = field(ui, text);
    if ui.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    response
}

pub(super) fn main_button(name: &str) -> Button<'_> {
    let text = RichText::new(name).color(colour(Ink::Paper));
    Button::new(text).fill(colour(Ink::A)).min_size(vec2(88.0, 30.0))
}

/// A row of buttons, from the right.
pub(super) fn footer<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(4.0);
    let size = vec2(ui.available_width(), 30.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), add).inner
}

pub(super) fn plain_button(ui: &mut Ui, name: &str) -> bool {
    ui.add(Button::new(name).min_size(vec2(88.0, 30.0))).clicked()
}

/// Whether Enter was pressed. A field or a button that has the focus keeps that key to itself.
pub(super) fn entered(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(Key::Enter)) && !ui.ctx().wants_keyboard_input()
}

/// Cancel, and a button that does `act` and closes.
pub(super) fn confirm(ui: &mut Ui, name: &str, enabled: bool, act: impl FnOnce()) -> Next {
    footer(ui, |ui| {
        let confirmed =
            ui.add_enabled(enabled, main_button(name)).clicked() || (enabled && entered(ui));
        if confirmed {
            act();
        }
        if plain_button(ui, tr!("files.cancel")) || confirmed { Next::Close } else { Next::Stay }
    })
}

/// Keeps clicks from the window, with nothing to see.
pub(super) fn block_clicks(ctx: &Context, id: Id) {
    Modal::new(id).frame(Frame::NONE).backdrop_color(egui::Color32::TRANSPARENT).show(ctx, |_| ());
}
