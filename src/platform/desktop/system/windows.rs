//! Windows. Our window procedure stands in front of miniquad's, and sees each message first.

#![expect(unsafe_code, reason = "the Win32 API can be called in no other way")]

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::num::NonZeroIsize;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::{null, null_mut};

use egui::{Context, Vec2, vec2};
use macroquad::miniquad::window;
use raw_window_handle::{DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle};
use raw_window_handle::{Win32WindowHandle, WindowHandle};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{GetMonitorInfoW, MonitorFromWindow};
use windows_sys::Win32::Graphics::Gdi::{MONITOR_DEFAULTTONEAREST, MONITORINFO, SC_SCREENSAVE};
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

thread_local! {
    static WINDOW: Cell<HWND> = const { Cell::new(null_mut()) };
    /// While a button is held, the message that will release it.
    static RELEASE: Cell<Option<u32>> = const { Cell::new(None) };
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
    /// While the window fills the screen, where it was before.
    static PLACEMENT: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
}

pub(crate) struct SystemWindow {
    /// Where the input method was last told that the text cursor is, in pixels.
    text_cursor: Option<[i32; 2]>,
}

impl SystemWindow {
    /// Takes charge of the window that miniquad has opened, and makes it `points` large.
    pub(crate) fn adopt(points: Vec2) -> Self {
        WINDOW.set(find_window());
        // SAFETY: the window is this thread's, and the list has room for the two ids that it may get.
        unsafe {
            SetWindowSubclass(WINDOW.get(), Some(on_message), 0, 0);
            // A console that is ours alone was opened by a double click, and nobody wants it.
            if GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 {
                FreeConsole();
            }
        }
        let room = monitor().rcWork;
        let room_size = vec2((room.right - room.left) as f32, (room.bottom - room.top) as f32);
        if let Some(size) = super::enlarged(points, super::pixel_ratio(), room_size) {
            let margin = (room_size - size) / 2.0;
            let (left, top) = (room.left + margin.x as i32, room.top + margin.y as i32);
            let mut place =
                RECT { left, top, right: left + size.x as i32, bottom: top + size.y as i32 };
            // SAFETY: it only writes to `place`.
            unsafe { AdjustWindowRect(&mut place, WS_OVERLAPPEDWINDOW, 0) };
            move_to(place);
        }
        window::set_ime_enabled(false);
        Self { text_cursor: None }
    }

    /// On the monitor that the window is on, which in a lecture is the projector.
    pub(crate) fn set_full_screen(&mut self, on: bool) {
        let (hwnd, frame) = (WINDOW.get(), WS_OVERLAPPEDWINDOW as i32);
        // SAFETY: the placement is given with its true length.
        unsafe {
            let style = GetWindowLongW(hwnd, GWL_STYLE);
            if on {
                let length = size_of::<WINDOWPLACEMENT>() as u32;
                let mut placement = WINDOWPLACEMENT { length, ..Default::default() };
                GetWindowPlacement(hwnd, &mut placement);
                PLACEMENT.set(Some(placement));
                SetWindowLongW(hwnd, GWL_STYLE, style & !frame);
                move_to(monitor().rcMonitor);
            } else if let Some(placement) = PLACEMENT.take() {
                SetWindowLongW(hwnd, GWL_STYLE, style | frame);
                SetWindowPlacement(hwnd, &placement);
                SetWindowPos(
                    hwnd,
                    HWND_TOP,
                    0,
                    0,
                    0,
                    0,
                    SWP_NOMOVE | SWP_NOSIZE | SWP_FRAMECHANGED,
                );
            }
        }
    }

    /// An input method is on only in a text field. Elsewhere it would swallow the letter shortcuts.
    pub(crate) fn follow_text_cursor(&mut self, ctx: &Context) {
        let cursor = ctx.output(|output| output.ime).map(|field| field.cursor_rect.left_bottom());
        let cursor = cursor.map(|at| [at.x, at.y].map(|x| (x * ctx.pixels_per_point()) as i32));
        if std::mem::replace(&mut self.text_cursor, cursor) != cursor {
            window::set_ime_enabled(cursor.is_some());
            if let Some([x, y]) = cursor {
                window::set_ime_position(x, y);
            }
        }
    }

