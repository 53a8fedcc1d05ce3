//! The window. macroquad owns it, its loop and its input; egui paints inside it.

use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Context, DroppedFile, Event, Key, Modifiers};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use macroquad::miniquad::{self, window};

use crate::app::{App, Launch, style};
use crate::text::tr;

/// egui-macroquad divides every wheel movement by 90, and only Windows sends them that large.
const POINTS_A_WHEEL_LINE: f32 = if cfg!(target_os = "windows") {
    30.0
} else if cfg!(target_os = "macos") {
    90.0
} else {
    90.0 * 40.0
};

static OPENED: AtomicBool = AtomicBool::new(false);

/// Runs the viewer until it is closed.
pub(crate) fn run_window(launch: Launch) -> Result<(), String> {
    // Without a display or OpenGL, miniquad can only panic. Until the window is up, that is
    // no fault of ours, and gets an explanation in place of a backtrace.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPENED.load(Ordering::Relaxed) {
            usual(info);
        }
    }));
    let run =
        panic::AssertUnwindSafe(|| macroquad::Window::from_config(configuration(), frames(launch)));
    panic::catch_unwind(run).or_else(|fault| {
        if OPENED.load(Ordering::Relaxed) {
            panic::resume_unwind(fault);
        }
        Err(tr!("cli.no_display").to_owned())
    })
}

fn configuration() -> Conf {
    let mut miniquad_conf = miniquad::conf::Conf {
        window_title: tr!("menu.name").to_owned(),
        window_width: style::DESIGN_SIZE.x as i32,
        window_height: style::DESIGN_SIZE.y as i32,
        high_dpi: true,
        icon: None,
        ..Default::default()
    };
    // The loop sleeps until there is input, or something is moving.
    miniquad_conf.platform.blocking_event_loop = true;
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf { miniquad_conf, update_on: Some(update_on), ..Default::default() }
}

async fn frames(launch: Launch) {
    OPENED.store(true, Ordering::Relaxed);
    let mut app = None;
    egui_macroquad::cfg(|ctx| {
        ctx.options_mut(|options| options.line_scroll_speed = POINTS_A_WHEEL_LINE);
        app = Some(App::new(ctx, launch));
    });
    let Some(mut app) = app else { return };
    let mut full_screen = false;
    loop {
        egui_macroquad::ui(|ctx| {
            complete_input(ctx);
            ctx.set_pixels_per_point(style::pixels_per_point(
                window::screen_size().into(),
                window::dpi_scale(),
                app.state.emphasis(),
            ));
            app.frame(ctx);
        });
        egui_macroquad::draw();
        if std::mem::replace(&mut full_screen, app.state.presenting) != full_screen {
            window::set_fullscreen(full_screen);
        }
        egui_macroquad::cfg(|ctx| {
            if ctx.has_requested_repaint() {
                window::schedule_update();
            }
        });
        macroquad::window::next_frame().await;
    }
}

/// What egui-miniquad leaves out: dropped files, the F keys, and modifiers that are held on their own.
fn complete_input(ctx: &Context) {
    let held = |keys: [KeyCode; 2]| keys.into_iter().any(is_key_down);
    ctx.input_mut(|input| {
        let dropped = |path| DroppedFile { path: Some(path), ..DroppedFile::default() };
        input.raw.dropped_files.extend(super::dropped_files().into_iter().map(dropped));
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
