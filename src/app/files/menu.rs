//! The File menu and its shortcuts.

use egui::{Button, Key, Ui};

use super::{dialog, drafts, export, file_name, open, paste, recent, recover, save, share};
use crate::app::platform::{self, HAS_FILES};
use crate::app::state::State;
use crate::text::tr;

type Action = fn(&mut State);

/// What Ctrl and this key do.
pub(super) fn shortcut(key: Key, shift: bool) -> Option<Action> {
    Some(match key {
        Key::O => open::ask_scene,
        Key::S if shift => save::save_as,
        Key::S => save::save,
        Key::I => open::ask_model,
        Key::E => export::begin,
        Key::K => share::copy,
        _ => return None,
    })
}

pub(in crate::app) fn show(ui: &mut Ui, state: &mut State) {
    ui.set_min_width(250.0);
    item(ui, state, tr!("files.menu.open"), "Ctrl+O", open::ask_scene);
    if HAS_FILES {
        recent_files(ui, state);
    }
    if !drafts::abandoned_names().is_empty() {
        item(ui, state, tr!("files.menu.recover"), "", recover::offer);
    }
    ui.separator();
    item(ui, state, tr!("files.menu.save"), "Ctrl+S", save::save);
    if HAS_FILES {
        item(ui, state, tr!("files.menu.save_as"), "Ctrl+Shift+S", save::save_as);
    }
    ui.separator();
    item(ui, state, tr!("files.menu.import"), "Ctrl+I", open::ask_model);
    item(ui, state, tr!("files.menu.paste"), "Ctrl+V", |state| paste::begin(state, String::new()));
    item(ui, state, tr!("files.menu.export"), "Ctrl+E", export::begin);
    #[cfg(not(target_arch = "wasm32"))]
    {
        let name =
            if state.in_lesson() { tr!("practice.handout") } else { tr!("practice.worksheet") };
        item(ui, state, name, "", export::on_paper);
    }
    ui.separator();
    item(ui, state, tr!("files.menu.copy_link"), "Ctrl+K", share::copy);
    if HAS_FILES {
        let follow: Action = |state| dialog::open(state, share::Follow::default());
        item(ui, state, tr!("files.menu.open_link"), "", follow);
        item(ui, state, tr!("files.menu.address"), "", share::ask_address);
    }
}

fn item(ui: &mut Ui, state: &mut State, name: &str, keys: &str, action: Action) {
    if ui
        .add(Button::new(name).shortcut_text(if platform::is_touch_screen() { "" } else { keys }))
        .clicked()
    {
        action(state);
        ui.close_menu();
    }
}

fn recent_files(ui: &mut Ui, state: &mut State) {
    let paths = recent::list();
    ui.add_enabled_ui(!paths.is_empty(), |ui| {
        ui.menu_button(tr!("files.menu.recent"), |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for path in paths {
                if ui.button(file_name(&path)).on_hover_text(path.to_string_lossy()).clicked() {
                    open::file(state, path);
                    ui.close_menu();
                }
            }
        });
    });
}