    pub(crate) fn end_frame(&mut self) {}
}

/// miniquad does not say which window is ours, but it is this thread's only one of its class.
fn find_window() -> HWND {
    let (class, mut found) = (windows_sys::w!("MINIQUADAPP"), null_mut());
    loop {
        // SAFETY: the name ends in a zero, and a window that has gone only makes a call fail.
        unsafe {
            found = FindWindowExW(null_mut(), found, class, null());
            if found.is_null()
                || GetWindowThreadProcessId(found, null_mut()) == GetCurrentThreadId()
            {
                return found;
            }
        }
    }
}

fn monitor() -> MONITORINFO {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: `info` is given with its true size.
    unsafe {
        GetMonitorInfoW(MonitorFromWindow(WINDOW.get(), MONITOR_DEFAULTTONEAREST), &mut info)
    };
    info
}

fn move_to(RECT { left, top, right, bottom }: RECT) {
    // SAFETY: it takes no pointer.
    unsafe {
        SetWindowPos(
            WINDOW.get(),
            HWND_TOP,
            left,
            top,
            right - left,
            bottom - top,
            SWP_FRAMECHANGED,
        )
    };
}

unsafe extern "system" fn on_message(
    hwnd: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: Windows calls this with our window, and with the parameters that belong to the message.
    unsafe {
        match message {
            // A drag goes on outside the window. Each button's release is numbered after its press.
            WM_LBUTTONDOWN | WM_RBUTTONDOWN | WM_MBUTTONDOWN if RELEASE.get().is_none() => {
                SetCapture(hwnd);
                RELEASE.set(Some(message + 1));
            }
            _ if RELEASE.get() == Some(message) => {
                RELEASE.set(None);
                ReleaseCapture();
            }
            // Another window has taken the mouse, and will get the release.
            WM_CAPTURECHANGED => _ = RELEASE.take().map(|up| DefSubclassProc(hwnd, up, 0, 0)),
            // miniquad would read each file whole, panic on a folder, and then tell nobody.
            WM_DROPFILES => {
                DROPPED.set(paths_of(wparam as HDROP));
                window::schedule_update();
                return 0;
            }
            // The screen stays on during a lecture.
            WM_SYSCOMMAND
                if PLACEMENT.get().is_some()
                    && matches!(wparam as u32 & 0xfff0, SC_MONITORPOWER | SC_SCREENSAVE) =>
            {
                return 0;
            }
            _ => {}
        }
        DefSubclassProc(hwnd, message, wparam, lparam)
    }
}

/// # Safety
/// `drop` must come from `WM_DROPFILES`, and is freed.
unsafe fn paths_of(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: each buffer is given with its true length.
    unsafe {
        let path = |index: u32| {
            let length = DragQueryFileW(drop, index, null_mut(), 0);
            let mut name = vec![0; length as usize + 1];
            DragQueryFileW(drop, index, name.as_mut_ptr(), length + 1);
            PathBuf::from(OsString::from_wide(&name[..length as usize]))
        };
        let paths = (0..DragQueryFileW(drop, u32::MAX, null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        paths
    }
}

pub(crate) fn clipboard_text() -> Option<String> {
    window::clipboard_get()
}

pub(crate) fn dropped_files() -> Vec<PathBuf> {
    DROPPED.take()
}

/// With the window as its owner, or it could hide behind that.
pub(in crate::platform::desktop) fn file_dialog() -> Option<rfd::FileDialog> {
    Some(rfd::FileDialog::new().set_parent(&Owner))
}

struct Owner;

impl HasWindowHandle for Owner {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        let hwnd = NonZeroIsize::new(WINDOW.get() as isize).ok_or(HandleError::Unavailable)?;
        // SAFETY: the window lives as long as the program.
        Ok(unsafe { WindowHandle::borrow_raw(Win32WindowHandle::new(hwnd).into()) })
    }
}

impl HasDisplayHandle for Owner {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::windows())
    }
}
