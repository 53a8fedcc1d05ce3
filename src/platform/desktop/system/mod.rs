//! The window as its system sees it. Each file makes up for what miniquad does not do there.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11.rs")]
mod this;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11_drop;

pub(super) use this::file_dialog;
pub(crate) use this::{SystemWindow, clipboard_text, dropped_files};

pub(crate) fn pixel_ratio() -> f32 {
    macroquad::miniquad::window::dpi_scale()
}

/// Windows and X11 take a window's size in pixels. This is the size to give one of `points` on a
/// screen of this `pixel_ratio` that has `room`, or `None` if it is as large already.
#[cfg(not(target_os = "macos"))]
fn enlarged(points: egui::Vec2, pixel_ratio: f32, room: egui::Vec2) -> Option<egui::Vec2> {
    // The rest is for the title bar.
    let scale = pixel_ratio.min(0.92 * (room / points).min_elem());
    (scale > 1.0).then(|| (scale * points).round())
}

#[test]
#[cfg(not(target_os = "macos"))]
fn a_window_grows_with_the_pixel_ratio_as_far_as_it_has_room() {
    let size = |ratio, room: [f32; 2]| enlarged([1280.0, 720.0].into(), ratio, room.into());
    assert_eq!(size(2.0, [3840.0, 2100.0]), Some([2560.0, 1440.0].into()));
    assert_eq!(size(1.5, [1920.0, 1000.0]), Some([1636.0, 920.0].into()));
    assert_eq!([size(1.0, [3840.0, 2100.0]), size(1.25, [1366.0, 728.0])], [None; 2]);
}
