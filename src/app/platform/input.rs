//! What egui-miniquad leaves out: touches, dropped files, the F keys, modifiers that are held on
//! their own, and the first letter after a shortcut.

use egui::{Context, DroppedFile, Event, Key, Modifiers, TouchDeviceId, TouchPhase};
use macroquad::input::{KeyCode, is_key_down, is_key_pressed, is_key_released, utils};
use macroquad::miniquad::{self, KeyMods};

#[derive(Default)]
pub(super) struct Missed {
    subscriber: usize,
    pixels_per_point: f32,
    events: Vec<Event>,
    /// X11 reports Ctrl as still held on its own release, so egui-miniquad drops the next letter.
    ctrl_seems_held: bool,
    letter: Option<char>,
}

impl Missed {
    pub(super) fn subscribe() -> Self {
        Self { subscriber: utils::register_input_subscriber(), ..Self::default() }
    }

    pub(super) fn complete(&mut self, ctx: &Context) {
        self.pixels_per_point = ctx.pixels_per_point();
        utils::repeat_all_miniquad_input(self, self.subscriber);
        let held = |keys: [KeyCode; 2]| keys.into_iter().any(is_key_down);
        ctx.input_mut(|input| {
        let dropped = |path| DroppedFile { path: Some(path), ..DroppedFile::default() };
        input.raw.dropped_files.extend(super::dropped_files().into_iter().map(dropped));
        // X11 sends a shortcut's letter as typed text too, before it says that Ctrl is down.
        let control = [KeyCode::LeftControl, KeyCode::RightControl];
        if held(control) || control.into_iter().any(is_key_released) {
            input.events.retain(|event| match event {
                Event::Text(text) => !matches!(text.as_bytes(), [key] if key.is_ascii_alphabetic()),
                _ => true,
            });
        }
        // It was typed before the other letters, and after the shortcut that swallowed it.
        let shortcut = |event: &Event| matches!(event, Event::Key { pressed: true, modifiers, .. } if modifiers.ctrl);
        let after = input.events.iter().rposition(shortcut).map_or(0, |place| place + 1);
        input.events.splice(after..after, self.letter.take().map(|letter| Event::Text(letter.into())));
        input.events.append(&mut self.events);
        input.events.extend(super::pasted_text().map(Event::Paste));
        input.modifiers.shift = held([KeyCode::LeftShift, KeyCode::RightShift]);
        input.modifiers.alt = held([KeyCode::LeftAlt, KeyCode::RightAlt]);
        for (code, key) in
            [(KeyCode::F1, Key::F1), (KeyCode::F5, Key::F5), (KeyCode::F11, Key::F11)]
        {
            if is_key_pressed(code) {
                let modifiers = Modifiers::NONE;
                input.events.push(Event::Key {
                    key,
                    physical_key: None,
                    pressed: true,
                    repeat: false,
                    modifiers,
                });
            }
        }
    });
    }
}

impl miniquad::EventHandler for Missed {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, _: KeyCode, modifiers: KeyMods, _: bool) {
        self.ctrl_seems_held = modifiers.ctrl;
    }

    fn key_up_event(&mut self, _: KeyCode, modifiers: KeyMods) {
        self.ctrl_seems_held = modifiers.ctrl;
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, _: bool) {
        if self.ctrl_seems_held && !modifiers.ctrl && !letter.is_control() {
            self.letter = Some(letter);
        }
    }

    fn touch_event(&mut self, phase: miniquad::TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            miniquad::TouchPhase::Started => TouchPhase::Start,
            miniquad::TouchPhase::Moved => TouchPhase::Move,
            miniquad::TouchPhase::Ended => TouchPhase::End,
            miniquad::TouchPhase::Cancelled => TouchPhase::Cancel,
        };
        let (id, pos) = (id.into(), egui::pos2(x, y) / self.pixels_per_point);
        self.events.push(Event::Touch { device_id: TouchDeviceId(0), id, phase, pos, force: None });
    }
}
