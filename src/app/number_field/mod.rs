//! The one field for numbers. It can be dragged, or typed into.
//!
//! Typing replaces the old number. Tab, Enter or a click elsewhere finishes the entry, and only
//! then is it read and limited. Escape cancels it. What cannot be taken as typed gets a message.

mod entry;
#[cfg(test)]
mod tests;

use egui::{
    Align, CursorIcon, Event, Id, Key, Modifiers, Rect, Sense, StrokeKind, TextEdit, TextStyle, Ui,
    vec2,
};
use glam::DVec3;

pub(super) use entry::{begin_frame, show_message};

use super::paint::colour;
use super::rounding::rounded;
use super::widgets::{self, select_all};
use crate::geometry::Dimension;
use crate::scene::MAX_NUMBER;
use crate::scene::import::table::{NumberFault, typed_number};
use crate::text::{Ink, Numbers, excerpt, tr};
use entry::{Entry, Row};

/// The numbers that a field takes, and how fast dragging changes them.
#[derive(Clone, Copy)]
pub(super) struct NumberField {
    least: f64,
    most: f64,
    /// The change for each point that the pointer moves.
    speed: f64,
    whole: bool,
}

impl NumberField {
    pub(super) fn any(speed: f64) -> Self {
        Self { least: -MAX_NUMBER, most: MAX_NUMBER, speed, whole: false }
    }

    pub(super) fn between([least, most]: [f64; 2]) -> Self {
        Self { least, most, speed: (most - least) / 300.0, whole: false }
    }

    pub(super) fn length(speed: f64) -> Self {
        Self { least: 0.0, ..Self::any(speed) }
    }

    /// A field for a whole number. Says whether it changed.
    pub(super) fn whole(ui: &mut Ui, name: &str, value: &mut u32, [least, most]: [u32; 2]) -> bool {
        let field = Self { least: least.into(), most: most.into(), speed: 1.0, whole: true };
        let (before, mut number) = (*value, f64::from(*value).clamp(field.least, field.most));
        field.show(ui, ui.id().with(name), &mut number);
        *value = number as u32;
        *value != before
    }

    /// Says whether the value changed. `id` must differ between fields for different things, so
    /// that an unfinished entry never lands in another.
    pub(super) fn show(self, ui: &mut Ui, id: Id, value: &mut f64) -> bool {
        let size = vec2(62.0 * widgets::zoom(ui), widgets::field_height(ui));
        let (place, mut entry, before) = (ui.allocate_space(size).1, Entry::load(ui.ctx()), *value);
        if ui.memory(|memory| memory.has_focus(id)) && !entry.is_open_in(id) {
            entry.open(id);
        }
        if entry.is_open_in(id) {
            self.type_into(ui, id, place, &mut entry, value);
            entry.store(ui.ctx());
        } else {
            self.drag(ui, id, place, value);
        }
        *value != before
    }

    /// One field a coordinate. The model may limit or refuse the point, as it does a direction of
    /// length 0. The row shows what was typed until it is left, and then gives `reason`.
    pub(super) fn show_row(
        self,
        ui: &mut Ui,
        id: Id,
        value: &mut DVec3,
        dimension: Dimension,
        reason: &str,
    ) -> bool {
        let fields = [0, 1, 2].map(|axis| Self::id_in_row(id, axis));
        let has_keyboard = fields.iter().any(|&field| ui.memory(|memory| memory.has_focus(field)));
        let mut entry = Entry::load(ui.ctx());
        let mut typed = entry.row.take_if(|row| row.id == id).filter(|row| row.is_about(*value));
        if let Some(row) = &mut typed {
            row.taken = Some(*value);
            let numbers = Numbers::plain(dimension, value.abs().max_element()).with_decimals(4);
            let point = numbers.point(*value);
            if !has_keyboard && !std::mem::replace(&mut row.is_checked, true) {
                let is_limited = numbers.point(row.typed) != point;
                let message = || tr!("number.limited", reason = reason, point = point);
                entry.message = is_limited.then(|| (ui.max_rect(), message())).or(entry.message);
            }
        }
        let is_here = has_keyboard || entry.field.is_some_and(|field| fields.contains(&field));
        entry.row = entry.row.or(typed.filter(|_| is_here));
        entry.store(ui.ctx());

        let mut shown = typed.filter(|_| has_keyboard).map_or(*value, |row| row.typed);
        let edited = (0..dimension.m()).filter(|&i| self.show(ui, fields[i], &mut shown[i]));
        if edited.count() == 0 {
            return false;
        }
        if has_keyboard {
            let mut entry = Entry::load(ui.ctx());
            entry.row = Some(Row { id, typed: shown, taken: None, is_checked: false });
            entry.store(ui.ctx());
            ui.ctx().request_repaint();
        }
        std::mem::replace(value, shown) != shown
    }

    pub(super) fn id_in_row(row: Id, axis: usize) -> Id {
        row.with(axis)
    }

