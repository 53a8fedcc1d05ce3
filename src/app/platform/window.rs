//! The window. macroquad owns it, its loop and its input; egui paints inside it.

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::simulate_mouse_with_touch;
use macroquad::miniquad::{self, window};

use super::input::Missed;
use super::{Source, speech};
use crate::app::{App, Launch, files, style};
use crate::scene::link::Link;
use crate::text::tr;

/// egui-macroquad divides every wheel movement by 90 (30 in a browser), but not every system
/// sends them that large.
const POINTS_A_WHEEL_LINE: f32 = if cfg!(any(target_os = "windows", target_arch = "wasm32")) {
    30.0
} else if cfg!(target_os = "macos") {
    90.0
} else {
    90.0 * 40.0
};

/// On X11, input that arrives during the last frame before a sleep is not drawn until more comes.
/// So the loop stays awake for a moment after any activity, which is when input is likely.
const LINGER_SECONDS: f64 = if cfg!(target_os = "linux") { 0.6 } else { 0.0 };

/// On a desktop this returns when the window is closed; in a browser, at once.
pub(super) fn open(launch: Launch, source: Option<Source>, on_opening: fn()) {
    macroquad::Window::from_config(configuration(), async move {
        on_opening();
        frames(launch, source).await;
    });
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

async fn frames(launch: Launch, source: Option<Source>) {
    let mut app = None;
    egui_macroquad::cfg(|ctx| {
        ctx.options_mut(|options| options.line_scroll_speed = POINTS_A_WHEEL_LINE);
        app = Some(App::new(ctx, launch));
    });
    let Some(mut app) = app else { return };
    if let Some(source) = source {
        files::start(&mut app.state, source);
    }
    // Or every finger would be a mouse of its own.
    simulate_mouse_with_touch(false);
    let mut missed = Missed::subscribe();
    let (mut full_screen, mut awake_until) = (false, None);
    loop {
        egui_macroquad::ui(|ctx| {
            missed.complete(ctx);
            ctx.set_pixels_per_point(pixels_per_point(app.state.emphasis()));
            app.frame(ctx);
            super::offer_keyboard(ctx);
            super::follow_lesson(|| {
                let (name, page) = app.state.lesson_page()?;
                Link::Lesson(name.to_owned(), page).write().ok()
            });
            // In a drag the numbers would change faster than they can be said.
            if !ctx.input(|input| input.pointer.any_down()) {
                super::announce(|| speech::words(&mut app.state));
            }
        });
        egui_macroquad::draw();
        if std::mem::replace(&mut full_screen, app.state.presenting) != full_screen {
            window::set_fullscreen(full_screen);
        }
        egui_macroquad::cfg(|ctx| {
            let now = miniquad::date::now();
            let until = awake_until
                .filter(|_| !ctx.has_requested_repaint())
                .unwrap_or(now + LINGER_SECONDS);
            awake_until = Some(until).filter(|&until| now < until);
            if awake_until.is_some() || ctx.has_requested_repaint() {
                window::schedule_update();
            }
        });
        macroquad::window::next_frame().await;
    }
}

/// The usual layout shrinks to fit a small window, but only so far, and never under a finger.
/// Past that, things keep their size and are laid out differently.
fn pixels_per_point(emphasis: f32) -> f32 {
    let native = window::dpi_scale();
    let usual = style::pixels_per_point(window::screen_size().into(), native, emphasis);
    // A desktop may open the window in pixels, however dense they are.
    let full = if cfg!(target_arch = "wasm32") { native } else { 1.0 };
    let least = if super::is_touch_screen() { full } else { 0.7 * full };
    if usual < least { full } else { usual }
}
