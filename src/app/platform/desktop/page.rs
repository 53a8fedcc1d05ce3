//! What a web page gives the browser version, as far as a desktop has it.

/// Where the browser version is, if the environment says.
pub(crate) fn page_address() -> Option<String> {
    std::env::var("GJK_LAB_URL").ok().filter(|_| !cfg!(test))
}

/// A window has no address bar.
pub(crate) fn follow_lesson(_: impl FnOnce() -> Option<String>) {}

pub(crate) fn copy_link(ctx: &egui::Context, link: String) {
    ctx.copy_text(link);
}

/// egui-miniquad reads the clipboard itself here.
pub(crate) fn pasted_text() -> Option<String> {
    None
}

/// A desktop turns touches into mouse movements before we see them.
pub(crate) fn is_touch_screen() -> bool {
    false
}

/// miniquad's window has no link to a screen reader.
pub(crate) fn announce(_: impl FnOnce() -> [String; 2]) {}

/// A desktop has its keyboard already.
pub(crate) fn offer_keyboard(_: &egui::Context) {}