    fn drag(self, ui: &Ui, id: Id, place: Rect, value: &mut f64) {
        let response = ui.interact(place, id, Sense::click_and_drag());
        if response.clicked() {
            response.request_focus();
        }
        if response.has_focus() {
            // From now on the keys are the field's, and no longer shortcuts.
            select_all(ui.ctx(), id);
            ui.ctx().request_repaint();
        }
        if response.drag_started() {
            ui.data_mut(|data| data.insert_temp(id, *value));
        }
        let moved = ui.input(|it| Some(it.pointer.latest_pos()? - it.pointer.press_origin()?));
        if response.dragged()
            && let (Some(start), Some(moved)) = (ui.data(|data| data.get_temp::<f64>(id)), moved)
        {
            let grain = 10f64.powf(self.speed.log10().floor());
            let dragged = rounded(start + f64::from(moved.x) * self.speed, grain);
            *value = dragged.clamp(self.least, self.most);
        }
        let (look, text) = (ui.style().interact(&response), self.write(*value));
        ui.painter().rect_filled(place, look.corner_radius, look.weak_bg_fill);
        let layout = |font| ui.painter().layout_no_wrap(text.clone(), font, look.text_color());
        let mut font = TextStyle::Button.resolve(ui.style());
        // A long number is set smaller, since a part of it would be another number.
        font.size =
            (font.size * ((place.width() - 4.0) / layout(font.clone()).size().x).min(1.0)).floor();
        let galley = layout(font);
        ui.painter().galley(place.center() - galley.size() / 2.0, galley, look.text_color());
        response.on_hover_cursor(CursorIcon::ResizeHorizontal);
    }

    fn type_into(self, ui: &mut Ui, id: Id, place: Rect, entry: &mut Entry, value: &mut f64) {
        self.take_arrows(ui, entry, value);
        if entry.typed.is_none() && entry.shown.replace(*value) != Some(*value) {
            select_all(ui.ctx(), id);
        }
        // Undo and redo are the scene's.
        ui.input_mut(|input| input.events.retain(|event| !entry::is_undo_or_redo(event)));
        let mut text = entry.typed.clone().unwrap_or_else(|| self.write(*value));
        ui.painter().rect(
            place,
            5.0,
            colour(Ink::Paper),
            (1.0, colour(Ink::Rule)),
            StrokeKind::Inside,
        );
        let field = TextEdit::singleline(&mut text).id(id).frame(false).char_limit(100);
        let field =
            field.margin(vec2(4.0, 0.0)).vertical_align(Align::Center).min_size(place.size());
        if ui.new_child(egui::UiBuilder::new().max_rect(place)).add(field).changed() {
            entry.typed = Some(text);
        }

        let read = entry.typed.as_deref().map(|text| self.read(text));
        let is_wrong = matches!(read, Some(Err(_)));
        let (by_key, by_pointer, by_shortcut) = ui.input(|input| {
            let is_outside = input.pointer.interact_pos().is_some_and(|at| !place.contains(at));
            (
                input.key_pressed(Key::Tab) || input.key_pressed(Key::Enter),
                input.pointer.any_pressed() && is_outside,
                input.events.iter().any(is_shortcut),
            )
        });
        if !(by_key || by_pointer || by_shortcut) && ui.memory(|memory| memory.has_focus(id)) {
            return;
        }
        match read {
            Some(Ok(typed)) => {
                *value = typed.clamp(self.least, self.most);
                let key = if typed < *value { "number.least" } else { "number.most" };
                let message = || (place, tr!(key, limit = self.write(*value)));
                entry.message = (typed != *value).then(message);
            }
            Some(Err(message)) => entry.message = Some((place, message)),
            None => {}
        }
        if is_wrong && by_key {
            // Neither key leaves an entry that cannot be read.
            for key in [Key::Tab, Key::Enter] {
                ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
            }
            ui.memory_mut(|memory| memory.request_focus(id));
            select_all(ui.ctx(), id);
        } else {
            entry.close();
            if !by_key {
                ui.memory_mut(|memory| memory.surrender_focus(id));
            }
        }
        ui.ctx().request_repaint();
    }

    /// ↑ and ↓ go in round steps.
    fn take_arrows(self, ui: &Ui, entry: &mut Entry, value: &mut f64) {
        let count = |key| ui.input_mut(|it| it.count_and_consume_key(Modifiers::NONE, key)) as f64;
        let steps = count(Key::ArrowUp) - count(Key::ArrowDown);
        if steps != 0.0 {
            let step = 10f64.powf(self.speed.log10().ceil());
            let from = entry.typed.take().and_then(|text| self.read(&text).ok()).unwrap_or(*value);
            *value = rounded(from + steps * step, step).clamp(self.least, self.most);
        }
    }

    fn read(self, text: &str) -> Result<f64, String> {
        match typed_number(text) {
            Ok(number) if self.whole && number.fract() != 0.0 => {
                Err(tr!("number.not_whole", text = excerpt(text)))
            }
            Ok(number) => Ok(number),
            Err(NumberFault::Empty) => Err(tr!("number.empty").into()),
            Err(NumberFault::Ambiguous) => Err(tr!("number.ambiguous", text = excerpt(text))),
            Err(NumberFault::NotANumber) => Err(tr!("number.unread", text = excerpt(text))),
        }
    }

    fn write(self, value: f64) -> String {
        match self.whole {
            true => value.to_string(),
            false => Numbers::plain(Dimension::Two, 0.0).with_decimals(4).exact(value),
        }
    }
}

/// Such as Ctrl+S, which must find the number in the scene. Ctrl+A is the field's own.
fn is_shortcut(event: &Event) -> bool {
    matches!(event, Event::Key { key, pressed: true, modifiers, .. }
        if modifiers.command && key.name().len() == 1 && *key != Key::A)
}
