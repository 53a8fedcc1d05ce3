//! The window. macroquad owns it, its loop and its input; egui paints inside it.

mod events;
mod history;
#[cfg(not(target_arch = "wasm32"))]
mod icon;
mod input;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod launch;
mod speech;

use egui::Context;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{self, window};

use super::keyboard;
use super::model::{Command, CourseCommand, FileCommand, Model};
use super::style;
use super::viewer::{App, Launch};
use crate::platform::{self, Source, SystemWindow};
use crate::scene::ViewChoice;
use crate::text::tr;
use history::{History, NewAddress};
use input::Input;

/// How long the loop waits before it looks at an open lesson file or a watched program again.
const DOZE: std::time::Duration = std::time::Duration::from_millis(120);

/// Runs the viewer in a browser, on the link in the page's address if there is one.
#[cfg(target_arch = "wasm32")]
pub fn main() -> std::process::ExitCode {
    open(Launch::default(), platform::opening_link().map(Source::Link), || ());
    std::process::ExitCode::SUCCESS
}

/// On a desktop this returns when the window is closed; in a browser, at once.
fn open(launch: Launch, source: Option<Source>, on_opening: fn()) {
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
        #[cfg(not(target_arch = "wasm32"))]
        icon: icon::icon(),
        ..Default::default()
    };
    miniquad_conf.platform.linux_wm_class = platform::WINDOW_CLASS;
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
    let mut system = SystemWindow::adopt(style::DESIGN_SIZE);
    let is_bare = launch.opened.is_none()
        && launch.lesson.is_none()
        && launch.choice == ViewChoice::default();
    // The last scene may be one that a watched program cannot be given.
    #[cfg(not(target_arch = "wasm32"))]
    let is_bare = is_bare && launch.watched.is_none();
    let mut app = None;
    egui_macroquad::cfg(|ctx| app = Some(App::new(ctx, launch)));
    let Some(mut app) = app else { return };
    // A browser's reload keeps its history entry, whose place goes before the link in its address.
    let (entry, place) = (platform::history_entry(), place_name());
    if is_bare && source.is_none() {
        app.apply(CourseCommand::OfferTour);
    }
    #[cfg(target_arch = "wasm32")]
    let was_editing = platform::editor::was_open();
    match source {
        Some(Source::Link(link)) if entry.is_some() => {
            app.apply(Command::ComeBack { place, link: Some(link) })
        }
        Some(source) => app.apply(FileCommand::Start(source)),
        None if is_bare => app.apply(Command::ComeBack { place, link: None }),
        None => {}
    }
    #[cfg(target_arch = "wasm32")]
    if was_editing {
        app.apply(super::model::live::source::SourceCommand::Resume);
    }
    let (mut input, mut history) = (Input::subscribe(), History::default());
    let mut full_screen = false;
    loop {
        egui_macroquad::ui(|ctx| {
            input.hand_over(ctx);
            ctx.set_pixels_per_point(pixels_per_point(app.model()));
            frame_with_history(ctx, &mut app, &mut history);
            app.note_place(ctx, place_name());
            system.follow_text_cursor(ctx);
            let holds = ctx.is_using_pointer()
                || app.stage.holds_a_handle()
                || app.model().mode.is_presenting();
            platform::describe_page(app.model().settings.theme.dark, holds, || {
                keyboard::tab_wraps(ctx)
            });
            // In a drag the numbers would change faster than they can be said.
            if !ctx.input(|input| input.pointer.any_down()) {
                platform::announce(|| speech::words(app.model()));
            }
        });
        egui_macroquad::draw();
        if std::mem::replace(&mut full_screen, app.model().mode.is_presenting()) != full_screen {
            system.set_full_screen(full_screen);
            window::schedule_update();
        }
        egui_macroquad::cfg(|ctx| schedule_next_frame(ctx, app.model()));
        system.end_frame();
        macroquad::window::next_frame().await;
    }
}

/// A desktop's window has no history, so it has one place to come back to.
fn place_name() -> String {
    platform::history_entry().map_or("window".to_owned(), |entry| entry.id.to_string())
}

fn frame_with_history(ctx: &Context, app: &mut App, history: &mut History) {
    let Some(entry) = platform::history_entry() else { return app.frame(ctx) };
    if let Some(command) = history.follow(app.model(), &entry) {
        app.apply(command);
    }
    app.frame(ctx);
    match history.lead(app.model(), &entry) {
        Some(NewAddress::Replace(fragment)) => platform::replace_address(&fragment),
        Some(NewAddress::Push(fragment)) => {
            platform::push_address(&fragment);
            history.pushed(platform::history_entry());
        }
        None => {}
    }
}

fn schedule_next_frame(ctx: &Context, model: &Model) {
    if ctx.has_requested_repaint() {
        window::schedule_update();
    } else if model.watches_a_file() {
        // Nothing but input wakes a sleeping loop, so it dozes instead.
        if ctx.input(|input| {
            input.events.is_empty() && input.pointer.time_since_last_movement() > 0.5
        }) {
            std::thread::sleep(DOZE);
        }
        window::schedule_update();
    }
}

/// The usual layout shrinks to fit a small window, but only so far, and never under a finger.
/// Past that, things keep their size and are laid out differently.
fn pixels_per_point(model: &Model) -> f32 {
    if model.mode.is_presenting() {
        return style::presenting_pixels_per_point(window::screen_size().into());
    }
    let native = platform::pixel_ratio();
    let usual = style::pixels_per_point(window::screen_size().into(), native, model.text_scale());
    let least = if platform::is_touch_screen() { native } else { 0.7 * native };
    if usual < least { native } else { usual }
}
