//! Opening the window, or saying why there is none.

use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::app::viewer::Launch;
use crate::platform::Source;
use crate::text::tr;

static OPENED: AtomicBool = AtomicBool::new(false);

/// Runs the viewer until it is closed.
pub(crate) fn run_window(launch: Launch, source: Option<Source>) -> Result<(), String> {
    // Without a display or OpenGL, miniquad can only panic. Until the window is up, that is
    // no fault of ours, and gets an explanation in place of a backtrace.
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPENED.load(Ordering::Relaxed) {
            usual(info);
        }
    }));
    let run = panic::AssertUnwindSafe(|| {
        super::open(launch, source, || OPENED.store(true, Ordering::Relaxed))
    });
    panic::catch_unwind(run).map_err(|fault| {
        if OPENED.load(Ordering::Relaxed) {
            panic::resume_unwind(fault);
        }
        tr!("cli.no_display").to_owned()
    })
}
