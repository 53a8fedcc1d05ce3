//! Linux, through X11 or XWayland.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use egui::{Context, Vec2, vec2};
use macroquad::miniquad::window;
use x11rb::connection::Connection;
use x11rb::errors::ReplyOrIdError;
use x11rb::properties::WmClass;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, Window};
use x11rb::rust_connection::RustConnection;

use super::x11_drop::{self, DropTarget};
use crate::platform::WINDOW_CLASS;

/// If input is waiting when miniquad's loop goes to sleep, the loop takes that and then waits for one
/// event more before it draws. So it is sent an empty event this often, which by itself draws nothing.
const HEARTBEAT: Duration = Duration::from_millis(100);

pub(crate) struct SystemWindow;

impl SystemWindow {
    /// Takes charge of the window that miniquad has opened, and makes it `points` large.
    pub(crate) fn adopt(points: Vec2) -> Self {
        let Ok((connection, screen)) = x11rb::connect(None) else { return Self };
        let screen = &connection.setup().roots[screen];
        let room = vec2(screen.width_in_pixels.into(), screen.height_in_pixels.into());
        if let Some(size) = super::enlarged(points, super::pixel_ratio(), room) {
            window::set_window_size(size.x as u32, size.y as u32);
        }
        let root = screen.root;
        thread::spawn(move || look_after_window(Arc::new(connection), root));
        Self
    }

    pub(crate) fn set_full_screen(&mut self, on: bool) {
        window::set_fullscreen(on);
    }

    /// miniquad has no input method here.
    pub(crate) fn follow_text_cursor(&mut self, _: &Context) {}

    pub(crate) fn end_frame(&mut self) {}
}

/// Runs until the connection is lost.
fn look_after_window(connection: Arc<RustConnection>, root: Window) -> Result<(), ReplyOrIdError> {
    let target = DropTarget::new(Arc::clone(&connection), root)?;
    // miniquad does not say which window is ours, but those of other copies of the app have a target
    // already. A search can miss a window that the window manager is just putting in its frame.
    let windows = loop {
        let mut windows = windows_of_our_class(&*connection, root);
        windows.retain(|&window| !target.is_serving(window));
        if !windows.is_empty() {
            break windows;
        }
        thread::sleep(HEARTBEAT);
    };
    windows.iter().try_for_each(|&window| target.serve(window))?;
    thread::spawn(move || target.run());
    loop {
        for &window in &windows {
            let event = ClientMessageEvent::new(8, window, AtomEnum::NOTICE, [0; 20]);
            connection.send_event(false, window, EventMask::NO_EVENT, event)?;
        }
        connection.flush()?;
        thread::sleep(HEARTBEAT);
    }
}

fn windows_of_our_class(connection: &impl Connection, within: Window) -> Vec<Window> {
    let class = WmClass::get(connection, within).ok().and_then(|class| class.reply().ok()?);
    if class.is_some_and(|class| class.class() == WINDOW_CLASS.as_bytes()) {
        return vec![within];
    }
    let tree = connection.query_tree(within).ok().and_then(|tree| tree.reply().ok());
    let children = tree.into_iter().flat_map(|tree| tree.children);
    children.flat_map(|child| windows_of_our_class(connection, child)).collect()
}

pub(crate) fn clipboard_text() -> Option<String> {
    window::clipboard_get()
}

/// A file manager that does not know of proxies still drops on miniquad's window.
pub(crate) fn dropped_files() -> Vec<PathBuf> {
    let direct = macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path);
    direct.chain(x11_drop::take()).collect()
}

pub(in crate::platform::desktop) fn file_dialog() -> Option<rfd::FileDialog> {
    Some(rfd::FileDialog::new())
}
